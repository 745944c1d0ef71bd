//! Recognises the second half of a double click whose first half changed what is under the
//! pointer. It was aimed at something that is no longer there.

use glam::Vec2;

const SECONDS: f32 = 0.4;
/// How far a hand may slip between the two, in screen pixels.
const MAX_DISTANCE: f32 = 8.0;

#[derive(Default)]
pub struct DoubleClick {
    first: Vec2,
    seconds_left: f32,
}

impl DoubleClick {
    pub fn starting_at(first: Vec2) -> Self {
        Self { first, seconds_left: SECONDS }
    }

    pub fn advance(&mut self, seconds: f32) {
        self.seconds_left = (self.seconds_left - seconds).max(0.0);
    }

    pub fn is_over(&self) -> bool {
        self.seconds_left == 0.0
    }

    pub fn includes(&self, click: Vec2) -> bool {
        !self.is_over() && click.distance(self.first) <= MAX_DISTANCE
    }
}
