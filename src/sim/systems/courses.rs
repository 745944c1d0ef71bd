//! Steers the shots that brake, curve, hang, re-aim or burst.

use crate::{
    content::{
        quantity::DT,
        unit::{Role, Side},
        weapon::{Flight, Weapon},
    },
    field::grid::FIELD,
    sim::{
        attack::{Attack, Emitter, MAX_BURSTS},
        damage::Fight,
        shot::{MIN_SPEED, Shot},
        spatial::SpatialIndex,
    },
};
use glam::Vec2;

/// Sets a shot's velocity for the next tick. Its age tells which leg it is on, so it needs no other
/// state.
pub fn steer(shot: &mut Shot, weapon: &Weapon, fight: &Fight, spatial: &SpatialIndex) {
    let Some(progress) = shot.progress(weapon) else { return };
    let (leg, left) = (progress.leg, progress.left);
    let (mut heading, mut speed) = (shot.heading(), shot.velocity.length());
    if leg.aim && left == leg.ticks() {
        let prey = nearest_prey(shot, FIELD.max.length(), weapon, fight, spatial);
        heading = prey.map_or(heading, |prey| (prey - shot.pos).normalize_or(heading));
    }
    if leg.curve.0 != 0.0 {
        let turn = leg.curve.radians() * if shot.is_mirrored { -DT } else { DT };
        heading = Vec2::from_angle(turn).rotate(heading);
    }
    if let Some(wanted) = leg.speed.filter(|_| shot.flight != Flight::Beam) {
        speed += (wanted.per_tick() - speed) / left as f32;
    }
    shot.velocity = heading * speed.max(MIN_SPEED);

    if shot.is_armed_mine(weapon)
        && nearest_prey(shot, weapon.proximity.0, weapon, fight, spatial).is_some()
    {
        // It skips to its last leg, which begins when this tick has been counted.
        let fuse = weapon.course.0.last().map_or(0, |last| last.ticks());
        shot.life.0 = weapon.lifetime().saturating_sub(weapon.course.ticks() - fuse) + 1;
    }
}

fn nearest_prey(
    shot: &Shot,
    range: f32,
    weapon: &Weapon,
    fight: &Fight,
    spatial: &SpatialIndex,
) -> Option<Vec2> {
    let (units, side) = (&*fight.units, shot.source.side);
    let is_prey = |index: usize| {
        let is_ship = fight.mission.kinds[units[index].form].role == Role::Ship;
        (is_ship || side == Side::Player) && shot.source.can_hit(&units[index], weapon)
    };
    spatial.centres.nearest(shot.pos, range, side, is_prey).map(|index| units[index].pos)
}

/// Starts the attack that a shot bursts into, from where it is and along its heading.
pub fn burst(shot: &Shot, weapon: &Weapon, fight: &Fight, bursts: &mut Vec<Attack>) {
    if let Some(link) = weapon.burst.as_ref().filter(|_| bursts.len() < MAX_BURSTS) {
        let angle = shot.velocity.to_angle();
        let emitter = Emitter { anchor: Some(shot.pos), angle, ..Emitter::default() };
        let def = &fight.mission.kinds.attacks[link.id];
        bursts.push(Attack::new(link.id, def, shot.source, emitter));
    }
}
