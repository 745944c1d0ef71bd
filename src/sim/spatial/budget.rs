//! Bounds the work of a tick. Where each of thousands of units can reach all the others, searching
//! would take minutes, so each stage of the tick may take only so many steps. After that its
//! searches find nothing. Steps are counted and never timed, so the result is the same everywhere.

use std::cell::Cell;

const STEPS_PER_STAGE: usize = 5_000_000;

/// What a search does, with its price in steps. A step is a few nanoseconds.
#[derive(Clone, Copy)]
pub enum Cost {
    /// Measuring one pack of up to eight units.
    Pack = 1,
    /// A closer look at one of them.
    Unit = 4,
    /// Finding something, which the caller will then strike or aim at.
    Result = 16,
}

#[derive(Default)]
pub struct Budget {
    /// A cell, so that asking the index a question needs no `&mut`.
    spent: Cell<usize>,
}

impl Budget {
    /// A search asks before it starts, and is never cut off half way.
    #[inline]
    pub fn is_spent(&self) -> bool {
        self.spent.get() >= STEPS_PER_STAGE
    }

    #[inline]
    pub(super) fn spend(&self, cost: Cost, times: usize) {
        self.spent.update(|spent| spent + cost as usize * times);
    }

    /// Gives the steps that had been spent.
    pub(super) fn refill(&mut self) -> usize {
        self.spent.take()
    }
}
