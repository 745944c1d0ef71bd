//! Widgets that are typed into: a line of text, and a number.

use super::widgets::{BODY, Ui};
use crate::{
    art::Sprite,
    controls::{
        buttons::{Button, Direction, Key},
        state::{InputEvent, Nav},
    },
    draw::{SpriteDraw, TextStyle},
    geometry::collision::Rect,
    view::theme::{self, CYAN, FAINT, TEXT},
};
use glam::{Vec2, vec2};
use std::f32::consts::PI;

/// Further typing is ignored, so that an accidental paste can't flood a field.
const MAX_BYTES: usize = 2_000;
/// Only this many characters on each side of the caret are measured, since no more can be visible.
const MAX_VISIBLE_CHARS: usize = 250;
/// The room at the right of a number field, for its value and its two arrows.
const NUMBER_WIDTH: f32 = 128.0;
const ARROW_WIDTH: f32 = 28.0;

/// The state of the field that is being typed into. A screen has at most one, and `target` says
/// which of its fields that is.
pub struct TextInput<T> {
    pub target: T,
    original: String,
    text: String,
    /// A byte offset into `text`.
    caret: usize,
    /// The first byte that is in view.
    scroll: usize,
    /// If so, the next character that is typed replaces the whole text.
    is_all_selected: bool,
    area: Rect,
}

/// The state of the typing after an input event.
pub enum Typing {
    Continues,
    Done,
    Cancelled,
}

impl<T> TextInput<T> {
    /// The caret starts at the end of the text.
    pub fn new(target: T, text: &str) -> Self {
        Self {
            target,
            original: text.to_owned(),
            text: text.to_owned(),
            caret: text.len(),
            scroll: 0,
            is_all_selected: false,
            area: Rect::default(),
        }
    }

    fn with_all_selected(target: T, text: &str) -> Self {
        Self { is_all_selected: true, ..Self::new(target, text) }
    }

    /// The text, or None if it is unchanged.
    pub fn changed_text(&self) -> Option<&str> {
        (self.text != self.original).then_some(&self.text)
    }

    /// Call this before any widget, so that keys that type trigger nothing else. A shortcut or a
    /// click elsewhere ends the typing, and stays in `ui` for another widget to take.
    pub fn handle(&mut self, ui: &mut Ui) -> Typing {
        let InputEvent { pressed, key, typed, nav, .. } = ui.event;
        let shortcut =
            key.filter(|_| ui.input.is_shortcut_held()).map(|key| ui.input.shortcut_name(key));
        let mut typing = Typing::Continues;
        match (key, shortcut.as_deref()) {
            (Some(Key::UP | Key::DOWN | Key::F5 | Key::F6), _) | (_, Some("S")) => {
                return Typing::Done;
            }
            (Some(Key::TAB), _) => {
                // Tab moves the focus to the next field, as the Down key does.
                let is_back = ui.input.holds_any(&Key::SHIFTS);
                let direction = if is_back { Direction::Up } else { Direction::Down };
                ui.event = InputEvent { nav: Some(Nav::Move(direction)), ..InputEvent::default() };
                return Typing::Done;
            }
            (Some(Key::ENTER | Key::NUM_ENTER), _) => typing = Typing::Done,
            (Some(Key::ESCAPE), _) | (_, Some("Z")) => typing = Typing::Cancelled,
            (_, Some("A")) => self.is_all_selected = true,
            (Some(key), _) => self.edit_with_key(key),
            (None, _) => match (typed, pressed) {
                (Some(character), _) => self.insert(character),
                (_, Some(Button::Pad(_))) if nav.is_some() => typing = Typing::Done,
                (_, Some(Button::LeftMouse)) if !ui.is_over(self.area) => return Typing::Done,
                _ if ui.event.wheel != 0 => return Typing::Done,
                _ => return Typing::Continues,
            },
        }
        ui.event = InputEvent::default();
        typing
    }

    fn insert(&mut self, character: char) {
        if self.is_all_selected {
            self.edit_with_key(Key::BACKSPACE);
        }
        if !character.is_control() && self.text.len() < MAX_BYTES {
            self.text.insert(self.caret, character);
            self.caret += character.len_utf8();
        }
    }

    fn edit_with_key(&mut self, key: Key) {
        let (text, caret) = (&self.text, self.caret);
        let (before, after) = if self.is_all_selected {
            (0, text.len())
        } else {
            (text.floor_char_boundary(caret.saturating_sub(1)), text.ceil_char_boundary(caret + 1))
        };
        let (erased, caret) = match key {
            Key::BACKSPACE | Key::DELETE if self.is_all_selected => (before..after, 0),
            Key::BACKSPACE => (before..caret, before),
            Key::DELETE => (caret..after, caret),
            Key::LEFT => (0..0, before),
            Key::RIGHT => (0..0, after),
            Key::HOME => (0..0, 0),
            Key::END => (0..0, text.len()),
            _ => return,
        };
        self.text.replace_range(erased, "");
        self.caret = caret;
        self.is_all_selected = false;
        self.scroll = self.scroll.min(caret);
    }

