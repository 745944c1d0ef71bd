//! The parts that most menus have: a heading, a column of choices and a Back button.

use super::screen::Go;
use crate::{
    audio::UiSound,
    controls::state::Nav,
    geometry::collision::Rect,
    tr,
    ui::widgets::{HEADING, SMALL, Ui},
};
use glam::vec2;

/// Where a full-screen menu's content may go, between its heading and its Back button.
pub const PAGE: Rect = Rect::new(80.0, 112.0, 1120.0, 520.0);

impl Ui<'_> {
    pub(super) fn heading(&mut self, title: &str, detail: &str) {
        let width = self.canvas.text_within(title, vec2(PAGE.min.x, 66.0), 700.0, HEADING);
        self.canvas.text(detail, vec2(PAGE.min.x + width + 18.0, 71.0), SMALL.capitals());
    }

    /// Call it last, so that the focus starts on the menu's own content.
    pub(super) fn back_button(&mut self) -> Option<Go> {
        let area = Rect::new(PAGE.min.x, 650.0, 150.0, 40.0);
        let is_pressed = self.button(area, &tr!("menu-back"));
        self.back_key().or(is_pressed.then_some(Go::Back))
    }

    pub(super) fn back_key(&mut self) -> Option<Go> {
        self.take_nav(Nav::Back).then(|| {
            self.sound = Some(UiSound::Back);
            Go::Back
        })
    }

    /// Shares the bottom of `area` between the choices.
    pub(super) fn choices_along_bottom(
        &mut self,
        area: Rect,
        choices: Vec<(String, Go)>,
    ) -> Option<Go> {
        let pitch = (area.size().x + 12.0) / choices.len() as f32;
        let button = |index| {
            Rect::new(area.min.x + pitch * index as f32, area.max.y - 46.0, pitch - 12.0, 46.0)
        };
        self.choices(button, choices)
    }

    /// Draws a button for each choice, in the box that `area` gives for its index.
    pub(super) fn choices(
        &mut self,
        area: impl Fn(usize) -> Rect,
        choices: impl IntoIterator<Item = (String, Go)>,
    ) -> Option<Go> {
        let mut chosen = None;
        for (index, (label, go)) in choices.into_iter().enumerate() {
            if self.button(area(index), &label) {
                chosen = Some(go);
            }
        }
        chosen
    }
}
