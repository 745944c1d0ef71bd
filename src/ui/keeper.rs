//! Saves the run that is being played: every few seconds, and whenever it stops.

use crate::{
    run::{Run, setup::Stage},
    storage::{
        Profile,
        library::{Library, Shelf},
    },
};
use std::path::PathBuf;

/// In real time, so that a slow game is as safe as a fast one. A crash loses about this much.
const SAVE_EVERY: f32 = 5.0;

pub struct Keeper {
    name: String,
    /// The save that this run goes on from, which its own first save replaces.
    resumed: Option<PathBuf>,
    /// How long the run was at its last save.
    saved_length: usize,
    seconds_since: f32,
}

impl Keeper {
    /// A replay has nothing new to keep, and the stress mission is only for timing.
    pub fn of(run: &Run, resumed: Option<PathBuf>) -> Option<Self> {
        (!run.is_replay() && run.setup().stage != Stage::Stress).then(|| Self {
            name: Library::new_name(&run.recording),
            resumed,
            saved_length: 0,
            seconds_since: 0.0,
        })
    }

    /// Says whether it is time to save.
    pub fn advance(&mut self, seconds: f32) -> bool {
        self.seconds_since += seconds;
        self.seconds_since >= SAVE_EVERY
    }

    /// Unless nothing has happened since the last time.
    pub fn save(&mut self, run: &Run, profile: &Profile) {
        self.seconds_since = 0.0;
        if run.recording.inputs.length() > self.saved_length {
            self.put(shelf_for(run), run, profile);
        }
    }

    /// The last save, made even if nothing is new, since the one before may have met a full disk.
    pub fn leave(mut self, run: &Run, profile: &Profile, parting: Parting) {
        if run.recording.inputs.length() > 0 {
            let shelf = if parting == Parting::ForNow { shelf_for(run) } else { Shelf::Recent };
            self.put(shelf, run, profile);
            profile.tend_runs(Library::prune);
        }
    }

    fn put(&mut self, shelf: Shelf, run: &Run, profile: &Profile) {
        self.saved_length = run.recording.inputs.length();
        let (name, recording, resumed) = (self.name.clone(), run.snapshot(), self.resumed.take());
        profile.tend_runs(move |library, warnings| {
            warnings.extend(library.put(shelf, &name, &recording, resumed.as_deref()).err());
        });
    }
}

/// How the player leaves a run.
#[derive(Clone, Copy, PartialEq)]
pub enum Parting {
    /// Continue will offer it, unless it is over.
    ForNow,
    /// For a restart or a rewind. It is kept, but only as a replay.
    ForGood,
}

fn shelf_for(run: &Run) -> Shelf {
    if run.driver.is_person() && !run.is_over() { Shelf::Saved } else { Shelf::Recent }
}
