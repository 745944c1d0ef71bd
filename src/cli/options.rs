//! The options that `play` and `sim` share, and the run that they describe.

use super::Failure;
use crate::{
    bot::Persona,
    content::{
        difficulty::Difficulty,
        load::sandbox,
        mission::Mission,
        problem::{Problem, Source},
    },
    platform,
    run::{
        Run,
        driver::Driver,
        file,
        script::Script,
        setup::{Setup, Stage},
        trace::{Summary, Trace},
    },
    storage::disk,
    ui::app::App,
};
use clap::error::ErrorKind;
use std::{
    io::{self, Write},
    path::PathBuf,
};

#[derive(Clone, clap::Args)]
pub struct RunOptions {
    /// A built-in mission (see `starpicket list`), `endless`, `daily`, `stress`, a mission file, or a run file to continue
    mission: PathBuf,
    /// The seed for everything random [default: 1 for `sim`, a new one for `play`]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How hard it is [default: normal]
    #[arg(long, value_name = "NAME", ignore_case = true)]
    difficulty: Option<Difficulty>,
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
    /// Continue a run file from this tick, instead of from its end
    #[arg(long, value_name = "TICK")]
    from: Option<u32>,
    /// Write the run to this file
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Write the last frame as a picture
    #[arg(long, value_name = "FILE.png")]
    pub screenshot: Option<PathBuf>,
}

fn known_weapon(name: &str) -> Result<String, String> {
    sandbox().map_err(|problem| problem.to_string())?.arm(name)?;
    Ok(name.to_owned())
}

impl RunOptions {
    pub fn start(&self, default_seed: u64) -> Result<Run, Failure> {
        if file::is_run_file(&self.mission) {
            return self.continue_run();
        } else if self.from.is_some() {
            return Err(misuse("--from goes with a run file, whose name ends in .run"));
        }
        let stage = Stage::named(&self.mission)?;
        let setup = Setup {
            seed: self.seed.unwrap_or_else(|| stage.default_seed(default_seed)),
            stage,
            difficulty: self.difficulty.unwrap_or_default(),
            weapon: self.weapon.clone(),
        };
        let mut run = Run::start(setup, Driver::Person)?;
        run.driver = self.driver(&run.sim.mission, run.setup().seed)?;
        Ok(run)
    }

    fn continue_run(&self) -> Result<Run, Failure> {
        let (mut run, name) = (Run::replay(file::read(&self.mission)?), self.mission.display());
        let (setup, end) = (run.setup(), run.recording.inputs.ticks());
        if self.seed.is_some_and(|seed| seed != setup.seed)
            || self.difficulty.is_some_and(|difficulty| difficulty != setup.difficulty)
            || self.weapon.is_some() && self.weapon != setup.weapon
        {
            return Err(misuse("a run file has its own seed, difficulty and weapon"));
        }
        let from = self.from.unwrap_or(end);
        if from > end {
            let cause = format!("it ends at tick {end}, so it can't go on from {from}");
            return Err(Problem::in_file(name.to_string(), cause).into());
        }
        if run.recording.end.is_some() {
            run.seek_end_and_check();
        }
        run.seek(from);
        if let Some(tick) = run.strayed_at {
            writeln!(io::stderr(), "starpicket: {name} {}", Run::doubt(tick))?;
        }
        run.take_over(self.driver(&run.sim.mission, run.setup().seed)?);
        let marks = &mut run.recording.marks;
        marks.rewound |= from < end;
        marks.taken_over |= marks.bot && run.driver.is_person();
        Ok(run)
    }

    pub fn driver(&self, mission: &Mission, seed: u64) -> Result<Driver, Problem> {
        Ok(match (&self.script, self.bot) {
            (Some(path), _) => Driver::Script(Script::parse(&Source::read(path)?, &mission.kinds)?),
            (None, Some(persona)) => Driver::bot(persona, seed),
            (None, None) => Driver::Person,
        })
    }

    pub fn start_trace(&self, run: &mut Run) -> io::Result<()> {
        // Standard output flushes at the end of each line.
        if self.trace { run.start_trace(Trace::new(io::stdout())) } else { Ok(()) }
    }

    /// Writes the files that were asked for, and prints the summary.
    pub fn finish(&self, app: &mut App) -> Result<(), Failure> {
        if let Some(path) = &self.record {
            (file::encode(&app.game.run.snapshot()).and_then(|bytes| disk::write(path, &bytes)))
                .map_err(|why| format!("{}: can't be written: {why}", path.display()))?;
        }
        if let Some(path) = &self.screenshot {
            platform::screenshot(app, path)?;
        }
        print_summary(&app.game.run, self.json || self.trace)
    }
}

pub fn print_summary(run: &Run, as_json: bool) -> Result<(), Failure> {
    let summary = Summary::of(&run.sim.world);
    let line = if as_json { serde_json::to_string(&summary)? } else { summary.to_string() };
    Ok(writeln!(io::stdout(), "{line}")?)
}

fn misuse(why: &str) -> Failure {
    clap::Error::raw(ErrorKind::ArgumentConflict, format!("{why}\n")).into()
}
