//! The panel beside an inspected tower: its figures, what each upgrade changes, and its buttons.

use super::hand::{Hand, Holding};
use crate::{
    content::{
        kind::KindId,
        kinds::Kinds,
        unit::{Side, UnitDef},
    },
    controls::bindings::Action,
    draw::Layer,
    field::grid::Cell,
    geometry::collision::Rect,
    sim::{Seat, Sim, id::UnitId, input::Order, orders, tower::Priority, unit::Unit},
    ui::{
        figures::{self, Figures},
        prompts::Phrase,
        widgets::{BODY, SMALL, Spot, Ui},
    },
    view::{
        guides,
        projection::{CELL, FIELD_AREA, area_to_screen, to_screen},
        theme,
    },
};
use glam::{Vec2, vec2};
use itertools::Itertools;

const WIDTH: f32 = 340.0;
const MARGIN: f32 = 12.0;
const ROW: f32 = 17.0;
const BUTTON: f32 = 28.0;
/// An upgrade's button has a second line, for what it does.
const TALL_BUTTON: f32 = 43.0;
/// The room at a button's right for its price.
const PRICE: f32 = 48.0;
const GAP: f32 = 5.0;
/// One for each upgrade that shows at a time.
const UPGRADE_KEYS: [Action; 2] = [Action::Upgrade, Action::OtherUpgrade];
/// In pixels from the ship's centre.
const SHIP_ROOM: f32 = 30.0;

/// What the panel remembers while it is open.
pub struct TowerPanel {
    tower: UnitId,
    /// It stays where it opened, so that its buttons don't move from under the pointer.
    centre: Vec2,
    page: usize,
}

pub fn show(
    ui: &mut Ui,
    sim: &Sim,
    hand: &mut Hand,
    panel: &mut Option<TowerPanel>,
) -> Option<Order> {
    let old = panel.take();
    let unit = hand.inspected(sim).filter(|_| !hand.is_routing())?;
    let (kinds, is_ours) = (&sim.mission.kinds, unit.side == Side::Player);
    let def = &kinds[unit.form];
    let upgrades: Vec<_> = def.upgrades.iter().map(|form| form.id).filter(|_| is_ours).collect();
    // The rows are those of every upgrade, so that the panel is the same size on every page.
    let all_forms = std::iter::once(unit.form).chain(upgrades.iter().copied());
    let all_figures = all_forms.flat_map(|form| figures::of(&kinds[form], kinds));
    let names: Vec<&str> = all_figures.map(|(name, _)| name).unique().collect();

    let (shown, pages) =
        (upgrades.len().min(UPGRADE_KEYS.len()), upgrades.len().div_ceil(UPGRADE_KEYS.len()));
    let is_armed_hangar = def.hatch.is_some() && def.weapon.is_some();
    let rows = usize::from(pages > 1) + if is_ours { 1 + usize::from(is_armed_hangar) } else { 0 };
    let table_height = 44.0 + ROW * (names.len() + shown.min(1)) as f32;
    let buttons_height = (TALL_BUTTON + GAP) * shown as f32 + (BUTTON + GAP) * rows as f32;
    let size = vec2(WIDTH, table_height + buttons_height - GAP + MARGIN);
    let opened = || TowerPanel { tower: unit.id, centre: place(sim, unit, size), page: 0 };
    let panel = panel.insert(old.filter(|old| old.tower == unit.id).unwrap_or_else(opened));
    let area = on_field(panel.centre, size);
    let inner = area.grown(-MARGIN);
    let first = (panel.page * shown).min(upgrades.len() - shown);
    let in_view = &upgrades[first..first + shown];

    ui.canvas.on(Layer::Overlay);
    ui.sheet(area);
    ui.cover(area);
    ui.canvas.text_within(&def.name, inner.min + Vec2::Y * 8.0, 200.0, BODY.bold());
    let health = format!("{} / {}", unit.health.ceil(), figures::number(def.health.0));
    ui.canvas.text_within(&health, vec2(inner.max.x, inner.min.y + 8.0), 110.0, SMALL.right());
    let forms: Vec<_> = std::iter::once(def).chain(in_view.iter().map(|&it| &kinds[it])).collect();
    compare(ui, inner.moved(Vec2::Y * 24.0), &names, &forms, kinds);

    let mut top = area.min.y + table_height;
    let mut next = |height: f32| {
        top += height + GAP;
        Rect::new(inner.min.x, top - height - GAP, inner.size().x, height)
    };
    let mut order = None;
    for (&form, key) in in_view.iter().zip(UPGRADE_KEYS) {
        order = order.or(upgrade_button(ui, next(TALL_BUTTON), sim, unit, form, key));
    }
    if pages > 1 {
        let label = format!("More upgrades: {}–{} of {}", first + 1, first + shown, upgrades.len());
        let spot = button(ui, next(BUTTON), Phrase::Cap("PgDn"), &label, 0.0);
        let turn = isize::from(spot.is_pressed) + ui.page_turn(area);
        panel.page = (panel.page as isize + turn).rem_euclid(pages as isize) as usize;
    }
    if is_ours && is_armed_hangar {
        patrol_button(ui, next(BUTTON), Action::Place, unit, hand);
    }
    if is_ours {
        order = order.or(last_row(ui, next(BUTTON), sim, unit, hand));
    }
    // Nothing on the field may hide the ship, so if it flies beneath, a ring shows where it is.
    if let Some(ship) = ship_on_screen(sim).filter(|&ship| area.contains(ship)) {
        ui.canvas.arc(ship, 14.0, 1.0, 2.0, theme::CYAN);
    }
    order
}

