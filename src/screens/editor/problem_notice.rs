//! The notice along the bottom of the field that shows the mission's first error.

use super::request::Request;
use crate::{
    content::load::Inspection,
    draw::{Layer, TextStyle},
    geometry::collision::Rect,
    tr,
    ui::widgets::{SMALL, Ui},
    view::theme,
};
use glam::{Vec2, vec2};

const STYLE: TextStyle = SMALL.coloured(theme::TEXT).centred();
/// This is low enough that the centres of the field's last row can still be clicked.
const CENTRE: Vec2 = vec2(640.0, 633.0);
const MAX_TEXT_WIDTH: f32 = 1220.0;
const PADDING: f32 = 14.0;

/// Call this before showing the page, which would otherwise take the click.
pub fn handle(ui: &mut Ui, inspection: &Inspection) -> Option<Request> {
    let (_, area) = layout(ui, inspection)?;
    ui.click(area).then_some(Request::ShowProblem)
}

/// Call this after showing the page, so that the notice is drawn over it.
pub fn draw(ui: &mut Ui, inspection: &Inspection) {
    let Some((text, area)) = layout(ui, inspection) else { return };
    let fill = theme::NIGHT.mixed(theme::RED, 0.15);
    ui.canvas.on(Layer::Interface).panel(area, 6.0, fill, theme::RED);
    ui.canvas.text_within(&text, CENTRE, area.size().x - 2.0 * PADDING, STYLE);
}

fn layout(ui: &mut Ui, inspection: &Inspection) -> Option<(String, Rect)> {
    let error = inspection.errors.first()?;
    let problem = match error.line {
        Some((number, _)) => tr!("file-error-line", number, text = error.cause.clone()),
        None => error.translated_cause(),
    };
    let text = match inspection.error_count() - 1 {
        0 => problem,
        count => tr!("editor-problem-and-more", problem, count),
    };
    let width = ui.canvas.measure(&text, STYLE).min(MAX_TEXT_WIDTH) + 2.0;
    Some((text, Rect::around(CENTRE, vec2(width / 2.0 + PADDING, 11.0))))
}
