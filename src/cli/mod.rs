//! The command line: arguments in, exit code out.

mod check;
pub mod crash;
mod edit;
mod list;
mod options;
mod output;
mod play;
mod replay;
mod sim;
mod terminal;

use crate::{
    content::error::FileError,
    run::setup::Stage,
    words::{Language, Message},
};
use clap::{CommandFactory, Parser, Subcommand};
use options::RunOptions;
use replay::ReplayOptions;
use std::{
    error::Error,
    io,
    path::{Path, PathBuf},
    process::ExitCode,
};

type Failure = Box<dyn Error>;

const WRONG_USAGE: u8 = 2;

/// A shoot-'em-up crossed with tower defence. With no command, opens the game.
#[derive(Parser)]
#[command(name = "starpicket", version)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    /// The language of the window and of screenshots
    #[arg(long, global = true, value_name = "TAG", ignore_case = true, default_value = "en")]
    language: Language,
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

/// The whole command line, for the man page and the shell completions to be made from.
pub fn command() -> clap::Command {
    Arguments::command()
}

/// 0 when done, 1 for a bad file or no display, and 2 for wrong usage.
pub fn main() -> ExitCode {
    match Arguments::try_parse().map_err(Failure::from).and_then(run) {
        Err(failure) if !is_closed_pipe(&failure) => report(&failure),
        _ => ExitCode::SUCCESS,
    }
}

fn run(Arguments { command, language }: Arguments) -> Result<(), Failure> {
    language.make_current();
    match command {
        None => play::title(),
        Some(Command::Play(options)) => play::mission(&options),
        Some(Command::Sim(options)) => sim::run(&options),
        Some(Command::Replay(options)) => replay::run(&options),
        Some(Command::Edit { file }) => edit::run(file.as_deref()),
        Some(Command::Check { files, play }) => check::run(&files, play),
        Some(Command::List { json }) => list::run(json),
    }
}

fn report(failure: &Failure) -> ExitCode {
    if let Some(usage) = failure.downcast_ref::<clap::Error>() {
        // Clap gives the help and the version as errors too.
        if !usage.use_stderr() {
            usage.exit();
        }
        usage.to_string().lines().for_each(terminal::warn);
        return ExitCode::from(WRONG_USAGE);
    }
    match failure.downcast_ref::<FileError>() {
        Some(error) => terminal::print_error("starpicket: ", error),
        None => terminal::warn(&format!("starpicket: {failure}")),
    }
    ExitCode::FAILURE
}

/// Resolves a mission's name for every command. It warns if a built-in id hides a file of that name.
fn stage_named(name: &Path) -> Result<Stage, FileError> {
    let stage = Stage::named(name)?;
    if stage.id().is_some() && name.is_file() {
        let name = name.display();
        terminal::warn(&format!(
            "starpicket: {name} is the built-in mission; the file is ./{name}"
        ));
    }
    Ok(stage)
}

fn is_closed_pipe(failure: &Failure) -> bool {
    failure.downcast_ref::<io::Error>().is_some_and(|it| it.kind() == io::ErrorKind::BrokenPipe)
}

/// An error that only the terminal shows, so it needs no entry in the catalogue.
fn file_error(path: &Path, cause: impl ToString) -> FileError {
    FileError::in_file(path.display().to_string(), Message::verbatim(cause))
}