fn ship_on_screen(sim: &Sim) -> Option<Vec2> {
    sim.world.ship(Seat::FIRST).map(|ship| to_screen(ship.pos))
}

/// Where the panel's centre goes: beside the tower's range, or failing that beyond the ship.
fn place(sim: &Sim, unit: &Unit, size: Vec2) -> Vec2 {
    let weapon = sim.mission.kinds[unit.form].weapon.as_ref();
    let reach = weapon.map_or(0.0, |weapon| weapon.range.0.min(3.5)).max(unit.half.x) * CELL;
    let pos = to_screen(unit.pos);
    let ship = ship_on_screen(sim).unwrap_or(pos);
    let beside = |x: f32, gap: f32| {
        [-1.0, 1.0].map(|side| pos.with_x(x + side * (gap + 14.0 + WIDTH / 2.0)))
    };
    let cost = |&centre: &Vec2| {
        let area = on_field(centre, size);
        let hides_tower = area.overlaps(area_to_screen(unit.rect()));
        let hides_ship = area.grown(SHIP_ROOM).contains(ship);
        let is_pushed_in = (area.centre().x - centre.x).abs() > 1.0;
        (hides_ship, hides_tower, is_pushed_in)
    };
    let places = beside(pos.x, reach).into_iter().chain(beside(ship.x, SHIP_ROOM));
    places.min_by_key(cost).unwrap_or(pos)
}

/// As near to `centre` as it can be without leaving the field.
fn on_field(centre: Vec2, size: Vec2) -> Rect {
    let room = Rect::around(FIELD_AREA.centre(), (FIELD_AREA.size() - size) / 2.0 - 8.0);
    Rect::around(room.nearest_point(centre), size / 2.0)
}

/// What the tower aims at or where it patrols, and selling it.
fn last_row(ui: &mut Ui, row: Rect, sim: &Sim, unit: &Unit, hand: &mut Hand) -> Option<Order> {
    let (def, tower) = (&sim.mission.kinds[unit.form], unit.tower.as_deref()?);
    let (cell, mut order) = (tower.area.corner, None);
    let left = Rect { max: row.max.with_x(row.centre().x + 8.0), ..row };
    if def.weapon.is_some() {
        order = priority_button(ui, left, unit.gun.priority, cell);
    } else if def.hatch.is_some() {
        patrol_button(ui, left, Action::Priority, unit, hand);
    }
    let right = Rect { min: row.min.with_x(left.max.x + GAP), ..row };
    let (refund, wait) = orders::sale(&sim.world, &sim.mission, tower);
    let sell =
        wait.map_or("Sell".into(), |wait| format!("Sell, {} s", figures::number(wait.seconds())));
    let sells = key_button(ui, right, Action::Sell, &sell, PRICE).is_pressed;
    price(ui, right, "+", refund, true);
    order.or(sells.then_some(Order::Sell { cell }))
}

