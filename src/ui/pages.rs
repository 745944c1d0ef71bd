//! A list that is longer than its screen.

use super::widgets::{SMALL, Ui};
use crate::{draw::viewport::SCREEN, geometry::collision::Rect, tr};
use glam::Vec2;

pub struct Pages {
    pub per_page: usize,
    /// The index of the open page.
    pub current: usize,
}

impl Pages {
    pub fn new(per_page: usize) -> Self {
        Self { per_page, current: 0 }
    }

    /// The items on the open page.
    pub fn visible<'a, T>(&mut self, items: &'a [T]) -> &'a [T] {
        self.current = self.current.min(items.len().saturating_sub(1) / self.per_page);
        items.chunks(self.per_page).nth(self.current).unwrap_or_default()
    }

    /// Draws two buttons that turn the page, if there is more than one. `corner` is their top right.
    /// Call it before the list, so that the focus stays on them however long each page is.
    pub fn buttons(&mut self, ui: &mut Ui, items: usize, corner: Vec2, labels: [String; 2]) {
        let count = items.div_ceil(self.per_page);
        if count > 1 {
            let area = |from_right: f32| Rect::new(corner.x - from_right, corner.y, 120.0, 40.0);
            let back = usize::from(ui.button(area(330.0), &labels[0])) * (count - 1);
            let forward = usize::from(ui.button(area(120.0), &labels[1]));
            self.current = (self.current + back + forward) % count;
            self.current = self.current.saturating_add_signed(ui.page_turn(SCREEN)).min(count - 1);
            let position = tr!("page-position", page = self.current + 1, count);
            ui.canvas.text(&position, area(225.0).centre(), SMALL.centred());
        }
    }

    /// How many widgets `buttons` draws.
    pub fn button_count(&self, items: usize) -> usize {
        if items > self.per_page { 2 } else { 0 }
    }
}

/// The labels for a list that has its newest item first.
pub fn newer_and_older() -> [String; 2] {
    [tr!("page-newer"), tr!("page-older")]
}
