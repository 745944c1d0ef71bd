//! Turrets: what they take as a target, how they turn, and when they fire.

use crate::common::*;
use glam::Vec2;
use proptest::prelude::*;
use starpicket::{
    field::grid::{Cell, FIELD},
    sim::{
        input::Order,
        spatial::{
            SpatialIndex,
            centres::{distance_key, is_within},
        },
        tower::Priority,
    },
};
use std::f32::consts::{FRAC_PI_2, PI};

/// The turret is `A`, at [10.5, 7.5] and facing right. The others are `B`, `C` and `D`.
fn turret_among(others: &[Spot], text: &str) -> Game {
    Game::new(&[&[("turret", 10.5, 7.5)], others].concat(), text)
}

fn prioritise(game: &mut Game, priority: Priority) -> &mut Game {
    game.order(Order::Prioritise { cell: Cell(10, 7), priority }).unwrap();
    game.run(1)
}

#[test]
fn the_target_is_the_nearest_hostile() {
    let others = [("dummy", 13.0, 7.5), ("rogue", 10.5, 9.5), ("friend", 11.5, 7.5)];
    assert_eq!(turret_among(&others, "").run(1).target(A), Some(C));
}

#[test]
fn range_is_from_centre_to_centre_and_includes_its_edge() {
    for (x, y, target) in [
        (13.5, 7.5, Some(B)),
        (12.3, 9.9, Some(B)),
        (8.7, 5.1, Some(B)),
        (13.501, 7.5, None),
        (12.7, 9.7, None),
    ] {
        let mut game = turret_among(&[("dummy", x, y)], "unit.dummy.size = [3, 3]");
        assert_eq!(game.run(20).target(A), target, "at [{x}, {y}]");
        assert_eq!(game.ticks_fired(A).len(), usize::from(target.is_some()));
    }
}

#[test]
fn a_tie_goes_to_the_older_which_is_held_and_shot() {
    let ties = [(8.5, 7.5), (12.5, 7.5), (10.5, 9.5), (11.7, 9.1), (8.9, 6.3), (12.1, 6.3)];
    for (older, newer) in ties.iter().flat_map(|a| ties.iter().map(move |b| (a, b))) {
        let mut game =
            turret_among(&[("dummy", older.0, older.1), ("dummy", newer.0, newer.1)], "");
        assert_eq!(game.run(95).hit_counts([B, C]), [3, 0], "{older:?} and {newer:?}");
    }
}

#[test]
fn with_a_target_it_looks_again_twice_a_second() {
    let mut game = turret_among(&[("dummy", 12.5, 7.5), ("dummy", 13.0, 7.5)], "");
    game.run(1).put(C, 11.5, 7.5);
    assert_eq!(game.run_until(|game| game.target(A) == Some(C)), 31);
    game.put(B, 11.0, 7.5);
    assert_eq!(game.run_until(|game| game.target(A) == Some(B)), 61);
}

#[test]
fn it_looks_at_once_when_it_has_no_target_or_loses_it() {
    let others = [("dummy", 20.5, 7.5), ("dummy", 20.5, 7.5), ("dummy", 20.5, 7.5)];
    let mut game = turret_among(&others, "");
    assert_eq!(game.run(7).target(A), None);
    game.put(B, 11.5, 7.5).put(C, 12.5, 7.5).put(D, 13.5, 7.5);
    assert_eq!(game.run(1).target(A), Some(B));
    assert_eq!(game.put(B, 14.0, 7.5).run(1).target(A), Some(C));
    assert_eq!(game.kill(C).run(1).target(A), Some(D));
}

#[test]
fn each_tick_the_head_closes_its_share_of_the_remaining_angle() {
    let mut game = turret_among(&[("dummy", 10.5, 9.5)], "");
    let mut remaining = FRAC_PI_2;
    for _ in 0..20 {
        remaining *= 1.0 - 8.0 / 60.0;
        assert_near(game.run(1).unit(A).gun.angle, FRAC_PI_2 - remaining);
    }
}

