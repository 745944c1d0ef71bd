//! The options that `play` and `sim` share, and the run that they describe.

use super::Failure;
use crate::{
    bot::{Bot, Persona},
    content::{difficulty::Difficulty, load::sandbox, problem::Source},
    platform,
    run::{
        Run,
        driver::Driver,
        script::Script,
        setup::{Setup, Stage},
        trace::{Summary, Trace},
    },
    ui::app::App,
};
use std::{
    io::{self, Write},
    path::PathBuf,
};

#[derive(clap::Args)]
pub struct RunOptions {
    /// A built-in mission (see `starpicket list`), `endless`, `daily` or a mission file
    mission: PathBuf,
    /// The seed for everything random [default: 1 for `sim`, a new one for `play`]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[arg(long, value_name = "NAME", default_value = "normal", ignore_case = true)]
    difficulty: Difficulty,
    /// The ship's weapon: pulse, scatter or seeker
    #[arg(long, value_name = "NAME", value_parser = known_weapon)]
    weapon: Option<String>,
    /// Let a bot play
    #[arg(long, value_name = "NAME", ignore_case = true, conflicts_with = "script")]
    bot: Option<Persona>,
    /// Play from a script of JSON lines
    #[arg(long, value_name = "FILE")]
    script: Option<PathBuf>,
    /// Stop when the run reaches this tick; there are 60 to a second
    #[arg(long, value_name = "N")]
    pub ticks: Option<u32>,
    /// Print the summary as one line of JSON
    #[arg(long)]
    json: bool,
    /// Print a line of JSON for the start and for every tick, and then the JSON summary
    #[arg(long)]
    trace: bool,
    /// Write the last frame as a picture
    #[arg(long, value_name = "FILE.png")]
    pub screenshot: Option<PathBuf>,
}

fn known_weapon(name: &str) -> Result<String, String> {
    sandbox().map_err(|problem| problem.to_string())?.arm(name)?;
    Ok(name.to_owned())
}

impl RunOptions {
    pub fn start(&self, default_seed: u64) -> Result<(Setup, Run), Failure> {
        let stage = Stage::named(&self.mission)?;
        let setup = Setup {
            seed: self.seed.unwrap_or_else(|| stage.default_seed(default_seed)),
            stage,
            difficulty: self.difficulty,
            weapon: self.weapon.clone(),
        };
        let sim = setup.start()?;
        let driver = match (&self.script, self.bot) {
            (Some(path), _) => {
                Driver::Script(Script::parse(&Source::read(path)?, &sim.mission.kinds)?)
            }
            (None, Some(persona)) => Driver::Bot(Box::new(Bot::new(persona, setup.seed))),
            (None, None) => Driver::Person,
        };
        Ok((setup, Run::new(sim, driver)))
    }

    pub fn start_trace(&self, run: &mut Run) -> io::Result<()> {
        // Standard output flushes at the end of each line.
        if self.trace { run.start_trace(Trace::new(io::stdout())) } else { Ok(()) }
    }

    /// Writes the screenshot, if one was asked for, and prints the summary.
    pub fn finish(&self, app: &mut App) -> Result<(), Failure> {
        if let Some(path) = &self.screenshot {
            platform::screenshot(app, path)?;
        }
        let summary = Summary::of(&app.game.run.sim.world);
        let line = match self.json || self.trace {
            true => serde_json::to_string(&summary)?,
            false => summary.to_string(),
        };
        Ok(writeln!(io::stdout(), "{line}")?)
    }
}
