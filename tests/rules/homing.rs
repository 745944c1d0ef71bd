//! Shots that find their own way: homing bullets, missiles and lobbed shells.

use crate::common::*;
use glam::Vec2;
use starpicket::sim::event::Event;

const MISSILE: &str = "[unit.turret.weapon]
    flight = 'missile'\nrange = 9\nfire_rate = 0.001\naim = -1\nturn_speed = 0\nshot_life = 5\n";

/// The turret is `A`, and has just fired. The others are `B` and `C`.
fn first_shot_at(others: &[Spot], text: &str) -> Game {
    let mut game = Game::new(&[&[("turret", 10.5, 7.5)], others].concat(), text);
    game.run_until(|game| !game.shots().is_empty());
    game
}

fn fizzles(game: &Game) -> usize {
    game.ticks_of(|event| matches!(event, Event::Fizzled { .. })).len()
}

#[test]
fn a_bullet_flies_at_constant_speed_straight_at_where_its_target_is_now() {
    let mut game = first_shot_at(&[("dummy", 13.0, 7.5)], "");
    for tick in 0..15 {
        let before = game.shots()[0].pos;
        game.put(B, 13.0, 7.5 + (tick % 3) as f32).run(1);
        let expected = before + (game.unit(B).pos - before).normalize() * 5.0 / 60.0;
        assert_near(game.shots()[0].pos.distance(expected), 0.0);
    }
}

#[test]
fn it_hits_once_the_target_is_within_a_ticks_travel_and_never_overshoots() {
    for (speed, ticks) in [(5, 24), (50, 3), (100_000, 1)] {
        let text = format!("unit.turret.weapon.shot_speed = {speed}\nunit.dummy.size = [2, 2]");
        let mut game = first_shot_at(&[("dummy", 12.99, 7.5)], &text);
        assert_eq!(game.run_until(|game| game.shots().is_empty()), 1 + ticks, "at {speed}");
        assert_eq!(game.hits_on(B), [1.0]);
    }
}

#[test]
fn it_hits_nothing_but_its_target_even_beyond_range() {
    let others = [("dummy", 13.0, 7.5), ("dummy", 20.5, 7.5)];
    let mut game = first_shot_at(&others, "unit.turret.weapon.fire_rate = 0.001");
    game.put(B, 25.5, 7.5).run(200);
    assert_eq!(game.hit_counts([B, C]), [1, 0]);
}

#[test]
fn it_fizzles_when_its_target_dies_in_mid_flight() {
    let mut game = first_shot_at(&[("dummy", 13.0, 7.5), ("dummy", 13.1, 7.5)], "");
    game.run(5).kill(B).run(1);
    assert_eq!((game.shots().len(), fizzles(&game)), (0, 1));
    assert_eq!(game.run(30).hit_counts([B, C]), [0, 0]);
}

#[test]
fn of_two_bullets_that_arrive_together_the_second_fizzles() {
    let mut game = first_shot_at(&[("frail", 12.5, 7.5)], "unit.turret.weapon.pattern.count = 2");
    assert_eq!((game.run(60).hit_counts([B]), fizzles(&game)), ([1], 1));
}

#[test]
fn a_bullet_outlives_its_gun() {
    let mut game = first_shot_at(&[("dummy", 13.0, 7.5)], "");
    assert_eq!(game.kill(A).run(60).hit_counts([B]), [1]);
}

#[test]
fn a_missile_turns_in_an_arc() {
    let mut game = first_shot_at(&[("dummy", 10.5, 12.5)], &format!("{MISSILE}shot_turn = 180"));
    for tick in 1..20 {
        let velocity = game.run(1).shots()[0].velocity;
        assert_near(velocity.to_angle(), (3.0 * tick as f32).to_radians());
        assert_near(velocity.length() * 60.0, 5.0);
    }
    assert_eq!(game.run(200).hit_counts([B]), [1]);
}

#[test]
fn a_missile_hits_in_the_tick_that_it_turns_onto_its_target() {
    let text = format!("{MISSILE}shot_turn = 100000\nshot_size = 0.2\n[unit.dummy]\nsize = [1, 1]");
    let mut game = first_shot_at(&[("dummy", 15.5, 7.5)], &text);
    // A tick's flight reaches it head on, but would fall short at the slant that it has now.
    let missile = &mut game.sim.world.shots.list[0];
    (missile.pos, missile.velocity) = (Vec2::new(14.82, 7.5), Vec2::splat(0.059));
    assert_eq!(game.run(1).hit_counts([B]), [1]);
}

#[test]
fn a_missile_finds_a_new_target_in_flight() {
    let mut game = first_shot_at(&[("dummy", 15.5, 7.5), ("dummy", 16.5, 12.5)], MISSILE);
    assert_eq!(game.run(20).kill(B).run(200).hit_counts([B, C]), [0, 1]);
}

#[test]
fn a_missile_brakes_for_a_target_inside_its_turning_circle_and_turns_no_faster() {
    // At full speed, the target would be at the centre of that circle.
    let mut game = first_shot_at(&[("dummy", 11.0, 10.7)], &format!("{MISSILE}shot_turn = 90"));
    for tick in 1..60 {
        let velocity = game.run(1).shots()[0].velocity;
        assert_near(velocity.to_angle(), (1.5 * tick as f32).to_radians());
        assert!((2.0..3.0).contains(&(velocity.length() * 60.0)));
    }
    assert_eq!(game.run(70).hit_counts([B]), [1]);
}

#[test]
fn a_missile_that_loses_its_target_speeds_up_again_and_leaves_the_field() {
    let mut game = first_shot_at(&[("dummy", 11.0, 10.7)], &format!("{MISSILE}shot_turn = 90"));
    assert_near(game.run(50).kill(B).kill(SHIP).run(2).shots()[0].velocity.length() * 60.0, 5.0);
    assert!(game.run(100).shots().is_empty());
}

#[test]
fn a_missile_glances_off_the_edge_and_faces_the_way_that_it_goes() {
    let spots = [("turret", 30.5, 0.5), ("dummy", 25.0, 0.2)];
    let mut game = Game::new(&spots, &format!("{MISSILE}shot_turn = 90"));
    let mut last = game.run(1).shots()[0].pos;
    for _ in 0..60 {
        let shot = game.run(1).shots()[0];
        assert_near(shot.pos.distance(last + shot.velocity), 0.0);
        last = shot.pos;
    }
    assert_eq!(game.run(60).hit_counts([B]), [1]);
}

#[test]
fn a_lobbed_shell_passes_over_everything_and_bursts_where_it_was_aimed() {
    for speed in [5, 70, 1000] {
        let text = format!(
            "unit.turret.weapon = {{ flight = 'lobbed', splash = 0.1, shot_speed = {speed} }}
            unit.dummy.size = [0.1, 0.1]"
        );
        let mut game = first_shot_at(&[("dummy", 12.7, 7.5), ("dummy", 20.5, 7.5)], &text);
        assert_eq!(game.put(C, 12.0, 7.5).run(25).hit_counts([B, C]), [1, 0], "at {speed}");
    }
}
