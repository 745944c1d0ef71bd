//! The way that crawlers take to the core, and what towers can and can't do to it.

use crate::common::*;
use glam::Vec2;
use proptest::prelude::*;
use starpicket::{
    field::{board::Obstacle, grid::Cell},
    sim::{event::Event, refusal::Refusal, world::Outcome},
};

const ONE_WALKER: &str = "wave = [{ delay = 0, group = [{ kind = 'walker' }] }]\n";
const GATE: Cell = Cell(31, 7);

/// Wrecks fill column 16, but for a door in each of these rows.
fn doors(rows: &[i32]) -> String {
    map(|x, y| (x == 16 && !rows.contains(&y)).then_some('#'))
}

fn is_over(game: &Game) -> bool {
    game.sim.world.outcome != Outcome::Running
}

fn towers_were_hit(game: &Game) -> bool {
    !game.ticks_of(|event| matches!(event, Event::Hit { .. })).is_empty()
}

#[test]
fn a_crawler_walks_straight_to_the_core_and_costs_hull() {
    let mut game = Game::new(&[], &format!("{ONE_WALKER}unit.walker.leak = 3"));
    let path = game.follow(A, 1000);
    assert!(path.iter().all(|pos| pos.y == 7.5));
    assert!((609..=610).contains(&path.len()), "30.5 cells took {} ticks", path.len());
    assert_eq!(game.station().hull, 17);
}

#[test]
fn it_takes_the_shorter_door_and_keeps_off_the_void() {
    let map = map(|x, y| (x == 16 && y != 1 && y != 10).then_some('~'));
    let path = Game::new(&[], &format!("{map}{ONE_WALKER}")).follow(A, 1000);
    let mut crossing = path.into_iter().map(Cell::at).filter(|cell| cell.0 == 16).peekable();
    assert!(crossing.peek().is_some() && crossing.all(|cell| cell.1 == 10));
}

#[test]
fn it_goes_round_a_tower_built_in_front_of_it() {
    let mut game = Game::new(&[("walker", 20.5, 7.5)], "");
    game.run(3).build("wall", 19, 7).unwrap();
    assert!(game.follow(A, 1000).into_iter().all(|pos| Cell::at(pos) != Cell(19, 7)));
    assert_eq!((game.station().hull, towers_were_hit(&game)), (19, false));
}

#[test]
fn even_the_fastest_crawler_walks_the_whole_way_round() {
    for speed in [3.0, 90.0, 600.0] {
        let text = format!("{}{ONE_WALKER}unit.walker.movement.speed = {speed}", doors(&[0]));
        let mut game = Game::new(&[], &text);
        let route = game.sim.board.routes.distance(GATE).unwrap();
        let walked = game.run_until(is_over) as f32 * speed / 60.0;
        assert!(walked > route - 1.5 && walked < route + speed / 60.0, "{walked} of {route}");
    }
}

#[test]
fn the_route_shown_before_a_build_is_the_route_after_it() {
    let mut game = Game::new(&[], "");
    let shown = game.sim.can_build(game.kind("wall"), Cell(16, 7)).unwrap();
    assert_ne!(shown, game.sim.board.routes);
    game.build("wall", 16, 7).unwrap();
    assert_eq!(shown, game.sim.board.routes);
}

#[test]
fn a_build_that_would_seal_a_gate_is_refused_with_no_crawler_about() {
    let mut game = Game::new(&[], &doors(&[3, 11]));
    assert_eq!(game.build("wall", 16, 3), Ok(()));
    for x in 15..=17 {
        assert_eq!(game.build("wall", x, 11), Err(Refusal::Obstacle(Obstacle::SealsGate)));
    }
}

#[test]
fn a_gap_between_two_corners_is_no_way_through() {
    let mut game = Game::new(&[], &doors(&[7, 8]));
    game.build("wall", 16, 7).unwrap();
    assert_eq!(game.build("wall", 15, 8), Err(Refusal::Obstacle(Obstacle::SealsGate)));
}

#[test]
fn a_build_that_would_trap_a_crawler_is_refused() {
    let mut game = Game::new(&[("walker", 20.5, 0.5)], "");
    assert_eq!([game.build("wall", 19, 0), game.build("wall", 21, 0)], [Ok(()); 2]);
    assert_eq!(game.build("wall", 20, 1), Err(Refusal::Obstacle(Obstacle::TrapsCrawler)));
    assert_eq!(game.kill(A).run(1).build("wall", 20, 1), Ok(()));
}

