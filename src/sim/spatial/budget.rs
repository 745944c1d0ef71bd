//! Limits the work of a tick. When each of thousands of units can reach all the others, searching
//! would take minutes, so each stage of the tick may take only so many steps. After that its
//! searches find nothing. Steps are counted and not timed, so the result is the same on every
//! machine.

use std::cell::Cell;

const STEPS_PER_STAGE: usize = 5_000_000;

/// The parts of a search, each with its cost in steps. A step is a few nanoseconds.
#[derive(Clone, Copy)]
pub enum Cost {
    /// Measuring one pack of up to eight units.
    Pack = 1,
    /// Testing one unit of a pack exactly.
    Unit = 4,
    /// Returning a result, which the caller will then damage or aim at.
    Result = 16,
}

#[derive(Default)]
pub struct Budget {
    /// This is a `Cell` so that a query needs no `&mut`.
    spent: Cell<usize>,
}

impl Budget {
    /// A search checks this before it starts, and is never cut off half way.
    #[inline]
    pub fn is_spent(&self) -> bool {
        self.spent.get() >= STEPS_PER_STAGE
    }

    #[inline]
    pub(super) fn spend(&self, cost: Cost, times: usize) {
        self.spent.update(|spent| spent + cost as usize * times);
    }

    /// Resets the budget, and returns the steps that had been spent.
    pub(super) fn refill(&mut self) -> usize {
        self.spent.take()
    }
}
