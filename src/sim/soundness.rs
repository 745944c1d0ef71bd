//! Validates a world that came from a file.
//!
//! The systems index, divide and count without checking, because play never breaks these
//! invariants. Every world that play can reach passes. The limits are far above anything in play,
//! and far below any overflow.

use super::{
    attack::{Attack, Emitter, MAX_BURSTS},
    id::UnitId,
    motion::{Dive, Motion},
    seat::Seat,
    shot::{DamageSource, MAX_SHOTS, Shots},
    status::{EffectStack, MAX_STACKED},
    tower::Tower,
    unit::Unit,
    waves::Waves,
    world::{MAX_SCORE, World},
};
use crate::{
    content::{mission::Mission, unit::Role, wave::Route},
    field::grid::{COLUMNS, FIELD, ROWS},
};
use glam::Vec2;
use rand::RngExt;
use std::collections::BTreeMap;

/// The limit for anything that play counts up one at a time.
const MAX_COUNT: u32 = 1 << 31;
const MAX_SHOT_ID: u64 = 1 << 62;
/// The limit on a unit's coordinates, in cells. The parts of a boss's parts reach the furthest.
const MAX_COORDINATE: f32 = 1e3;
/// The limit for shots is higher, because a wide volley from a long muzzle can start a long way
/// off.
const MAX_SHOT_COORDINATE: f32 = 1e9;
const MAX_POINTS: f32 = 1e30;
/// The limit for angles, multipliers and times.
const MAX_OTHER: f32 = 1e10;

/// The error says what is wrong, such as "unit 7 is of an unknown kind".
pub fn check(world: &World, mission: &Mission) -> Result<(), String> {
    check_world(world, mission)?;
    check_waves(&world.waves, mission)?;
    check_shots(&world.shots, world, mission)?;
    world.units.iter().try_for_each(|unit| {
        check_unit(unit, world, mission).map_err(|error| format!("unit {} {error}", unit.id.0))
    })?;
    Ok(check_launched_counts(world)?)
}

type CheckResult = Result<(), &'static str>;

fn require(holds: bool, error: &'static str) -> CheckResult {
    if holds { Ok(()) } else { Err(error) }
}

/// NaN always fails this test.
fn within(limit: f32, numbers: &[f32]) -> bool {
    numbers.iter().all(|number| number.abs() <= limit)
}

fn within_zero_and(limit: f32, numbers: &[f32]) -> bool {
    numbers.iter().all(|number| (0.0..=limit).contains(number))
}

fn near(limit: f32, points: &[Vec2]) -> bool {
    points.iter().all(|point| within(limit, &point.to_array()))
}

fn are_valid_counts(counts: &[u32]) -> bool {
    counts.iter().all(|&count| count <= MAX_COUNT)
}

/// An id may refer to a unit that is gone, but not to one that has not been made yet.
fn is_known_id(id: Option<UnitId>, world: &World) -> bool {
    id.is_none_or(|id| id.0 <= world.units.last_id)
}

fn is_seated(seat: Option<Seat>, world: &World) -> bool {
    seat.is_none_or(|seat| world.seats().contains(seat))
}

fn check_world(world: &World, mission: &Mission) -> CheckResult {
    let World { units, station, pickups, .. } = world;
    let mut rng = world.rng.clone();
    // A generator whose state is all zeros returns only zeros, and sampling a range from it would
    // never end.
    require((0..4).any(|_| rng.random::<u64>() != 0), "the random generator is stuck")?;
    require(units.is_sorted_by(|a, b| a.id < b.id), "the units are out of order")?;
    require(
        are_valid_counts(&[world.tick, units.last_id, station.streak])
            && station.score <= MAX_SCORE,
        "a counter is absurdly high",
    )?;
    require(station.hull <= mission.hull, "there is more hull than the mission gives")?;
    world.pilots.iter().try_for_each(|(seat, _)| check_pilot(seat, world, mission))?;
    require(
        pickups.iter().all(|pickup| near(MAX_SHOT_COORDINATE, &[pickup.pos, pickup.velocity])),
        "a pick-up has an impossible position",
    )
}

fn check_pilot(seat: Seat, world: &World, mission: &Mission) -> CheckResult {
    let pilot = &world.pilots[seat];
    require(is_known_id(Some(pilot.ship), world), "a ship is a unit that never was")?;
    require(world.pilots.seat_of(pilot.ship) == Some(seat), "two seats have the same ship")?;
    require(
        mission.kinds.levels(mission.ship.form).nth(pilot.level).is_some(),
        "a ship's weapon has no such level",
    )?;
    require(are_valid_counts(&[pilot.charge]), "a counter is absurdly high")?;
    require(
        within(MAX_OTHER, &[pilot.lance_angle, pilot.lance_cooldown.0]),
        "a lance is impossible",
    )?;
    let special = &pilot.special;
    let load = special.load.and_then(|id| world.units.find(id));
    require(
        within_zero_and(MAX_OTHER, &[special.charge])
            && near(MAX_COORDINATE, &[special.origin])
            && near(2.0, special.direction.as_slice())
            && is_known_id(special.load, world)
            && load.is_none_or(|load| load.tower.is_some()),
        "a special is impossible",
    )
}

