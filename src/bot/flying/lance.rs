//! When to charge the lance, where to point it, and when to let go.

use super::{Cockpit, errand::Purpose};
use crate::{bot::sight::Foe, geometry::steering, sim::input::Controls};
use glam::Vec2;

/// The lance slows the ship, so it must beat the gun by this much.
const MARGIN: f32 = 1.3;

/// `held` is how many ticks it has been charging.
pub fn work(
    cockpit: &Cockpit,
    purpose: Purpose,
    held: u32,
    is_tight: bool,
    controls: &mut Controls,
) {
    let Some((lance, charge)) = cockpit.ship.lance() else {
        return;
    };
    let foes = &cockpit.sight.foes;
    let quarry = foes.iter().find(|foe| purpose == Purpose::Attack(foe.id));
    // Fetching scrap needs the ship's full speed, but sitting in the uplink doesn't.
    let is_free = held > 0 || matches!(purpose, Purpose::Uplink(_));
    let most_urgent =
        || foes.iter().filter(|_| is_free).min_by(|a, b| a.time_left.total_cmp(&b.time_left));
    let Some(foe) = quarry.or_else(most_urgent) else {
        controls.charge = false;
        return;
    };
    let aim = steering::lead(cockpit.pos, lance.shot_speed.0, foe.pos, foe.velocity);
    controls.aim = Some(aim);
    controls.charge = match held {
        _ if is_tight => false,
        0 => {
            let skewered = skewered(cockpit, aim, lance.shot_size.0 / 2.0);
            let damage: f32 = skewered.map(|foe| foe.life.clamp(0.0, charge.damage.0)).sum();
            let is_beyond_gun = quarry.is_none() || foe.pos.x < cockpit.pos.x;
            let gun = cockpit.gun_power(&cockpit.mission.kinds[foe.form]);
            damage / charge.time.0 > gun * if is_beyond_gun { 0.3 } else { MARGIN }
        }
        _ => held < charge.time.ticks(),
    };
}

/// Those that a full lance would pass through on its way to `aim` and beyond.
fn skewered<'a>(cockpit: &'a Cockpit, aim: Vec2, half: f32) -> impl Iterator<Item = &'a Foe> {
    let direction = (aim - cockpit.pos).normalize_or(Vec2::X);
    cockpit.sight.foes.iter().filter(move |foe| {
        let offset = foe.pos - cockpit.pos;
        offset.dot(direction) > 0.0 && offset.perp_dot(direction).abs() < half + foe.half.y
    })
}
