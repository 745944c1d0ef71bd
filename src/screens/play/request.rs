//! What the HUD can ask for, by key or by button. The play screen carries it out.

use crate::{
    controls::{
        bindings::Action,
        buttons::{Button, Pad},
        state::{InputEvent, Nav},
    },
    sim::input::Order,
};

pub enum Request {
    Order(Order),
    TogglePlanning,
    ToggleFastForward,
    ToggleAutoFire,
    Menu,
}

impl Request {
    pub fn from_key(event: InputEvent) -> Option<Self> {
        // B drops a blueprint, so pressing it once too often must not open the menu.
        let is_menu = event.nav == Some(Nav::Back) && event.pressed != Some(Button::Pad(Pad::B));
        match event.action {
            Some(Action::NextWave) => Some(Self::Order(Order::NextWave)),
            // Some keys repeat while they are held, which would make a hauler lift and drop.
            Some(Action::Special) => event.pressed.map(|_| Self::Order(Order::Special)),
            Some(Action::Plan) => Some(Self::TogglePlanning),
            Some(Action::FastForward) => Some(Self::ToggleFastForward),
            Some(Action::AutoFire) => Some(Self::ToggleAutoFire),
            _ => is_menu.then_some(Self::Menu),
        }
    }
}

/// The two switches that change how time passes.
#[derive(Clone, Copy, Default)]
pub struct Toggles {
    pub is_planning: bool,
    pub is_fast: bool,
}
