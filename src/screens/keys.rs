//! Rebinding keys.

use super::{
    menu::PAGE,
    screen::{Context, Go, Screen},
};
use crate::{
    audio::UiSound,
    controls::{
        bindings::{Action, Bindings},
        buttons::{Button, Key},
        state::InputState,
    },
    geometry::collision::Rect,
    tr,
    ui::widgets::{BODY, SMALL, Ui},
    view::theme,
};
use glam::{Vec2, vec2};

const ROWS: usize = 17;
const ROW_PITCH: f32 = 30.75;

#[derive(Default)]
pub struct Keys {
    /// The action and the slot that the next key goes into.
    waiting: Option<(Action, usize)>,
    /// The action that had to give up a key in the last change.
    displaced: Option<Action>,
}

impl Keys {
    /// While it waits, it takes every event: a key is bound, and any other press cancels.
    fn listen(&mut self, ui: &mut Ui, bindings: &mut Bindings) {
        let Some((action, slot)) = self.waiting else { return };
        let Some(pressed) = std::mem::take(&mut ui.event).pressed else { return };
        (self.waiting, ui.sound) = (None, Some(UiSound::Accept));
        if let Button::Key(key) = pressed {
            self.displaced = bindings.rebind(action, slot, key);
        }
    }

    fn note(&self, input: &InputState, bindings: &Bindings) -> Option<String> {
        if let Some((action, _)) = self.waiting {
            let escape = input.key_label(Key::ESCAPE);
            return Some(tr!("keys-waiting", action = action.title(), escape));
        }
        let action = self.displaced?;
        let keys = bindings.keys(action).iter().map(|&key| input.key_label(key));
        let keys = keys.reduce(|first, second| tr!("either-key", first, second))?;
        Some(tr!("keys-displaced", action = action.title(), keys))
    }
}

impl Screen for Keys {
    fn handle(&mut self, ui: &mut Ui, context: &mut Context) -> Option<Go> {
        let bindings = &mut context.profile.settings.keys;
        self.listen(ui, bindings);
        ui.heading(&tr!("keys"), "");
        for (index, action) in Action::all().enumerate() {
            let slot = vec2((index / ROWS) as f32, (index % ROWS) as f32);
            let corner = PAGE.min + slot * vec2(590.0, ROW_PITCH);
            ui.canvas.text_within(
                &action.title().translated(),
                corner + Vec2::Y * 13.0,
                214.0,
                BODY,
            );
            for slot in 0..Bindings::SLOTS {
                let label = match bindings.keys(action).get(slot) {
                    _ if self.waiting == Some((action, slot)) => tr!("keys-press"),
                    Some(&key) => ui.input.key_label(key),
                    None => "–".into(),
                };
                let area =
                    Rect::new(corner.x + 222.0 + 157.0 * slot as f32, corner.y - 1.0, 151.0, 28.5);
                if ui.button(area, &label) {
                    *self = Self { waiting: Some((action, slot)), displaced: None };
                    ui.has_layout_changed = true;
                }
            }
        }
        if let Some(note) = self.note(ui.input, bindings) {
            let style = SMALL.coloured(theme::GOLD).right();
            ui.canvas.text_within(&note, vec2(PAGE.max.x, 670.0), 750.0, style);
        }
        if ui.button(Rect::new(PAGE.min.x + 162.0, 650.0, 190.0, 40.0), &tr!("keys-defaults")) {
            (*bindings, *self) = Default::default();
        }
        ui.back_button()
    }
}
