//! Small widgets and layout helpers that only the editor uses.

use crate::{
    audio::UiSound,
    controls::buttons::{Button, Key},
    draw::TextStyle,
    geometry::collision::Rect,
    tr,
    ui::{
        prompts::key_cap,
        widgets::{SMALL, Ui},
    },
    view::theme,
};
use glam::Vec2;

/// The opacity of a button that would do nothing.
pub const DISABLED_OPACITY: f32 = 0.4;

impl Ui<'_> {
    /// A small button that only the mouse presses. Its label is a prompt, so it can show a key.
    pub(super) fn small_button(&mut self, area: Rect, label: &str, is_selected: bool) -> bool {
        let response = self.mouse_area(area);
        self.frame(area, response.is_highlighted || is_selected);
        let style = SMALL.coloured(if is_selected { theme::CYAN } else { theme::TEXT });
        let style = self.fit_prompt(label, area.size().x - 8.0, style);
        let width = self.prompt_width(label, style);
        self.prompt(label, area.centre() - Vec2::X * width / 2.0, style);
        if response.is_pressed {
            self.sound = Some(UiSound::Move);
        }
        response.is_pressed
    }

    /// Wraps text into `area`, in a smaller size if that makes it fit. Returns the height used.
    pub(super) fn fitted_paragraph(&mut self, text: &str, area: Rect, style: TextStyle) -> f32 {
        let taller = Rect { max: area.max + Vec2::Y * style.line_height(), ..area };
        let mut fits = |style| self.canvas.paragraph_height(text, taller, style) <= area.size().y;
        let fitting = [style, style.scaled(0.9)].into_iter().find(|&style| fits(style));
        self.canvas.paragraph(text, area, fitting.unwrap_or(style.scaled(0.8)))
    }

    pub(super) fn take_key(&mut self, key: Key) -> bool {
        self.take_if(self.event.pressed == Some(Button::Key(key)))
    }

    /// Takes a press of the key that has this letter printed on it, wherever the layout puts it.
    pub(super) fn take_letter(&mut self, letter: &str) -> bool {
        let key = self.event.key.filter(|_| self.event.pressed.is_some());
        self.take_if(key.is_some_and(|key| self.input.shortcut_name(key) == letter))
    }

    /// A key cap for a prompt, such as Shift+F5.
    pub(super) fn shift_cap(&self, key: Key) -> String {
        key_cap(&tr!("editor-with-shift", key = self.input.key_label(key)))
    }
}

/// A key cap for a prompt, such as Ctrl+S.
pub fn ctrl_cap(letter: &str) -> String {
    key_cap(&tr!("editor-with-ctrl", key = letter))
}

/// Splits `area` into `count` equal boxes side by side, and returns the one at `index`.
pub fn split(area: Rect, index: usize, count: usize) -> Rect {
    const GAP: f32 = 6.0;
    let spacing = (area.size().x + GAP) / count as f32;
    Rect::new(area.min.x + spacing * index as f32, area.min.y, spacing - GAP, area.size().y)
}
