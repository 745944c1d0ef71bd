//! A record of a frame's text and panels, from which tests read the screen and check its layout.

use super::layer::Layer;
use crate::geometry::collision::Rect;

#[derive(Debug, Default)]
pub struct Transcript {
    pub lines: Vec<Line>,
    /// Only those that are opaque enough to hide what is beneath them.
    pub panels: Vec<(Rect, Depth)>,
}

#[derive(Clone, Debug)]
pub struct Line {
    pub text: String,
    /// It is as high as a capital letter.
    pub area: Rect,
    pub font_size: f32,
    /// Whether its end was left out for lack of room.
    pub is_cut_short: bool,
    pub depth: Depth,
}

/// A greater one is drawn over a lesser one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Depth(Layer, usize);

impl Transcript {
    pub(super) fn next_depth(&self, layer: Layer) -> Depth {
        Depth(layer, self.lines.len() + self.panels.len())
    }
}
