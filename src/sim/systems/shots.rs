//! Shots fly, hit, and are removed.

use crate::{
    content::{
        quantity::DT,
        weapon::{Flight, Weapon},
    },
    field::grid::FIELD,
    geometry::{
        collision::Rect,
        glance::{BATCH, Glance},
        steering,
    },
    sim::{
        damage::{Blast, Fight},
        event::{Event, Events},
        id::{ShotId, UnitId},
        index::Index,
        shot::{Shot, Shots},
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

pub fn run(shots: &mut Shots, fight: &mut Fight, index: &mut Index) {
    let Shots { list, pierced, .. } = shots;
    let pierced = &mut Pierced { sorted: pierced.len(), pairs: pierced };
    erase(list, fight.events);
    // As `retain_mut` would, but a batch at a time, since shots are glanced at in batches.
    let mut kept = 0;
    for first in (0..list.len()).step_by(BATCH) {
        let glances = index.hitboxes.glance(list[first..].iter().map(Shot::path));
        for (at, glance) in (first..list.len()).zip(glances) {
            list[kept] = list[at];
            kept += usize::from(fly(&mut list[kept], glance, fight, index, pierced));
        }
    }
    list.truncate(kept);
    pierced.pairs.retain(|(shot, _)| list.binary_search_by_key(shot, |shot| shot.id).is_ok());
    pierced.pairs.sort_unstable();
}

/// Says whether it flies on.
fn fly(
    shot: &mut Shot,
    glance: Glance,
    fight: &mut Fight,
    index: &mut Index,
    pierced: &mut Pierced,
) -> bool {
    let Some(weapon) = shot.blow.arm.weapon(&fight.mission.kinds) else { return false };
    let flies_on = match shot.flight {
        Flight::Lobbed => lob(shot, weapon, fight, index),
        _ if !shot.life.is_running() => false,
        Flight::Homing => home(shot, weapon, fight, index),
        Flight::Missile => {
            guide(shot, weapon, fight, index);
            advance(shot, glance.after_turning(), weapon, fight, index, pierced)
        }
        _ => advance(shot, glance, weapon, fight, index, pierced),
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
    glance: Glance,
    weapon: &Weapon,
    fight: &mut Fight,
    index: &mut Index,
    pierced: &mut Pierced,
) -> bool {
    let is_new = |shot: &Shot, victim: &Unit, pierced: &Pierced| {
        let earlier = &pierced.pairs[..pierced.sorted];
        shot.blow.can_hit(victim) && earlier.binary_search(&(shot.id, victim.id)).is_err()
    };
    let mut stop = None;
    if shot.pierce == 0 {
        stop = index
            .hitboxes
            .first_contact(shot.path(), glance, |place| is_new(shot, &fight.units[place], pierced));
    } else {
        for &contact in index.hitboxes.contacts(shot.path()) {
            if !is_new(shot, &fight.units[contact.place], pierced) {
                continue;
            } else if shot.pierce == 0 || pierced.pairs.len() >= MAX_PIERCED {
                stop = Some(contact);
                break;
            }
            shot.pierce -= 1;
            pierced.pairs.push((shot.id, fight.units[contact.place].id));
            fight.strike(contact.place, shot.blow, weapon);
        }
    }
    shot.pos += shot.velocity * stop.map_or(1.0, |contact| contact.time);
    if let Some(contact) = stop {
        land(shot, contact.place, weapon, fight, index);
    }
    stop.is_none()
}

/// Straight at where the target is now.
fn home(shot: &mut Shot, weapon: &Weapon, fight: &mut Fight, index: &mut Index) -> bool {
    let Some(place) = shot.target.and_then(|id| fight.units.place_of(id)) else {
        fight.events.push(Event::Fizzled { pos: shot.pos });
        return false;
    };
    let target = fight.units[place].pos;
    let next = steering::step_toward(shot.pos, target, weapon.shot_speed.per_tick());
    (shot.velocity, shot.pos) = (next - shot.pos, next);
    if next == target {
        land(shot, place, weapon, fight, index);
    }
    next != target
}

/// Turns a missile toward its target, or toward a new one.
fn guide(shot: &mut Shot, weapon: &Weapon, fight: &Fight, index: &Index) {
    let units = &*fight.units;
    let mut target = shot.target.and_then(|id| units.find(id));
    if target.is_none() {
        let can_hit = |place| shot.blow.can_hit(&units[place]);
        target = index
            .centres
            .nearest(shot.pos, weapon.range.0, shot.blow.side, can_hit)
            .map(|place| &units[place]);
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

fn lob(shot: &mut Shot, weapon: &Weapon, fight: &mut Fight, index: &mut Index) -> bool {
    shot.pos += shot.velocity;
    let has_landed = shot.life <= Timer(1) || !BOUNDS.contains(shot.pos);
    if has_landed {
        let blast = Blast { pos: shot.pos, radius: weapon.splash.0, spares: None };
        fight.burst(index, blast, shot.blow, weapon);
    }
    !has_landed
}

fn land(shot: &Shot, victim: usize, weapon: &Weapon, fight: &mut Fight, index: &mut Index) {
    fight.strike(victim, shot.blow, weapon);
    if weapon.splash.0 > 0.0 {
        let blast = Blast { pos: shot.pos, radius: weapon.splash.0, spares: Some(victim) };
        fight.burst(index, blast, shot.blow, weapon);
    }
}

/// A full lance wipes out the hostile shots that it is about to cross.
fn erase(shots: &mut Vec<Shot>, events: &mut Events) {
    let mut newest = shots.iter().rev().filter(|shot| shot.erases).copied();
    let lances: [_; MAX_LANCES] = std::array::from_fn(|_| newest.next());
    for lance in lances.into_iter().flatten() {
        shots.retain(|shot| {
            let is_erased = !shot.erases
                && lance.blow.side.fights(shot.blow.side)
                && lance.rect().sweep(lance.velocity - shot.velocity, shot.rect()).is_some();
            if is_erased {
                events.push(Event::Fizzled { pos: shot.pos });
            }
            !is_erased
        });
    }
}
