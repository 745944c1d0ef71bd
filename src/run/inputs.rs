//! All that was done in a run. With the mission and the seed, it is enough to play it again.

use crate::{
    content::{catalog::Catalog, quantity::Seconds},
    sim::input::{Controls, Input, Order},
};
use glam::Vec2;
use serde::{Deserialize, Serialize};

const MOST_HOURS: u32 = 24;
/// Each order may reroute the whole field.
pub(super) const MOST_ORDERS_AT_ONCE: usize = 10_000;
/// As in a script: any more, and the square of a length would overflow.
const MOST_TILT: f32 = 1e18;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Inputs {
    ticks: u32,
    controls: Vec<Change>,
    /// Each with the ticks that had run before it. The last few may come after the last tick.
    orders: Vec<(u32, Order)>,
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
    pub fn ticks(&self) -> u32 {
        self.ticks
    }

    /// Ticks and orders together. It grows with everything that happens.
    pub fn length(&self) -> usize {
        self.ticks as usize + self.orders.len()
    }

    pub(super) fn add_order(&mut self, order: &Order) {
        self.orders.push((self.ticks, order.clone()));
    }

    pub(super) fn add_tick(&mut self, input: &Input) {
        input.orders.iter().for_each(|order| self.add_order(order));
        if self.controls.last().map(Change::controls) != Some(input.controls) {
            let Controls { steer, fire, charge, aim } = input.controls;
            self.controls.push(Change(self.ticks, steer, fire, charge, aim));
        }
        self.ticks += 1;
    }

    /// What was done once `tick` ticks had run.
    pub fn at(&self, tick: u32) -> Input {
        let changes = &self.controls[..self.controls.partition_point(|it| it.0 <= tick)];
        let orders = self.orders[self.orders_before(tick)..].iter().take_while(|it| it.0 == tick);
        Input {
            orders: orders.map(|(_, order)| order.clone()).collect(),
            controls: changes.last().map(Change::controls).unwrap_or_default(),
        }
    }

    /// Forgets all that was done from `tick` on.
    pub(super) fn cut(&mut self, tick: u32) {
        self.controls.truncate(self.controls.partition_point(|change| change.0 < tick));
        self.orders.truncate(self.orders_before(tick));
        self.ticks = tick;
    }

    pub(super) fn check(&self, kinds: &Catalog) -> Result<(), String> {
        let Self { ticks, controls, orders } = self;
        let is_known = |(_, order): &(u32, Order)| match order {
            Order::Build { kind, .. } => kinds.has(*kind),
            _ => true,
        };
        let is_possible = |&Change(_, steer, _, _, aim): &Change| {
            [steer].iter().chain(&aim).all(|pair| pair.abs().cmple(Vec2::splat(MOST_TILT)).all())
        };
        if *ticks > MOST_HOURS * Seconds::HOUR.ticks() {
            Err(format!("it is longer than the limit of {MOST_HOURS} hours"))
        } else if !(controls.is_sorted_by(|a, b| a.0 < b.0)
            && controls.last().is_none_or(|last| last.0 < *ticks)
            && orders.is_sorted_by_key(|order| order.0)
            && orders.last().is_none_or(|last| last.0 <= *ticks))
        {
            Err("its inputs are out of order".into())
        } else if orders.chunk_by(|a, b| a.0 == b.0).any(|it| it.len() > MOST_ORDERS_AT_ONCE) {
            Err(format!("it gives more than {MOST_ORDERS_AT_ONCE} orders in one tick"))
        } else if !orders.iter().all(is_known) {
            Err("an order builds an unknown kind".into())
        } else if !controls.iter().all(is_possible) {
            Err("its controls hold an impossible number".into())
        } else {
            Ok(())
        }
    }

    fn orders_before(&self, tick: u32) -> usize {
        self.orders.partition_point(|order| order.0 < tick)
    }
}
