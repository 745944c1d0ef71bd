//! Flies the ship: observes the field, picks a goal, and takes the safest way there.

mod dodging;
mod goal;
mod lance;
mod special;

use super::{kind::FlyingSkill, observation::Observation};
use crate::{
    content::{mission::Mission, quantity::Seconds, unit::UnitDef},
    field::grid::INSIDE,
    sim::{
        Seat, Sim,
        input::{Controls, Input, Order},
        timer::Timer,
        unit::Unit,
        world::GameRng,
    },
};
use dodging::Dodge;
use glam::Vec2;
use goal::Activity;
use rand::RngExt;
use std::collections::VecDeque;

/// The ticks from one observation to the next.
const OBSERVE_EVERY: u32 = 5;
/// How long it keeps one error about the ship's position before rolling another.
const ERROR_LASTS: Seconds = Seconds(0.75);
/// It starts to slow down this many ticks before it would reach its destination.
const BRAKING: f32 = 4.0;
/// Each tick the stick moves this share of the way to where the bot wants it.
const STICK_SPEED: f32 = 0.4;
/// The distance, in cells, that it tries to keep from its teammates.
const SHIP_SPACING: f32 = 1.2;

pub struct FlyingAi {
    skill: FlyingSkill,
    /// The observations that it has not had time to react to yet, oldest first.
    pending: VecDeque<Observation>,
    position_error: Vec2,
    activity: Activity,
    destination: Option<Vec2>,
    controls: Controls,
    /// The time until it looks back at the ship after building.
    distracted: Timer,
}

/// Everything that one round of decisions is based on.
struct FlightContext<'a> {
    skill: FlyingSkill,
    observation: &'a Observation,
    mission: &'a Mission,
    ship: &'a UnitDef,
    /// Where the bot believes the ship to be.
    pos: Vec2,
    /// Where the other seats' ships are.
    teammates: Vec<(Seat, Vec2)>,
}

impl FlyingAi {
    pub fn new(skill: FlyingSkill) -> Self {
        Self {
            skill,
            pending: VecDeque::new(),
            position_error: Vec2::ZERO,
            activity: Activity::Wait,
            destination: None,
            controls: Controls::default(),
            distracted: Timer::default(),
        }
    }

    /// Its distraction starts half way before an order that it has planned, and else at the order.
    pub fn note_building(&mut self, has_ordered: bool, time_to_order: Option<Timer>) {
        let distraction = Timer::new(self.skill.distraction);
        let is_due = has_ordered || time_to_order == Some(Timer(distraction.0 / 2));
        if self.distracted.tick().is_done() && is_due {
            self.distracted = distraction;
        }
    }

    pub fn input(&mut self, seat: Seat, sim: &Sim, rng: &mut GameRng) -> Input {
        let tick = sim.world.tick;
        let Some(ship) = sim.world.ship(seat) else {
            *self = Self::new(self.skill);
            return Input::default();
        };
        if tick.is_multiple_of(ERROR_LASTS.ticks()) {
            let mut error = || rng.random_range(-1.0..1.0) * self.skill.position_error;
            self.position_error = Vec2::new(error(), error());
        }
        if tick.is_multiple_of(OBSERVE_EVERY) {
            self.pending.push_back(Observation::of(sim));
        }
        let is_due =
            |observation: &mut Observation| observation.tick + self.skill.reaction.ticks() <= tick;
        let observation = self.pending.pop_front_if(is_due);
        let order = observation.and_then(|it| self.decide(&it.projected_to(tick), seat, sim, ship));
        let step_size = sim.mission.kinds[ship.form].movement.speed.per_tick();
        let way = self.destination.map_or(Vec2::ZERO, |destination| destination - ship.pos);
        let wanted = way.normalize_or_zero() * (way.length() / (step_size * BRAKING)).min(1.0);
        self.controls.steer = self.controls.steer.lerp(wanted, STICK_SPEED);
        Input { orders: order.into_iter().collect(), controls: self.controls.rounded() }
    }

    fn decide(
        &mut self,
        observation: &Observation,
        seat: Seat,
        sim: &Sim,
        ship: &Unit,
    ) -> Option<Order> {
        let mission = &*sim.mission;
        let context = FlightContext {
            skill: self.skill,
            observation,
            mission,
            ship: &mission.kinds[ship.form],
            pos: ship.pos + self.position_error,
            teammates: sim
                .world
                .ships()
                .filter(|&(other, _)| other != seat)
                .map(|(other, ship)| (other, ship.pos))
                .collect(),
        };
        let goal = goal::choose(&context, &sim.world.units, self.activity);
        let spot = special::way_home(&context, seat, sim).map(|home| home + self.position_error);
        let spot = spot.unwrap_or_else(|| context.give_way(seat, goal.spot));
        let dodge = if self.distracted.is_running() {
            Dodge { destination: spot, is_risky: false }
        } else {
            dodging::dodge(&context, spot, &self.controls)
        };
        self.activity = goal.activity;
        self.destination = Some(dodge.destination - self.position_error);
        self.controls.fire = self.skill.fires && !observation.enemies.is_empty();
        if self.skill.fires && self.skill.is_expert {
            let held = sim.world.pilots[seat].charge;
            lance::control(&context, goal.activity, held, dodge.is_risky, &mut self.controls);
        }
        special::is_wanted(&context, spot, &dodge, seat, sim).then_some(Order::Special)
    }
}

impl FlightContext<'_> {
    /// Moves a spot back until it is clear of the lower seats' ships, so that ships with the same goal
    /// line up instead of hiding one another. Only one ship of each pair gives way.
    fn give_way(&self, seat: Seat, spot: Vec2) -> Vec2 {
        let ahead = self.teammates.iter().filter(|&&(other, _)| other < seat);
        ahead.fold(spot, |spot, &(_, ship)| {
            let is_taken = ship.distance(spot) < SHIP_SPACING;
            if is_taken { INSIDE.nearest_point(spot.with_x(ship.x - SHIP_SPACING)) } else { spot }
        })
    }

    /// The ship's damage a second against `enemy`, if every shot hits.
    fn gun_power(&self, enemy: &UnitDef) -> f32 {
        let rules = &self.mission.rules.combat;
        self.ship.weapon.as_ref().map_or(0.0, |gun| {
            gun.shots_per_second() * gun.damage_against(enemy.armour, 0.0, rules)
        })
    }

    /// The damage a second of firing one full lance after another.
    fn lance_power(&self) -> f32 {
        let lance = self.ship.lance().filter(|_| self.skill.is_expert);
        lance.map_or(0.0, |(_, charge)| charge.damage.0 / charge.time.0.max(0.1))
    }
}
