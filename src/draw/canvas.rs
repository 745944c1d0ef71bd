//! Collects a frame's quads. Each layer becomes one draw call.

use super::{
    budget::Budget,
    colour::Colour,
    layer::Layer,
    masks::Masks,
    quad::{MAX_SIDE, Quad, corners},
    shaping::Shaper,
    transcript::Transcript,
    viewport::SCREEN,
};
use crate::{
    art::{self, Sprite},
    geometry::collision::Rect,
};
use glam::Vec2;

/// A sprite, placed by its pivot.
#[derive(Clone, Copy)]
pub struct SpriteDraw {
    pub sprite: Sprite,
    pub pos: Vec2,
    /// Which way the sprite's right points, as a unit vector.
    pub facing: Vec2,
    pub scale: Vec2,
    pub tint: Colour,
}

impl SpriteDraw {
    pub fn new(sprite: Sprite, pos: Vec2) -> Self {
        Self { sprite, pos, facing: Vec2::X, scale: Vec2::ONE, tint: Colour::WHITE }
    }

    pub fn turned(self, angle: f32) -> Self {
        Self { facing: Vec2::from_angle(angle), ..self }
    }

    pub fn scaled(self, by: f32) -> Self {
        Self { scale: self.scale * by, ..self }
    }

    pub fn stretched(self, along: f32, across: f32) -> Self {
        Self { scale: self.scale * Vec2::new(along, across), ..self }
    }

    /// Scaled so that its longer side is this many pixels.
    pub fn sized(self, pixels: f32) -> Self {
        Self { scale: Vec2::splat(pixels / extent(self.sprite).max_element()), ..self }
    }

    pub fn tinted(self, tint: Colour) -> Self {
        Self { tint, ..self }
    }
}

/// A sprite's visible size, in screen pixels.
pub fn extent(sprite: Sprite) -> Vec2 {
    source(sprite).size() / art::SCALE
}

pub(super) fn source(sprite: Sprite) -> Rect {
    let art::Frame { at, size, .. } = sprite.frame();
    Rect::new(at[0].into(), at[1].into(), size[0].into(), size[1].into())
}

pub struct Canvas {
    layers: [Vec<Quad>; 9],
    pub(super) layer: Layer,
    /// What each frame may spend.
    pub budget: Budget,
    /// What this frame has left: for the interface, and for the field.
    remaining: [Budget; 2],
    /// Identifies what the backdrop shows now.
    backdrop_key: Option<u64>,
    /// Both follow from `scale`: the visible area, and a device pixel's area in screen pixels.
    view: Rect,
    pixel_area: f32,
    /// Device pixels to a screen pixel.
    pub(super) scale: f32,
    pub(super) shaper: Shaper,
    pub masks: Masks,
    /// Moves everything but the interface.
    pub shake: Vec2,
    /// The part of the screen between the bars. The field is clipped to it, to save fill time.
    pub uncovered: Rect,
    /// Multiplies the opacity of whatever is drawn next.
    pub opacity: f32,
    /// Tests set this, to read back what a frame says.
    pub transcript: Option<Transcript>,
}

impl Default for Canvas {
    fn default() -> Self {
        Self {
            layers: Default::default(),
            layer: Layer::Interface,
            budget: Budget::ACCELERATED,
            remaining: [Budget::ACCELERATED; 2],
            backdrop_key: None,
            scale: 1.0,
            view: view_at(1.0),
            pixel_area: 1.0,
            shaper: Shaper::default(),
            masks: Masks::default(),
            shake: Vec2::ZERO,
            uncovered: SCREEN,
            opacity: 1.0,
            transcript: None,
        }
    }
}

impl Canvas {
    /// Text and corners are made afresh for a new scale, so that they are sharp at any size.
    pub fn set_scale(&mut self, scale: f32) {
        if scale != self.scale {
            (self.scale, self.view, self.pixel_area) =
                (scale, view_at(scale), (scale * scale).recip());
            self.backdrop_key = None;
            self.masks.clear();
        }
    }

    /// Empties every layer but the backdrop.
    pub fn clear(&mut self) {
        Layer::LIVE.iter().for_each(|&layer| self.layers[layer as usize].clear());
        self.masks.clear_if_full();
        self.transcript.iter_mut().for_each(|transcript| *transcript = Transcript::default());
        (self.layer, self.shake, self.opacity) = (Layer::Interface, Vec2::ZERO, 1.0);
        (self.uncovered, self.remaining) = (SCREEN, [self.budget; 2]);
    }

