//! Loads previews off the main thread, so that typing in a large file never waits for one.

use super::{AttackSim, arena, subject::Subject};
use crate::content::{
    load::{Inspection, inspect},
    source::Source,
};
use std::{
    sync::Arc,
    thread::{self, JoinHandle},
};

#[derive(PartialEq)]
pub struct Job {
    pub subject: Subject,
    pub text: String,
}

pub enum Loaded {
    Playable(Subject, Box<AttackSim>),
    /// The subject is a unit with no attacks and no pattern.
    NothingToShow,
    /// This holds only the errors.
    Broken(Box<Inspection>),
}

/// It does one job at a time, and skips those that were replaced while they waited.
#[derive(Default)]
pub struct Loader {
    wanted: Option<Arc<Job>>,
    is_wanted_started: bool,
    thread: Option<JoinHandle<Loaded>>,
}

impl Loader {
    /// Asking for the same job again does nothing.
    pub fn ask_for(&mut self, job: Option<Job>) {
        if self.wanted.as_deref() != job.as_ref() {
            (self.wanted, self.is_wanted_started) = (job.map(Arc::new), false);
        }
    }

    pub fn is_busy(&self) -> bool {
        self.thread.is_some()
    }

    /// Starts the job that is waiting, and returns the result of the latest one when it is ready.
    pub fn poll(&mut self) -> Option<Loaded> {
        let finished = self.thread.take_if(|thread| thread.is_finished());
        let loaded = finished.and_then(|thread| thread.join().ok());
        let loaded = loaded.filter(|_| self.is_wanted_started);
        if let Some(job) =
            self.wanted.clone().filter(|_| !self.is_wanted_started && !self.is_busy())
        {
            self.thread = Some(thread::spawn(move || job.load()));
            self.is_wanted_started = true;
        }
        loaded
    }
}

impl Job {
    pub fn load(&self) -> Loaded {
        let source = Source::new("", &self.text);
        let mut inspection = inspect(&source);
        let Some(mission) = inspection.mission.take().filter(|_| inspection.errors.is_empty())
        else {
            return Loaded::Broken(inspection.into());
        };
        match arena::build(&source, &mission, &self.subject) {
            Ok(Some(arena)) => Loaded::Playable(self.subject.clone(), AttackSim::new(arena).into()),
            // The attacker can take a mission that is at one of its limits over it.
            Ok(None) | Err(_) => Loaded::NothingToShow,
        }
    }
}
