//! Hands a canvas to SDL: one copy of the backdrop, and one call for each layer.

use super::Fallible;
use crate::{
    art,
    draw::{self, Colour, Layer, masks::TEXTURE_SIZE, viewport::Viewport},
    geometry::collision::Rect,
};
use glam::Vec2;
use sdl2::{
    pixels::{Color, PixelFormatEnum},
    rect::FPoint,
    render::{BlendMode, Canvas, RenderTarget, ScaleMode, Texture, TextureCreator, Vertex},
};
use std::io::Cursor;

/// The atlas, decoded: four bytes to a pixel.
pub fn sprite_pixels() -> Result<Vec<u8>, png::DecodingError> {
    let mut reader = png::Decoder::new(Cursor::new(art::ATLAS_PNG)).read_info()?;
    let mut pixels = vec![0; (art::SIZE[0] * art::SIZE[1] * 4) as usize];
    reader.next_frame(&mut pixels)?;
    Ok(pixels)
}

pub struct Renderer<'a, Context> {
    creator: &'a TextureCreator<Context>,
    batcher: Batcher<'a>,
    /// The backdrop at the viewport's size, and what it shows.
    backdrop: Option<(Texture<'a>, Viewport, Option<u64>)>,
}

struct Batcher<'a> {
    atlas: Texture<'a>,
    is_colour_blind: bool,
    vertices: Vec<Vertex>,
    indices: Vec<u32>,
}

impl<'a, Context> Renderer<'a, Context> {
    pub fn new(
        creator: &'a TextureCreator<Context>,
        mut pixels: Vec<u8>,
        is_colour_blind: bool,
    ) -> Fallible<Self> {
        if is_colour_blind {
            let pixels = pixels.as_chunks_mut().0.iter_mut();
            pixels.for_each(|pixel| *pixel = Colour(*pixel).for_colour_blindness().0);
        }
        let mut atlas = creator.create_texture_static(
            PixelFormatEnum::RGBA32,
            TEXTURE_SIZE[0],
            TEXTURE_SIZE[1],
        )?;
        atlas.set_scale_mode(ScaleMode::Linear);
        let sprites = sdl2::rect::Rect::new(0, 0, art::SIZE[0], art::SIZE[1]);
        atlas.update(sprites, &pixels, art::SIZE[0] as usize * 4)?;
        let batcher = Batcher { atlas, is_colour_blind, vertices: Vec::new(), indices: Vec::new() };
        Ok(Self { creator, batcher, backdrop: None })
    }

    /// Call when the driver has lost the contents of its render targets.
    pub fn invalidate_backdrop(&mut self) {
        self.backdrop = None;
    }

    /// Gives the number of draw calls that it took.
    pub fn draw<T: RenderTarget>(
        &mut self,
        target: &mut Canvas<T>,
        canvas: &mut draw::Canvas,
        viewport: Viewport,
    ) -> Fallible<usize> {
        for upload in canvas.masks.uploads.drain(..) {
            let pixels: Vec<u8> =
                upload.coverage.iter().flat_map(|&alpha| [255, 255, 255, alpha]).collect();
            self.batcher.atlas.update(
                sdl_rect(upload.area),
                &pixels,
                upload.area.size().x as usize * 4,
            )?;
        }
        let key = canvas.backdrop_key();
        let backdrop = match self.backdrop.take() {
            Some(backdrop) if (backdrop.1, backdrop.2) == (viewport, key) => backdrop,
            _ => (self.paint_backdrop(target, canvas, viewport)?, viewport, key),
        };
        let (backdrop, ..) = self.backdrop.insert(backdrop);

        let shake = (canvas.shake * viewport.scale).round();
        let field = sdl_rect(canvas.to_device(canvas.uncovered).moved(viewport.area.min));
        let screen = sdl_rect(viewport.area);
        // Clearing is slow without a GPU, so it is skipped when the backdrop and the bars cover all.
        if shake != Vec2::ZERO || screen.size() != target.output_size()? {
            target.set_draw_color(Color::BLACK);
            target.clear();
        }
        target.set_clip_rect(field);
        target.copy(backdrop, None, sdl_rect(viewport.area.moved(shake)))?;
        let mut calls = 1;
        for layer in Layer::LIVE {
            let (clip, by) =
                if layer.is_of_field() { (field, shake) } else { (screen, Vec2::ZERO) };
            target.set_clip_rect(clip);
            calls += self.batcher.submit(target, canvas, layer, viewport.area.min + by)?;
        }
        target.set_clip_rect(None);
        Ok(calls)
    }

    /// Filling pixels is what costs time without a GPU, so all that is still becomes one opaque copy.
    fn paint_backdrop<T: RenderTarget>(
        &mut self,
        target: &mut Canvas<T>,
        canvas: &draw::Canvas,
        viewport: Viewport,
    ) -> Fallible<Texture<'a>> {
        let size = viewport.area.size();
        let mut texture = self.creator.create_texture_target(
            PixelFormatEnum::RGB888,
            size.x as u32,
            size.y as u32,
        )?;
        texture.set_scale_mode(ScaleMode::Nearest);
        let mut painted = Ok(0);
        target.with_texture_canvas(&mut texture, |target| {
            painted = self.batcher.submit(target, canvas, Layer::Backdrop, Vec2::ZERO);
        })?;
        painted.map(|_| texture)
    }
}

impl Batcher<'_> {
    /// Gives the number of draw calls, which is 0 or 1. SDL takes an empty batch as an error.
    fn submit<T: RenderTarget>(
        &mut self,
        target: &mut Canvas<T>,
        canvas: &draw::Canvas,
        layer: Layer,
        offset: Vec2,
    ) -> Fallible<usize> {
        let quads = canvas.quads(layer);
        if quads.is_empty() {
            return Ok(0);
        }
        let texel = Vec2::new(TEXTURE_SIZE[0] as f32, TEXTURE_SIZE[1] as f32).recip();
        let point = |at: Vec2| FPoint::new(at.x, at.y);
        self.vertices.clear();
        for quad in quads {
            let tints = quad
                .tints
                .map(|tint| if self.is_colour_blind { tint.for_colour_blindness() } else { tint });
            let sources = draw::quad::corners(quad.source);
            self.vertices.extend((0..4).map(|corner| {
                let [red, green, blue, alpha] = tints[corner / 2].0;
                Vertex {
                    position: point(quad.corners[corner] + offset),
                    color: Color::RGBA(red, green, blue, alpha),
                    tex_coord: point(sources[corner] * texel),
                }
            }));
        }
        for quad in self.indices.len() as u32 / 6..quads.len() as u32 {
            self.indices.extend([0, 1, 2, 0, 2, 3].map(|corner| quad * 4 + corner));
        }
        self.atlas.set_blend_mode(if layer.adds_light() {
            BlendMode::Add
        } else {
            BlendMode::Blend
        });
        let texture = (layer != Layer::Bars).then_some(&self.atlas);
        target.render_geometry(&self.vertices, texture, &self.indices[..quads.len() * 6])?;
        Ok(1)
    }
}

fn sdl_rect(area: Rect) -> sdl2::rect::Rect {
    let size = area.size();
    sdl2::rect::Rect::new(area.min.x as i32, area.min.y as i32, size.x as u32, size.y as u32)
}
