//! Shots, beams and pick-ups, and the marks that warn of what is about to land.

use super::{
    animation::pulse,
    projection::{CELL, to_screen},
    theme::{self, side_colour},
    units::AnimationTime,
};
use crate::{
    art::Sprite,
    content::{
        unit::Side,
        weapon::{Flight, Height, Weapon},
    },
    draw::{Canvas, Colour, Layer, SpriteDraw},
    sim::{
        Sim,
        id::ShotId,
        shot::{BEAM_LENGTH, Shot},
        timer::Timer,
        world::{Loot, Pickup},
    },
};
use glam::Vec2;
use std::f32::consts::PI;

/// A pick-up blinks for this many seconds before it expires.
const BLINK_SECONDS: f32 = 3.0;
/// A beam widens as it lights, and narrows as it ends, over this many seconds.
const BEAM_FADE: f32 = 0.12;

/// `last_old` is the newest shot that there was before the latest tick.
pub(super) fn draw(canvas: &mut Canvas, sim: &Sim, last_old: ShotId, moment: AnimationTime) {
    sim.world.pickups.iter().for_each(|pickup| draw_pickup(canvas, pickup, moment));

    for shot in sim.world.shots.list.iter().rev() {
        let Some(weapon) = shot.source.weapon_ref.weapon(&sim.mission.kinds) else { continue };
        if shot.flight == Flight::Beam {
            draw_beam(canvas, shot, weapon, moment.time);
            continue;
        }
        let is_hostile = shot.source.side != Side::Player;
        // A shot that was fired in the latest tick has no earlier position to interpolate from.
        let behind = if shot.id > last_old { 0.0 } else { 1.0 - moment.blend };
        let pos = to_screen(shot.pos - shot.velocity * behind);
        let size = if weapon.charge.is_some() { 0.55 + 0.85 * shot.source.power } else { 1.0 };
        let mut drawn =
            SpriteDraw { facing: shot.heading(), ..SpriteDraw::new(weapon.sprite, pos) };
        if shot.flight == Flight::Lobbed && is_hostile {
            drawn = draw_strike(canvas, shot, weapon, drawn);
        } else if !weapon.course.0.is_empty() {
            drawn = draw_course(canvas, shot, weapon, drawn, moment.time);
        }
        if is_hostile {
            canvas.on(Layer::Danger).sprite(drawn.scaled(size.max(0.8)));
        } else {
            canvas.on(Layer::Overlay).sprite(drawn.scaled(size).tinted(Colour::WHITE.faded(0.9)));
        }
    }
}

/// What only hurts towers is amber, and what can hurt a ship is magenta.
fn warning_colour(shot: &Shot, weapon: &Weapon) -> Colour {
    match (shot.source.side, weapon.height) {
        (Side::Player, _) => side_colour(Side::Player),
        (_, Height::Ground) => theme::AMBER,
        (_, Height::Any | Height::Sky) => theme::MAGENTA,
    }
}

/// Marks where a lobbed shot will land. Returns its sprite, which is see-through and seems high up,
/// since it can't hit anything on the way.
fn draw_strike(canvas: &mut Canvas, shot: &Shot, weapon: &Weapon, drawn: SpriteDraw) -> SpriteDraw {
    let (landing, radius) = (to_screen(shot.landing()), weapon.splash.0 * CELL);
    let (colour, done) = (warning_colour(shot, weapon), shot.life.progress(weapon.telegraph()));
    canvas.on(Layer::Overlay).arc(landing, radius, 1.0, 1.0, colour.faded(0.8));
    if weapon.height == Height::Ground {
        let mark = SpriteDraw::new(Sprite::Reticle, landing);
        canvas
            .sprite(mark.sized(radius * (2.4 - 1.4 * done)).tinted(colour.faded(0.4 + 0.6 * done)));
    } else {
        canvas.arc(landing, radius * done, 1.0, 1.5, colour);
    }
    let height = Vec2::from_angle(PI * done).y;
    let lifted = SpriteDraw { pos: drawn.pos - Vec2::Y * height * 1.5 * CELL, ..drawn };
    lifted.scaled(1.0 + 0.5 * height).tinted(Colour::WHITE.faded(1.0 - 0.45 * height))
}

