//! `starpicket sim`.

use super::{Failure, options::RunOptions};
use crate::{content::quantity::TICKS_PER_SECOND, sim::input::Controls};

const AN_HOUR: u32 = 60 * 60 * TICKS_PER_SECOND;

pub fn run(options: &RunOptions) -> Result<(), Failure> {
    let (_, mut run) = options.start(1)?;
    options.start_trace(&mut run)?;
    while !run.is_over() && run.sim.world.tick < options.ticks.unwrap_or(AN_HOUR) {
        run.tick(Controls::default())?;
    }
    options.print_summary(&run)
}
