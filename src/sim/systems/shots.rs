//! Shots fly, hit, and are removed.

use super::courses;
use crate::{
    content::{
        quantity::DT,
        weapon::{Flight, Weapon},
    },
    field::grid::FIELD,
    geometry::{collision::Rect, steering},
    sim::{
        attack::Attack,
        damage::{Blast, Fight},
        event::{Event, Events},
        id::{ShotId, UnitId},
        shot::{BEAM_LENGTH, DamageSource, Shot, Shots},
        spatial::{
            SpatialIndex,
            first_hits::FirstHits,
            hitboxes::{Contact, Path},
        },
        timer::Timer,
        unit::Unit,
    },
};
use glam::Vec2;
use std::f32::consts::PI;

/// Once this many pierced units are remembered, every shot stops at its next hit.
const MAX_PIERCED: usize = 1 << 18;
/// Shots are removed outside this rectangle. Its tiny margin keeps rounding from losing one that
/// flies along the edge.
const BOUNDS: Rect = Rect::new(-0.001, -0.001, FIELD.max.x + 0.002, FIELD.max.y + 0.002);
/// Only the newest lances, up to this many, erase shots, because each is tested against every shot.
const MAX_LANCES: usize = 8;

/// A beam can hit each unit once in this many ticks.
const BEAM_PULSE: u32 = 30;

/// What becomes of a shot in a tick.
#[derive(Clone, Copy, PartialEq, Eq)]
enum ShotState {
    Flying,
    Spent,
}

/// The units that each shot has passed through. This tick's pairs are appended after the first
/// `sorted`, and sorted in all at once.
struct Pierced<'a> {
    pairs: &'a mut Vec<(ShotId, UnitId)>,
    sorted: usize,
}

impl Pierced<'_> {
    fn contains(&self, shot: ShotId, unit: UnitId) -> bool {
        self.pairs[..self.sorted].binary_search(&(shot, unit)).is_ok()
    }
}

pub fn run(shots: &mut Shots, fight: &mut Fight, spatial: &mut SpatialIndex) {
    let Shots { list, pierced, bursts, .. } = shots;
    let pierced = &mut Pierced { sorted: pierced.len(), pairs: pierced };
    erase(list, fight.events);
    // `retain_mut` won't do here, because it hides the shots that are still to come.
    let (mut first_hits, mut kept) = (FirstHits::default(), 0);
    for index in 0..list.len() {
        let first_hit =
            first_hits.next(&spatial.hitboxes, list[index..].iter().map(Shot::ordinary_path));
        list[kept] = list[index];
        let state = fly(&mut list[kept], first_hit, fight, spatial, pierced, bursts);
        kept += usize::from(state == ShotState::Flying);
    }
    list.truncate(kept);
    let remembers =
        |shot: &Shot| shot.flight != Flight::Beam || !shot.life.0.is_multiple_of(BEAM_PULSE);
    pierced.pairs.retain(|(shot, _)| {
        list.binary_search_by_key(shot, |shot| shot.id).is_ok_and(|index| remembers(&list[index]))
    });
    pierced.pairs.sort_unstable();
}

/// `first_hit` is the first unit in the way of an ordinary shot.
fn fly(
    shot: &mut Shot,
    first_hit: Option<Contact>,
    fight: &mut Fight,
    spatial: &mut SpatialIndex,
    pierced: &mut Pierced,
    bursts: &mut Vec<Attack>,
) -> ShotState {
    let Some(weapon) = shot.source.weapon_ref.weapon(&fight.mission.kinds) else {
        return ShotState::Spent;
    };
    let state = match shot.flight {
        Flight::Lobbed => lob(shot, weapon, fight, spatial, bursts),
        _ if shot.life.is_done() => {
            courses::burst(shot, weapon, fight, bursts);
            ShotState::Spent
        }
        Flight::Beam => shine(shot, weapon, fight, spatial, pierced),
        Flight::Homing => home(shot, weapon, fight, spatial),
        flight => {
            if flight == Flight::Missile {
                guide(shot, weapon, fight, spatial);
            }
            advance(shot, first_hit, weapon, fight, spatial, pierced)
        }
    };
    if !weapon.course.0.is_empty() {
        courses::steer(shot, weapon, fight, spatial);
    }
    shot.life.tick();
    // A guided shot may swing wide as it turns, and must not be lost over the edge.
    if shot.flight.is_guided() && shot.target.is_some() {
        shot.pos = FIELD.nearest_point(shot.pos);
    }
    if BOUNDS.contains(shot.pos) { state } else { ShotState::Spent }
}

