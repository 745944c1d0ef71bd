//! The pause menu, with every control listed beside it.

use super::{
    codex::Codex,
    options::Options,
    practice::Practice,
    rewind::Rewind,
    screen::{Backdrop, Context, Go, Screen},
};
use crate::{
    controls::bindings::Action,
    geometry::collision::Rect,
    run::{recording::Recording, setup::Stage},
    session::{Session, Start},
    tr,
    ui::{
        names,
        prompts::PromptKey,
        widgets::{BODY, HEADING, LABEL, SMALL, Ui},
    },
    view::theme,
};
use glam::{Vec2, vec2};
use std::sync::Arc;

const SHEET: Rect = Rect::new(220.0, 130.0, 840.0, 440.0);

pub struct Pause {
    recording: Arc<Recording>,
    is_play_test: bool,
}

impl Pause {
    pub fn go_to(session: &Session) -> Go {
        let (recording, is_play_test) = (Arc::new(session.run.snapshot()), session.is_play_test());
        Go::open(move |_| Ok(Self { recording, is_play_test }))
    }
}

impl Screen for Pause {
    fn handle(&mut self, ui: &mut Ui, _: &mut Context) -> Option<Go> {
        let inner = SHEET.grown(-30.0);
        ui.sheet(SHEET);
        ui.canvas.text(&tr!("pause-title"), inner.min + Vec2::Y * 14.0, HEADING);
        let about = names::mission_and_difficulty(&self.recording);
        ui.canvas.text_within(&about, inner.min + Vec2::Y * 48.0, 260.0, SMALL);
        controls(ui, Rect { min: inner.min + vec2(310.0, 8.0), ..inner });
        let leave = if self.is_play_test {
            (tr!("pause-editor"), Go::BackToEditor)
        } else if let Stage::Practice(index) = self.recording.setup.stage {
            (tr!("practice-back"), Practice::return_to(index))
        } else {
            (tr!("pause-quit-to-title"), Go::Title(None))
        };
        let choices = [
            (tr!("pause-resume"), Go::Back),
            (tr!("rewind"), Rewind::go_to(self.recording.clone())),
            (tr!("pause-restart"), Go::Play(Start::Restart(self.recording.clone()))),
            (tr!("options"), Go::open(|_| Ok(Options))),
            (tr!("codex"), Go::open(Codex::new)),
            leave,
            (tr!("pause-quit"), Go::Quit),
        ];
        let area =
            |row| Rect::new(inner.min.x, inner.min.y + 80.0 + 43.5 * row as f32, 260.0, 37.0);
        ui.choices(area, choices).or(ui.back_key())
    }

    fn backdrop(&self) -> Backdrop {
        Backdrop::ScreenBeneath
    }
}

fn controls(ui: &mut Ui, area: Rect) {
    const NAME_WIDTH: f32 = 180.0;
    let [lance, cancel, select, cursor] =
        [Action::Lance.into(), PromptKey::Cancel, PromptKey::Select, PromptKey::MoveCursor]
            .map(|it| ui.cap(it));
    let [lance, cancel, select, cursor, tower] = if ui.input.uses_pad {
        [lance, cancel, select, cursor, tr!("controls-in-panel")]
    } else {
        [
            tr!("controls-lance-keys", key = lance),
            tr!("controls-drop-keys", key = cancel),
            tr!("either-key", first = select, second = ui.cap(Action::Place)),
            tr!("controls-cursor-keys", keys = cursor),
            [Action::Upgrade, Action::Priority, Action::Sell].map(|it| ui.cap(it)).concat(),
        ]
    };
    let fire =
        tr!("controls-fire-keys", key = ui.cap(Action::Fire), auto = ui.cap(Action::AutoFire));
    let action_row = |action: Action| (action.title().translated(), ui.cap(action));
    let rows = [
        (tr!("controls-fly"), ui.cap(PromptKey::Fly)),
        (Action::Fire.title().translated(), fire),
        (tr!("controls-lance"), lance),
        action_row(Action::Special),
        (tr!("controls-blueprint"), ui.cap(PromptKey::TakeBlueprint)),
        (tr!("controls-drop"), cancel),
        (tr!("controls-build"), select),
        (tr!("controls-cursor"), cursor),
        (tr!("controls-tower"), tower),
        action_row(Action::NextWave),
        action_row(Action::Plan),
        action_row(Action::FastForward),
    ];
    ui.canvas.text(&tr!("controls"), area.min, LABEL);
    for (row, (name, keys)) in rows.into_iter().enumerate() {
        let pos = area.min + Vec2::Y * (32.0 + 30.0 * row as f32);
        ui.canvas.text_within(&name, pos, NAME_WIDTH - 8.0, BODY.coloured(theme::MUTED));
        let width = area.size().x - NAME_WIDTH;
        ui.prompt_within(&keys, pos + Vec2::X * NAME_WIDTH, width, BODY.coloured(theme::FAINT));
    }
}
