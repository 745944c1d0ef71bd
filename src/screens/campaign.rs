//! The campaign map: a line of missions across the sectors.

use super::{
    briefing::Briefing,
    menu::PAGE,
    screen::{Backdrop, Context, Go, Screen},
};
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
    draw::{Canvas, Colour, SpriteDraw},
    geometry::collision::Rect,
    run::setup::{Setup, Stage},
    storage::progress::Progress,
    tr,
    ui::{
        names,
        widgets::{BODY, LABEL, Response, SMALL, SUBHEADING, Ui},
    },
    view::{backdrop, theme, units::portrait},
    words::numbers::grouped,
};
use glam::{Vec2, vec2};
use std::sync::Arc;

const CHART: Rect = Rect::new(PAGE.min.x, PAGE.min.y, 1120.0, 346.0);
const DETAILS: Rect = Rect::new(PAGE.min.x, 472.0, 1120.0, 160.0);

pub struct Campaign {
    missions: Vec<Arc<Mission>>,
    selected: usize,
}

impl Campaign {
    pub fn new(context: &mut Context) -> Result<Self, FileError> {
        let load = |index| Ok(Setup::new(Stage::Campaign(index), 0).start()?.mission);
        let missions = (0..CAMPAIGN.len()).map(load).collect::<Result<_, _>>()?;
        Ok(Self { missions, selected: context.profile.progress.next_mission().unwrap_or(0) })
    }

    fn node_pos(&self, index: usize) -> Vec2 {
        const HEIGHTS: [f32; 12] =
            [0.66, 0.40, 0.68, 0.46, 0.70, 0.42, 0.64, 0.44, 0.68, 0.40, 0.70, 0.48];
        let along = (index as f32 + 0.5) / self.missions.len() as f32;
        CHART.min + CHART.size() * vec2(along, HEIGHTS[index % HEIGHTS.len()])
    }

    fn node(&self, ui: &mut Ui, index: usize, progress: &Progress) -> Response {
        let (pos, is_unlocked) = (self.node_pos(index), progress.is_unlocked(index));
        let boss = boss_of(&self.missions[index]);
        let radius = if boss.is_some() { 33.0 } else { 24.0 };
        // A node takes the focus for its whole column, so left and right always reach the next.
        let column = vec2(42.0, CHART.size().y / 2.0 - 40.0);
        let response = ui.focusable(Rect::around(pos.with_y(CHART.centre().y), column));
        let (canvas, area) = (&mut *ui.canvas, Rect::around(pos, Vec2::splat(radius)));
        if response.is_highlighted {
            let glow = SpriteDraw::new(Sprite::Glow, pos).sized(radius * 5.0);
            canvas.sprite(glow.tinted(theme::CYAN.faded(0.5)));
            canvas.arc(pos, radius + 6.0, 1.0, 1.5, theme::TEXT);
        }
        canvas.panel(
            area,
            radius,
            theme::PANEL,
            if is_unlocked { theme::CYAN } else { theme::BORDER },
        );
        if let Some(boss) = boss {
            let tint = if is_unlocked { Colour::WHITE } else { theme::FAINT };
            portrait(canvas, boss, area.grown(-8.0), tint);
        } else if is_unlocked {
            canvas.text(&(index + 1).to_string(), pos, SUBHEADING.centred());
        } else {
            canvas.sprite(SpriteDraw::new(Sprite::Lock, pos).tinted(theme::FAINT));
        }
        if is_unlocked {
            ui.stars(pos + Vec2::Y * (radius + 19.0), 17.0, progress.stars(index));
        }
        response
    }

    fn details(&self, ui: &mut Ui, progress: &Progress) {
        let (index, inner) = (self.selected, DETAILS.grown(-20.0));
        let (mission, id) = (&self.missions[index], CAMPAIGN[index]);
        ui.sheet(DETAILS);
        let map = Rect::new(inner.min.x, inner.min.y, 256.0, 120.0);
        backdrop::thumbnail(ui.canvas, &mission.map, map);
        let pos = inner.min + vec2(284.0, 10.0);
        let title = tr!(
            "numbered-mission",
            number = index + 1,
            name = names::mission(Some(id), &mission.name)
        );
        ui.canvas.text(&title, pos, SUBHEADING);
        let text = if progress.is_unlocked(index) {
            names::briefing(Some(id), &mission.briefing).replace('\n', " ")
        } else {
            tr!("campaign-locked", number = index)
        };
        let text_area = Rect::new(pos.x, pos.y + 18.0, 560.0, 90.0);
        ui.canvas.paragraph(&text, text_area, BODY.coloured(theme::MUTED));

        let best =
            |difficulty| progress.best(id, difficulty).map_or("–".into(), |it| grouped(it.score));
        let scores = Difficulty::ALL.map(|it| (names::difficulty(it), best(it)));
        let table = Rect::new(inner.max.x - 190.0, pos.y + 16.0, 190.0, 0.0);
        ui.canvas.text(&tr!("scores"), pos.with_x(table.min.x), LABEL);
        ui.table(table, &scores, SMALL.coloured(theme::TEXT));
    }
}

impl Screen for Campaign {
    fn handle(&mut self, ui: &mut Ui, context: &mut Context) -> Option<Go> {
        let (progress, count) = (&context.profile.progress, self.missions.len());
        let stars: u32 = (0..count).map(|index| u32::from(progress.stars(index))).sum();
        ui.heading(&tr!("campaign"), &tr!("campaign-stars", stars, total = 3 * count));
        draw_sectors(ui.canvas);
        for index in 1..count {
            let (from, to) = (self.node_pos(index - 1), self.node_pos(index));
            if progress.is_unlocked(index) {
                ui.canvas.line(from, to, 1.6, theme::CYAN.faded(0.7));
            } else {
                ui.canvas.dashes(from, to, 0.0, 1.2, theme::FAINT);
            }
        }

        let mut go = None;
        for index in 0..count {
            let response = self.node(ui, index, progress);
            if response.is_highlighted {
                self.selected = index;
            }
            if response.is_pressed && progress.is_unlocked(index) {
                go = Some(Briefing::go_to(Stage::Campaign(index)));
            } else if response.is_pressed {
                ui.sound = Some(UiSound::Refuse);
            }
        }
        self.details(ui, progress);
        go.or(ui.back_button())
    }

    fn backdrop(&self) -> Backdrop {
        Backdrop::Sky(self.missions[self.selected].sector)
    }

    fn first_focus(&self) -> usize {
        self.selected
    }
}

fn draw_sectors(canvas: &mut Canvas) {
    let width = CHART.size().x / Sector::all().len() as f32;
    for (index, sector) in Sector::all().enumerate() {
        let left = CHART.min.x + width * index as f32;
        let area = Rect::new(left + 3.0, CHART.min.y, width - 6.0, CHART.size().y);
        canvas.panel(area, 10.0, theme::PANEL.faded(0.55), theme::BORDER);
        let landmark_pos = vec2(area.max.x - 100.0, area.min.y + 72.0);
        canvas.sprite(SpriteDraw::new(sector.landmark(), landmark_pos).scaled(0.62));
        let label = tr!("campaign-sector", number = index + 1);
        canvas.text(&label, area.min + vec2(18.0, 24.0), LABEL);
        canvas.text(&names::sector(sector), area.min + vec2(18.0, 46.0), SUBHEADING);
    }
}

fn boss_of(mission: &Mission) -> Option<&UnitDef> {
    let groups = mission.waves.iter().flat_map(|wave| &wave.groups);
    groups.map(|group| &mission.kinds[group.kind.id]).rfind(|def| def.role == Role::Boss)
}
