//! What a moving unit remembers from one tick to the next.

use super::timer::Timer;
use crate::field::grid::{Cell, CellSet};
use glam::Vec2;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Motion {
    /// A tower, or the ship, which moves only as it is told.
    Still,
    Fly(Course),
    Dive(Dive),
    Stalk {
        patience: Timer,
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
pub struct Course {
    /// The height that it sways about.
    pub lane: f32,
    /// How far through a sway it is, from 0 to 1.
    pub cycle: f32,
    /// The column at which it holds.
    pub hold_column: f32,
    /// Ticks that it has held there.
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
    /// It dives only once.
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
    /// Where it has been since it was last turned back.
    pub walked: CellSet,
    pub turned_back: u8,
    /// Once it has been turned back too often: the rest of the route that it keeps, last cell first.
    pub kept_route: Vec<Cell>,
    /// The cell of a tower that it is cutting through.
    pub cutting: Option<Cell>,
}
