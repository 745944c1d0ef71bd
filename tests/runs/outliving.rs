//! Runs outlive the release that recorded them.

use crate::specimens::{DEFINITIONS, Dissected, ace, bytes_of, menagerie, played};
use ciborium::Value;
use starpicket::run::{Run, driver::Driver, file, recording::Recording};
use std::{env, fs, path::Path};

/// Opens it, plays it to its end, and goes on from there and from each wave.
fn plays_and_resumes(recording: Recording) -> Run {
    let (end, mut replay) = (recording.end.clone().unwrap(), Run::replay(recording.clone()));
    replay.hurry(end.tick());
    assert!(replay.has_ended());
    assert_eq!(replay.sim.world.hash(), end.world.hash());
    for tick in recording.landmarks().map(|landmark| landmark.tick()).chain([end.tick()]) {
        let mut run = Run::replay(recording.clone());
        run.seek(tick);
        run.take_over(ace());
        run.hurry(60);
        assert_eq!(run.sim.world.tick, tick + 60);
        file::decode(&bytes_of(&run)).unwrap();
    }
    replay
}

/// `REGENERATE=1` rewrites the present format's fixture. Those of released formats never change.
#[test]
fn the_fixture_of_every_format_opens_plays_and_resumes() {
    let fixture = |format| {
        Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/fixtures/format-{format}.run"))
    };
    if env::var_os("REGENERATE").is_some() {
        fs::write(fixture(file::FORMAT), bytes_of(&played(menagerie(), 900))).unwrap();
    }
    for format in 1..=file::FORMAT {
        plays_and_resumes(file::read(&fixture(format)).unwrap());
    }
}

/// A run whose checkpoints came of other rules than it will be played by. To a replay, other
/// numbers under its feet are the same thing as other code.
fn under_other_rules(change: &str) -> Recording {
    let mut file = Dissected::of(&bytes_of(&played(menagerie(), 900)));
    file.edit(DEFINITIONS, "units", |units| {
        units.as_array_mut().unwrap().push(Value::Text(change.into()));
    });
    file::decode(&file.sealed()).unwrap()
}

#[test]
fn under_other_rules_a_run_follows_its_checkpoints_and_names_the_first_that_differs() {
    let recording = under_other_rules("unit.ship.movement.speed = 1");
    let first = recording.checkpoints[1].tick();
    assert_eq!(Run::verify(recording.clone()).err(), Some(first));
    assert!(Run::watch(recording.clone()).strayed_at.is_some());
    assert_eq!(plays_and_resumes(recording).strayed_at, Some(first));
}

#[test]
fn a_replay_that_other_rules_would_end_early_goes_on_to_its_recorded_end() {
    let recording = under_other_rules("unit.fighter = { leak = 5000, movement.speed = 900 }");
    let mut replay = Run::replay(recording);
    replay.hurry(900);
    assert_eq!((replay.sim.world.tick, replay.is_over()), (900, false));
    assert!(replay.strayed_at.is_some());
}

#[test]
fn a_run_plays_by_the_content_that_it_carries() {
    let recording = under_other_rules("unit.gun.cost = 12345");
    let mut run = Run::replay(recording);
    run.take_over(Driver::Person);
    let kinds = &run.sim.mission.kinds;
    assert_eq!(kinds[kinds.find("gun").unwrap()].cost.0, 12_345);
}
