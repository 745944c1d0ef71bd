//! The options that `play` and `sim` share, and the run that they describe.

use super::{
    Failure, file_error,
    output::Output,
    stage_named,
    terminal::{self, counted},
};
use crate::{
    bot::BotKind,
    content::{
        difficulty::Difficulty, error::FileError, kind::normalise, load::sandbox, mission::Mission,
        source::Source,
    },
    run::{
        Run,
        driver::Driver,
        file,
        recording::Recording,
        script::Script,
        setup::{Setup, Stage},
        trace::{Summary, Trace},
    },
    sim::{
        SeatCount,
        seat::{MAX_SEATS, PerSeat},
    },
    storage::disk,
    words::Message,
};
use clap::error::ErrorKind;
use std::{
    io,
    path::{Path, PathBuf},
};

#[derive(Clone, clap::Args)]
pub struct RunOptions {
    /// A built-in mission (see `starpicket list`), `endless`, `daily`, `stress`, a boss's attack to practise, a mission file, or a run file to continue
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
    /// The ship: picket, interceptor, tender or hauler [default: picket]
    #[arg(long, value_name = "NAME", value_parser = known_ship)]
    ship: Option<String>,
    /// Let a bot play; two to four names, such as `ace,rookie`, give each a seat
    #[arg(long, value_name = "NAME", ignore_case = true, value_delimiter = ',', action = clap::ArgAction::Set, conflicts_with = "script")]
    bot: Vec<BotKind>,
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

fn known_weapon(name: &str) -> Result<String, Message> {
    sandbox().map_err(|error| error.cause)?.equip(name)?;
    Ok(name.to_owned())
}

fn known_ship(name: &str) -> Result<String, Message> {
    Ok(sandbox().map_err(|error| error.cause)?.rules.ship_named(name)?.id.clone())
}

impl RunOptions {
    pub fn start(&self, default_seed: u64) -> Result<Run, Failure> {
        if self.bot.len() > MAX_SEATS {
            return Err(usage_error(&format!(
                "--bot takes at most {MAX_SEATS} names, one for each seat"
            )));
        } else if file::is_run_file(&self.mission) {
            return self.continue_run();
        } else if self.from.is_some() {
            return Err(usage_error("--from goes with a run file, whose name ends in .run"));
        }
        let stage = stage_named(&self.mission)?;
        self.check_outputs(matches!(stage, Stage::File(_)).then_some("it is the mission"))?;
        let setup = Setup {
            seed: self.seed.unwrap_or_else(|| stage.default_seed(default_seed)),
            stage,
            difficulty: self.difficulty.unwrap_or_default(),
            weapon: self.weapon.clone(),
            ship: self.ship.clone(),
            seats: SeatCount::ONE,
        };
        // A script names kinds, so it can be read only once the mission is loaded.
        let loaded = Run::start(setup, Driver::people())?;
        Ok(loaded.restart(self.driver(&loaded.sim.mission, loaded.setup().seed)?))
    }

