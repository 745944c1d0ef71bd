//! The Text page, which edits the file line by line. It works even if the file doesn't load.

use super::{
    bottom_bar::{self, HELP_AREA},
    field::Field,
    request::Request,
    widgets::split,
};
use crate::{
    content::error::FileError,
    controls::{
        buttons::{Direction, Key},
        state::Nav,
    },
    draw::{Canvas, TextStyle},
    editor::{document::Document, edit::Edit},
    geometry::collision::Rect,
    tr,
    ui::{
        fields::TextInput,
        prompts::key_cap,
        widgets::{SMALL, Ui},
    },
    view::theme,
};
use glam::{Vec2, vec2};

const SHEET: Rect = Rect::new(12.0, 48.0, 1256.0, 554.0);
const LINE_HEIGHT: f32 = 22.0;
const VISIBLE_LINES: usize = 24;
const LINES_PER_WHEEL_NOTCH: isize = 3;
const CODE: TextStyle = TextStyle::new(14.0, theme::TEXT);
/// The font is proportional, so a map's symbols are drawn one by one to keep its columns straight.
const MAP_SYMBOL_WIDTH: f32 = 12.0;
/// An error is written beside its line only if there is this much room.
const MIN_ERROR_WIDTH: f32 = 120.0;

/// Lines are counted from 0.
#[derive(Default)]
pub struct TextPage {
    selected: usize,
    first_visible: usize,
}

fn line_index(error: &FileError) -> Option<usize> {
    error.line.as_ref().map(|(number, _)| number - 1)
}

impl TextPage {
    /// Selects the next line that has an error. After the last one it goes back to the first.
    pub fn go_to_next_problem(&mut self, document: &Document) {
        let lines = document.inspection().errors.iter().filter_map(line_index);
        if let Some(line) = lines.clone().find(|&line| line > self.selected).or(lines.min()) {
            self.selected = line;
            self.first_visible = line.saturating_sub(VISIBLE_LINES / 2);
        }
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        document: &Document,
        text_input: &mut Option<TextInput<Field>>,
    ) -> Option<Request> {
        // An empty file still has one line to type in.
        let count = document.text().lines().count().max(1);
        let lines = document.text().lines().chain([""]).take(count).enumerate();
        self.scroll(ui, count);
        ui.sheet(SHEET);
        for (index, line) in lines.skip(self.first_visible).take(VISIBLE_LINES) {
            let y = SHEET.min.y + 13.0 + LINE_HEIGHT * (index - self.first_visible) as f32;
            let row = Rect::new(SHEET.min.x + 64.0, y, SHEET.size().x - 88.0, LINE_HEIGHT);
            let (field, number_pos) = (Field::Line(index), row.centre().with_x(row.min.x - 8.0));
            ui.canvas.text(&(index + 1).to_string(), number_pos, SMALL.right());
            if let Some(input) = text_input.as_mut().filter(|input| input.target == field) {
                input.show(ui, row, CODE);
                continue;
            }
            let is_clicked = ui.mouse_area(row).is_pressed;
            if is_clicked || (index == self.selected && ui.take_nav(Nav::Accept)) {
                self.selected = index;
                *text_input = Some(TextInput::new(field, line));
            }
            let mut errors = document.inspection().errors.iter();
            let error = errors.find(|error| line_index(error) == Some(index));
            draw_row(ui.canvas, row, line, error, index == self.selected);
        }
        self.draw_scrollbar(ui.canvas, count);
        self.buttons(ui, document, text_input)
    }

    fn scroll(&mut self, ui: &mut Ui, count: usize) {
        let step = match (ui.event.nav, ui.event.key) {
            (Some(Nav::Move(Direction::Up)), _) => -1,
            (Some(Nav::Move(Direction::Down)), _) => 1,
            (_, Some(Key::PAGE_UP)) => -(VISIBLE_LINES as isize),
            (_, Some(Key::PAGE_DOWN)) => VISIBLE_LINES as isize,
            (_, Some(Key::HOME)) => isize::MIN,
            (_, Some(Key::END)) => isize::MAX,
            _ => 0,
        };
        self.selected = self.selected.saturating_add_signed(step).min(count - 1);
        if step != 0 {
            self.scroll_to_selected();
        }
        let wheel_lines = -LINES_PER_WHEEL_NOTCH * ui.wheel(SHEET) as isize;
        let first = self.first_visible.saturating_add_signed(wheel_lines);
        self.first_visible = first.min(count.saturating_sub(VISIBLE_LINES));
    }

