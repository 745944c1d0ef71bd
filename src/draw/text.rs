//! Lines of text: measuring, fitting, wrapping and drawing.

use super::{
    canvas::Canvas,
    colour::Colour,
    masks::{SUBPIXELS, Shape},
    transcript::Line,
};
use crate::{
    geometry::collision::Rect,
    words::numbers::{abbreviated, grouped},
};
use glam::Vec2;
use std::borrow::Cow;

/// The height of the font's capitals, in ems.
const CAP_HEIGHT: f32 = 0.727;
/// No line is wider than the screen, so no more of a string than this is ever looked at.
const MAX_LINE_CHARS: usize = 300;
/// A line is shrunk to no less than this to make it fit.
const MIN_SCALE: f32 = 0.8;

#[derive(Clone, Copy)]
pub struct TextStyle {
    pub size: f32,
    pub colour: Colour,
    is_bold: bool,
    is_capitals: bool,
    /// Extra space between letters, in ems.
    tracking: f32,
    /// The fraction of the line that lies left of its position.
    anchor: f32,
}

impl TextStyle {
    pub const fn new(size: f32, colour: Colour) -> Self {
        Self { size, colour, is_bold: false, is_capitals: false, tracking: 0.0, anchor: 0.0 }
    }

    pub const fn bold(self) -> Self {
        Self { is_bold: true, tracking: self.tracking + 0.02, ..self }
    }

    /// Draws every letter as a capital, and spaces them out a little.
    pub const fn capitals(self) -> Self {
        Self { is_capitals: true, tracking: self.tracking + 0.1, ..self }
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

    /// The size is rounded to a half pixel, so that few sizes of glyph are needed.
    pub fn scaled(self, by: f32) -> Self {
        Self { size: (self.size * by * 2.0).floor() / 2.0, ..self }
    }

    pub fn line_height(self) -> f32 {
        (self.size * 1.4).round()
    }

    /// The letters that are drawn for a text.
    fn apply(self, text: &str) -> Cow<'_, str> {
        let text = visible_start(text);
        if self.is_capitals { text.to_uppercase().into() } else { text.into() }
    }
}

impl Canvas {
    pub fn measure(&mut self, text: &str, style: TextStyle) -> f32 {
        let line = self.shaper.shape(&style.apply(text));
        let ems: f32 = line.iter().map(|(_, advance)| advance + style.tracking).sum();
        (ems - style.tracking).max(0.0) * style.size
    }

    /// One line, with its capitals centred on `pos.y`. Gives its width.
    pub fn text(&mut self, text: &str, pos: Vec2, style: TextStyle) -> f32 {
        let (width, text) = (self.measure(text, style), style.apply(text));
        if let Some(transcript) = self.transcript.as_mut().filter(|_| self.opacity > 0.0) {
            let (left, height) = (pos.x - width * style.anchor, style.size * CAP_HEIGHT);
            transcript.lines.push(Line {
                text: text.to_string(),
                area: Rect::new(left, pos.y - height / 2.0, width, height),
                font_size: style.size,
                is_cut_short: false,
                depth: transcript.next_depth(self.layer),
            });
        }
        let size = style.size * self.scale;
        let baseline = (pos.y * self.scale + size * CAP_HEIGHT / 2.0).round();
        let steps = if size < 24.0 { SUBPIXELS } else { 1 };
        let mut pen = ((pos.x - width * style.anchor) * self.scale).round();
        for &(id, advance) in self.shaper.shape(&text).iter() {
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
        let shrink = (width / self.measure(text, style)).clamp(MIN_SCALE, 1.0);
        let style = style.scaled(shrink);
        if self.measure(text, style) <= width {
            return self.text(text, pos, style);
        }
        let room = width - self.measure("…", style);
        let start = self.fitting_start(text, room, style);
        let width = self.text(&format!("{}…", start.trim_end()), pos, style);
        self.note_cut_short();
        width
    }

    /// A whole number: in full if it fits, and otherwise as thousands, millions and so on.
    pub fn number_within(&mut self, number: u64, pos: Vec2, width: f32, style: TextStyle) -> f32 {
        let full = grouped(number);
        let fits = self.measure(&full, style.scaled(MIN_SCALE)) <= width;
        self.text_within(&if fits { full } else { abbreviated(number) }, pos, width, style)
    }

    /// Wraps text into `area`, ending in an ellipsis if there is more. Gives the height used.
    pub fn paragraph(&mut self, text: &str, area: Rect, style: TextStyle) -> f32 {
        let (lines, rest) = self.wrap(text, area, style);
        self.draw_lines(&lines, area, style);
        if !rest.is_empty() {
            self.note_cut_short();
        }
        lines.len() as f32 * style.line_height()
    }

    /// The height that [`Self::paragraph`] would use.
    pub fn paragraph_height(&mut self, text: &str, area: Rect, style: TextStyle) -> f32 {
        self.wrap(text, area, style).0.len() as f32 * style.line_height()
    }

    /// Draws as much of a long text as fits, and gives the rest for the next page.
    pub fn page<'a>(&mut self, text: &'a str, area: Rect, style: TextStyle) -> &'a str {
        let (lines, rest) = self.wrap(text, area, style);
        self.draw_lines(&lines, area, style);
        rest
    }

    fn draw_lines(&mut self, lines: &[String], area: Rect, style: TextStyle) {
        for (row, line) in lines.iter().enumerate() {
            let y = style.line_height() * (row as f32 + 0.5);
            self.text(line, area.min + Vec2::new(area.size().x * style.anchor, y), style);
        }
    }

    fn note_cut_short(&mut self) {
        let transcript = self.transcript.as_mut().filter(|_| self.opacity > 0.0);
        if let Some(line) = transcript.and_then(|it| it.lines.last_mut()) {
            line.is_cut_short = true;
        }
    }

    /// The lines that fit in `area`, and the text that is left over.
    fn wrap<'a>(&mut self, text: &'a str, area: Rect, style: TextStyle) -> (Vec<String>, &'a str) {
        let (width, max_lines) = (area.size().x, (area.size().y / style.line_height()) as usize);
        let (mut lines, mut rest) = (Vec::new(), text.trim());
        while !rest.is_empty() && lines.len() < max_lines {
            let (mut line, mut after) = self.break_line(rest, width, style);
            let mut ending = "";
            if !after.is_empty() && lines.len() + 1 == max_lines {
                ending = " …";
                let room = width - self.measure(ending, style);
                (line, after) = self.break_line(rest, room, style);
            }
            lines.push(format!("{line}{ending}"));
            rest = after;
        }
        (lines, rest)
    }

    /// The first line of a text, and the rest. Only a word wider than the line is broken.
    fn break_line<'a>(
        &mut self,
        text: &'a str,
        width: f32,
        style: TextStyle,
    ) -> (&'a str, &'a str) {
        let text = text.trim_start_matches(is_space);
        let written = visible_start(text).split('\n').next().unwrap_or_default();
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
        let ends: Vec<_> = ends.take(MAX_LINE_CHARS).collect();
        let count = ends.partition_point(|&end| self.measure(&text[..end], style) <= width);
        &text[..ends[..count].last().copied().unwrap_or(0)]
    }
}

/// The part of a text that one line could show.
fn visible_start(text: &str) -> &str {
    &text[..text.floor_char_boundary(4 * MAX_LINE_CHARS)]
}

fn is_space(letter: char) -> bool {
    letter.is_whitespace() && letter != '\n'
}
