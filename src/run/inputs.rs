//! All that was done in a run. With the mission and the seed, it is enough to play it again.

use crate::{
    content::{kinds::Kinds, quantity::Seconds},
    sim::{
        Seat, SeatCount,
        input::{Controls, Order, TickInput},
        seat::PerSeat,
    },
};
use glam::Vec2;
use serde::{Deserialize, Serialize};

const MOST_HOURS: u32 = 24;
/// Each order may reroute the whole field.
pub(super) const MOST_ORDERS_AT_ONCE: usize = 10_000;
/// As in a script: any more, and the square of a length would overflow.
const MOST_TILT: f32 = 1e18;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Inputs {
    ticks: u32,
    controls: PerSeat<Vec<Change>>,
    /// Each with the ticks that had run before it. The last few may come after the last tick.
    orders: Vec<(u32, Seat, Order)>,
}

/// From this tick on: steer, fire, charge and aim. A stick gives one a tick, so they have no names.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Change(u32, Vec2, bool, bool, Option<Vec2>);

impl Change {
    fn controls(&self) -> Controls {
        let &Self(_, steer, fire, charge, aim) = self;
        Controls { steer, fire, charge, aim }
    }
}

impl Inputs {
    pub(super) fn new(seats: SeatCount) -> Self {
        Self { ticks: 0, controls: PerSeat::from_fn(seats, |_| Vec::new()), orders: Vec::new() }
    }

    pub fn ticks(&self) -> u32 {
        self.ticks
    }

    /// Ticks and orders together. It grows with everything that happens.
    pub fn length(&self) -> usize {
        self.ticks as usize + self.orders.len()
    }

    pub(super) fn add_order(&mut self, seat: Seat, order: &Order) {
        self.orders.push((self.ticks, seat, order.clone()));
    }

    pub(super) fn add_tick(&mut self, input: &TickInput) {
        input.orders.iter().for_each(|(seat, order)| self.add_order(*seat, order));
        for (changes, held) in self.controls.values_mut().zip(input.controls) {
            if changes.last().map(Change::controls) != Some(held) {
                let Controls { steer, fire, charge, aim } = held;
                changes.push(Change(self.ticks, steer, fire, charge, aim));
            }
        }
        self.ticks += 1;
    }

    /// What was done once `tick` ticks had run.
    pub fn at(&self, tick: u32) -> TickInput {
        let orders = self.orders[self.orders_before(tick)..].iter().take_while(|it| it.0 == tick);
        let orders = orders.map(|(_, seat, order)| (*seat, order.clone())).collect();
        let mut input = TickInput { orders, ..TickInput::default() };
        for (held, changes) in input.controls.iter_mut().zip(self.controls.values()) {
            let so_far = &changes[..changes.partition_point(|change| change.0 <= tick)];
            *held = so_far.last().map(Change::controls).unwrap_or_default();
        }
        input
    }

    /// Forgets all that was done from `tick` on.
    pub(super) fn cut(&mut self, tick: u32) {
        for changes in self.controls.values_mut() {
            changes.truncate(changes.partition_point(|change| change.0 < tick));
        }
        self.orders.truncate(self.orders_before(tick));
        self.ticks = tick;
    }

    pub(super) fn check(&self, kinds: &Kinds, seats: SeatCount) -> Result<(), String> {
        let Self { ticks, controls, orders } = self;
        let is_known = |(.., order): &(u32, Seat, Order)| match order {
            Order::Build { kind, .. } => kinds.has(*kind),
            _ => true,
        };
        let is_possible = |&Change(_, steer, _, _, aim): &Change| {
            [steer].iter().chain(&aim).all(|pair| pair.abs().cmple(Vec2::splat(MOST_TILT)).all())
        };
        let is_in_order = |changes: &Vec<Change>| {
            changes.is_sorted_by(|a, b| a.0 < b.0)
                && changes.last().is_none_or(|last| last.0 < *ticks)
        };
        if controls.seats() != seats || !orders.iter().all(|&(_, seat, _)| seats.contains(seat)) {
            Err("its inputs don't fit its seats".into())
        } else if *ticks > MOST_HOURS * Seconds::HOUR.ticks() {
            Err(format!("it is longer than the limit of {MOST_HOURS} hours"))
        } else if !(controls.values().all(is_in_order)
            && orders.is_sorted_by_key(|order| order.0)
            && orders.last().is_none_or(|last| last.0 <= *ticks))
        {
            Err("its inputs are out of order".into())
        } else if orders.chunk_by(|a, b| a.0 == b.0).any(|it| it.len() > MOST_ORDERS_AT_ONCE) {
            Err(format!("it gives more than {MOST_ORDERS_AT_ONCE} orders in one tick"))
        } else if !orders.iter().all(is_known) {
            Err("an order builds an unknown kind".into())
        } else if !controls.values().flatten().all(is_possible) {
            Err("its controls hold an impossible number".into())
        } else {
            Ok(())
        }
    }

    fn orders_before(&self, tick: u32) -> usize {
        self.orders.partition_point(|order| order.0 < tick)
    }
}
