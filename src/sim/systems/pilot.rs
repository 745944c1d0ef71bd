//! The player's ship: flying, its gun, its lance, and coming back.

use crate::{
    content::{catalog::Catalog, kind::KindId, mission::Mission, weapon::Weapon},
    field::grid::INSIDE,
    sim::{
        damage::Fight,
        event::Event,
        firing::{self, Volley},
        index::Index,
        input::Controls,
        shot::{Arm, Shots},
        spawn::{Arrival, Spawner},
        timer::Timer,
        unit::Unit,
        units::Units,
        world::{Pilot, Station},
    },
};
use glam::Vec2;

/// The ship's form at a weapon level, if the weapon has that level.
pub fn form_at(level: usize, mission: &Mission) -> Option<KindId> {
    mission.kinds.levels(mission.ship.form).nth(level)
}

pub fn launch(pilot: &mut Pilot, spawner: &mut Spawner, mission: &Mission) {
    let form = form_at(pilot.level, mission).unwrap_or(mission.ship.form);
    if let Some(place) = spawner.spawn(Arrival::new(form, mission.ship.start)) {
        spawner.units[place].kind = mission.ship.kind;
        (pilot.ship, pilot.charge) = (spawner.units[place].id, 0);
    }
}

pub fn respawn(pilot: &mut Pilot, spawner: &mut Spawner, mission: &Mission) {
    if spawner.units.find(pilot.ship).is_none() && pilot.respawn.tick() {
        launch(pilot, spawner, mission);
        if let Some(ship) = spawner.units.find_mut(pilot.ship) {
            ship.status.invulnerable = Timer::new(mission.rules.ship.invulnerable);
        }
    }
}

pub fn fly(pilot: &Pilot, units: &mut Units, kinds: &Catalog, controls: Controls) {
    let Some(ship) = units.find_mut(pilot.ship) else { return };
    let def = &kinds[ship.form];
    let stride = def.movement.speed.per_tick() * ship.pace() * (1.0 - def.drag(controls.charge));
    if controls.steer != Vec2::ZERO {
        ship.pos = INSIDE.nearest_point(ship.pos + controls.steer.clamp_length_max(1.0) * stride);
    }
}

pub fn shoot(
    pilot: &mut Pilot,
    fight: &mut Fight,
    shots: &mut Shots,
    index: &mut Index,
    controls: Controls,
) {
    let shooter = fight.units.place_of(pilot.ship).filter(|&place| fight.units[place].can_act());
    let Some(shooter) = shooter else { return };
    let ship = &mut fight.units[shooter];
    let (form, def) = (ship.form, &fight.mission.kinds[ship.form]);
    let is_lance_rested = pilot.lance_rest.tick(ship.firing_pace());
    // Or taking turns with the two would deal the damage of both.
    if def.lance().is_none() || !(controls.charge || pilot.charge > 0) {
        ship.gun.load(ship.firing_pace());
    }

    match (def.lance(), &def.weapon) {
        // The gun is silent while the lance charges.
        (Some((_, charge)), _) if controls.charge => {
            pilot.lance_angle = controls.aim.map_or(0.0, |aim| (aim - ship.pos).to_angle());
            pilot.charge += 1;
            if pilot.charge == 1 {
                fight.events.push(Event::WindingUp((&*ship).into()));
            }
            if pilot.charge == charge.time.ticks().max(1) {
                fight.events.push(Event::LanceReady((&*ship).into()));
            }
        }
        // One that is let go too soon after the last waits its turn.
        (Some(_), _) if pilot.charge > 0 && !is_lance_rested => {}
        (Some((lance, charge)), _) if pilot.charge > 0 => {
            pilot.lance_rest = Timer::period(lance.fire_rate).into();
            let power = charge.power(std::mem::take(&mut pilot.charge));
            let angle = controls.aim.map_or(pilot.lance_angle, |aim| (aim - ship.pos).to_angle());
            let (target, distance) = (nearest(fight, index, shooter, lance), lance.range.0);
            let volley = Volley { shooter, arm: Arm::Lance(form), angle, power, target, distance };
            firing::fire(fight, shots, index, volley, lance);
        }
        (_, Some(weapon)) if controls.fire && ship.gun.is_loaded() && weapon.fire_rate.0 > 0.0 => {
            let (angle, distance) = (ship.gun.cycle(weapon), weapon.range.0);
            let (arm, target) = (Arm::Weapon(form), nearest(fight, index, shooter, weapon));
            let volley = Volley { shooter, arm, angle, power: 0.0, target, distance };
            firing::fire(fight, shots, index, volley, weapon);
        }
        _ => {}
    }
}

/// The ship doesn't turn to a target, but its guided shots go for the nearest in range.
fn nearest(fight: &Fight, index: &Index, ship: usize, weapon: &Weapon) -> Option<usize> {
    let Unit { pos, side, .. } = fight.units[ship];
    index.centres.nearest(pos, weapon.range.0, side, |place| fight.units[place].is_alive())
}

pub fn lose_streak_if_hit(pilot: &Pilot, station: &mut Station, events: &[Event]) {
    if events
        .iter()
        .any(|event| matches!(event, Event::Hit { victim, .. } if victim.id == pilot.ship))
    {
        station.streak = 0;
    }
}
