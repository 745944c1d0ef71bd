//! Glyphs and round corners, rasterised at the window's real size when first needed.
//! They share the sprites' texture, in a strip beneath them, so that text never breaks a batch.

use crate::{art, geometry::collision::Rect};
use etagere::{AtlasAllocator, size2};
use glam::Vec2;
use std::collections::HashMap;
use swash::{
    FontRef, GlyphId,
    scale::{Render, ScaleContext, Source},
    zeno::Vector,
};

const STRIP_HEIGHT: u32 = 512;
/// The whole texture: the sprites, and the strip.
pub const TEXTURE_SIZE: [u32; 2] = [art::SIZE[0], art::SIZE[1] + STRIP_HEIGHT];
/// A small glyph is made at this many offsets within a pixel, to keep its spacing even.
pub(super) const SUBPIXELS: u8 = 3;

/// Sizes are in device pixels.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Shape {
    Glyph {
        id: GlyphId,
        quarter_pixels: u16,
        is_bold: bool,
        subpixel: u8,
    },
    /// Filled, unless it has a stroke.
    Circle {
        radius: u16,
        stroke: Option<u16>,
    },
}

#[derive(Clone, Copy)]
pub(super) struct Mask {
    pub source: Rect,
    /// From a glyph's origin to its top left corner.
    pub corner: Vec2,
}

/// Coverage that the renderer has yet to copy into its texture.
pub struct Upload {
    pub area: Rect,
    pub coverage: Vec<u8>,
}

pub struct Masks {
    cache: HashMap<Shape, Option<Mask>>,
    space: AtlasAllocator,
    is_full: bool,
    scaler: ScaleContext,
    pub uploads: Vec<Upload>,
}

pub(super) fn font() -> FontRef<'static> {
    static FONT: std::sync::LazyLock<FontRef> = std::sync::LazyLock::new(|| {
        FontRef::from_index(ttf_inter::REGULAR, 0).expect("the embedded font is valid")
    });
    *FONT
}

impl Default for Masks {
    fn default() -> Self {
        Self {
            cache: HashMap::new(),
            space: AtlasAllocator::new(size2(TEXTURE_SIZE[0] as i32, STRIP_HEIGHT as i32)),
            is_full: false,
            scaler: ScaleContext::new(),
            uploads: Vec::new(),
        }
    }
}

impl Masks {
    /// Call when the texture has been recreated, or the scale has changed.
    pub fn clear(&mut self) {
        self.cache.clear();
        self.space.clear();
        self.uploads.clear();
        self.is_full = false;
    }

    /// Call only between frames, because a frame's quads point into the strip.
    pub(super) fn clear_if_full(&mut self) {
        if self.is_full {
            self.clear();
        }
    }

    /// None for a shape with nothing to show, such as a space.
    pub(super) fn get(&mut self, shape: Shape) -> Option<Mask> {
        if let Some(&mask) = self.cache.get(&shape) {
            return mask;
        }
        let mask = self.rasterise(shape).and_then(|bitmap| self.store(&bitmap));
        self.cache.insert(shape, mask);
        mask
    }

    fn rasterise(&mut self, shape: Shape) -> Option<Bitmap> {
        match shape {
            Shape::Glyph { id, quarter_pixels, is_bold, subpixel } => {
                let size = f32::from(quarter_pixels) / 4.0;
                let mut scaler = self.scaler.builder(font()).size(size).hint(true).build();
                let image = Render::new(&[Source::Outline])
                    .offset(Vector::new(f32::from(subpixel) / f32::from(SUBPIXELS), 0.0))
                    .embolden(if is_bold { size * 0.016 } else { 0.0 })
                    .render(&mut scaler, id)?;
                let corner = Vec2::new(image.placement.left as f32, -image.placement.top as f32);
                Some(Bitmap { width: image.placement.width as usize, corner, coverage: image.data })
            }
            Shape::Circle { radius, stroke } => {
                let (width, radius) = (2 * usize::from(radius), f32::from(radius));
                let coverage = (0..width * width).map(|index| {
                    let pixel = Vec2::new((index % width) as f32, (index / width) as f32) + 0.5;
                    let inside =
                        |radius: f32, of: Vec2| (radius + 0.5 - of.length()).clamp(0.0, 1.0);
                    let hole =
                        stroke.map_or(0.0, |it| inside(radius - f32::from(it), pixel - radius));
                    ((inside(radius, pixel - radius) - hole) * 255.0) as u8
                });
                Some(Bitmap { width, corner: Vec2::ZERO, coverage: coverage.collect() })
            }
        }
    }

    /// Gives the bitmap a clear border, so that what lay there before can't bleed into it.
    fn store(&mut self, bitmap: &Bitmap) -> Option<Mask> {
        let (width, height) = (bitmap.width, bitmap.coverage.len().checked_div(bitmap.width)?);
        let slot = self.space.allocate(size2(width as i32 + 2, height as i32 + 2));
        self.is_full |= slot.is_none();
        let at = slot?.rectangle.min;
        let mut coverage = vec![0; (width + 2) * (height + 2)];
        for (row, pixels) in bitmap.coverage.chunks(width).enumerate() {
            coverage[(row + 1) * (width + 2) + 1..][..width].copy_from_slice(pixels);
        }
        let top = (art::SIZE[1] as i32 + at.y) as f32;
        let area = Rect::new(at.x as f32, top, width as f32 + 2.0, height as f32 + 2.0);
        self.uploads.push(Upload { area, coverage });
        Some(Mask { source: area.grown(-1.0), corner: bitmap.corner })
    }
}

struct Bitmap {
    width: usize,
    corner: Vec2,
    coverage: Vec<u8>,
}
