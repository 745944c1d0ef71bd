//! What a mission is about, and the choice of weapon and difficulty.

use super::menu::{Behind, Go, Menu, PAGE};
use crate::{
    content::{difficulty::Difficulty, error::FileError, kind::KindId, mission::Mission},
    draw::Colour,
    geometry::collision::Rect,
    run::setup::{Setup, Stage, fresh_seed},
    storage::Profile,
    ui::{
        game::Game,
        widgets::{BODY, LABEL, SMALL, Ui},
    },
    view::{backdrop, theme, units::portrait},
};
use glam::{Vec2, vec2};
use itertools::Itertools;
use std::sync::Arc;

const LEFT: Rect = Rect::new(PAGE.min.x, PAGE.min.y, 690.0, 520.0);
const RIGHT: Rect = Rect::new(790.0, PAGE.min.y, 410.0, 520.0);

pub struct Briefing {
    setup: Setup,
    mission: Arc<Mission>,
    enemies: Vec<KindId>,
    /// While a long briefing has the whole sheet, the bytes of it from the open page on.
    unread: Option<usize>,
}

impl Briefing {
    pub fn new(stage: Stage) -> Result<Self, FileError> {
        let seed = stage.default_seed(fresh_seed());
        let setup = Setup::new(stage, seed);
        let mission = setup.start()?.mission;
        let groups = mission.waves.iter().flat_map(|wave| &wave.groups);
        let enemies = groups.map(|group| group.kind.id).unique().collect();
        Ok(Self { setup, mission, enemies, unread: None })
    }

    /// The first lines go above the map. If there are more, a button turns through them all.
    fn words(&mut self, ui: &mut Ui) {
        let (text, inner) = (self.mission.briefing.trim(), LEFT.grown(-24.0));
        let (shown, area) = match self.unread {
            Some(bytes) => (&text[text.len() - bytes..], inner),
            None => (text, Rect { max: inner.max.with_y(inner.min.y + 66.0), ..inner }),
        };
        let (_, rest) = ui.canvas.page(shown, area, BODY);
        let (label, next) = match (self.unread, rest.len()) {
            (None, 0) => return,
            (None, _) => ("Read it all", Some(text.len())),
            (Some(_), 0) => ("Show the map", None),
            (Some(_), bytes) => ("Read on", Some(bytes)),
        };
        if ui.button(Rect::new(LEFT.max.x - 170.0, 650.0, 170.0, 40.0), label) {
            self.unread = next;
        }
    }

    fn situation(&self, ui: &mut Ui, profile: &Profile) {
        let (mission, inner) = (&self.mission, LEFT.grown(-24.0));
        backdrop::thumbnail(
            ui.canvas,
            &mission.map,
            Rect::new(inner.centre().x - 256.0, inner.min.y + 74.0, 512.0, 240.0),
        );

        for (row, (label, kinds)) in
            [("TOWERS", &mission.towers), ("EXPECT", &self.enemies)].into_iter().enumerate()
        {
            let y = inner.min.y + 368.0 + 66.0 * row as f32;
            ui.canvas.text(label, vec2(inner.min.x, y), LABEL);
            let pitch = (570.0 / kinds.len() as f32).min(56.0);
            for (place, &kind) in kinds.iter().enumerate() {
                let (def, centre) = (
                    &mission.kinds[kind],
                    vec2(inner.min.x + 72.0 + pitch * (place as f32 + 0.5), y),
                );
                portrait(
                    ui.canvas,
                    def,
                    Rect::around(centre, Vec2::splat(pitch * 0.42)),
                    Colour::WHITE,
                );
                if !profile.progress.met.contains(&def.key) && pitch > 36.0 {
                    ui.canvas.text(
                        "NEW",
                        centre + Vec2::Y * 30.0,
                        LABEL.coloured(theme::GOLD).centred(),
                    );
                }
            }
        }
    }
}

impl Menu for Briefing {
    fn show(&mut self, ui: &mut Ui, profile: &mut Profile, _: &Game) -> Option<Go> {
        let (mission, inner) = (&self.mission, RIGHT.grown(-24.0));
        let detail = match self.setup.stage {
            Stage::Campaign(index) => {
                format!("MISSION {} · {}", index + 1, mission.sector.name().to_uppercase())
            }
            _ => format!("SEED {}", self.setup.seed),
        };
        ui.heading(&mission.name, &detail);
        ui.sheet(LEFT);
        if self.unread.is_none() {
            self.situation(ui, profile);
        }
        ui.sheet(RIGHT);
        let launches =
            ui.button(Rect::new(inner.min.x, inner.max.y - 56.0, inner.size().x, 56.0), "Launch");

        let (settings, weapons) = (&mut profile.settings, &mission.rules.roster.weapons);
        let ships: Vec<_> = weapons
            .iter()
            .filter_map(|(_, form)| mission.kinds.get(form))
            .map(|id| &mission.kinds[id])
            .collect();
        let names: Vec<_> = ships.iter().map(|ship| &ship.name).collect();
        let mut weapon = weapons.iter().position(|(name, _)| *name == settings.weapon).unwrap_or(0);
        let row =
            |y: f32, height: f32| Rect::new(inner.min.x, inner.min.y + y, inner.size().x, height);
        let note = SMALL.centred();
        portrait(ui.canvas, ships[weapon], row(6.0, 100.0), Colour::WHITE);
        ui.stepper(row(124.0, 44.0), "Weapon", &mut weapon, &names);
        ui.canvas.paragraph(&ships[weapon].about, row(176.0, 40.0), note);
        settings.weapon.clone_from(&weapons[weapon].0);

        let mut difficulty = settings.difficulty as usize;
        ui.stepper(
            row(226.0, 44.0),
            "Difficulty",
            &mut difficulty,
            &Difficulty::ALL.map(Difficulty::name),
        );
        settings.difficulty = Difficulty::ALL[difficulty];
        ui.canvas.paragraph(describe(settings.difficulty), row(278.0, 40.0), note);
        if matches!(self.setup.stage, Stage::Campaign(_)) {
            let [two, three] = mission.rules.score.stars.map(|share| (share.0 * 100.0).round());
            let goal = format!("Two stars for keeping {two}% of the hull, three for {three}%.");
            ui.canvas.paragraph(&goal, row(372.0, 40.0), note.coloured(theme::GOLD));
        }

        self.words(ui);
        let (difficulty, weapon) = (settings.difficulty, Some(settings.weapon.clone()));
        ui.back_button()
            .or(launches.then(|| Go::Play(Setup { difficulty, weapon, ..self.setup.clone() })))
    }

    fn behind(&self) -> Behind {
        Behind::Sky(self.mission.sector)
    }
}

fn describe(difficulty: Difficulty) -> &'static str {
    match difficulty {
        Difficulty::Easy => "Fewer, frailer enemies with thin, slow fire.\nMore hull and scrap.",
        Difficulty::Normal => "The game as it was designed.",
        Difficulty::Hard => "More and tougher enemies, with denser patterns.",
        Difficulty::Brutal => "Walls of fire, and no room for a wasted tower.",
    }
}
