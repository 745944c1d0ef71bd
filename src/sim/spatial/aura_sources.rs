//! Finds which of a group of equal auras reach a unit.

use super::{
    budget::{Budget, Cost},
    centres::{ANY_TAG, squared_range},
    spacing,
};
use crate::{
    field::grid::FIELD,
    geometry::{buckets::Buckets, collision::Rect},
    sim::unit::Unit,
};
use glam::Vec2;
use std::ops::ControlFlow;

#[derive(Default)]
pub struct AuraSources {
    grid: Buckets,
    range: f32,
}

impl AuraSources {
    /// Refills the grid with the units at these indices. Returns the bounding rectangle of their
    /// centres.
    pub fn rebuild(
        &mut self,
        units: &[Unit],
        indices: impl ExactSizeIterator<Item = usize>,
        range: f32,
    ) -> Rect {
        self.range = range;
        self.grid.reset(FIELD.max, range.max(3.0 * spacing(indices.len())));
        let mut bounds = Rect { min: Vec2::INFINITY, max: Vec2::NEG_INFINITY };
        for index in indices {
            let pos = units[index].pos;
            let centre = Rect::around(pos, Vec2::ZERO);
            self.grid.insert(centre, centre, index as u16, [true; _]);
            bounds = Rect { min: bounds.min.min(pos), max: bounds.max.max(pos) };
        }
        bounds
    }

    /// Visits the sources in range of `pos`, which lie in at most nine buckets. Breaking skips the
    /// rest of one bucket.
    pub fn reaching(
        &self,
        pos: Vec2,
        budget: &Budget,
        mut visit: impl FnMut(usize) -> ControlFlow<()>,
    ) {
        if budget.is_spent() {
            return;
        }
        let squared = squared_range(self.range);
        self.grid.near(Rect::around(pos, Vec2::splat(squared.sqrt())), |pack| {
            budget.spend(Cost::Pack, 1);
            pack.squared_distances(pos).at_most(squared, ANY_TAG).try_for_each(|(index, _)| {
                budget.spend(Cost::Unit, 1);
                visit(index)
            })
        });
    }
}
