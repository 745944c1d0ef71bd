//! What a mission is about, and the choice of weapon and difficulty.

use super::{
    menu::PAGE,
    screen::{Backdrop, Context, Go, Screen},
};
use crate::{
    content::{difficulty::Difficulty, error::FileError, kind::KindId, mission::Mission},
    draw::{Canvas, Colour},
    geometry::collision::Rect,
    run::setup::{Setup, Stage, fresh_seed},
    session::Start,
    storage::{Profile, progress::Progress, settings::Settings},
    tr,
    ui::{
        names,
        widgets::{BODY, LABEL, SMALL, Ui},
    },
    view::{backdrop, theme, units::portrait},
    words::numbers::percent,
};
use glam::{Vec2, vec2};
use itertools::Itertools;
use std::sync::Arc;

const LEFT: Rect = Rect::new(PAGE.min.x, PAGE.min.y, 690.0, 520.0);
const RIGHT: Rect = Rect::new(790.0, PAGE.min.y, 410.0, 520.0);
const MARGIN: f32 = 24.0;

pub struct Briefing {
    setup: Setup,
    mission: Arc<Mission>,
    text: String,
    enemies: Vec<KindId>,
    /// While a long text has the whole sheet, the byte that the open page starts at.
    page_start: Option<usize>,
}

impl Briefing {
    pub fn go_to(stage: Stage) -> Go {
        Go::open(|_| Self::new(stage))
    }

    fn new(stage: Stage) -> Result<Self, FileError> {
        let seed = stage.default_seed(fresh_seed());
        let setup = Setup::new(stage, seed);
        let mission = setup.start()?.mission;
        let text = names::briefing(setup.stage.id(), mission.briefing.trim());
        let groups = mission.waves.iter().flat_map(|wave| &wave.groups);
        let enemies = groups.map(|group| group.kind.id).unique().collect();
        Ok(Self { setup, mission, text, enemies, page_start: None })
    }

    /// The first lines go above the map. If there are more, a button pages through them all.
    fn show_text(&mut self, ui: &mut Ui) {
        let inner = LEFT.grown(-MARGIN);
        let (shown, area) = match self.page_start {
            Some(start) => (&self.text[start..], inner),
            None => (&*self.text, Rect { max: inner.max.with_y(inner.min.y + 66.0), ..inner }),
        };
        let rest = ui.canvas.page(shown, area, BODY);
        let (label, next) = match (self.page_start, rest.len()) {
            (None, 0) => return,
            (None, _) => (tr!("briefing-read-all"), Some(0)),
            (Some(_), 0) => (tr!("briefing-show-map"), None),
            (Some(_), left) => (tr!("briefing-read-on"), Some(self.text.len() - left)),
        };
        if ui.button(Rect::new(LEFT.max.x - 170.0, 650.0, 170.0, 40.0), &label) {
            self.page_start = next;
        }
    }

    fn draw_map_and_kinds(&self, canvas: &mut Canvas, progress: &Progress) {
        let (mission, inner) = (&self.mission, LEFT.grown(-MARGIN));
        let map = Rect::new(inner.centre().x - 256.0, inner.min.y + 74.0, 512.0, 240.0);
        backdrop::thumbnail(canvas, &mission.map, map);

        let rows = [(tr!("towers"), &mission.towers), (tr!("briefing-enemies"), &self.enemies)];
        for (row, (label, kinds)) in rows.into_iter().enumerate() {
            let y = inner.min.y + 368.0 + 66.0 * row as f32;
            canvas.text_within(&label, vec2(inner.min.x, y), 70.0, LABEL);
            let pitch = (570.0 / kinds.len() as f32).min(56.0);
            for (index, &kind) in kinds.iter().enumerate() {
                let def = &mission.kinds[kind];
                let centre = vec2(inner.min.x + 72.0 + pitch * (index as f32 + 0.5), y);
                portrait(
                    canvas,
                    def,
                    Rect::around(centre, Vec2::splat(pitch * 0.42)),
                    Colour::WHITE,
                );
                if !progress.met.contains(&def.key) && pitch > 36.0 {
                    let style = LABEL.coloured(theme::GOLD).centred();
                    canvas.text_within(
                        &tr!("briefing-new"),
                        centre + Vec2::Y * 30.0,
                        pitch - 2.0,
                        style,
                    );
                }
            }
        }
    }

