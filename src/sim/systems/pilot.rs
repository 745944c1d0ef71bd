//! The players' ships: flying, firing the gun and the lance, and respawning.

use crate::{
    content::{kind::KindId, kinds::Kinds, mission::Mission, weapon::Weapon},
    field::grid::{FIELD, INSIDE},
    sim::{
        damage::Fight,
        event::Event,
        firing::{self, Volley},
        input::Controls,
        seat::{PerSeat, Seat},
        shot::{Shots, WeaponRef},
        spatial::SpatialIndex,
        spawn::{SpawnRequest, Spawner},
        timer::Timer,
        unit::Unit,
        units::Units,
        world::Pilot,
    },
};
use glam::Vec2;

/// The ship's form at a weapon level, if the weapon has that level.
pub fn form_at(level: usize, mission: &Mission) -> Option<KindId> {
    mission.kinds.levels(mission.ship.form).nth(level)
}

/// Where a seat's ship appears. The first takes the mission's start, and the others line up below
/// and above it, as far as the field allows.
pub fn start_of(seat: Seat, mission: &Mission) -> Vec2 {
    const ROWS_BELOW: [f32; 7] = [0.0, 1.5, -1.5, 3.0, -3.0, 4.5, -4.5];
    let start = mission.ship.start;
    let spots = ROWS_BELOW.map(|rows| start.with_y(start.y + rows));
    spots.into_iter().filter(|&spot| FIELD.contains(spot)).nth(seat.index()).unwrap_or(start)
}

pub fn launch(seat: Seat, pilot: &mut Pilot, spawner: &mut Spawner, mission: &Mission) {
    let form = form_at(pilot.level, mission).unwrap_or(mission.ship.form);
    let request =
        SpawnRequest { seat: Some(seat), ..SpawnRequest::new(form, start_of(seat, mission)) };
    if let Some(index) = spawner.spawn(request) {
        spawner.units[index].kind = mission.ship.kind;
        (pilot.ship, pilot.charge) = (spawner.units[index].id, 0);
    }
}

pub fn respawn(pilots: &mut PerSeat<Pilot>, spawner: &mut Spawner, mission: &Mission) {
    for (seat, pilot) in pilots.iter_mut() {
        if spawner.units.find(pilot.ship).is_none() && pilot.respawn.tick().is_done() {
            launch(seat, pilot, spawner, mission);
            if let Some(ship) = spawner.units.find_mut(pilot.ship) {
                ship.status.invulnerable = Timer::new(mission.rules.ship.invulnerable);
            }
        }
    }
}

pub fn fly(pilots: &PerSeat<Pilot>, units: &mut Units, kinds: &Kinds, controls: &[Controls]) {
    for (seat, pilot) in pilots.iter() {
        let Some(ship) = units.find_mut(pilot.ship) else { continue };
        let controls = Controls::of(seat, controls);
        let def = &kinds[ship.form];
        let step_size =
            def.movement.speed.per_tick() * ship.speed_factor() * (1.0 - def.drag(controls.charge));
        if controls.steer != Vec2::ZERO {
            ship.pos =
                INSIDE.nearest_point(ship.pos + controls.steer.clamp_length_max(1.0) * step_size);
        }
    }
}

pub fn shoot(
    pilots: &mut PerSeat<Pilot>,
    fight: &mut Fight,
    shots: &mut Shots,
    spatial: &mut SpatialIndex,
    controls: &[Controls],
) {
    for (seat, pilot) in pilots.iter_mut() {
        shoot_one(pilot, fight, shots, spatial, Controls::of(seat, controls));
    }
}

fn shoot_one(
    pilot: &mut Pilot,
    fight: &mut Fight,
    shots: &mut Shots,
    spatial: &mut SpatialIndex,
    controls: Controls,
) {
    let shooter = fight.units.index_of(pilot.ship).filter(|&index| fight.units[index].can_act());
    let Some(shooter) = shooter else { return };
    let ship = &mut fight.units[shooter];
    let (form, def) = (ship.form, &fight.mission.kinds[ship.form]);
    let is_lance_ready = pilot.lance_cooldown.tick(ship.reload_factor()).is_ready();
    // The gun doesn't reload while the lance charges. Otherwise alternating the two would deal the
    // full damage of both.
    if def.lance().is_none() || !(controls.charge || pilot.charge > 0) {
        ship.reload();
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
        // A lance that is released before its cooldown ends stays charged, and fires when it can.
        (Some(_), _) if pilot.charge > 0 && !is_lance_ready => {}
        (Some((lance, charge)), _) if pilot.charge > 0 => {
            pilot.lance_cooldown = Timer::period(lance.fire_rate).into();
            let power = charge.power(std::mem::take(&mut pilot.charge));
            let angle = controls.aim.map_or(pilot.lance_angle, |aim| (aim - ship.pos).to_angle());
            let (target, distance) = (nearest(fight, spatial, shooter, lance), lance.range.0);
            let volley = Volley {
                shooter,
                weapon_ref: WeaponRef::Lance(form),
                angle,
                power,
                target,
                distance,
            };
            firing::fire(fight, shots, spatial, volley, lance);
        }
        (_, Some(weapon)) if controls.fire && ship.gun.can_fire(weapon) => {
            let (angle, distance) = (ship.gun.cycle(weapon), weapon.range.0);
            let (weapon_ref, target) =
                (WeaponRef::Weapon(form), nearest(fight, spatial, shooter, weapon));
            let volley = Volley { shooter, weapon_ref, angle, power: 0.0, target, distance };
            firing::fire(fight, shots, spatial, volley, weapon);
        }
        _ => {}
    }
}

/// A ship doesn't turn toward a target, but its guided shots go for the nearest one in range.
fn nearest(fight: &Fight, spatial: &SpatialIndex, ship: usize, weapon: &Weapon) -> Option<usize> {
    let Unit { pos, side, .. } = fight.units[ship];
    spatial.centres.nearest(pos, weapon.range.0, side, |index| {
        fight.units[index].is_alive() && fight.units[index].is_at(weapon.height)
    })
}
