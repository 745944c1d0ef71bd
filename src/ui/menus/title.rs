//! The title, over a game that a bot is playing.

use super::menu::{Behind, Go, Menu};
use crate::{
    art::Sprite,
    draw::{SpriteDraw, viewport::SCREEN},
    geometry::collision::Rect,
    run::setup::{Setup, Stage, fresh_seed},
    storage::{
        Profile,
        library::{Entry, RunCategory},
    },
    ui::{
        figures::clock,
        game::Game,
        widgets::{SMALL, Ui},
    },
    view::{animation::ease_out, theme},
};
use glam::vec2;

pub struct Title {
    /// The run that Continue offers.
    saved: Option<Entry>,
}

impl Title {
    pub fn new(profile: &mut Profile) -> Self {
        Self { saved: profile.runs(&[RunCategory::Saved]).into_iter().next() }
    }

    /// What Enter does. A new player goes straight in, since the first mission explains itself.
    fn first_choice(&self, profile: &Profile) -> (String, Go) {
        if let Some(Entry { path, label, .. }) = &self.saved {
            return (
                format!("Continue: {}, {}", label.mission, clock(label.ticks)),
                Go::Resume(path.clone()),
            );
        }
        match profile.progress.next_mission() {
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
        }
    }
}

impl Menu for Title {
    fn show(&mut self, ui: &mut Ui, profile: &mut Profile, _: &Game) -> Option<Go> {
        let shade = theme::NIGHT.faded(0.86);
        ui.canvas.fill(Rect { max: SCREEN.max.with_x(380.0), ..SCREEN }, shade);
        ui.canvas.horizontal_gradient(Rect::new(380.0, 0.0, 300.0, 720.0), shade, shade.faded(0.0));
        let slide = 30.0 * (1.0 - ease_out(ui.age / 0.6));
        ui.canvas.sprite(SpriteDraw::new(Sprite::Logo, vec2(318.0 - slide, 132.0)).scaled(0.92));
        let version = concat!("Version ", env!("CARGO_PKG_VERSION"));
        ui.canvas.text(version, vec2(1264.0, 702.0), SMALL.coloured(theme::FAINT).right());

        let (first, go) = self.first_choice(profile);
        let start = ui.button(Rect::new(72.0, 244.0, 328.0, 54.0), &first).then_some(go);
        let rest = [
            ("Campaign", Go::Campaign),
            ("Endless", Go::Briefing(Stage::Endless)),
            ("Daily", Go::Briefing(Stage::Daily)),
            ("Replays", Go::Replays),
            ("Custom", Go::Custom),
            ("Editor", Go::Edit(None)),
            ("Codex", Go::Codex),
            ("Best scores", Go::Scores),
            ("Options", Go::Options),
            ("Credits", Go::Credits),
            ("Quit", Go::Quit),
        ];
        let mut places = (0_u8..).map(|place| {
            let (column, row) = (f32::from(place % 2), f32::from(place / 2));
            Rect::new(72.0 + 168.0 * column, 312.0 + 50.0 * row, 160.0, 42.0)
        });
        start.or(ui.choices(|| places.next().unwrap_or_default(), rest))
    }

    fn behind(&self) -> Behind {
        Behind::Show
    }
}
