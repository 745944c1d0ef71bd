//! Runs with several seats: scripts, mixed teams, traces, and going on from a file.

use crate::specimens::{bytes_of, menagerie, played_by_three, reloaded, team, three_bots};
use glam::Vec2;
use serde_json::{Value, json};
use starpicket::{
    bot::BotKind,
    content::{error::FileError, load::sandbox, source::Source},
    field::grid::Cell,
    run::{
        Run,
        driver::Driver,
        script::Script,
        setup::{Setup, Stage},
        trace::Trace,
    },
    sim::{
        Seat, SeatCount,
        input::{Controls, Order},
    },
};
use std::fs;
use tempfile::NamedTempFile;

const SANDBOX: &str = "name = 'Test'\nship = [4, 5]\n[[place]]\nkind = 'post'\nat = [9, 3.5]
    [unit.post]\nhealth = 1";

fn seat(index: usize) -> Seat {
    Seat::try_from(index).unwrap()
}

fn script(text: &str) -> Result<Script, FileError> {
    Script::parse(&Source::new("script", text), &sandbox().unwrap().kinds)
}

fn in_sandbox(driver: Driver) -> Run {
    Run::start(Setup::new(Stage::Text(SANDBOX.into()), 1), driver).unwrap()
}

#[test]
fn a_scripts_highest_seat_sets_how_many_there_are() {
    for (text, seats) in [("", 1), (r#"{"tick": 0}"#, 1), (r#"{"tick": 900, "seat": 3}"#, 4)] {
        let run = in_sandbox(Driver::Script(script(text).unwrap()));
        assert_eq!(run.sim.world.ships().count(), seats, "{text}");
    }
}

#[test]
fn a_script_with_an_impossible_seat_is_refused_at_its_line() {
    for seat in ["4", "-1", "0.5", "1e99", "\"two\""] {
        let text = format!("{{\"tick\": 0}}\n{{\"tick\": 0, \"seat\": {seat}}}");
        let why = script(&text).err().unwrap().to_string();
        assert!(why.starts_with("script:2: `seat` must be a whole number from 0 to 3"), "{why}");
    }
}

#[test]
fn the_trace_and_the_stats_name_the_seat_of_each_ship_order_and_kill() {
    let text = r#"{"tick": 0, "seat": 2, "fire": true}
        {"tick": 0, "seat": 1, "sell": [20, 12]}
        {"tick": 0, "build": "barrier", "cell": [20, 12]}"#;
    let (mut run, file) =
        (in_sandbox(Driver::Script(script(text).unwrap())), NamedTempFile::new().unwrap());
    run.start_trace(Trace::new(file.reopen().unwrap())).unwrap();
    (0..60).for_each(|_| run.tick(&[]).unwrap());

    let trace = fs::read_to_string(file.path()).unwrap();
    let lines: Vec<Value> = trace.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let units = lines[0]["units"].as_array().unwrap().iter();
    let units: Value = units.map(|unit| json!([unit["id"], unit["seat"]])).collect();
    assert_eq!(units, json!([[1, 0], [2, 1], [3, 2], [4, null]]));
    let events = lines.iter().flat_map(|line| line["events"].as_array().unwrap());
    let first = |name: &str| events.clone().find(|event| event["event"] == name).unwrap();
    assert_eq!(*first("building"), json!({"event": "building", "unit": 5, "seat": 0}));
    assert_eq!(first("refused")["seat"], 1);
    assert_eq!(*first("destroyed"), json!({"event": "destroyed", "unit": 4, "by_seat": 2}));
    let figures = run.stats.seats.values().map(|seat| (seat.purchases, seat.kills));
    assert_eq!(figures.collect::<Vec<_>>(), [(1, 0), (0, 0), (0, 1)]);
}

#[test]
fn a_person_cannot_steer_or_order_for_a_bots_seat_or_an_empty_one() {
    let mut run = in_sandbox(team(&[Some(BotKind::Idle), None]));
    (0..4).for_each(|index| run.order(seat(index), &Order::LowerLance));
    run.tick(&[Controls { steer: Vec2::X, ..Controls::default() }; 4]).unwrap();
    assert_eq!(run.recording.inputs.at(0).orders, [(seat(1), Order::LowerLance)]);
    assert!(run.sim.world.ships().map(|(_, ship)| ship.pos.x > 4.0).eq([false, true]));
    assert!(run.recording.marks.bot && run.has_person());
}

#[test]
fn peoples_orders_replay_in_the_sequence_that_they_were_given() {
    let setup = Setup { seats: SeatCount::MAX, ..Setup::new(menagerie(), 1) };
    let mut run = Run::start(setup, Driver::people()).unwrap();
    let build = Order::Build { kind: run.sim.mission.towers[0], cell: Cell(8, 12) };
    [3, 0].into_iter().for_each(|index| run.order(seat(index), &build));
    for tick in 0..400 {
        let steer = |index| Vec2::from_angle((tick / 20 * index) as f32);
        let controls = [1, 2, 3, 4].map(|index| Controls {
            steer: steer(index),
            fire: true,
            ..Controls::default()
        });
        run.tick(&controls).unwrap();
    }
    let verified = Run::verify(reloaded(&run)).ok().unwrap();
    assert_eq!(verified.sim.world.hash(), run.sim.world.hash());
    assert!(verified.stats.seats.values().map(|seat| seat.purchases).eq([0, 0, 0, 1]));
    assert!(!run.recording.marks.bot);
}

#[test]
fn a_team_that_is_rewound_to_any_tick_plays_the_same_game_again() {
    let straight = played_by_three(900);
    assert_eq!(Run::verify(reloaded(&straight)).map(|run| run.stats), Ok(straight.stats.clone()));
    for from in [0, 61, 300, 899] {
        let mut again = Run::replay(reloaded(&straight));
        again.seek(from);
        again.take_over(three_bots());
        again.fast_forward(900 - from);
        assert!(bytes_of(&again) == bytes_of(&straight), "from {from}");
    }
}
