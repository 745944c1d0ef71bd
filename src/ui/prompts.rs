//! Sentences with keys drawn in them, named as they are now bound on the device in use.
//!
//! A key goes into a message as an argument, so a translation can put it anywhere:
//! `ui.prompt(&tr!("tutorial-fly", keys = ui.cap(PromptKey::Fly)), ..)`.

use super::widgets::Ui;
use crate::{
    controls::{
        bindings::Action,
        buttons::{Key, Pad},
        state::InputState,
    },
    draw::{TextStyle, viewport::SCREEN},
    geometry::collision::Rect,
    tr,
    view::theme,
};
use glam::Vec2;

/// A key's label stands between two of these. It is a private-use character, and prompts never
/// hold a player's own text.
const CAP_MARK: char = '\u{e000}';

/// Something that a prompt can show as a key.
#[derive(Clone, Copy)]
pub enum PromptKey {
    Key(Key),
    Action(Action),
    Fly,
    MoveCursor,
    TakeBlueprint,
    /// It builds, or inspects a tower.
    Select,
    Cancel,
    Menu,
}

impl From<Key> for PromptKey {
    fn from(key: Key) -> Self {
        Self::Key(key)
    }
}

impl From<Action> for PromptKey {
    fn from(action: Action) -> Self {
        Self::Action(action)
    }
}

impl PromptKey {
    /// None for an action that the pad has no button for.
    fn label(self, input: &InputState) -> Option<String> {
        let first_key = |action| input.key_label(input.bindings.keys(action)[0]);
        Some(match (self, input.uses_pad) {
            (Self::Key(key), _) => input.key_label(key),
            (Self::Action(action), _) => input.label(action)?,
            (Self::Fly, true) => tr!("pad-left-stick"),
            (Self::Fly, false) => input.direction_keys_label(Action::fly),
            (Self::MoveCursor, true) => tr!("pad-right-stick"),
            (Self::MoveCursor, false) => input.direction_keys_label(Action::cursor),
            (Self::TakeBlueprint, true) => {
                format!("{} {}", Pad::LeftBumper.label(), Pad::RightBumper.label())
            }
            (Self::TakeBlueprint, false) => {
                format!("{}–{}", first_key(Action::Blueprint1), first_key(Action::Blueprint8))
            }
            (Self::Select, true) => Pad::A.label(),
            (Self::Select, false) => tr!("mouse-click"),
            (Self::Cancel, true) => Pad::B.label(),
            (Self::Menu, true) => Pad::Start.label(),
            (Self::Cancel | Self::Menu, false) => input.key_label(Key::ESCAPE),
        })
    }
}

/// Marks a label so that a prompt draws it as a key.
pub fn key_cap(label: &str) -> String {
    format!("{CAP_MARK}{label}{CAP_MARK}")
}

/// Puts several hints on one row. The gap is a no-break space, because a prompt trims plain ones.
pub fn hint_row<const N: usize>(hints: [String; N]) -> String {
    hints.join("\u{a0}")
}

#[derive(Clone, Copy)]
enum Piece<'a> {
    Words(&'a str),
    Cap(&'a str),
}

fn pieces(prompt: &str) -> impl Iterator<Item = Piece<'_>> {
    let texts = prompt.split(CAP_MARK).map(|piece| piece.trim_matches(' ')).enumerate();
    let piece =
        |(index, piece)| if index % 2 == 0 { Piece::Words(piece) } else { Piece::Cap(piece) };
    texts.filter(|(_, piece)| !piece.is_empty()).map(piece)
}

fn gap(style: TextStyle) -> f32 {
    style.size * 0.4
}

fn cap_style(style: TextStyle) -> TextStyle {
    TextStyle::new(style.size - 1.5, theme::TEXT).centred()
}

impl Ui<'_> {
    /// A control's key, as an argument for a prompt. It is empty if the device has no such key.
    pub fn cap(&self, control: impl Into<PromptKey>) -> String {
        control.into().label(self.input).map_or_else(String::new, |label| key_cap(&label))
    }

    pub fn prompt_width(&mut self, prompt: &str, style: TextStyle) -> f32 {
        let width: f32 =
            pieces(prompt).map(|piece| self.piece_size(piece, style).x + gap(style)).sum();
        (width - gap(style)).max(0.0)
    }

    /// Draws it from `pos` to the right, and gives its width.
    pub fn prompt(&mut self, prompt: &str, pos: Vec2, style: TextStyle) -> f32 {
        let mut pen = pos;
        for piece in pieces(prompt) {
            let size = self.piece_size(piece, style);
            match piece {
                Piece::Words(words) => {
                    self.canvas.text(words, pen, style);
                }
                Piece::Cap(label) => {
                    let cap = Rect::new(pen.x.round(), pen.y - size.y / 2.0, size.x, size.y);
                    self.canvas.panel(cap, 4.0, theme::BORDER.faded(0.7), theme::FAINT);
                    self.canvas.text(label, cap.centre(), cap_style(style));
                }
            }
            pen.x += size.x + gap(style);
        }
        (pen.x - pos.x - gap(style)).max(0.0)
    }

    /// The style, made smaller if that is needed for the prompt to fit in `width`.
    pub fn fit_prompt(&mut self, prompt: &str, width: f32, style: TextStyle) -> TextStyle {
        style.scaled((width / self.prompt_width(prompt, style)).min(1.0))
    }

    pub fn prompt_within(&mut self, prompt: &str, pos: Vec2, width: f32, style: TextStyle) -> f32 {
        let style = self.fit_prompt(prompt, width, style);
        self.prompt(prompt, pos, style)
    }

    /// A prompt in a box of its own. Gives the box.
    pub fn banner_prompt(&mut self, prompt: &str, centre: Vec2, style: TextStyle) -> Rect {
        let style = self.fit_prompt(prompt, SCREEN.size().x - 60.0, style);
        let width = self.prompt_width(prompt, style);
        let area = Rect::around(centre, Vec2::new(width / 2.0 + 18.0, style.size + 5.0));
        self.canvas.panel(area, 8.0, theme::PANEL.faded(0.9), theme::CYAN.faded(0.6));
        self.prompt(prompt, centre - Vec2::X * width / 2.0, style);
        self.block_pointer(area);
        area
    }

    fn piece_size(&mut self, piece: Piece, style: TextStyle) -> Vec2 {
        match piece {
            Piece::Words(words) => Vec2::new(self.canvas.measure(words, style), style.size),
            Piece::Cap(label) => {
                let width = self.canvas.measure(label, cap_style(style));
                let size = cap_style(style).size;
                Vec2::new((width + size * 0.8).max(size * 1.55), size * 1.55).round()
            }
        }
    }
}
