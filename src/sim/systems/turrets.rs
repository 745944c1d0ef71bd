//! Every weapon but the ships' turns toward its target, and fires when it can.

use crate::{
    content::{quantity::DT, unit::Role, weapon::Weapon},
    field::grid::FIELD,
    geometry::steering,
    sim::{
        damage::Fight,
        event::{Event, Events},
        firing::{self, Volley},
        gun::{Gun, Windup},
        shot::{Shots, WeaponRef},
        spatial::{SpatialIndex, centres::is_within},
        unit::Unit,
        world::GameRng,
    },
};
use glam::Vec2;
use rand::RngExt;

/// A random charge is at least this share of a full one, so that there is always a glow to see.
const MIN_CHARGE: f32 = 0.25;

pub fn run(fight: &mut Fight, shots: &mut Shots, spatial: &mut SpatialIndex, rng: &mut GameRng) {
    for shooter in 0..fight.units.len() {
        let unit = &fight.units[shooter];
        let def = &fight.mission.kinds[unit.form];
        let Some(weapon) = def.weapon.as_ref().filter(|_| def.role != Role::Ship) else { continue };
        if !(unit.can_act() && FIELD.contains(unit.pos)) {
            continue;
        }
        let target = unit.gun.target.and_then(|id| fight.units.index_of(id));
        let aim = target.map(|index| Aim::of(&fight.units[index], unit, weapon));

        let unit = &mut fight.units[shooter];
        unit.reload();
        if let Some(aim) = aim {
            turn(&mut unit.gun, aim, weapon);
        }
        let is_lined_up = aim.is_some_and(|aim| has_shot(&unit.gun, aim, weapon));
        let Some(power) = trigger(unit, weapon, is_lined_up, rng, fight.events) else { continue };

        // A gun that leads its target fires at the exact point. Its barrel lags behind, and would
        // make it miss.
        let exact = aim.filter(|_| is_lined_up && weapon.leads && weapon.warning.0 == 0.0);
        let facing = exact.map_or(unit.gun.angle, |aim| aim.offset.to_angle());
        let angle = facing + unit.gun.cycle(weapon);
        // An enemy with a charged weapon reloads for a random time, so that it has no rhythm.
        if weapon.charge.is_some() {
            unit.gun.reload.0 *= rng.random_range(0.5..1.5);
        }
        let distance = aim.map_or(weapon.range.0, |aim| aim.offset.length());
        let volley = Volley {
            shooter,
            weapon_ref: WeaponRef::Weapon(unit.form),
            angle,
            power,
            target,
            distance,
        };
        firing::fire(fight, shots, spatial, volley, weapon);
    }
}

#[derive(Clone, Copy)]
struct Aim {
    /// The offset from the turret to where it should shoot.
    offset: Vec2,
    /// The same as a unit vector.
    direction: Vec2,
    is_in_range: bool,
}

impl Aim {
    fn of(target: &Unit, turret: &Unit, weapon: &Weapon) -> Self {
        let from = turret.pos;
        let mut aim = target.pos;
        if weapon.leads {
            let muzzle = steering::step_toward(from, aim, weapon.muzzle.0);
            aim = steering::lead(muzzle, weapon.shot_speed.per_tick(), aim, target.velocity());
        }
        let is_in_range = is_within(from.distance_squared(target.pos), weapon.range.0);
        // A target exactly on top of the turret counts as straight ahead.
        let direction =
            (aim - from).try_normalize().unwrap_or_else(|| Vec2::from_angle(turret.gun.angle));
        Self { offset: aim - from, direction, is_in_range }
    }
}

fn turn(gun: &mut Gun, aim: Aim, weapon: &Weapon) {
    // Once it has shown a warning line, its shots must go where that line pointed.
    let is_locked = weapon.warning.0 > 0.0 && (gun.windup.is_some() || gun.volley > 0);
    if !is_locked {
        gun.angle =
            steering::ease_toward(gun.angle, aim.direction.to_angle(), weapon.turn_speed.0 * DT);
    }
}

fn has_shot(gun: &Gun, aim: Aim, weapon: &Weapon) -> bool {
    let is_facing =
        || weapon.aim.0 <= -1.0 || Vec2::from_angle(gun.angle).dot(aim.direction) >= weapon.aim.0;
    aim.is_in_range && gun.can_fire(weapon) && is_facing()
}

/// Advances any windup. Returns the power of the volley to fire now, if there is one.
fn trigger(
    unit: &mut Unit,
    weapon: &Weapon,
    is_lined_up: bool,
    rng: &mut GameRng,
    events: &mut Events,
) -> Option<f32> {
    let gun = &mut unit.gun;
    if let Some(windup) = &mut gun.windup {
        windup.held += 1;
        let Windup { held, .. } = gun.windup.take_if(|windup| windup.held >= windup.until)?;
        return Some(weapon.charge.map_or(0.0, |charge| charge.power(held)));
    }
    if gun.volley > 0 {
        return gun.reload.is_ready().then_some(0.0); // A burst that has begun always finishes.
    }
    if !is_lined_up {
        return None;
    }
    let hold = weapon
        .charge
        .map_or(0.0, |charge| charge.time.ticks() as f32 * rng.random_range(MIN_CHARGE..=1.0));
    let until = weapon.warning.ticks().max(hold as u32);
    if until == 0 {
        return Some(0.0);
    }
    gun.windup = Some(Windup { held: 0, until });
    events.push(Event::WindingUp((&*unit).into()));
    None
}
