//! Sides and collision.

use crate::common::*;
use glam::Vec2;
use proptest::prelude::*;
use starpicket::{
    geometry::{collision::Rect, precheck::BATCH},
    sim::spatial::{
        SpatialIndex,
        first_hits::FirstHits,
        hitboxes::{Contact, Path},
    },
};

const SHIP_IN_LINE: &str = "ship = [3.5, 7.5]\n";

/// Fires the ship's gun once along row 7.5, and lets the shot run its course.
fn shoot_at(spots: &[Spot], text: &str) -> Game {
    let mut game = Game::new(spots, &format!("{SHIP_IN_LINE}{text}"));
    game.shoot().run_until(|game| game.shots().is_empty());
    game
}

#[test]
fn rectangles_collide_only_when_they_share_an_area() {
    let square = Rect::new(0.0, 0.0, 2.0, 2.0);
    for (what, other, collides) in [
        ("overlapping", Rect::new(1.0, 1.0, 2.0, 2.0), true),
        ("the same", square, true),
        ("inside", Rect::new(0.5, 0.5, 1.0, 1.0), true),
        ("crossing, with no corner inside", Rect::new(-1.0, 0.5, 4.0, 1.0), true),
        ("apart", Rect::new(3.0, 0.0, 2.0, 2.0), false),
        ("side by side", Rect::new(2.0, 0.0, 2.0, 2.0), false),
        ("one above the other", Rect::new(0.0, 2.0, 2.0, 2.0), false),
        ("corner to corner", Rect::new(2.0, 2.0, 2.0, 2.0), false),
        ("no width", Rect::new(1.0, 0.5, 0.0, 1.0), false),
        ("no height", Rect::new(0.5, 1.0, 1.0, 0.0), false),
    ] {
        for (a, b) in [(square, other), (other, square)] {
            assert_eq!(a.overlaps(b), collides, "{what}");
            assert_eq!(a.sweep(Vec2::ZERO, b).is_some(), collides, "{what}");
        }
    }
}

#[test]
fn a_shot_hurts_other_sides_and_rogues_hurt_each_other() {
    let kinds = [("player", "friend"), ("alien", "dummy"), ("rogue", "rogue")];
    for (side, own_kind) in kinds {
        for (_, kind) in kinds {
            let prey = if side == "alien" { "friend" } else { "dummy" };
            let spots = [("shooter", 25.5, 3.5), (kind, 22.5, 3.5), (prey, 19.5, 3.5)];
            let mut game = Game::new(&spots, &format!("unit.shooter.side = '{side}'"));
            let passes = kind == own_kind && side != "rogue";
            let expected = if passes { [0, 1] } else { [1, 0] };
            assert_eq!(game.run(90).hit_counts([B, C]), expected, "{side} shot meets {kind}");
        }
    }
}

#[test]
fn neither_a_shot_nor_its_blast_hurts_the_rogue_that_fired_it() {
    let text = "unit.shooter = { side = 'rogue', size = [3, 3], weapon.splash = 5 }";
    let mut game = Game::new(&[("shooter", 20.5, 3.5), ("dummy", 17.5, 3.5)], text);
    assert_eq!(game.run(60).hit_counts([A, B]), [0, 1]);
}

#[test]
fn a_shot_is_spent_on_one_hit() {
    let game = shoot_at(&[("dummy", 9.5, 7.5), ("dummy", 9.5, 7.5), ("dummy", 12.5, 7.5)], "");
    assert_eq!(game.hit_counts([A, B, C]), [1, 0, 0]);
    assert_eq!(game.unit(A).health, 999.0);
}

#[test]
fn a_shot_that_only_grazes_an_edge_misses() {
    for (y, hits) in [(7.875, 0), (7.125, 0), (7.87, 1), (7.13, 1)] {
        assert_eq!(shoot_at(&[("dummy", 9.5, y)], "").hit_counts([A]), [hits], "at {y}");
    }
}

