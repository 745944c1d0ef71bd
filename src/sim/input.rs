//! Input is the only way for a player to affect the simulation, whether it comes from keys, a pad,
//! a bot or a script.

use super::{
    seat::{MAX_SEATS, Seat, SeatCount},
    tower::Priority,
};
use crate::{content::kind::KindId, field::grid::Cell};
use glam::Vec2;
use serde::{Deserialize, Serialize};

/// What all the players do before one tick, and during it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct TickInput {
    /// Each order with its author, in the sequence in which they are carried out.
    pub orders: Vec<(Seat, Order)>,
    /// These are indexed by seat. Those of seats that the run lacks are ignored.
    pub controls: [Controls; MAX_SEATS],
}

impl TickInput {
    /// Sets a seat's controls, and queues its orders after those that are there already.
    pub fn add(&mut self, seat: Seat, input: Input) {
        self.orders.extend(input.orders.into_iter().map(|order| (seat, order)));
        self.controls[seat.index()] = input.controls;
    }
}

/// The input of a run with one player.
impl From<Input> for TickInput {
    fn from(input: Input) -> Self {
        Self::from_iter([input])
    }
}

/// Takes one input for each seat, in the seats' order.
impl FromIterator<Input> for TickInput {
    fn from_iter<I: IntoIterator<Item = Input>>(inputs: I) -> Self {
        let mut all = Self::default();
        SeatCount::MAX.iter().zip(inputs).for_each(|(seat, input)| all.add(seat, input));
        all
    }
}

/// What one player does before one tick, and during it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Input {
    pub orders: Vec<Order>,
    pub controls: Controls,
}

/// The controls that a player is holding.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Controls {
    /// The direction to fly. A length of 1 or more is full speed.
    pub steer: Vec2,
    pub fire: bool,
    pub charge: bool,
    /// The point that the lance aims at. Without one it charges facing straight ahead.
    pub aim: Option<Vec2>,
}

impl Controls {
    /// One seat's controls out of a list by seat. A seat past the end of the list holds nothing.
    pub fn of(seat: Seat, all: &[Self]) -> Self {
        all.get(seat.index()).copied().unwrap_or_default()
    }

    /// Rounds to sixty-fourths, which is too fine to feel. A stick's last digits are noise, and
    /// would take up most of a run file.
    pub fn rounded(self) -> Self {
        // Adding zero turns -0 into 0.
        let round = |pair: Vec2| (pair * 64.0).round() / 64.0 + 0.0;
        Self { steer: round(self.steer), aim: self.aim.map(round), ..self }
    }
}

/// An order applies between ticks, so it works while time is stopped. It names a tower by any of
/// its cells.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Order {
    /// `cell` is the top left of the footprint.
    Build {
        kind: KindId,
        cell: Cell,
    },
    /// Without a `branch`, this takes the first one.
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
    /// Cancels the lance's charge without firing it.
    LowerLance,
    /// Uses the ship's special, or sets down the tower that it is carrying.
    Special,
}
