//! A first look at a whole batch of moving rectangles. It is only for speed, so skip it on a first
//! reading. Each turns out to be touching something already, or clear of everything, or in need of
//! a closer look, and few need that.
//!
//! Whether a shot hits is a coin toss to the processor, and each wrong guess throws away its work
//! on the shots that follow. So nothing here branches on what it finds. Each round takes every
//! probe one link along its bucket's chain, and a bit for each says whether it goes on.

use super::{
    buckets::{Buckets, Link},
    collision::Rect,
    pack::NOTHING,
    set_bits,
};
use glam::Vec2;

pub const BATCH: usize = u64::BITS as usize;

#[derive(Clone, Copy, Default)]
pub struct Probe {
    pub rect: Rect,
    /// It can't meet anything that is further off than this.
    pub reach: f32,
    pub tag: usize,
    /// A point in the one bucket that holds all that it could meet, unless it needs several.
    pub spot: Vec2,
    pub needs_several: bool,
}

#[derive(Clone, Copy)]
pub struct Precheck {
    touched: u16,
    /// If not, it meets nothing.
    pub may_meet: bool,
}

impl Precheck {
    /// Settles nothing.
    pub const UNSURE: Self = Self { touched: NOTHING, may_meet: true };

    /// The number of the first-filed rectangle that it touches already, if that is known.
    pub fn touched(self) -> Option<usize> {
        (self.touched != NOTHING).then_some(self.touched.into())
    }
}

/// Answers the first [`BATCH`] probes, in order. Tells `count` how many packs each round measures.
#[inline]
pub fn at(
    buckets: &Buckets,
    probes: impl Iterator<Item = Option<Probe>>,
    count: impl Fn(usize),
) -> [Precheck; BATCH] {
    let mut prechecks = [Precheck::UNSURE; BATCH];
    let mut walks = [(Probe::default(), 0); BATCH];
    let mut walking = 0_u64;
    for (slot, probe) in (0..BATCH).zip(probes) {
        let Some(probe) = probe else { continue };
        walks[slot] = (probe, buckets.first_link_at(probe.spot));
        prechecks[slot].may_meet = probe.needs_several;
        walking |= u64::from(!probe.needs_several) << slot;
    }
    while walking != 0 {
        count(walking.count_ones() as usize);
        for slot in set_bits(std::mem::take(&mut walking)) {
            let ((Probe { rect, reach, tag, .. }, link), precheck) =
                (&mut walks[slot], &mut prechecks[slot]);
            let Link { pack, next } = buckets.link(*link);
            let gaps = pack.gaps(*rect);
            precheck.touched = gaps.first_at_most(0.0, *tag);
            precheck.may_meet |= gaps.any_at_most(*reach, *tag);
            *link = *next;
            walking |= u64::from((precheck.touched == NOTHING) & (*next != 0)) << slot;
        }
    }
    prechecks
}
