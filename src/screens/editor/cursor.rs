//! The editor's cursor on the field. The mouse, the keys and a pad can all move it and press it.

use crate::{
    controls::{
        buttons::{Button, Key, Pad},
        state::{InputEvent, InputState, Nav},
    },
    field::grid::{Cell, FIELD},
    ui::widgets::Ui,
    view::projection::{FIELD_AREA, to_field},
};
use glam::Vec2;

#[derive(Default)]
pub struct Cursor {
    pos: Option<Vec2>,
    /// The button that began the current drag.
    drag_button: Option<Button>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Press {
    /// Paints, places or selects, depending on the page.
    Use,
    Erase,
}

/// Where the cursor is after an input event, and whether that event pressed it.
#[derive(Clone, Copy)]
pub struct CursorInput {
    /// In cells. It is None while the mouse is off the field.
    pub pos: Option<Vec2>,
    pub press: Option<Press>,
}

impl Cursor {
    pub fn is_dragging(&self) -> bool {
        self.drag_button.is_some()
    }

    pub fn end_drag_if_released(&mut self, input: &InputState) {
        self.drag_button = self.drag_button.filter(|&button| input.is_held(button));
    }

    pub fn handle(&mut self, ui: &mut Ui) -> CursorInput {
        let InputEvent { pressed, nav, pointer_moved, .. } = ui.event;
        let inside = FIELD.grown(-0.01);
        if pointer_moved || matches!(pressed, Some(Button::LeftMouse | Button::RightMouse)) {
            let pointer = ui.input.pointer.filter(|_| self.is_dragging() || ui.is_over(FIELD_AREA));
            self.pos = pointer.map(|pointer| inside.nearest_point(to_field(pointer)));
        } else if let Some(Nav::Move(direction)) = nav {
            let moved = self.pos.map_or(FIELD.centre(), |pos| pos + direction.vector());
            self.pos = Some(Cell::at(inside.nearest_point(moved)).centre());
        }

        let press = match pressed {
            Some(Button::RightMouse | Button::Pad(Pad::X)) => Some(Press::Erase),
            Some(Button::Key(Key::DELETE | Key::BACKSPACE)) => Some(Press::Erase),
            Some(Button::LeftMouse) => Some(Press::Use),
            _ => (nav == Some(Nav::Accept)).then_some(Press::Use),
        };
        let press = press.filter(|_| self.pos.is_some() && !self.is_dragging());
        if ui.take_if(press.is_some()) {
            self.drag_button = pressed;
        }
        CursorInput { pos: self.pos, press }
    }
}