    fn scroll_to_selected(&mut self) {
        let min = (self.selected + 1).saturating_sub(VISIBLE_LINES);
        self.first_visible = self.first_visible.clamp(min, self.selected);
    }

    fn draw_scrollbar(&self, canvas: &mut Canvas, count: usize) {
        if count > VISIBLE_LINES {
            let pixels_per_line = (SHEET.size().y - 24.0) / count as f32;
            let top = SHEET.min.y + 12.0 + pixels_per_line * self.first_visible as f32;
            let height = (pixels_per_line * VISIBLE_LINES as f32).max(8.0);
            canvas.rounded(Rect::new(SHEET.max.x - 14.0, top, 5.0, height), 2.5, theme::FAINT);
        }
    }

    fn buttons(
        &mut self,
        ui: &mut Ui,
        document: &Document,
        text_input: &mut Option<TextInput<Field>>,
    ) -> Option<Request> {
        let click = tr!("editor-hint-line", key = key_cap(&tr!("mouse-click")));
        bottom_bar::help(ui, &tr!("editor-text-help"), &[click, bottom_bar::typing_hint(ui)]);

        let area = Rect { min: vec2(12.0, 660.0), max: vec2(HELP_AREA.min.x - 300.0, 700.0) };
        let label = tr!("editor-line-add", key = key_cap("N"));
        let adds = ui.small_button(split(area, 0, 3), &label, false) || ui.take_letter("N");
        let label = tr!("editor-line-remove", key = ui.cap(Key::DELETE));
        let removes = ui.small_button(split(area, 1, 3), &label, false) || ui.take_key(Key::DELETE);
        let has_errors = !document.inspection().errors.is_empty();
        if has_errors && ui.small_button(split(area, 2, 3), &tr!("editor-next-problem"), false) {
            Some(Request::ShowProblem)
        } else if adds {
            let line = document.text().lines().nth(self.selected).unwrap_or_default();
            let edit = Edit::Line(self.selected, vec![line.into(), String::new()]);
            self.selected += 1;
            self.scroll_to_selected();
            *text_input = Some(TextInput::new(Field::Line(self.selected), ""));
            Some(Request::Edit(edit))
        } else {
            removes.then(|| Request::Edit(Edit::Line(self.selected, Vec::new())))
        }
    }
}

fn draw_row(
    canvas: &mut Canvas,
    row: Rect,
    line: &str,
    error: Option<&FileError>,
    is_selected: bool,
) {
    let fill = theme::RED.faded(if error.is_some() { 0.18 } else { 0.0 });
    canvas.panel(row, 4.0, fill, theme::CYAN.faded(if is_selected { 0.6 } else { 0.0 }));
    let (start, room) = (row.centre().with_x(row.min.x + 10.0), row.size().x - 20.0);
    let used = draw_code(canvas, line, start, room) + 24.0;
    if let Some(error) = error.filter(|_| room - used > MIN_ERROR_WIDTH) {
        let style = SMALL.coloured(theme::RED.mixed(theme::TEXT, 0.4));
        canvas.text_within(&error.translated_cause(), start + Vec2::X * used, room - used, style);
    }
}

/// Returns the width that the line takes.
fn draw_code(canvas: &mut Canvas, line: &str, start: Vec2, room: f32) -> f32 {
    let trimmed = line.trim();
    if looks_like_map_row(trimmed) {
        for (column, symbol) in trimmed.chars().enumerate() {
            let pos = start + Vec2::X * MAP_SYMBOL_WIDTH * (column as f32 + 0.5);
            canvas.text(symbol.encode_utf8(&mut [0; 4]), pos, CODE.centred());
        }
        return MAP_SYMBOL_WIDTH * trimmed.len() as f32;
    }
    let colour = match trimmed.chars().next() {
        Some('#') => theme::FAINT,
        Some('[') => theme::CYAN,
        _ => theme::TEXT,
    };
    canvas.text_within(line, start, room, CODE.coloured(colour))
}

/// The test is loose, so that a row with a typo still lines up with the others.
fn looks_like_map_row(line: &str) -> bool {
    let symbols = line.matches(['.', '~', '#', 'G', 'C']).count();
    line.len() < 80 && symbols > 20.max(line.len() * 9 / 10)
}
