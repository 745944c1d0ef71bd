//! A tick's work is bounded, and a large fight that is only large stays far within the bound.
//! Work is counted here, not timed: `cargo bench --bench worst` times it.

use crate::common::*;
use starpicket::{
    content::limits::{MAX_UNITS, MAX_UNITS_WITH_TOWERS},
    run::setup::{Setup, Stage},
    sim::{Sim, event::Event, refusal::Refusal},
};

/// One stage's budget, which no tick of a sane mission spends in all of its stages together.
const BUDGET: usize = 5_000_000;

fn crowd(count: usize, kind: &str) -> Game {
    let text = format!(
        "wave = [{{ delay = 0, group = [{{ kind = 'mote', count = {count}, every = 0 }}] }}]
        [unit.mote]\nhealth = 1e9\n{kind}"
    );
    Game::new(&[], &text)
}

fn step(game: &mut Game) -> usize {
    game.sim.events.clear();
    game.sim.step(&[]);
    game.sim.tick_cost()
}

const ROGUE: &str = "side = 'rogue'\nmovement = { style = 'wander', speed = 1 }
    [unit.mote.weapon]\nrange = 40\naim = -1\nfire_rate = 60\ndamage = 0\n";

#[test]
fn where_all_can_reach_all_a_tick_stops_searching_and_is_the_same_after_a_reload() {
    let storms = [
        format!("{ROGUE}splash = 40\npattern = {{ count = 10, fan = 360 }}"),
        format!("{ROGUE}flight = 'pulse'"),
        format!("{ROGUE}flight = 'arc'\npierce = 63\nsplash = 40"),
        format!("{ROGUE}pierce = 9999\nshot_size = 99"),
        "aura = { range = 40, shield = 1e9, recharge = 1 }".into(),
    ];
    for storm in storms {
        let mut game = crowd(3_000, &storm);
        let most = (0..3).map(|_| step(&mut game)).max().unwrap();
        assert!((BUDGET..4 * BUDGET).contains(&most), "{most} steps for {storm}");
        let mut reloaded = Sim::restore(game.sim.mission.clone(), game.sim.world.clone());
        reloaded.step(&[]);
        step(&mut game);
        assert_eq!(reloaded.world.hash(), game.sim.world.hash(), "{storm}");
    }
}

#[test]
fn thousands_of_menders_in_a_pile_are_cheap_and_all_helped() {
    let mut game = crowd(5_000, "aura = { range = 3.2, shield = 24, recharge = 10, haste = 0.5 }");
    step(&mut game);
    assert!(step(&mut game) < BUDGET / 10);
    assert!(game.all("mote").iter().all(|mote| (mote.shield, mote.status.haste) == (24.0, 0.5)));
}

#[test]
fn equal_auras_add_up() {
    let text = "unit.friend.aura = { range = 2, mend = 60 }";
    let spots = [9.0, 10.0, 11.0, 11.1].map(|x| ("friend", x, 7.0));
    let mut game = Game::new(&spots, text);
    game.unit_mut(A).health = 1.0;
    assert_near(game.run(10).unit(A).health, 21.0);
}

#[test]
fn one_blast_strikes_a_full_field() {
    let mut game = crowd(MAX_UNITS - 1, "[unit.picket.weapon]\nflight = 'pulse'\nrange = 40");
    game.run(1).shoot();
    assert_eq!(game.ticks_of(|event| matches!(event, Event::Hit { .. })).len(), MAX_UNITS - 1);
}

#[test]
fn when_not_all_can_look_for_a_target_they_take_turns() {
    let mut game =
        crowd(4_000, "side = 'rogue'\nweapon = { range = 40, fire_rate = 0, looks = 60 }");
    let has_none = |game: &Game| game.all("mote").iter().any(|mote| mote.gun.target.is_none());
    assert!(has_none(game.run(1)));
    assert!(game.run_until(|game| !has_none(game)) < 30);
}

#[test]
fn the_stress_mission_is_far_within_the_bound() {
    let mut sim = Setup::new(Stage::Stress, 1).start().unwrap();
    for _ in 0..300 {
        sim.events.clear();
        sim.step(&[]);
        assert!(sim.tick_cost() < BUDGET / 2, "{}", sim.tick_cost());
    }
}

#[test]
fn towers_that_may_be_stacked_are_refused_once_the_field_is_full() {
    let mut game = crowd(MAX_UNITS, "[unit.wall]\ncost = 0\nblocked_by = []");
    game.run(1);
    let refusal = std::iter::repeat_with(|| game.build("wall", 5, 5)).find_map(Result::err);
    assert_eq!(
        (refusal, game.sim.world.units.len()),
        (Some(Refusal::NoRoom), MAX_UNITS_WITH_TOWERS)
    );
}
