//! A run stays of use after the rules have changed under it.

use crate::specimens::{DEFINITIONS, Dissected, bytes_of, menagerie, played};
use ciborium::Value;
use starpicket::run::{Run, driver::Driver, file, recording::Recording};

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
    assert!(Run::watch(recording.clone()).desync_at.is_some());

    let (mut replay, checkpoint) = (Run::replay(recording.clone()), &recording.checkpoints[2]);
    replay.fast_forward(checkpoint.tick());
    assert_eq!(replay.desync_at, Some(first));
    assert_eq!(replay.sim.world.hash(), checkpoint.world.hash(), "it was not put right");
}

#[test]
fn a_replay_that_other_rules_would_end_early_goes_on_to_its_recorded_end() {
    let recording = under_other_rules("unit.fighter = { leak = 5000, movement.speed = 900 }");
    let mut replay = Run::replay(recording);
    replay.fast_forward(900);
    assert_eq!((replay.sim.world.tick, replay.is_over()), (900, false));
    assert!(replay.desync_at.is_some());
}

#[test]
fn a_run_plays_by_the_content_that_it_carries() {
    let recording = under_other_rules("unit.gun.cost = 12345");
    let mut run = Run::replay(recording);
    run.take_over(Driver::people());
    let kinds = &run.sim.mission.kinds;
    assert_eq!(kinds[kinds.find("gun").unwrap()].cost.0, 12_345);
}
