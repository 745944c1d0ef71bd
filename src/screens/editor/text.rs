//! The page that shows the file itself. Whatever is wrong with a file can be mended here.

use super::{
    bench::Target,
    palette::{INFO, share},
    request::Request,
};
use crate::{
    controls::{
        buttons::{Direction, Key},
        state::Nav,
    },
    draw::TextStyle,
    editor::{document::Document, edit::Edit},
    geometry::collision::Rect,
    ui::{
        fields::Entry,
        widgets::{SMALL, Ui},
    },
    view::theme,
};
use glam::{Vec2, vec2};

const SHEET: Rect = Rect::new(12.0, 48.0, 1256.0, 554.0);
const PITCH: f32 = 22.0;
const LINES_IN_VIEW: usize = 24;
const CODE: TextStyle = TextStyle::new(14.0, theme::TEXT);
/// The font is not one of even widths, so a map's rows are spaced out by hand.
const MAP_PITCH: f32 = 12.0;

#[derive(Default)]
pub struct TextPage {
    /// Counted from 0, as is the first in view.
    line: usize,
    first: usize,
}

impl TextPage {
    /// Goes to the next line that has a problem, or back to the first.
    pub fn show_problem(&mut self, document: &Document) {
        let errors = &document.inspection().errors;
        let lines = errors.iter().filter_map(|it| Some(it.line.as_ref()?.0 - 1));
        if let Some(line) = lines.clone().find(|&line| line > self.line).or(lines.min()) {
            (self.line, self.first) = (line, line.saturating_sub(LINES_IN_VIEW / 2));
        }
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        document: &Document,
        entry: &mut Option<Entry<Target>>,
    ) -> Option<Request> {
        let count = document.text().lines().count().max(1);
        self.scroll(ui, count);
        ui.sheet(SHEET);
        let lines = document.text().lines().chain([""]).take(count).enumerate();
        for (index, line) in lines.skip(self.first).take(LINES_IN_VIEW) {
            let y = SHEET.min.y + 13.0 + PITCH * (index - self.first) as f32;
            let row = Rect::new(SHEET.min.x + 64.0, y, SHEET.size().x - 88.0, PITCH);
            ui.canvas.text(
                &(index + 1).to_string(),
                row.centre().with_x(row.min.x - 8.0),
                SMALL.right(),
            );
            if let Some(open) = entry.as_mut().filter(|open| open.target == Target::Line(index)) {
                open.show(ui, row, CODE);
                continue;
            }
            let is_clicked = ui.mouse_area(row).is_pressed;
            if is_clicked || (index == self.line && ui.take_nav(Nav::Accept)) {
                (self.line, *entry) = (index, Some(Entry::new(Target::Line(index), line, false)));
            }
            let mut errors = document.inspection().errors.iter();
            let error = errors.find(|it| it.line.as_ref().is_some_and(|it| it.0 == index + 1));
            let fill = if error.is_some() { theme::RED } else { theme::CYAN.faded(0.0) };
            let border = theme::CYAN.faded(0.6 * f32::from(index == self.line));
            ui.canvas.panel(row, 4.0, fill.faded(0.18), border);
            let (start, room) = (row.centre().with_x(row.min.x + 10.0), row.size().x - 20.0);
            let width = draw_line(ui, line, start, room) + 24.0;
            if let Some(error) = error.filter(|_| room - width > 120.0) {
                let style = SMALL.coloured(theme::RED.mixed(theme::TEXT, 0.4));
                ui.canvas.text_within(&error.cause, start + Vec2::X * width, room - width, style);
            }
        }
        let track = SHEET.size().y - 24.0;
        let [top, length] =
            [self.first, LINES_IN_VIEW].map(|lines| track * lines as f32 / count as f32);
        if count > LINES_IN_VIEW {
            let thumb =
                Rect::new(SHEET.max.x - 14.0, SHEET.min.y + 12.0 + top, 5.0, length.max(8.0));
            ui.canvas.rounded(thumb, 2.5, theme::FAINT);
        }
        self.bar(ui, document, entry)
    }

    fn scroll(&mut self, ui: &mut Ui, count: usize) {
        let page = LINES_IN_VIEW as isize;
        let step = match ui.event.key {
            _ if ui.event.nav == Some(Nav::Move(Direction::Up)) => -1,
            _ if ui.event.nav == Some(Nav::Move(Direction::Down)) => 1,
            Some(Key::PAGE_UP) => -page,
            Some(Key::PAGE_DOWN) => page,
            Some(Key::HOME) => isize::MIN,
            Some(Key::END) => isize::MAX,
            _ => 0,
        };
        self.line = self.line.saturating_add_signed(step).min(count - 1);
        if step != 0 {
            self.first = self.first.clamp((self.line + 1).saturating_sub(LINES_IN_VIEW), self.line);
        }
        let first = self.first.saturating_add_signed(-3 * ui.wheel(SHEET) as isize);
        self.first = first.min(count.saturating_sub(LINES_IN_VIEW));
    }

    fn bar(
        &mut self,
        ui: &mut Ui,
        document: &Document,
        entry: &mut Option<Entry<Target>>,
    ) -> Option<Request> {
        ui.typing_hints("a line to change it");
        ui.explain(2, "A text editor works too: the editor follows the file.");
        let buttons = Rect { min: vec2(12.0, 660.0), max: vec2(INFO.min.x - 300.0, 700.0) };
        let mut press =
            |place, key, label| ui.key_button(share(buttons, place, 3), key, label, false);
        let (adds, removes) =
            (press(0, "N", "New line below"), press(1, "Delete", "Remove the line"));
        let has_problems = !document.inspection().errors.is_empty();
        if has_problems && press(2, "", "Next problem") {
            Some(Request::ShowProblem)
        } else if adds || ui.take_letter("N") {
            let line = document.text().lines().nth(self.line).unwrap_or_default();
            let edit = Edit::Line(self.line, vec![line.into(), String::new()]);
            self.line += 1;
            *entry = Some(Entry::new(Target::Line(self.line), "", false));
            self.first = self.first.max((self.line + 1).saturating_sub(LINES_IN_VIEW));
            Some(Request::Edit(edit))
        } else {
            let edit = Edit::Line(self.line, Vec::new());
            (removes || ui.take_key(Key::DELETE)).then_some(Request::Edit(edit))
        }
    }
}

/// Gives its width.
fn draw_line(ui: &mut Ui, line: &str, start: Vec2, room: f32) -> f32 {
    let row = line.trim();
    let is_terrain = |symbol| matches!(symbol, '.' | '~' | '#' | 'G' | 'C');
    if row.len() < 80 && row.matches(is_terrain).count() > 20.max(row.len() * 9 / 10) {
        for (symbol, column) in row.chars().zip(0..) {
            let pos = start + Vec2::X * MAP_PITCH * (column as f32 + 0.5);
            ui.canvas.text(symbol.encode_utf8(&mut [0; 4]), pos, CODE.centred());
        }
        return MAP_PITCH * row.len() as f32;
    }
    let colour = match row.chars().next() {
        Some('#') => theme::FAINT,
        Some('[') => theme::CYAN,
        _ => theme::TEXT,
    };
    ui.canvas.text_within(line, start, room, CODE.coloured(colour))
}