#[test]
fn things_of_no_size_do_not_collide() {
    for text in
        ["unit.dummy.size = [0, 1]", "unit.dummy.size = [1, 0]", "unit.picket.weapon.shot_size = 0"]
    {
        assert_eq!(shoot_at(&[("dummy", 9.5, 7.5)], text).hit_counts([A]), [0], "{text}");
    }
}

#[test]
fn the_fastest_shot_hits_the_smallest_enemy_once_at_every_offset() {
    for (shot_speed, pierce, speed) in [(60, 0, 0), (60, 5, 40), (600, 0, 40), (100_000, 5, 0)] {
        let text = format!(
            "{SHIP_IN_LINE}
            unit.picket.weapon = {{ shot_speed = {shot_speed}, pierce = {pierce}, shot_size = 0.01 }}
            unit.dummy = {{ size = [0.01, 0.01], movement.speed = {speed} }}"
        );
        let mission = mission(&[("dummy", 20.0, 7.5)], &text);
        for offset in 0..200 {
            let mut game = Game::of(mission.clone(), 1);
            game.put(A, 20.0 + offset as f32 * 0.051, 7.5).shoot().put(SHIP, 1.0, 1.0).run(40);
            assert_eq!(game.hit_counts([A]), [1], "speed {shot_speed}, offset {offset}");
        }
    }
}

#[test]
fn a_shot_of_any_width_hits_what_only_its_edge_reaches_all_over_the_field() {
    for size in [0.2, 0.5, 0.7, 1.1, 3.0] {
        let text = format!(
            "unit.picket.weapon = {{ shot_speed = 0, shot_size = {size} }}\nunit.dummy.size = [0.02, 0.02]"
        );
        let mission = mission(&[("dummy", 20.0, 1.0)], &text);
        for step in 0..500 {
            let (mut game, x) = (Game::of(mission.clone(), 1), 4.0 + step as f32 * 0.05);
            game.shoot().sim.world.shots.list[0].pos = Vec2::new(x - size / 2.0, 1.0);
            assert_eq!(game.put(A, x, 1.0).run(1).hit_counts([A]), [1], "size {size}, at {x}");
        }
    }
}

#[test]
fn a_fast_shot_hits_what_it_meets_first_not_the_oldest() {
    let spots = [("dummy", 20.5, 7.5), ("dummy", 9.5, 7.5)];
    assert_eq!(shoot_at(&spots, "unit.picket.weapon.shot_speed = 9000").hit_counts([A, B]), [0, 1]);
}

#[test]
fn a_piercing_shot_hits_each_unit_once_until_it_is_spent() {
    let spots = [12.5, 9.5, 15.5, 18.5].map(|x| ("dummy", x, 7.5));
    let text = "unit.dummy.size = [4, 1]\nunit.picket.weapon = { pierce = 2, shot_speed = 3 }";
    let game = shoot_at(&spots, text);
    assert_eq!(game.hit_counts([A, B, C, D]), [1, 1, 1, 0]);
    assert!(game.sim.world.shots.pierced.is_empty());
}

#[test]
fn shots_cross_the_whole_field_and_are_removed_at_its_edges() {
    let text = format!("{SHIP_IN_LINE}unit.picket.weapon.pattern = {{ count = 4, fan = 360 }}");
    let mut game = Game::new(&[], &text);
    assert_eq!(game.shoot().shots().len(), 4);
    assert_eq!(game.run(55).shots().len(), 1);
    assert_near(game.shots()[0].pos.x, 31.5);
    assert!(game.run(2).shots().is_empty());
}

#[test]
fn the_ships_shots_pass_over_friends_and_wrecks_and_hit_crawlers() {
    let wreck = map(|x, y| ((x, y) == (6, 7)).then_some('#'));
    let spots = [("wall", 8.5, 7.5), ("friend", 10.5, 7.5), ("walker", 14.5, 7.5)];
    let game = shoot_at(&spots, &format!("{wreck}unit.walker.movement.speed = 0"));
    assert_eq!(game.hit_counts([A, B, C]), [0, 0, 1]);
}

