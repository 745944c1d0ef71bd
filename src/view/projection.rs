//! Where the field lies on the screen.

use crate::{field::grid::FIELD, geometry::collision::Rect};
use glam::Vec2;

/// The size of a cell, in screen pixels.
pub const CELL: f32 = 40.0;
pub const FIELD_AREA: Rect = Rect::new(0.0, 40.0, FIELD.max.x * CELL, FIELD.max.y * CELL);

pub fn to_screen(pos: Vec2) -> Vec2 {
    FIELD_AREA.min + pos * CELL
}

pub fn area_to_screen(area: Rect) -> Rect {
    Rect { min: to_screen(area.min), max: to_screen(area.max) }
}

pub fn to_field(point: Vec2) -> Vec2 {
    (point - FIELD_AREA.min) / CELL
}
