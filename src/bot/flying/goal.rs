//! Decides where the ship should be. Each possible goal is valued in scrap a second, and the best
//! one wins.

use super::FlightContext;
use crate::{
    bot::observation::Enemy,
    content::unit::{Role, movement::MoveStyle},
    field::grid::{FIELD, INSIDE},
    geometry::steering,
    sim::{
        id::UnitId,
        unit::Unit,
        world::{Loot, Pickup},
    },
};
use glam::Vec2;

/// The values of a point of hull, a weapon level, killing an armed enemy and a point of damage, in
/// scrap.
const HULL_POINT: f32 = 70.0;
const WEAPON_LEVEL: f32 = 60.0;
const ARMED_KILL: f32 = 15.0;
const DAMAGE_POINT: f32 = 0.1;
/// With more pick-ups than this on the field, it considers only a sample of them.
const MAX_PICKUPS: usize = 48;
/// Each tower is compared with every other, so their number is limited.
const MAX_TOWERS: usize = 480;
/// The seconds that any goal costs, besides the travel.
const OVERHEAD: f32 = 0.5;
/// A new goal must be this much better than the current one, or the ship would keep changing its
/// mind.
const SWITCH_THRESHOLD: f32 = 1.5;

/// A goal is worth only this share when another ship is nearer to it, so that the team spreads out.
const TEAMMATE_IS_NEARER: f32 = 0.35;

#[derive(Clone, Copy, PartialEq)]
pub enum Activity {
    Wait,
    Attack(UnitId),
    /// Collecting the pick-up that was last seen at this position.
    Collect(Vec2),
    Uplink(UnitId),
}

pub struct Goal {
    pub activity: Activity,
    pub spot: Vec2,
    worth: f32,
}

impl Activity {
    fn continues(self, last: Self) -> bool {
        match (self, last) {
            (Self::Collect(now), Self::Collect(then)) => now.distance(then) < 1.5,
            _ => self == last,
        }
    }
}

pub fn choose(context: &FlightContext, units: &[Unit], last: Activity) -> Goal {
    let FlightContext { observation, skill, .. } = context;
    let targets = observation.enemies.iter().filter(|enemy| skill.fires && enemy.life > 0.0);
    let pickups = observation.pickups.iter().step_by(1 + observation.pickups.len() / MAX_PICKUPS);
    let goals = (targets.map(|enemy| attack(context, enemy)))
        .chain(pickups.filter_map(|pickup| collect(context, pickup)))
        .chain(uplink(context, units));
    let score = |goal: &Goal| {
        let own_distance = context.pos.distance(goal.spot);
        let is_taken =
            context.teammates.iter().any(|(_, ship)| ship.distance(goal.spot) < own_distance);
        let bias = if goal.activity.continues(last) { SWITCH_THRESHOLD } else { 1.0 };
        goal.worth * bias * if is_taken { TEAMMATE_IS_NEARER } else { 1.0 }
    };
    goals.max_by(|a, b| score(a).total_cmp(&score(b))).unwrap_or_else(|| {
        let midfield = FIELD.grown(-5.0).nearest_point(context.pos);
        Goal { activity: Activity::Wait, spot: midfield.with_x(midfield.x.min(18.0)), worth: 0.0 }
    })
}

fn travel_time(context: &FlightContext, spot: Vec2) -> f32 {
    context.pos.distance(spot) / context.ship.movement.speed.0.max(0.1)
}

fn attack(context: &FlightContext, enemy: &Enemy) -> Goal {
    let def = &context.mission.kinds[enemy.form];
    let spot = firing_spot(context, enemy);
    let killing = enemy.life / context.gun_power(def).max(context.lance_power()).max(0.1);
    let killing = if def.dies_on_touch { 0.0 } else { killing };
    let time = travel_time(context, spot) + killing;
    // The towers may still kill an enemy that is far off, so a threat counts for more as it gets
    // near.
    let slack = 1.0 + (enemy.time_left - time).max(0.0) / 4.0;
    let threat = HULL_POINT * def.leak.0.min(context.mission.hull) as f32 / (slack * slack);
    let is_dangerous = def.is_armed() || def.aura.is_some();
    let prize = threat + def.scrap.0 as f32 + if is_dangerous { ARMED_KILL } else { 0.0 };
    let is_too_late = time > enemy.time_left + 1.0 && def.role != Role::Boss;
    let worth = prize / (time + OVERHEAD) * if is_too_late { 0.2 } else { 1.0 };
    Goal { activity: Activity::Attack(enemy.id), spot, worth }
}

