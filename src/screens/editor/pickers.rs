//! The dialogs that offer a grid of built-in missions, or of kinds of enemy.

use super::{
    request::{Exit, Request},
    route_tool::takes_route,
    widgets::split,
};
use crate::{
    content::{
        CAMPAIGN,
        error::FileError,
        load::Inspection,
        mission::Mission,
        review::Piece,
        unit::{Role, UnitDef},
    },
    draw::Colour,
    editor::edit::Edit,
    geometry::collision::Rect,
    run::setup::{Setup, Stage},
    tr,
    ui::{
        names,
        widgets::{BODY, Response, SMALL, SUBHEADING, Ui},
    },
    view::{backdrop, theme, units::portrait},
};
use glam::{Vec2, vec2};
use std::sync::Arc;

const SHEET: Rect = Rect::new(190.0, 90.0, 900.0, 520.0);
const MARGIN: f32 = 24.0;
const KINDS_PER_ROW: usize = 8;
const KINDS_PER_PAGE: usize = 4 * KINDS_PER_ROW;

fn draw_sheet(ui: &mut Ui, title: &str) {
    ui.sheet(SHEET);
    ui.canvas.text(title, SHEET.min + MARGIN + Vec2::Y * 8.0, SUBHEADING);
}

fn card_area(index: usize, columns: usize, height: f32) -> Rect {
    let inner = SHEET.grown(-MARGIN);
    let y = inner.min.y + 34.0 + (height + 6.0) * (index / columns) as f32;
    split(Rect::new(inner.min.x, y, inner.size().x, height), index % columns, columns)
}

/// A card with its name along the bottom. The caller draws its picture.
fn card(ui: &mut Ui, area: Rect, name: &str) -> Response {
    let response = ui.focusable(area);
    ui.frame(area, response.is_highlighted);
    let (pos, style) = (area.centre().with_y(area.max.y - 14.0), SMALL.coloured(theme::TEXT));
    ui.canvas.text_within(name, pos, area.size().x - 8.0, style.centred());
    response
}

pub struct MissionPicker(Vec<Arc<Mission>>);

impl MissionPicker {
    pub fn new() -> Result<Self, FileError> {
        let load = |index| Ok(Setup::new(Stage::Campaign(index), 0).start()?.mission);
        (0..CAMPAIGN.len()).map(load).collect::<Result<_, _>>().map(Self)
    }

    pub fn show(&self, ui: &mut Ui) -> Option<Request> {
        draw_sheet(ui, &tr!("editor-pick-mission"));
        let mut request = None;
        for (index, mission) in self.0.iter().enumerate() {
            let area = card_area(index, 4, 140.0);
            let name = names::mission(Some(CAMPAIGN[index]), &mission.name);
            if card(ui, area, &tr!("numbered-mission", number = index + 1, name)).is_pressed {
                request = Some(Request::Leave(Exit::Open(Stage::Campaign(index))));
            }
            let map = Rect::around(area.centre() - Vec2::Y * 11.0, vec2(96.0, 45.0));
            backdrop::thumbnail(ui.canvas, &mission.map, map);
        }
        request
    }
}

/// Picks the kind for one group of a wave.
pub struct KindPicker {
    wave: usize,
    group: usize,
    page: usize,
}

impl KindPicker {
    pub fn new(wave: usize, group: usize) -> Self {
        Self { wave, group, page: 0 }
    }

    pub fn show(&mut self, ui: &mut Ui, inspection: &Inspection) -> Option<Request> {
        let (mission, mut picked) = (inspection.mission.as_ref()?, None);
        draw_sheet(ui, &tr!("editor-pick-kind"));
        let kinds = inspection.enemies.iter().skip(self.page * KINDS_PER_PAGE);
        for (index, &kind) in kinds.take(KINDS_PER_PAGE).enumerate() {
            let (area, def) = (card_area(index, KINDS_PER_ROW, 92.0), &mission.kinds[kind]);
            let response = card(ui, area, &names::kind(def));
            let picture = Rect::around(area.centre() - Vec2::Y * 10.0, Vec2::splat(27.0));
            portrait(ui.canvas, def, picture, Colour::WHITE);
            if response.is_highlighted {
                let pos = vec2(SHEET.min.x + MARGIN, SHEET.max.y - 38.0);
                let style = BODY.coloured(theme::MUTED);
                ui.canvas.text_within(&names::description(def), pos, 720.0, style);
            }
            if response.is_pressed {
                picked = Some(def);
            }
        }
        let pages = inspection.enemies.len().div_ceil(KINDS_PER_PAGE);
        let more = Rect::new(SHEET.max.x - 144.0, SHEET.max.y - 56.0, 120.0, 36.0);
        if pages > 1 && ui.button(more, &tr!("editor-more")) {
            self.page = (self.page + 1) % pages;
        }
        Some(Request::KindPicked { group: self.group, edit: self.edit(mission, picked?)? })
    }

    /// Adds the group if it is new. Otherwise it changes the group's kind, and unsets the keys that
    /// mean nothing for the new kind.
    fn edit(&self, mission: &Mission, def: &UnitDef) -> Option<Edit> {
        let piece = Piece::Group(self.wave, self.group);
        let groups = &mission.waves.get(self.wave)?.groups;
        if self.group >= groups.len() {
            let after = groups.last().map_or(0.0, |last| (last.after.0 + 4.0).min(1e6));
            let count = if def.role == Role::Boss { 1 } else { 5 };
            return Some(Edit::add_group(piece, &def.key, count, after));
        }
        let mut edits = vec![Edit::Set(piece, "kind", def.key.as_str().into())];
        let unused_keys: &[_] = if def.crawls() { &["row", "formation"] } else { &["gate"] };
        edits.extend(unused_keys.iter().map(|key| Edit::Unset(piece, key)));
        if !takes_route(def) {
            edits.push(Edit::Unset(piece, "route"));
        }
        Some(Edit::Together(edits))
    }
}
