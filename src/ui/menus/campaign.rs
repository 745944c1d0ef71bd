//! The campaign map: twelve posts across three sectors.

use super::menu::{Behind, Go, Menu, PAGE};
use crate::{
    art::Sprite,
    audio::UiSound,
    content::{
        CAMPAIGN,
        difficulty::Difficulty,
        error::FileError,
        mission::Mission,
        sector::Sector,
        unit::{Role, UnitDef},
    },
    draw::{Colour, SpriteDraw, text::grouped},
    geometry::collision::Rect,
    run::setup::{Setup, Stage},
    storage::{Profile, progress::Progress},
    ui::{
        game::Game,
        widgets::{BODY, LABEL, SMALL, SUBHEADING, Ui},
    },
    view::{backdrop, theme, units::portrait},
};
use glam::{Vec2, vec2};
use std::sync::Arc;

const CHART: Rect = Rect::new(PAGE.min.x, PAGE.min.y, 1120.0, 346.0);
const DETAILS: Rect = Rect::new(PAGE.min.x, 472.0, 1120.0, 160.0);

pub struct Campaign {
    missions: Vec<Arc<Mission>>,
    shown: usize,
}

impl Campaign {
    pub fn new(progress: &Progress) -> Result<Self, FileError> {
        let load = |index| Ok(Setup::new(Stage::Campaign(index), 0).start()?.mission);
        let missions = (0..CAMPAIGN.len()).map(load).collect::<Result<_, _>>()?;
        Ok(Self { missions, shown: progress.next_mission().unwrap_or(0) })
    }

    fn post(&self, index: usize) -> Vec2 {
        const HEIGHTS: [f32; 12] =
            [0.66, 0.40, 0.68, 0.46, 0.70, 0.42, 0.64, 0.44, 0.68, 0.40, 0.70, 0.48];
        let along = (index as f32 + 0.5) / self.missions.len() as f32;
        CHART.min + CHART.size() * vec2(along, HEIGHTS[index % HEIGHTS.len()])
    }

    fn details(&self, ui: &mut Ui, progress: &Progress) {
        let (mission, inner) = (&self.missions[self.shown], DETAILS.grown(-20.0));
        ui.sheet(DETAILS);
        backdrop::thumbnail(
            ui.canvas,
            &mission.map,
            Rect::new(inner.min.x, inner.min.y, 256.0, 120.0),
        );
        let text = inner.min + vec2(284.0, 10.0);
        ui.canvas.text(&format!("{}. {}", self.shown + 1, mission.name), text, SUBHEADING);
        let words = match progress.is_open(self.shown) {
            true => mission.briefing.replace('\n', " "),
            false => format!("Win mission {} to open this one.", self.shown),
        };
        ui.canvas.paragraph(
            &words,
            Rect::new(text.x, text.y + 18.0, 560.0, 90.0),
            BODY.coloured(theme::MUTED),
        );
        let best = |difficulty| {
            progress
                .best(CAMPAIGN[self.shown], difficulty)
                .map_or("–".into(), |it| grouped(it.score))
        };
        let scores = Difficulty::ALL.map(|difficulty| (difficulty.name(), best(difficulty)));
        ui.canvas.text("BEST SCORES", text.with_x(inner.max.x - 190.0), LABEL);
        ui.table(
            Rect::new(inner.max.x - 190.0, text.y + 16.0, 190.0, 0.0),
            &scores,
            SMALL.coloured(theme::TEXT),
        );
    }
}

impl Menu for Campaign {
    fn show(&mut self, ui: &mut Ui, profile: &mut Profile, _: &Game) -> Option<Go> {
        let (progress, count) = (&profile.progress, self.missions.len());
        let stars: u32 = (0..count).map(|index| u32::from(progress.stars(index))).sum();
        ui.heading("Campaign", &format!("{stars} OF {} STARS", 3 * count));
        sectors(ui);
        for index in 1..count {
            let (from, to) = (self.post(index - 1), self.post(index));
            match progress.is_open(index) {
                true => ui.canvas.line(from, to, 1.6, theme::CYAN.faded(0.7)),
                false => ui.canvas.dashes(from, to, 0.0, 1.2, theme::FAINT),
            }
        }

        let mut go = None;
        for (index, mission) in self.missions.iter().enumerate() {
            let (pos, boss, is_open) =
                (self.post(index), boss_of(mission), progress.is_open(index));
            let radius = if boss.is_some() { 33.0 } else { 24.0 };
            // Each post answers for its whole column, so left and right always reach the next.
            let spot = ui.spot(Rect::around(
                pos.with_y(CHART.centre().y),
                vec2(42.0, CHART.size().y / 2.0 - 40.0),
            ));
            let area = Rect::around(pos, Vec2::splat(radius));
            if spot.is_lit {
                self.shown = index;
                ui.canvas.sprite(
                    SpriteDraw::new(Sprite::Glow, pos)
                        .sized(radius * 5.0)
                        .tinted(theme::CYAN.faded(0.5)),
                );
                ui.canvas.arc(pos, radius + 6.0, 1.0, 1.5, theme::TEXT);
            }
            ui.canvas.panel(
                area,
                radius,
                theme::PANEL,
                if is_open { theme::CYAN } else { theme::BORDER },
            );
            match boss {
                Some(boss) => portrait(
                    ui.canvas,
                    boss,
                    area.grown(-8.0),
                    if is_open { Colour::WHITE } else { theme::FAINT },
                ),
                None if is_open => {
                    ui.canvas.text(&(index + 1).to_string(), pos, SUBHEADING.centred());
                }
                None => ui.canvas.sprite(SpriteDraw::new(Sprite::Lock, pos).tinted(theme::FAINT)),
            }
            if is_open {
                ui.stars(pos + Vec2::Y * (radius + 19.0), 17.0, progress.stars(index));
            }
            if spot.is_pressed && is_open {
                go = Some(Go::Briefing(Stage::Campaign(index)));
            } else if spot.is_pressed {
                ui.sound = Some(UiSound::Refuse);
            }
        }
        self.details(ui, progress);
        go.or(ui.back_button())
    }

    fn behind(&self) -> Behind {
        Behind::Sky(self.missions[self.shown].sector)
    }

    fn first_focus(&self) -> usize {
        self.shown
    }
}

fn sectors(ui: &mut Ui) {
    let width = CHART.size().x / Sector::all().len() as f32;
    for (index, sector) in Sector::all().enumerate() {
        let area =
            Rect::new(CHART.min.x + width * index as f32, CHART.min.y, width, CHART.size().y);
        let area = Rect { min: area.min + Vec2::X * 3.0, max: area.max - Vec2::X * 3.0 };
        ui.canvas.panel(area, 10.0, theme::PANEL.faded(0.55), theme::BORDER);
        let landmark = sector.landmark();
        ui.canvas.sprite(
            SpriteDraw::new(landmark, vec2(area.max.x - 100.0, area.min.y + 72.0)).scaled(0.62),
        );
        ui.canvas.text(&format!("SECTOR {}", index + 1), area.min + vec2(18.0, 24.0), LABEL);
        ui.canvas.text(sector.name(), area.min + vec2(18.0, 46.0), SUBHEADING);
    }
}

fn boss_of(mission: &Mission) -> Option<&UnitDef> {
    let groups = mission.waves.iter().flat_map(|wave| &wave.groups);
    groups.map(|group| &mission.kinds[group.kind.id]).rfind(|def| def.role == Role::Boss)
}
