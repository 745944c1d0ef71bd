//! If the game panics, it leaves a run file that brings the panic about again.

use crate::{
    run::file,
    storage::{disk, library::Library},
    ui::app::App,
};
use std::{
    env,
    error::Error,
    fs, io,
    panic::{self, AssertUnwindSafe},
    path::PathBuf,
};

/// Runs `play`. A panic in it has printed itself already, and becomes an error that names the file.
pub fn guard(
    app: &mut App,
    play: impl FnOnce(&mut App) -> Result<(), Box<dyn Error>>,
) -> Result<(), Box<dyn Error>> {
    // Whatever state the panic left, only the inputs and the earlier checkpoints are used.
    panic::catch_unwind(AssertUnwindSafe(|| play(app))).unwrap_or_else(|_| {
        app.profile.save();
        let sequel = match leave_run(app) {
            Ok(path) => {
                format!("Please report it, with the run that led to it: {}", path.display())
            }
            Err(why) => format!("The run that led to it can't be saved: {why}"),
        };
        Err(format!("the game has crashed. {sequel}").into())
    })
}

/// In the data folder, or else the system's temporary one.
fn leave_run(app: &App) -> io::Result<PathBuf> {
    let recording = app.run_in_view().snapshot_without_end();
    let (bytes, name) =
        (file::encode(&recording)?, format!("crash-{}", Library::new_name(&recording)));
    let write_in = |folder: PathBuf| {
        let path = folder.join(&name);
        fs::create_dir_all(folder).and_then(|()| disk::write(&path, &bytes)).map(|()| path)
    };
    let at_home = app.profile.data_folder.as_ref().map(|data| write_in(data.join("crashes")));
    at_home.and_then(Result::ok).map_or_else(|| write_in(env::temp_dir()), Ok)
}
