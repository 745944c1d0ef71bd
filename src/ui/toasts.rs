//! Short messages that show over any screen, and go away by themselves.

use super::widgets::SMALL;
use crate::{
    draw::{Canvas, Layer, viewport::SCREEN},
    geometry::collision::Rect,
    view::theme,
};
use glam::{Vec2, vec2};

const MAX_WIDTH: f32 = 560.0;
/// This is just below a boss's health bar.
const TOP: f32 = 86.0;
/// Any more wait their turn.
const MAX_VISIBLE: usize = 3;

#[derive(Default)]
pub struct Toasts(Vec<Toast>);

struct Toast {
    text: String,
    seconds_left: f32,
    /// None until it has been drawn.
    area: Option<Rect>,
}

impl Toasts {
    /// A longer message stays longer.
    pub fn show(&mut self, text: String) {
        self.0.retain(|toast| toast.text != text);
        let seconds_left = (2.0 + text.chars().count() as f32 * 0.06).min(12.0);
        self.0.push(Toast { text, seconds_left, area: None });
    }

    /// Removes the toast at this point, and gives its text.
    pub fn remove_at(&mut self, point: Vec2) -> Option<String> {
        let is_here = |toast: &Toast| toast.area.is_some_and(|area| area.contains(point));
        self.0.iter().position(is_here).map(|index| self.0.remove(index).text)
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn advance(&mut self, seconds: f32) {
        self.0.iter_mut().take(MAX_VISIBLE).for_each(|toast| toast.seconds_left -= seconds);
        self.0.retain(|toast| toast.seconds_left > 0.0);
    }

    pub fn draw(&mut self, canvas: &mut Canvas) {
        let (style, mut top) = (SMALL.coloured(theme::TEXT).centred(), TOP);
        for toast in self.0.iter_mut().take(MAX_VISIBLE) {
            let width = canvas.measure(&toast.text, style).min(MAX_WIDTH) + 2.0;
            let text_area = Rect::new(SCREEN.centre().x - width / 2.0, top + 8.0, width, 110.0);
            let height = canvas.paragraph_height(&toast.text, text_area, style);
            let area = Rect {
                min: text_area.min - vec2(14.0, 8.0),
                max: vec2(text_area.max.x + 14.0, text_area.min.y + height + 8.0),
            };
            canvas.on(Layer::Interface).opacity = (toast.seconds_left * 3.0).min(1.0);
            canvas.panel(area, 6.0, theme::PANEL, theme::AMBER.faded(0.7));
            canvas.paragraph(&toast.text, text_area, style);
            (toast.area, top) = (Some(area), area.max.y + 6.0);
        }
        canvas.opacity = 1.0;
    }
}
