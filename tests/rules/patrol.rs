//! Sentries, the aliens' and the hangar's.

use crate::common::*;
use glam::Vec2;
use starpicket::{
    field::grid::Cell,
    sim::{id::UnitId, input::Order, motion::Motion, refusal::Refusal},
};

const ROUTE: [Vec2; 3] = [Vec2::new(20.5, 11.5), Vec2::new(24.5, 11.5), Vec2::new(20.5, 3.5)];

const HANGAR: &str = "
    [unit.bay]
    like = 'wall'\nfootprint = [3, 2]\nupgrades = ['big_bay']
    hatch = { kind = 'wingman', most = 2, every = 1 }
    [unit.big_bay]
    like = 'bay'\nhatch.most = 3\nupgrades = []
    [unit.wingman]
    like = 'friend'\nscrap = 9\nscore = 9
    movement = { style = 'patrol', speed = 2, chase_range = 5, standoff = 1 }
    weapon = { flight = 'homing', range = 2 }";

/// A sentry, `A`, with the reference numbers unless `speed` says otherwise.
fn sentry(speed: u32) -> Game {
    let text = format!(
        "place = [{{ kind = 'guard', at = [20.5, 3.5], route = [{}, {}, {}] }}]
        [unit.guard]
        like = 'shooter'\nhunts = 'ship'\nweapon.fire_rate = 2
        movement = {{ style = 'patrol', speed = {speed}, chase_range = 5 }}",
        ROUTE[0], ROUTE[1], ROUTE[2],
    );
    Game::new(&[], &text)
}

fn hangar(others: &[Spot]) -> Game {
    Game::new(&[&[("bay", 10.5, 7.0)], others].concat(), HANGAR)
}

fn next_waypoint(game: &Game, id: UnitId) -> Vec2 {
    let Motion::Patrol(patrol) = &game.unit(id).motion else { panic!("it is not on patrol") };
    patrol.route[patrol.next]
}

#[test]
fn it_heads_for_the_first_waypoint_at_its_speed() {
    assert_near(sentry(2).run(60).unit(A).pos.distance(Vec2::new(20.5, 5.5)), 0.0);
}

#[test]
fn it_loops_round_its_waypoints_at_any_speed() {
    for speed in [2, 25, 200, 100_000] {
        let mut game = sentry(speed);
        for waypoint in ROUTE.into_iter().cycle().take(7) {
            assert_eq!(next_waypoint(&game, A), waypoint, "at {speed}");
            game.run_until(|game| game.unit(A).pos.distance(waypoint) <= 0.2);
        }
    }
}

#[test]
fn it_moves_on_within_0_2_of_a_waypoint_and_no_sooner() {
    let mut game = sentry(2);
    game.run_until(|game| next_waypoint(game, A) != ROUTE[0]);
    assert!((0.16..=0.2).contains(&game.unit(A).pos.distance(ROUTE[0])));
}

#[test]
fn it_chases_only_a_ship_that_is_nearer_than_its_chase_range() {
    for (x, target) in [(15.5, None), (15.51, Some(SHIP))] {
        let mut game = sentry(0);
        assert_eq!(game.put(SHIP, x, 3.5).run(30).target(A), target, "at {x}");
        assert_eq!(game.ticks_fired(A).is_empty(), target.is_none());
    }
}

#[test]
fn it_goes_for_the_ship_and_shoots_as_it_does() {
    let mut game = sentry(2);
    let before = game.put(SHIP, 16.0, 3.5).run(1).unit(A).pos.distance(game.unit(SHIP).pos);
    let after = game.run(60).unit(A).pos.distance(game.unit(SHIP).pos);
    assert_near(before - after, 2.0);
    assert!(!game.hits_on(SHIP).is_empty());
}

#[test]
fn one_that_has_caught_the_ship_fires_no_faster() {
    let mut game = sentry(2);
    game.put(SHIP, 20.0, 3.5).run(120);
    assert_eq!((game.unit(A).pos, game.ticks_fired(A).len()), (game.unit(SHIP).pos, 4));
}

#[test]
fn when_the_ship_is_gone_it_resumes_toward_the_same_waypoint() {
    let departures: [fn(&mut Game) -> &mut Game; 2] =
        [|game| game.put(SHIP, 1.0, 1.0), |game| game.kill(SHIP)];
    for depart in departures {
        let mut game = sentry(2);
        game.run_until(|game| next_waypoint(game, A) == ROUTE[1]);
        game.put(SHIP, 20.5, 7.0).run(100);
        let before = depart(&mut game).run(1).unit(A).pos.distance(ROUTE[1]);
        assert_near(before - game.run(60).unit(A).pos.distance(ROUTE[1]), 2.0);
    }
}

#[test]
fn a_hangar_launches_its_sentries_one_by_one_and_replaces_the_lost() {
    let mut game = hangar(&[]);
    assert_eq!([1, 60, 300].map(|ticks| game.run(ticks).all("wingman").len()), [1, 2, 2]);
    assert_eq!(game.kill(B).run(1).all("wingman").len(), 1);
    assert_eq!(game.run(60).all("wingman").len(), 2);
    assert!(game.sim.world.pickups.is_empty() && game.station().score == 0, "a friend paid out");
}

#[test]
fn a_hangars_sentry_chases_and_shoots_the_nearest_hostile() {
    let mut game = hangar(&[("dummy", 15.0, 7.0), ("dummy", 6.5, 7.0)]);
    assert_eq!(game.run(200).target(D), Some(C));
    assert_near(game.unit(D).pos.distance(game.unit(C).pos), 1.0);
    assert!(game.hits_on(B).is_empty() && !game.hits_on(C).is_empty());
}

#[test]
fn the_player_sets_the_waypoints_for_sentries_out_and_to_come() {
    let mut game = hangar(&[]);
    game.run(1).order(Order::Patrol { cell: Cell(11, 7), route: ROUTE.to_vec() }).unwrap();
    game.run(60);
    assert_eq!([B, C].map(|id| next_waypoint(&game, id)), ROUTE[..2]);
}

#[test]
fn a_route_needs_two_waypoints_on_the_field_and_a_hangar() {
    let mut game = hangar(&[("wall", 5.5, 5.5)]);
    for (cell, route, refusal) in [
        (Cell(10, 7), vec![Vec2::ONE], Refusal::BadRoute),
        (Cell(10, 7), vec![Vec2::ONE, Vec2::NEG_ONE], Refusal::BadRoute),
        (Cell(5, 5), ROUTE.to_vec(), Refusal::NoSentries),
    ] {
        assert_eq!(game.order(Order::Patrol { cell, route }), Err(refusal));
    }
}

#[test]
fn sentries_are_replaced_by_an_upgrade_and_go_with_their_hangar() {
    let mut game = hangar(&[]);
    game.run(100).upgrade(10, 7, None).unwrap();
    assert_eq!([0, 300].map(|ticks| game.run(ticks).all("wingman").len()), [0, 3]);
    game.sell(10, 7).unwrap();
    assert!(game.all("wingman").is_empty());
}
