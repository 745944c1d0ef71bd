//! What a moving unit remembers from one tick to the next.

use super::timer::Timer;
use crate::field::grid::{Cell, CellSet, FIELD};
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
    Swoop(Swoop),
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

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Swoop {
    /// The waypoints that are still to come, last first. The very last is beyond the field's edge.
    pub route: Vec<Vec2>,
    pub direction: Vec2,
}

impl Swoop {
    /// With no waypoints, it loops over the middle of the field and goes back.
    pub fn along(waypoints: &[Vec2], from: Vec2) -> Self {
        /// The exit lies this far out, so that the widest turn still takes it off the field.
        const BEYOND: f32 = 40.0;
        let (centre, far_row) = (FIELD.centre(), FIELD.max.y - from.y);
        let usual = [
            from.with_x(14.0),
            centre.with_x(9.0),
            Vec2::new(14.0, far_row),
            Vec2::new(31.5, far_row),
        ];
        let waypoints = if waypoints.is_empty() { &usual } else { waypoints };
        let last = waypoints[waypoints.len() - 1];
        let edges = [
            (FIELD.max.x - last.x, Vec2::X),
            (last.x, Vec2::NEG_X),
            (last.y, Vec2::NEG_Y),
            (FIELD.max.y - last.y, Vec2::Y),
        ];
        let (_, outward) = edges
            .into_iter()
            .fold(edges[0], |best, edge| if edge.0 < best.0 { edge } else { best });
        let route = std::iter::once(last + outward * BEYOND).chain(waypoints.iter().rev().copied());
        Self { route: route.collect(), direction: Vec2::NEG_X }
    }

    /// Whether it will leave by the left edge, which is a leak.
    pub fn leaks(&self) -> bool {
        self.route.first().is_some_and(|exit| exit.x < FIELD.min.x)
    }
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
