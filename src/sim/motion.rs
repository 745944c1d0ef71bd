//! What a moving unit remembers from one tick to the next.

use super::timer::Timer;
use crate::field::grid::{Cell, CellSet};
use glam::Vec2;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Motion {
    /// A tower, or a ship, which only its pilot's controls move.
    Still,
    Fly(FlyState),
    Dive(Dive),
    Stalk {
        chase_time: Timer,
    },
    Patrol(Patrol),
    Wander {
        direction: Vec2,
        next_turn: Timer,
    },
    Crawl(Box<Crawl>),
    /// Rides on its owner, at this offset.
    Ride(Vec2),
    /// Leaves by the right edge.
    Withdraw,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct FlyState {
    /// The height that it sways round.
    pub lane: f32,
    /// How far through a sway it is, from 0 to 1.
    pub cycle: f32,
    /// The column at which it holds.
    pub hold_column: f32,
    /// How many ticks it has waited there.
    pub held: u32,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Dive {
    Cruising,
    Warning {
        direction: Vec2,
        left: Timer,
    },
    Diving {
        direction: Vec2,
    },
    /// It has dived, and won't dive again.
    Spent,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Patrol {
    pub route: Vec<Vec2>,
    /// The waypoint that it is heading for.
    pub next: usize,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Crawl {
    /// The cell that it is walking to.
    pub step: Cell,
    /// The cells that it has walked since it was last turned back.
    pub walked: CellSet,
    pub turned_back: u8,
    /// A crawler that is turned back too often stops following the flow field and keeps its route.
    /// This is the rest of that route, last cell first.
    pub kept_route: Vec<Cell>,
    /// The cell of a tower that it is cutting through.
    pub cutting: Option<Cell>,
}
