//! The pause menu, with every control beside it.

use super::menu::{Behind, Go, Menu};
use crate::{
    controls::bindings::Action,
    geometry::collision::Rect,
    storage::Profile,
    ui::{
        game::Game,
        prompts::Phrase::{self, Blueprints, Cancel, Cursor, Do, Fly, Point, Words},
        widgets::{BODY, HEADING, LABEL, SMALL, Ui, column},
    },
    view::theme,
};
use glam::{Vec2, vec2};

const SHEET: Rect = Rect::new(250.0, 130.0, 780.0, 440.0);

pub struct Pause;

impl Menu for Pause {
    fn show(&mut self, ui: &mut Ui, _: &mut Profile, game: &Game) -> Option<Go> {
        let inner = SHEET.grown(-30.0);
        ui.dim();
        ui.sheet(SHEET);
        ui.canvas.text("Paused", inner.min + Vec2::Y * 14.0, HEADING);
        let about =
            format!("{} · {}", game.run.sim.mission.name, game.run.setup().difficulty.name());
        ui.canvas.text_within(&about, inner.min + Vec2::Y * 48.0, 260.0, SMALL);
        controls(ui, inner.min + vec2(310.0, 8.0));
        let choices = [
            ("Resume", Go::Back),
            ("Rewind", Go::Rewind),
            ("Restart", Go::Restart),
            ("Options", Go::Options),
            ("Codex", Go::Codex),
            (if game.is_play_test { "Back to the editor" } else { "Quit to the title" }, Go::Title),
            ("Quit the game", Go::Quit),
        ];
        let first = Rect::new(inner.min.x, inner.min.y + 80.0, 260.0, 37.0);
        ui.choices(column(first, 6.5), choices).or(ui.back_key())
    }

    fn behind(&self) -> Behind {
        Behind::Mission
    }
}

fn controls(ui: &mut Ui, corner: Vec2) {
    let by_keys = |phrases: &'static [Phrase<'static>], by_pad| {
        if ui.input.uses_pad { by_pad } else { phrases }
    };
    let rows: [(&str, &[Phrase]); 11] = [
        ("Fly", &[Fly]),
        ("Fire", &[Do(Action::Fire), Words("or switch on"), Do(Action::AutoFire)]),
        (
            "Lance (hold)",
            by_keys(
                &[Do(Action::Lance), Words("or the right button, to aim")],
                &[Do(Action::Lance)],
            ),
        ),
        ("Take a blueprint", &[Blueprints]),
        ("Drop it", by_keys(&[Cancel, Words("or the right button")], &[Cancel])),
        ("Build, inspect", by_keys(&[Point, Words("or"), Do(Action::Place)], &[Point])),
        ("Move the cursor", by_keys(&[Words("the mouse, or"), Cursor], &[Cursor])),
        (
            "Upgrade, aim, sell",
            by_keys(
                &[Do(Action::Upgrade), Do(Action::Priority), Do(Action::Sell)],
                &[Words("in the tower's panel")],
            ),
        ),
        ("Call the next wave", &[Do(Action::NextWave)]),
        ("Plan (stop time)", &[Do(Action::Plan)]),
        ("Fast-forward", &[Do(Action::FastForward)]),
    ];
    ui.canvas.text("CONTROLS", corner, LABEL);
    for (row, (name, phrases)) in rows.into_iter().enumerate() {
        let pos = corner + Vec2::Y * (34.0 + 32.5 * row as f32);
        ui.canvas.text(name, pos, BODY.coloured(theme::MUTED));
        ui.prompt(phrases, pos + Vec2::X * 150.0, BODY.coloured(theme::FAINT));
    }
}
