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

/// A crawler turns toward the next cell when it is this far from a centre, which rounds its
/// corners.
const CORNER: f32 = 0.3;
/// The top speed, in cells a tick. There has to be one, because each cell on the way takes work.
const MAX_STEP_SIZE: f32 = 32.0;
const CUT_EVERY: Seconds = Seconds(0.25);

pub fn is_at_core(pos: Vec2, routes: &Routes) -> bool {
    routes.distance(Cell::at(pos)) == Some(0.0)
}

pub fn walk(crawl: &mut Crawl, mut pos: Vec2, mut step_size: f32, routes: &Routes) -> Vec2 {
    // A crawler that was spawned where there is no route heads left until it finds one.
    if crawl.kept_route.is_empty() && routes.distance(crawl.step).is_none() {
        pos.x -= step_size;
        crawl.step = Cell::at(pos);
        return pos;
    }
    step_size = step_size.min(MAX_STEP_SIZE);
    // A fast crawler crosses several cells in a tick, and must go round every corner on the way.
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
        pos = step_toward(pos, crawl.step.centre(), step_size.min(to_corner));
        if step_size < to_corner {
            return pos;
        }
        step_size -= to_corner;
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
            // The damage is a share of the tower's full health, so that even the toughest tower
            // holds a wave up only briefly.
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

/// Where towers overlap, the cell gets the newest.
fn towers_by_cell(units: &[Unit]) -> CellMap<Option<usize>> {
    let mut indices = CellMap::filled(None);
    for (index, unit) in units.iter().enumerate().filter(|(_, unit)| unit.is_alive()) {
        let cells = unit.tower.iter().flat_map(|tower| tower.area.cells());
        cells.for_each(|cell| indices.set(cell, Some(index)));
    }
    indices
}
