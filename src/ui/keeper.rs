//! Saves the run that is being played: every few seconds, and whenever it stops.

use crate::{
    run::{Run, setup::Stage},
    storage::{Profile, library::RunCategory},
};
use std::path::PathBuf;

/// In real time, so that a slow game is as safe as a fast one. A crash loses about this much.
const SAVE_EVERY: f32 = 5.0;

pub struct Keeper {
    /// Of its file, from its first save on.
    name: Option<String>,
    /// The save that this run goes on from, which its own saves replace.
    resumed: Option<PathBuf>,
    /// How long the run was at its last save.
    saved_length: usize,
    seconds_since: f32,
}

impl Keeper {
    /// A replay has nothing new to keep, and the stress mission is only for timing.
    pub fn of(run: &Run, resumed: Option<PathBuf>) -> Option<Self> {
        (!run.is_replay() && run.setup().stage != Stage::Stress).then_some(Self {
            name: None,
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
            self.put(category_for(run), run, profile);
        }
    }

    /// The last save, made even if nothing is new, since it may go to another shelf.
    pub fn leave(mut self, run: &Run, profile: &Profile, parting: Parting) {
        if run.recording.inputs.length() > 0 {
            let category = match parting {
                Parting::ForNow => category_for(run),
                Parting::ForGood => RunCategory::Recent,
                Parting::Outdated => RunCategory::TryOuts,
            };
            self.put(category, run, profile);
            profile.prune_runs();
        }
    }

    fn put(&mut self, category: RunCategory, run: &Run, profile: &Profile) {
        self.saved_length = run.recording.inputs.length();
        self.name = self.name.take().or_else(|| profile.name_run(&run.recording));
        if let Some(name) = self.name.clone() {
            profile.put_run(category, name, run.snapshot(), self.resumed.clone());
        }
    }
}

/// How the player leaves a run.
#[derive(Clone, Copy, PartialEq)]
pub enum Parting {
    /// Continue will offer it, unless it is over.
    ForNow,
    /// For a restart or a rewind. It is kept, but only as a replay.
    ForGood,
    /// Its mission's file was saved. It is kept for a while, apart from the real replays.
    Outdated,
}

fn category_for(run: &Run) -> RunCategory {
    if run.has_person() && !run.is_over() { RunCategory::Saved } else { RunCategory::Recent }
}
