//! The best score for each mission and difficulty.

use super::menu::{Go, Menu, PAGE};
use crate::{
    content::{difficulty::Difficulty, error::FileError},
    draw::{Colour, TextStyle, text::grouped},
    geometry::collision::Rect,
    run::setup::{Setup, Stage},
    storage::Profile,
    ui::{
        game::Game,
        widgets::{BODY, LABEL, SMALL, Ui},
    },
    view::theme,
};
use glam::{Vec2, vec2};
use std::collections::BTreeSet;

const ROW: f32 = 32.0;
/// The letters after a score, for the help that it had.
const MARK: TextStyle = TextStyle::new(10.5, theme::AMBER).bold();

pub struct Scores {
    /// Each row's name, and its setup.
    rows: Vec<(String, Setup)>,
}

impl Scores {
    pub fn new() -> Result<Self, FileError> {
        let row = |stage: Stage| {
            let setup = Setup::new(stage.clone(), stage.default_seed(0));
            let name = match stage {
                Stage::Campaign(index) => format!("{}. {}", index + 1, setup.start()?.mission.name),
                Stage::Daily => "Today's daily".into(),
                _ => "Endless".into(),
            };
            Ok((name, setup))
        };
        Ok(Self { rows: Stage::all().map(row).collect::<Result<_, _>>()? })
    }
}

impl Menu for Scores {
    fn show(&mut self, ui: &mut Ui, profile: &mut Profile, _: &Game) -> Option<Go> {
        let inner = PAGE.grown(-22.0);
        let right_edge = |column: usize| inner.max.x - 30.0 - 205.0 * (3 - column) as f32;
        ui.heading("Best scores", "");
        ui.sheet(PAGE);
        for (column, difficulty) in Difficulty::ALL.into_iter().enumerate() {
            ui.canvas.text(
                &difficulty.name().to_uppercase(),
                vec2(right_edge(column), inner.min.y + 6.0),
                LABEL.right(),
            );
        }
        let mut footnotes = BTreeSet::new();
        for (row, (name, setup)) in self.rows.iter().enumerate() {
            let area =
                Rect::new(inner.min.x, inner.min.y + 26.0 + ROW * row as f32, inner.size().x, ROW);
            ui.canvas.rounded(
                area,
                4.0,
                Colour::WHITE.faded(if row % 2 == 0 { 0.035 } else { 0.0 }),
            );
            ui.canvas.text(name, area.centre().with_x(area.min.x + 10.0), BODY);
            for (column, difficulty) in Difficulty::ALL.into_iter().enumerate() {
                let pos = area.centre().with_x(right_edge(column));
                let Some(best) =
                    setup.record_name().and_then(|it| profile.progress.best(&it, difficulty))
                else {
                    ui.canvas.text("–", pos, BODY.coloured(theme::FAINT).right());
                    continue;
                };
                ui.canvas.text(&grouped(best.score), pos, BODY.right());
                let initials: String = best.marks.names().map(initial).collect();
                ui.canvas.text(&initials, pos + vec2(4.0, -3.0), MARK);
                footnotes.extend(best.marks.names());
                match setup.stage {
                    Stage::Campaign(_) => ui.stars(pos - Vec2::X * 122.0, 14.0, best.stars),
                    _ => {
                        ui.canvas.text(
                            &format!("wave {}", best.wave),
                            pos - Vec2::X * 122.0,
                            SMALL.centred(),
                        );
                    }
                }
            }
        }
        let mut pen = vec2(PAGE.max.x, 670.0);
        for mark in footnotes.into_iter().rev() {
            pen.x -= ui.canvas.text(mark, pen, SMALL.right()) + 6.0;
            pen.x -= ui.canvas.text(&initial(mark), pen, MARK.right()) + 20.0;
        }
        ui.back_button()
    }
}

fn initial(mark: &str) -> String {
    mark.chars().take(1).flat_map(char::to_uppercase).collect()
}
