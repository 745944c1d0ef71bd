//! Units: their bodies, heads and engines.

mod overlays;
mod ship;

use super::{
    animation::{ease_out, noise, pulse},
    darkness::Darkness,
    effects::EffectSettings,
    projection::{CELL, to_screen},
    reactions::{Reaction, Reactions},
    theme::{self, side_colour},
};
use crate::{
    art::Sprite,
    content::unit::{Role, Side, UnitDef},
    draw::{Canvas, Colour, Layer, SpriteDraw, canvas::extent},
    geometry::collision::Rect,
    sim::{
        Sim,
        motion::{Dive, Motion},
        tower::TowerState,
        unit::Unit,
    },
};
use glam::Vec2;
use std::f32::consts::PI;

/// Enemies fade less in the dark than the deck does, so that they can still be made out.
const ENEMY_SHADE: f32 = 0.75;

/// The moment that a frame shows.
#[derive(Clone, Copy)]
pub(super) struct AnimationTime {
    /// The time in seconds, for looping animations.
    pub time: f32,
    /// The interpolation factor: 0 is the tick before, and 1 is the latest.
    pub blend: f32,
}

/// A unit as it is drawn in this frame.
struct UnitView<'a> {
    unit: &'a Unit,
    def: &'a UnitDef,
    /// Its interpolated position, in screen pixels.
    pos: Vec2,
    reaction: Reaction,
    /// How much of its colour it loses to the dark.
    shade: f32,
    time: f32,
}

pub(super) fn draw(
    canvas: &mut Canvas,
    sim: &Sim,
    reactions: &Reactions,
    darkness: &Darkness,
    moment: AnimationTime,
    settings: EffectSettings,
) {
    // Towers are drawn first, then crawlers, then fliers, and ships over all of them.
    let height = |def: &UnitDef| match def.role {
        Role::Tower => 0,
        _ if def.crawls() => 1,
        Role::Craft | Role::Boss => 2,
        Role::Ship => 3,
    };
    for level in 0..=3 {
        for unit in sim.world.units.iter() {
            let def = &sim.mission.kinds[unit.form];
            if height(def) == level {
                let pos =
                    to_screen(unit.last_pos.lerp(unit.pos, moment.blend)) + swarm_offset(unit, def);
                let shade = if def.side == Side::Player {
                    0.0
                } else {
                    darkness.at(unit.pos) * ENEMY_SHADE
                };
                let view = UnitView {
                    unit,
                    def,
                    pos,
                    reaction: reactions.of(unit.id),
                    shade,
                    time: moment.time,
                };
                let bank = unit.seat.map_or(0.0, |seat| reactions.bank_of(seat));
                let draw = |canvas: &mut Canvas| {
                    view.draw(canvas, bank, settings);
                    view.overlays(canvas, sim);
                };
                if def.role == Role::Ship { canvas.on_own_budget(draw) } else { draw(canvas) }
            }
        }
    }
}

/// Small crawlers are drawn a little off their shared line, so that a swarm looks like one.
fn swarm_offset(unit: &Unit, def: &UnitDef) -> Vec2 {
    if !def.crawls() {
        return Vec2::ZERO;
    }
    let room = (0.34 - unit.half.max_element()).max(0.0) * CELL * 2.6;
    (Vec2::new(noise(unit.id.0, 2), noise(unit.id.0, 3)) - 0.5) * room
}

/// Draws a kind at rest, scaled to fit an area. Cards, placement previews and lists use it.
pub fn portrait(canvas: &mut Canvas, def: &UnitDef, area: Rect, tint: Colour) {
    let scale = (area.size() / extent(def.look.sprite))
        .min_element()
        .min(area.size().max_element() / 40.0)
        .min(1.6);
    let angle = if def.side == Side::Player { 0.0 } else { PI };
    for sprite in [Some(def.look.sprite), def.look.head].into_iter().flatten() {
        canvas.sprite(
            SpriteDraw::new(sprite, area.centre()).turned(angle).scaled(scale).tinted(tint),
        );
    }
}

