//! Rebinding.

use super::menu::{Go, Menu, PAGE};
use crate::{
    audio::UiSound,
    controls::{
        bindings::{Action, Bindings},
        buttons::{Button, Key},
    },
    geometry::collision::Rect,
    storage::Profile,
    ui::{
        game::Game,
        widgets::{BODY, SMALL, Ui},
    },
    view::theme,
};
use glam::{Vec2, vec2};

const ROWS: usize = 16;
const ROW: f32 = 32.5;

#[derive(Default)]
pub struct Keys {
    /// The slot that the next key goes into.
    waiting: Option<(Action, usize)>,
    /// What the last change did to another action.
    side_effect: String,
}

impl Keys {
    /// While it waits, every gesture is its own: a key binds, and anything else cancels.
    fn listen(&mut self, ui: &mut Ui, bindings: &mut Bindings) {
        let Some((action, slot)) = self.waiting else { return };
        let Some(pressed) = std::mem::take(&mut ui.event).pressed else { return };
        (self.waiting, ui.sound) = (None, Some(UiSound::Accept));
        if let Button::Key(key) = pressed
            && let Some(other) = bindings.rebind(action, slot, key)
        {
            let keys: Vec<_> =
                bindings.keys(other).iter().map(|&key| ui.input.key_label(key)).collect();
            self.side_effect = format!(
                "That key was taken, so \"{}\" is now {}.",
                other.title(),
                keys.join(" or ")
            );
        }
    }
}

impl Menu for Keys {
    fn show(&mut self, ui: &mut Ui, profile: &mut Profile, _: &Game) -> Option<Go> {
        let bindings = &mut profile.settings.keys;
        self.listen(ui, bindings);
        ui.heading("Keys", "");
        for (index, action) in Action::all().enumerate() {
            let corner =
                PAGE.min + vec2(590.0 * (index / ROWS) as f32, ROW * (index % ROWS) as f32);
            ui.canvas.text(action.title(), corner + Vec2::Y * 14.0, BODY);
            for slot in 0..Bindings::SLOTS {
                let label = match bindings.keys(action).get(slot) {
                    _ if self.waiting == Some((action, slot)) => "Press a key…".into(),
                    Some(&key) => ui.input.key_label(key),
                    None => "–".into(),
                };
                if ui.button(
                    Rect::new(corner.x + 222.0 + 157.0 * slot as f32, corner.y - 1.0, 151.0, 30.0),
                    &label,
                ) {
                    *self = Self { waiting: Some((action, slot)), side_effect: String::new() };
                    ui.has_rearranged = true;
                }
            }
        }
        let note = match self.waiting {
            Some((action, _)) => format!(
                "Press the key for \"{}\". {} cancels.",
                action.title(),
                String::from(Key::ESCAPE)
            ),
            None => self.side_effect.clone(),
        };
        ui.canvas.text(&note, vec2(PAGE.max.x, 670.0), SMALL.coloured(theme::GOLD).right());
        if ui.button(Rect::new(PAGE.min.x + 162.0, 650.0, 190.0, 40.0), "Use the defaults") {
            (*bindings, *self) = Default::default();
        }
        ui.back_button()
    }
}
