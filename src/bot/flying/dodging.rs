//! Dodging: tries short moves in every direction against every hazard, and picks the one that costs
//! least.

use super::FlightContext;
use crate::{
    bot::observation::{Hazard, Warning},
    field::grid::INSIDE,
    geometry::steering::step_toward,
    sim::input::Controls,
};
use glam::Vec2;
use std::f32::consts::TAU;

/// How many seconds ahead it looks.
const LOOK_AHEAD: f32 = 1.0;
/// Passing closer to a hazard than this counts as some risk.
const SAFETY_MARGIN: f32 = 0.35;
/// A line that is wider than its moves are long may be left by a move this long.
const ESCAPE_LENGTH: f32 = 7.0;
/// Every move is tried against every threat, so their number is limited.
const MAX_THREATS: usize = 1_000;
const DIRECTIONS: u32 = 12;
const MOVE_LENGTHS: [f32; 4] = [0.5, 1.1, 2.2, 4.5];
const DIRECT_MOVE: f32 = 2.2;
/// Costs are in points of damage. This is the cost of each cell by which a move ends short of the
/// goal.
const DETOUR_COST: f32 = 0.4;
/// The cost of reversing direction.
const REVERSAL_COST: f32 = 0.5;

pub struct Dodge {
    pub destination: Vec2,
    /// Whether even the best move risks a hit.
    pub is_risky: bool,
}

struct Threats<'a> {
    from: Vec2,
    speed: f32,
    radius: f32,
    hazards: Vec<Hazard>,
    warnings: &'a [Warning],
}

pub fn dodge(context: &FlightContext, goal: Vec2, held: &Controls) -> Dodge {
    let threats = Threats::of(context, held.charge);
    let direct = step_toward(threats.from, goal, DIRECT_MOVE);
    if threats.risk(direct) == 0.0 {
        return Dodge { destination: direct, is_risky: false };
    }
    let ring = (0..DIRECTIONS).map(|step| Vec2::from_angle(TAU * step as f32 / DIRECTIONS as f32));
    let moves = ring.flat_map(|way| {
        MOVE_LENGTHS.map(|length| INSIDE.nearest_point(threats.from + way * length))
    });
    let escapes =
        [Vec2::Y, Vec2::NEG_Y].map(|way| INSIDE.nearest_point(threats.from + way * ESCAPE_LENGTH));
    let moves = moves.chain(escapes.into_iter().filter(|_| !threats.warnings.is_empty()));
    let cost = |to: Vec2| {
        let turn = (to - threats.from).normalize_or_zero().distance(held.steer) / 2.0;
        // The gun fires along rows, so the right height matters more than the right column.
        threats.risk(to)
            + DETOUR_COST * ((goal - to) * Vec2::new(0.6, 1.0)).length()
            + REVERSAL_COST * turn
    };
    let costed = moves.chain([direct, threats.from]).map(|to| (to, cost(to)));
    let destination = costed.min_by(|a, b| a.1.total_cmp(&b.1)).map_or(direct, |(to, _)| to);
    Dodge { destination, is_risky: threats.risk(destination) > 4.0 }
}

impl<'a> Threats<'a> {
    fn of(context: &'a FlightContext, is_charging: bool) -> Self {
        let FlightContext { pos, ship, observation, .. } = *context;
        // It counts on only nine tenths of its speed, to allow for speeding up.
        let speed = ship.movement.speed.0 * (1.0 - ship.drag(is_charging)) * 0.9;
        let is_near = |hazard: &&Hazard| {
            let (gap, _) = closest_approach(hazard.pos - pos, hazard.velocity, LOOK_AHEAD);
            gap < hazard.radius + MOVE_LENGTHS[MOVE_LENGTHS.len() - 1] + 0.7
        };
        let hazards =
            observation.hazards.iter().filter(is_near).take(MAX_THREATS).copied().collect();
        Self {
            from: pos,
            speed,
            radius: ship.half().length(),
            hazards,
            warnings: &observation.warnings[..observation.warnings.len().min(MAX_THREATS)],
        }
    }

    /// The damage to expect from flying to `to` and stopping there.
    fn risk(&self, to: Vec2) -> f32 {
        let flight = (self.from.distance(to) / self.speed).min(LOOK_AHEAD);
        let velocity = (to - self.from).normalize_or_zero() * self.speed;
        let from_hazard = |hazard: &Hazard| {
            if hazard.is_mark {
                return hazard.damage * self.danger(hazard.pos.distance(to) - hazard.radius);
            }
            let (offset, closing) = (hazard.pos - self.from, hazard.velocity - velocity);
            let moving = closest_approach(offset, closing, flight);
            let (gap, time) =
                closest_approach(offset + closing * flight, hazard.velocity, LOOK_AHEAD - flight);
            let (gap, time) = if gap < moving.0 { (gap, flight + time) } else { moving };
            // A hit that is further in the future counts for less, because there will be other
            // chances to dodge.
            hazard.damage * self.danger(gap - hazard.radius) * (1.0 - 0.7 * time / LOOK_AHEAD)
        };
        let from_warning = |warning: &Warning| {
            let gap_in = |seconds| {
                closest_approach(warning.from - to, warning.direction_in(seconds), f32::MAX).0
            };
            let gap = gap_in(0.0);
            let gap = if warning.spin == 0.0 { gap } else { gap.min(gap_in(0.3)).min(gap_in(0.6)) };
            let side = |pos: Vec2| warning.direction.perp_dot(pos - warning.from) > 0.0;
            let is_ahead = warning.direction.dot(to - warning.from) > 0.0;
            let is_crossed =
                warning.time_left < flight + 0.2 && is_ahead && side(to) != side(self.from);
            warning.damage * (self.danger(gap - warning.radius) + f32::from(is_crossed))
        };
        self.hazards.iter().map(from_hazard).chain(self.warnings.iter().map(from_warning)).sum()
    }

    /// Rates a gap: at least 1 for a hit, and 0 for passing with room to spare.
    fn danger(&self, gap: f32) -> f32 {
        match gap - self.radius {
            room if room < 0.0 => 1.0 - room,
            room => 0.4 * (1.0 - room / SAFETY_MARGIN).max(0.0),
        }
    }
}

/// How near something at `offset` comes within `seconds`, and when.
fn closest_approach(offset: Vec2, velocity: Vec2, seconds: f32) -> (f32, f32) {
    let time = (-offset.dot(velocity) / velocity.length_squared().max(1e-6)).clamp(0.0, seconds);
    ((offset + velocity * time).length(), time)
}
