//! The dialogs that can open over the editor's page. While one is open, it gets all the input.

use super::{
    bots::BotsDialog,
    menu,
    pickers::{KindPicker, MissionPicker},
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
    KindPicker(KindPicker),
    MissionPicker(MissionPicker),
    Bots(BotsDialog),
}

impl Dialog {
    /// The editor closes the dialog when this returns any request.
    pub fn show(&mut self, ui: &mut Ui, inspection: &Inspection) -> Option<Request> {
        ui.canvas.on(Layer::Interface).fill(SCREEN, theme::NIGHT.faded(0.6));
        let request = match self {
            Self::Menu => menu::show(ui),
            Self::Question(question) => question.show(ui),
            Self::KindPicker(picker) => picker.show(ui, inspection),
            Self::MissionPicker(picker) => picker.show(ui),
            Self::Bots(bots) => bots.show(ui),
        };
        request.or(ui.take_nav(Nav::Back).then_some(Request::CloseDialog))
    }
}
