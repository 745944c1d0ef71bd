//! Fits the 1280x720 screen into a window of any shape, with bars to fill the rest.

use crate::geometry::collision::Rect;
use glam::Vec2;

pub const SCREEN: Rect = Rect::new(0.0, 0.0, 1280.0, 720.0);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    /// Device pixels to a screen pixel.
    pub scale: f32,
    /// Where the screen lies in the window, in whole device pixels.
    pub area: Rect,
}

impl Viewport {
    pub fn fit(device_size: Vec2) -> Self {
        let scale = (device_size.max(Vec2::splat(16.0)) / SCREEN.max).min_element();
        let size = (SCREEN.max * scale).round();
        let min = ((device_size - size) / 2.0).floor();
        Self { scale, area: Rect { min, max: min + size } }
    }

    /// A point on the letterbox bars gives a position outside the screen.
    pub fn to_screen(self, device_point: Vec2) -> Vec2 {
        (device_point - self.area.min) / self.scale
    }
}