    fn continue_run(&self) -> Result<Run, Failure> {
        let (mut run, name) = (Run::replay(file::read(&self.mission)?), self.mission.display());
        let (setup, end) = (run.setup(), run.recording.inputs.ticks());
        let weapon = setup.weapon.as_deref().map(normalise);
        let ship = setup.ship.as_ref().or(run.sim.mission.rules.ships.first().map(|ship| &ship.id));
        if self.seed.is_some_and(|seed| seed != setup.seed)
            || self.difficulty.is_some_and(|difficulty| difficulty != setup.difficulty)
            || self.weapon.as_deref().map(normalise).is_some_and(|it| Some(it) != weapon)
            || self.ship.as_ref().is_some_and(|it| Some(it) != ship)
        {
            return Err(usage_error("a run file has its own seed, difficulty, ship and weapon"));
        }
        let from = self.from.unwrap_or(self.ticks.map_or(end, |ticks| ticks.min(end)));
        if self.ticks.is_some_and(|ticks| ticks < from) {
            return Err(usage_error(
                "--ticks counts from the run's start, so it can't be less than --from",
            ));
        }
        expect_tick(&run.recording, &self.mission, from)?;
        let is_cut_short = self.from.is_none() && from < end;
        self.check_outputs(is_cut_short.then_some("--ticks would cut the run in it short"))?;
        if run.recording.end.is_some() {
            run.seek_end_and_check();
        }
        run.seek(from);
        if let Some(tick) = run.desync_at {
            terminal::warn(&format!("starpicket: {name} {}", Run::desync_warning(tick)));
        }
        if run.is_over() && (!self.bot.is_empty() || self.script.is_some()) {
            terminal::warn(&format!(
                "starpicket: {name} is over; --from plays on from an earlier tick"
            ));
        }
        let (driver, seats) = (self.driver(&run.sim.mission, run.setup().seed)?, run.setup().seats);
        if driver.seats_needed() > seats {
            let seats = counted(seats.get(), "seat");
            return Err(usage_error(&format!(
                "a run file has its own seats, and this one has {seats}"
            )));
        }
        run.take_over(driver);
        let can_take_over = run.has_person() && !run.is_over();
        let marks = &mut run.recording.marks;
        marks.rewound |= from < end;
        marks.taken_over |= marks.bot && can_take_over;
        Ok(run)
    }

    /// This runs before the mission, so that no play is lost to a bad output. `keep_mission` is the reason, if
    /// there is one, that the mission's own file must not be written.
    fn check_outputs(&self, keep_mission: Option<&str>) -> Result<(), FileError> {
        let mission = keep_mission.map(|reason| (self.mission.as_path(), reason));
        let script = self.script.as_deref().map(|script| (script, "it is the script"));
        let mut taken: Vec<_> = mission.into_iter().chain(script).collect();
        for (path, output) in [(&self.record, Output::Run), (&self.screenshot, Output::Picture)] {
            let Some(path) = path else { continue };
            output.check(path, &taken).map_err(|why| unwritable(path, why))?;
            taken.push((path, "--record writes it too"));
        }
        Ok(())
    }

    pub fn driver(&self, mission: &Mission, seed: u64) -> Result<Driver, FileError> {
        let bots = PerSeat::try_from(self.bot.iter().copied().map(Some).collect::<Vec<_>>());
        Ok(match (&self.script, bots.ok()) {
            (Some(path), _) => Driver::Script(Script::parse(&Source::read(path)?, &mission.kinds)?),
            (None, Some(bots)) => Driver::players(&bots, seed),
            (None, None) => Driver::people(),
        })
    }

    pub fn start_trace(&self, run: &mut Run) -> io::Result<()> {
        // Standard output flushes at the end of each line.
        if self.trace { run.start_trace(Trace::new(terminal::Lines)) } else { Ok(()) }
    }

    /// Does nothing without `--record`.
    pub fn write_recording(&self, run: &Run) -> Result<(), FileError> {
        let Some(path) = &self.record else { return Ok(()) };
        let written = file::encode(&run.snapshot()).and_then(|bytes| disk::write(path, &bytes));
        written.map_err(|why| unwritable(path, why))
    }

    pub fn print_summary(&self, run: &Run) -> Result<(), Failure> {
        print_summary(run, self.json || self.trace)
    }
}

pub fn print_summary(run: &Run, as_json: bool) -> Result<(), Failure> {
    let summary = Summary::of(&run.sim.world);
    let line = if as_json { serde_json::to_string(&summary)? } else { summary.to_string() };
    Ok(terminal::print(&line)?)
}

/// Refuses a tick that the run in this file never reached.
pub fn expect_tick(recording: &Recording, file: &Path, tick: u32) -> Result<(), FileError> {
    let end = recording.inputs.ticks();
    if tick > end {
        let cause = format!("it ends at tick {end}, so it can't go on from {tick}");
        return Err(file_error(file, cause));
    }
    Ok(())
}

fn unwritable(path: &Path, why: impl std::fmt::Display) -> FileError {
    file_error(path, format!("can't be written: {why}"))
}

fn usage_error(why: &str) -> Failure {
    clap::Error::raw(ErrorKind::ArgumentConflict, format!("{why}\n")).into()
}
