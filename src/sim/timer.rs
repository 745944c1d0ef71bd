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

    /// The time between two repeats of something that happens at this rate.
    pub fn period(rate: Rate) -> Self {
        Self(rate.period().round() as u32)
    }

    /// Counts one tick, and returns the timer as it then stands.
    pub fn tick(&mut self) -> Self {
        self.0 = self.0.saturating_sub(1);
        *self
    }

    pub fn is_done(self) -> bool {
        self.0 == 0
    }

    pub fn is_running(self) -> bool {
        !self.is_done()
    }

    pub fn seconds(self) -> f32 {
        self.0 as f32 / TICKS_PER_SECOND as f32
    }

    /// How much of its time has passed, from 0 to 1, for a timer that started at `total`.
    pub fn progress(self, total: Seconds) -> f32 {
        1.0 - self.0 as f32 / total.ticks().max(self.0).max(1) as f32
    }
}

/// The ticks until a gun, a lance or a hangar is ready again. It runs slower or faster with its
/// unit, so the count need not be whole.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Cooldown(pub f32);

impl Cooldown {
    /// Counts one tick at this pace, which is usually 1, and returns the cooldown as it then stands.
    pub fn tick(&mut self, speed_factor: f32) -> Self {
        // The overshoot past zero lasts for one tick only, so that an idle gun saves nothing up.
        self.0 = if self.is_ready() { 0.0 } else { self.0 - speed_factor };
        *self
    }

    pub fn is_ready(self) -> bool {
        self.0 <= 0.0
    }

    /// Adds to the wait. The last overshoot counts toward it, so any rate of fire comes out exact.
    pub fn extend(&mut self, ticks: f32) {
        self.0 += ticks;
    }
}

impl From<Timer> for Cooldown {
    fn from(timer: Timer) -> Self {
        Self(timer.0 as f32)
    }
}
