//! Shots and pick-ups.

use super::{
    animation::pulse,
    projection::{CELL, to_screen},
    theme,
    units::AnimationTime,
};
use crate::{
    art::Sprite,
    content::{unit::Side, weapon::Flight},
    draw::{Canvas, Colour, Layer, SpriteDraw},
    sim::{
        Sim,
        id::ShotId,
        world::{Loot, Pickup},
    },
};
use glam::Vec2;

/// A pick-up blinks for this many seconds before it expires.
const BLINK_SECONDS: f32 = 3.0;

/// `last_old` is the newest shot that there was before the latest tick.
pub(super) fn draw(canvas: &mut Canvas, sim: &Sim, last_old: ShotId, moment: AnimationTime) {
    sim.world.pickups.iter().for_each(|pickup| draw_pickup(canvas, pickup, moment));

    for shot in sim.world.shots.list.iter().rev() {
        let Some(weapon) = shot.source.weapon_ref.weapon(&sim.mission.kinds) else { continue };
        let is_hostile = shot.source.side != Side::Player;
        // A shot that was fired in the latest tick has no earlier position to interpolate from.
        let behind = if shot.id > last_old { 0.0 } else { 1.0 - moment.blend };
        let pos = to_screen(shot.pos - shot.velocity * behind);
        let size = if weapon.charge.is_some() { 0.55 + 0.85 * shot.source.power } else { 1.0 };
        let drawn = SpriteDraw {
            facing: shot.velocity.normalize_or(Vec2::X),
            ..SpriteDraw::new(weapon.sprite, pos)
        };
        let (layer, size, tint) = if is_hostile {
            (Layer::Danger, size.max(0.8), Colour::WHITE)
        } else {
            (Layer::Overlay, size, Colour::WHITE.faded(0.9))
        };
        canvas.on(layer).sprite(drawn.scaled(size).tinted(tint));
        if shot.flight == Flight::Lobbed && is_hostile {
            let landing = to_screen(shot.pos + shot.velocity * shot.life.0 as f32);
            canvas.arc(landing, weapon.splash.0 * CELL, 1.0, 1.0, theme::MAGENTA.faded(0.6));
        }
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
