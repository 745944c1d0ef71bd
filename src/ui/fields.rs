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

/// Typing stops here, so that a stray paste can't bury a field.
const MOST_BYTES: usize = 2_000;
/// No more letters than these on each side of the caret can be in view.
const MOST_IN_VIEW: usize = 250;

/// The one field that is being typed into. `target` tells its screen which that is.
pub struct Entry<T> {
    pub target: T,
    original: String,
    text: String,
    /// In bytes.
    caret: usize,
    /// The first byte that is in view.
    scroll: usize,
    /// Whether the next letter replaces all of it.
    is_all_selected: bool,
    area: Rect,
}

pub enum Typing {
    GoesOn,
    Done,
    Cancelled,
}

impl<T> Entry<T> {
    pub fn new(target: T, text: &str, is_all_selected: bool) -> Self {
        let (original, text, area) = (text.to_owned(), text.to_owned(), Rect::default());
        Self { target, caret: text.len(), original, text, scroll: 0, is_all_selected, area }
    }

    /// The text, unless it is as it was.
    pub fn change(&self) -> Option<&str> {
        (self.text != self.original).then_some(&self.text)
    }

    /// Call before any widget, so that no key that types also does something else. A click
    /// elsewhere, or a shortcut, ends the typing and is left for whatever it was meant for.
    pub fn answer(&mut self, ui: &mut Ui) -> Typing {
        let InputEvent { pressed, key, typed, nav, .. } = ui.event;
        let shortcut =
            key.filter(|_| ui.input.is_shortcut_held()).map(|it| ui.input.shortcut_name(it));
        let mut typing = Typing::GoesOn;
        match (key, shortcut.as_deref()) {
            (Some(Key::UP | Key::DOWN | Key::F5 | Key::F6), _) | (_, Some("S")) => {
                return Typing::Done;
            }
            (Some(Key::TAB), _) => {
                let is_back = ui.input.holds_any(&Key::SHIFTS);
                let way = if is_back { Direction::Up } else { Direction::Down };
                ui.event = InputEvent { nav: Some(Nav::Move(way)), ..InputEvent::default() };
                return Typing::Done;
            }
            (Some(Key::ENTER | Key::NUM_ENTER), _) => typing = Typing::Done,
            (Some(Key::ESCAPE), _) | (_, Some("Z")) => typing = Typing::Cancelled,
            (_, Some("A")) => self.is_all_selected = true,
            (Some(key), _) => self.press(key),
            (None, _) => match (typed, pressed) {
                (Some(letter), _) => self.write(letter),
                (_, Some(Button::Pad(_))) if nav.is_some() => typing = Typing::Done,
                (_, Some(Button::LeftMouse)) if !ui.is_over(self.area) => return Typing::Done,
                _ if ui.event.wheel == 0 => return Typing::GoesOn,
                _ => return Typing::Done,
            },
        }
        ui.take_if(true);
        typing
    }

    fn write(&mut self, letter: char) {
        if self.is_all_selected {
            self.press(Key::BACKSPACE);
        }
        if !letter.is_control() && self.text.len() < MOST_BYTES {
            self.text.insert(self.caret, letter);
            self.caret += letter.len_utf8();
        }
    }