    /// Draws the text, scrolled so that the caret is visible. A click moves the caret.
    pub fn show(&mut self, ui: &mut Ui, area: Rect, style: TextStyle) {
        self.area = area;
        ui.canvas.panel(area, 5.0, theme::NIGHT, CYAN);
        let (start, room) = (vec2(area.min.x + 10.0, area.centre().y), area.size().x - 20.0);
        let text = &self.text;
        let char_boundaries = |from: usize| {
            let characters = text[from..].char_indices().map(move |(at, _)| from + at);
            characters.chain([text.len()]).take(2 * MAX_VISIBLE_CHARS).collect::<Vec<_>>()
        };
        let mut width = |from: usize, to: usize| ui.canvas.measure(&text[from..to], style);

        // Scroll just far enough to show the caret, and then show as much text as fits.
        let earliest = text.floor_char_boundary(self.caret.saturating_sub(MAX_VISIBLE_CHARS));
        let starts = char_boundaries(self.scroll.max(earliest));
        let is_too_early = |&from: &usize| from < self.caret && width(from, self.caret) > room;
        let from = starts.get(starts.partition_point(is_too_early)).copied().unwrap_or(self.caret);
        let ends = char_boundaries(from);
        let mut last_within = |max_width: f32| {
            ends[ends.partition_point(|&to| width(from, to) <= max_width).saturating_sub(1)]
        };
        let to = last_within(room);
        let pointed =
            ui.input.pointer.map(|pointer| last_within(pointer.x - start.x + style.size * 0.3));
        if let Some(pointed) = pointed.filter(|_| ui.click(area)) {
            self.caret = pointed;
            self.is_all_selected = false;
        }
        self.scroll = from;

        let highlight = |x: f32, width: f32| Rect::new(x, start.y - 9.0, width, 18.0);
        if self.is_all_selected {
            let width = ui.canvas.measure(&text[from..to], style);
            ui.canvas.fill(highlight(start.x - 1.0, width + 2.0), CYAN.faded(0.35));
        }
        ui.canvas.text(&text[from..to], start, style);
        let caret = ui.canvas.measure(&text[from..self.caret.max(from)], style);
        ui.canvas.fill(highlight(start.x + caret, 1.5), CYAN);
    }
}

impl Ui<'_> {
    /// Pressing the field starts `input`, which then holds what is typed. `placeholder` is shown
    /// while the text is empty.
    pub fn text_field<T: PartialEq>(
        &mut self,
        area: Rect,
        text: &str,
        placeholder: &str,
        target: T,
        input: &mut Option<TextInput<T>>,
    ) {
        if let Some(open) = input.as_mut().filter(|open| open.target == target) {
            open.show(self, area, BODY);
            self.focusable(area);
            return;
        }
        let response = self.focusable(area);
        let border = if response.is_highlighted { CYAN } else { theme::BORDER };
        self.canvas.panel(area, 5.0, theme::NIGHT.faded(0.8), border);
        let (shown, colour) = if text.is_empty() { (placeholder, FAINT) } else { (text, TEXT) };
        let (start, room) = (vec2(area.min.x + 10.0, area.centre().y), area.size().x - 20.0);
        self.canvas.text_within(shown, start, room, BODY.coloured(colour));
        if response.is_pressed {
            *input = Some(TextInput::with_all_selected(target, text));
        }
    }

    /// A labelled number that can be typed, or stepped with its arrows, the keys or the wheel.
    /// Returns the number of steps, which is negative for down.
    pub fn number_field<T: PartialEq>(
        &mut self,
        area: Rect,
        label: &str,
        number: &str,
        target: T,
        input: &mut Option<TextInput<T>>,
    ) -> i32 {
        // Both edges are measured from the right of the row.
        let from_right = |from: f32, to: f32| Rect {
            min: area.min.with_x(area.max.x - from),
            max: area.max.with_x(area.max.x - to),
        };
        let less = from_right(NUMBER_WIDTH, NUMBER_WIDTH - ARROW_WIDTH);
        let value = from_right(NUMBER_WIDTH - ARROW_WIDTH, ARROW_WIDTH);
        let more = from_right(ARROW_WIDTH, 0.0);
        let open = input.as_mut().filter(|open| open.target == target);
        if let Some(open) = open {
            self.frame(area, true);
            let label_pos = vec2(area.min.x + 16.0, area.centre().y);
            self.canvas.text_within(label, label_pos, less.min.x - label_pos.x, BODY);
            open.show(self, from_right(NUMBER_WIDTH, 0.0).grown(-3.0), BODY);
            self.focusable(area);
            return 0;
        }
        let clicked = i32::from(self.click(more)) - i32::from(self.click(less));
        let (response, _, pushed) = self.row(area, label, NUMBER_WIDTH);
        // A long number is made smaller, since it would mean something else if it were cut short.
        let style = self.fit_prompt(number, value.size().x, BODY.coloured(CYAN).centred());
        self.canvas.text_within(number, value.centre(), value.size().x, style);
        for (button, angle) in [(less, PI), (more, 0.0)] {
            let tint = if self.is_over(button) { TEXT } else { FAINT };
            let chevron = SpriteDraw::new(Sprite::Chevron, button.centre() - Vec2::X * 2.0);
            self.canvas.sprite(chevron.turned(angle).tinted(tint));
        }
        if response.is_pressed {
            *input = Some(TextInput::with_all_selected(target, number));
        }
        clicked + pushed + self.wheel(area)
    }
}
