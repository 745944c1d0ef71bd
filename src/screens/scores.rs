//! The best score for each mission and difficulty.

use super::{
    menu::PAGE,
    screen::{Context, Go, Screen},
};
use crate::{
    content::{difficulty::Difficulty, error::FileError},
    draw::{Colour, TextStyle},
    geometry::collision::Rect,
    run::setup::{Setup, Stage},
    session::is_endless,
    tr,
    ui::{
        names,
        widgets::{BODY, LABEL, SMALL, Ui},
    },
    view::theme,
    words::numbers::grouped,
};
use glam::{Vec2, vec2};
use std::collections::BTreeSet;

const ROW_HEIGHT: f32 = 32.0;
/// For the letters after a score, which show the help that it had.
const MARK: TextStyle = TextStyle::new(10.5, theme::AMBER).bold();

pub struct Scores {
    /// Each row's title, and the setup that its scores are filed under.
    rows: Vec<(String, Setup)>,
}

impl Scores {
    pub fn new(_: &mut Context) -> Result<Self, FileError> {
        let row = |stage: Stage| {
            let setup = Setup::new(stage.clone(), stage.default_seed(0));
            let title = match stage {
                Stage::Campaign(index) => {
                    let name = names::mission(stage.id(), &setup.start()?.mission.name);
                    tr!("numbered-mission", number = index + 1, name)
                }
                Stage::Daily => tr!("scores-daily"),
                _ => tr!("mission-endless"),
            };
            Ok((title, setup))
        };
        Ok(Self { rows: Stage::all().map(row).collect::<Result<_, _>>()? })
    }
}

impl Screen for Scores {
    fn handle(&mut self, ui: &mut Ui, context: &mut Context) -> Option<Go> {
        let (inner, progress) = (PAGE.grown(-22.0), &context.profile.progress);
        let right_edge = |column: usize| inner.max.x - 30.0 - 205.0 * (3 - column) as f32;
        ui.heading(&tr!("scores"), "");
        ui.sheet(PAGE);
        for (column, difficulty) in Difficulty::ALL.into_iter().enumerate() {
            let pos = vec2(right_edge(column), inner.min.y + 6.0);
            ui.canvas.text(&names::difficulty(difficulty), pos, LABEL.right());
        }
        let mut footnotes = BTreeSet::new();
        for (row, (title, setup)) in self.rows.iter().enumerate() {
            let top = inner.min.y + 26.0 + ROW_HEIGHT * row as f32;
            let area = Rect::new(inner.min.x, top, inner.size().x, ROW_HEIGHT);
            if row % 2 == 0 {
                ui.canvas.rounded(area, 4.0, Colour::WHITE.faded(0.035));
            }
            ui.canvas.text(title, area.centre().with_x(area.min.x + 10.0), BODY);
            for (column, difficulty) in Difficulty::ALL.into_iter().enumerate() {
                let pos = area.centre().with_x(right_edge(column));
                let Some(best) = setup.score_key().and_then(|it| progress.best(&it, difficulty))
                else {
                    ui.canvas.text("–", pos, BODY.coloured(theme::FAINT).right());
                    continue;
                };
                ui.canvas.text(&grouped(best.score), pos, BODY.right());
                let marks = names::marks(best.marks);
                let letters: String = marks.iter().map(|mark| mark.letter.as_str()).collect();
                ui.canvas.text(&letters, pos + vec2(4.0, -3.0), MARK);
                footnotes.extend(marks);
                let result_pos = pos - Vec2::X * 122.0;
                if is_endless(&setup.stage) {
                    ui.canvas.text(
                        &tr!("scores-wave", wave = best.wave),
                        result_pos,
                        SMALL.centred(),
                    );
                } else {
                    ui.stars(result_pos, 14.0, best.stars);
                }
            }
        }
        let mut pen = vec2(PAGE.max.x, 670.0);
        for mark in footnotes.into_iter().rev() {
            pen.x -= ui.canvas.text(&mark.name, pen, SMALL.right()) + 6.0;
            pen.x -= ui.canvas.text(&mark.letter, pen, MARK.right()) + 20.0;
        }
        ui.back_button()
    }
}
