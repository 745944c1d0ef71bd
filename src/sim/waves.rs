//! How far the mission's waves have got.

use super::{timer::Timer, unit::Origin};
use crate::{
    content::{unit::UnitDef, wave::Group},
    field::grid::{Cell, CellSet, FIELD},
};
use glam::Vec2;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Waves {
    /// How many have begun, which is also the index of the next.
    pub begun: usize,
    /// The time until the next wave. It is None until the current wave is cleared or its time is
    /// up.
    pub countdown: Option<Timer>,
    /// The waves that have begun and are not cleared yet, oldest first.
    pub active: Vec<ActiveWave>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ActiveWave {
    pub index: usize,
    /// Ticks since it began.
    pub age: u32,
    pub groups: Vec<GroupProgress>,
    /// The ticks since its last unit spawned. It is 0 while some are still to come.
    pub fully_spawned_for: u32,
    /// Ticks for which only loiterers have been left.
    pub loitered: u32,
    pub left: Remaining,
}

/// What is left of a wave on the field.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Remaining {
    Nothing,
    Loiterers,
    Attackers,
}

impl Waves {
    pub fn find_mut(&mut self, origin: Origin) -> Option<&mut ActiveWave> {
        let index = self.active.binary_search_by_key(&origin.wave.into(), |wave| wave.index);
        self.active.get_mut(index.ok()?)
    }
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct GroupProgress {
    pub spawned: u32,
    pub destroyed: u32,
}

/// Where a group comes in. It depends on nothing that happens in play, so it can be shown early.
#[derive(Clone, Copy, Debug)]
pub enum Entrance {
    /// They come in over the right edge, at about this height.
    Row(f32),
    /// They come in through each of these gates in turn.
    Gates(CellSet),
    /// They appear at random spots, away from the ships.
    Anywhere,
}

impl Entrance {
    pub fn of(
        group: &Group,
        def: &UnitDef,
        gates: CellSet,
        seed: u64,
        (wave_index, group_index): (usize, usize),
    ) -> Self {
        if def.crawls() {
            let chosen = group.gate.and_then(|gate| gates.iter().nth(gate.0 as usize - 1));
            Self::Gates(chosen.map_or(gates, |gate: Cell| [gate].into_iter().collect()))
        } else if def.wanders() {
            Self::Anywhere
        } else {
            let salt = ((wave_index as u64) << 48) ^ ((group_index as u64) << 32);
            let random = || Xoshiro256PlusPlus::seed_from_u64(seed ^ salt).random_range(3.0..12.0);
            Self::Row(group.row.map_or_else(random, |row| row.0))
        }
    }

    /// The positions on the field at which to show it.
    pub fn markers(self) -> Vec<Vec2> {
        match self {
            Self::Row(row) => vec![Vec2::new(FIELD.max.x - 0.5, row)],
            Self::Gates(gates) => gates.iter().map(Cell::centre).collect(),
            Self::Anywhere => Vec::new(),
        }
    }
}
