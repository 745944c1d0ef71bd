//! The Text page, which edits the file line by line. It works even if the file doesn't load.

use super::{
    attack_preview::{AttackPreview, Caret},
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
    view::{
        projection::{FIELD_AREA, to_field},
        theme,
    },
};
use glam::{Vec2, vec2};

const SHEET: Rect = Rect::new(12.0, 48.0, 1256.0, 554.0);
/// While an attack plays on the field, the text makes way for it.
const SMALL_SHEET: Rect = Rect::new(12.0, 438.0, 860.0, 180.0);
const SHEET_PADDING: f32 = 13.0;
const LINE_HEIGHT: f32 = 22.0;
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
    /// Whether `first_visible` was worked out for the small sheet.
    is_small: bool,
    is_preview_off: bool,
    pub preview: AttackPreview,
}

fn line_index(error: &FileError) -> Option<usize> {
    error.line.as_ref().map(|(number, _)| number - 1)
}

impl TextPage {
    /// Selects the next line that has an error. After the last one it goes back to the first.
    pub fn go_to_next_problem(&mut self, document: &Document) {
        let lines = document.inspection().errors.iter().filter_map(line_index);
        if let Some(line) = lines.clone().find(|&line| line > self.selected).or(lines.min()) {
            self.go_to(line);
        }
    }

    pub fn go_to(&mut self, line: usize) {
        self.selected = line;
        self.first_visible = line.saturating_sub(self.visible_lines() / 2);
    }

    /// It is None if the author has turned the preview off.
    pub fn caret(&self, document: &Document, input: Option<&TextInput<Field>>) -> Option<Caret> {
        let typed = input.and_then(TextInput::changed_text).map(String::from);
        let inspection = document.inspection().clone();
        (!self.is_preview_off).then_some(Caret { inspection, line: self.selected, typed })
    }

    /// Where the pointer is on the preview's field, unless it is over the text or the bars.
    pub fn place_on_field(pointer: Vec2) -> Option<Vec2> {
        (FIELD_AREA.contains(pointer) && !SMALL_SHEET.contains(pointer)).then(|| to_field(pointer))
    }

    fn sheet(&self) -> Rect {
        if self.is_small { SMALL_SHEET } else { SHEET }
    }

    fn visible_lines(&self) -> usize {
        ((self.sheet().size().y - 2.0 * SHEET_PADDING) / LINE_HEIGHT) as usize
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
        if self.is_small != self.preview.is_playing() {
            self.is_small = !self.is_small;
            self.go_to(self.selected);
        }
        self.scroll(ui, count);
        let sheet = self.sheet();
        if self.is_small {
            ui.canvas.panel(sheet, 8.0, theme::NIGHT.faded(0.82), theme::BORDER);
        } else {
            ui.sheet(sheet);
        }
        for (index, line) in lines.skip(self.first_visible).take(self.visible_lines()) {
            let y = sheet.min.y + SHEET_PADDING + LINE_HEIGHT * (index - self.first_visible) as f32;
            let row = Rect::new(sheet.min.x + 64.0, y, sheet.size().x - 88.0, LINE_HEIGHT);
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
            (_, Some(Key::PAGE_UP)) => -(self.visible_lines() as isize),
            (_, Some(Key::PAGE_DOWN)) => self.visible_lines() as isize,
            (_, Some(Key::HOME)) => isize::MIN,
            (_, Some(Key::END)) => isize::MAX,
            _ => 0,
        };
        self.selected = self.selected.saturating_add_signed(step).min(count - 1);
        if step != 0 {
            self.scroll_to_selected();
        }
        let wheel_lines = -LINES_PER_WHEEL_NOTCH * ui.wheel(self.sheet()) as isize;
        let first = self.first_visible.saturating_add_signed(wheel_lines);
        self.first_visible = first.min(count.saturating_sub(self.visible_lines()));
    }

    fn scroll_to_selected(&mut self) {
        let min = (self.selected + 1).saturating_sub(self.visible_lines());
        self.first_visible = self.first_visible.clamp(min, self.selected);
    }

    fn draw_scrollbar(&self, canvas: &mut Canvas, count: usize) {
        let sheet = self.sheet();
        if count > self.visible_lines() {
            let pixels_per_line = (sheet.size().y - 24.0) / count as f32;
            let top = sheet.min.y + 12.0 + pixels_per_line * self.first_visible as f32;
            let height = (pixels_per_line * self.visible_lines() as f32).max(8.0);
            canvas.rounded(Rect::new(sheet.max.x - 14.0, top, 5.0, height), 2.5, theme::FAINT);
        }
    }

    fn buttons(
        &mut self,
        ui: &mut Ui,
        document: &Document,
        text_input: &mut Option<TextInput<Field>>,
    ) -> Option<Request> {
        let click = tr!("editor-hint-line", key = key_cap(&tr!("mouse-click")));
        let typing = bottom_bar::typing_hint(ui);
        match self.preview.caption() {
            Some(caption) => {
                let mouse = tr!("editor-hint-ship", key = key_cap(&tr!("editor-mouse")));
                let hint = if text_input.is_some() { typing } else { mouse };
                bottom_bar::help(ui, &caption, &[hint]);
            }
            None => bottom_bar::help(ui, &tr!("editor-text-help"), &[click, typing]),
        }

        let area = Rect { min: vec2(12.0, 660.0), max: vec2(HELP_AREA.min.x - 20.0, 700.0) };
        let label = tr!("editor-line-add", key = key_cap("N"));
        let adds = ui.small_button(split(area, 0, 4), &label, false) || ui.take_letter("N");
        let label = tr!("editor-line-remove", key = ui.cap(Key::DELETE));
        let removes = ui.small_button(split(area, 1, 4), &label, false) || ui.take_key(Key::DELETE);
        let label = tr!("editor-preview-toggle", key = key_cap("P"));
        self.is_preview_off ^=
            ui.small_button(split(area, 2, 4), &label, !self.is_preview_off) || ui.take_letter("P");
        let has_errors = !document.inspection().errors.is_empty();
        if has_errors && ui.small_button(split(area, 3, 4), &tr!("editor-next-problem"), false) {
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
