//! Decides when to charge the lance, where to aim it, and when to release it.

use super::{FlightContext, goal::Activity};
use crate::{bot::observation::Enemy, geometry::steering, sim::input::Controls};
use glam::Vec2;

/// Charging slows the ship, so the lance must do this many times the gun's damage to be worth it.
const MIN_ADVANTAGE: f32 = 1.3;

/// `held` is how many ticks it has been charging.
pub fn control(
    context: &FlightContext,
    activity: Activity,
    held: u32,
    is_risky: bool,
    controls: &mut Controls,
) {
    let Some((lance, charge)) = context.ship.lance() else {
        return;
    };
    let enemies = &context.observation.enemies;
    let target = enemies.iter().find(|enemy| activity == Activity::Attack(enemy.id));
    // Collecting scrap needs the ship's full speed, but a ship that sits among towers is free to
    // charge.
    let is_free = held > 0 || matches!(activity, Activity::Uplink(_));
    let most_urgent =
        || enemies.iter().filter(|_| is_free).min_by(|a, b| a.time_left.total_cmp(&b.time_left));
    let Some(enemy) = target.or_else(most_urgent) else {
        controls.charge = false;
        return;
    };
    let aim = steering::lead(context.pos, lance.shot_speed.0, enemy.pos, enemy.velocity);
    controls.aim = Some(aim);
    controls.charge = match held {
        _ if is_risky => false,
        0 => {
            let pierced = pierced(context, aim, lance.shot_size.0 / 2.0);
            let damage: f32 = pierced.map(|enemy| enemy.life.clamp(0.0, charge.damage.0)).sum();
            let is_beyond_gun = target.is_none() || enemy.pos.x < context.pos.x;
            let gun = context.gun_power(&context.mission.kinds[enemy.form]);
            damage / charge.time.0 > gun * if is_beyond_gun { 0.3 } else { MIN_ADVANTAGE }
        }
        _ => held < charge.time.ticks(),
    };
}

/// The enemies that a full lance would pass through, on its way to `aim` and beyond.
fn pierced<'a>(
    context: &'a FlightContext,
    aim: Vec2,
    half: f32,
) -> impl Iterator<Item = &'a Enemy> {
    let direction = (aim - context.pos).normalize_or(Vec2::X);
    context.observation.enemies.iter().filter(move |enemy| {
        let offset = enemy.pos - context.pos;
        offset.dot(direction) > 0.0 && offset.perp_dot(direction).abs() < half + enemy.half.y
    })
}
