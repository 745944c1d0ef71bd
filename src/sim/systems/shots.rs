//! Shots fly, hit, and are removed.

use crate::{
    content::{
        quantity::DT,
        weapon::{Flight, Weapon},
    },
    field::grid::FIELD,
    geometry::{
        collision::Rect,
        precheck::{BATCH, Precheck},
        steering,
    },
    sim::{
        damage::{Blast, Fight},
        event::{Event, Events},
        id::{ShotId, UnitId},
        shot::{Shot, Shots},
        spatial::SpatialIndex,
        timer::Timer,
        unit::Unit,
    },
};
use glam::Vec2;
use std::f32::consts::PI;

/// With this many piercings to remember, a shot is spent on whatever it hits next.
const MAX_PIERCED: usize = 1 << 18;
/// Where shots can be. Rounding must not lose one that flies along the very edge.
const BOUNDS: Rect = Rect::new(-0.001, -0.001, FIELD.max.x + 0.002, FIELD.max.y + 0.002);
/// Only this many lances, the newest, erase shots. Each is tested against every shot.
const MAX_LANCES: usize = 8;

/// What shots have passed through. This tick's pairs wait at the end, to be sorted in all at once.
struct Pierced<'a> {
    pairs: &'a mut Vec<(ShotId, UnitId)>,
    sorted: usize,
}

pub fn run(shots: &mut Shots, fight: &mut Fight, spatial: &mut SpatialIndex) {
    let Shots { list, pierced, .. } = shots;
    let pierced = &mut Pierced { sorted: pierced.len(), pairs: pierced };
    erase(list, fight.events);
    // As `retain_mut` would, but a batch at a time, since shots are glanced at in batches.
    let mut kept = 0;
    for first in (0..list.len()).step_by(BATCH) {
        let prechecks = spatial.hitboxes.precheck(list[first..].iter().map(Shot::path));
        for (at, precheck) in (first..list.len()).zip(prechecks) {
            list[kept] = list[at];
            kept += usize::from(fly(&mut list[kept], precheck, fight, spatial, pierced));
        }
    }
    list.truncate(kept);
    pierced.pairs.retain(|(shot, _)| list.binary_search_by_key(shot, |shot| shot.id).is_ok());
    pierced.pairs.sort_unstable();
}

/// Says whether it flies on.
fn fly(
    shot: &mut Shot,
    precheck: Precheck,
    fight: &mut Fight,
    spatial: &mut SpatialIndex,
    pierced: &mut Pierced,
) -> bool {
    let Some(weapon) = shot.source.weapon_ref.weapon(&fight.mission.kinds) else { return false };
    let flies_on = match shot.flight {
        Flight::Lobbed => lob(shot, weapon, fight, spatial),
        _ if !shot.life.is_running() => false,
        Flight::Homing => home(shot, weapon, fight, spatial),
        Flight::Missile => {
            guide(shot, weapon, fight, spatial);
            advance(shot, precheck.after_turning(), weapon, fight, spatial, pierced)
        }
        _ => advance(shot, precheck, weapon, fight, spatial, pierced),
    };
    shot.life.tick();
    // A guided shot is not lost to the edge while it comes round.
    if shot.flight.is_guided() && shot.target.is_some() {
        shot.pos = FIELD.nearest_point(shot.pos);
    }
    flies_on && BOUNDS.contains(shot.pos)
}

/// Moves a shot along its line, hitting what it meets in the order that it meets them.
#[inline(always)] // It is most of a busy tick.
fn advance(
    shot: &mut Shot,
    precheck: Precheck,
    weapon: &Weapon,
    fight: &mut Fight,
    spatial: &mut SpatialIndex,
    pierced: &mut Pierced,
) -> bool {
    let is_new = |shot: &Shot, victim: &Unit, pierced: &Pierced| {
        let earlier = &pierced.pairs[..pierced.sorted];
        shot.source.can_hit(victim) && earlier.binary_search(&(shot.id, victim.id)).is_err()
    };
    let mut stop = None;
    if shot.pierce == 0 {
        stop = spatial.hitboxes.first_contact(shot.path(), precheck, |index| {
            is_new(shot, &fight.units[index], pierced)
        });
    } else {
        for &contact in spatial.hitboxes.contacts(shot.path()) {
            if !is_new(shot, &fight.units[contact.index], pierced) {
                continue;
            } else if shot.pierce == 0 || pierced.pairs.len() >= MAX_PIERCED {
                stop = Some(contact);
                break;
            }
            shot.pierce -= 1;
            pierced.pairs.push((shot.id, fight.units[contact.index].id));
            fight.strike(contact.index, shot.source, weapon);
        }
    }
    shot.pos += shot.velocity * stop.map_or(1.0, |contact| contact.time);
    if let Some(contact) = stop {
        land(shot, contact.index, weapon, fight, spatial);
    }
    stop.is_none()
}

