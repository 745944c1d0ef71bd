//! Whatever holds on the field can be seen and shot.

use crate::common::*;
use starpicket::{
    content::{load::load, source::Source},
    field::grid::{FIELD, INSIDE},
    sim::motion::Motion,
};

#[test]
fn every_boss_keeps_its_shape_with_its_parts_in_view_whatever_its_row() {
    for (boss, row) in itertools::iproduct!(["harrow", "matriarch", "eclipse"], [0, 3, 12, 15]) {
        let text = format!(
            "name = 'x'\nhull = 1e6\nwave = [{{ delay = 0, group = [{{ kind = '{boss}', row = {row} }}] }}]"
        );
        let mut game = Game::of(load(&Source::new("boss", text)).unwrap(), 1);
        game.run(900);
        for _ in 0..1_200 {
            let owner = game.run(1).all(boss)[0].pos;
            let parts = game.sim.world.units.iter().filter(|unit| unit.rides());
            for part in parts.clone() {
                let Motion::Ride(offset) = part.motion else { unreachable!() };
                assert!(INSIDE.contains(part.pos), "{boss} in row {row}");
                assert_near(part.pos.distance(owner + offset), 0.0);
            }
            assert!(parts.count() >= 2);
        }
    }
}

#[test]
fn parts_stay_in_view_however_their_owner_moves_and_however_far_out_they_ride() {
    let movements = [
        "speed = 0",
        "speed = 0.0001",
        "speed = 0.05",
        "speed = 5, station = 32, linger = 99, sway = 9, period = 2",
        "style = 'wander', speed = 9, period = 0.5",
        "style = 'patrol', speed = 9",
        "style = 'stalk', speed = 9, chase_range = 99, linger = 99",
    ];
    for movement in movements {
        let text = format!(
            "wave = [{{ delay = 0, group = [{{ kind = 'hulk', route = [[0, 0], [32, 15]] }}] }}]
            unit.arm = {{ like = 'dummy', parts = [{{ kind = 'dummy', at = [15, 15] }}] }}
            [unit.hulk]\nlike = 'dummy'\nmovement = {{ {movement} }}
            parts = [{{ kind = 'arm', at = [4, 3] }}, {{ kind = 'dummy', at = [-15, -15] }}]"
        );
        let mut game = Game::new(&[], &text);
        game.run(120);
        for _ in 0..600 {
            let units = &game.run(1).sim.world.units;
            let in_view = units.iter().filter(|unit| unit.rides() && INSIDE.contains(unit.pos));
            assert_eq!(in_view.count(), 3, "{movement}");
        }
    }
}

#[test]
fn a_hunter_comes_onto_the_field_before_it_stands_off() {
    for style in ["stalk", "patrol"] {
        let text = format!(
            "ship = [31, 7.5]\nwave = [{{ delay = 0, group = [{{ kind = 'flier', row = 7.5 }}] }}]
            [unit.flier.movement]\nstyle = '{style}'\nchase_range = 9\nstandoff = 5\nlinger = 99"
        );
        assert!(FIELD.contains(Game::new(&[], &text).run(120).unit(A).pos), "{style}");
    }
}

#[test]
fn what_cannot_move_is_never_left_beyond_the_edge() {
    let text = "wave = [{ delay = 0, group = [{ kind = 'flier', row = 7.5 }] }]
        unit.flier.split = { kind = 'dummy', count = 1 }";
    let mut game = Game::new(&[], text);
    assert!(!FIELD.contains(game.run(1).unit(A).pos));
    assert!(INSIDE.contains(game.kill(A).run(2).unit(B).pos));
}
