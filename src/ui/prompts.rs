//! Lines of words with keys in them, named as they are now bound on the device in use.

use super::widgets::Ui;
use crate::{
    controls::{
        bindings::Action,
        buttons::{Key, Pad},
        state::InputState,
    },
    draw::TextStyle,
    geometry::collision::Rect,
    view::theme,
};
use glam::Vec2;

#[derive(Clone, Copy)]
pub enum Phrase<'a> {
    Words(&'a str),
    /// A key with this printed on it.
    Cap(&'a str),
    Do(Action),
    Fly,
    /// What moves the cell cursor.
    Cursor,
    /// What takes a blueprint.
    Blueprints,
    /// What builds, or inspects.
    Point,
    Cancel,
    Menu,
}

impl Phrase<'_> {
    /// What is printed on its key. Words, and actions that the device lacks, have none.
    fn cap(self, input: &InputState) -> Option<String> {
        let either =
            |pad: &str, keys: String| Some(if input.uses_pad { pad.to_owned() } else { keys });
        let first = |action| input.key_label(input.bindings.keys(action)[0]);
        match self {
            Self::Words(_) => None,
            Self::Cap(label) => Some(label.to_owned()),
            Self::Do(action) => input.label(action),
            Self::Fly => either("Left stick", input.direction_keys_label(Action::fly)),
            Self::Cursor => either("Right stick", input.direction_keys_label(Action::cursor)),
            Self::Blueprints => either(
                "LB RB",
                format!("{}–{}", first(Action::Blueprint1), first(Action::Blueprint8)),
            ),
            Self::Point => either(Pad::A.label(), "Click".into()),
            Self::Cancel => either(Pad::B.label(), Key::ESCAPE.into()),
            Self::Menu => either(Pad::Start.label(), Key::ESCAPE.into()),
        }
    }
}

impl Ui<'_> {
    pub fn prompt_width(&mut self, phrases: &[Phrase], style: TextStyle) -> f32 {
        let opacity = std::mem::replace(&mut self.canvas.opacity, 0.0);
        let width = self.prompt(phrases, Vec2::ZERO, style);
        self.canvas.opacity = opacity;
        width
    }

    /// Starts at `pos`, and gives its width.
    pub fn prompt(&mut self, phrases: &[Phrase], pos: Vec2, style: TextStyle) -> f32 {
        let (space, mut pen) = (style.size * 0.4, pos);
        for phrase in phrases {
            if let Phrase::Words(words) = phrase {
                pen.x += self.canvas.text(words, pen, style) + space;
            } else if let Some(label) = phrase.cap(self.input) {
                let style = TextStyle::new(style.size - 1.5, theme::TEXT).centred();
                let height = (style.size * 1.55).round();
                let width =
                    (self.canvas.measure(&label, style) + style.size * 0.8).max(height).round();
                let cap = Rect::new(pen.x.round(), pen.y - height / 2.0, width, height);
                self.canvas.panel(cap, 4.0, theme::BORDER.faded(0.7), theme::FAINT);
                self.canvas.text(&label, cap.centre(), style);
                pen.x += width + space;
            }
        }
        (pen.x - pos.x - space).max(0.0)
    }

    /// A prompt in a box of its own, centred on `centre`.
    pub fn banner_prompt(&mut self, phrases: &[Phrase], centre: Vec2, style: TextStyle) -> Rect {
        let width = self.prompt_width(phrases, style);
        let area = Rect::around(centre, Vec2::new(width / 2.0 + 18.0, style.size + 5.0));
        self.canvas.panel(area, 8.0, theme::PANEL.faded(0.9), theme::CYAN.faded(0.6));
        self.prompt(phrases, centre - Vec2::X * width / 2.0, style);
        self.cover(area);
        area
    }
}

/// The words for the text that appears on the field.
pub fn field_text(message: crate::view::Message) -> String {
    use crate::view::Message;
    match message {
        Message::ScrapGained(scrap) => format!("+{scrap}"),
        Message::PowerUp => "Power up".into(),
        Message::HullLost(hull) => format!("−{hull} hull"),
        Message::TooMuchToDraw => {
            "There is too much on the field to draw, so some of it is left out.".into()
        }
    }
}
