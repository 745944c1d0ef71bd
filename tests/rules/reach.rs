//! Every weapon in the game can hit a still target in its range, wherever the two stand.

use glam::{Vec2, vec2};
use itertools::{Itertools, iproduct};
use starpicket::{
    content::{
        difficulty::Difficulty,
        kind::KindId,
        load::load,
        mission::{Mission, Placed},
        quantity::Seconds,
        source::Source,
        unit::{Role, Side, UnitDef},
        weapon::{Flight, Weapon},
    },
    field::grid::{FIELD, INSIDE},
    geometry::collision::Rect,
    sim::{Sim, event::Event, input::Controls, targeting::target_range},
};
use std::{f32::consts::TAU, sync::Arc};

const BEARINGS: u8 = 12;
/// A spiral that isn't aimed needs this long to come round.
const PATIENCE: Seconds = Seconds(240.0);
/// The targets are as small as the smallest enemy, and as the ship.
const TARGETS: &str = "name = 'Range'
    unit.enemy = { health = 1e9, size = [0.4, 0.4] }
    unit.friend = { health = 1e9, size = [0.3, 0.3], side = 'player' }
    unit.a_fan.weapon = { range = 40, aim = 0.95, pattern = { count = 5, fan = 56, burst = 2 } }
    unit.a_sweep.weapon = { range = 40, aim = 0.95, fire_rate = 7, pattern = { burst = 13, sweep = 100 } }";

#[derive(Clone, Copy, PartialEq, Debug)]
enum Trigger {
    Turret,
    Gun,
    Lance,
}

/// One in which this kind only stands and shoots, at anything.
fn range_for(shooter: KindId, difficulty: Difficulty) -> Mission {
    let key = load(&Source::new("range", TARGETS)).unwrap().kinds[shooter].key.clone();
    let changes =
        ["movement.speed = 0", "hunts = 'anything'", "parts = []", "hatch = false", "ram = 0"];
    let text = format!("{TARGETS}\n{}", changes.map(|it| format!("unit.{key}.{it}")).join("\n"));
    let mut mission = load(&Source::new("range", text)).unwrap();
    difficulty.apply(&mut mission);
    let is_friend = mission.kinds[shooter].side == Side::Player;
    let target = mission.kinds.find(if is_friend { "enemy" } else { "friend" }).unwrap();
    let placed = |kind| Placed { kind, pos: Vec2::ZERO, route: Vec::new() };
    mission.placed = vec![placed(target)];
    match mission.kinds[shooter].role {
        Role::Ship => mission.ship.form = shooter,
        _ => mission.placed.push(placed(shooter)),
    }
    mission
}

/// The corners, the middles of the edges and the centre.
fn stands(def: &UnitDef) -> impl Iterator<Item = Vec2> + Clone {
    let room = match def.role {
        Role::Tower => {
            Rect::around(FIELD.centre(), (FIELD.size() - def.footprint.0.as_vec2()) / 2.0)
        }
        _ => INSIDE,
    };
    iproduct!([0.0, 0.5, 1.0], [0.0, 0.5, 1.0])
        .map(move |(x, y)| room.min + room.size() * vec2(x, y))
}

/// What would be off the field is on its very edge instead.
fn targets(from: Vec2, range: f32, bearings: u8) -> impl Iterator<Item = Vec2> {
    let distances = [0.0, 0.15, 0.45, 1.0, range / 4.0, range / 2.0, range * 0.999];
    let ways =
        (0..bearings).map(move |it| Vec2::from_angle(TAU * f32::from(it) / f32::from(bearings)));
    let spots =
        iproduct!(ways, distances).map(move |(way, far)| FIELD.nearest_point(from + way * far));
    spots.unique_by(|spot| spot.to_array().map(f32::to_bits))
}

fn hits(mission: &Arc<Mission>, trigger: Trigger, from: Vec2, target: Vec2) -> bool {
    let mut sim = Sim::new(mission.clone(), 1);
    let units = &mut sim.world.units;
    (units[1].pos, units[if trigger == Trigger::Turret { 2 } else { 0 }].pos) = (target, from);
    let victim = units[1].id;
    if trigger == Trigger::Turret {
        // The ship would draw the fire, so it is parked off the field.
        units[0].pos = Vec2::splat(-99.0);
    }
    (0..PATIENCE.ticks()).any(|tick| {
        let (fire, charge) = (trigger == Trigger::Gun, trigger == Trigger::Lance && tick % 30 < 9);
        sim.events.clear();
        sim.step(&[Controls { fire, charge, aim: Some(target), ..Controls::default() }]);
        sim.events.iter().any(|it| matches!(it, Event::Hit { victim: hit, .. } if hit.id == victim))
    })
}

/// Gives how many weapons there were.
fn assert_all_hit(
    trigger: Trigger,
    difficulty: Difficulty,
    is_wanted: fn(&UnitDef) -> bool,
) -> usize {
    let kinds = load(&Source::new("range", TARGETS)).unwrap().kinds;
    let (mut weapons, mut misses) = (0, Vec::new());
    for (kind, def) in kinds.iter().filter(|(_, def)| is_wanted(def)) {
        let weapon = if trigger == Trigger::Lance { &def.lance } else { &def.weapon };
        let Some(Weapon { range, flight, .. }) = weapon else { continue };
        let range = target_range(def).map_or(range.0, |sight| range.0.min(sight));
        // The ship faces right, and its unguided shots go only that way.
        let is_fixed = trigger == Trigger::Gun && *flight == Flight::Straight;
        let mission = Arc::new(range_for(kind, difficulty));
        let mut cases = stands(def).flat_map(|from| {
            targets(from, range, if is_fixed { 1 } else { BEARINGS }).map(move |to| (from, to))
        });
        let miss = cases.find(|&(from, to)| !hits(&mission, trigger, from, to));
        misses.extend(miss.map(|(from, to)| format!("{} at {from} misses {to}", def.key)));
        weapons += 1;
    }
    assert!(misses.is_empty(), "{misses:#?}");
    weapons
}

#[test]
fn every_tower_and_sentry() {
    let is_ours = |def: &UnitDef| def.side == Side::Player && def.role != Role::Ship;
    assert!(assert_all_hit(Trigger::Turret, Difficulty::Normal, is_ours) >= 27);
}

#[test]
fn every_level_of_the_ships_guns_and_its_lance() {
    for trigger in [Trigger::Gun, Trigger::Lance] {
        assert!(assert_all_hit(trigger, Difficulty::Normal, |def| def.role == Role::Ship) >= 12);
    }
}

#[test]
fn every_enemy() {
    // An attack is meant to have gaps, and a web does no damage.
    let is_enemy = |def: &UnitDef| {
        def.side != Side::Player
            && def.weapon.as_ref().is_some_and(|it| it.attacks.is_empty() && it.damage.0 > 0.0)
    };
    assert!(assert_all_hit(Trigger::Turret, Difficulty::Normal, is_enemy) >= 11);
}

#[test]
fn every_aimed_fan_and_sweep_on_the_other_difficulties() {
    let is_spread = |def: &UnitDef| {
        let pattern = def
            .weapon
            .iter()
            .find(|it| def.side != Side::Player && it.attacks.is_empty())
            .map(|it| it.pattern);
        pattern.is_some_and(|it| it.sweep.0 != 0.0 || (1.0..360.0).contains(&it.fan.0))
    };
    for difficulty in [Difficulty::Easy, Difficulty::Hard, Difficulty::Brutal] {
        assert!(assert_all_hit(Trigger::Turret, difficulty, is_spread) >= 2);
    }
}