/// Shows a mine's reach. Returns the sprite, which spins while the shot is waiting to aim, and
/// swells just before it bursts.
fn draw_course(
    canvas: &mut Canvas,
    shot: &Shot,
    weapon: &Weapon,
    drawn: SpriteDraw,
    time: f32,
) -> SpriteDraw {
    if shot.is_armed_mine(weapon) {
        let colour = warning_colour(shot, weapon).faded(0.25);
        canvas.on(Layer::Ground).arc(drawn.pos, weapon.proximity.0 * CELL, 1.0, 1.0, colour);
    }
    match shot.progress(weapon) {
        Some(progress) if progress.is_last && weapon.burst.is_some() => {
            drawn.scaled(1.0 + 0.5 * Timer(progress.left).progress(progress.leg.time))
        }
        Some(_) if weapon.course.0.iter().any(|leg| leg.aim) => drawn.turned(time * 9.0),
        _ => drawn,
    }
}

/// A beam's warning is its two edges, and a dashed line between them.
fn draw_beam(canvas: &mut Canvas, beam: &Shot, weapon: &Weapon, time: f32) {
    let (heading, colour, half) = (beam.heading(), warning_colour(beam, weapon), beam.half * CELL);
    let from = to_screen(beam.pos + heading * weapon.muzzle.0);
    let to = from + heading * BEAM_LENGTH * CELL;
    let warning = beam.warning_left(weapon);
    let urgency = warning.progress(weapon.telegraph());
    let flare = SpriteDraw::new(Sprite::Glow, from).sized((30.0 + 2.5 * half) * urgency);
    canvas.on(Layer::Light).sprite(flare.tinted(colour));
    canvas.on(if weapon.height == Height::Ground { Layer::Glow } else { Layer::Overlay });
    if warning.is_running() {
        for side in [heading.perp() * half, -heading.perp() * half] {
            canvas.line(from + side, to + side, 1.0, colour.faded(0.35 + 0.55 * urgency));
        }
        canvas.dashes(from, to, time * 6.0, 0.6 + urgency, colour.faded(0.3 + 0.6 * urgency));
        return;
    }
    let left = beam.life.seconds();
    let width = half * ((weapon.shot_life.0 - left).min(left) / BEAM_FADE).clamp(0.2, 1.0);
    if weapon.height == Height::Ground {
        // It can't hurt the ship, so it is a dull glow that lies under everything.
        canvas.line(from, to, width * 1.3, colour.faded(0.45 + 0.1 * pulse(time * 2.5)));
    } else {
        canvas.line(from, to, width * 1.2, colour);
        canvas.line(from, to, width * (0.7 + 0.1 * pulse(time * 2.5)), Colour::WHITE);
        canvas.on(Layer::Light).line(from, to, width * 1.5 + 6.0, colour.faded(0.8));
    }
}

fn draw_pickup(canvas: &mut Canvas, pickup: &Pickup, AnimationTime { time, blend }: AnimationTime) {
    let pos = to_screen(pickup.pos - pickup.velocity * (1.0 - blend));
    let left = pickup.life.seconds();
    let opacity =
        if left < BLINK_SECONDS { (0.3 + 0.7 * pulse(left * 3.0)) * left.min(1.0) } else { 1.0 };
    let (sprite, size, glint) = match pickup.loot {
        // Its width pulses, so that it seems to spin like a gem.
        Loot::Scrap(scrap) => {
            (Sprite::Scrap, 0.8 + (scrap as f32 * 0.05).min(0.5), 0.7 + 0.3 * pulse(left * 1.3))
        }
        Loot::WeaponLevel => (Sprite::Power, 1.0 + 0.15 * pulse(time * 1.5), 1.0),
    };
    let halo = if pickup.loot == Loot::WeaponLevel { 66.0 } else { 28.0 };
    canvas.on(Layer::Glow).sprite(
        SpriteDraw::new(Sprite::Glow, pos).sized(halo).tinted(theme::SCRAP.faded(0.45 * opacity)),
    );
    let drawn = SpriteDraw::new(sprite, pos).scaled(size).stretched(glint, 1.0);
    canvas.on(Layer::Overlay).sprite(drawn.tinted(Colour::WHITE.faded(opacity)));
}
