//! Raiders and charged shots, the player's lance among them.

use crate::common::*;
use glam::Vec2;
use starpicket::{
    field::grid::FIELD,
    sim::{Seat, event::Event, input::Order},
};

const PIRATE: &str = "
    [unit.pirate]
    like = 'rogue'
    movement = { style = 'wander', speed = 2, period = 1, lean = 0.4 }
    [unit.pirate.weapon]
    damage = 2\nfire_rate = 1\nrange = 40\nturn_speed = 60\nlooks = 60\ncalm = 1.5
    charge = { time = 1, damage = 10 }";

/// The raider is `A`, in the middle of the field.
fn raider_among(others: &[Spot], speed: u32) -> Game {
    let text = PIRATE.replace(" speed = 2", &format!(" speed = {speed}"));
    Game::new(&[&[("pirate", 16.0, 7.5)], others].concat(), &text)
}

fn lancer(spots: &[Spot]) -> Game {
    Game::new(spots, "ship = [3.5, 7.5]")
}

#[test]
fn it_takes_a_new_direction_on_a_timer() {
    let path = raider_among(&[], 1).follow(A, 300);
    let steps: Vec<_> = path.windows(2).map(|pair| pair[1] - pair[0]).collect();
    let turns = (1..steps.len()).filter(|&tick| steps[tick].distance(steps[tick - 1]) > 1e-4);
    assert_eq!(turns.collect::<Vec<_>>(), [59, 119, 179, 239]);
    steps.iter().for_each(|step| assert_near(step.length() * 60.0, 1.0));
}

#[test]
fn it_leans_toward_the_unit_that_it_faces() {
    let mission = mission(&[("pirate", 16.0, 7.5)], &format!("ship = [31, 7.5]{PIRATE}"));
    let ends = (0..20).map(|seed| Game::of(mission.clone(), seed).run(360).unit(A).pos.x);
    assert!(ends.sum::<f32>() / 20.0 > 18.0);
}

#[test]
fn it_stays_on_the_field_at_any_speed() {
    for speed in [2, 50, 100_000] {
        let path = raider_among(&[], speed).follow(A, 3000);
        assert!(path.len() == 3000 && path.iter().all(|&pos| FIELD.contains(pos)), "at {speed}");
    }
}

#[test]
fn it_always_faces_the_closest_unit_of_any_side() {
    let others = [("dummy", 16.0, 9.5), ("wall", 13.5, 7.5), ("pirate", 16.0, 3.5)];
    let mut game = raider_among(&others, 0);
    for closest in [B, C, D, SHIP] {
        let bearing = game.run(1).unit(closest).pos - game.unit(A).pos;
        assert_eq!(game.target(A), Some(closest));
        assert_near(Vec2::from_angle(game.unit(A).gun.angle).dot(bearing.normalize()), 1.0);
        game.kill(closest);
    }
    assert_eq!(game.run(1).target(A), None);
}

#[test]
fn it_turns_at_once_on_whatever_comes_closer() {
    let mut game = raider_among(&[("dummy", 16.0, 10.5)], 0);
    assert_eq!(game.run(5).put(SHIP, 14.0, 7.5).run(1).target(A), Some(SHIP));
}

#[test]
fn it_holds_its_fire_and_then_winds_up_shots_of_random_power_at_random_times() {
    let mut game = raider_among(&[("dummy", 18.0, 7.5)], 0);
    let fired = game.run(2400).ticks_fired(A);
    let wound = game.ticks_of(|event| matches!(event, Event::WindingUp(_)));
    let hits = game.hits_on(B);
    assert!(wound[0] == 90 && hits.len() > 15);
    for ((wound, fired), &damage) in wound.iter().zip(&fired).zip(&hits) {
        assert_near(damage, 2.0 + 8.0 * (fired - wound) as f32 / 60.0);
    }
    let waits: Vec<_> = wound[1..].iter().zip(&fired).map(|(next, last)| next - last).collect();
    assert!(waits.iter().any(|&wait| wait < 50) && waits.iter().any(|&wait| wait > 70));
    assert!(hits.iter().any(|&hit| hit < 6.0) && hits.iter().any(|&hit| hit > 8.0));
}

