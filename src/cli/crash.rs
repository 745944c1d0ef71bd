//! If the game panics, it leaves a run file that reproduces the panic.

use crate::{
    run::{Run, file},
    storage::{disk, library::Library},
};
use std::{
    env,
    error::Error,
    fs, io,
    panic::{self, AssertUnwindSafe},
    path::{Path, PathBuf},
};

/// Gives None if `work` panics. The panic has printed its own message by then.
pub fn catch<T>(work: impl FnOnce() -> T) -> Option<T> {
    // `report` uses only the inputs and the earlier checkpoints, which a panic can't spoil.
    panic::catch_unwind(AssertUnwindSafe(work)).ok()
}

/// Saves the run, and gives the error that tells the player where it is.
pub fn report(run: Option<&Run>, data_folder: Option<&Path>) -> Box<dyn Error> {
    let advice = match run.map(|run| save(run, data_folder)) {
        Some(Ok(path)) => {
            format!("Please report it, with the run that led to it: {}", path.display())
        }
        Some(Err(why)) => format!("The run that led to it can't be saved: {why}"),
        None => "Please report it.".into(),
    };
    format!("the game has crashed. {advice}").into()
}

/// It goes in the data folder, or else in the system's temporary one.
fn save(run: &Run, data_folder: Option<&Path>) -> io::Result<PathBuf> {
    let recording = run.snapshot_without_end();
    let (bytes, name) =
        (file::encode(&recording)?, format!("crash-{}", Library::new_name(&recording)));
    let write_in = |folder: PathBuf| {
        let path = folder.join(&name);
        fs::create_dir_all(folder).and_then(|()| disk::write(&path, &bytes)).map(|()| path)
    };
    let in_data_folder = data_folder.map(|data| write_in(data.join("crashes")));
    in_data_folder.and_then(Result::ok).map_or_else(|| write_in(env::temp_dir()), Ok)
}
