//! Runs that a released game wrote. The files are never written again: when one of these tests
//! fails, it is the migration that is wrong.

use crate::specimens::{ace, bytes_of, fixture};
use serde_json::Value;
use starpicket::{
    content::{difficulty::Difficulty, quantity::Seconds},
    run::{Run, file, trace::Trace},
    sim::{Seat, SeatCount, world::Outcome},
};
use std::fs;
use tempfile::NamedTempFile;

const RUNS: [&str; 3] = ["format-1.run", "0.1.0/boss.run", "0.1.0/custom.run"];

fn at_its_end(name: &str) -> Run {
    let mut run = Run::replay(file::read(&fixture(name)).unwrap());
    run.seek(u32::MAX);
    run
}

/// A trace may gain keys, but those that it had keep their values.
fn holds_all_of(new: &Value, old: &Value) -> bool {
    match (new, old) {
        (Value::Object(new), Value::Object(old)) => {
            old.iter().all(|(key, old)| new.get(key).is_some_and(|new| holds_all_of(new, old)))
        }
        (Value::Array(new), Value::Array(old)) => {
            new.len() == old.len() && new.iter().zip(old).all(|(new, old)| holds_all_of(new, old))
        }
        _ => new == old,
    }
}

#[test]
fn each_ends_in_the_state_that_the_released_game_traced() {
    for name in ["0.1.0/boss", "0.1.0/custom"] {
        let trace = NamedTempFile::new().unwrap();
        let mut run = at_its_end(&format!("{name}.run"));
        run.start_trace(Trace::new(trace.reopen().unwrap())).unwrap();
        let [now, then] = [trace.path(), &fixture(&format!("{name}.json"))]
            .map(|path| serde_json::from_slice(&fs::read(path).unwrap()).unwrap());
        assert!(holds_all_of(&now, &then), "{now}\nis not\n{then}");
    }
}

#[test]
fn each_starts_from_the_very_state_that_a_new_game_would() {
    for name in RUNS {
        assert_eq!(Run::replay(file::read(&fixture(name)).unwrap()).desync_at, None, "{name}");
    }
}

#[test]
fn each_has_one_seat_which_owns_the_ship_and_all_the_kills() {
    for name in RUNS {
        let run = at_its_end(name);
        assert_eq!((run.setup().seats, run.sim.world.seats()), (SeatCount::ONE, SeatCount::ONE));
        assert_eq!(run.sim.world.ship(Seat::FIRST).unwrap().seat, Some(Seat::FIRST), "{name}");
        assert_eq!(run.stats.seats[Seat::FIRST].kills, run.stats.kills, "{name}");
    }
}

#[test]
fn a_run_in_mid_boss_keeps_its_choices_its_history_and_its_rewind_points() {
    let run = at_its_end("0.1.0/boss.run");
    let (setup, recording) = (run.setup(), &run.recording);
    assert_eq!((setup.stage.id(), setup.seed), (Some("harrow"), 5));
    assert_eq!((setup.difficulty, setup.weapon.as_deref()), (Difficulty::Hard, Some("scatter")));
    assert!(recording.marks.bot);
    assert_eq!((recording.inputs.ticks(), recording.inputs.length()), (16_320, 16_359));
    assert_eq!((recording.rewind_points().count(), recording.checkpoints.len()), (8, 62));
    assert_eq!((run.stats.kills, run.stats.samples.len()), (225, 273));
    assert_eq!(file::read_label(&fixture("0.1.0/boss.run")).unwrap().score, 235_301);
}

#[test]
fn a_custom_run_keeps_its_mission_and_the_effects_on_its_units() {
    let run = at_its_end("0.1.0/custom.run");
    assert_eq!(run.sim.mission.name, "Cold outpost");
    assert!(run.recording.texts.mission.contains("name = \"Brood barge\""));
    let slowed = run
        .sim
        .world
        .units
        .iter()
        .map(|unit| unit.speed_factor())
        .filter(|&speed_factor| speed_factor < 1.0);
    assert_eq!(slowed.collect::<Vec<_>>(), [1.0 - 0.6, 1.0 - 0.6]);
}

#[test]
fn each_goes_on_to_an_outcome_and_is_saved_again() {
    for name in RUNS {
        let mut run = at_its_end(name);
        run.take_over(ace());
        run.fast_forward(Seconds::HOUR.ticks() / 6);
        assert_ne!(run.sim.world.outcome, Outcome::Running, "{name}");
        let end = file::decode(&bytes_of(&run)).unwrap().end.unwrap();
        assert_eq!(end.world.hash(), run.sim.world.hash(), "{name}");
    }
}

#[test]
fn each_can_be_watched_through_and_rewound_to_every_wave() {
    for name in RUNS {
        let recording = file::read(&fixture(name)).unwrap();
        let mut replay = Run::replay(recording.clone());
        replay.fast_forward(recording.inputs.ticks());
        assert_eq!(replay.sim.world.tick, recording.inputs.ticks(), "{name}");
        for (wave, rewind_point) in recording.rewind_points().enumerate() {
            let mut run = Run::replay(recording.clone());
            run.seek(rewind_point.tick());
            assert_eq!(run.sim.world.waves.begun, wave, "{name}");
            run.take_over(ace());
            run.fast_forward(60);
            assert_eq!(run.sim.world.tick, rewind_point.tick() + 60, "{name}");
        }
    }
}