#[test]
fn the_route_shortens_again_when_a_tower_is_destroyed() {
    let mut game = Game::new(&[("wall", 16.5, 7.5)], &doors(&[0, 7]));
    assert!(game.sim.board.routes.distance(GATE) > Some(35.0));
    assert_eq!(game.kill(A).run(1).sim.board.routes.distance(GATE), Some(31.0));
}

#[test]
fn a_wall_that_goes_up_all_at_once_is_walked_round() {
    let mut game = Game::new(&[("walker", 20.5, 7.5)], "");
    game.run(1);
    for y in [7, 6, 8, 5, 9, 4, 10, 3, 11, 2, 12, 1, 13] {
        game.build("wall", 19, y).unwrap();
    }
    assert_eq!((game.run(1000).station().hull, towers_were_hit(&game)), (19, false));
}

/// The way forks round a block. Whenever the crawler nears the open door, the doors are swapped.
#[test]
fn a_crawler_turned_back_twice_cuts_through_and_the_wave_ends() {
    let fork = map(|x, y| match (x, y) {
        (..=12 | 20.., 7) | (12 | 20, 3..=11) | (12..=20, 3 | 11) => None,
        _ => Some('#'),
    });
    let tough = "unit.wall = { health = 1e6, armour = 1e6, shield = 1e6, recharge = 1e6 }";
    let mut game = Game::new(&[("wall", 16.5, 11.5)], &format!("{fork}{ONE_WALKER}{tough}"));
    let (mut open, mut shut) = (3, 11);
    for _ in 0..3 {
        let door = Cell(16, open).centre();
        game.run(1).run_until(|game| game.unit(B).pos.distance(door) < 3.0);
        assert!(!towers_were_hit(&game));
        let old = game.sim.world.units.tower_at(Cell(16, shut)).unwrap().id;
        game.kill(old).run(1).build("wall", 16, open).unwrap();
        (open, shut) = (shut, open);
    }
    let turned_at = game.sim.world.tick;
    let path = game.follow(B, 1000);
    assert!(path.iter().all(|pos| pos.y < 8.0), "it went back to the far door");
    assert!(is_over(&game) && game.all("wall").is_empty());
    assert!(game.sim.world.tick - turned_at < 600);
}

#[test]
fn juggling_by_selling_only_loses_scrap() {
    let text = format!("{}{ONE_WALKER}unit.walker.movement.speed = 1", doors(&[1, 13]));
    let mut game = Game::new(&[], &text);
    game.run_until(|game| game.sim.world.enemies().any(|walker| walker.pos.x < 22.0));
    for _ in 0..200 {
        let Some(walker) = game.sim.world.enemies().next() else { break };
        let ahead = game.sim.board.routes.walk(Cell::at(walker.pos)).find(|cell| cell.0 == 16);
        if let Some(Cell(x, y)) = ahead {
            // One of the two is refused, according to whether the other door is open yet.
            let _ = (game.sell(x, 14 - y), game.build("wall", x, y));
        }
        game.run(100);
    }
    assert!(is_over(&game));
    assert!(!game.ticks_of(|event| matches!(event, Event::Sold { .. })).is_empty());
    assert!(game.station().scrap < 1000 + game.sim.mission.waves[0].reward.0);
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn whatever_is_built_and_whenever_a_crawler_is_never_in_a_tower_and_arrives(
        builds in prop::collection::vec((-3..=3, -3..=3, 0..12_u32), 100),
        speed in prop::sample::select(&[1.5, 3.0, 10.0, 70.0]),
    ) {
        let mut game = Game::new(&[], &format!("{ONE_WALKER}unit.walker.movement.speed = {speed}"));
        let mut last = game.run(1).unit(A).pos;
        for (right, down, wait) in builds.into_iter().chain([(0, 0, 10_000)]) {
            let Cell(x, y) = Cell::at(last).offset(right, down);
            let _ = game.build("wall", x, y);
            for _ in 0..wait {
                let Some(&pos) = game.follow(A, 1).first() else { break };
                prop_assert!(!game.sim.board.towers.contains(Cell::at(pos)));
                prop_assert!(Vec2::distance(pos, last) <= speed / 60.0 + 1e-3);
                last = pos;
            }
        }
        prop_assert!(!game.sim.board.towers.is_empty());
        prop_assert_eq!((game.sim.world.outcome, game.station().hull), (Outcome::Won, 19));
    }
}
