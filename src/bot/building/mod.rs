//! Spends the scrap: picks the purchase that does most for its price, saves up, and orders it.

mod forecast;
mod purchases;
mod rating;
mod traffic;

use super::kind::BuildingSkill;
use crate::{
    content::unit::Side,
    field::grid::{Cell, INSIDE},
    sim::{
        Seat, Sim,
        input::Order,
        orders::{early_bonus, upgrade_for},
        refusal::Refusal,
        timer::Timer,
        tower::Priority,
        unit::Unit,
        world::GameRng,
    },
};
use forecast::{Forecast, PlannedTower, max_forecasts};
use glam::Vec2;
use std::collections::VecDeque;
use traffic::{Preview, Traffic};

/// A tower whose shots do this much damage should aim at the strongest enemy, and not waste them.
const HEAVY_SHOT: f32 = 25.0;
/// How many ticks it waits before trying again, when nothing was worth buying.
const RETRY_AFTER: u32 = 120;
/// The field has this many cells. Any more towers are stacked, and the bot ignores them.
const MAX_TOWERS: usize = 480;

pub struct BuildingAi {
    skill: BuildingSkill,
    traffic: Traffic,
    /// The orders that it has decided on, and may still be saving up for.
    plan: VecDeque<Order>,
    next_order: Timer,
    next_planning: u32,
}

impl BuildingAi {
    pub fn new(skill: BuildingSkill) -> Self {
        Self {
            skill,
            traffic: Traffic::default(),
            plan: VecDeque::new(),
            next_order: Timer::new(skill.pause),
            next_planning: 0,
        }
    }

    pub fn order(&mut self, seat: Seat, sim: &Sim, rng: &mut GameRng) -> Option<Order> {
        // Bots take turns, so that two never spend the same scrap or claim the same cell in one tick.
        let is_my_turn = sim.world.tick as usize % sim.world.seats().get() == seat.index();
        if self.next_order.tick().is_running() || !is_my_turn {
            return None;
        }
        self.next_order = Timer::new(self.skill.pause);
        if self.traffic.read_preview(sim) == Preview::New && self.skill.is_expert {
            self.plan = self.patrols(sim);
        }
        if self.plan.is_empty() && sim.world.tick >= self.next_planning {
            self.plan = purchases::best_buy(sim, &self.traffic, self.skill, rng).into();
            self.next_planning =
                sim.world.tick + if self.plan.is_empty() { RETRY_AFTER } else { 0 };
        }
        match self.plan.front().map(|order| check(order, sim)) {
            Some(Ok(())) => return self.plan.pop_front(),
            Some(Err(Refusal::TooExpensive { .. } | Refusal::StillBuilding)) | None => {}
            Some(Err(_)) => self.plan.clear(),
        }
        self.skill.is_expert.then(|| set_a_priority(sim).or_else(|| call_wave(sim)))?
    }

    /// The time until its next order, if it has one in mind that it can afford.
    pub fn time_to_order(&self, sim: &Sim) -> Option<Timer> {
        let cost = match *self.plan.front()? {
            Order::Build { kind, .. } | Order::Upgrade { branch: Some(kind), .. } => {
                sim.mission.kinds[kind].cost.0
            }
            _ => 0,
        };
        (cost <= sim.world.station.scrap).then_some(self.next_order)
    }

    /// Sends each hangar's sentries to where the coming wave needs them most.
    fn patrols(&self, sim: &Sim) -> VecDeque<Order> {
        let mut defences = PlannedTower::all(sim);
        let mut orders = VecDeque::new();
        let hangars = (own_towers(sim).enumerate())
            .filter(|(_, (unit, _))| sim.mission.kinds[unit.form].hatch.is_some());
        for (index, (_, cell)) in hangars.take(max_forecasts(sim, &self.traffic, &defences)) {
            let hangar = defences.remove(index);
            let without = Forecast::new(sim, &self.traffic, &sim.board.routes, &defences);
            let grid = Cell::all().filter(|post| post.0 % 3 == 2 && post.1 % 2 == 1);
            let gains = grid.map(|post| (post, without.gain(hangar.form, post.centre())));
            let best = gains.max_by(|a, b| a.1.total_cmp(&b.1));
            let pos = best.map_or(hangar.pos, |(post, _)| post.centre());
            defences.insert(index, PlannedTower { pos, ..hangar });
            let waypoints = [Vec2::new(1.2, 0.0), Vec2::new(-0.6, 1.2), Vec2::new(-0.6, -1.2)];
            let route = waypoints.map(|corner| INSIDE.nearest_point(pos + corner)).to_vec();
            orders.push_back(Order::Patrol { cell, route });
        }
        orders
    }
}

/// Each of the player's towers, with the cell that orders name it by.
fn own_towers(sim: &Sim) -> impl Iterator<Item = (&Unit, Cell)> {
    let own = sim.world.units.iter().filter(|unit| unit.side == Side::Player);
    own.filter_map(|unit| Some((unit, unit.tower.as_ref()?.area.corner))).take(MAX_TOWERS)
}

/// Whether a planned order can be given now. The field may have changed since it was planned.
fn check(order: &Order, sim: &Sim) -> Result<(), Refusal> {
    let tower_at = |cell| sim.world.units.tower_at(cell).ok_or(Refusal::NoTower);
    match *order {
        Order::Build { kind, cell } => sim.can_build(kind, cell).map(drop),
        Order::Upgrade { cell, branch } => {
            upgrade_for(&sim.world, &sim.mission, tower_at(cell)?, branch).map(drop)
        }
        Order::Patrol { cell, .. } => tower_at(cell).map(drop),
        _ => Ok(()),
    }
}

fn set_a_priority(sim: &Sim) -> Option<Order> {
    own_towers(sim).find_map(|(unit, cell)| {
        let weapon = sim.mission.kinds[unit.form].weapon.as_ref()?;
        let is_heavy = weapon.damage.0 >= HEAVY_SHOT;
        let priority = if is_heavy { Priority::Strongest } else { Priority::First };
        (unit.gun.priority != priority).then_some(Order::Prioritise { cell, priority })
    })
}

/// Calls the next wave for the bonus, once there is nothing left to shoot, collect or wait for.
fn call_wave(sim: &Sim) -> Option<Order> {
    let world = &sim.world;
    let is_ready = world.waves.active.is_empty()
        && world.pickups.is_empty()
        && world.ships().count() == world.seats().get()
        && own_towers(sim).all(|(tower, _)| tower.is_active());
    early_bonus(world, &sim.mission).filter(|_| is_ready).map(|_| Order::NextWave)
}
