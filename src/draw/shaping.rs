//! Turns a line of text into glyphs.

use super::masks::font;
use std::{collections::HashMap, rc::Rc};
use swash::{GlyphId, shape::ShapeContext};

const MAX_CACHED_LINES: usize = 4_000;

/// Each glyph, and its advance in ems.
type Shaped = Rc<[(GlyphId, f32)]>;

/// Remembers shaped lines, since most text is the same from one frame to the next.
#[derive(Default)]
pub(super) struct Shaper {
    context: ShapeContext,
    lines: HashMap<String, Shaped>,
}

impl Shaper {
    pub fn shape(&mut self, text: &str) -> Shaped {
        if let Some(line) = self.lines.get(text) {
            return line.clone();
        }
        let mut glyphs = Vec::new();
        let mut shaper = self.context.builder(font()).size(1.0).build();
        shaper.add_str(&text.replace(char::is_control, " "));
        shaper.shape_with(|cluster| {
            glyphs.extend(cluster.glyphs.iter().map(|it| (it.id, it.advance)))
        });
        if self.lines.len() > MAX_CACHED_LINES {
            self.lines.clear();
        }
        self.lines.entry(text.to_owned()).or_insert(glyphs.into()).clone()
    }
}