fn check_waves(waves: &Waves, mission: &Mission) -> CheckResult {
    let to_come = usize::from(waves.countdown.is_some());
    require(
        waves.begun.saturating_add(to_come) <= mission.waves.len(),
        "there are more waves than the mission has",
    )?;
    require(waves.active.is_sorted_by(|a, b| a.index < b.index), "the waves are out of order")?;
    waves.active.iter().try_for_each(|active| {
        require(active.index < waves.begun, "a wave is under way that has not begun")?;
        let written = &mission.waves[active.index].groups;
        require(
            active.groups.len() == written.len()
                && active.groups.iter().zip(written).all(|(progress, group)| {
                    progress.spawned <= group.count.0 && are_valid_counts(&[progress.destroyed])
                }),
            "a wave's groups are not the mission's",
        )?;
        require(
            are_valid_counts(&[active.age, active.fully_spawned_for, active.loitered]),
            "a wave is absurdly old",
        )
    })
}

fn check_shots(shots: &Shots, world: &World, mission: &Mission) -> CheckResult {
    require(shots.list.len() <= MAX_SHOTS, "there are too many shots")?;
    require(
        shots.last_id <= MAX_SHOT_ID
            && shots.list.is_sorted_by(|a, b| a.id < b.id)
            && shots.list.last().is_none_or(|shot| shot.id.0 <= shots.last_id)
            && shots.pierced.is_sorted(),
        "the shots are out of order",
    )?;
    require(
        shots.bursts.len() <= MAX_BURSTS
            && shots.bursts.iter().all(|burst| is_valid_attack(burst, world, mission)),
        "a shot's burst is impossible",
    )?;
    shots.list.iter().try_for_each(|shot| {
        check_source(&shot.source, world, mission)?;
        require(is_known_id(shot.target, world), "a shot names a unit that never was")?;
        require(
            near(MAX_SHOT_COORDINATE, &[shot.pos, shot.velocity])
                && within_zero_and(MAX_SHOT_COORDINATE, &[shot.half]),
            "a shot has an impossible position or size",
        )
    })
}

fn check_source(source: &DamageSource, world: &World, mission: &Mission) -> CheckResult {
    require(mission.kinds.has(source.weapon_ref.form()), "a shot is of an unknown kind")?;
    require(is_seated(source.seat, world), "a shot belongs to a seat that the run lacks")?;
    require(is_known_id(Some(source.shooter), world), "a shot names a unit that never was")?;
    require(within_zero_and(1.0, &[source.power]), "a shot has an impossible power")
}

fn is_valid_attack(attack: &Attack, world: &World, mission: &Mission) -> bool {
    let attacks = &mission.kinds.attacks;
    let is_placed = |emitter: &Emitter| {
        let points = [emitter.anchor, emitter.mark, Some(emitter.offset)];
        near(MAX_SHOT_COORDINATE, &points.map(Option::unwrap_or_default))
            && within(MAX_OTHER, &[emitter.angle])
    };
    attacks.has(attack.id)
        && check_source(&attack.source, world, mission).is_ok()
        && within_zero_and(MAX_OTHER, &[attack.clock])
        && near(MAX_SHOT_COORDINATE, &[attack.unit_pos])
        && attack.emitters.len() == attacks[attack.id].emitter_count
        && attack.emitters.iter().all(is_placed)
        && attack.glide.is_none_or(|glide| near(MAX_COORDINATE, &[glide.from, glide.to]))
}

