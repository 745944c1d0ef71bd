//! One play-through: a simulation, whoever is playing it, and the records kept of it.

pub mod clock;
pub mod driver;
pub mod script;
pub mod setup;
pub mod tally;
pub mod trace;

use crate::sim::{
    Sim,
    event::Events,
    input::{Controls, Order},
    world::Outcome,
};
use driver::Driver;
use std::io;
use tally::Tally;
use trace::Trace;

pub struct Run {
    pub sim: Sim,
    pub driver: Driver,
    pub tally: Tally,
    /// What the last order or tick brought.
    pub news: Events,
    trace: Option<Trace>,
}

impl Run {
    pub fn new(sim: Sim, driver: Driver) -> Self {
        Self { tally: Tally::new(&sim), sim, driver, news: Vec::new(), trace: None }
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

    pub fn is_over(&self) -> bool {
        self.sim.world.outcome != Outcome::Running
    }

    /// A person's order, carried out at once.
    pub fn order(&mut self, order: &Order) {
        self.sim.order(order);
        self.take_news();
    }

    /// Runs one tick. `controls` are a person's, and count only if a person is playing.
    /// Only the trace can fail.
    pub fn tick(&mut self, controls: Controls) -> io::Result<()> {
        let input = self.driver.input(&self.sim, controls);
        self.sim.play(&input);
        self.take_news();
        self.trace.as_mut().map_or(Ok(()), |trace| trace.write(&self.sim))
    }

    fn take_news(&mut self) {
        self.news.clear();
        self.news.append(&mut self.sim.events);
        self.tally.note(&self.sim, &self.news);
        if let Some(trace) = &mut self.trace {
            trace.note(&self.news);
        }
    }
}
