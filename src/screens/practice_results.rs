//! How the practice of one attack went. It has no score and no stars.

use super::{
    practice::Practice,
    results::IGNORES_INPUT_FOR,
    screen::{Backdrop, Context, Go, Screen},
};
use crate::{
    content::load::sandbox,
    geometry::collision::Rect,
    run::{
        Run,
        recording::Recording,
        setup::{Setup, Stage, fresh_seed},
    },
    session::{Start, attacks},
    sim::world::Station,
    tr,
    ui::{
        names,
        widgets::{BODY, HEADING, Ui},
    },
    view::theme,
};
use glam::Vec2;
use std::sync::Arc;

const SHEET: Rect = Rect::new(320.0, 230.0, 640.0, 240.0);

pub struct PracticeResults {
    recording: Arc<Recording>,
    station: Station,
    /// The attack that was flown, and the next one that the player has met.
    index: usize,
    next: Option<usize>,
}

impl PracticeResults {
    pub fn go_to(run: &Run, index: usize) -> Go {
        let (recording, station) = (Arc::new(run.snapshot()), run.sim.world.station.clone());
        Go::open(move |context| {
            let met = attacks::met(&sandbox()?, &context.profile.progress);
            let next = met.into_iter().find(|&other| other > index);
            Ok(Self { recording, station, index, next })
        })
    }

    fn choices(&self) -> Vec<(String, Go)> {
        let again = (tr!("practice-again"), Go::Play(Start::Restart(self.recording.clone())));
        let next = self.next.map(|next| {
            let Setup { difficulty, ship, weapon, .. } = self.recording.setup.clone();
            let setup = Setup::new(Stage::Practice(next), fresh_seed());
            (
                tr!("practice-next"),
                Go::Play(Start::New(Setup { difficulty, ship, weapon, ..setup })),
            )
        });
        let back = (tr!("practice-back"), Practice::return_to(self.index));
        [again].into_iter().chain(next).chain([back]).collect()
    }
}

impl Screen for PracticeResults {
    fn handle(&mut self, ui: &mut Ui, _: &mut Context) -> Option<Go> {
        let (inner, station) = (SHEET.grown(-30.0), &self.station);
        ui.sheet(SHEET);
        let (title, colour) = match station {
            _ if station.bonuses.attacks > 0 => (tr!("untouched"), theme::GOLD),
            Station { hull: 0, .. } => (tr!("outcome-lost"), theme::RED),
            _ => (tr!("practice-hits", hits = station.hits), theme::TEXT),
        };
        let lines = [
            (title, 16.0, HEADING.coloured(colour)),
            (
                names::mission_difficulty_and_ship(&self.recording),
                58.0,
                BODY.coloured(theme::MUTED),
            ),
            (tr!("practice-grazes", grazes = station.grazes), 88.0, BODY),
        ];
        for (text, y, style) in lines {
            let pos = inner.min + Vec2::new(inner.size().x / 2.0, y);
            ui.canvas.text_within(&text, pos, inner.size().x, style.centred());
        }
        let go = ui.choices_along_bottom(inner, self.choices());
        let go = go.or(ui.back_key().map(|_| Practice::return_to(self.index)));
        go.filter(|_| ui.age > IGNORES_INPUT_FOR)
    }

    fn backdrop(&self) -> Backdrop {
        Backdrop::ScreenBeneath
    }
}