/// A column of figures for the tower, and one for each upgrade with its changes picked out.
fn compare(ui: &mut Ui, area: Rect, names: &[&str], forms: &[&UnitDef], kinds: &Kinds) {
    const COLUMN: f32 = 70.0;
    let columns: Vec<Figures> = forms.iter().map(|form| figures::of(form, kinds)).collect();
    let right_edge = |column: usize| area.max.x - COLUMN * (columns.len() - 1 - column) as f32;
    let mut y = area.min.y + ROW / 2.0;
    if forms.len() > 1 {
        for (column, form) in forms.iter().enumerate() {
            let name = match column {
                0 => "Now",
                _ if forms.len() == 2 => "Upgraded",
                _ => &form.name,
            };
            ui.canvas.text_within(
                name,
                vec2(right_edge(column), y),
                COLUMN - 4.0,
                SMALL.coloured(theme::FAINT).right(),
            );
        }
        y += ROW;
    }
    for &name in names {
        let value = |column: usize| {
            columns[column].iter().find(|it| it.0 == name).map_or("–", |it| &it.1)
        };
        ui.canvas.text(name, vec2(area.min.x, y), SMALL);
        for column in 0..columns.len() {
            let colour = match column {
                0 => theme::TEXT,
                _ if value(column) == value(0) => theme::FAINT,
                _ => theme::CYAN,
            };
            ui.canvas.text_within(
                value(column),
                vec2(right_edge(column), y),
                COLUMN - 4.0,
                SMALL.coloured(colour).right(),
            );
        }
        y += ROW;
    }
}

fn upgrade_button(
    ui: &mut Ui,
    area: Rect,
    sim: &Sim,
    unit: &Unit,
    form: KindId,
    key: Action,
) -> Option<Order> {
    let (kinds, branch) = (&sim.mission.kinds, Some(form));
    let def = &kinds[form];
    let spot = key_button(ui, area, key, &def.name, PRICE);
    let is_open = orders::upgrade_for(&sim.world, &sim.mission, unit, branch).is_ok();
    price(ui, area, "", def.cost.0, is_open);
    // Words that it only inherits are about the tower as it is now.
    let has_own_words = !def.about.is_empty() && def.about != kinds[unit.form].about;
    let about = match def.upgrades.len() {
        _ if has_own_words => &def.about,
        0 => "Its last upgrade.",
        1 => "Opens a further upgrade.",
        choices => &format!("Opens {choices} specialisations."),
    };
    ui.canvas.text_within(about, area.min + vec2(8.0, 32.0), area.size().x - 16.0, SMALL);
    if spot.is_lit {
        guides::range(ui.canvas, kinds, form, unit.pos, theme::CYAN.faded(0.6));
    }
    spot.is_pressed.then_some(Order::Upgrade { cell: Cell::at(unit.pos), branch })
}

fn priority_button(ui: &mut Ui, area: Rect, now: Priority, cell: Cell) -> Option<Order> {
    let label = match now {
        Priority::Nearest => "Target: nearest",
        Priority::First => "Target: first",
        Priority::Strongest => "Target: strongest",
        Priority::Weakest => "Target: weakest",
    };
    key_button(ui, area, Action::Priority, label, 0.0)
        .is_pressed
        .then_some(Order::Prioritise { cell, priority: now.next() })
}

fn patrol_button(ui: &mut Ui, area: Rect, key: Action, hangar: &Unit, hand: &mut Hand) {
    if key_button(ui, area, key, "Set the patrol", 0.0).is_pressed {
        hand.holding = Holding::Route(hangar.id, Vec::new());
    }
}

/// A button that its key presses too. A pad only moves the focus and presses that.
fn key_button(ui: &mut Ui, area: Rect, key: Action, label: &str, kept_clear: f32) -> Spot {
    let mut spot = button(ui, area, Phrase::Do(key), label, kept_clear);
    spot.is_pressed |= ui.take_if(ui.event.action == Some(key) && !ui.input.uses_pad);
    spot
}

/// Its label stops `kept_clear` short of its right edge.
fn button(ui: &mut Ui, area: Rect, key: Phrase, label: &str, kept_clear: f32) -> Spot {
    let (spot, style) = (ui.spot(area), SMALL.coloured(theme::TEXT));
    ui.frame(area, spot.is_lit);
    let mut pen = area.min + vec2(7.0, BUTTON / 2.0);
    if !ui.input.uses_pad {
        pen.x += ui.prompt(&[key], pen, style) + GAP;
    }
    ui.canvas.text_within(label, pen, area.max.x - 7.0 - kept_clear - pen.x, style);
    spot
}

fn price(ui: &mut Ui, area: Rect, sign: &str, scrap: u32, is_open: bool) {
    let style = SMALL.coloured(if is_open { theme::SCRAP } else { theme::FAINT }).bold().right();
    let end = vec2(area.max.x - 8.0, area.min.y + BUTTON / 2.0);
    let width = ui.canvas.number_within(scrap.into(), end, PRICE - 12.0, style);
    ui.canvas.text(sign, end - Vec2::X * width, style);
}
