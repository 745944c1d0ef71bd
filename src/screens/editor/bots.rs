//! The bots' trial, while they play and once they have.

use super::request::Request;
use crate::{
    editor::{
        report::{GAMES, Rating, Report, Row},
        trial::Trial,
    },
    geometry::collision::Rect,
    ui::widgets::{BODY, LABEL, SMALL, SUBHEADING, Ui},
    view::theme,
};
use glam::{Vec2, vec2};

const SHEET: Rect = Rect::new(240.0, 70.0, 800.0, 560.0);
const ROWS_IN_VIEW: usize = 12;
/// Where each column ends.
const COLUMNS: [f32; 4] = [150.0, 370.0, 570.0, 720.0];

pub enum Bots {
    Playing(Trial),
    Done { report: Report, rows: Vec<Row>, page: usize },
}

impl Bots {
    /// Says whether there is anything new to show.
    pub fn follow(&mut self) -> bool {
        let Self::Playing(trial) = self else { return false };
        if trial.is_done() {
            let report = trial.report();
            *self = Self::Done { rows: report.rows(), report, page: 0 };
        }
        true
    }

    pub fn show(&mut self, ui: &mut Ui) -> Option<Request> {
        let inner = SHEET.grown(-32.0);
        let button = |x: f32| Rect::new(x, inner.max.y - 40.0, 150.0, 40.0);
        ui.sheet(SHEET);
        let label = if matches!(self, Self::Playing(_)) { "Cancel" } else { "Close" };
        let closes = ui.button(button(inner.max.x - 150.0), label);
        match self {
            Self::Playing(trial) => {
                let words =
                    format!("A rookie bot and an ace bot are each playing it {GAMES} times.");
                ui.canvas.text(&words, SHEET.centre() - Vec2::Y * 50.0, BODY.centred());
                let bar = Rect::around(SHEET.centre() - Vec2::Y * 14.0, vec2(220.0, 5.0));
                ui.canvas.meter(bar, trial.progress(), theme::CYAN, theme::BORDER);
            }
            Self::Done { report, rows, page } => {
                ui.canvas.text_within(
                    report.verdict(),
                    inner.min + Vec2::Y * 8.0,
                    730.0,
                    SUBHEADING,
                );
                for (result, y) in report.results().iter().zip([40.0, 62.0]) {
                    ui.canvas.text(result, inner.min + Vec2::Y * y, BODY.coloured(theme::MUTED));
                }
                let pages = rows.len().div_ceil(ROWS_IN_VIEW).max(1);
                table(ui, inner.min + Vec2::Y * 102.0, rows, *page % pages * ROWS_IN_VIEW);
                *page += usize::from(pages > 1 && ui.button(button(inner.min.x), "More waves"));
            }
        }
        closes.then_some(Request::CloseDialog)
    }
}

fn table(ui: &mut Ui, corner: Vec2, rows: &[Row], first: usize) {
    if rows.is_empty() {
        return;
    }
    ui.canvas.text("WAVE", corner + Vec2::X * 8.0, LABEL);
    for (heading, x) in Row::HEADINGS.into_iter().zip(COLUMNS) {
        ui.canvas.text(&heading.to_uppercase(), corner + Vec2::X * x, LABEL.right());
    }
    for (index, row) in rows.iter().enumerate().skip(first).take(ROWS_IN_VIEW) {
        let pos = corner + Vec2::Y * (28.0 + 27.0 * (index - first) as f32);
        let colour = match row.rating {
            Rating::Calm => theme::GREEN,
            Rating::Fair => theme::GOLD,
            Rating::Hard => theme::AMBER,
            Rating::Deadly => theme::RED,
            Rating::Unfinished => theme::MUTED,
        };
        ui.canvas.rounded(Rect::new(pos.x, pos.y - 12.0, 736.0, 24.0), 4.0, colour.faded(0.09));
        ui.canvas.text(&(index + 1).to_string(), pos + Vec2::X * 8.0, SMALL);
        let colours = [theme::TEXT, theme::TEXT, theme::TEXT, colour];
        for ((cell, x), colour) in row.cells().iter().zip(COLUMNS).zip(colours) {
            ui.canvas.text(cell, pos + Vec2::X * x, BODY.coloured(colour).right());
        }
    }
}
