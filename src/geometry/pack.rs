//! Eight rectangles stored edge by edge, so that the processor measures them all at once.
//!
//! Asking about one rectangle at a time costs a branch for each, and in a fight the processor
//! guesses those wrongly so often that it does little else.

use super::{collision::Rect, set_bits};
use glam::Vec2;
use wide::f32x8;

/// Each rectangle can carry any of these, counted from 0, and a question names the one it wants.
/// The game has one for each side, to say who can hit it.
pub const TAGS: usize = 3;
/// The one number that no rectangle may have.
pub const NOTHING: u16 = u16::MAX;
const LANES: usize = 8;

#[derive(Clone, Copy, Default)]
pub struct Pack {
    left: f32x8,
    top: f32x8,
    right: f32x8,
    bottom: f32x8,
    /// Whatever the caller knows each by, such as an index into a vector of its own.
    numbers: [u16; LANES],
    /// For each tag, a bit to a lane.
    tagged: [u8; TAGS],
    len: u8,
}

/// One figure for each rectangle of a pack.
#[derive(Clone, Copy)]
pub struct Measures<'a> {
    pack: &'a Pack,
    figures: f32x8,
}

impl Pack {
    pub fn is_full(&self) -> bool {
        usize::from(self.len) == LANES
    }

    #[inline]
    pub fn push(&mut self, Rect { min, max }: Rect, number: u16, tags: [bool; TAGS]) {
        let lane = usize::from(self.len) % LANES;
        self.left.as_mut_array()[lane] = min.x;
        self.top.as_mut_array()[lane] = min.y;
        self.right.as_mut_array()[lane] = max.x;
        self.bottom.as_mut_array()[lane] = max.y;
        self.numbers[lane] = number;
        for (bits, has_tag) in self.tagged.iter_mut().zip(tags) {
            *bits |= u8::from(has_tag) << lane;
        }
        self.len += 1;
    }

    /// The space between each and `rect`, along the axis that has more. It is negative for an overlap.
    #[inline]
    pub fn gaps(&self, rect: Rect) -> Measures<'_> {
        let [across, down] = self.gaps_by_axis(rect);
        Measures { pack: self, figures: across.fast_max(down) }
    }

    /// From `point` to the nearest point of each.
    #[inline]
    pub fn squared_distances(&self, point: Vec2) -> Measures<'_> {
        let gaps = self.gaps_by_axis(Rect { min: point, max: point });
        let [across, down] = gaps.map(|gaps| gaps.fast_max(f32x8::ZERO));
        Measures { pack: self, figures: across * across + down * down }
    }

    #[inline]
    fn gaps_by_axis(&self, Rect { min, max }: Rect) -> [f32x8; 2] {
        [
            (self.left - max.x).fast_max(min.x - self.right),
            (self.top - max.y).fast_max(min.y - self.bottom),
        ]
    }
}

impl Measures<'_> {
    /// The number and figure of each that has this tag and at most this figure, oldest first.
    #[inline]
    pub fn at_most(self, most: f32, tag: usize) -> impl Iterator<Item = (usize, f32)> {
        let found = move |lane: usize| {
            (self.pack.numbers[lane % LANES].into(), self.figures.as_array()[lane % LANES])
        };
        set_bits(self.lanes_at_most(most, tag).into()).map(found)
    }

    /// The number of the first of those, or [`NOTHING`], without a branch.
    #[inline]
    pub fn first_at_most(self, most: f32, tag: usize) -> u16 {
        let lanes = self.lanes_at_most(most, tag);
        let first = self.pack.numbers[lanes.trailing_zeros() as usize % LANES];
        std::hint::select_unpredictable(lanes == 0, NOTHING, first)
    }

    #[inline]
    pub fn any_at_most(self, most: f32, tag: usize) -> bool {
        self.lanes_at_most(most, tag) != 0
    }

    #[inline]
    fn lanes_at_most(self, most: f32, tag: usize) -> u32 {
        self.figures.simd_le(f32x8::splat(most)).to_bitmask() & u32::from(self.pack.tagged[tag])
    }
}
