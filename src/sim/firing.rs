//! Fires a weapon, for a ship, a tower or an enemy alike.

use super::{
    attack::{Attack, Emitter},
    damage::{Blast, Fight},
    event::{Event, UnitSnapshot},
    shot::{DamageSource, MIN_SPEED, Shot, Shots, WeaponRef},
    spatial::SpatialIndex,
    timer::Timer,
};
use crate::content::{
    attack::volley::VolleyShape,
    unit::Role,
    weapon::{Flight, Weapon},
};
use glam::Vec2;

/// The shots that one weapon fires at one moment.
pub struct Volley {
    /// The shooter's index in the unit vector.
    pub shooter: usize,
    pub weapon_ref: WeaponRef,
    pub angle: f32,
    pub power: f32,
    /// The index of the unit that it is aimed at.
    pub target: Option<usize>,
    /// The distance to what it is aimed at, where a lobbed shot bursts.
    pub distance: f32,
}

/// A volley, with all that is needed to make its shots. Its shooter may be gone.
pub struct Launch {
    pub source: DamageSource,
    pub pos: Vec2,
    pub angle: f32,
    pub target: Option<usize>,
    pub distance: f32,
    /// The index of the unit that it comes out of, if it does.
    pub carrier: Option<usize>,
    pub shape: VolleyShape,
    pub is_mirrored: bool,
}

/// Fires the weapon's pattern, or begins its next attack.
pub fn fire(
    fight: &mut Fight,
    shots: &mut Shots,
    spatial: &mut SpatialIndex,
    volley: Volley,
    weapon: &Weapon,
) {
    let Volley { weapon_ref, angle, power, target, distance, .. } = volley;
    let shooter = &fight.units[volley.shooter];
    let source = DamageSource {
        shooter: shooter.id,
        side: shooter.side,
        seat: shooter.seat,
        weapon_ref,
        power,
    };
    if weapon.attacks.is_empty() {
        let (pos, carrier, shape) = (shooter.pos, Some(volley.shooter), weapon.pattern.into());
        let volley =
            Launch { source, pos, angle, target, distance, carrier, shape, is_mirrored: false };
        launch(fight, shots, spatial, volley, weapon);
    } else if shooter.gun.attack.is_none() {
        begin_attack(fight, &volley, source, weapon);
    }
}

fn begin_attack(fight: &mut Fight, volley: &Volley, source: DamageSource, weapon: &Weapon) {
    let mark = volley.target.map(|index| fight.units[index].pos);
    let unit = &mut fight.units[volley.shooter];
    let index = unit.gun.attacks_begun as usize % weapon.attacks.len();
    let id = weapon.attacks[index].id;
    // A ship fires straight ahead, whatever is near.
    let emitter = match mark.filter(|_| fight.mission.kinds[unit.form].role != Role::Ship) {
        None => Emitter { angle: volley.angle, ..Emitter::default() },
        mark => Emitter { mark, ..Emitter::default() },
    };
    let attack = Attack::new(id, &fight.mission.kinds.attacks[id], source, emitter);
    unit.gun.attack = Some(Box::new(Attack { hits_before: fight.station.hits, ..attack }));
    unit.gun.attacks_begun = unit.gun.attacks_begun.saturating_add(1);
    fight.events.push(Event::AttackBegan { unit: (&*unit).into(), attack: id });
}

pub fn launch(
    fight: &mut Fight,
    shots: &mut Shots,
    spatial: &mut SpatialIndex,
    launch: Launch,
    weapon: &Weapon,
) {
    let Launch { source, pos, angle, .. } = launch;
    let DamageSource { weapon_ref, power, seat, .. } = source;
    let id = launch.carrier.map_or(source.shooter, |index| fight.units[index].id);
    let by = UnitSnapshot { id, seat, form: weapon_ref.form(), pos };
    fight.events.push(Event::Fired { by, weapon_ref, angle, power });
    match weapon.flight {
        Flight::Pulse => {
            let blast = Blast { pos, radius: weapon.range.0, excluded: None };
            fight.explode(spatial, blast, source, weapon);
        }
        Flight::Arc => arc(fight, spatial, pos, launch.target, source, weapon),
        _ => add_shots(fight, shots, &launch, weapon),
    }
}

fn add_shots(fight: &Fight, shots: &mut Shots, launch: &Launch, weapon: &Weapon) {
    let (&Launch { source, pos, is_mirrored, .. }, flight) = (launch, weapon.flight);
    let unit = |index: Option<usize>| index.map(|index| &fight.units[index]);
    // A gun's shot must not start beyond a target that is nearer than the muzzle. An attack's shots
    // keep their shape instead.
    let is_from_gun = !matches!(source.weapon_ref, WeaponRef::Shot(..));
    let muzzle = unit(launch.target.filter(|_| is_from_gun))
        .map_or(f32::MAX, |it| it.pos.distance(pos))
        .min(weapon.muzzle.0);
    let (mut speed, mut life) =
        (weapon.shot_speed.per_tick() * launch.shape.speed, Timer(weapon.lifetime()));
    let (target, muzzle) = match flight {
        // A beam turns round its origin, so its muzzle is only where it starts to show.
        Flight::Beam => (unit(launch.carrier), 0.0),
        _ => (unit(launch.target).filter(|_| flight.is_guided()), muzzle),
    };
    if flight == Flight::Lobbed {
        // The flight takes a whole number of ticks, so the shot is slowed a little to land exactly
        // on the spot.
        let way = (launch.distance - muzzle).max(0.0);
        let ticks = (way / speed).ceil().max(weapon.telegraph().ticks().max(1) as f32);
        (speed, life) = (way / ticks, life.min(Timer(ticks as u32)));
    }
    let erases = weapon.mark_at(source.power).is_some();
    for offset in launch.shape.offsets().take(shots.room()) {
        let direction = Vec2::from_angle(launch.angle + offset.turn);
        let speed = match flight {
            Flight::Beam => MIN_SPEED,
            _ if weapon.course.0.is_empty() => speed * offset.speed,
            _ => (speed * offset.speed).max(MIN_SPEED),
        };
        shots.add(|id| Shot {
            id,
            source,
            flight,
            pos: pos + direction * muzzle + direction.perp() * offset.sideways,
            velocity: direction * speed,
            half: weapon.shot_size.0 / 2.0,
            target: target.map(|unit| unit.id),
            life,
            pierce: if erases { u32::MAX } else { weapon.pierce.0 },
            erases,
            is_mirrored,
            is_grazed: false,
        });
    }
}

fn arc(
    fight: &mut Fight,
    spatial: &SpatialIndex,
    mut from: Vec2,
    mut next: Option<usize>,
    source: DamageSource,
    weapon: &Weapon,
) {
    const MAX_JUMPS: usize = 64;
    let mut struck = [usize::MAX; MAX_JUMPS];
    for jump in 0..MAX_JUMPS.min(weapon.pierce.0 as usize + 1) {
        let Some(index) = next else { return };
        let to = fight.units[index].pos;
        fight.events.push(Event::Arced { from, to });
        fight.apply_weapon(index, source, weapon);
        struck[jump] = index;
        from = to;
        next = spatial.centres.nearest(from, weapon.splash.0, source.side, |other| {
            source.can_hit(&fight.units[other], weapon) && !struck[..=jump].contains(&other)
        });
    }
}
