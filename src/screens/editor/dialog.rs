//! Whatever lies over the editor's page, and has the keys until it is answered.

use super::{
    bots::Bots,
    pickers::{self, Kinds, Originals},
    question::Question,
    request::Request,
};
use crate::{
    content::load::Inspection,
    controls::state::Nav,
    draw::{Layer, viewport::SCREEN},
    ui::widgets::Ui,
    view::theme,
};

pub enum Dialog {
    Menu,
    Question(Question),
    Kinds(Kinds),
    Originals(Originals),
    Bots(Bots),
}

impl Dialog {
    /// Any request closes it.
    pub fn show(&mut self, ui: &mut Ui, inspection: &Inspection) -> Option<Request> {
        ui.canvas.on(Layer::Interface).fill(SCREEN, theme::NIGHT.faded(0.6));
        let request = match self {
            Self::Menu => pickers::menu(ui),
            Self::Question(question) => question.show(ui),
            Self::Kinds(kinds) => kinds.show(ui, inspection),
            Self::Originals(originals) => originals.show(ui),
            Self::Bots(bots) => bots.show(ui),
        };
        request.or(ui.take_nav(Nav::Back).then_some(Request::CloseDialog))
    }
}