#[test]
fn a_very_quick_head_does_not_overshoot() {
    let mut game = turret_among(&[("dummy", 10.5, 9.5)], "unit.turret.weapon.turn_speed = 500");
    assert_near(game.run(1).unit(A).gun.angle, FRAC_PI_2);
}

#[test]
fn it_turns_the_short_way_across_180_degrees() {
    for (from, to) in [(7.0, 8.0), (8.0, 7.0)] {
        let mut game = turret_among(&[("dummy", 8.5, from)], "");
        game.run(90).put(B, 8.5, to);
        for _ in 0..90 {
            assert!(game.run(1).unit(A).gun.angle.abs() > PI - 0.25);
        }
        assert_near(game.unit(A).gun.angle, Vec2::new(-2.0, to - 7.5).to_angle());
    }
}

#[test]
fn it_fires_only_when_the_dot_product_is_at_least_0_8() {
    for (degrees, shots) in [(36.5, 1), (-36.5, 1), (37.2, 0), (-37.2, 0), (180.0, 0)] {
        let at = Vec2::new(10.5, 7.5) + Vec2::from_angle(f32::to_radians(degrees)) * 2.0;
        let mut game = turret_among(&[("dummy", at.x, at.y)], "unit.turret.weapon.turn_speed = 0");
        assert_eq!(game.run(10).ticks_fired(A).len(), shots, "at {degrees} degrees");
    }
}

#[test]
fn a_weapon_may_ask_for_a_truer_aim() {
    for (aim, first_shot) in [(0.8, 7), (0.99, 17)] {
        let text = format!("unit.turret.weapon.aim = {aim}");
        let mut game = turret_among(&[("dummy", 10.5, 9.5)], &text);
        assert_eq!(game.run(20).ticks_fired(A), [first_shot]);
    }
}

#[test]
fn shots_start_at_the_muzzle() {
    let mut game = turret_among(&[("dummy", 10.5, 9.5)], "");
    game.run_until(|game| !game.shots().is_empty());
    let muzzle = game.unit(A).pos + Vec2::from_angle(game.unit(A).gun.angle) * 0.5;
    assert_near(game.shots()[0].pos.distance(muzzle), 0.0);
}

#[test]
fn it_starts_loaded_and_fires_twice_a_second() {
    assert_eq!(turret_among(&[("dummy", 12.5, 7.5)], "").run(100).ticks_fired(A), [1, 31, 61, 91]);
}

#[test]
fn a_target_right_on_top_of_it_is_shot_no_faster() {
    assert_eq!(turret_among(&[("dummy", 10.5, 7.5)], "").run(100).ticks_fired(A), [1, 31, 61, 91]);
}

#[test]
fn rates_that_do_not_divide_the_ticks_come_out_right() {
    for (rate, shots) in [(0, 0), (7, 70), (45, 450), (60, 600)] {
        let text = format!("unit.turret.weapon.fire_rate = {rate}");
        assert_eq!(
            turret_among(&[("dummy", 12.5, 7.5)], &text).run(600).ticks_fired(A).len(),
            shots
        );
    }
}

#[test]
fn it_reloads_without_a_target_but_saves_nothing_up() {
    let mut game = turret_among(&[("dummy", 12.5, 7.5)], "");
    game.run(1).put(B, 20.5, 7.5).run(199).put(B, 12.5, 7.5).run(40);
    assert_eq!(game.ticks_fired(A), [1, 201, 231]);
}

#[test]
fn a_priority_replaces_nearest() {
    let others =
        [("dummy", 11.5, 7.5), ("dummy", 12.5, 7.5), ("dummy", 13.0, 7.5), ("dummy", 8.0, 7.5)];
    let mut game = turret_among(&others, "");
    (game.unit_mut(C).health, game.unit_mut(D).shield) = (500.0, 50.0);
    let leftmost = game.all("dummy")[3].id;
    for (priority, target) in [
        (Priority::Weakest, C),
        (Priority::Strongest, D),
        (Priority::First, leftmost),
        (Priority::Nearest, B),
    ] {
        assert_eq!(prioritise(&mut game, priority).target(A), Some(target), "{priority:?}");
    }
}

