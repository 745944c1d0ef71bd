//! Turns the uneven time between frames into whole ticks, and decides when to draw next.

use crate::content::quantity::TICKS_PER_SECOND;
use std::time::Duration;

/// A frame runs at most this much game time, in ticks. A slower machine gets a slower game.
const MOST_CATCH_UP: f64 = 5.0;
/// A gap of this many ticks is a stall or a sleep, and none of it is made up.
const STALL: f64 = 15.0;
/// Frames of whole ticks, at 60 and 30 Hz, where timer noise would skip and double them; and how
/// near to one of those a frame is taken as it.
const USUAL_FRAMES: [f64; 2] = [1.0, 2.0];
const TIMER_NOISE: f64 = 0.06;

/// The fixed timestep's accumulator.
pub struct Clock {
    /// Time that has passed but not been simulated, in ticks.
    owed: f64,
    /// What snapping has taken out. It is paid back slowly, so the game's speed stays exact.
    noise: f64,
}

impl Default for Clock {
    /// It starts midway between ticks, as far as it can be from running none or two in a frame.
    fn default() -> Self {
        Self { owed: 0.5, noise: 0.0 }
    }
}

impl Clock {
    /// How many ticks to run for a frame that took this long. `speed` is 1 for real time.
    pub fn advance(&mut self, elapsed: Duration, speed: f32) -> u32 {
        let measured = elapsed.as_secs_f64() * f64::from(TICKS_PER_SECOND);
        let measured = if measured > STALL { 1.0 } else { measured.min(MOST_CATCH_UP) };
        let usual = USUAL_FRAMES.into_iter().find(|usual| (measured - usual).abs() < TIMER_NOISE);
        let snapped = usual.unwrap_or(measured);
        self.noise += measured - snapped;
        let repaid = (self.noise / 16.0).max(-snapped);
        self.noise -= repaid;

        self.owed += (snapped + repaid) * f64::from(speed);
        let ticks = self.owed.floor();
        self.owed -= ticks;
        ticks as u32
    }

    /// How far the frame lies from the tick before to the latest, from 0 to 1.
    pub fn blend(&self) -> f32 {
        self.owed as f32
    }
}

/// Keeps frames from coming faster than the display can show them, whether or not vsync works.
#[derive(Default)]
pub struct FrameLimiter {
    due: Duration,
}

impl FrameLimiter {
    /// How long to sleep before the next frame. `now` is from any fixed start.
    pub fn sleep_time(&mut self, now: Duration, frame: Duration) -> Duration {
        // Deadlines follow one another, so oversleeping doesn't add up; missed ones are let go.
        self.due = (self.due + frame).clamp(now, now + frame);
        self.due - now
    }
}
