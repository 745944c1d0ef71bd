//! The ways in which a play-through can start.

use super::{Leaving, Session};
use crate::{
    content::error::FileError,
    run::{Run, driver::Driver, file, recording::Recording, setup::Setup},
    sim::SeatCount,
    storage::{Profile, library::RunCategory},
};
use std::{path::PathBuf, sync::Arc};

pub enum Start {
    New(Setup),
    /// A saved run, from its last tick.
    Resume(PathBuf),
    /// The same setup as this run's, from the beginning.
    Restart(Arc<Recording>),
    /// A new run that branches from this one at a tick.
    Rewind(Arc<Recording>, u32),
    /// A new run that branches from this replay where it stands.
    TakeOver(Box<Run>),
    /// The mission's file was saved, and this run has been started on the new version.
    Reload {
        run: Box<Run>,
        leaving: Leaving,
        is_paused: bool,
    },
}

impl Start {
    /// What becomes of the run that was being played before.
    pub fn leaving(&self) -> Leaving {
        match self {
            Self::New(_) | Self::Resume(_) => Leaving::Suspended,
            Self::Restart(_) | Self::Rewind(..) | Self::TakeOver(_) => Leaving::Replaced,
            Self::Reload { leaving, .. } => *leaving,
        }
    }

    pub fn into_session(self, profile: &mut Profile) -> Result<Session, FileError> {
        match self {
            Self::New(setup) => Run::start(setup, Driver::people()).map(Session::new),
            Self::Resume(path) => resume(path, profile),
            Self::Restart(recording) => Ok(restart(Arc::unwrap_or_clone(recording))),
            Self::Rewind(recording, tick) => {
                let mut run = Run::replay(Arc::unwrap_or_clone(recording));
                run.seek(tick);
                run.take_over(Driver::people());
                run.recording.marks.rewound = true;
                Ok(Session::new(run))
            }
            Self::TakeOver(mut run) => {
                run.take_over(Driver::people());
                run.recording.marks.taken_over = true;
                Ok(Session::new(*run))
            }
            Self::Reload { run, .. } => Ok(Session::new(*run)),
        }
    }
}

fn resume(path: PathBuf, profile: &mut Profile) -> Result<Session, FileError> {
    // An unreadable save is moved aside, because Continue only ever offers the newest one.
    let set_aside = |_: &FileError| profile.recategorise_run(&path, RunCategory::Unfinished);
    let mut run = Run::replay(file::read(&path).inspect_err(set_aside)?);
    run.seek_end_and_check();
    run.take_over(Driver::people());
    let mut session = Session::new(run);
    if let Some(autosave) = &mut session.autosave {
        autosave.resumed_from = Some(path);
    }
    Ok(session)
}

/// One person restarts, however many bots had seats. If the mission's file is broken, this restarts
/// its last good version and keeps the error.
fn restart(recording: Recording) -> Session {
    let setup = Setup { seats: SeatCount::ONE, ..recording.setup.clone() };
    Run::start(setup.clone(), Driver::people()).map(Session::new).unwrap_or_else(|error| {
        let mut old = Run::replay(recording);
        old.recording.setup = setup;
        let mut session = Session::new(old.restart(Driver::people()));
        if let Some(file) = &mut session.live_file {
            file.error = Some(error);
        }
        session
    })
}