/// A spot level with `enemy` and to its left, near enough to hit it and far enough to dodge its
/// fire.
fn firing_spot(context: &FlightContext, enemy: &Enemy) -> Vec2 {
    let def = &context.mission.kinds[enemy.form];
    if def.dies_on_touch {
        return enemy.pos;
    }
    let Some(gun) = &context.ship.weapon else { return context.pos };
    let sways_wide =
        matches!(def.movement.style, MoveStyle::Fly(style) if style.sway.0 > enemy.half.y * 3.0);
    let is_elusive = def.crawls() || sways_wide;
    let reach = gun.shot_speed.0 * gun.shot_life.0;
    let farthest = enemy.half.x + (reach * 0.5).min(if is_elusive { 6.0 } else { 11.0 });
    let nearest = farthest.min(enemy.half.x + if def.weapon.is_some() { 5.0 } else { 2.0 });
    // With no room on a boss's left, the ship would only be cornered there.
    if def.role == Role::Boss && enemy.pos.x - nearest < INSIDE.min.x {
        return context.pos.with_x(context.pos.x.max(enemy.pos.x + nearest));
    }
    let x = context.pos.x.clamp(enemy.pos.x - farthest, enemy.pos.x - nearest);
    let lead = if context.skill.is_expert { enemy.velocity } else { Vec2::ZERO };
    // The ship lags a little behind a moving spot, so it aims for where the enemy is about to be.
    let soon = enemy.pos + lead * 0.1;
    let meeting = steering::lead(Vec2::new(x, soon.y), gun.shot_speed.0, soon, lead);
    INSIDE.nearest_point(Vec2::new(x, meeting.y))
}

fn collect(context: &FlightContext, pickup: &Pickup) -> Option<Goal> {
    let rules = &context.mission.rules.pickups;
    let pull = rules.magnet_range.0;
    if context.pos.distance(pickup.pos) < pull - context.skill.position_error * 1.5 {
        return None;
    }
    let spot = steering::step_toward(pickup.pos, context.pos, pull * 0.25);
    let time = travel_time(context, spot);
    let beside = context.observation.pickups.iter().filter(|it| it.pos.distance(pickup.pos) < pull);
    let total: f32 = beside
        .map(|it| match it.loot {
            Loot::Scrap(scrap) => scrap as f32,
            Loot::WeaponLevel => WEAPON_LEVEL,
        })
        .sum();
    let worth = total * (0.6 + 1.4 * pickup.life.progress(rules.life)) / (time + OVERHEAD);
    let activity = Activity::Collect(pickup.pos);
    (time < pickup.life.seconds()).then_some(Goal { activity, spot, worth })
}

/// The goal of sitting among the towers that gain most from the uplink, which are the busy and the
/// damaged ones.
fn uplink(context: &FlightContext, units: &[Unit]) -> Option<Goal> {
    let aura = context.ship.aura.filter(|_| context.skill.is_expert)?;
    let need = |tower: &Unit| {
        let def = &context.mission.kinds[tower.form];
        let weapon = def.weapon.as_ref().filter(|_| tower.gun.target.is_some());
        let wear = 1.0 - tower.health / tower.full_health(def);
        let value = tower.tower.as_ref().map_or(0.0, |it| it.value as f32);
        weapon.map_or(0.0, |it| it.damage_per_second() * aura.haste.0 * DAMAGE_POINT)
            + wear * value * aura.mend.0 / tower.full_health(def) * 0.5
    };
    let towers = units.iter().filter(|unit| unit.tower.is_some()).map(|it| (it, need(it)));
    let candidates: Vec<_> = towers.filter(|&(_, need)| need > 0.0).take(MAX_TOWERS).collect();
    let goal_at = |&(centre, _): &(&Unit, f32)| {
        let linked = candidates.iter().filter(|(it, _)| it.pos.distance(centre.pos) < aura.range.0);
        let gain: f32 = linked.map(|(_, need)| need).sum();
        let worth = gain / (1.0 + travel_time(context, centre.pos) / 3.0);
        Goal { activity: Activity::Uplink(centre.id), spot: centre.pos, worth }
    };
    candidates.iter().map(goal_at).max_by(|a, b| a.worth.total_cmp(&b.worth))
}
