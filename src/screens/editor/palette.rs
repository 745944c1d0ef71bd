//! The editor's bottom bar: cards to choose from, and room to explain them.

use crate::{
    audio::UiSound,
    controls::buttons::{Button, Key, Pad},
    draw::TextStyle,
    geometry::collision::Rect,
    ui::{
        bars,
        prompts::key_cap,
        widgets::{LABEL, Response, SMALL, Ui},
    },
    view::theme,
};
use glam::{Vec2, vec2};

pub const INFO: Rect = Rect::new(932.0, 646.0, 340.0, 68.0);
/// As many as there are keys from 1 to 0.
pub const CARDS_TO_A_PAGE: usize = 10;

pub fn slot(place: usize) -> Rect {
    Rect::new(10.0 + 84.0 * place as f32, 648.0, 79.0, 65.0)
}

/// Where a card's picture goes.
pub fn picture(card: Rect) -> Rect {
    Rect::around(card.centre() - Vec2::Y * 8.0, Vec2::splat(19.0))
}

impl Ui<'_> {
    /// A card that a click or its digit presses. Its picture is the caller's to draw.
    pub(super) fn card(&mut self, place: usize, name: &str, is_chosen: bool) -> Response {
        let area = slot(place);
        let mut response = self.mouse_area(area);
        response.is_pressed |=
            self.take_if(self.event.key.and_then(Key::digit_index) == Some(place));
        self.frame(area, response.is_highlighted || is_chosen);
        let style =
            TextStyle::new(12.0, if is_chosen { theme::CYAN } else { theme::TEXT }).centred();
        self.canvas.text_within(name, area.centre().with_y(area.max.y - 11.0), 73.0, style);
        self.canvas.text(&((place + 1) % 10).to_string(), area.min + vec2(6.0, 10.0), LABEL);
        if response.is_pressed {
            self.sound = Some(UiSound::Move);
        }
        response
    }

    /// Steps from one card to the next, by the wheel or a pad's triggers.
    pub(super) fn card_step(&mut self) -> isize {
        let mut pulled = |pad| self.take_if(self.event.pressed == Some(Button::Pad(pad)));
        let step = isize::from(pulled(Pad::RightTrigger)) - isize::from(pulled(Pad::LeftTrigger));
        step - self.wheel(bars::BOTTOM) as isize
    }

    /// Turns the pages of `count` cards, by choosing the first of the next.
    pub(super) fn pager(&mut self, count: usize, chosen: &mut usize) {
        let (page, pages) = (*chosen / CARDS_TO_A_PAGE, count.div_ceil(CARDS_TO_A_PAGE));
        let area = Rect::new(850.0, 648.0, 66.0, 65.0);
        if pages > 1 {
            let response = self.mouse_area(area);
            self.frame(area, response.is_highlighted);
            let style = SMALL.coloured(theme::TEXT).centred();
            self.canvas.text("More", area.centre() - Vec2::Y * 18.0, style);
            let count = format!("{} of {pages}", page + 1);
            self.canvas.text_within(&count, area.centre(), 60.0, SMALL.centred());
            self.canvas.text("PgDn", area.centre() + Vec2::Y * 19.0, LABEL.centred());
            let turns = usize::from(response.is_pressed || self.take_key(Key::PAGE_DOWN))
                + usize::from(self.take_key(Key::PAGE_UP)) * (pages - 1);
            if turns > 0 {
                *chosen = (page + turns) % pages * CARDS_TO_A_PAGE;
            }
        }
        *chosen = chosen.saturating_add_signed(self.card_step()).min(count.saturating_sub(1));
    }

    /// A small button that shows its key, if it has one. Only the mouse presses it.
    pub(super) fn key_button(&mut self, area: Rect, key: &str, label: &str, is_on: bool) -> bool {
        let response = self.mouse_area(area);
        self.frame(area, response.is_highlighted || is_on);
        let phrases = [key_cap(key), label.to_string()].concat();
        let phrases = &phrases[usize::from(key.is_empty())..];
        let style = SMALL.coloured(if is_on { theme::CYAN } else { theme::TEXT });
        let width = self.prompt_width(phrases, style);
        self.prompt(phrases, area.centre() - Vec2::X * width / 2.0, style);
        if response.is_pressed {
            self.sound = Some(UiSound::Move);
        }
        response.is_pressed
    }

    pub(super) fn take_key(&mut self, key: Key) -> bool {
        self.take_if(self.event.pressed == Some(Button::Key(key)))
    }

    /// Takes the key that has this letter on it.
    pub(super) fn take_letter(&mut self, letter: &str) -> bool {
        let key = self.event.key.filter(|_| self.event.pressed.is_some());
        self.take_if(key.is_some_and(|key| self.input.shortcut_name(key) == letter))
    }

    /// One of the three lines at the right of the bar.
    pub(super) fn hint(&mut self, row: usize, phrases: &str) {
        self.prompt(phrases, hint_pos(row), SMALL);
    }

    pub(super) fn typing_hints(&mut self, what: &str) {
        self.hint(0, &[key_cap("Click"), what.to_string()].concat());
        self.hint(
            1,
            &[key_cap("Enter"), "Keep it ".to_string(), key_cap("Esc"), "Cancel".to_string()]
                .concat(),
        );
    }

    pub(super) fn explain(&mut self, row: usize, words: &str) {
        self.canvas.text_within(words, hint_pos(row), INFO.size().x, SMALL.coloured(theme::TEXT));
    }
}

fn hint_pos(row: usize) -> Vec2 {
    INFO.min + vec2(0.0, 12.0 + 22.0 * row as f32)
}

/// The `place`th of `count` boxes, side by side across `area`.
pub fn share(area: Rect, place: usize, count: usize) -> Rect {
    const GAP: f32 = 6.0;
    let pitch = (area.size().x + GAP) / count as f32;
    Rect::new(area.min.x + pitch * place as f32, area.min.y, pitch - GAP, area.size().y)
}
