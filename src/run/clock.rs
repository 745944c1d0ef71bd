//! Turns the uneven time between frames into whole ticks, and decides when to draw next.

use crate::content::quantity::TICKS_PER_SECOND;
use std::time::Duration;

/// A frame runs at most this much game time, in ticks. A slower machine gets a slower game.
const MAX_CATCH_UP: f64 = 5.0;
/// A gap of more than this many ticks means that the program was stalled or suspended, so it is not
/// caught up.
const STALL: f64 = 15.0;
/// Frame times, in ticks, at 60 and 30 Hz. A frame within `TIMER_NOISE` of one is snapped to it,
/// because otherwise the noise would skip some ticks and double others.
const USUAL_FRAMES: [f64; 2] = [1.0, 2.0];
const TIMER_NOISE: f64 = 0.06;

/// The fixed timestep's accumulator.
pub struct Clock {
    /// Time that has passed but not been simulated, in ticks.
    accumulator: f64,
    /// The time that snapping has added or removed. It is paid back slowly, so the game's speed
    /// stays exact.
    noise: f64,
}

impl Default for Clock {
    /// It starts midway between two ticks, where jitter is least likely to give a frame no tick or
    /// two.
    fn default() -> Self {
        Self { accumulator: 0.5, noise: 0.0 }
    }
}

impl Clock {
    /// How many ticks to run for a frame that took this long. `speed` is 1 for real time.
    pub fn advance(&mut self, elapsed: Duration, speed: f32) -> u32 {
        let measured = elapsed.as_secs_f64() * f64::from(TICKS_PER_SECOND);
        let measured = if measured > STALL { 1.0 } else { measured.min(MAX_CATCH_UP) };
        let usual = USUAL_FRAMES.into_iter().find(|usual| (measured - usual).abs() < TIMER_NOISE);
        let snapped = usual.unwrap_or(measured);
        self.noise += measured - snapped;
        let repaid = (self.noise / 16.0).max(-snapped);
        self.noise -= repaid;

        self.accumulator += (snapped + repaid) * f64::from(speed);
        let ticks = self.accumulator.floor();
        self.accumulator -= ticks;
        ticks as u32
    }

    /// The interpolation factor between the last two ticks, from 0 to 1.
    pub fn blend(&self) -> f32 {
        self.accumulator as f32
    }
}

/// Keeps frames from coming faster than the display can show them, whether or not vsync works.
#[derive(Default)]
pub struct FrameLimiter {
    due: Duration,
}

impl FrameLimiter {
    /// How long to sleep before the next frame. `now` may be measured from any fixed moment.
    pub fn sleep_time(&mut self, now: Duration, frame: Duration) -> Duration {
        // Each deadline follows from the last, so oversleeping doesn't add up. A missed deadline is
        // dropped.
        self.due = (self.due + frame).clamp(now, now + frame);
        self.due - now
    }
}