/// Straight at where the target is now.
fn home(shot: &mut Shot, weapon: &Weapon, fight: &mut Fight, spatial: &mut SpatialIndex) -> bool {
    let Some(index) = shot.target.and_then(|id| fight.units.index_of(id)) else {
        fight.events.push(Event::Fizzled { pos: shot.pos });
        return false;
    };
    let target = fight.units[index].pos;
    let next = steering::step_toward(shot.pos, target, weapon.shot_speed.per_tick());
    (shot.velocity, shot.pos) = (next - shot.pos, next);
    if next == target {
        land(shot, index, weapon, fight, spatial);
    }
    next != target
}

/// Turns a missile toward its target, or toward a new one.
fn guide(shot: &mut Shot, weapon: &Weapon, fight: &Fight, spatial: &SpatialIndex) {
    let units = &*fight.units;
    let mut target = shot.target.and_then(|id| units.find(id));
    if target.is_none() {
        let can_hit = |index| shot.source.can_hit(&units[index]);
        target = spatial
            .centres
            .nearest(shot.pos, weapon.range.0, shot.source.side, can_hit)
            .map(|index| &units[index]);
        shot.target = target.map(|unit| unit.id);
    }
    let (mut heading, mut speed) =
        (shot.velocity.normalize_or(Vec2::X), weapon.shot_speed.per_tick());
    let turn = weapon.shot_turn.radians().abs() * DT;
    if let Some(offset) = target.map(|target| target.pos - shot.pos).filter(|_| turn > 0.0) {
        // It glances off the field's edge, straight toward its target.
        let is_at_edge = !FIELD.contains(shot.pos + shot.velocity);
        let limit = if is_at_edge { PI } else { turn };
        heading = steering::turn_toward(heading, offset.normalize_or(heading), limit);
        // At full speed it would orbit a target inside its turning circle, so it brakes.
        speed = speed.min(steering::radius_through(heading, offset) * turn);
    }
    shot.velocity = heading * speed;
}

fn lob(shot: &mut Shot, weapon: &Weapon, fight: &mut Fight, spatial: &mut SpatialIndex) -> bool {
    shot.pos += shot.velocity;
    let has_landed = shot.life <= Timer(1) || !BOUNDS.contains(shot.pos);
    if has_landed {
        let blast = Blast { pos: shot.pos, radius: weapon.splash.0, spares: None };
        fight.burst(spatial, blast, shot.source, weapon);
    }
    !has_landed
}

fn land(
    shot: &Shot,
    victim: usize,
    weapon: &Weapon,
    fight: &mut Fight,
    spatial: &mut SpatialIndex,
) {
    fight.strike(victim, shot.source, weapon);
    if weapon.splash.0 > 0.0 {
        let blast = Blast { pos: shot.pos, radius: weapon.splash.0, spares: Some(victim) };
        fight.burst(spatial, blast, shot.source, weapon);
    }
}

/// A full lance wipes out the hostile shots that it is about to cross.
fn erase(shots: &mut Vec<Shot>, events: &mut Events) {
    let mut newest = shots.iter().rev().filter(|shot| shot.erases).copied();
    let lances: [_; MAX_LANCES] = std::array::from_fn(|_| newest.next());
    for lance in lances.into_iter().flatten() {
        shots.retain(|shot| {
            let is_erased = !shot.erases
                && lance.source.side.fights(shot.source.side)
                && lance.rect().sweep(lance.velocity - shot.velocity, shot.rect()).is_some();
            if is_erased {
                events.push(Event::Fizzled { pos: shot.pos });
            }
            !is_erased
        });
    }
}
