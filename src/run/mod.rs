//! One play-through: a simulation, whoever is playing it, and the records kept of it.

pub mod checkpoint;
pub mod clock;
pub mod driver;
pub mod file;
pub mod inputs;
pub mod marks;
mod migration;
mod playback;
pub mod recording;
pub mod script;
mod section;
pub mod setup;
pub mod tally;
pub mod texts;
pub mod trace;

use crate::{
    content::{definitions::Definitions, mission::Mission, problem::Problem},
    sim::{
        Sim,
        event::Events,
        input::{Controls, Input, Order},
        world::Outcome,
    },
};
use checkpoint::Checkpoint;
use driver::Driver;
use recording::Recording;
use setup::Setup;
use std::{io, sync::Arc};
use tally::Tally;
use texts::Texts;
use trace::Trace;

pub struct Run {
    pub sim: Sim,
    pub driver: Driver,
    pub tally: Tally,
    /// Written as the run goes on, or followed, if it is a replay.
    pub recording: Recording,
    /// What the last order or tick brought.
    pub news: Events,
    /// The tick of the first checkpoint that playing back did not arrive at.
    pub strayed_at: Option<u32>,
    trace: Option<Trace>,
}

impl Run {
    pub fn start(setup: Setup, driver: Driver) -> Result<Self, Problem> {
        let (definitions, source) = (Definitions::built_in(), setup.stage.source(setup.seed)?);
        let mission = Arc::new(setup.load(&definitions, &source)?);
        Ok(Self::begin(setup, Arc::new(Texts::of(definitions, source)), mission, driver))
    }

    /// A new run of the mission as this one loaded it, whatever has become of its file since.
    pub fn again(&self, driver: Driver) -> Self {
        let Recording { setup, texts, mission, .. } = &self.recording;
        Self::begin(setup.clone(), texts.clone(), mission.clone(), driver)
    }

    fn begin(setup: Setup, texts: Arc<Texts>, mission: Arc<Mission>, driver: Driver) -> Self {
        let recording = Recording {
            mission,
            texts,
            setup,
            marks: Default::default(),
            inputs: Default::default(),
            checkpoints: Vec::new(),
            samples: Vec::new(),
            end: None,
        };
        let mut run = Self::at_start(recording, driver);
        run.recording.note(&run.sim.world, &run.tally);
        run
    }

    /// Plays a recording back, from its start.
    pub fn replay(recording: Recording) -> Self {
        let mut run = Self::at_start(recording, Driver::Replay);
        run.keep_to_recording();
        run
    }

    fn at_start(recording: Recording, driver: Driver) -> Self {
        let sim = Sim::new(recording.mission.clone(), recording.setup.seed);
        let tally = Tally::new(&sim);
        Self { sim, driver, tally, recording, news: Vec::new(), strayed_at: None, trace: None }
    }

    /// Writes a line now, and one after every tick.
    pub fn start_trace(&mut self, mut trace: Trace) -> io::Result<()> {
        trace.write(&self.sim)?;
        self.trace = Some(trace);
        Ok(())
    }

    /// After a restart, the trace goes on with the new run's ticks.
    pub fn continue_trace_of(&mut self, other: &mut Self) {
        self.trace = other.trace.take();
    }

    pub fn setup(&self) -> &Setup {
        &self.recording.setup
    }

    pub fn is_over(&self) -> bool {
        self.sim.world.outcome != Outcome::Running
    }

    pub fn is_replay(&self) -> bool {
        matches!(self.driver, Driver::Replay)
    }

    /// Whether no tick is left to run: it is over, or a replay at its end.
    pub fn has_ended(&self) -> bool {
        self.is_over() || self.is_replay() && self.sim.world.tick >= self.recording.inputs.ticks()
    }

    /// A person's order, carried out at once. It counts only if a person is playing.
    pub fn order(&mut self, order: &Order) {
        self.news.clear();
        if self.driver.is_person() && !self.is_over() {
            self.recording.inputs.add_order(order);
            self.sim.order(order);
            self.take_news();
        }
    }

    /// Runs one tick. `controls` are a person's, and count only if a person is playing.
    /// Only the trace can fail.
    pub fn tick(&mut self, controls: Controls) -> io::Result<()> {
        if self.step(controls)
            && let Some(trace) = &mut self.trace
        {
            trace.write(&self.sim)?;
        }
        Ok(())
    }

    /// Runs ticks that nobody sees, and that leave no line in a trace.
    pub fn hurry(&mut self, ticks: u32) {
        for _ in 0..ticks {
            self.step(Controls::default());
        }
        self.news.clear();
    }

    /// The run so far, ready to be written. It shares its checkpoints, so it is quick to take.
    pub fn snapshot(&self) -> Recording {
        let mut recording = self.without_end();
        if !self.is_replay() {
            recording.end_with(Checkpoint::new(&self.sim.world, &self.tally, false));
        }
        recording
    }

    /// The same without the present state, which a panic may have left half changed.
    pub fn without_end(&self) -> Recording {
        let mut recording = self.recording.clone();
        if !self.is_replay() {
            recording.samples.clone_from(&self.tally.samples);
        }
        recording
    }

    /// Says whether there was a tick left to run.
    fn step(&mut self, controls: Controls) -> bool {
        self.news.clear();
        if self.has_ended() {
            return false;
        }
        match self.driver.input(&self.sim, controls) {
            Some(input) => self.record(&input),
            None => self.play_back(),
        }
        true
    }

    /// The input goes on record first, so that a tick that panics can be played again.
    fn record(&mut self, input: &Input) {
        self.recording.marks.bot |= !self.driver.is_person();
        self.recording.inputs.add_tick(input);
        self.sim.play(input);
        self.take_news();
        self.recording.note(&self.sim.world, &self.tally);
    }

    fn take_news(&mut self) {
        let (sim, events) = (&self.sim, &self.sim.events);
        self.tally.note(sim, events);
        if let Some(trace) = &mut self.trace {
            trace.note(events);
        }
        self.news.append(&mut self.sim.events);
    }
}