    fn choose_weapon(&self, ui: &mut Ui, settings: &mut Settings) {
        let Mission { kinds, rules, .. } = &*self.mission;
        let weapons = &rules.roster.weapons;
        let forms = weapons.iter().filter_map(|(_, form)| kinds.get(form));
        let ships: Vec<_> = forms.map(|form| &kinds[form]).collect();
        let labels: Vec<_> = ships.iter().map(|ship| names::kind(ship)).collect();
        let mut chosen = weapons.iter().position(|(name, _)| *name == settings.weapon).unwrap_or(0);
        portrait(ui.canvas, ships[chosen], right_row(6.0, 100.0), Colour::WHITE);
        ui.stepper(right_row(124.0, 44.0), &tr!("briefing-weapon"), &mut chosen, &labels);
        let about = names::description(ships[chosen]);
        ui.canvas.paragraph(&about, right_row(176.0, 40.0), SMALL.centred());
        settings.weapon.clone_from(&weapons[chosen].0);
    }
}

impl Screen for Briefing {
    fn handle(&mut self, ui: &mut Ui, context: &mut Context) -> Option<Go> {
        let (Profile { settings, progress, .. }, mission) = (&mut context.profile, &self.mission);
        let detail = match self.setup.stage {
            Stage::Campaign(index) => names::list([
                tr!("briefing-mission-number", number = index + 1),
                names::sector(mission.sector),
            ]),
            _ => tr!("briefing-seed", seed = self.setup.seed.to_string()),
        };
        ui.heading(&names::mission(self.setup.stage.id(), &mission.name), &detail);
        ui.sheet(LEFT);
        if self.page_start.is_none() {
            self.draw_map_and_kinds(ui.canvas, progress);
        }
        ui.sheet(RIGHT);
        let is_launched = ui.button(right_row(416.0, 56.0), &tr!("briefing-launch"));
        self.choose_weapon(ui, settings);
        choose_difficulty(ui, &mut settings.difficulty);
        if matches!(self.setup.stage, Stage::Campaign(_)) {
            let [two, three] = mission.rules.score.stars.map(|hull| percent(hull.0));
            let goal = tr!("briefing-stars", two, three);
            ui.canvas.paragraph(
                &goal,
                right_row(372.0, 40.0),
                SMALL.centred().coloured(theme::GOLD),
            );
        }
        self.show_text(ui);

        let (difficulty, weapon) = (settings.difficulty, Some(settings.weapon.clone()));
        let launch = || Go::Play(Start::New(Setup { difficulty, weapon, ..self.setup.clone() }));
        ui.back_button().or(is_launched.then(launch))
    }

    fn backdrop(&self) -> Backdrop {
        Backdrop::Sky(self.mission.sector)
    }
}

/// A row of the right-hand sheet, this far from its top.
fn right_row(y: f32, height: f32) -> Rect {
    let inner = RIGHT.grown(-MARGIN);
    Rect::new(inner.min.x, inner.min.y + y, inner.size().x, height)
}

fn choose_difficulty(ui: &mut Ui, difficulty: &mut Difficulty) {
    let (mut chosen, labels) = (*difficulty as usize, Difficulty::ALL.map(names::difficulty));
    ui.stepper(right_row(226.0, 44.0), &tr!("briefing-difficulty"), &mut chosen, &labels);
    *difficulty = Difficulty::ALL[chosen];
    let about = match difficulty {
        Difficulty::Easy => tr!("difficulty-easy-about"),
        Difficulty::Normal => tr!("difficulty-normal-about"),
        Difficulty::Hard => tr!("difficulty-hard-about"),
        Difficulty::Brutal => tr!("difficulty-brutal-about"),
    };
    ui.canvas.paragraph(&about, right_row(278.0, 60.0), SMALL.centred());
}