impl UnitView<'_> {
    fn draw(&self, canvas: &mut Canvas, bank: f32, settings: EffectSettings) {
        let (body, head) = (self.body(bank), self.head());
        if self.def.flies() {
            let shadow = SpriteDraw { pos: body.pos + Vec2::new(3.0, 6.0), ..body };
            canvas.on(Layer::Units).sprite(shadow.tinted(Colour::BLACK.faded(0.35)));
            self.engine(canvas, body.facing);
        }
        // Bosses and towers are hit all the time, so they flash only faintly. Otherwise they would
        // strobe.
        let strength = if matches!(self.def.role, Role::Boss | Role::Tower) { 0.3 } else { 1.0 };
        let flash = self.reaction.flash * (0.3 + 0.7 * settings.flashes) * strength;
        for part in [Some(body), head].into_iter().flatten() {
            canvas.on(Layer::Units).sprite(part);
            // Additive drawing can only brighten the sprite's own colours, so a full flash takes
            // two passes.
            for pass in [2.0 * flash, 2.0 * flash - 1.0].into_iter().filter(|&pass| pass > 0.0) {
                canvas.on(Layer::Light).sprite(part.tinted(Colour::WHITE.faded(pass.min(1.0))));
            }
        }
    }

    fn body(&self, bank: f32) -> SpriteDraw {
        let Self { unit, def, pos, reaction, time, .. } = *self;
        let look = &def.look;
        let steps = time * def.movement.speed.0 * 5.0 + noise(unit.id.0, 0) * 2.0;
        let is_mid_step = unit.velocity() != Vec2::ZERO && steps as u32 % 2 == 1;
        let sprite = look.stride.filter(|_| is_mid_step).unwrap_or(look.sprite);
        let drawn = SpriteDraw::new(sprite, pos)
            .scaled(look.scale.0 * (1.0 - 0.6 * reaction.arrival * reaction.arrival));
        let drawn = drawn.tinted(self.tint());
        match def.role {
            Role::Tower if look.head.is_none() => {
                drawn.scaled(0.7 + 0.3 * ease_out(self.build_progress()))
            }
            Role::Tower => drawn,
            Role::Ship => {
                let kicked = SpriteDraw { pos: pos - Vec2::X * reaction.recoil * 1.5, ..drawn };
                kicked.turned(bank * 0.1).stretched(1.0, 1.0 - 0.24 * bank.abs())
            }
            _ if look.spin.0 != 0.0 => drawn.turned(self.spin_angle()),
            _ if matches!(unit.motion, Motion::Ride(_)) && def.weapon.is_some() => {
                self.aimed(drawn)
            }
            _ => drawn.turned(unit.heading),
        }
    }

    fn head(&self) -> Option<SpriteDraw> {
        let head = SpriteDraw::new(self.def.look.head?, self.pos)
            .scaled(self.def.look.scale.0)
            .tinted(self.tint());
        let spins = self.def.role == Role::Tower && self.def.look.spin.0 != 0.0;
        let head = if spins { head.turned(self.spin_angle()) } else { self.aimed(head) };
        // While a tower is being built, its head turns and is lowered onto its base.
        let left = 1.0 - self.build_progress();
        let lowered =
            SpriteDraw { facing: head.facing.rotate(Vec2::from_angle(left * left * -PI)), ..head };
        Some(
            lowered
                .scaled(1.0 + 0.5 * left * left)
                .tinted(head.tint.mixed(theme::CYAN.faded(0.1), left)),
        )
    }

    fn aimed(&self, drawn: SpriteDraw) -> SpriteDraw {
        let drawn = drawn.turned(self.unit.gun.angle);
        SpriteDraw { pos: drawn.pos - drawn.facing * self.reaction.recoil * 3.5, ..drawn }
    }

    fn spin_angle(&self) -> f32 {
        self.def.look.spin.radians() * self.time + noise(self.unit.id.0, 1) * PI
    }

    /// This rises from 0 to 1 while a tower is being built, and is 1 otherwise.
    fn build_progress(&self) -> f32 {
        match self.unit.tower.as_ref().map(|tower| tower.state) {
            Some(TowerState::Building(left)) => left.progress(self.def.build_time),
            _ => 1.0,
        }
    }

    fn tint(&self) -> Colour {
        let status = &self.unit.status;
        if status.invulnerable.is_running() {
            Colour::WHITE.faded(0.45 + 0.4 * pulse(self.time * 3.0))
        } else if self.unit.tower.is_some() && !self.unit.is_active() {
            theme::ICE.faded(0.8)
        } else {
            Colour::WHITE
                .mixed(theme::ICE, status.slow.strength() * 1.5)
                .mixed(Colour::BLACK, self.shade)
        }
    }

    fn engine(&self, canvas: &mut Canvas, facing: Vec2) {
        let Some(behind) = self.def.look.engine else { return };
        let is_diving = matches!(self.unit.motion, Motion::Dive(Dive::Diving { .. }));
        let thrust = (0.62 + self.unit.velocity().dot(facing) * 3.5)
            .clamp(0.3, if is_diving { 1.8 } else { 1.1 });
        let flicker = 0.85 + 0.3 * noise(self.unit.id.0, (self.time * 30.0) as u32);
        let size = (behind.0 * 2.0).sqrt();
        let flame = SpriteDraw {
            facing,
            ..SpriteDraw::new(Sprite::Flame, self.pos - facing * behind.0 * CELL)
        };
        let colour = side_colour(self.unit.side);
        canvas
            .on(Layer::Glow)
            .sprite(flame.scaled(size).stretched(thrust * flicker * 1.5, 1.4).tinted(colour));
        canvas.sprite(
            flame.scaled(size).stretched(thrust * 0.8, 0.7).tinted(Colour::WHITE.faded(0.8)),
        );
    }
}