/// Moves a shot along its line, until a unit stops it.
#[inline(always)] // This is most of a busy tick.
fn advance(
    shot: &mut Shot,
    first_hit: Option<Contact>,
    weapon: &Weapon,
    fight: &mut Fight,
    spatial: &mut SpatialIndex,
    pierced: &mut Pierced,
) -> ShotState {
    let can_hit = |index: usize| can_hit(shot, weapon, &fight.units[index], pierced);
    let stop = if shot.is_ordinary() && first_hit.is_none_or(|hit| can_hit(hit.index)) {
        first_hit
    } else if shot.pierce == 0 {
        // It is a missile, or the first unit in its way is one that it can't hit.
        spatial.hitboxes.first_hit(shot.path(), can_hit)
    } else {
        pierce(shot, weapon, fight, spatial, pierced)
    };
    let Some(Contact { time, index }) = stop else {
        shot.pos += shot.velocity;
        return ShotState::Flying;
    };
    shot.pos += shot.velocity * time;
    impact(shot, index, weapon, fight, spatial);
    ShotState::Spent
}

/// Damages each unit that the shot passes through, in order. Returns the one that stops it.
fn pierce(
    shot: &mut Shot,
    weapon: &Weapon,
    fight: &mut Fight,
    spatial: &mut SpatialIndex,
    pierced: &mut Pierced,
) -> Option<Contact> {
    for &contact in spatial.hitboxes.contacts(shot.path()) {
        if !can_hit(shot, weapon, &fight.units[contact.index], pierced) {
            continue;
        } else if shot.pierce == 0 || pierced.pairs.len() >= MAX_PIERCED {
            return Some(contact);
        }
        shot.pierce -= 1;
        pierced.pairs.push((shot.id, fight.units[contact.index].id));
        fight.apply_weapon(contact.index, shot.source, weapon);
    }
    None
}

#[inline]
fn can_hit(shot: &Shot, weapon: &Weapon, unit: &Unit, pierced: &Pierced) -> bool {
    shot.source.can_hit(unit, weapon) && !pierced.contains(shot.id, unit.id)
}

/// Moves a beam with its unit. Once its warning is over, it hurts whatever is in it.
fn shine(
    beam: &mut Shot,
    weapon: &Weapon,
    fight: &mut Fight,
    spatial: &mut SpatialIndex,
    pierced: &mut Pierced,
) -> ShotState {
    match beam.target.map(|id| fight.units.find(id)) {
        Some(Some(carrier)) => beam.pos += carrier.velocity(),
        Some(None) => return ShotState::Spent,
        None => {}
    }
    if beam.warning_left(weapon).is_running() {
        return ShotState::Flying;
    } else if beam.life == Timer::new(weapon.shot_life) {
        fight.events.push(Event::BeamLit { pos: beam.pos });
    }
    // A square that slides along a slanting line covers more than its own width, so it is shrunk.
    let heading = beam.heading();
    let half = Vec2::splat(beam.half / heading.abs().element_sum());
    let start = Rect::around(beam.pos + heading * weapon.muzzle.0, half);
    let path = Path { start, motion: heading * BEAM_LENGTH, side: beam.source.side };
    for contact in spatial.hitboxes.contacts(path) {
        let unit = &fight.units[contact.index];
        if can_hit(beam, weapon, unit, pierced) && pierced.pairs.len() < MAX_PIERCED {
            pierced.pairs.push((beam.id, unit.id));
            fight.apply_weapon(contact.index, beam.source, weapon);
        }
    }
    ShotState::Flying
}

