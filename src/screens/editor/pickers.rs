//! The editor's menu, and its grids to choose a kind or a built-in mission from.

use super::{
    palette::share,
    request::{Exit, Request},
    routing::takes_route,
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
    ui::{
        prompts::key_cap,
        widgets::{BODY, HEADING, LABEL, Response, SMALL, SUBHEADING, Ui, column},
    },
    view::{backdrop, theme, units::portrait},
};
use glam::{Vec2, vec2};
use std::sync::Arc;

const SHEET: Rect = Rect::new(190.0, 90.0, 900.0, 520.0);
const KINDS_TO_A_ROW: usize = 8;
const KINDS_TO_A_PAGE: usize = 4 * KINDS_TO_A_ROW;

const KEYS: [(&str, &[&str]); 11] = [
    ("Next page, or the one before", &["Tab", "Shift+Tab"]),
    ("Choose a card", &["1–0", "PgUp", "PgDn"]),
    ("Move the cursor", &["Mouse", "Arrows"]),
    ("Paint, place, select", &["Click", "Space"]),
    ("Erase", &["Right click", "Delete"]),
    ("Undo", &["Ctrl+Z"]),
    ("Redo", &["Ctrl+Y"]),
    ("Save", &["Ctrl+S"]),
    ("Play-test from the chosen wave", &["F5"]),
    ("Play-test from the start", &["Shift+F5"]),
    ("Let the bots play it", &["F6"]),
];

pub fn menu(ui: &mut Ui) -> Option<Request> {
    let inner = SHEET.grown(-34.0);
    ui.sheet(SHEET);
    ui.canvas.text("Editor", inner.min + Vec2::Y * 14.0, HEADING);
    let corner = inner.min + vec2(360.0, 14.0);
    ui.canvas.text("KEYS", corner, LABEL);
    for (row, (name, keys)) in KEYS.into_iter().enumerate() {
        let pos = corner + Vec2::Y * (44.0 + 37.5 * row as f32);
        ui.canvas.text(name, pos, BODY.coloured(theme::MUTED));
        let caps: String = keys.iter().copied().map(key_cap).collect();
        ui.prompt(&caps, pos + Vec2::X * 270.0, BODY);
    }
    let choices = [
        ("Go on editing", Request::CloseDialog),
        ("Save", Request::Save),
        ("Save a copy in Custom", Request::SaveCopy),
        ("New mission", Request::Leave(Exit::NewMission)),
        ("Start from a built-in mission", Request::ChooseOriginal),
        ("Leave the editor", Request::Leave(Exit::Back)),
    ];
    let mut next = column(Rect::new(inner.min.x, inner.min.y + 56.0, 300.0, 46.0), 10.0);
    choices
        .map(|(label, asks)| ui.button(next(), label).then_some(asks))
        .into_iter()
        .flatten()
        .next()
}

/// Draws the sheet, and gives the boxes of a grid on it.
fn grid(ui: &mut Ui, title: &str, columns: usize, height: f32) -> impl Fn(usize) -> Rect + use<> {
    let inner = SHEET.grown(-24.0);
    ui.sheet(SHEET);
    ui.canvas.text(title, inner.min + Vec2::Y * 8.0, SUBHEADING);
    move |index| {
        let y = inner.min.y + 34.0 + (height + 6.0) * (index / columns) as f32;
        share(Rect::new(inner.min.x, y, inner.size().x, height), index % columns, columns)
    }
}

/// A card of a grid, with its name along the bottom.
fn cell(ui: &mut Ui, area: Rect, name: &str) -> Response {
    let (response, style) = (ui.focusable(area), SMALL.coloured(theme::TEXT).centred());
    ui.frame(area, response.is_highlighted);
    ui.canvas.text_within(
        name,
        area.centre().with_y(area.max.y - 14.0),
        area.size().x - 8.0,
        style,
    );
    response
}

pub struct Originals(Vec<Arc<Mission>>);

impl Originals {
    pub fn new() -> Result<Self, FileError> {
        let load = |index| Ok(Setup::new(Stage::Campaign(index), 0).start()?.mission);
        (0..CAMPAIGN.len()).map(load).collect::<Result<_, _>>().map(Self)
    }

    pub fn show(&self, ui: &mut Ui) -> Option<Request> {
        let (place, mut chosen) = (grid(ui, "Start from a copy of…", 4, 140.0), None);
        for (index, mission) in self.0.iter().enumerate() {
            let area = place(index);
            if cell(ui, area, &format!("{}. {}", index + 1, mission.name)).is_pressed {
                chosen = Some(Request::Leave(Exit::Open(Stage::Campaign(index))));
            }
            let map = Rect::around(area.centre() - Vec2::Y * 11.0, vec2(96.0, 45.0));
            backdrop::thumbnail(ui.canvas, &mission.map, map);
        }
        chosen
    }
}

pub struct Kinds {
    pub wave: usize,
    pub group: usize,
    pub page: usize,
}

impl Kinds {
    pub fn show(&mut self, ui: &mut Ui, inspection: &Inspection) -> Option<Request> {
        let (mission, mut chosen) = (inspection.mission.as_ref()?, None);
        let place = grid(ui, "What comes?", KINDS_TO_A_ROW, 92.0);
        let pages = inspection.enemies.len().div_ceil(KINDS_TO_A_PAGE).max(1);
        let kinds = inspection.enemies.iter().skip(self.page % pages * KINDS_TO_A_PAGE);
        for (index, &kind) in kinds.take(KINDS_TO_A_PAGE).enumerate() {
            let (area, def) = (place(index), &mission.kinds[kind]);
            let response = cell(ui, area, &def.name);
            let picture = Rect::around(area.centre() - Vec2::Y * 10.0, Vec2::splat(27.0));
            portrait(ui.canvas, def, picture, Colour::WHITE);
            if response.is_highlighted {
                let pos = vec2(SHEET.min.x + 24.0, SHEET.max.y - 38.0);
                ui.canvas.text_within(&def.about, pos, 700.0, BODY.coloured(theme::MUTED));
            }
            chosen = chosen.or(response.is_pressed.then_some(def));
        }
        let more = Rect::new(SHEET.max.x - 144.0, SHEET.max.y - 56.0, 120.0, 36.0);
        self.page += usize::from(pages > 1 && ui.button(more, "More"));
        Some(Request::Edit(self.edit(mission, chosen?)?))
    }

    fn edit(&self, mission: &Mission, def: &UnitDef) -> Option<Edit> {
        let piece = Piece::Group(self.wave, self.group);
        let groups = &mission.waves.get(self.wave)?.groups;
        if self.group >= groups.len() {
            let after = groups.last().map_or(0.0, |last| (last.after.0 + 4.0).min(1e6));
            let count = if def.role == Role::Boss { 1 } else { 5 };
            return Some(Edit::add_group(piece, &def.key, count, after));
        }
        let mut edits = vec![Edit::Set(piece, "kind", def.key.as_str().into())];
        let useless = [
            ("gate", !def.crawls()),
            ("route", !takes_route(def)),
            ("row", def.crawls()),
            ("formation", def.crawls()),
        ];
        let useless = useless.into_iter().filter(|&(_, is_useless)| is_useless);
        edits.extend(useless.map(|(key, _)| Edit::Unset(piece, key)));
        Some(Edit::Together(edits))
    }
}
