//! Units that swoop through waypoints and leave.

use crate::common::*;
use glam::vec2;
use proptest::prelude::*;
use starpicket::sim::world::Outcome;

fn swoop(route: &str, speed: f32, radius: f32) -> Game {
    let text = format!(
        "hull = 10\nwave = [{{ delay = 0, group = [{{ kind = 'dummy', row = 3, route = {route} }}] }}]
        unit.dummy.movement = {{ style = 'swoop', speed = {speed}, radius = {radius} }}"
    );
    Game::new(&[], &text)
}

#[test]
fn it_passes_each_waypoint_and_leaks_only_by_the_left_edge() {
    for (last, hull) in [(vec2(10.0, 14.0), 10), (vec2(1.0, 12.0), 9)] {
        let mut game = swoop(&format!("[[20, 11], [14, 3], {last}]"), 6.0, 1.0);
        let path = game.follow(A, 900);
        let reached = [vec2(20.0, 11.0), vec2(14.0, 3.0), last]
            .map(|waypoint| path.iter().position(|pos| pos.distance(waypoint) < 1.1));
        assert!(reached[0].is_some() && reached.is_sorted(), "{reached:?}");
        assert_eq!((game.sim.world.outcome, game.station().hull), (Outcome::Won, hull));
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn it_always_leaves(
        route in prop::collection::vec((0.0_f32..=32.0, 0.0_f32..=15.0), 2..6),
        speed in prop::sample::select(vec![3.0, 40.0, 5_000.0]),
        radius in 0.0_f32..12.0,
    ) {
        let route: Vec<_> = route.into_iter().map(|(x, y)| [x, y]).collect();
        swoop(&format!("{route:?}"), speed, radius).run_until(|game| game.sim.world.outcome != Outcome::Running);
    }
}
