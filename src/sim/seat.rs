//! The one to four players of a run. Each has a seat, which owns a ship and gives orders.

use serde::{Deserialize, Serialize};
use std::{
    num::NonZeroU8,
    ops::{Index, IndexMut},
};

pub const MAX_SEATS: usize = 4;

/// One player, whether a person, a bot or a script. Files and traces count seats from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "usize", into = "usize")]
// It stores one more than its index, so that an `Option<Seat>` takes one byte of a shot.
pub struct Seat(NonZeroU8);

impl Seat {
    pub const FIRST: Self = Self::at(0);

    const fn at(index: u8) -> Self {
        Self(NonZeroU8::MIN.saturating_add(index))
    }

    pub fn index(self) -> usize {
        usize::from(self.0.get() - 1)
    }
}

impl From<Seat> for usize {
    fn from(seat: Seat) -> Self {
        seat.index()
    }
}

impl TryFrom<usize> for Seat {
    type Error = String;

    fn try_from(index: usize) -> Result<Self, String> {
        match index {
            0..MAX_SEATS => Ok(Self::at(index as u8)),
            _ => Err(format!("expected a seat from 0 to {}, not {index}", MAX_SEATS - 1)),
        }
    }
}

/// How many seats a run has, from 1 to [`MAX_SEATS`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "usize")]
pub struct SeatCount(u8);

impl SeatCount {
    pub const ONE: Self = Self(1);
    pub const MAX: Self = Self(MAX_SEATS as u8);

    /// The fewest seats that include this one.
    pub fn including(seat: Seat) -> Self {
        Self(seat.0.get())
    }

    pub fn get(self) -> usize {
        self.0.into()
    }

    pub fn contains(self, seat: Seat) -> bool {
        seat.index() < self.get()
    }

    pub fn iter(self) -> impl DoubleEndedIterator<Item = Seat> + Clone {
        (0..self.0).map(Seat::at)
    }
}

impl TryFrom<usize> for SeatCount {
    type Error = String;

    fn try_from(count: usize) -> Result<Self, String> {
        match count {
            1..=MAX_SEATS => Ok(Self(count as u8)),
            _ => Err(format!("a run has 1 to {MAX_SEATS} seats, not {count}")),
        }
    }
}

/// One value for each seat of a run. Indexing by a seat that the run lacks panics.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Vec<T>")]
pub struct PerSeat<T>(Vec<T>);

impl<T> PerSeat<T> {
    pub fn from_fn(seats: SeatCount, make: impl FnMut(Seat) -> T) -> Self {
        Self(seats.iter().map(make).collect())
    }

    pub fn seats(&self) -> SeatCount {
        SeatCount(self.0.len() as u8)
    }

    pub fn get(&self, seat: Seat) -> Option<&T> {
        self.0.get(seat.index())
    }

    pub fn get_mut(&mut self, seat: Seat) -> Option<&mut T> {
        self.0.get_mut(seat.index())
    }

    pub fn iter(&self) -> impl Iterator<Item = (Seat, &T)> + Clone {
        self.seats().iter().zip(&self.0)
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = (Seat, &mut T)> {
        self.seats().iter().zip(&mut self.0)
    }

    pub fn values(&self) -> impl Iterator<Item = &T> + Clone {
        self.0.iter()
    }

    pub fn values_mut(&mut self) -> impl Iterator<Item = &mut T> {
        self.0.iter_mut()
    }
}

impl<T> TryFrom<Vec<T>> for PerSeat<T> {
    type Error = String;

    fn try_from(values: Vec<T>) -> Result<Self, String> {
        SeatCount::try_from(values.len()).map(|_| Self(values))
    }
}

impl<T> Index<Seat> for PerSeat<T> {
    type Output = T;

    fn index(&self, seat: Seat) -> &T {
        &self.0[seat.index()]
    }
}

impl<T> IndexMut<Seat> for PerSeat<T> {
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        &mut self.0[seat.index()]
    }
}