    fn press(&mut self, key: Key) {
        let (text, caret) = (&self.text, self.caret);
        let (before, after) = match self.is_all_selected {
            true => (0, text.len()),
            false => (
                text.floor_char_boundary(caret.saturating_sub(1)),
                text.ceil_char_boundary(caret + 1),
            ),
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
        (self.caret, self.is_all_selected) = (caret, false);
        self.scroll = self.scroll.min(caret);
    }

    /// Draws it as an open box, scrolled to its caret, and moves the caret to a click.
    pub fn show(&mut self, ui: &mut Ui, area: Rect, style: TextStyle) {
        self.area = area;
        ui.canvas.panel(area, 5.0, theme::NIGHT, CYAN);
        let (start, room) = (vec2(area.min.x + 10.0, area.centre().y), area.size().x - 20.0);
        let text = &self.text;
        let stops = |from: usize| {
            let letters = text[from..].char_indices().map(move |(at, _)| from + at);
            letters.chain([text.len()]).take(2 * MOST_IN_VIEW).collect::<Vec<_>>()
        };
        let mut width = |from: usize, to: usize| ui.canvas.measure(&text[from..to], style);

        let earliest = text.floor_char_boundary(self.caret.saturating_sub(MOST_IN_VIEW));
        let starts = stops(self.scroll.max(earliest));
        let is_too_early = |&from: &usize| from < self.caret && width(from, self.caret) > room;
        let from = starts.get(starts.partition_point(is_too_early)).copied().unwrap_or(self.caret);
        let ends = stops(from);
        let mut last_within = |reach: f32| {
            ends[ends.partition_point(|&to| width(from, to) <= reach).saturating_sub(1)]
        };
        let to = last_within(room);
        let pointed = ui.input.pointer.map(|it| last_within(it.x - start.x + style.size * 0.3));
        if let Some(pointed) = pointed.filter(|_| ui.click(area)) {
            (self.caret, self.is_all_selected) = (pointed, false);
        }
        self.scroll = from;

        let mark = |x: f32, width: f32| Rect::new(x, start.y - 9.0, width, 18.0);
        if self.is_all_selected {
            let width = ui.canvas.measure(&text[from..to], style);
            ui.canvas.fill(mark(start.x - 1.0, width + 2.0), CYAN.faded(0.35));
        }
        ui.canvas.text(&text[from..to], start, style);
        let caret = ui.canvas.measure(&text[from..self.caret.max(from)], style);
        ui.canvas.fill(mark(start.x + caret, 1.5), CYAN);
    }
}

impl Ui<'_> {
    /// Pressing it opens `entry`, which then holds what is typed. `hint` shows while it is empty.
    pub fn text_field<T: PartialEq>(
        &mut self,
        area: Rect,
        (text, hint): (&str, &str),
        target: T,
        entry: &mut Option<Entry<T>>,
    ) {
        if let Some(open) = entry.as_mut().filter(|open| open.target == target) {
            open.show(self, area, BODY);
            self.focusable(area);
            return;
        }
        let response = self.focusable(area);
        let border = if response.is_highlighted { CYAN } else { theme::BORDER };
        self.canvas.panel(area, 5.0, theme::NIGHT.faded(0.8), border);
        let (shown, colour) = if text.is_empty() { (hint, FAINT) } else { (text, TEXT) };
        let (start, room) = (vec2(area.min.x + 10.0, area.centre().y), area.size().x - 20.0);
        self.canvas.text_within(shown, start, room, BODY.coloured(colour));
        if response.is_pressed {
            *entry = Some(Entry::new(target, text, true));
        }
    }

    /// A labelled number, which can be typed or stepped. Gives the steps, up or down.
    pub fn number_field<T: PartialEq>(
        &mut self,
        area: Rect,
        (label, number): (&str, &str),
        target: T,
        entry: &mut Option<Entry<T>>,
    ) -> i32 {
        let end = |from: f32, to: f32| Rect {
            min: area.min.with_x(area.max.x - from),
            max: area.max.with_x(area.max.x - to),
        };
        let (less, value, more) = (end(128.0, 100.0), end(100.0, 28.0), end(28.0, 0.0));
        let open = entry.as_mut().filter(|open| open.target == target);
        if let Some(open) = open {
            self.frame(area, true);
            self.canvas.text(label, vec2(area.min.x + 16.0, area.centre().y), BODY);
            open.show(self, end(128.0, 0.0).grown(-3.0), BODY);
            self.focusable(area);
            return 0;
        }
        let clicked = i32::from(self.click(more)) - i32::from(self.click(less));
        let (response, _, pushed) = self.row(area, label, 128.0);
        let style = BODY.coloured(CYAN).centred();
        self.canvas.text_within(number, value.centre(), value.size().x, style);
        for (button, angle) in [(less, PI), (more, 0.0)] {
            let tint = if self.is_over(button) { TEXT } else { FAINT };
            let chevron = SpriteDraw::new(Sprite::Chevron, button.centre() - Vec2::X * 2.0);
            self.canvas.sprite(chevron.turned(angle).tinted(tint));
        }
        if response.is_pressed {
            *entry = Some(Entry::new(target, number, true));
        }
        clicked + pushed + self.wheel(area)
    }
}
