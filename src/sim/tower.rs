//! What a tower has that other units don't.

use super::timer::Timer;
use crate::{content::rules::SellingRules, field::grid::Area};
use glam::Vec2;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Tower {
    pub area: Area,
    /// The scrap that was spent on it and its upgrades.
    pub value: u32,
    pub state: TowerState,
    /// The route that a hangar's sentries patrol.
    pub waypoints: Vec<Vec2>,
}

impl Tower {
    /// The refund for selling it while enemies are on the field.
    pub fn refund(&self, rules: &SellingRules) -> u32 {
        (self.value as f32 * rules.refund.0).round() as u32
    }
}

/// A tower fires only when ready.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum TowerState {
    Ready,
    /// It is being built or upgraded.
    Building(Timer),
    Selling(Timer),
}

/// Which of the hostile units in range a turret targets.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Priority {
    #[default]
    Nearest,
    /// The one with the least distance left to go.
    First,
    Strongest,
    Weakest,
}

impl Priority {
    pub fn next(self) -> Self {
        match self {
            Self::Nearest => Self::First,
            Self::First => Self::Strongest,
            Self::Strongest => Self::Weakest,
            Self::Weakest => Self::Nearest,
        }
    }
}
