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
mod section_kind;
pub mod setup;
pub mod stats;
pub mod texts;
pub mod trace;

use crate::{
    content::{definitions::Definitions, error::FileError, mission::Mission},
    sim::{
        Seat, Sim,
        event::Events,
        input::{Controls, Order, TickInput},
        world::Outcome,
    },
};
use checkpoint::Checkpoint;
use driver::Driver;
use inputs::Inputs;
pub use playback::Seek;
use recording::Recording;
use setup::Setup;
use stats::Stats;
use std::{io, sync::Arc};
use texts::Texts;
use trace::Trace;

pub struct Run {
    pub sim: Sim,
    pub driver: Driver,
    pub stats: Stats,
    /// Live play writes this as it goes, and a replay reads it.
    pub recording: Recording,
    /// The events of the last order or tick.
    pub events: Events,
    /// The tick of the first checkpoint that a replay did not match.
    pub desync_at: Option<u32>,
    trace: Option<Trace>,
}

impl Run {
    pub fn start(setup: Setup, driver: Driver) -> Result<Self, FileError> {
        let (definitions, source) = (Definitions::built_in(), setup.stage.source(setup.seed)?);
        let mission = Arc::new(setup.load(&definitions, &source)?);
        Ok(Self::begin(setup, Arc::new(Texts::of(definitions, source)), mission, driver))
    }

    /// Starts the mission again as this run loaded it, even if its file has changed since.
    pub fn restart(&self, driver: Driver) -> Self {
        let Recording { setup, texts, mission, .. } = &self.recording;
        Self::begin(setup.clone(), texts.clone(), mission.clone(), driver)
    }

    /// The run gets more seats than `setup` has, if the driver needs them.
    fn begin(mut setup: Setup, texts: Arc<Texts>, mission: Arc<Mission>, driver: Driver) -> Self {
        setup.seats = setup.seats.max(driver.seats_needed());
        let recording = Recording {
            mission,
            texts,
            inputs: Inputs::new(setup.seats),
            setup,
            marks: Default::default(),
            checkpoints: Vec::new(),
            samples: Vec::new(),
            end: None,
        };
        let mut run = Self::at_start(recording, driver);
        run.recording.checkpoint_if_due(&run.sim.world, &run.stats);
        run
    }

    /// Plays a recording back, from its start.
    pub fn replay(recording: Recording) -> Self {
        let mut run = Self::at_start(recording, Driver::Replay);
        run.resync();
        run
    }

    fn at_start(recording: Recording, driver: Driver) -> Self {
        let sim =
            Sim::with_seats(recording.mission.clone(), recording.setup.seed, recording.setup.seats);
        let stats = Stats::new(&sim);
        Self { sim, driver, stats, recording, events: Vec::new(), desync_at: None, trace: None }
    }

    /// Writes a line of the trace now, and one after every tick.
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

    /// Whether a person plays at least one seat.
    pub fn has_person(&self) -> bool {
        self.setup().seats.iter().any(|seat| self.driver.is_person(seat))
    }

    /// Whether it has come to this tick, or to an outcome before it.
    pub fn has_reached(&self, tick: u32) -> bool {
        self.sim.world.tick >= tick || self.is_over()
    }

    pub fn is_replay(&self) -> bool {
        matches!(self.driver, Driver::Replay)
    }

    /// Whether no tick is left to run, because the mission is over or a replay is at its end.
    pub fn has_ended(&self) -> bool {
        self.is_over() || self.is_replay() && self.sim.world.tick >= self.recording.inputs.ticks()
    }

    /// Carries out a person's order at once. It is ignored unless a person plays that seat.
    pub fn order(&mut self, seat: Seat, order: &Order) {
        self.events.clear();
        if self.setup().seats.contains(seat) && self.driver.is_person(seat) && !self.is_over() {
            self.recording.inputs.add_order(seat, order);
            self.sim.order(seat, order);
            self.collect_events();
        }
    }

    /// Runs one tick. `controls` are indexed by seat, and count only for the seats that people
    /// play. Only writing the trace can fail.
    pub fn tick(&mut self, controls: &[Controls]) -> io::Result<()> {
        let has_tick_left = !self.has_ended();
        self.step(controls);
        if has_tick_left && let Some(trace) = &mut self.trace {
            trace.write(&self.sim)?;
        }
        Ok(())
    }

    /// Runs ticks without keeping their events or writing them to a trace.
    pub fn fast_forward(&mut self, ticks: u32) {
        for _ in 0..ticks {
            self.step(&[]);
        }
        self.events.clear();
    }

    /// A copy of the run so far, ready to be written. It shares the checkpoints, so it is quick to
    /// take.
    pub fn snapshot(&self) -> Recording {
        let mut recording = self.snapshot_without_end();
        if !self.is_replay() {
            recording.end_with(Checkpoint::new(&self.sim.world, &self.stats, false));
        }
        recording
    }

    /// A snapshot without the present state, which a panic may have left half changed.
    pub fn snapshot_without_end(&self) -> Recording {
        let mut recording = self.recording.clone();
        if !self.is_replay() {
            recording.samples.clone_from(&self.stats.samples);
        }
        recording
    }

    fn step(&mut self, controls: &[Controls]) {
        self.events.clear();
        if self.has_ended() {
            return;
        }
        match self.driver.input(&self.sim, controls) {
            Some(input) => self.record(&input),
            None => self.play_back(),
        }
    }

    /// The input is recorded before it is played, so that a tick that panics can be reproduced.
    fn record(&mut self, input: &TickInput) {
        self.recording.marks.bot |=
            !self.setup().seats.iter().all(|seat| self.driver.is_person(seat));
        self.recording.inputs.add_tick(input);
        self.sim.play(input);
        self.collect_events();
        self.recording.checkpoint_if_due(&self.sim.world, &self.stats);
    }

    fn collect_events(&mut self) {
        let (sim, events) = (&self.sim, &self.sim.events);
        self.stats.add_events(sim, events);
        if let Some(trace) = &mut self.trace {
            trace.add_events(events);
        }
        self.events.append(&mut self.sim.events);
    }
}
