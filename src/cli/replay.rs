//! `starpicket replay`.

use super::{
    Failure, file_error,
    options::{expect_tick, print_summary},
    play,
};
use crate::{
    app::App,
    platform,
    run::{Run, file},
    storage::{Folders, Profile},
};
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct ReplayOptions {
    /// A run file
    #[arg(value_name = "RUN")]
    file: PathBuf,
    /// Play it again from its inputs with no window, compare every checkpoint, and print a summary
    #[arg(long)]
    verify: bool,
    /// Print the summary as one line of JSON
    #[arg(long, requires = "verify")]
    json: bool,
    /// Open the viewer at this tick
    #[arg(long, value_name = "TICK", conflicts_with = "verify")]
    from: Option<u32>,
}

pub fn run(options: &ReplayOptions) -> Result<(), Failure> {
    let recording = file::read(&options.file)?;
    if options.verify {
        let run = Run::verify(recording).map_err(|tick| {
            file_error(&options.file, format!("it {}", Run::desync_warning(tick)))
        })?;
        return print_summary(&run, options.json);
    }
    let from = options.from.unwrap_or(0);
    expect_tick(&recording, &options.file, from)?;
    let mut run = Run::watch(recording);
    run.seek(from);
    let desktop = platform::Desktop::open()?;
    play::show(desktop, &mut App::with_run(Profile::open(Folders::of_user()), run))
}
