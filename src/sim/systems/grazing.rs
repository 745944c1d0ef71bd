//! A hostile shot that passes close to a ship scores, charges its special and flares its uplink.

use super::specials;
use crate::{
    content::{unit::Side, weapon::Flight},
    geometry::collision::Rect,
    sim::{
        damage::Fight, event::Event, seat::PerSeat, shot::Shot, timer::Timer, unit::Unit,
        world::Pilot,
    },
};
use glam::Vec2;

/// A shot that covers more cells than this in a tick may pass without a graze.
const FASTEST_GRAZED: f32 = 1.0;

pub fn run(pilots: &mut PerSeat<Pilot>, fight: &mut Fight, shots: &mut [Shot]) {
    let (mission, rules) = (fight.mission, &fight.mission.rules.graze);
    for pilot in pilots.values_mut() {
        pilot.flare.tick();
        let ship = fight.units.find(pilot.ship).filter(|ship| ship.can_be_hurt());
        let Some(ship) = ship.filter(|_| rules.range.0 > 0.0) else { continue };
        let near = Rect::around(ship.pos, Vec2::splat(rules.range.0 + FASTEST_GRAZED));
        for shot in shots.iter_mut().filter(|shot| near.contains(shot.pos)) {
            let weapon = shot.source.weapon_ref.weapon(&mission.kinds);
            let could_hit = shot.source.side != Side::Player
                && matches!(shot.flight, Flight::Straight | Flight::Missile)
                && weapon.is_some_and(|weapon| shot.source.can_hit(ship, weapon));
            if could_hit && !shot.is_grazed && has_passed(shot, ship, rules.range.0) {
                shot.is_grazed = true;
                pilot.flare = Timer::new(rules.flare);
                let score = u64::from(rules.score.0)
                    * u64::from(fight.station.multiplier(&mission.rules.score));
                fight.station.add_bonus(|bonuses| &mut bonuses.grazing, score);
                fight.station.grazes = fight.station.grazes.saturating_add(1);
                fight.events.push(Event::Grazed { ship: ship.into(), pos: shot.pos });
                specials::charge(pilot, ship, mission, fight.events, |it| it.grazes.0 as f32);
            }
        }
    }
}

/// Whether the shot came within range in the last tick and is now drawing away, so can't hit.
fn has_passed(shot: &Shot, ship: &Unit, range: f32) -> bool {
    let (offset, motion) = (shot.pos - ship.pos, shot.velocity - ship.velocity());
    let back = (offset.dot(motion) / motion.length_squared()).min(1.0);
    offset.dot(motion) > 0.0 && (offset - motion * back).length() <= range + shot.half
}
