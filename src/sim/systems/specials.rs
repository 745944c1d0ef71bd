//! The ships' specials: charging them, setting them off, and what they do while they last.

use super::{hauling, pickups::drop_scrap};
use crate::{
    content::{
        mission::Mission,
        quantity::{Cells, Points},
        ship::{Special, SpecialEffect},
        unit::Side,
        weapon::Flight,
    },
    field::{board::Board, grid::INSIDE},
    geometry::collision::Rect,
    sim::{
        damage::{Damage, Fight},
        event::{Event, Events},
        input::Controls,
        refusal::Refusal,
        seat::{PerSeat, Seat},
        shot::Shots,
        timer::Timer,
        unit::Unit,
        units::Units,
        world::{GameRng, Pickup, Pilot, World},
    },
};
use glam::Vec2;

/// Adds one of the `parts` that a whole charge takes.
pub fn charge(
    pilot: &mut Pilot,
    ship: &Unit,
    mission: &Mission,
    events: &mut Events,
    parts: fn(&Special) -> f32,
) {
    let Some(special) = &mission.ship.special else { return };
    let before = pilot.special.charge;
    pilot.special.charge = (before + 1.0 / parts(special).max(1.0)).min(special.charges.0 as f32);
    if pilot.special.charge.floor() > before.floor() {
        events.push(Event::SpecialReady(ship.into()));
    }
}

/// Carries out the order to use a special.
pub fn trigger(
    seat: Seat,
    world: &mut World,
    board: &Board,
    mission: &Mission,
    events: &mut Events,
) -> Result<(), Refusal> {
    let special = mission.ship.special.as_ref().ok_or(Refusal::NoSpecial)?;
    let (pilot, units) = (&world.pilots[seat], &mut world.units);
    let index = units.index_of(pilot.ship).ok_or(Refusal::NoShip)?;
    let mut state = pilot.special;
    if let Some(tower) = state.load.take().and_then(|id| units.index_of(id)) {
        hauling::set_down(tower, units, board, mission, events)?;
        world.pilots[seat].special = state;
        return Ok(());
    } else if state.charge < 1.0 || state.active.is_running() {
        return Err(Refusal::SpecialNotReady);
    }
    if let SpecialEffect::Haul { reach } = special.effect {
        state.load = Some(hauling::liftable(&units[index], reach, units, &world.pilots, mission)?);
    }
    let ship = &mut units[index];
    ship.status.invulnerable = ship.status.invulnerable.max(Timer::new(special.invulnerable));
    (state.charge, state.active) = (state.charge - 1.0, Timer::new(special.time));
    (state.origin, state.direction) = (ship.pos, None);
    world.pilots[seat].special = state;
    events.push(Event::Special((&*ship).into()));
    Ok(())
}

/// Moves each dashing ship, in the direction that its pilot was steering when the dash began.
pub fn dash(
    pilots: &mut PerSeat<Pilot>,
    units: &mut Units,
    mission: &Mission,
    controls: &[Controls],
) {
    for (seat, pilot) in pilots.iter_mut() {
        if let Some(SpecialEffect::Dash { speed, .. }) = pilot.active_special(mission)
            && let Some(ship) = units.find_mut(pilot.ship)
        {
            let steer = Controls::of(seat, controls).steer.normalize_or(Vec2::X);
            let direction = *pilot.special.direction.get_or_insert(steer);
            ship.pos = INSIDE.nearest_point(ship.last_pos + direction * speed.per_tick());
        }
    }
}

pub fn run(
    pilots: &mut PerSeat<Pilot>,
    fight: &mut Fight,
    shots: &mut Shots,
    pickups: &mut Vec<Pickup>,
    rng: &mut GameRng,
) {
    let mission = fight.mission;
    for pilot in pilots.values_mut() {
        let effect = pilot.active_special(mission);
        let last_radius = pilot.nova_radius(mission).unwrap_or_default();
        let has_begun = mission
            .ship
            .special
            .as_ref()
            .is_some_and(|it| pilot.special.active < Timer::new(it.time));
        pilot.special.active.tick();
        let Some(ship) = fight.units.index_of(pilot.ship) else { continue };
        match effect {
            Some(SpecialEffect::Nova { damage, scrap, .. }) => {
                let (centre, rules) = (pilot.special.origin, &mission.rules.pickups);
                let ring =
                    Circle { centre, radius: pilot.nova_radius(mission).unwrap_or_default() };
                let last = has_begun.then_some(Circle { centre, radius: last_radius });
                cut(ship, ring, last, damage, fight);
                erase(ring, shots, |pos| drop_scrap(pickups, scrap.0, pos, rng, rules));
            }
            Some(SpecialEffect::Dash { reach, damage, .. }) => {
                let Unit { pos, last_pos, .. } = fight.units[ship];
                let [blade, last] = [pos, last_pos].map(|centre| Circle { centre, radius: reach });
                cut(ship, blade, has_begun.then_some(last), damage, fight);
                erase(blade, shots, |pos| fight.events.push(Event::Fizzled { pos }));
            }
            Some(SpecialEffect::Overdrive { .. } | SpecialEffect::Haul { .. }) => {}
            None => {
                let ticks = |special: &Special| special.recharge.ticks() as f32;
                charge(pilot, &fight.units[ship], mission, fight.events, ticks);
            }
        }
    }
}

#[derive(Clone, Copy)]
struct Circle {
    centre: Vec2,
    radius: Cells,
}

impl Circle {
    fn touches(self, rect: Rect) -> bool {
        rect.nearest_point(self.centre).distance(self.centre) <= self.radius.0
    }
}

/// Hurts each enemy that a circle touches, unless it did so in the last tick too.
fn cut(ship: usize, circle: Circle, last: Option<Circle>, damage: Points, fight: &mut Fight) {
    let by = fight.units[ship].as_attacker();
    for index in 0..fight.units.len() {
        let unit = &fight.units[index];
        let was_touched = last.is_some_and(|last| last.touches(unit.last_rect()));
        if unit.side != Side::Player && circle.touches(unit.rect()) && !was_touched {
            fight.hurt(index, Damage::plain(damage.0, by));
        }
    }
}

/// Removes the hostile shots within a circle, and reports where each was.
fn erase(circle: Circle, shots: &mut Shots, mut on_erased: impl FnMut(Vec2)) {
    shots.list.retain(|shot| {
        let is_erased = shot.source.side != Side::Player
            && shot.flight != Flight::Beam
            && circle.touches(shot.rect());
        if is_erased {
            on_erased(shot.pos);
        }
        !is_erased
    });
}
