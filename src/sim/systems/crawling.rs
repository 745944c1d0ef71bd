//! Crawlers walk the flow field, or cut through towers on a route that they have kept.

use crate::{
    content::quantity::Seconds,
    field::{
        grid::{Cell, CellMap},
        routes::{Routes, cells_crossed},
    },
    geometry::steering::step_toward,
    sim::{
        damage::{Damage, Fight},
        motion::{Crawl, Motion},
        timer::Timer,
        unit::Unit,
    },
};
use glam::Vec2;

/// A crawler turns for the next cell this far short of a centre, which rounds its corners.
const CORNER: f32 = 0.3;
/// In cells a tick. Each cell on the way is work, so there has to be a top speed.
const LONGEST_STRIDE: f32 = 32.0;
const CUT_EVERY: Seconds = Seconds(0.25);

pub fn is_at_core(pos: Vec2, routes: &Routes) -> bool {
    routes.distance(Cell::at(pos)) == Some(0.0)
}

pub fn walk(crawl: &mut Crawl, mut pos: Vec2, mut stride: f32, routes: &Routes) -> Vec2 {
    // One that was dropped where there is no route makes for the left edge until it finds one.
    if crawl.kept_route.is_empty() && routes.distance(crawl.step).is_none() {
        pos.x -= stride;
        crawl.step = Cell::at(pos);
        return pos;
    }
    stride = stride.min(LONGEST_STRIDE);
    // A fast one crosses several cells in a tick, and must go round every corner on the way.
    loop {
        let here = Cell::at(pos);
        crawl.walked.insert(here);
        crawl.cutting = None;
        if !crawl.kept_route.is_empty() {
            crawl.cutting =
                cells_crossed(here, crawl.step).into_iter().find(|&cell| !routes.is_open(cell));
            if crawl.cutting.is_some() {
                return pos;
            }
        }
        let to_corner = (pos.distance(crawl.step.centre()) - CORNER).max(0.0);
        pos = step_toward(pos, crawl.step.centre(), stride.min(to_corner));
        if stride < to_corner {
            return pos;
        }
        stride -= to_corner;
        crawl.kept_route.pop();
        match crawl.kept_route.last().copied().or_else(|| routes.next(crawl.step)) {
            Some(next) => crawl.step = next,
            None => return pos,
        }
    }
}

pub fn cut(fight: &mut Fight) {
    let mut towers = None;
    for index in 0..fight.units.len() {
        let crawler = &fight.units[index];
        if let Motion::Crawl(crawl) = &crawler.motion
            && let Some(cell) = crawl.cutting
            && crawler.can_act()
            && !crawler.status.next_ram.is_running()
            && let Some(tower_index) =
                towers.get_or_insert_with(|| towers_by_cell(fight.units)).get(cell).flatten()
        {
            let tower = &fight.units[tower_index];
            // A share of the whole, so that no tower is too tough to hold a wave up for long.
            let share = CUT_EVERY.0 / fight.mission.rules.combat.cut_time.0;
            let amount = tower.full_health(&fight.mission.kinds[tower.form]) * share;
            let damage = Damage {
                amount,
                by: crawler.as_attacker(),
                ignores_armour: true,
                against_shields: f32::MAX,
            };
            fight.hurt(tower_index, damage);
            fight.units[index].status.next_ram = Timer::new(CUT_EVERY);
        }
    }
}

/// Where towers overlap, the youngest is on top.
fn towers_by_cell(units: &[Unit]) -> CellMap<Option<usize>> {
    let mut indices = CellMap::filled(None);
    for (index, unit) in units.iter().enumerate().filter(|(_, unit)| unit.is_alive()) {
        let cells = unit.tower.iter().flat_map(|tower| tower.area.cells());
        cells.for_each(|cell| indices.set(cell, Some(index)));
    }
    indices
}
