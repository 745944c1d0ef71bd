//! Every tower and enemy that the player has met, and the ships.

use super::{
    loadout,
    menu::PAGE,
    screen::{Context, Go, Screen},
};
use crate::{
    content::{
        error::FileError,
        kinds::Kinds,
        load::sandbox,
        mission::Mission,
        ship::ShipType,
        unit::{Role, UnitDef},
    },
    draw::{Canvas, Colour},
    geometry::collision::Rect,
    tr,
    ui::{
        figures, names,
        widgets::{BODY, HEADING, LABEL, SMALL, Ui},
    },
    view::{theme, units::portrait},
    words::numbers::decimal,
};
use glam::{Vec2, vec2};
use itertools::Itertools;

const ENTRY: Rect = Rect::new(730.0, PAGE.min.y, 470.0, 520.0);
const COLUMNS: usize = 10;
const PITCH: f32 = 63.5;

pub struct Codex {
    /// An empty mission, for its built-in kinds.
    content: Mission,
    selected: usize,
}

impl Codex {
    pub fn new(_: &mut Context) -> Result<Self, FileError> {
        Ok(Self { content: sandbox()?, selected: 0 })
    }
}

/// What one tile stands for.
#[derive(Clone, Copy)]
enum Subject<'a> {
    Kind(&'a UnitDef),
    Unmet(&'a UnitDef),
    Ship(&'a ShipType),
}

impl Screen for Codex {
    fn handle(&mut self, ui: &mut Ui, context: &mut Context) -> Option<Go> {
        let Mission { kinds, rules, ship, .. } = &self.content;
        let (met, ship_form) = (&context.profile.progress.met, &kinds[ship.form]);
        let subjects = |keys: &[String]| {
            let defs = keys.iter().filter_map(|key| kinds.get(key)).map(|kind| &kinds[kind]);
            defs.map(
                |def| if met.contains(&def.key) { Subject::Kind(def) } else { Subject::Unmet(def) },
            )
            .collect_vec()
        };
        let sections = [
            (tr!("towers"), subjects(&rules.roster.towers)),
            (tr!("enemies"), subjects(&rules.roster.enemies)),
            (tr!("codex-bosses"), subjects(&rules.roster.bosses)),
            (tr!("codex-ships"), rules.ships.iter().map(Subject::Ship).collect()),
        ];
        let (mut entries, mut top) = (Vec::new(), PAGE.min.y);
        for (title, subjects) in sections {
            ui.canvas.text(&title, vec2(PAGE.min.x, top + 8.0), LABEL);
            for (index, &subject) in subjects.iter().enumerate() {
                let slot = vec2((index % COLUMNS) as f32, (index / COLUMNS) as f32);
                let corner = vec2(PAGE.min.x, top + 22.0) + slot * PITCH;
                let area = Rect { min: corner, max: corner + PITCH - 6.0 };
                let response = ui.focusable(area);
                ui.frame(area, response.is_highlighted);
                let (canvas, picture) = (&mut *ui.canvas, area.grown(-6.0));
                match subject {
                    Subject::Kind(def) => portrait(canvas, def, picture, Colour::WHITE),
                    Subject::Unmet(def) => portrait(canvas, def, picture, Colour::BLACK.faded(0.7)),
                    Subject::Ship(ship) => loadout::ship_portrait(canvas, ship, ship_form, picture),
                }
                if response.is_highlighted {
                    self.selected = entries.len();
                }
                entries.push(subject);
            }
            top += 36.0 + PITCH * subjects.len().div_ceil(COLUMNS) as f32;
        }
        let met = entries.iter().filter(|it| matches!(it, Subject::Kind(_))).count();
        let total = entries.len() - rules.ships.len();
        ui.heading(&tr!("codex"), &tr!("codex-met", met, total));
        ui.sheet(ENTRY);
        match entries[self.selected] {
            Subject::Kind(def) => entry(ui, def, kinds),
            Subject::Ship(ship) => ship_entry(ui, ship, ship_form),
            Subject::Unmet(_) => {
                let style = BODY.coloured(theme::FAINT).centred();
                ui.canvas.text(&tr!("codex-not-met"), ENTRY.centre(), style);
            }
        }
        ui.back_button()
    }
}

fn ship_entry(ui: &mut Ui, ship: &ShipType, form: &UnitDef) {
    let (inner, special) = (ENTRY.grown(-24.0), &ship.special);
    let title = inner.centre().with_y(inner.min.y + 20.0);
    ui.canvas.text_within(&names::ship(ship), title, inner.size().x, HEADING.centred());
    loadout::ship_card(ui.canvas, ship, form, inner.moved(Vec2::Y * 48.0));
    let rows = [
        (tr!("codex-charges"), special.charges.0.to_string()),
        (tr!("codex-grazes"), special.grazes.0.to_string()),
        (tr!("codex-recharge"), decimal(special.recharge.0)),
    ];
    ui.table(inner.moved(Vec2::Y * 230.0), &rows, SMALL.coloured(theme::TEXT));
}

fn entry(ui: &mut Ui, def: &UnitDef, kinds: &Kinds) {
    let inner = ENTRY.grown(-24.0);
    portrait(ui.canvas, def, Rect::new(inner.min.x, inner.min.y, 100.0, 100.0), Colour::WHITE);
    ui.canvas.text_within(&names::kind(def), inner.min + vec2(120.0, 20.0), 300.0, HEADING);
    let about = Rect::new(inner.min.x + 120.0, inner.min.y + 44.0, 300.0, 66.0);
    ui.canvas.paragraph(&names::description(def), about, BODY.coloured(theme::MUTED));

    let figures = figures::of(def, kinds).into_iter();
    let mut rows: Vec<_> = figures.map(|(figure, value)| (figure.name(), value)).collect();
    if def.role == Role::Tower {
        rows.push((tr!("codex-cost"), def.cost.0.to_string()));
    }
    let table = inner.moved(Vec2::Y * 116.0);
    let height = ui.table(table, &rows, SMALL.coloured(theme::TEXT));
    related_kinds(ui.canvas, def, kinds, table.moved(Vec2::Y * (height + 22.0)));
}

/// A tower's specialisations, or a boss's parts.
fn related_kinds(canvas: &mut Canvas, def: &UnitDef, kinds: &Kinds, area: Rect) {
    let is_tower = def.role == Role::Tower;
    let branches = def.upgrades.iter().flat_map(|next| &kinds[next.id].upgrades).map(|it| it.id);
    let related: Vec<_> = branches.chain(def.parts.iter().map(|it| it.kind.id)).dedup().collect();
    if !related.is_empty() {
        let title = if is_tower { tr!("codex-specialisations") } else { tr!("codex-parts") };
        canvas.text(&title, area.min, LABEL);
    }
    for (row, def) in related.into_iter().map(|kind| &kinds[kind]).enumerate() {
        let pos = area.min + Vec2::Y * (42.0 + 56.0 * row as f32);
        let health = || tr!("brief-health", value = decimal(def.health.0));
        let about = if is_tower { names::description(def) } else { health() };
        portrait(canvas, def, Rect::around(pos + Vec2::X * 26.0, vec2(26.0, 23.0)), Colour::WHITE);
        canvas.text(&names::kind(def), pos + vec2(66.0, -10.0), BODY.bold());
        canvas.text_within(&about, pos + vec2(66.0, 10.0), area.size().x - 66.0, SMALL);
    }
}
