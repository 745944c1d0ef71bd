//! Short-lived sprites. A particle's position, size and colour are all functions of its age.

use super::animation::ease_out;
use super::{FieldCaption, Wording};
use crate::{
    art::Sprite,
    draw::{Canvas, Colour, Layer, SpriteDraw, TextStyle},
};
use glam::Vec2;

#[derive(Clone, Copy)]
pub struct Particle {
    sprite: Sprite,
    layer: Layer,
    /// Its starting position, in screen pixels.
    pos: Vec2,
    /// How far it goes in all, fast at first.
    travel: Vec2,
    angle: f32,
    /// How far it turns in all.
    spin: f32,
    /// The length of its longer side, at the start of its life and at the end.
    sizes: [f32; 2],
    tints: [Colour; 2],
    /// This is negative while it waits to appear.
    age: f32,
    life: f32,
}

impl Particle {
    /// By default a particle is drawn additively and fades out.
    pub fn new(sprite: Sprite, pos: Vec2, tint: Colour, life: f32) -> Self {
        Self {
            sprite,
            layer: Layer::Light,
            pos,
            travel: Vec2::ZERO,
            angle: 0.0,
            spin: 0.0,
            sizes: [crate::draw::canvas::extent(sprite).max_element(); 2],
            tints: [tint, tint.faded(0.0)],
            age: 0.0,
            life,
        }
    }

    pub fn sized(self, start: f32, end: f32) -> Self {
        Self { sizes: [start, end], ..self }
    }

    /// Makes it travel this far, pointing the way that it goes.
    pub fn thrown(self, travel: Vec2) -> Self {
        Self { travel, angle: travel.to_angle(), ..self }
    }

    pub fn turned(self, angle: f32, spin: f32) -> Self {
        Self { angle, spin, ..self }
    }

    pub fn ending(self, tint: Colour) -> Self {
        Self { tints: [self.tints[0], tint], ..self }
    }

    pub fn on(self, layer: Layer) -> Self {
        Self { layer, ..self }
    }

    pub fn after(self, delay: f32) -> Self {
        Self { age: -delay, ..self }
    }

    /// Roughly how many pixels it fills, which is what it costs to draw without a GPU.
    pub fn pixels(&self) -> f32 {
        let size = self.sizes[0].max(self.sizes[1]);
        let extent = crate::draw::canvas::extent(self.sprite);
        size * size * extent.min_element() / extent.max_element()
    }

    pub fn advance(&mut self, seconds: f32) {
        self.age += seconds;
    }

    pub fn is_alive(&self) -> bool {
        self.age < self.life
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        if self.age >= 0.0 {
            let share = self.age / self.life;
            let eased = ease_out(share);
            let drawn = SpriteDraw::new(self.sprite, self.pos + self.travel * eased)
                .turned(self.angle + self.spin * eased)
                .sized(self.sizes[0] + (self.sizes[1] - self.sizes[0]) * eased)
                .tinted(self.tints[0].mixed(self.tints[1], share));
            canvas.on(self.layer).sprite(drawn);
        }
    }
}

/// A line of light that fades: a piece of an arc, or of a trail.
pub struct LightTrail {
    pub ends: [Vec2; 2],
    pub width: f32,
    pub tint: Colour,
    pub life: f32,
    pub age: f32,
}

impl LightTrail {
    pub fn draw(&self, canvas: &mut Canvas) {
        let left = 1.0 - self.age / self.life;
        let [from, to] = self.ends;
        canvas.on(Layer::Light).line(
            from,
            to,
            self.width * (0.4 + 0.6 * left),
            self.tint.faded(left),
        );
    }
}

/// A circle that grows or shrinks as it fades. It is drawn as a line, because a large sprite would
/// waste time filling its empty middle.
pub struct Ring {
    pub pos: Vec2,
    /// Its diameter at the start of its life and at the end.
    pub sizes: [f32; 2],
    pub tint: Colour,
    pub life: f32,
    pub age: f32,
}

impl Ring {
    pub fn draw(&self, canvas: &mut Canvas) {
        let (share, [from, to]) = (self.age / self.life, self.sizes);
        let radius = (from + (to - from) * ease_out(share)) / 2.0;
        let width = (1.2 + radius / 45.0).min(6.0);
        canvas.on(Layer::Light).arc(self.pos, radius, 1.0, width, self.tint.faded(1.0 - share));
    }
}

/// Words that rise and fade.
pub struct Caption {
    pub message: FieldCaption,
    pub pos: Vec2,
    pub tint: Colour,
    pub age: f32,
}

impl Caption {
    pub const LIFE: f32 = 1.3;

    pub fn draw(&self, canvas: &mut Canvas, wording: Wording) {
        let text = wording(self.message);
        let share = self.age / Self::LIFE;
        let pos = self.pos - Vec2::Y * (18.0 + 22.0 * ease_out(share));
        let fade = (3.0 - 3.0 * share).min(1.0);
        let style = TextStyle::new(14.0, self.tint.faded(fade)).bold().centred();
        canvas.on(Layer::Overlay).text(&text, pos + 1.0, style.coloured(Colour::BLACK.faded(fade)));
        canvas.text(&text, pos, style);
    }
}