    /// Calls `paint` unless the backdrop already shows what `key` stands for.
    pub fn backdrop(&mut self, key: u64, paint: impl FnOnce(&mut Self)) {
        if self.backdrop_key.replace(key) != Some(key) {
            self.layers[Layer::Backdrop as usize].clear();
            // It is kept for many frames, so it must not come out short in a busy one.
            self.on_own_budget(|canvas| paint(canvas.on(Layer::Backdrop)));
        }
    }

    /// Use this for what must be drawn, however much else the frame holds.
    pub fn on_own_budget(&mut self, draw: impl FnOnce(&mut Self)) {
        let remaining = std::mem::replace(&mut self.remaining, [self.budget; 2]);
        draw(self);
        self.remaining = remaining;
    }

    pub fn backdrop_key(&self) -> Option<u64> {
        self.backdrop_key
    }

    /// Chooses the layer for whatever is drawn next.
    pub fn on(&mut self, layer: Layer) -> &mut Self {
        self.layer = layer;
        self
    }

    pub fn quads(&self, layer: Layer) -> &[Quad] {
        &self.layers[layer as usize]
    }

    /// Whether nothing more will be drawn on this layer, so that a long loop can stop.
    pub fn is_spent(&self) -> bool {
        self.remaining[usize::from(self.layer.is_of_field())].is_spent()
    }

    #[inline(always)] // Inlining keeps the argument in registers.
    pub fn sprite(&mut self, sprite_draw: SpriteDraw) {
        let source = source(sprite_draw.sprite);
        let min = Vec2::from(sprite_draw.sprite.frame().corner) / art::SCALE * sprite_draw.scale;
        let area = Rect { min, max: min + source.size() / art::SCALE * sprite_draw.scale };
        let corners =
            corners(area).map(|at| (sprite_draw.pos + sprite_draw.facing.rotate(at)) * self.scale);
        self.push(Quad { corners, source, tints: [sprite_draw.tint; 2] });
    }

    /// A sprite, stretched to cover `area`.
    pub fn cover(&mut self, sprite: Sprite, area: Rect, tint: Colour) {
        self.push_area(self.to_device(area), source(sprite), [tint; 2]);
    }

    /// Snapped to whole device pixels, so that edges are sharp and tiles leave no seams.
    pub fn to_device(&self, area: Rect) -> Rect {
        Rect { min: (area.min * self.scale).round(), max: (area.max * self.scale).round() }
    }

    pub(super) fn push_area(&mut self, device: Rect, source: Rect, tints: [Colour; 2]) {
        if device.has_area() {
            self.push(Quad { corners: corners(device), source, tints });
        }
    }

    #[inline(always)]
    pub(super) fn push(&mut self, mut quad: Quad) {
        if self.opacity != 1.0 {
            quad.tints = quad.tints.map(|tint| tint.faded(self.opacity));
        }
        self.add(quad);
    }

    /// Every quad passes through here, so nothing reaches SDL that it can't take.
    #[inline(always)]
    fn add(&mut self, quad: Quad) {
        let (remaining, size) =
            (&mut self.remaining[usize::from(self.layer.is_of_field())], quad.size());
        if remaining.is_spent() {
            return;
        } else if quad.tints.iter().all(|tint| tint.0[3] == 0) {
            // An invisible quad still counts, because making it took time.
            return remaining.spend(0.0);
        }
        // Nearly every quad is small and in view. One that isn't a number fails both tests.
        if size.cmple(Vec2::splat(MAX_SIDE)).all() && self.view.contains(quad.corners[0]) {
            remaining.spend(size.element_product() * self.pixel_area);
            self.layers[self.layer as usize].push(quad);
        } else {
            self.clip_and_add(quad);
        }
    }

    /// The slow path, for a quad that is large or is not wholly on the screen.
    #[cold]
    #[inline(never)]
    fn clip_and_add(&mut self, quad: Quad) {
        let (remaining, bounds) =
            (&mut self.remaining[usize::from(self.layer.is_of_field())], quad.bounds());
        if !quad.is_in_range() || !bounds.overlaps(self.view) {
            remaining.spend(0.0);
        } else if quad.is_safe(bounds, self.view) {
            remaining.spend(bounds.size().element_product() * self.pixel_area);
            self.layers[self.layer as usize].push(quad);
        } else {
            quad.halves().into_iter().for_each(|half| self.add(half));
        }
    }
}

/// In device pixels. Shaking brings a little of what is beyond the screen's edge into view.
fn view_at(scale: f32) -> Rect {
    let screen = SCREEN.grown(16.0);
    Rect { min: screen.min * scale, max: screen.max * scale }
}
