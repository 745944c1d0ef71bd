//! The palette, and where the field lies on the screen.

use crate::{content::unit::Side, draw::Colour, field::grid::FIELD, geometry::collision::Rect};
use glam::Vec2;

pub const NIGHT: Colour = Colour::hex(0x05070d);
pub const PANEL: Colour = Colour::hex(0x0c1422);
pub const RAISED: Colour = Colour::hex(0x151f33);
pub const BORDER: Colour = Colour::hex(0x2a3b58);
pub const TEXT: Colour = Colour::hex(0xe6f0ff);
pub const MUTED: Colour = Colour::hex(0x93a7c6);
pub const FAINT: Colour = Colour::hex(0x566884);
pub const CYAN: Colour = Colour::hex(0x4fe3ff);
pub const RED: Colour = Colour::hex(0xff4d5e);
pub const AMBER: Colour = Colour::hex(0xffa23e);
pub const GOLD: Colour = Colour::hex(0xffd45e);
pub const SCRAP: Colour = Colour::hex(0xb8f26b);
pub const GREEN: Colour = Colour::hex(0x45e08a);
pub const MAGENTA: Colour = Colour::hex(0xff5fd2);
pub const ICE: Colour = Colour::hex(0xa8d8ff);
pub const VIOLET: Colour = Colour::hex(0xb48cff);

/// Below this share of it, the hull is shown in red.
pub const LOW_HULL: f32 = 0.35;

/// Pixels to a cell.
pub const CELL: f32 = 40.0;
pub const FIELD_AREA: Rect = Rect::new(0.0, 40.0, FIELD.max.x * CELL, FIELD.max.y * CELL);

pub fn side_colour(side: Side) -> Colour {
    match side {
        Side::Player => CYAN,
        Side::Alien => RED,
        Side::Rogue => AMBER,
    }
}

pub fn to_screen(pos: Vec2) -> Vec2 {
    FIELD_AREA.min + pos * CELL
}

pub fn area_to_screen(area: Rect) -> Rect {
    Rect { min: to_screen(area.min), max: to_screen(area.max) }
}

pub fn to_field(point: Vec2) -> Vec2 {
    (point - FIELD_AREA.min) / CELL
}

/// Swings between 0 and 1, once for each 1 of `cycles`.
pub fn throb(cycles: f32) -> f32 {
    0.5 + 0.5 * crate::geometry::steering::wave(cycles)
}

/// Starts fast and settles, as `share` goes from 0 to 1.
pub fn ease_out(share: f32) -> f32 {
    let left = 1.0 - share.clamp(0.0, 1.0);
    1.0 - left * left * left
}

/// From 0 to 1, and always the same for the same numbers: for variety that needs no memory.
pub fn noise(a: u32, b: u32) -> f32 {
    let hash = xxhash_rust::xxh3::xxh3_64(&(u64::from(a) << 32 | u64::from(b)).to_le_bytes());
    (hash >> 40) as f32 / (1 << 24) as f32
}
