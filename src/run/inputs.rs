//! Every player's input in a run. With the mission and the seed, this is enough to play it again.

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

const MAX_HOURS: u32 = 24;
/// Orders are limited because each one may recompute the crawlers' routes.
pub(super) const MAX_ORDERS_AT_ONCE: usize = 10_000;
/// The limit on steering and aim, as in a script. The squared length of a larger vector would
/// overflow.
const MAX_COMPONENT: f32 = 1e18;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Inputs {
    ticks: u32,
    controls: PerSeat<Vec<ControlsChange>>,
    /// Each order with the number of ticks that had run before it, and its author. The last few may
    /// come after the last tick.
    orders: Vec<(u32, Seat, Order)>,
}

/// The controls from this tick on: steer, fire, charge and aim. A stick makes one of these every
/// tick, so it is a tuple, which is smaller in a file.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct ControlsChange(u32, Vec2, bool, bool, Option<Vec2>);

impl ControlsChange {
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

    /// The number of ticks and orders together. It grows whenever anything happens.
    pub fn length(&self) -> usize {
        self.ticks as usize + self.orders.len()
    }

    pub(super) fn add_order(&mut self, seat: Seat, order: &Order) {
        self.orders.push((self.ticks, seat, order.clone()));
    }

    pub(super) fn add_tick(&mut self, input: &TickInput) {
        input.orders.iter().for_each(|(seat, order)| self.add_order(*seat, order));
        for (changes, held) in self.controls.values_mut().zip(input.controls) {
            if changes.last().map(ControlsChange::controls) != Some(held) {
                let Controls { steer, fire, charge, aim } = held;
                changes.push(ControlsChange(self.ticks, steer, fire, charge, aim));
            }
        }
        self.ticks += 1;
    }

    /// The input that was given once `tick` ticks had run.
    pub fn at(&self, tick: u32) -> TickInput {
        let orders = self.orders[self.orders_before(tick)..].iter().take_while(|it| it.0 == tick);
        let orders = orders.map(|(_, seat, order)| (*seat, order.clone())).collect();
        let mut input = TickInput { orders, ..TickInput::default() };
        for (held, changes) in input.controls.iter_mut().zip(self.controls.values()) {
            let so_far = &changes[..changes.partition_point(|change| change.0 <= tick)];
            *held = so_far.last().map(ControlsChange::controls).unwrap_or_default();
        }
        input
    }

    /// Drops all input from `tick` on.
    pub(super) fn truncate(&mut self, tick: u32) {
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
        let is_possible = |&ControlsChange(_, steer, _, _, aim): &ControlsChange| {
            [steer]
                .iter()
                .chain(&aim)
                .all(|pair| pair.abs().cmple(Vec2::splat(MAX_COMPONENT)).all())
        };
        let is_in_order = |changes: &Vec<ControlsChange>| {
            changes.is_sorted_by(|a, b| a.0 < b.0)
                && changes.last().is_none_or(|last| last.0 < *ticks)
        };
        if controls.seats() != seats || !orders.iter().all(|&(_, seat, _)| seats.contains(seat)) {
            Err("its inputs don't fit its seats".into())
        } else if *ticks > MAX_HOURS * Seconds::HOUR.ticks() {
            Err(format!("it is longer than the limit of {MAX_HOURS} hours"))
        } else if !(controls.values().all(is_in_order)
            && orders.is_sorted_by_key(|order| order.0)
            && orders.last().is_none_or(|last| last.0 <= *ticks))
        {
            Err("its inputs are out of order".into())
        } else if orders.chunk_by(|a, b| a.0 == b.0).any(|it| it.len() > MAX_ORDERS_AT_ONCE) {
            Err(format!("it gives more than {MAX_ORDERS_AT_ONCE} orders in one tick"))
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
