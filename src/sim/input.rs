//! The only way that intent reaches the simulation, whether from keys, a pad, a bot or a script.

use super::tower::Priority;
use crate::{content::kind::KindId, field::grid::Cell};
use glam::Vec2;
use serde::{Deserialize, Serialize};

/// What a player does before one tick, and during it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Input {
    pub orders: Vec<Order>,
    pub controls: Controls,
}

/// What is being held down.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Controls {
    /// Full speed at a length of 1 or more.
    pub steer: Vec2,
    pub fire: bool,
    pub charge: bool,
    /// Where the lance points. Without one while it charges, straight ahead.
    pub aim: Option<Vec2>,
}

impl Controls {
    /// To sixty-fourths, which no hand can feel. A stick's last digits are noise, and a run
    /// file would be mostly that.
    pub fn rounded(self) -> Self {
        // Adding zero turns -0 into 0.
        let round = |pair: Vec2| (pair * 64.0).round() / 64.0 + 0.0;
        Self { steer: round(self.steer), aim: self.aim.map(round), ..self }
    }
}

/// Applies between ticks, and so works while time is stopped. A tower is named by any of its cells.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Order {
    /// `cell` is the top left of the footprint.
    Build {
        kind: KindId,
        cell: Cell,
    },
    /// Without a `branch`, takes the first.
    Upgrade {
        cell: Cell,
        branch: Option<KindId>,
    },
    Sell {
        cell: Cell,
    },
    Prioritise {
        cell: Cell,
        priority: Priority,
    },
    Patrol {
        cell: Cell,
        route: Vec<Vec2>,
    },
    NextWave,
    /// Lets a charge go without firing it.
    LowerLance,
}
