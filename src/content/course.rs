//! How a shot changes its speed and its heading as it flies.

use super::quantity::{Degrees, Seconds, Speed};
use serde::Deserialize;

pub const MAX_LEGS: usize = 16;

/// One stretch of a shot's course.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Leg {
    pub time: Seconds,
    /// Whether it starts by turning toward the nearest ship, or toward any hostile for a player's
    /// shot.
    #[serde(default)]
    pub aim: bool,
    /// The speed that it has reached by the end.
    pub speed: Option<Speed>,
    /// Degrees a second that it turns all along.
    #[serde(default)]
    pub curve: Degrees,
}

/// The legs that a shot flies, in order. After the last it flies straight on.
#[derive(Clone, Debug, Default, Deserialize)]
pub struct Course(pub Vec<Leg>);

/// How far along its course a shot is.
#[derive(Clone, Copy)]
pub struct Progress<'a> {
    pub leg: &'a Leg,
    /// The ticks of the leg that are left, counting this one.
    pub left: u32,
    pub is_last: bool,
}

impl Leg {
    /// A leg of no time still takes a tick, so that it has its effect.
    pub fn ticks(&self) -> u32 {
        self.time.ticks().max(1)
    }
}

impl Course {
    pub fn ticks(&self) -> u32 {
        self.0.iter().map(Leg::ticks).fold(0, u32::saturating_add)
    }

    pub fn at(&self, mut age: u32) -> Option<Progress<'_>> {
        for (index, leg) in self.0.iter().enumerate() {
            match age.checked_sub(leg.ticks()) {
                Some(rest) => age = rest,
                None => {
                    let is_last = index + 1 == self.0.len();
                    return Some(Progress { leg, left: leg.ticks() - age, is_last });
                }
            }
        }
        None
    }

    /// Makes the same path take less time, by this factor.
    pub(super) fn speed_up(&mut self, by: f32) {
        for leg in &mut self.0 {
            leg.time.0 /= by;
            leg.curve.0 *= by;
            leg.speed.iter_mut().for_each(|speed| speed.0 *= by);
        }
    }
}
