//! A quick collision test for a whole batch of moving rectangles. It exists only for speed, so skip
//! it on a first reading. It finds that each one is already touching something, or is clear of
//! everything, or needs a full search, and few need that.
//!
//! The processor can't predict whether a shot hits, and each mispredicted branch throws away its
//! work on the shots that follow. So nothing here branches on what it finds. Each round moves every
//! probe one node along its bucket's list, and a bit mask says which probes go on.

use super::{
    buckets::{Buckets, Node},
    collision::Rect,
    pack::NO_ID,
    set_bits,
};
use glam::Vec2;

pub const BATCH: usize = u64::BITS as usize;

#[derive(Clone, Copy, Default)]
pub struct Probe {
    pub rect: Rect,
    /// It can't hit anything that is further off than this.
    pub reach: f32,
    pub tag: usize,
    /// A point in the bucket that holds everything that it could hit. It is unused if that takes
    /// several buckets.
    pub spot: Vec2,
    pub needs_several: bool,
}

#[derive(Clone, Copy)]
pub struct Precheck {
    touched: u16,
    /// When this is false, it certainly hits nothing.
    pub may_hit: bool,
}

impl Precheck {
    /// The result that leaves everything to a full search.
    pub const UNSURE: Self = Self { touched: NO_ID, may_hit: true };

    /// The id of the first rectangle that it is already touching, if one was found.
    pub fn touched(self) -> Option<usize> {
        (self.touched != NO_ID).then_some(self.touched.into())
    }
}

/// Tests the first [`BATCH`] probes, in order. Calls `count` with the number of packs that each
/// round measures.
#[inline]
pub fn at(
    buckets: &Buckets,
    probes: impl Iterator<Item = Option<Probe>>,
    count: impl Fn(usize),
) -> [Precheck; BATCH] {
    let mut prechecks = [Precheck::UNSURE; BATCH];
    let mut cursors = [(Probe::default(), 0); BATCH];
    let mut active = 0_u64;
    for (slot, probe) in (0..BATCH).zip(probes) {
        let Some(probe) = probe else { continue };
        cursors[slot] = (probe, buckets.first_node_at(probe.spot));
        prechecks[slot].may_hit = probe.needs_several;
        active |= u64::from(!probe.needs_several) << slot;
    }
    while active != 0 {
        count(active.count_ones() as usize);
        for slot in set_bits(std::mem::take(&mut active)) {
            let ((Probe { rect, reach, tag, .. }, node), precheck) =
                (&mut cursors[slot], &mut prechecks[slot]);
            let Node { pack, next } = buckets.node(*node);
            let gaps = pack.gaps(*rect);
            precheck.touched = gaps.first_at_most(0.0, *tag);
            precheck.may_hit |= gaps.any_at_most(*reach, *tag);
            *node = *next;
            active |= u64::from((precheck.touched == NO_ID) & (*next != 0)) << slot;
        }
    }
    prechecks
}
