//! Finds units by position. Rebuilt each tick once everything has moved, and never part of the state.
//!
//! Answers are places in the unit vector. Units that die later in the tick stay in the index,
//! so every question takes a test for the ones that it wants.

mod budget;
pub mod centres;
pub mod first_hits;
pub mod hitboxes;
pub mod sources;

use super::{seat::MAX_SEATS, unit::Unit};
use crate::{content::limits::MAX_UNITS_WITH_TOWERS, field::grid::FIELD, geometry::pack::NOTHING};
use centres::Centres;
use hitboxes::Hitboxes;

// Every place must fit in a pack, and there is always room for the ships.
const _: () = assert!(MAX_UNITS_WITH_TOWERS + MAX_SEATS < NOTHING as usize);

#[derive(Default)]
pub struct SpatialIndex {
    /// For what hits what.
    pub hitboxes: Hitboxes,
    /// For what is in range of what.
    pub centres: Centres,
    /// Taken by the searches of this tick's finished stages.
    pub steps: usize,
}

impl SpatialIndex {
    /// Call before any question.
    pub fn rebuild(&mut self, units: &[Unit]) {
        self.hitboxes.rebuild(units);
        self.centres.rebuild(units);
        self.end_stage();
        self.steps = 0;
    }

    /// Gives the next stage of the tick a whole budget, however much this one took.
    pub fn end_stage(&mut self) {
        self.steps += self.hitboxes.budget.refill() + self.centres.budget.refill();
    }
}

/// About how far apart this many units are. Buckets are sized by it, so each always holds a few.
fn spacing(units: usize) -> f32 {
    (FIELD.max.element_product() / units.max(1) as f32).sqrt().max(0.5)
}
