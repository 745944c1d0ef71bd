//! Counting down in ticks.

use crate::content::quantity::{Rate, Seconds, TICKS_PER_SECOND};
use serde::{Deserialize, Serialize};

/// The ticks that are left. The default has run out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Timer(pub u32);

impl Timer {
    pub fn new(time: Seconds) -> Self {
        Self(time.ticks())
    }

    /// Until the next time, for something that happens at this rate.
    pub fn period(rate: Rate) -> Self {
        Self(rate.period().round() as u32)
    }

    /// Counts one tick, and says whether the time is up.
    pub fn tick(&mut self) -> bool {
        self.0 = self.0.saturating_sub(1);
        self.0 == 0
    }

    pub fn is_running(self) -> bool {
        self.0 > 0
    }

    pub fn seconds(self) -> f32 {
        self.0 as f32 / TICKS_PER_SECOND as f32
    }

    /// From 0 to 1, for a timer that started at `total`.
    pub fn progress(self, total: Seconds) -> f32 {
        1.0 - self.0 as f32 / total.ticks().max(self.0).max(1) as f32
    }
}

/// A timer that runs slower or faster with its unit, so the ticks that are left need not be whole.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Cooldown(pub f32);

impl Cooldown {
    /// Counts one tick at this pace, which is usually 1, and says whether the time is up.
    pub fn tick(&mut self, pace: f32) -> bool {
        self.0 = (self.0 - pace).max(0.0);
        self.0 == 0.0
    }
}

impl From<Timer> for Cooldown {
    fn from(timer: Timer) -> Self {
        Self(timer.0 as f32)
    }
}
