//! The editor's cursor on the field, which the mouse, the keys and a pad all move and press.

use crate::{
    controls::{
        buttons::{Button, Key, Pad},
        state::{InputEvent, Nav},
    },
    field::grid::{Cell, FIELD},
    ui::widgets::Ui,
    view::projection::{FIELD_AREA, to_field},
};
use glam::Vec2;

#[derive(Default)]
pub struct Cursor {
    pos: Option<Vec2>,
    /// What began the drag that is going on.
    held: Option<Button>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Press {
    Use,
    Erase,
}

/// What the cursor did in one pass.
#[derive(Clone, Copy, Default)]
pub struct Touch {
    pub is_dragging: bool,
    pub press: Option<Press>,
    /// None while the mouse is off the field.
    pub pos: Option<Vec2>,
}

impl Cursor {
    pub fn is_dragging(&self) -> bool {
        self.held.is_some()
    }

    /// Ends a drag whose button is up, or has been up since it began. Says whether it did.
    pub fn let_go(&mut self, ui: &Ui) -> bool {
        let is_let_go = |it: &mut Button| !ui.input.is_held(*it) || ui.event.pressed == Some(*it);
        self.held.take_if(is_let_go).is_some()
    }

    pub fn follow(&mut self, ui: &mut Ui) -> Touch {
        let InputEvent { pressed, nav, pointer_moved, .. } = ui.event;
        let inside = FIELD.grown(-0.01);
        if pointer_moved || matches!(pressed, Some(Button::LeftMouse | Button::RightMouse)) {
            let pointer = ui.input.pointer.filter(|_| self.is_dragging() || ui.is_over(FIELD_AREA));
            self.pos = pointer.map(|pointer| inside.nearest_point(to_field(pointer)));
        } else if let Some(Nav::Move(way)) = nav {
            let pos = inside.nearest_point(self.pos.map_or(FIELD.centre(), |it| it + way.vector()));
            self.pos = Some(Cell::at(pos).centre());
        }

        let press = match pressed {
            _ if self.pos.is_none() || self.is_dragging() => None,
            Some(Button::RightMouse | Button::Pad(Pad::X)) => Some(Press::Erase),
            Some(Button::Key(Key::DELETE | Key::BACKSPACE)) => Some(Press::Erase),
            Some(Button::LeftMouse) => Some(Press::Use),
            _ => (nav == Some(Nav::Accept)).then_some(Press::Use),
        };
        if ui.take_if(press.is_some()) {
            self.held = pressed;
        }
        Touch { is_dragging: self.is_dragging(), press, pos: self.pos }
    }
}