fn check_unit(unit: &Unit, world: &World, mission: &Mission) -> CheckResult {
    let Unit { gun, status, .. } = unit;
    let kinds = &mission.kinds;
    require(kinds.has(unit.kind) && kinds.has(unit.form), "is of an unknown kind")?;
    let role = kinds[unit.form].role;
    require(
        (role == Role::Ship) == world.pilots.seat_of(unit.id).is_some()
            && (role == Role::Tower) == unit.tower.is_some()
            && matches!(role, Role::Ship | Role::Tower) == matches!(unit.motion, Motion::Still),
        "is not what its kind says it is",
    )?;
    let pilot = world.pilots.seat_of(unit.id);
    require(
        is_seated(unit.seat, world) && (pilot.is_none() || pilot == unit.seat),
        "belongs to the wrong seat",
    )?;
    require(unit.is_alive(), "is already gone")?;
    require(
        is_known_id(Some(unit.id), world)
            && is_known_id(gun.target, world)
            && unit.owner.is_none_or(|owner| owner < unit.id),
        "names a unit that never was",
    )?;
    require(
        near(MAX_COORDINATE, &[unit.pos, unit.last_pos]) && FIELD.contains(unit.half),
        "has an impossible position or size",
    )?;
    require(
        within_zero_and(MAX_POINTS, &[unit.health, unit.shield])
            && within_zero_and(MAX_OTHER, &[unit.toughness, status.haste])
            && [&status.slow, &status.brittle].into_iter().all(is_valid_stack)
            && are_valid_counts(&[status.stopped_ticks]),
        "has impossible health",
    )?;
    require(
        within(MAX_OTHER, &[unit.heading, gun.angle, gun.spin, gun.reload.0, unit.next_hatch.0])
            && are_valid_counts(&[
                gun.volley,
                gun.windup.map_or(0, |windup| windup.held),
                unit.launched_count,
            ]),
        "has an impossible heading or weapon",
    )?;
    require(
        unit.origin.is_none_or(|origin| {
            let wave = mission.waves[..world.waves.begun].get(usize::from(origin.wave));
            let group = origin.group.map(usize::from);
            wave.is_some_and(|wave| group.is_none_or(|group| group < wave.groups.len()))
        }),
        "came with a wave or a group that never was",
    )?;
    require(
        gun.attack.as_ref().is_none_or(|attack| {
            let is_mobile = !matches!(unit.motion, Motion::Still | Motion::Crawl(_));
            is_valid_attack(attack, world, mission)
                && attack.source.shooter == unit.id
                && (is_mobile || attack.glide.is_none())
        }),
        "is making an impossible attack",
    )?;
    require(unit.tower.as_deref().is_none_or(is_valid_tower), "stands off the field")?;
    require(is_valid_motion(&unit.motion), "has an impossible course")
}

fn is_valid_stack(EffectStack(effects): &EffectStack) -> bool {
    effects.len() <= MAX_STACKED
        && effects.iter().all(|effect| within_zero_and(1.0, &[effect.strength]))
}

fn is_valid_route(route: &[Vec2]) -> bool {
    route.len() <= *Route::LENGTHS.end() && route.iter().all(|&point| FIELD.contains(point))
}

fn is_valid_tower(Tower { area, waypoints, .. }: &Tower) -> bool {
    area.size.min_element() > 0
        && area.corner.on_field()
        && area.corner.offset(area.size.x - 1, area.size.y - 1).on_field()
        && is_valid_route(waypoints)
}

fn is_valid_motion(motion: &Motion) -> bool {
    match motion {
        Motion::Still | Motion::Withdraw | Motion::Stalk { .. } => true,
        Motion::Dive(Dive::Cruising | Dive::Spent) => true,
        Motion::Dive(Dive::Warning { direction, .. } | Dive::Diving { direction })
        | Motion::Wander { direction, .. } => near(2.0, &[*direction]),
        Motion::Fly(state) => {
            within(MAX_COORDINATE, &[state.lane, state.hold_column, state.cycle])
                && are_valid_counts(&[state.held])
        }
        Motion::Patrol(patrol) => patrol.next < patrol.route.len() && is_valid_route(&patrol.route),
        Motion::Swoop(swoop) => {
            (1..=Route::LENGTHS.end() + 1).contains(&swoop.route.len())
                && near(MAX_COORDINATE, &swoop.route)
                && near(2.0, &[swoop.direction])
        }
        Motion::Ride(offset) => near(MAX_COORDINATE, &[*offset]),
        Motion::Crawl(crawl) => {
            let mut cells = crawl.kept_route.iter().chain(&crawl.cutting).chain([&crawl.step]);
            crawl.kept_route.len() <= (COLUMNS * ROWS) as usize
                && cells.all(|cell| near(MAX_COORDINATE, &[cell.centre()]))
        }
    }
}

/// When a launched unit dies, its owner's count of launched units goes down. That count must not
/// underflow.
fn check_launched_counts(world: &World) -> CheckResult {
    let mut launched = BTreeMap::<UnitId, u32>::new();
    for owner in world.units.iter().filter_map(Unit::launcher) {
        *launched.entry(owner).or_default() += 1;
    }
    let is_counted =
        |(id, out)| world.units.find(id).is_none_or(|owner| out <= owner.launched_count);
    require(launched.into_iter().all(is_counted), "a unit has lost count of what it launched")
}
