//! Finds the units that are in range, measured from centre to centre.

use super::{
    budget::{Budget, Cost},
    spacing,
};
use crate::{
    content::unit::Side,
    field::grid::FIELD,
    geometry::{buckets::Buckets, collision::Rect},
    sim::unit::Unit,
};
use glam::Vec2;
use std::ops::ControlFlow::Continue;

/// Decimals such as 4.3 are not exact in binary. This slack keeps a target at exactly that range in
/// range.
const RANGE_SLACK: f32 = 1e-5;
/// The size of a bucket and the radius of a first search, as multiples of the units' spacing.
/// Benchmarks chose both.
const BUCKET: f32 = 3.0;
const FIRST_RADIUS: f32 = 1.5;
/// Each side has its own grid, so tags are not needed here and every centre has them all.
pub(super) const ANY_TAG: usize = 0;

#[derive(Default)]
pub struct Centres {
    /// Each side has its own grid, so that a unit in a crowd of allies needn't search through them
    /// all.
    by_side: [Buckets; Side::ALL.len()],
    first_radius: f32,
    pub budget: Budget,
}

impl Centres {
    pub(super) fn rebuild(&mut self, units: &[Unit]) {
        self.first_radius = spacing(units.len()) * FIRST_RADIUS;
        for (side, grid) in Side::ALL.into_iter().zip(&mut self.by_side) {
            let count = units.iter().filter(|unit| unit.side == side).count();
            grid.reset(FIELD.max, spacing(count) * BUCKET);
        }
        // A unit that has not come onto the field yet can't be a target.
        for (index, unit) in (0..).zip(units).filter(|(_, unit)| FIELD.contains(unit.pos)) {
            let centre = Rect::around(unit.pos, Vec2::ZERO);
            self.by_side[unit.side as usize].insert(centre, centre, index, [true; _]);
        }
    }

    /// Visits each unit of a wanted side whose centre is within `range`, with its squared distance.
    #[inline]
    pub fn within(
        &self,
        from: Vec2,
        range: f32,
        wanted: impl Fn(Side) -> bool,
        mut visit: impl FnMut(usize, f32),
    ) {
        if self.budget.is_spent() {
            return;
        }
        self.budget.spend(Cost::Result, 1);
        for side in Side::ALL.into_iter().filter(|&side| wanted(side)) {
            let area = Rect::around(from, Vec2::splat(range + RANGE_SLACK));
            self.by_side[side as usize].near(area, |pack| {
                let in_range = pack.squared_distances(from).at_most(squared_range(range), ANY_TAG);
                self.budget.spend(Cost::Pack, 1);
                for (index, squared) in in_range {
                    self.budget.spend(Cost::Unit, 1);
                    visit(index, squared);
                }
                Continue(())
            });
        }
    }

    /// The nearest wanted unit within `range` that is hostile to `side`. Ties go to the oldest.
    pub fn nearest(
        &self,
        from: Vec2,
        range: f32,
        side: Side,
        wanted: impl Fn(usize) -> bool,
    ) -> Option<usize> {
        // In a crowd the nearest unit is close by, so start with a small radius and widen it.
        let mut radius = self.first_radius;
        loop {
            let mut best = (f32::INFINITY, usize::MAX);
            let is_hostile = |other| side.fights(other);
            self.within(from, radius.min(range), is_hostile, |index, squared| {
                if (distance_key(squared), index) < best && wanted(index) {
                    best = (distance_key(squared), index);
                }
            });
            // A unit at the very edge of the radius may tie with an older one just outside it, so
            // that needs a wider search.
            if radius >= range || best.0 < distance_key(radius * radius) {
                return best.0.is_finite().then_some(best.1);
            }
            radius *= 3.0;
        }
    }
}

/// Whether a squared distance is in range, the range itself included.
pub fn is_within(squared: f32, range: f32) -> bool {
    squared <= squared_range(range)
}

/// Turns a squared distance into a sort key. It is rounded, so that distances that a file writes as
/// equal are tied.
pub fn distance_key(squared: f32) -> f32 {
    (squared * 1_000.0 + 0.5) as i64 as f32
}

pub(super) fn squared_range(range: f32) -> f32 {
    (range + RANGE_SLACK) * (range + RANGE_SLACK)
}
