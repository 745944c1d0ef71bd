//! Whether a tower may be built, and what follows when the towers change.

use super::{
    motion::{Crawl, Motion},
    refusal::Refusal,
    unit::Unit,
    world::World,
};
use crate::{
    content::{kind::KindId, mission::Mission},
    field::{
        board::Board,
        grid::{Area, Cell, CellSet},
        routes::Routes,
    },
};
use glam::Vec2;

/// A crawler can be turned back this many times. Then it keeps its route, so that a player can't
/// make it walk to and fro for ever.
const MAX_TURNS_BACK: u8 = 2;

/// The placement check that the cursor, the bots and the build order all use. Returns the routes
/// that crawlers would take with the tower there.
pub fn check(
    mission: &Mission,
    world: &World,
    board: &Board,
    kind: KindId,
    corner: Cell,
) -> Result<Routes, Refusal> {
    let def = &mission.kinds[kind];
    if !mission.towers.contains(&kind) {
        return Err(Refusal::NotOnOffer);
    } else if !world.units.has_room_for(def.role) {
        return Err(Refusal::NoRoom);
    }
    let area = Area { corner, size: def.footprint.0 };
    let routes = board.check_site(area, &def.blocked_by, &crawler_cells(&world.units));
    let routes = routes.map_err(Refusal::Obstacle)?;
    afford(world, def.cost.0)?;
    Ok(routes)
}

pub fn afford(world: &World, cost: u32) -> Result<(), Refusal> {
    match cost.saturating_sub(world.station.scrap) {
        0 => Ok(()),
        short => Err(Refusal::TooExpensive { short }),
    }
}

/// Every cell that a crawler is standing on.
pub fn crawler_cells(units: &[Unit]) -> CellSet {
    let crawlers = units.iter().filter(|unit| matches!(unit.motion, Motion::Crawl(_)));
    crawlers.map(|crawler| Area::under(crawler.rect())).collect()
}

pub(super) fn tower_cells(units: &[Unit]) -> CellSet {
    let towers = units.iter().filter_map(|unit| unit.tower.as_ref());
    towers.map(|tower| tower.area).collect()
}

/// Brings the board, and every crawler's plans, up to date with the towers that now stand.
pub(super) fn reroute(units: &mut [Unit], board: &mut Board) {
    let towers = tower_cells(units);
    if towers == board.towers {
        return;
    }
    let old = board.routes.clone();
    board.set_towers(towers);
    for unit in units {
        if let Motion::Crawl(crawl) = &mut unit.motion
            && crawl.kept_route.is_empty()
        {
            replan(crawl, Cell::at(unit.pos), &old, &board.routes);
        }
    }
}

fn replan(crawl: &mut Crawl, here: Cell, old: &Routes, new: &Routes) {
    if is_turned_back(crawl, here, old, new) {
        if crawl.turned_back >= MAX_TURNS_BACK {
            crawl.kept_route = old.walk(here).collect();
            crawl.kept_route.reverse();
            crawl.step = here;
            return;
        }
        crawl.turned_back += 1;
        crawl.walked = CellSet::default();
    }
    crawl.step = new.next(here).unwrap_or(here);
}

/// Making the route ahead longer is fair mazing. A crawler counts as turned back only if its new
/// route starts backward, or crosses cells that it has already walked.
fn is_turned_back(crawl: &Crawl, here: Cell, old: &Routes, new: &Routes) -> bool {
    const LOOK_AHEAD: usize = 3;
    let bearing = |routes: &Routes| {
        let ahead = routes.walk(here).take(1 + LOOK_AHEAD).last();
        ahead.map_or(Vec2::ZERO, |cell| (cell.centre() - here.centre()).normalize_or_zero())
    };
    // `walked` is cleared when it turns, so a wall of many towers that is built at once counts only
    // once.
    !crawl.walked.is_empty()
        && new.distance(here) > old.distance(here)
        && (bearing(old).dot(bearing(new)) < -0.5
            || new.walk(here).skip(1).any(|cell| crawl.walked.contains(cell)))
}
