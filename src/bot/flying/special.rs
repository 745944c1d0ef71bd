//! Decides when to use the ship's special.

use super::{FlightContext, dodging::Dodge};
use crate::{
    content::{quantity::DT, ship::SpecialEffect},
    field::grid::INSIDE,
    sim::{Seat, Sim, hauling, unit::Unit},
};
use glam::Vec2;

/// A nova is worth setting off for this many shots, even with no danger, or for the second figure
/// to escape a hit.
const SHOTS_WORTH_A_NOVA: [usize; 2] = [30, 5];
/// A load is set down when the ship is this near to where it came from.
const HOME_REACH: f32 = 0.45;

pub fn is_wanted(
    context: &FlightContext,
    goal: Vec2,
    dodge: &Dodge,
    seat: Seat,
    sim: &Sim,
) -> bool {
    let (world, mission) = (&sim.world, context.mission);
    let (Some(special), Some(ship)) = (&mission.ship.special, world.ship(seat)) else {
        return false;
    };
    let state = world.pilots[seat].special;
    if let Some(load) = state.load.and_then(|id| world.units.find(id)) {
        let is_home =
            way_home(context, seat, sim).is_some_and(|it| it.distance(ship.pos) < HOME_REACH);
        return is_home && hauling::landing_site(load, &world.units, &sim.board, mission).is_ok();
    } else if state.charge < 1.0 || state.active.is_running() {
        return false;
    }
    match special.effect {
        SpecialEffect::Nova { radius, .. } => {
            let hazards = context.observation.hazards.iter();
            let caught = hazards.filter(|it| it.pos.distance(context.pos) < radius.0).count();
            caught >= SHOTS_WORTH_A_NOVA[usize::from(dodge.is_risky)]
        }
        SpecialEffect::Dash { speed, .. } => {
            let length = speed.0 * special.time.ticks() as f32 * DT;
            let end =
                context.pos + (dodge.destination - context.pos).normalize_or(Vec2::X) * length;
            // With every charge stored, one can be spared for a long way.
            let is_full = state.charge >= special.charges.0 as f32;
            let is_short_cut =
                is_full && end.distance(goal) < context.pos.distance(goal) - length * 0.9;
            (dodge.is_risky || is_short_cut)
                && context.observation.hazards.iter().all(|it| it.pos.distance(end) > it.radius)
        }
        SpecialEffect::Overdrive { .. } => {
            let range = context.ship.aura.map_or(0.0, |aura| aura.range.0);
            let is_busy = |unit: &Unit| unit.tower.is_some() && unit.gun.target.is_some();
            let mut linked = world.units.iter().filter(|unit| unit.pos.distance(ship.pos) < range);
            dodge.is_risky && special.invulnerable.0 > 0.0 || linked.any(is_busy)
        }
        SpecialEffect::Haul { reach } => {
            let tower = hauling::liftable(ship, reach, &world.units, &world.pilots, mission);
            let is_idle = |tower: &Unit| {
                mission.kinds[tower.form].weapon.is_some() && tower.gun.target.is_none()
            };
            let tower = tower.ok().and_then(|id| world.units.find(id));
            !context.observation.enemies.is_empty() && tower.is_some_and(is_idle)
        }
    }
}

/// Where to take the ship's load back to, once the sky is clear.
pub fn way_home(context: &FlightContext, seat: Seat, sim: &Sim) -> Option<Vec2> {
    let load = sim.world.units.find(sim.world.pilots[seat].special.load?)?;
    let is_calm = context.observation.enemies.is_empty() && context.observation.pickups.is_empty();
    load.tower
        .as_ref()
        .filter(|_| is_calm)
        .map(|tower| INSIDE.nearest_point(tower.area.rect().centre() - hauling::tow_offset(load)))
}
