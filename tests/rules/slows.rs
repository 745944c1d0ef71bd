//! Slows, stops and haste.

use crate::common::*;
use glam::Vec2;
use starpicket::sim::{event::Event, motion::Motion};

/// A friend that strikes every hostile on the field, with these keys for its weapon.
fn pulser(name: &str, keys: &str) -> String {
    format!(
        "[unit.{name}]\nlike = 'friend'
        weapon = {{ flight = 'pulse', range = 40, aim = -1, damage = 0, {keys} }}\n"
    )
}

fn slower(name: &str, by: f32, lasts: f32, fire_rate: f32) -> String {
    pulser(name, &format!("fire_rate = {fire_rate}, slow = {{ by = {by}, lasts = {lasts} }}"))
}

fn paces(game: &mut Game, ticks: u32) -> Vec<f32> {
    (0..ticks).map(|_| game.run(1).unit(A).speed_factor()).collect()
}

#[test]
fn each_slow_runs_its_own_time_and_the_strongest_applies_in_whatever_order_they_land() {
    let text = [("a", 0.25, 3.0), ("b", 0.5, 2.0), ("c", 1.0, 1.0), ("d", 0.5, 0.5)]
        .map(|(name, by, lasts)| slower(name, by, lasts, 0.001))
        .concat();
    for order in [["a", "b", "c", "d"], ["d", "c", "b", "a"], ["b", "d", "a", "c"]] {
        let spots = [&[("dummy", 20.0, 7.0)], &order.map(|name| (name, 5.0, 5.0))[..]].concat();
        let expected = [0.0, 0.5, 0.75, 1.0].map(|speed_factor| [speed_factor; 60]).concat();
        assert_eq!(paces(&mut Game::new(&spots, &text), 240), expected, "{order:?}");
    }
}

#[test]
fn so_does_each_brittleness() {
    let brittle =
        |by, lasts| format!("fire_rate = 0.001, brittle = {{ by = {by}, lasts = {lasts} }}");
    let text = pulser("a", &brittle(0.25, 2)) + &pulser("b", &brittle(0.75, 1));
    let mut game = Game::new(&[("dummy", 20.0, 7.0), ("a", 5.0, 5.0), ("b", 5.0, 5.0)], &text);
    let strengths = [30, 60, 60].map(|ticks| game.run(ticks).unit(A).status.brittle.strength());
    assert_eq!(strengths, [0.75, 0.25, 0.0]);
}

#[test]
fn a_short_mark_does_not_cut_a_longer_one_short() {
    let mut game = Game::new(&[("dummy", 3.0, 14.5)], "");
    game.unit_mut(A).status.marked.0 = 1_000;
    assert_eq!(game.throw_lance(60).run(9).hit_counts([A]), [1]);
    assert_eq!(game.unit(A).status.marked.0, 930);
}

#[test]
fn however_often_it_is_stopped_a_unit_is_free_for_a_quarter_of_the_time() {
    for (by, lasts, fire_rate) in [(1.0, 0.6, 4.0), (1.0, 0.02, 60.0), (0.999, 2.0, 60.0)] {
        let text = slower("jam", by, lasts, fire_rate);
        let paces = paces(&mut Game::new(&[("dummy", 20.0, 7.0), ("jam", 5.0, 5.0)], &text), 6_000);
        let free = paces.iter().filter(|&&speed_factor| speed_factor == 1.0).count();
        assert!((1_400..=3_000).contains(&free), "{free} ticks, with a stop of {lasts} s");
    }
}

#[test]
fn a_slow_that_is_no_stop_can_be_kept_up() {
    let text = slower("frost", 0.75, 0.5, 4.0);
    let mut game = Game::new(&[("dummy", 20.0, 7.0), ("frost", 5.0, 5.0)], &text);
    assert_eq!(paces(&mut game, 600), [0.25; 600]);
}

#[test]
fn a_carrier_launches_at_its_pace() {
    for (by, launched) in [(0.0, 10), (0.5, 5), (1.0, 1)] {
        let text = slower("frost", by, 60.0, 0.001)
            + "[unit.carrier]\nlike = 'dummy'\nhatch = { kind = 'dummy', most = 99, every = 1 }";
        let mut game = Game::new(&[("carrier", 20.0, 7.0), ("frost", 5.0, 5.0)], &text);
        assert_eq!(game.run(595).all("dummy").len(), launched);
    }
}

#[test]
fn a_stopped_unit_does_not_orbit_withdraw_or_help_its_friends() {
    let text = slower("jam", 1.0, 60.0, 0.001)
        + "[unit.moon]\nlike = 'dummy'\nmovement.period = 1\naura = { range = 9, mend = 60 }
        [unit.planet]\nlike = 'dummy'\nparts = [{ kind = 'moon', at = [2, 0] }]";
    let mut game = Game::new(&[("planet", 20.0, 7.0), ("jam", 5.0, 5.0)], &text);
    let before = [A, B].map(|id| game.run(1).unit(id).pos)[1];
    (game.unit_mut(A).health, game.unit_mut(A).motion) = (1.0, Motion::Withdraw);
    game.run(20);
    assert_eq!((game.unit(A).pos, game.unit(B).pos), (Vec2::new(20.0, 7.0), before));
    assert_eq!(game.unit(A).health, 1.0);
}

#[test]
fn a_stopped_ship_fires_neither_its_loaded_gun_nor_its_lance() {
    let text = slower("jam", 1.0, 60.0, 0.001) + "side = 'alien'";
    let mut game = Game::new(&[("jam", 5.0, 5.0)], &text);
    game.run(1).shoot().throw_lance(70);
    assert_eq!(game.ticks_of(|it| matches!(it, Event::Fired { .. })), [1]);
}

#[test]
fn a_friends_aura_hastens_the_ships_gun_and_its_lance() {
    let text = "unit.friend.aura = { range = 3, haste = 1 }";
    let volleys = |x: f32, with_lance: bool| {
        let mut game = Game::new(&[("friend", x, 14.5)], text);
        for tick in 0..600 {
            (game.controls.fire, game.controls.charge) = (!with_lance, with_lance && tick % 2 == 0);
            game.run(1);
        }
        game.ticks_fired(SHIP).len()
    };
    assert_eq!([9.0, 2.0].map(|x| volleys(x, false)), [50, 100]);
    assert_eq!([9.0, 2.0].map(|x| volleys(x, true)), [20, 38]);
}
