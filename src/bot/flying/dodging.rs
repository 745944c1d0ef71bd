//! Tries a ring of short moves against everything in the air, and takes the one that costs least.

use super::Cockpit;
use crate::{
    bot::sight::{Hazard, Warning},
    field::grid::INSIDE,
    geometry::steering::step_toward,
    sim::input::Controls,
};
use glam::Vec2;
use std::f32::consts::TAU;

/// How many seconds ahead it looks.
const HORIZON: f32 = 0.7;
/// It would rather pass no closer than this.
const ELBOW_ROOM: f32 = 0.35;
const DIRECTIONS: u32 = 12;
const HOPS: [f32; 2] = [0.8, 2.2];
/// Costs are in points of damage. This is for each cell by which a move ends short of the goal.
const DETOUR: f32 = 0.4;
/// For turning right round.
const SWERVE: f32 = 0.5;

pub struct Course {
    pub destination: Vec2,
    /// Even the best move risks a hit.
    pub is_tight: bool,
}

struct Airspace<'a> {
    from: Vec2,
    speed: f32,
    radius: f32,
    hazards: Vec<Hazard>,
    warnings: &'a [Warning],
}

pub fn course(cockpit: &Cockpit, goal: Vec2, held: &Controls) -> Course {
    let air = Airspace::of(cockpit, held.charge);
    let direct = step_toward(air.from, goal, HOPS[1]);
    if air.risk(direct) == 0.0 {
        return Course { destination: direct, is_tight: false };
    }
    let ring = (0..DIRECTIONS).map(|step| Vec2::from_angle(TAU * step as f32 / DIRECTIONS as f32));
    let hops = ring.flat_map(|way| HOPS.map(|hop| INSIDE.nearest_point(air.from + way * hop)));
    let cost = |to: Vec2| {
        let turn = (to - air.from).normalize_or_zero().distance(held.steer) / 2.0;
        // The gun fires along rows, so the right height matters more than the right column.
        air.risk(to) + DETOUR * ((goal - to) * Vec2::new(0.6, 1.0)).length() + SWERVE * turn
    };
    let costed = hops.chain([direct, air.from]).map(|to| (to, cost(to)));
    let destination = costed.min_by(|a, b| a.1.total_cmp(&b.1)).map_or(direct, |(to, _)| to);
    Course { destination, is_tight: air.risk(destination) > 4.0 }
}

impl<'a> Airspace<'a> {
    fn of(cockpit: &'a Cockpit, is_charging: bool) -> Self {
        let Cockpit { pos, ship, sight, .. } = *cockpit;
        // A tenth is allowed for getting under way.
        let speed = ship.movement.speed.0 * (1.0 - ship.drag(is_charging)) * 0.9;
        let is_near = |hazard: &&Hazard| {
            let (gap, _) = closest_approach(hazard.pos - pos, hazard.velocity, HORIZON);
            gap < hazard.radius + HOPS[1] + 1.0
        };
        let hazards = sight.hazards.iter().filter(is_near).copied().collect();
        Self { from: pos, speed, radius: ship.half().length(), hazards, warnings: &sight.warnings }
    }

    /// The damage to expect from flying to `to` and stopping there.
    fn risk(&self, to: Vec2) -> f32 {
        let flight = (self.from.distance(to) / self.speed).min(HORIZON);
        let velocity = (to - self.from).normalize_or_zero() * self.speed;
        let from_hazard = |hazard: &Hazard| {
            let (offset, closing) = (hazard.pos - self.from, hazard.velocity - velocity);
            let moving = closest_approach(offset, closing, flight);
            let (gap, time) =
                closest_approach(offset + closing * flight, hazard.velocity, HORIZON - flight);
            let (gap, time) = if gap < moving.0 { (gap, flight + time) } else { moving };
            // There will be other chances to avoid what is still some way off.
            hazard.damage * self.danger(gap - hazard.radius) * (1.0 - 0.7 * time / HORIZON)
        };
        let from_warning = |warning: &Warning| {
            let (gap, _) = closest_approach(warning.from - to, warning.direction, f32::MAX);
            warning.damage * self.danger(gap - warning.radius)
        };
        self.hazards.iter().map(from_hazard).chain(self.warnings.iter().map(from_warning)).sum()
    }

    /// At least 1 for a hit, and 0 for passing with room to spare.
    fn danger(&self, gap: f32) -> f32 {
        match gap - self.radius {
            room if room < 0.0 => 1.0 - room,
            room => 0.4 * (1.0 - room / ELBOW_ROOM).max(0.0),
        }
    }
}

/// How near something at `offset` comes within `seconds`, and when.
fn closest_approach(offset: Vec2, velocity: Vec2, seconds: f32) -> (f32, f32) {
    let time = (-offset.dot(velocity) / velocity.length_squared().max(1e-6)).clamp(0.0, seconds);
    ((offset + velocity * time).length(), time)
}
