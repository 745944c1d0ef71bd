//! What a mission is about, and the choice of ship, weapon and difficulty.

use super::{
    loadout,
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

        let row = |y: f32| Rect::new(inner.min.x, inner.min.y + y, inner.size().x, 0.0);
        self.draw_kinds(canvas, &tr!("towers"), &mission.towers, row(346.0), progress);
        self.draw_kinds(canvas, &tr!("briefing-enemies"), &self.enemies, row(410.0), progress);
    }

    /// Many kinds take two rows, of smaller pictures.
    fn draw_kinds(
        &self,
        canvas: &mut Canvas,
        label: &str,
        kinds: &[KindId],
        row: Rect,
        progress: &Progress,
    ) {
        const MAX_IN_ONE_ROW: usize = 11;
        canvas.text_within(label, row.min, 70.0, LABEL);
        let is_crowded = kinds.len() > MAX_IN_ONE_ROW;
        let (columns, largest) =
            if is_crowded { (kinds.len().div_ceil(2), 17.0) } else { (kinds.len(), 23.0) };
        let pitch = (570.0 / columns as f32).min(56.0);
        let half = (pitch * 0.42).min(largest);
        for (index, &kind) in kinds.iter().enumerate() {
            let def = &self.mission.kinds[kind];
            let slot = vec2((index % columns) as f32 + 0.5, (index / columns) as f32);
            let centre = row.min + Vec2::X * 72.0 + slot * vec2(pitch, 48.0);
            portrait(canvas, def, Rect::around(centre, Vec2::splat(half)), Colour::WHITE);
            if !progress.met.contains(&def.key) && pitch > 36.0 {
                let (pos, style) = (centre + Vec2::Y * (half + 6.0), LABEL.coloured(theme::GOLD));
                canvas.text_within(&tr!("briefing-new"), pos, pitch - 2.0, style.centred());
            }
        }
    }

    fn choose_loadout(&self, ui: &mut Ui, settings: &mut Settings) {
        let ship = loadout::choose_ship(ui, right_row(-8.0, 38.0), &self.mission, settings);
        let form = loadout::choose_weapon(ui, right_row(216.0, 38.0), &self.mission, settings);
        loadout::ship_card(ui.canvas, ship, form, right_row(35.0, 170.0));
        ui.canvas.paragraph(&names::description(form), right_row(258.0, 36.0), SMALL.centred());
        loadout::choose_difficulty(ui, right_row(296.0, 38.0), &mut settings.difficulty);
        let about = match settings.difficulty {
            Difficulty::Easy => tr!("difficulty-easy-about"),
            Difficulty::Normal => tr!("difficulty-normal-about"),
            Difficulty::Hard => tr!("difficulty-hard-about"),
            Difficulty::Brutal => tr!("difficulty-brutal-about"),
        };
        ui.canvas.paragraph(&about, right_row(338.0, 54.0), SMALL.centred());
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
        let is_launched = ui.button(right_row(430.0, 50.0), &tr!("briefing-launch"));
        self.choose_loadout(ui, settings);
        if matches!(self.setup.stage, Stage::Campaign(_)) {
            let [two, three] = mission.rules.score.stars.map(|hull| percent(hull.0));
            let goal = tr!("briefing-stars", two, three);
            ui.canvas.paragraph(
                &goal,
                right_row(392.0, 36.0),
                SMALL.centred().coloured(theme::GOLD),
            );
        }
        self.show_text(ui);

        let Setup { stage, seed, .. } = &self.setup;
        let launch = || Go::Play(Start::New(settings.setup(stage.clone(), *seed)));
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
