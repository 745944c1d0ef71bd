//! A rectangle packed into one word, so that ruling it out takes one subtraction and no branches.
//!
//! Two rectangles touch when four comparisons all hold. Each edge is rounded into a ten-bit lane
//! with a set bit above it. Subtracting a probe does all four comparisons at once, since a lane
//! that is too small borrows that bit. Rounding never parts two rectangles that touch, so a probe
//! may pass an outline that is only close, but never misses one.
//!
//! ```text
//! | 17 bits: a number | 3 bits: tags | 1 bottom | 1 right | 1 top, negated | 1 left, negated |
//! ```

use super::collision::Rect;

/// Steps to a unit of distance. Edges beyond 32 units are all at the last step.
const STEPS: f32 = 32.0;
const LAST_STEP: u64 = 1023;
const LANE: u32 = 11;
const GUARDS: u64 = (LAST_STEP + 1) * (1 | 1 << LANE | 1 << (2 * LANE) | 1 << (3 * LANE));
const TAGS_AT: u32 = 4 * LANE;
const NUMBER_AT: u32 = TAGS_AT + 3;

/// The default has no tags, so no probe passes it.
#[derive(Clone, Copy, Default)]
pub struct Outline(u64);

#[derive(Clone, Copy)]
pub struct Probe {
    edges: u64,
    needed: u64,
}

impl Outline {
    /// One more than the largest number that an outline can carry.
    pub const NUMBERS: usize = 1 << (u64::BITS - NUMBER_AT);

    #[inline]
    pub fn new(area: Rect, tags: [bool; 3], number: usize) -> Self {
        let [left, top, right, bottom] = steps(area);
        let tags = tags.into_iter().rev().fold(0, |bits, tag| bits << 1 | u64::from(tag));
        Self(
            lanes([LAST_STEP - left, LAST_STEP - top, right, bottom])
                | GUARDS
                | tags << TAGS_AT
                | (number as u64) << NUMBER_AT,
        )
    }

    #[inline]
    pub fn number(self) -> usize {
        (self.0 >> NUMBER_AT) as usize
    }
}

impl Probe {
    /// Looks for outlines that touch `area` and have this tag, from 0 to 2.
    #[inline]
    pub fn new(area: Rect, tag: u32) -> Self {
        let [left, top, right, bottom] = steps(area);
        let edges = lanes([LAST_STEP - right, LAST_STEP - bottom, left, top]);
        Self { edges, needed: GUARDS | 1 << (TAGS_AT + tag) }
    }

    #[inline]
    pub fn passes(self, outline: Outline) -> bool {
        // Only the default can wrap round, and then its own empty tags still fail it.
        (outline.0.wrapping_sub(self.edges) & outline.0) & self.needed == self.needed
    }

    /// The numbers of the outlines that pass, in order. All are tested before any is acted on,
    /// which leaves the processor one branch to guess instead of eight.
    #[inline]
    pub fn sift(self, outlines: &[Outline; 8]) -> impl Iterator<Item = usize> {
        let mut passed =
            (0..8).fold(0_u32, |bits, at| bits | u32::from(self.passes(outlines[at])) << at);
        std::iter::from_fn(move || {
            let outline = outlines.get(passed.trailing_zeros() as usize)?;
            passed &= passed - 1;
            Some(outline.number())
        })
    }
}

#[inline]
fn steps(Rect { min, max }: Rect) -> [u64; 4] {
    [min.x, min.y, max.x, max.y]
        .map(|edge| u64::from(super::whole_part(edge * STEPS, LAST_STEP as f32)))
}

#[inline]
fn lanes(values: [u64; 4]) -> u64 {
    values.into_iter().rev().fold(0, |word, value| word << LANE | value)
}