#[test]
fn a_unit_is_removed_by_the_hit_that_takes_it_to_zero() {
    for (health, damage, hits) in [(3.0, 1.0, 3), (2.5, 1.0, 3), (1.0, 0.2, 5), (3.0, 0.3, 10)] {
        let text = format!(
            "{SHIP_IN_LINE}unit.dummy.health = {health}\nunit.picket.weapon.damage = {damage}"
        );
        let mut game = Game::new(&[("dummy", 9.5, 7.5)], &text);
        game.controls.fire = true;
        game.run_until(|game| !game.is_alive(A));
        assert_eq!(game.hit_counts([A]), [hits], "{health} health, {damage} a hit");
    }
}

#[test]
fn the_built_in_fighter_flies_left_unarmed_and_dies_to_one_hit() {
    let mut game = Game::new(&[("fighter", 30.5, 7.5)], SHIP_IN_LINE);
    let pos = game.run(30).unit(A).pos;
    assert!(pos.x < 30.5 && pos.y == 7.5 && game.shots().is_empty());
    assert!(!game.shoot().run(60).is_alive(A));
}

#[test]
fn towers_can_be_destroyed() {
    let text = "unit.shooter.weapon.damage = 100";
    let mut game = Game::new(&[("wall", 20.5, 3.5), ("shooter", 24.5, 3.5)], text);
    assert!(!game.run(60).is_alive(A));
    assert_eq!(game.build("wall", 20, 3), Ok(()));
}

#[test]
fn a_flier_rams_the_ship_and_both_take_a_hit() {
    for speed in [3, 200] {
        let text = format!("{SHIP_IN_LINE}unit.flier = {{ health = 1, movement.speed = {speed} }}");
        let mut game = Game::new(&[("flier", 8.0, 7.5)], &text);
        game.run(120);
        assert_eq!((game.hits_on(SHIP), game.hits_on(A)), (vec![20.0], vec![10.0]));
        assert_eq!((game.is_alive(A), game.station().hull), (false, 20));
    }
}

#[test]
fn a_tough_flier_that_stays_on_the_ship_rams_it_once_a_second() {
    let mut game = Game::new(&[("dummy", 3.5, 7.5)], &format!("{SHIP_IN_LINE}unit.dummy.ram = 5"));
    assert_eq!(game.run(150).hits_on(SHIP), [5.0; 3]);
}

#[test]
fn a_harmless_fliers_touch_is_no_hit() {
    let mut game = Game::new(&[("dummy", 3.5, 7.5)], &format!("{SHIP_IN_LINE}unit.dummy.ram = 0"));
    assert_eq!(game.run(30).hit_counts([SHIP, A]), [0, 1]);
}

#[test]
fn otherwise_fliers_and_the_ship_pass_over_everything() {
    let spots =
        [("flier", 12.5, 3.5), ("wall", 10.5, 3.5), ("rogue", 8.5, 3.5), ("walker", 6.5, 7.5)];
    let mut game = Game::new(&spots, &format!("{SHIP_IN_LINE}unit.walker.ram = 5"));
    assert_eq!(game.run(100).hit_counts([SHIP, A, B, C, D]), [0; 5]);
    assert!(game.unit(A).pos.x < 8.0 && game.unit(D).pos.x < 3.0);
}

#[test]
fn the_ship_moves_as_fast_diagonally_as_straight_and_stops_dead() {
    for steer in [Vec2::X, Vec2::NEG_Y, Vec2::ONE, Vec2::new(-50.0, 50.0)] {
        let mut game = Game::new(&[], "ship = [16, 7.5]");
        game.controls.steer = steer;
        let pos = game.run(30).unit(SHIP).pos;
        assert_near(pos.distance(Vec2::new(16.0, 7.5) + steer.normalize() * 3.0), 0.0);
        game.controls.steer = Vec2::ZERO;
        assert_eq!((game.run(5).unit(SHIP).pos, game.unit(SHIP).gun.angle), (pos, 0.0));
    }
}