#[test]
fn it_never_appears_next_to_the_ship() {
    let wave = "wave = [{ delay = 0, group = [{ kind = 'pirate', count = 300, every = 0 }] }]";
    for ship in [Vec2::new(16.0, 7.5), Vec2::new(29.0, 2.0)] {
        let mut game = Game::new(&[], &format!("ship = {ship}\n{wave}{PIRATE}"));
        let raiders = game.run(1).all("pirate");
        assert!(raiders.len() == 300 && raiders.iter().all(|it| it.last_pos.distance(ship) >= 9.0));
    }
}

#[test]
fn any_hold_fires_the_lance_and_a_longer_one_hurts_more_up_to_a_cap() {
    for (hold, damage) in [(1, 2.3), (30, 11.0), (60, 20.0), (600, 20.0)] {
        let hits = lancer(&[("dummy", 9.5, 7.5)]).throw_lance(hold).run(30).hits_on(A);
        assert_eq!(hits.len(), 1);
        assert_near(hits[0], damage);
    }
}

#[test]
fn tapping_the_lance_fires_it_no_faster_than_its_rate_and_loses_no_charge() {
    let mut game = lancer(&[("dummy", 9.5, 7.5)]);
    (0..60).for_each(|_| _ = game.throw_lance(1));
    // The first tap at once, and then two a second.
    let hits = game.run(60).hits_on(A);
    assert_eq!(hits.len(), 5);
    assert_near(hits.iter().sum(), 5.0 * 2.0 + 60.0 * 0.3);
}

#[test]
fn the_gun_does_not_reload_while_the_lance_charges() {
    let mut game = lancer(&[]);
    let reload = game.shoot().unit(SHIP).gun.reload;
    assert!(!reload.is_ready());
    assert_eq!(game.throw_lance(60).unit(SHIP).gun.reload, reload);
}

#[test]
fn the_lance_goes_where_it_is_aimed() {
    let mut game = lancer(&[("dummy", 9.5, 7.5), ("dummy", 1.5, 2.5)]);
    game.controls.aim = Some(Vec2::new(1.5, 2.5));
    assert_eq!(game.throw_lance(5).run(30).hit_counts([A, B]), [0, 1]);
}

#[test]
fn charging_slows_the_ship_and_silences_its_gun() {
    let mut game = lancer(&[]);
    (game.controls.steer, game.controls.charge, game.controls.fire) = (Vec2::X, true, true);
    assert_near(game.run(60).unit(SHIP).pos.x, 6.5);
    assert!(game.shots().is_empty());
}

#[test]
fn only_a_full_lance_pierces_and_erases_hostile_shots() {
    for (hold, hits) in [(59, [1, 0, 1]), (60, [1, 1, 0])] {
        let mut game = lancer(&[("dummy", 18.5, 7.5), ("shooter", 20.5, 7.5)]);
        assert_eq!(game.throw_lance(hold).run(200).hit_counts([A, B, SHIP]), hits, "held {hold}");
    }
}

#[test]
fn a_charge_is_lost_when_it_is_lowered_or_the_ship_is_destroyed() {
    let losses: [fn(&mut Game); 2] =
        [|game| game.order(Order::LowerLance).unwrap(), |game| _ = game.kill(SHIP)];
    for lose in losses {
        let mut game = lancer(&[]);
        game.controls.charge = true;
        assert_eq!(game.run(60).sim.lance_power(Seat::FIRST), Some(1.0));
        lose(&mut game);
        game.controls.charge = false;
        assert_eq!(game.run(300).ticks_of(|event| matches!(event, Event::Fired { .. })), [0; 0]);
    }
}
