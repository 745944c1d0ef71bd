//! Finds units by position. Rebuilt each tick once everything has moved, and never part of the state.
//!
//! Answers are places in the unit vector. Units that die later in the tick stay in the index,
//! so every question takes a test for the ones that it wants.

pub mod centres;
pub mod hitboxes;

use super::unit::Unit;
use crate::{content::limits::MAX_UNITS, field::grid::FIELD, geometry::pack::NOTHING};
use centres::Centres;
use hitboxes::Hitboxes;

// Past the limit on units there is still room for the ship, and a field full of towers.
const _: () = assert!(2 * MAX_UNITS < NOTHING as usize);

#[derive(Default)]
pub struct Index {
    /// For what hits what.
    pub hitboxes: Hitboxes,
    /// For what is in range of what.
    pub centres: Centres,
}

impl Index {
    /// Call before any question.
    pub fn rebuild(&mut self, units: &[Unit]) {
        self.hitboxes.rebuild(units);
        self.centres.rebuild(units);
    }
}

/// About how far apart this many units are. Buckets are sized by it, so each always holds a few.
fn spacing(units: usize) -> f32 {
    (FIELD.max.element_product() / units.max(1) as f32).sqrt().max(0.5)
}
