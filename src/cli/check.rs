//! `starpicket check`.

use super::{
    Failure, file_error, stage_named,
    terminal::{self, counted},
};
use crate::{
    content::{
        load::{Inspection, inspect},
        mission::Mission,
    },
    editor::{report::enemies_in, trial::Trial},
    run::file::is_run_file,
};
use std::{
    io,
    path::{Path, PathBuf},
};

/// Checks every file, even after a bad one.
pub fn run(files: &[PathBuf], with_bots: bool) -> Result<(), Failure> {
    let mut bad_files = 0;
    for file in files {
        let inspection = read(file);
        let unlisted = inspection.error_count() - inspection.errors.len();
        inspection.errors.iter().for_each(|error| terminal::print_error("", error));
        if unlisted > 0 {
            terminal::warn(&format!("{}: and {unlisted} more", file.display()));
        }
        match inspection.mission.filter(|_| inspection.errors.is_empty()) {
            None => bad_files += 1,
            Some(mission) => match describe(file, mission, with_bots) {
                Err(why) if why.kind() != io::ErrorKind::BrokenPipe => return Err(why.into()),
                _ => {}
            },
        }
    }
    match bad_files {
        0 => Ok(()),
        _ => {
            Err(format!("{bad_files} of {} failed the check", counted(files.len(), "file")).into())
        }
    }
}

fn read(file: &Path) -> Inspection {
    if is_run_file(file) {
        let cause = "it is a run, not a mission; `starpicket replay --verify` checks a run";
        return Inspection::refused(file_error(file, cause));
    }
    match stage_named(file).and_then(|stage| stage.source(stage.default_seed(1))) {
        Ok(source) => inspect(&source),
        Err(error) => Inspection::refused(error),
    }
}

fn describe(file: &Path, mission: Mission, with_bots: bool) -> io::Result<()> {
    let waves = match mission.waves.len() {
        0 => "a sandbox with no waves".into(),
        waves => format!("{}, {}", counted(waves, "wave"), enemies_in(&mission.waves)),
    };
    terminal::print(&format!("{}: ok: {:?}, {waves}", file.display(), mission.name))?;
    if with_bots {
        Trial::start(mission).report().to_string().lines().try_for_each(terminal::print)?;
    }
    Ok(())
}
