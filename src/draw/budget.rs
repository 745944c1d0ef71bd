//! How much a frame may draw. A mission can ask for any number of sprites of any size, and the
//! window must stay responsive. What comes after the budget is spent is left out.

use super::viewport::SCREEN;

const SCREENFUL: f32 = SCREEN.max.x * SCREEN.max.y;

/// The field has one, and the interface another, so that a menu shows over any field.
#[derive(Clone, Copy)]
pub struct Budget {
    quads: u32,
    /// These are pixels of the 1280x720 screen. A quad costs its whole bounding box.
    pixels: f32,
}

impl Budget {
    pub const ACCELERATED: Self = Self { quads: 400_000, pixels: 48.0 * SCREENFUL };
    pub const SOFTWARE: Self = Self { quads: 200_000, pixels: 16.0 * SCREENFUL };

    pub(super) fn is_spent(self) -> bool {
        self.quads == 0 || self.pixels <= 0.0
    }

    /// Charges for one quad.
    pub(super) fn spend(&mut self, pixels: f32) {
        self.quads = self.quads.saturating_sub(1);
        self.pixels -= pixels;
    }
}