#[test]
fn first_means_least_left_to_walk_on_a_route_that_doubles_back() {
    // West along row 6, back east along row 8, and only then down and on to the core.
    let corridor = map(|x, y| match (x, y) {
        (31, 6) => Some('G'),
        (0, 10) => Some('C'),
        (8.., 6) | (8, 7) | (8..=14, 8) | (14, 9) | (..=14, 10) | (10, 7) => Some('.'),
        _ => Some('#'),
    });
    let mut game = turret_among(&[("walker", 9.5, 6.5), ("walker", 12.5, 8.5)], &corridor);
    assert_eq!(game.run(1).target(A), Some(B));
    assert_eq!(prioritise(&mut game, Priority::First).target(A), Some(C));
}

#[test]
fn towers_turn_on_what_a_full_lance_marks_until_the_mark_fades() {
    let others = [("dummy", 11.5, 7.5), ("dummy", 10.5, 5.0)];
    let mut game = turret_among(&others, "ship = [3.5, 5]");
    assert_eq!(game.throw_lance(59).run(60).target(A), Some(B));
    game.throw_lance(60).run_until(|game| game.hits_on(C).len() == 2);
    assert_eq!(game.target(A), Some(C));
    assert_eq!(game.run(115).target(A), Some(C));
    assert_eq!(game.run(35).target(A), Some(B));
}

#[test]
fn a_mark_out_of_range_does_not_make_a_turret_look_more_often() {
    let others = [("dummy", 12.5, 7.5), ("dummy", 13.0, 7.5), ("dummy", 6.5, 1.5)];
    let mut game = turret_among(&others, "ship = [3.5, 1.5]");
    game.throw_lance(60).run(10).put(C, 11.5, 7.5);
    assert!(game.unit(D).status.marked.is_running());
    assert_eq!(game.run_until(|game| game.target(A) == Some(C)), 91);
}

#[test]
fn a_rail_leads_a_crossing_target_that_it_would_otherwise_miss() {
    for leads in [true, false] {
        let text = format!(
            "unit.flier.movement.speed = 6
            [unit.turret.weapon]
            flight = 'straight'\nrange = 7\nshot_speed = 20\naim = 0.99\nturn_speed = 30
            leads = {leads}"
        );
        let mut game = turret_among(&[("flier", 18.5, 2.5)], &text);
        let shots = game.run(170).ticks_fired(A).len();
        assert!(shots >= 3);
        assert_eq!(game.hit_counts([B]), [if leads { shots } else { 0 }]);
    }
}

#[test]
fn a_burst_that_outlasts_its_target_still_leaves_along_the_barrel() {
    let text = "unit.turret.weapon = { flight = 'straight', leads = true, fire_rate = 30, pattern.burst = 2 }";
    let mut game = turret_among(&[("dummy", 12.5, 7.5), ("dummy", 8.0, 7.4)], text);
    game.run(1).kill(B).run(2);
    assert_near(game.shots()[1].velocity.to_angle(), game.unit(A).gun.angle);
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn the_index_finds_the_nearest_that_a_plain_loop_does(
        units in crowd::units(), from in crowd::point(), range in crowd::number(0.0, 12.0),
        side in crowd::side(), unwanted in 0..5_usize,
    ) {
        let wanted = |index: usize| index % 5 != unwanted;
        let mut expected: Option<(f32, usize)> = None;
        for (index, unit) in units.iter().enumerate() {
            let squared = unit.pos.distance_squared(from);
            let counts = side.fights(unit.side) && wanted(index) && FIELD.contains(unit.pos);
            let is_nearer = expected.is_none_or(|(best, _)| distance_key(squared) < best);
            if counts && is_within(squared, range) && is_nearer {
                expected = Some((distance_key(squared), index));
            }
        }
        let mut spatial = SpatialIndex::default();
        spatial.rebuild(&units);
        prop_assert_eq!(spatial.centres.nearest(from, range, side, wanted), expected.map(|(_, index)| index));
    }
}
