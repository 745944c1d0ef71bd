//! The vector of units, and finding one in it by its id.

use super::{
    id::UnitId,
    unit::{Fate, Unit},
};
use crate::{
    content::{
        limits::{MAX_UNITS, MAX_UNITS_WITH_TOWERS},
        unit::Role,
    },
    field::grid::Cell,
};
use glam::Vec2;
use serde::{Deserialize, Serialize};
use std::ops::{Deref, DerefMut, Range};

/// After this many units have been spawned, only ships can be, so that ids never overflow.
const MAX_SPAWNED: u32 = 2_000_000_000;

/// Every unit, oldest first. That order breaks ties, and lets lookups use a binary search.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Units {
    list: Vec<Unit>,
    pub(super) last_id: u32,
    /// A cache of each unit's index at the end of the last tick, keyed by the low bits of its id. A
    /// hint is checked before it is used, so it never changes an answer, but it saves nearly every
    /// search.
    #[serde(skip)]
    hints: Vec<u16>,
}

impl Units {
    pub fn has_room_for(&self, role: Role) -> bool {
        let limit = match role {
            Role::Ship => return true,
            Role::Tower => MAX_UNITS_WITH_TOWERS,
            Role::Craft | Role::Boss => MAX_UNITS,
        };
        self.list.len() < limit && self.last_id < MAX_SPAWNED
    }

    pub fn add(&mut self, make: impl FnOnce(UnitId) -> Unit) -> &mut Unit {
        self.last_id += 1;
        self.list.push_mut(make(UnitId(self.last_id)))
    }

    /// A living unit's index in the vector. The index is valid until the dead are next removed.
    pub fn index_of(&self, id: UnitId) -> Option<usize> {
        self.search(id).filter(|&index| self.list[index].is_alive())
    }

    /// Returns None for a living unit, and `Gone` for one that has been removed.
    pub fn fate_of(&self, id: UnitId) -> Option<Fate> {
        self.search(id).map_or(Some(Fate::Gone), |index| self.list[index].fate)
    }

    pub fn find(&self, id: UnitId) -> Option<&Unit> {
        Some(&self.list[self.index_of(id)?])
    }

    pub fn find_mut(&mut self, id: UnitId) -> Option<&mut Unit> {
        self.index_of(id).map(|index| &mut self.list[index])
    }

    /// A range of indices that holds all of a unit's parts, since they are spawned right after it.
    pub fn riders_after(&self, owner: usize) -> Range<usize> {
        let is_carried = |unit: &&Unit| unit.rides() && unit.owner >= Some(self.list[owner].id);
        let riders = self.list[owner + 1..].iter().take_while(is_carried).count();
        owner + 1..owner + 1 + riders
    }

    /// Half the size of a box round a unit's centre that holds it and all its parts.
    pub fn reach_of(&self, unit: &Unit) -> Vec2 {
        let riders =
            self.search(unit.id).map_or(&[][..], |index| &self.list[self.riders_after(index)]);
        let parts = riders.iter().filter(|part| part.owner == Some(unit.id));
        parts.map(|part| (part.pos - unit.pos).abs() + part.half).fold(unit.half, Vec2::max)
    }

    pub fn tower_at(&self, cell: Cell) -> Option<&Unit> {
        let stands_there =
            |unit: &&Unit| unit.tower.as_ref().is_some_and(|it| it.area.contains(cell));
        self.list.iter().rev().filter(|unit| unit.is_alive()).find(stands_there)
    }

    pub fn remove_dead(&mut self) {
        self.list.retain(Unit::is_alive);
        self.hints.resize((4 * self.list.len()).next_power_of_two(), 0);
        let last_bits = self.hints.len() - 1;
        for (index, unit) in (0..).zip(&self.list) {
            self.hints[unit.id.0 as usize & last_bits] = index;
        }
    }

    fn search(&self, id: UnitId) -> Option<usize> {
        let hint = self.hints.get(id.0 as usize & self.hints.len().wrapping_sub(1));
        (hint.map(|&index| usize::from(index)))
            .filter(|&index| self.list.get(index).is_some_and(|unit| unit.id == id))
            .or_else(|| self.list.binary_search_by_key(&id, |unit| unit.id).ok())
    }
}

impl Deref for Units {
    type Target = [Unit];

    fn deref(&self) -> &[Unit] {
        &self.list
    }
}

impl DerefMut for Units {
    fn deref_mut(&mut self) -> &mut [Unit] {
        &mut self.list
    }
}
