//! The shape of one volley: a ring of spreads of walls of stacks.

use crate::{content::weapon::Pattern, geometry::steering::spread};
use itertools::iproduct;
use std::f32::consts::TAU;

/// The most shots that a file may ask for in one volley.
pub const MAX_VOLLEY: u32 = 1_000;

/// Angles are in radians, and lengths in cells.
#[derive(Clone, Copy, Debug)]
pub struct VolleyShape {
    /// How many copies of the spread there are, evenly round a circle.
    pub ring: u32,
    /// How many directions it has, over the angle `fan`.
    pub spread: u32,
    pub fan: f32,
    /// How far apart the first and the last of those directions start, side by side.
    pub width: f32,
    /// How many shots fly abreast in each direction, over `length`.
    pub wall: u32,
    pub length: f32,
    /// This much of the middle of the wall is left open.
    pub gap: f32,
    /// How many shots follow each line. Each is `faster` than the last, as a share of `speed`.
    pub stack: u32,
    pub faster: f32,
    /// Multiplies the shots' own speed.
    pub speed: f32,
    /// Turns the whole volley away from the aim.
    pub angle: f32,
}

/// Where one shot of a volley goes, compared with its slowest shot fired straight at the aim.
#[derive(Clone, Copy)]
pub struct ShotOffset {
    pub turn: f32,
    pub sideways: f32,
    pub speed: f32,
}

impl VolleyShape {
    pub const SINGLE: Self = Self {
        ring: 1,
        spread: 1,
        fan: 0.0,
        width: 0.0,
        wall: 1,
        length: 0.0,
        gap: 0.0,
        stack: 1,
        faster: 0.0,
        speed: 1.0,
        angle: 0.0,
    };

    /// The gap in a wall is not taken off.
    pub fn count(&self) -> u32 {
        [self.ring, self.spread, self.wall, self.stack].into_iter().fold(1, u32::saturating_mul)
    }

    /// The same outline with more or fewer shots. Only the outermost repetition changes.
    pub fn with_density(mut self, density: f32) -> Self {
        if self.ring > 1 {
            self.ring = scale_count(self.ring, density);
        } else if self.wall > 1 {
            self.wall = scale_count(self.wall, density);
        } else {
            self.spread = scale_spread(self.spread, density);
        }
        self
    }

    pub fn offsets(self) -> impl Iterator<Item = ShotOffset> {
        let abreast = (0..self.wall).map(move |shot| self.length * spread(shot, self.wall));
        let abreast = abreast.filter(move |sideways| sideways.abs() >= self.gap / 2.0);
        iproduct!(0..self.ring, 0..self.spread, abreast, 0..self.stack).map(
            move |(arm, ray, sideways, layer)| {
                let across = spread(ray, self.spread);
                ShotOffset {
                    turn: self.angle + TAU * arm as f32 / self.ring as f32 + self.fan * across,
                    sideways: sideways + self.width * across,
                    speed: 1.0 + self.faster * layer as f32,
                }
            },
        )
    }
}

impl From<Pattern> for VolleyShape {
    fn from(Pattern { count, fan, gap, .. }: Pattern) -> Self {
        if fan.0 >= 360.0 {
            Self { ring: count.0, ..Self::SINGLE }
        } else {
            let width = gap.0 * count.0.saturating_sub(1) as f32;
            Self { spread: count.0, fan: fan.radians(), width, ..Self::SINGLE }
        }
    }
}

/// A single shot stays single, and several never become none.
pub fn scale_count(count: u32, by: f32) -> u32 {
    if count > 1 { ((f64::from(count) * f64::from(by)).round() as u32).max(1) } else { count }
}

/// An odd count stays odd, because an even spread has no shot down the middle, and the player could
/// dodge it by standing still.
pub fn scale_spread(count: u32, by: f32) -> u32 {
    if count > 1 && count % 2 == 1 {
        (count as f32 * by) as u32 | 1
    } else {
        scale_count(count, by)
    }
}
