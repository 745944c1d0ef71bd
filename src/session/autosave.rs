//! Saves the run that is being played: every few seconds, and whenever it stops.

use crate::{
    run::{Run, setup::Stage},
    storage::{Profile, library::RunCategory},
};
use std::path::PathBuf;

/// In real seconds, so that a slowed game is as safe as any other. A crash loses about this much.
const INTERVAL: f32 = 5.0;

/// How the player leaves a run, which decides where its file is kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Leaving {
    /// Continue will offer it, unless it is over.
    Suspended,
    /// A restart or a rewind replaces it, so it is kept only as a replay.
    Replaced,
    /// Its mission's file has changed. It is kept for a while, apart from the real replays.
    Outdated,
}

#[derive(Default)]
pub struct Autosave {
    /// The saved run that this one continues. Its own saves replace that file.
    pub resumed_from: Option<PathBuf>,
    /// None until the first save.
    file_name: Option<String>,
    /// The length of the run's inputs at the last save.
    saved_length: usize,
    seconds_since_save: f32,
}

impl Autosave {
    /// The stress mission gets none, because it is only for timing. Practice gets none, because its
    /// many short runs would push out the player's save and replays.
    pub fn for_run(run: &Run) -> Option<Self> {
        (!matches!(run.setup().stage, Stage::Stress | Stage::Practice(_))).then(Self::default)
    }

    pub fn advance(&mut self, seconds: f32) {
        self.seconds_since_save += seconds;
    }

    pub fn is_due(&self) -> bool {
        self.seconds_since_save >= INTERVAL
    }

    /// Writes nothing if nothing has happened since the last save.
    pub fn save(&mut self, run: &Run, profile: &Profile) {
        self.seconds_since_save = 0.0;
        if run.recording.inputs.length() > self.saved_length {
            self.write(category_for(run), run, profile);
        }
    }

    /// The last save is made even if nothing is new, because it may go to another category.
    pub fn finish(mut self, run: &Run, profile: &Profile, leaving: Leaving) {
        if run.recording.inputs.length() > 0 {
            let category = match leaving {
                Leaving::Suspended => category_for(run),
                Leaving::Replaced => RunCategory::Recent,
                Leaving::Outdated => RunCategory::TryOuts,
            };
            self.write(category, run, profile);
            profile.prune_runs();
        }
    }

    fn write(&mut self, category: RunCategory, run: &Run, profile: &Profile) {
        self.saved_length = run.recording.inputs.length();
        self.file_name = self.file_name.take().or_else(|| profile.name_run(&run.recording));
        if let Some(name) = self.file_name.clone() {
            profile.put_run(category, name, run.snapshot(), self.resumed_from.clone());
        }
    }
}

fn category_for(run: &Run) -> RunCategory {
    if run.has_person() && !run.is_over() { RunCategory::Saved } else { RunCategory::Recent }
}