#[test]
fn the_ship_stays_on_the_field() {
    let mut game = Game::new(&[], "");
    for (steer, corner) in [(Vec2::ONE, Vec2::new(31.5, 14.5)), (-Vec2::ONE, Vec2::splat(0.5))] {
        game.controls.steer = steer;
        assert_eq!(game.run(600).unit(SHIP).pos, corner);
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn the_index_finds_the_contacts_that_a_plain_loop_does(
        units in crowd::units(), pos in crowd::point(), half in crowd::reach(0.0),
        motion in crowd::reach(-1.0), side in crowd::side(),
    ) {
        let shot = Rect::around(pos, half);
        let mut expected = Vec::new();
        for (index, unit) in units.iter().enumerate().filter(|(_, unit)| side.fights(unit.side)) {
            let time = shot.sweep(motion - unit.velocity(), Rect::around(unit.last_pos, unit.half));
            expected.extend(time.map(|time| Contact { time, index }));
        }
        expected.sort_by(|a, b| a.time.total_cmp(&b.time));
        let mut spatial = SpatialIndex::default();
        spatial.rebuild(&units);
        let wanted = |index: usize| !index.is_multiple_of(3);
        let first = expected.iter().copied().find(|contact| wanted(contact.index));
        let path = Path { start: shot, motion, side };
        prop_assert_eq!(spatial.hitboxes.first_hit(path, wanted), first);
        prop_assert_eq!(spatial.hitboxes.contacts(path), expected);
    }

    #[test]
    fn looking_ahead_changes_no_first_hit(
        mut units in crowd::units(), huddle in prop::sample::select(&[1.0, 0.25, 0.0625]),
        shrink in prop::sample::select(&[1.0, 0.5, 0.25]),
        shots in prop::collection::vec(
            (crowd::point(), crowd::reach(0.0), crowd::reach(-1.0), crowd::side()), 0..=2 * BATCH + 1,
        ),
    ) {
        // Huddled together, they fill chains of several links.
        units.iter_mut().for_each(|unit| (unit.last_pos, unit.pos) = (unit.last_pos * huddle, unit.pos * huddle));
        let paths = shots.iter().map(|&(pos, half, motion, side)| {
            Path { start: Rect::around(pos * huddle, half * shrink), motion: motion * shrink, side }
        });
        let mut spatial = SpatialIndex::default();
        spatial.rebuild(&units);
        // Every fifth is a shot that is not asked about.
        let paths: Vec<_> = paths.enumerate().map(|(index, path)| (index % 5 != 4).then_some(path)).collect();
        let mut first_hits = FirstHits::default();
        for (index, path) in paths.iter().enumerate() {
            let first = path.and_then(|path| spatial.hitboxes.contacts(path).first().copied());
            prop_assert_eq!(first_hits.next(&spatial.hitboxes, paths[index..].iter().copied()), first);
        }
    }

    #[test]
    fn the_index_catches_in_a_blast_what_a_plain_loop_does(
        units in crowd::units(), centre in crowd::point(), radius in 0.0..6_f32,
        side in crowd::side(),
    ) {
        let expected = (0..units.len()).filter(|&index| {
            let gap = units[index].rect().nearest_point(centre).distance(centre);
            side.fights(units[index].side) && gap <= radius
        });
        let mut spatial = SpatialIndex::default();
        spatial.rebuild(&units);
        prop_assert!(spatial.hitboxes.caught_in(centre, radius, side).iter().map(|it| it.index).eq(expected));
    }

    #[test]
    fn a_sweep_meets_whatever_small_steps_would(
        pos in crowd::point(), half in crowd::reach(0.0), motion in crowd::reach(-1.0),
        apart in crowd::reach(-1.0), other_half in crowd::reach(0.0),
    ) {
        let (shot, other) = (Rect::around(pos, half), Rect::around(pos + apart, other_half));
        let mut times = (0..=64).map(|step| step as f32 / 64.0);
        let stepped = times.find(|&time| shot.moved(motion * time).overlaps(other));
        match shot.sweep(motion, other) {
            Some(time) => {
                prop_assert!(stepped.is_none_or(|stepped| time <= stepped));
                prop_assert!(shot.moved(motion * time).grown(1e-3).overlaps(other));
            }
            None => prop_assert_eq!(stepped, None),
        }
    }
}
