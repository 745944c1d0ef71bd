//! The opaque bars above and below the field, which the game, the viewer and the editor all fill.

use crate::{
    draw::{Canvas, Layer, viewport::SCREEN},
    geometry::collision::Rect,
    view::{projection::FIELD_AREA, theme},
};

pub const TOP: Rect = Rect::new(0.0, 0.0, SCREEN.max.x, FIELD_AREA.min.y);
pub const BOTTOM: Rect =
    Rect::new(0.0, FIELD_AREA.max.y, SCREEN.max.x, SCREEN.max.y - FIELD_AREA.max.y);

/// Leaves the canvas on the interface's layer, for what goes in the bar.
pub fn top(canvas: &mut Canvas) {
    canvas.uncovered.min.y = TOP.max.y;
    draw(canvas, TOP, TOP.max.y - 1.0);
}

/// Also leaves the canvas on the interface's layer.
pub fn bottom(canvas: &mut Canvas) {
    canvas.uncovered.max.y = BOTTOM.min.y;
    draw(canvas, BOTTOM, BOTTOM.min.y);
}

fn draw(canvas: &mut Canvas, bar: Rect, border: f32) {
    canvas.on(Layer::Bars).gradient(bar, theme::RAISED, theme::PANEL);
    canvas.fill(Rect::new(0.0, border, SCREEN.max.x, 1.0), theme::BORDER);
    canvas.on(Layer::Interface);
}
