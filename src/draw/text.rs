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
/// The least share of its size that a line is drawn at, to make it fit.
const MOST_SHRUNK: f32 = 0.8;

#[derive(Clone, Copy)]
pub struct TextStyle {
    pub size: f32,
    pub colour: Colour,
    is_bold: bool,
    /// Extra space between letters, in ems.
    tracking: f32,
    /// The share of the line that lies left of its position.
    anchor: f32,
}

impl TextStyle {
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

    /// To a half pixel, so that few sizes of glyph are needed.
    pub fn scaled(self, by: f32) -> Self {
        Self { size: (self.size * by * 2.0).floor() / 2.0, ..self }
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
        let text = in_reach(text);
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
    pub fn measure(&mut self, text: &str, style: TextStyle) -> f32 {
        let line = self.typesetter.shape(text);
        let ems: f32 = line.iter().map(|(_, advance)| advance + style.tracking).sum();
        (ems - style.tracking).max(0.0) * style.size
    }

    /// One line, with its capitals centred on `pos.y`. Gives its width.
    pub fn text(&mut self, text: &str, pos: Vec2, style: TextStyle) -> f32 {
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
    pub fn text_within(&mut self, text: &str, pos: Vec2, width: f32, style: TextStyle) -> f32 {
        let shrink = (width / self.measure(text, style)).clamp(MOST_SHRUNK, 1.0);
        let style = style.scaled(shrink);
        if self.measure(text, style) <= width {
            return self.text(text, pos, style);
        }
        let room = width - self.measure("…", style);
        let start = self.fitting_start(text, room, style);
        self.text(&format!("{}…", start.trim_end()), pos, style)
    }

    /// A whole number: in full if it fits, and otherwise as thousands, millions and so on.
    pub fn number_within(&mut self, number: u64, pos: Vec2, width: f32, style: TextStyle) -> f32 {
        let full = grouped(number);
        let fits = self.measure(&full, style.scaled(MOST_SHRUNK)) <= width;
        self.text_within(&if fits { full } else { abbreviated(number) }, pos, width, style)
    }

    /// Wraps text into `area`, ending in an ellipsis if there is more. Gives the height used.
    pub fn paragraph(&mut self, text: &str, area: Rect, style: TextStyle) -> f32 {
        self.page(text, area, style).0
    }

    /// The same, and also gives the text that did not fit.
    pub fn page<'a>(&mut self, text: &'a str, area: Rect, style: TextStyle) -> (f32, &'a str) {
        let (width, pitch) = (area.size().x, style.line_height());
        let (mut rest, mut height) = (text.trim(), 0.0);
        while !rest.is_empty() && height + pitch <= area.size().y {
            let pos = area.min + Vec2::new(width * style.anchor, height + pitch / 2.0);
            height += pitch;
            let (mut line, mut after) = self.break_line(rest, width, style);
            let mut ending = "";
            if !after.is_empty() && height + pitch > area.size().y {
                ending = " …";
                let room = width - self.measure(ending, style);
                (line, after) = self.break_line(rest, room, style);
            }
            self.text(&format!("{line}{ending}"), pos, style);
            rest = after;
        }
        (height, rest)
    }

    /// The first line of a text, and the rest. Only a word wider than the line is broken.
    fn break_line<'a>(
        &mut self,
        text: &'a str,
        width: f32,
        style: TextStyle,
    ) -> (&'a str, &'a str) {
        let text = text.trim_start_matches(is_space);
        let written = in_reach(text).split('\n').next().unwrap_or_default();
        let start = self.fitting_start(written, width, style);
        let is_within_word = text[start.len()..].starts_with(|it: char| !it.is_whitespace());
        let end = start.rfind(is_space).filter(|_| is_within_word).unwrap_or(start.len());
        // However narrow the line, it takes a letter, so that the text comes to an end.
        let (line, rest) = text.split_at(end.max(written.ceil_char_boundary(1)));
        let rest = rest.trim_start_matches(is_space);
        (line.trim_end(), rest.strip_prefix('\n').unwrap_or(rest))
    }

    /// As many of the first letters as fit in `width`.
    fn fitting_start<'a>(&mut self, text: &'a str, width: f32, style: TextStyle) -> &'a str {
        let ends = text.char_indices().map(|(at, letter)| at + letter.len_utf8());
        let ends: Vec<_> = ends.take(LONGEST_LINE).collect();
        let count = ends.partition_point(|&end| self.measure(&text[..end], style) <= width);
        &text[..ends[..count].last().copied().unwrap_or(0)]
    }
}

/// The part of a text that one line could show.
fn in_reach(text: &str) -> &str {
    &text[..text.floor_char_boundary(4 * LONGEST_LINE)]
}

fn is_space(letter: char) -> bool {
    letter.is_whitespace() && letter != '\n'
}

/// 1,290,000 as "1.2M", and 48,250 as "48k". It never rounds up.
pub fn abbreviated(number: u64) -> String {
    let units = [(1_000_000_000_000, 'T'), (1_000_000_000, 'B'), (1_000_000, 'M'), (1_000, 'k')];
    let Some((unit, letter)) = units.into_iter().find(|&(unit, _)| number >= unit) else {
        return number.to_string();
    };
    match (number / unit, number % unit / (unit / 10)) {
        (whole @ ..10, tenths @ 1..) => format!("{whole}.{tenths}{letter}"),
        (whole, _) => format!("{whole}{letter}"),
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
