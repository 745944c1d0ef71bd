//! Eight rectangles stored edge by edge, so that SIMD instructions can measure them all at once.
//!
//! Testing one rectangle at a time costs a branch for each, and in a fight those branches are
//! mispredicted so often that they take most of the time.

use super::{collision::Rect, set_bits};
use glam::Vec2;
use wide::f32x8;

/// How many tags there are. A rectangle can have any of them, and a query asks for one. The game
/// has a tag for each side, which says that the side can hit it.
pub const TAGS: usize = 3;
/// The id that means "no rectangle".
pub const NO_ID: u16 = u16::MAX;
const LANES: usize = 8;

#[derive(Clone, Copy, Default)]
pub struct Pack {
    left: f32x8,
    top: f32x8,
    right: f32x8,
    bottom: f32x8,
    /// The caller's id for each rectangle, such as an index into a vector of its own.
    ids: [u16; LANES],
    /// For each tag, a mask with one bit for each lane.
    tagged: [u8; TAGS],
    len: u8,
}

/// One distance for each rectangle of a pack.
#[derive(Clone, Copy)]
pub struct Distances<'a> {
    pack: &'a Pack,
    values: f32x8,
}

impl Pack {
    pub fn is_full(&self) -> bool {
        usize::from(self.len) == LANES
    }

    #[inline]
    pub fn push(&mut self, Rect { min, max }: Rect, id: u16, tags: [bool; TAGS]) {
        let lane = usize::from(self.len) % LANES;
        self.left.as_mut_array()[lane] = min.x;
        self.top.as_mut_array()[lane] = min.y;
        self.right.as_mut_array()[lane] = max.x;
        self.bottom.as_mut_array()[lane] = max.y;
        self.ids[lane] = id;
        for (bits, has_tag) in self.tagged.iter_mut().zip(tags) {
            *bits |= u8::from(has_tag) << lane;
        }
        self.len += 1;
    }

    /// The gap between each rectangle and `rect`, along whichever axis has the larger one. It is
    /// negative for an overlap.
    #[inline]
    pub fn gaps(&self, rect: Rect) -> Distances<'_> {
        let [across, down] = self.gaps_by_axis(rect);
        Distances { pack: self, values: across.fast_max(down) }
    }

    /// The squared distance from `point` to the nearest point of each rectangle.
    #[inline]
    pub fn squared_distances(&self, point: Vec2) -> Distances<'_> {
        let gaps = self.gaps_by_axis(Rect { min: point, max: point });
        let [across, down] = gaps.map(|gaps| gaps.fast_max(f32x8::ZERO));
        Distances { pack: self, values: across * across + down * down }
    }

    #[inline]
    fn gaps_by_axis(&self, Rect { min, max }: Rect) -> [f32x8; 2] {
        [
            (self.left - max.x).fast_max(min.x - self.right),
            (self.top - max.y).fast_max(min.y - self.bottom),
        ]
    }
}

impl Distances<'_> {
    /// The id and distance of each rectangle that has this tag and is within `max`, in the order
    /// that they were added.
    #[inline]
    pub fn at_most(self, max: f32, tag: usize) -> impl Iterator<Item = (usize, f32)> {
        let found = move |lane: usize| {
            (self.pack.ids[lane % LANES].into(), self.values.as_array()[lane % LANES])
        };
        set_bits(self.lanes_at_most(max, tag).into()).map(found)
    }

    /// The id of the first rectangle that [`Self::at_most`] would give, or [`NO_ID`]. It does not
    /// branch.
    #[inline]
    pub fn first_at_most(self, max: f32, tag: usize) -> u16 {
        let lanes = self.lanes_at_most(max, tag);
        let first = self.pack.ids[lanes.trailing_zeros() as usize % LANES];
        std::hint::select_unpredictable(lanes == 0, NO_ID, first)
    }

    #[inline]
    pub fn any_at_most(self, max: f32, tag: usize) -> bool {
        self.lanes_at_most(max, tag) != 0
    }

    #[inline]
    fn lanes_at_most(self, max: f32, tag: usize) -> u32 {
        self.values.simd_le(f32x8::splat(max)).to_bitmask() & u32::from(self.pack.tagged[tag])
    }
}
