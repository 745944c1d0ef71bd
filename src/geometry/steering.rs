//! Angles and aiming. An angle is in radians: 0 is right, and a quarter turn is down.

use glam::Vec2;
use std::f32::consts::{PI, TAU};

/// The same direction, as an angle from -π to π.
pub fn wrap(angle: f32) -> f32 {
    if (-PI..=PI).contains(&angle) { angle } else { (angle + PI).rem_euclid(TAU) - PI }
}

/// The signed turn from one angle to another, by the short way.
pub fn turn_between(from: f32, to: f32) -> f32 {
    wrap(to - from)
}

/// Turns through `share` of the angle that remains.
pub fn ease_toward(from: f32, to: f32, share: f32) -> f32 {
    let angle = wrap(from + turn_between(from, to) * share.min(1.0));
    // An angle that eases toward 0 would become a denormal number, and those are slow to work with.
    if angle.abs() < 1e-15 { 0.0 } else { angle }
}

/// Turns one unit vector toward another, by at most `limit`. It works on vectors and not angles,
/// because a swarm of missiles would spend most of its time converting between the two.
pub fn turn_toward(from: Vec2, to: Vec2, limit: f32) -> Vec2 {
    let turn = Vec2::from_angle(limit.min(PI));
    if from.dot(to) >= turn.x {
        to
    } else {
        turn.with_y(turn.y.copysign(from.perp_dot(to))).rotate(from)
    }
}

/// The radius of the circle that sets off along the unit vector `heading` and passes through
/// `offset`. It is infinite for a point straight ahead or straight behind.
pub fn radius_through(heading: Vec2, offset: Vec2) -> f32 {
    let aside = heading.perp_dot(offset).abs();
    if aside > 0.0 { offset.length_squared() / (2.0 * aside) } else { f32::INFINITY }
}

/// A sine wave that repeats once as `cycles` goes from 0 to 1.
pub fn wave(cycles: f32) -> f32 {
    libm::sinf(cycles * TAU)
}

/// Where to aim so that a shot meets a target that holds its course.
/// Both speeds are per the same unit of time.
pub fn lead(from: Vec2, shot_speed: f32, target: Vec2, target_velocity: Vec2) -> Vec2 {
    if target_velocity.length() >= shot_speed {
        return target;
    }
    // Each round shrinks the error by the ratio of the two speeds.
    (0..3).fold(target, |aim, _| target + target_velocity / shot_speed * from.distance(aim))
}

/// Moves by `step_size` toward `goal`, and never past it.
pub fn step_toward(from: Vec2, goal: Vec2, step_size: f32) -> Vec2 {
    let distance = from.distance(goal);
    if distance <= step_size { goal } else { from + (goal - from) * (step_size / distance) }
}

/// Spaces `count` things evenly from -0.5 to 0.5. A single one is at 0.
pub fn spread(index: u32, count: u32) -> f32 {
    if count > 1 { index as f32 / (count - 1) as f32 - 0.5 } else { 0.0 }
}
