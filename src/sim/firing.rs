//! Fires a weapon, for a ship, a tower or an enemy alike.

use super::{
    damage::{Blast, Fight},
    event::Event,
    shot::{DamageSource, Shot, Shots, WeaponRef},
    spatial::SpatialIndex,
    timer::Timer,
};
use crate::{
    content::weapon::{Flight, Pattern, Weapon},
    geometry::steering::spread,
};
use glam::Vec2;
use std::f32::consts::TAU;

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

pub fn fire(
    fight: &mut Fight,
    shots: &mut Shots,
    spatial: &mut SpatialIndex,
    volley: Volley,
    weapon: &Weapon,
) {
    let Volley { weapon_ref, angle, power, .. } = volley;
    let shooter = &fight.units[volley.shooter];
    let source = DamageSource {
        shooter: shooter.id,
        side: shooter.side,
        seat: shooter.seat,
        weapon_ref,
        power,
    };
    let (pos, target) = (shooter.pos, volley.target.map(|index| &fight.units[index]));
    // A shot must not start beyond a target that is nearer than the muzzle.
    let muzzle = target.map_or(weapon.muzzle.0, |it| it.pos.distance(pos).min(weapon.muzzle.0));
    let target = target.filter(|_| weapon.flight.is_guided()).map(|target| target.id);
    fight.events.push(Event::Fired { by: shooter.into(), weapon_ref, angle, power });

    match weapon.flight {
        Flight::Pulse => {
            fight.explode(
                spatial,
                Blast { pos, radius: weapon.range.0, excluded: None },
                source,
                weapon,
            );
        }
        Flight::Arc => arc(fight, spatial, pos, volley.target, source, weapon),
        flight => {
            let (mut speed, mut life) =
                (weapon.shot_speed.per_tick(), Timer::new(weapon.shot_life));
            if flight == Flight::Lobbed {
                // The flight takes a whole number of ticks, so the shot is slowed a little to land
                // exactly on the spot.
                let way = (volley.distance - muzzle).max(0.0);
                let ticks = (way / speed).ceil().max(1.0);
                (speed, life) = (way / ticks, life.min(Timer(ticks as u32)));
            }
            let erases = weapon.mark_at(power).is_some();
            for (turn, sideways) in shot_offsets(weapon.pattern).take(shots.room()) {
                let direction = Vec2::from_angle(angle + turn);
                shots.add(|id| Shot {
                    id,
                    source,
                    flight,
                    pos: pos + direction * muzzle + direction.perp() * sideways,
                    velocity: direction * speed,
                    half: weapon.shot_size.0 / 2.0,
                    target,
                    life,
                    pierce: if erases { u32::MAX } else { weapon.pierce.0 },
                    erases,
                });
            }
        }
    }
}

/// For each shot of a volley, its angle from the aim and its offset to the side.
fn shot_offsets(pattern: Pattern) -> impl Iterator<Item = (f32, f32)> {
    let (count, fan) = (pattern.count.0, pattern.fan.radians());
    let width = pattern.gap.0 * count.saturating_sub(1) as f32;
    (0..count).map(move |shot| {
        if pattern.fan.0 >= 360.0 {
            (TAU * shot as f32 / count as f32, 0.0)
        } else {
            (fan * spread(shot, count), width * spread(shot, count))
        }
    })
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
            source.can_hit(&fight.units[other]) && !struck[..=jump].contains(&other)
        });
    }
}
