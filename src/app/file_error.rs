//! The notice that shows while the file of the mission in play is broken. It lies over the pause
//! menu too, which is where an author who has switched windows will be.

use super::stack::ScreenStack;
use crate::{
    content::error::FileError,
    draw::{Canvas, Layer},
    geometry::collision::Rect,
    screens::play::Play,
    tr,
    ui::{
        names,
        widgets::{BODY, SMALL},
    },
    view::theme,
};
use glam::vec2;
use std::any::Any;

/// The error and its box, which keeps clear of the build bar in play, and of a menu's buttons.
pub fn find(screens: &ScreenStack) -> Option<(&FileError, Rect)> {
    let play: &Play = (screens.base() as &dyn Any).downcast_ref()?;
    let error = play.session.live_file.as_ref()?.error.as_ref()?;
    let top = if screens.top_as::<Play>().is_some() { 552.0 } else { 636.0 };
    Some((error, Rect::new(190.0, top, 900.0, 80.0)))
}

pub fn draw(canvas: &mut Canvas, error: &FileError, area: Rect) {
    let fill = theme::NIGHT.mixed(theme::RED, 0.12).faded(0.94);
    canvas.on(Layer::Interface).panel(area, 8.0, fill, theme::RED);
    let lines = [
        (error.translated_cause(), BODY),
        (names::error_line(error).unwrap_or_default(), SMALL.coloured(theme::GOLD)),
        (tr!("live-file-broken", file = &error.file), SMALL),
    ];
    for ((text, style), y) in lines.into_iter().zip([20.0, 42.0, 62.0]) {
        canvas.text_within(&text, area.min + vec2(16.0, y), area.size().x - 32.0, style);
    }
}
