//! The command line: arguments in, exit code out.

mod check;
mod edit;
mod list;
mod options;
mod play;
mod replay;
pub mod rescue;
mod sim;
#[cfg(target_os = "linux")]
mod threads;

use clap::{CommandFactory, Parser, Subcommand};
use options::RunOptions;
use replay::ReplayOptions;
use std::{
    error::Error,
    io::{self, Write},
    path::PathBuf,
    process::ExitCode,
};

type Failure = Box<dyn Error>;

/// A shoot-'em-up crossed with tower defence. With no command, opens the game.
#[derive(Parser)]
#[command(name = "starpicket", version)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Open the window with a mission already running
    Play(RunOptions),
    /// Play a mission with no window, at full speed, and print a summary
    Sim(RunOptions),
    /// Open a run file in the viewer, or verify it
    Replay(ReplayOptions),
    /// Open the mission editor
    Edit {
        /// A mission file, which need not exist yet, or a built-in mission to start from a copy of
        file: Option<PathBuf>,
    },
    /// Report whatever is wrong in mission files
    Check {
        #[arg(required = true, value_name = "FILE")]
        files: Vec<PathBuf>,
        /// Also let the bots play each, and report how hard it is, wave by wave
        #[arg(long)]
        play: bool,
    },
    /// Name the built-in missions, towers, enemies and bosses
    List {
        /// As one line of JSON
        #[arg(long)]
        json: bool,
    },
}

#[cfg(target_os = "linux")]
impl Command {
    fn opens_window(&self) -> bool {
        match self {
            Self::Play(_) | Self::Edit { .. } => true,
            Self::Replay(options) => !options.verify,
            Self::Sim(_) | Self::Check { .. } | Self::List { .. } => false,
        }
    }
}

/// The whole command line, for the man page and the shell completions to be made from.
pub fn command() -> clap::Command {
    Arguments::command()
}

/// 0 when done, 1 for a bad file or no display, and 2, from clap, for wrong usage.
pub fn main() -> ExitCode {
    let command = Arguments::parse().command;
    #[cfg(target_os = "linux")]
    if command.as_ref().is_none_or(Command::opens_window) {
        threads::start_over_with_more();
    }
    let result = match command {
        None => play::title(),
        Some(Command::Play(options)) => play::mission(&options),
        Some(Command::Sim(options)) => sim::run(&options),
        Some(Command::Replay(options)) => replay::run(&options),
        Some(Command::Edit { file }) => edit::run(file.as_deref()),
        Some(Command::Check { files, play }) => check::run(&files, play),
        Some(Command::List { json }) => list::run(json),
    };
    if let Some(usage) = result.as_ref().err().and_then(|it| it.downcast_ref::<clap::Error>()) {
        usage.exit();
    }
    match result {
        Err(failure) if !is_closed_pipe(&failure) => {
            // If standard error is closed too, the exit code is all that is left to say it with.
            let _ = writeln!(io::stderr(), "starpicket: {failure}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

fn is_closed_pipe(failure: &Failure) -> bool {
    failure.downcast_ref::<io::Error>().is_some_and(|it| it.kind() == io::ErrorKind::BrokenPipe)
}
