//! Finds units by position. The index is rebuilt each tick once everything has moved, and is never
//! saved.
//!
//! Queries return indices into the unit vector. A unit that dies later in the tick stays in the
//! index, so callers filter for the units that they want.

pub mod aura_sources;
mod budget;
pub mod centres;
pub mod first_hits;
pub mod hitboxes;

use super::{seat::MAX_SEATS, unit::Unit};
use crate::{content::limits::MAX_UNITS_WITH_TOWERS, field::grid::FIELD, geometry::pack::NO_ID};
use centres::Centres;
use hitboxes::Hitboxes;

// Every unit's index must fit in a pack's ids, and ships may exceed the limit on units.
const _: () = assert!(MAX_UNITS_WITH_TOWERS + MAX_SEATS < NO_ID as usize);

#[derive(Default)]
pub struct SpatialIndex {
    /// Answers queries about collisions.
    pub hitboxes: Hitboxes,
    /// Answers queries about range.
    pub centres: Centres,
    /// The steps that searches have taken in this tick's finished stages.
    pub steps: usize,
}

impl SpatialIndex {
    /// Call this before any query.
    pub fn rebuild(&mut self, units: &[Unit]) {
        self.hitboxes.rebuild(units);
        self.centres.rebuild(units);
        self.end_stage();
        self.steps = 0;
    }

    /// Gives the next stage of the tick a full budget, however much this one used.
    pub fn end_stage(&mut self) {
        self.steps += self.hitboxes.budget.refill() + self.centres.budget.refill();
    }
}

/// About how far apart this many units are. Buckets are sized by it, so that each holds a few
/// units.
fn spacing(units: usize) -> f32 {
    (FIELD.max.element_product() / units.max(1) as f32).sqrt().max(0.5)
}
