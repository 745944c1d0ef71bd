//! The title, over a game that a bot is playing.

use super::menu::{Behind, Go, Menu, fresh_seed};
use crate::{
    art::Sprite,
    draw::{Stamp, viewport::SCREEN},
    geometry::collision::Rect,
    run::setup::{Setup, Stage},
    storage::Profile,
    ui::{
        game::Game,
        widgets::{SMALL, Ui, column},
    },
    view::theme::{self, ease_out},
};
use glam::vec2;

pub struct Title;

impl Menu for Title {
    fn show(&mut self, ui: &mut Ui, profile: &mut Profile, _: &Game) -> Option<Go> {
        let shade = theme::NIGHT.faded(0.86);
        ui.canvas.fill(Rect { max: SCREEN.max.with_x(380.0), ..SCREEN }, shade);
        ui.canvas.wash(Rect::new(380.0, 0.0, 300.0, 720.0), shade, shade.faded(0.0));
        let slide = 30.0 * (1.0 - ease_out(ui.age / 0.6));
        ui.canvas.stamp(Stamp::new(Sprite::Logo, vec2(318.0 - slide, 132.0)).scaled(0.92));
        let version = concat!("Version ", env!("CARGO_PKG_VERSION"));
        ui.canvas.text(version, vec2(1264.0, 702.0), SMALL.coloured(theme::FAINT).right());

        // A new player goes straight in, since the first mission explains itself.
        let (first, go) = match profile.progress.next_mission() {
            Some(0) => {
                let setup = Setup::new(Stage::Campaign(0), fresh_seed());
                (
                    "Start".into(),
                    Go::Play(Setup { difficulty: profile.settings.difficulty, ..setup }),
                )
            }
            Some(next) => {
                (format!("Continue: mission {}", next + 1), Go::Briefing(Stage::Campaign(next)))
            }
            None => ("Hold the line".into(), Go::Briefing(Stage::Endless)),
        };
        let start = ui.button(Rect::new(72.0, 244.0, 290.0, 54.0), &first).then_some(go);
        let rest = [
            ("Campaign", Go::Campaign),
            ("Endless", Go::Briefing(Stage::Endless)),
            ("Daily", Go::Briefing(Stage::Daily)),
            ("Codex", Go::Codex),
            ("Best scores", Go::Scores),
            ("Options", Go::Options),
            ("Credits", Go::Credits),
            ("Quit", Go::Quit),
        ];
        start.or(ui.choices(column(Rect::new(72.0, 312.0, 290.0, 38.0), 7.0), rest))
    }

    fn behind(&self) -> Behind {
        Behind::Show
    }
}
