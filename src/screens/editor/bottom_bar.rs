//! The editor's bottom bar: a row of cards to choose from, and help at the right.

use crate::{
    audio::UiSound,
    controls::buttons::{Button, Key, Pad},
    draw::TextStyle,
    geometry::collision::Rect,
    tr,
    ui::prompts::hint_row,
    ui::{
        bars,
        widgets::{LABEL, Response, SMALL, Ui},
    },
    view::theme,
};
use glam::{Vec2, vec2};

pub const HELP_AREA: Rect = Rect::new(932.0, 647.0, 340.0, 68.0);
/// There is one card for each of the keys from 1 to 0.
pub const CARDS_PER_PAGE: usize = 10;
const PAGE_BUTTON: Rect = Rect::new(850.0, 648.0, 66.0, 65.0);
const MIN_HINT_HEIGHT: f32 = 19.0;
const MAX_HINT_HEIGHT: f32 = 22.0;

/// `index` counts from the first card on the page.
pub fn card_area(index: usize) -> Rect {
    Rect::new(10.0 + 84.0 * index as f32, 648.0, 79.0, 65.0)
}

pub fn card_picture_area(index: usize) -> Rect {
    Rect::around(card_area(index).centre() - Vec2::Y * 8.0, Vec2::splat(19.0))
}

/// A card, which is pressed by a click or by its digit. The caller draws its picture.
pub fn card(ui: &mut Ui, index: usize, name: &str, is_selected: bool) -> Response {
    let area = card_area(index);
    let mut response = ui.mouse_area(area);
    response.is_pressed |= ui.take_if(ui.event.key.and_then(Key::digit_index) == Some(index));
    ui.frame(area, response.is_highlighted || is_selected);
    let style = TextStyle::new(12.0, if is_selected { theme::CYAN } else { theme::TEXT }).centred();
    ui.canvas.text_within(name, area.centre().with_y(area.max.y - 11.0), 75.0, style);
    ui.canvas.text(&((index + 1) % 10).to_string(), area.min + vec2(6.0, 10.0), LABEL);
    if response.is_pressed {
        ui.sound = Some(UiSound::Move);
    }
    response
}

/// Moves the selection among `count` cards, by the wheel, a pad's triggers or turning the page.
pub fn browse_cards(ui: &mut Ui, count: usize, selected: &mut usize) {
    let (page, pages) = (*selected / CARDS_PER_PAGE, count.div_ceil(CARDS_PER_PAGE));
    if pages > 1 {
        if page_button(ui, page, pages) || ui.take_key(Key::PAGE_DOWN) {
            *selected = (page + 1) % pages * CARDS_PER_PAGE;
        } else if ui.take_key(Key::PAGE_UP) {
            *selected = (page + pages - 1) % pages * CARDS_PER_PAGE;
        }
    }
    let mut pulled = |pad| isize::from(ui.take_if(ui.event.pressed == Some(Button::Pad(pad))));
    let step = pulled(Pad::RightTrigger) - pulled(Pad::LeftTrigger);
    let step = step - ui.wheel(bars::BOTTOM) as isize;
    *selected = selected.saturating_add_signed(step).min(count.saturating_sub(1));
}

fn page_button(ui: &mut Ui, page: usize, pages: usize) -> bool {
    let response = ui.mouse_area(PAGE_BUTTON);
    ui.frame(PAGE_BUTTON, response.is_highlighted);
    let lines = [
        (tr!("editor-more"), -18.0, SMALL.coloured(theme::TEXT)),
        (tr!("page-position", page = page + 1, count = pages), 0.0, SMALL),
        (tr!("editor-key-page-down"), 19.0, TextStyle::new(11.0, theme::MUTED)),
    ];
    for (text, y, style) in lines {
        let style = ui.fit_prompt(&text, PAGE_BUTTON.size().x - 6.0, style);
        ui.canvas.text(&text, PAGE_BUTTON.centre() + Vec2::Y * y, style.centred());
    }
    response.is_pressed
}

/// Fills the right of the bar with some text, which may be empty, and rows of prompts under it.
pub fn help(ui: &mut Ui, text: &str, hints: &[String]) {
    let (min, max, width) = (HELP_AREA.min, HELP_AREA.max, HELP_AREA.size().x);
    let text_area = Rect { min, max: max - Vec2::Y * MIN_HINT_HEIGHT * hints.len() as f32 };
    let top = min.y + ui.fitted_paragraph(text, text_area, SMALL.coloured(theme::TEXT));
    let pitch = ((max.y - top) / hints.len() as f32).min(MAX_HINT_HEIGHT);
    for (row, hint) in hints.iter().enumerate() {
        let y = top + pitch * (row as f32 + 0.5);
        ui.prompt_within(hint, vec2(min.x, y), width, SMALL);
    }
}

pub fn typing_hint(ui: &Ui) -> String {
    hint_row([
        tr!("editor-hint-keep", key = ui.cap(Key::ENTER)),
        tr!("editor-hint-cancel", key = ui.cap(Key::ESCAPE)),
    ])
}
