//! The hauler's special: a ship lifts a tower, carries it and sets it down.
//!
//! A tower keeps its cells until it is set down, so it always has somewhere to go back to.

use crate::{
    content::{mission::Mission, quantity::Cells, unit::Side},
    field::{
        board::Board,
        grid::{Area, CellSet, INSIDE},
    },
    sim::{
        event::{Event, Events},
        id::UnitId,
        placement::crawler_cells,
        refusal::Refusal,
        seat::PerSeat,
        unit::Unit,
        units::Units,
        world::Pilot,
    },
};
use glam::{IVec2, Vec2};
use itertools::Itertools;

/// The tower that a ship would lift: the nearest of those within reach, and an armed one if it can.
pub fn liftable(
    ship: &Unit,
    reach: Cells,
    units: &[Unit],
    pilots: &PerSeat<Pilot>,
    mission: &Mission,
) -> Result<UnitId, Refusal> {
    let distance = |tower: &Unit| tower.rect().nearest_point(ship.pos).distance(ship.pos);
    let is_free = |tower: &Unit| pilots.values().all(|pilot| pilot.special.load != Some(tower.id));
    let towers = units.iter().filter(|it| it.tower.is_some() && it.side == Side::Player);
    let near = towers.filter(|tower| distance(tower) <= reach.0 && is_free(tower));
    let rank = |tower: &Unit| (!mission.kinds[tower.form].is_armed(), distance(tower).to_bits());
    near.min_by_key(|tower| rank(tower)).map(|tower| tower.id).ok_or(Refusal::NothingToLift)
}

/// Where a carried tower would stand: right below it, or else on the nearest site next to that.
pub fn landing_site(
    tower: &Unit,
    units: &[Unit],
    board: &Board,
    mission: &Mission,
) -> Result<Area, Refusal> {
    let home = tower.tower.as_ref().ok_or(Refusal::NoTower)?.area;
    let mut board = board.clone();
    board.set_towers(board.towers.without(&CellSet::from_iter([home])));
    let (crawlers, under) = (crawler_cells(units), Area::snapped(tower.pos, home.size));
    let check = |area| board.check_site(area, &mission.kinds[tower.form].blocked_by, &crawlers);
    check(under).map(|_| under).or_else(|obstacle| {
        let around = Area { corner: under.corner.offset(-1, -1), size: IVec2::splat(3) };
        let sites = around.cells().map(|corner| Area { corner, ..under });
        (sites.sorted_by_key(|site| site.rect().centre().distance(tower.pos).to_bits()))
            .find(|&site| check(site).is_ok())
            .ok_or(Refusal::Obstacle(obstacle))
    })
}

pub fn set_down(
    index: usize,
    units: &mut Units,
    board: &Board,
    mission: &Mission,
    events: &mut Events,
) -> Result<(), Refusal> {
    let site = landing_site(&units[index], units, board, mission)?;
    let unit = &mut units[index];
    unit.tower.iter_mut().for_each(|tower| tower.area = site);
    stand_on_own_cells(unit);
    events.push(Event::SetDown((&*unit).into()));
    Ok(())
}

/// A load hangs just behind its ship, where both can be seen.
pub fn tow_offset(load: &Unit) -> Vec2 {
    const CABLE: f32 = 0.75;
    Vec2::NEG_X * (CABLE + load.half.x)
}

/// Moves each load with its ship. The load of a ship that was destroyed goes back to its cells.
pub fn carry(pilots: &mut PerSeat<Pilot>, units: &mut Units, events: &mut Events) {
    for pilot in pilots.values_mut() {
        let ship = units.find(pilot.ship).map(|ship| ship.pos);
        match (pilot.special.load.and_then(|id| units.find_mut(id)), ship) {
            (Some(load), Some(ship)) => load.pos = INSIDE.nearest_point(ship + tow_offset(load)),
            (Some(load), None) => {
                stand_on_own_cells(load);
                events.push(Event::SetDown((&*load).into()));
                pilot.special.load = None;
            }
            (None, _) => pilot.special.load = None,
        }
    }
}

fn stand_on_own_cells(unit: &mut Unit) {
    unit.pos = unit.tower.as_ref().map_or(unit.pos, |tower| tower.area.rect().centre());
    unit.last_pos = unit.pos;
}