/// Moves a homing shot straight toward where its target is now.
fn home(
    shot: &mut Shot,
    weapon: &Weapon,
    fight: &mut Fight,
    spatial: &mut SpatialIndex,
) -> ShotState {
    let Some(index) = shot.target.and_then(|id| fight.units.index_of(id)) else {
        fight.events.push(Event::Fizzled { pos: shot.pos });
        return ShotState::Spent;
    };
    let target = fight.units[index].pos;
    let next = steering::step_toward(shot.pos, target, weapon.shot_speed.per_tick());
    (shot.velocity, shot.pos) = (next - shot.pos, next);
    if next != target {
        return ShotState::Flying;
    }
    impact(shot, index, weapon, fight, spatial);
    ShotState::Spent
}

/// Turns a missile toward its target, or toward a new one.
fn guide(shot: &mut Shot, weapon: &Weapon, fight: &Fight, spatial: &SpatialIndex) {
    let units = &*fight.units;
    let mut target = shot.target.and_then(|id| units.find(id));
    if target.is_none() {
        let can_hit = |index| shot.source.can_hit(&units[index], weapon);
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
        // At the edge of the field it turns straight toward its target, instead of flying off.
        let is_at_edge = !FIELD.contains(shot.pos + shot.velocity);
        let limit = if is_at_edge { PI } else { turn };
        heading = steering::turn_toward(heading, offset.normalize_or(heading), limit);
        // At full speed it would orbit a target inside its turning circle, so it brakes.
        speed = speed.min(steering::radius_through(heading, offset) * turn);
    }
    shot.velocity = heading * speed;
}

fn lob(
    shot: &mut Shot,
    weapon: &Weapon,
    fight: &mut Fight,
    spatial: &mut SpatialIndex,
    bursts: &mut Vec<Attack>,
) -> ShotState {
    shot.pos += shot.velocity;
    if shot.life > Timer(1) && BOUNDS.contains(shot.pos) {
        return ShotState::Flying;
    }
    let blast = Blast { pos: shot.pos, radius: weapon.splash.0, excluded: None };
    fight.explode(spatial, blast, shot.source, weapon);
    if BOUNDS.contains(shot.pos) {
        courses::burst(shot, weapon, fight, bursts);
    }
    ShotState::Spent
}

fn impact(
    shot: &Shot,
    victim: usize,
    weapon: &Weapon,
    fight: &mut Fight,
    spatial: &mut SpatialIndex,
) {
    fight.apply_weapon(victim, shot.source, weapon);
    if weapon.splash.0 > 0.0 {
        let blast = Blast { pos: shot.pos, radius: weapon.splash.0, excluded: Some(victim) };
        fight.explode(spatial, blast, shot.source, weapon);
    }
}

/// Removes the shots from some sources, and ends their bursts.
pub fn turn_to_sparks(
    shots: &mut Shots,
    events: &mut Events,
    is_from: impl Fn(&DamageSource) -> bool,
) {
    shots.bursts.retain(|burst| !is_from(&burst.source));
    let removed = shots.list.extract_if(.., |shot| is_from(&shot.source));
    events.extend(removed.map(|shot| Event::Fizzled { pos: shot.pos }));
}

/// A fully charged lance erases the hostile shots that it is about to cross.
fn erase(shots: &mut Vec<Shot>, events: &mut Events) {
    let mut newest = shots.iter().rev().filter(|shot| shot.erases).copied();
    let lances: [_; MAX_LANCES] = std::array::from_fn(|_| newest.next());
    for lance in lances.into_iter().flatten() {
        shots.retain(|shot| {
            let is_erased = !shot.erases
                && shot.flight != Flight::Beam
                && lance.source.side.fights(shot.source.side)
                && lance.rect().sweep(lance.velocity - shot.velocity, shot.rect()).is_some();
            if is_erased {
                events.push(Event::Fizzled { pos: shot.pos });
            }
            !is_erased
        });
    }
}
