//! A list that is longer than its screen.

use crate::{
    draw::viewport::SCREEN,
    geometry::collision::Rect,
    ui::widgets::{SMALL, Ui},
};
use glam::Vec2;

pub struct Pages {
    pub to_a_page: usize,
    /// From 0.
    pub open: usize,
}

impl Pages {
    /// The items on the open page.
    pub fn of<'a, T>(&mut self, items: &'a [T]) -> &'a [T] {
        self.open = self.open.min(items.len().saturating_sub(1) / self.to_a_page);
        items.chunks(self.to_a_page).nth(self.open).unwrap_or_default()
    }

    /// Two buttons that turn the page and wrap round, if there is more than one. `corner` is their
    /// top right. Call it first, so that the focus stays on them however long each page is.
    /// The wheel, Page Up and Page Down turn it too.
    pub fn buttons(&mut self, ui: &mut Ui, items: usize, corner: Vec2, names: [&str; 2]) {
        let count = items.div_ceil(self.to_a_page);
        if count > 1 {
            let area = |from_right: f32| Rect::new(corner.x - from_right, corner.y, 120.0, 40.0);
            let back = usize::from(ui.button(area(330.0), names[0])) * (count - 1);
            self.open = (self.open + back + usize::from(ui.button(area(120.0), names[1]))) % count;
            self.open = self.open.saturating_add_signed(ui.page_turn(SCREEN)).min(count - 1);
            let place = format!("{} of {count}", self.open + 1);
            ui.canvas.text(&place, area(225.0).centre(), SMALL.centred());
        }
    }

    /// How many widgets `buttons` draws.
    pub fn button_count(&self, items: usize) -> usize {
        if items > self.to_a_page { 2 } else { 0 }
    }
}
