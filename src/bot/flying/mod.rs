//! Flies the ship: looks, picks an errand, and takes the safest way there.

mod dodging;
mod errand;
mod lance;

use super::{kind::FlyingSkill, sight::Sight};
use crate::{
    content::{mission::Mission, quantity::Seconds, unit::UnitDef},
    sim::{Seat, Sim, input::Controls, unit::Unit, world::GameRng},
};
use errand::Purpose;
use glam::Vec2;
use rand::RngExt;
use std::collections::VecDeque;

/// Ticks from one look to the next.
const GLANCE: u32 = 5;
/// How long one misjudgement of the ship's place lasts.
const SLOP_LASTS: Seconds = Seconds(0.75);
/// It eases off this many ticks short of its destination.
const BRAKING: f32 = 4.0;
/// The share of a change of course that the stick makes each tick.
const STICK_SPEED: f32 = 0.4;

pub struct Aviator {
    skill: FlyingSkill,
    /// Looks that it hasn't yet had time to react to, oldest first.
    sinking_in: VecDeque<Sight>,
    misjudgement: Vec2,
    purpose: Purpose,
    destination: Option<Vec2>,
    controls: Controls,
}

/// What every decision of one glance goes by.
struct Cockpit<'a> {
    skill: FlyingSkill,
    sight: &'a Sight,
    mission: &'a Mission,
    ship: &'a UnitDef,
    /// Where the bot believes the ship to be.
    pos: Vec2,
    /// Where the other seats' ships are.
    teammates: Vec<Vec2>,
}

impl Aviator {
    pub fn new(skill: FlyingSkill) -> Self {
        Self {
            skill,
            sinking_in: VecDeque::new(),
            misjudgement: Vec2::ZERO,
            purpose: Purpose::Wait,
            destination: None,
            controls: Controls::default(),
        }
    }

    pub fn controls(&mut self, seat: Seat, sim: &Sim, rng: &mut GameRng) -> Controls {
        let tick = sim.world.tick;
        let Some(ship) = sim.world.ship(seat) else {
            *self = Self::new(self.skill);
            return self.controls;
        };
        if tick.is_multiple_of(SLOP_LASTS.ticks()) {
            let mut error = || rng.random_range(-1.0..1.0) * self.skill.slop;
            self.misjudgement = Vec2::new(error(), error());
        }
        if tick.is_multiple_of(GLANCE) {
            self.sinking_in.push_back(Sight::of(sim));
        }
        let has_sunk_in = |sight: &mut Sight| sight.tick + self.skill.reaction.ticks() <= tick;
        if let Some(sight) = self.sinking_in.pop_front_if(has_sunk_in) {
            self.decide(&sight.projected_to(tick), seat, sim, ship);
        }
        let stride = sim.mission.kinds[ship.form].movement.speed.per_tick();
        let way = self.destination.map_or(Vec2::ZERO, |destination| destination - ship.pos);
        let wanted = way.normalize_or_zero() * (way.length() / (stride * BRAKING)).min(1.0);
        self.controls.steer = self.controls.steer.lerp(wanted, STICK_SPEED);
        self.controls
    }

    fn decide(&mut self, sight: &Sight, seat: Seat, sim: &Sim, ship: &Unit) {
        let mission = &*sim.mission;
        let cockpit = Cockpit {
            skill: self.skill,
            sight,
            mission,
            ship: &mission.kinds[ship.form],
            pos: ship.pos + self.misjudgement,
            teammates: sim
                .world
                .ships()
                .filter(|&(other, _)| other != seat)
                .map(|(_, ship)| ship.pos)
                .collect(),
        };
        let errand = errand::choose(&cockpit, &sim.world.units, self.purpose);
        let course = dodging::course(&cockpit, errand.spot, &self.controls);
        self.purpose = errand.purpose;
        self.destination = Some(course.destination - self.misjudgement);
        self.controls.fire = self.skill.fires && !sight.foes.is_empty();
        if self.skill.fires && self.skill.is_expert {
            let held = sim.world.pilots[seat].charge;
            lance::work(&cockpit, errand.purpose, held, course.is_tight, &mut self.controls);
        }
    }
}

impl Cockpit<'_> {
    /// The ship's damage a second against `foe`, with every shot hitting.
    fn gun_power(&self, foe: &UnitDef) -> f32 {
        let least = self.mission.rules.combat.least_damage.0;
        self.ship.weapon.as_ref().map_or(0.0, |gun| {
            gun.damage_per_second() * (1.0 - foe.armour.0 / gun.damage.0).max(least)
        })
    }

    /// The same for one full lance after another.
    fn lance_power(&self) -> f32 {
        let lance = self.ship.lance().filter(|_| self.skill.is_expert);
        lance.map_or(0.0, |(_, charge)| charge.damage.0 / charge.time.0.max(0.1))
    }
}
