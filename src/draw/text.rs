//! Lines of text: shaping, measuring, wrapping and drawing.

use super::{
    canvas::Canvas,
    colour::Colour,
    masks::{SUBPIXELS, Shape, font},
};
use crate::geometry::collision::Rect;
use glam::Vec2;
use std::{collections::HashMap, rc::Rc};
use swash::{GlyphId, shape::ShapeContext};

/// Of the font, in ems.
const CAP_HEIGHT: f32 = 0.727;
/// No line is wider than the screen, so no more of a string than this is ever looked at.
const LONGEST_LINE: usize = 300;

#[derive(Clone, Copy)]
pub struct Style {
    pub size: f32,
    pub colour: Colour,
    is_bold: bool,
    /// Extra space between letters, in ems.
    tracking: f32,
    /// The share of the line that lies left of its position.
    anchor: f32,
}

impl Style {
    pub const fn new(size: f32, colour: Colour) -> Self {
        Self { size, colour, is_bold: false, tracking: 0.0, anchor: 0.0 }
    }

    pub const fn bold(self) -> Self {
        Self { is_bold: true, tracking: self.tracking + 0.02, ..self }
    }

    /// For capitals.
    pub const fn spaced(self) -> Self {
        Self { tracking: self.tracking + 0.1, ..self }
    }

    pub const fn centred(self) -> Self {
        Self { anchor: 0.5, ..self }
    }

    pub const fn right(self) -> Self {
        Self { anchor: 1.0, ..self }
    }

    pub const fn coloured(self, colour: Colour) -> Self {
        Self { colour, ..self }
    }

    pub fn line_height(self) -> f32 {
        (self.size * 1.4).round()
    }
}

/// Each glyph, and its advance in ems.
type Shaped = Rc<[(GlyphId, f32)]>;

/// Remembers shaped lines, since most text is the same from one frame to the next.
#[derive(Default)]
pub(super) struct Typesetter {
    context: ShapeContext,
    lines: HashMap<String, Shaped>,
}

impl Typesetter {
    fn shape(&mut self, text: &str) -> Shaped {
        let text = &text[..text.floor_char_boundary(4 * LONGEST_LINE)];
        if let Some(line) = self.lines.get(text) {
            return line.clone();
        }
        let mut glyphs = Vec::new();
        let mut shaper = self.context.builder(font()).size(1.0).build();
        shaper.add_str(&text.replace(char::is_control, " "));
        shaper.shape_with(|cluster| {
            glyphs.extend(cluster.glyphs.iter().map(|it| (it.id, it.advance)))
        });
        if self.lines.len() > 4_000 {
            self.lines.clear();
        }
        self.lines.entry(text.to_owned()).or_insert(glyphs.into()).clone()
    }
}

impl Canvas {
    pub fn measure(&mut self, text: &str, style: Style) -> f32 {
        let line = self.typesetter.shape(text);
        let ems: f32 = line.iter().map(|(_, advance)| advance + style.tracking).sum();
        (ems - style.tracking).max(0.0) * style.size
    }

    /// One line, with its capitals centred on `pos.y`. Gives its width.
    pub fn text(&mut self, text: &str, pos: Vec2, style: Style) -> f32 {
        let width = self.measure(text, style);
        if let Some(transcript) = self.transcript.as_mut().filter(|_| self.opacity > 0.0) {
            let (left, height) = (pos.x - width * style.anchor, style.size * CAP_HEIGHT);
            transcript
                .push((text.to_owned(), Rect::new(left, pos.y - height / 2.0, width, height)));
        }
        let size = style.size * self.scale;
        let baseline = (pos.y * self.scale + size * CAP_HEIGHT / 2.0).round();
        let steps = if size < 24.0 { SUBPIXELS } else { 1 };
        let mut pen = ((pos.x - width * style.anchor) * self.scale).round();
        for &(id, advance) in self.typesetter.shape(text).iter() {
            let snapped = (pen * f32::from(steps)).round() / f32::from(steps);
            let subpixel = ((snapped - snapped.floor()) * f32::from(SUBPIXELS)).round() as u8;
            let quarter_pixels = (size * 4.0).round() as u16;
            let shape = Shape::Glyph { id, quarter_pixels, is_bold: style.is_bold, subpixel };
            if let Some(mask) = self.masks.get(shape) {
                let min = Vec2::new(snapped.floor(), baseline) + mask.corner;
                self.push_area(
                    Rect { min, max: min + mask.source.size() },
                    mask.source,
                    [style.colour; 2],
                );
            }
            pen += (advance + style.tracking) * size;
        }
        width
    }

    /// One line, made a little smaller and then cut short if it must be to fit.
    pub fn text_within(&mut self, text: &str, pos: Vec2, width: f32, style: Style) -> f32 {
        let shrink = (width / self.measure(text, style)).clamp(0.8, 1.0);
        let style = Style { size: (style.size * shrink * 2.0).floor() / 2.0, ..style };
        if self.measure(text, style) <= width {
            return self.text(text, pos, style);
        }
        let ends: Vec<_> = text.char_indices().map(|(end, _)| end).take(LONGEST_LINE).collect();
        let cut = |end: usize| format!("{}…", &text[..end]);
        let fitting = ends.partition_point(|&end| self.measure(&cut(end), style) <= width);
        self.text(&cut(ends[fitting.saturating_sub(1)]), pos, style)
    }

    /// Wraps text into `area`, dropping the lines that don't fit. Gives the height used.
    pub fn paragraph(&mut self, text: &str, area: Rect, style: Style) -> f32 {
        let (width, pitch) = (area.size().x, style.line_height());
        let room = (area.size().y / pitch) as usize;
        let mut lines: Vec<String> = Vec::new();
        for written in text.trim().lines().take(room) {
            let mut line = String::new();
            for word in written.split_whitespace().take(LONGEST_LINE) {
                let longer =
                    if line.is_empty() { word.to_owned() } else { format!("{line} {word}") };
                if line.is_empty() || self.measure(&longer, style) <= width {
                    line = longer;
                } else {
                    lines.push(std::mem::replace(&mut line, word.to_owned()));
                }
            }
            lines.push(line);
        }
        lines.truncate(room);
        for (row, line) in lines.iter().enumerate() {
            let pos = area.min + Vec2::new(width * style.anchor, pitch * (row as f32 + 0.5));
            self.text_within(line, pos, width, style);
        }
        lines.len() as f32 * pitch
    }
}

/// 48250 as "48,250".
pub fn grouped(number: impl Into<u64>) -> String {
    let number = number.into();
    match number / 1000 {
        0 => number.to_string(),
        thousands => format!("{},{:03}", grouped(thousands), number % 1000),
    }
}
