//! The dialog that shows the bots' progress through a mission, and then their report.

use super::request::Request;
use crate::{
    draw::Colour,
    editor::{
        report::{GAMES_PER_BOT, Rating, Report, Row},
        trial::Trial,
    },
    geometry::collision::Rect,
    screens::screen::Poll,
    tr,
    ui::widgets::{BODY, LABEL, SMALL, SUBHEADING, Ui},
    view::theme,
    words::Message,
};
use glam::{Vec2, vec2};
use itertools::Itertools;

const SHEET: Rect = Rect::new(240.0, 70.0, 800.0, 560.0);
const ROWS_PER_PAGE: usize = 12;
/// The first column starts at this x, and each of the others ends at its own.
const FIRST_COLUMN_START: f32 = 8.0;
const COLUMN_ENDS: [f32; 4] = [150.0, 370.0, 570.0, 720.0];

pub enum BotsDialog {
    Playing(Trial),
    Done { report: Report, rows: Vec<Row>, page: usize },
}

impl BotsDialog {
    pub fn poll(&mut self) -> Poll {
        let Self::Playing(trial) = self else { return Poll::Unchanged };
        if trial.is_done() {
            let report = trial.report();
            *self = Self::Done { rows: report.rows(), report, page: 0 };
        }
        Poll::Changed
    }

    pub fn show(&mut self, ui: &mut Ui) -> Option<Request> {
        let inner = SHEET.grown(-32.0);
        let button = |x: f32| Rect::new(x, inner.max.y - 40.0, 150.0, 40.0);
        let width = inner.size().x;
        ui.sheet(SHEET);
        let label = match self {
            Self::Playing(_) => tr!("editor-cancel"),
            Self::Done { .. } => tr!("editor-close"),
        };
        let closes = ui.button(button(inner.max.x - 150.0), &label);
        match self {
            Self::Playing(trial) => {
                let text = tr!("editor-bots-playing", games = GAMES_PER_BOT);
                ui.canvas.text_within(
                    &text,
                    SHEET.centre() - Vec2::Y * 50.0,
                    width,
                    BODY.centred(),
                );
                let bar = Rect::around(SHEET.centre() - Vec2::Y * 14.0, vec2(220.0, 5.0));
                ui.canvas.meter(bar, trial.progress(), theme::CYAN, theme::BORDER);
            }
            Self::Done { report, rows, page } => {
                let verdict = report.verdict().translated();
                ui.canvas.text_within(&verdict, inner.min + Vec2::Y * 8.0, width, SUBHEADING);
                let summaries = report.summaries().iter().map(Message::translated).join("\n");
                let area = Rect::new(inner.min.x, inner.min.y + 28.0, width, 68.0);
                ui.fitted_paragraph(&summaries, area, BODY.coloured(theme::MUTED));

                let pages = rows.len().div_ceil(ROWS_PER_PAGE);
                if pages > 1 && ui.button(button(inner.min.x), &tr!("editor-more-waves")) {
                    *page = (*page + 1) % pages;
                }
                draw_table(ui, inner.min + Vec2::Y * 106.0, rows, *page * ROWS_PER_PAGE);
            }
        }
        closes.then_some(Request::CloseDialog)
    }
}

fn draw_table(ui: &mut Ui, corner: Vec2, rows: &[Row], first: usize) {
    if rows.is_empty() {
        return;
    }
    let [wave_heading, headings @ ..] = Row::headings().map(|heading| heading.translated());
    ui.canvas.text(&wave_heading, corner + Vec2::X * FIRST_COLUMN_START, LABEL);
    for (heading, x) in headings.iter().zip(COLUMN_ENDS) {
        ui.canvas.text(heading, corner + Vec2::X * x, LABEL.right());
    }
    for (index, row) in rows.iter().enumerate().skip(first).take(ROWS_PER_PAGE) {
        let pos = corner + Vec2::Y * (28.0 + 27.0 * (index - first) as f32);
        let colour = rating_colour(row.rating);
        ui.canvas.rounded(Rect::new(pos.x, pos.y - 12.0, 736.0, 24.0), 4.0, colour.faded(0.09));
        let [wave, cells @ ..] = row.cells(index).map(|cell| cell.translated());
        ui.canvas.text(&wave, pos + Vec2::X * FIRST_COLUMN_START, SMALL);
        let colours = [theme::TEXT, theme::TEXT, theme::TEXT, colour];
        for ((cell, x), colour) in cells.iter().zip(COLUMN_ENDS).zip(colours) {
            ui.canvas.text(cell, pos + Vec2::X * x, BODY.coloured(colour).right());
        }
    }
}

fn rating_colour(rating: Rating) -> Colour {
    match rating {
        Rating::Calm => theme::GREEN,
        Rating::Fair => theme::GOLD,
        Rating::Hard => theme::AMBER,
        Rating::Deadly => theme::RED,
        Rating::Unfinished => theme::MUTED,
    }
}
