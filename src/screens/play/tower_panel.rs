//! The panel beside an inspected tower: its figures, what each upgrade changes, and its buttons.

use super::cursor::{BuildCursor, Tool};
use crate::{
    content::{
        kind::KindId,
        kinds::Kinds,
        unit::{Side, UnitDef},
    },
    controls::{bindings::Action, buttons::Key},
    draw::Layer,
    field::grid::Cell,
    geometry::collision::Rect,
    sim::{Seat, Sim, id::UnitId, input::Order, orders, tower::Priority, unit::Unit},
    tr,
    ui::{
        figures::{self, Figure, Figures},
        names,
        prompts::PromptKey,
        widgets::{BODY, Response, SMALL, Ui},
    },
    view::{
        guides,
        projection::{CELL, FIELD_AREA, area_to_screen, to_screen},
        theme,
    },
    words::numbers::decimal,
};
use glam::{Vec2, vec2};
use itertools::Itertools;

const MIN_WIDTH: f32 = 340.0;
const MAX_WIDTH: f32 = 440.0;
/// The column of the figures' names, with the margins.
const NAMES_WIDTH: f32 = 130.0;
const MARGIN: f32 = 12.0;
const ROW: f32 = 17.0;
const BUTTON: f32 = 28.0;
/// An upgrade's button has a second line, for what it does.
const TALL_BUTTON: f32 = 43.0;
/// The room at a button's right for its price.
const PRICE: f32 = 48.0;
const GAP: f32 = 5.0;
/// The panel shows as many upgrades at a time as there are keys here.
const UPGRADE_KEYS: [Action; 2] = [Action::Upgrade, Action::OtherUpgrade];
/// The panel keeps this many pixels from the ship's centre.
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
    cursor: &mut BuildCursor,
    panel: &mut Option<TowerPanel>,
) -> Option<Order> {
    let old = panel.take();
    let unit = cursor.selected_tower(sim).filter(|_| !cursor.is_routing())?;
    let (kinds, is_ours) = (&sim.mission.kinds, unit.side == Side::Player);
    let def = &kinds[unit.form];
    let upgrades: Vec<_> = def.upgrades.iter().map(|form| form.id).filter(|_| is_ours).collect();
    // The rows are those of every upgrade, so that the panel is the same size on every page.
    let all_forms = std::iter::once(unit.form).chain(upgrades.iter().copied());
    let all_figures = all_forms.flat_map(|form| figures::of(&kinds[form], kinds));
    let listed: Vec<Figure> = all_figures.map(|(figure, _)| figure).unique().collect();

    let (shown, pages) =
        (upgrades.len().min(UPGRADE_KEYS.len()), upgrades.len().div_ceil(UPGRADE_KEYS.len()));
    let is_armed_hangar = def.hatch.is_some() && def.weapon.is_some();
    let rows = usize::from(pages > 1) + if is_ours { 1 + usize::from(is_armed_hangar) } else { 0 };
    let table_height = 44.0 + ROW * (listed.len() + shown.min(1)) as f32;
    let buttons_height = (TALL_BUTTON + GAP) * shown as f32 + (BUTTON + GAP) * rows as f32;
    let size = vec2(width(ui, &upgrades, kinds), table_height + buttons_height - GAP + MARGIN);
    let opened = || TowerPanel { tower: unit.id, centre: choose_centre(sim, unit, size), page: 0 };
    let panel = panel.insert(old.filter(|old| old.tower == unit.id).unwrap_or_else(opened));
    let area = on_field(panel.centre, size);
    let inner = area.grown(-MARGIN);
    let first = (panel.page * shown).min(upgrades.len() - shown);
    let in_view = &upgrades[first..first + shown];

    ui.canvas.on(Layer::Overlay);
    ui.sheet(area);
    ui.block_pointer(area);
    ui.canvas.text_within(&names::kind(def), inner.min + Vec2::Y * 8.0, 200.0, BODY.bold());
    let health = format!("{} / {}", unit.health.ceil(), decimal(def.health.0));
    ui.canvas.text_within(&health, vec2(inner.max.x, inner.min.y + 8.0), 110.0, SMALL.right());
    let forms: Vec<_> = std::iter::once(def).chain(in_view.iter().map(|&it| &kinds[it])).collect();
    compare(ui, inner.moved(Vec2::Y * 24.0), &listed, &forms, kinds);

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
        let label = tr!(
            "panel-more-upgrades",
            first = first + 1,
            last = first + shown,
            total = upgrades.len()
        );
        let response = button(ui, next(BUTTON), Key::PAGE_DOWN.into(), &label, 0.0);
        let turn = isize::from(response.is_pressed) + ui.page_turn(area);
        panel.page = (panel.page as isize + turn).rem_euclid(pages as isize) as usize;
    }
    if is_ours && is_armed_hangar {
        patrol_button(ui, next(BUTTON), Action::Place, unit, cursor);
    }
    if is_ours {
        order = order.or(last_row(ui, next(BUTTON), sim, unit, cursor));
    }
    // Nothing on the field may hide the ship, so if it flies beneath, a ring shows where it is.
    if let Some(ship) = ship_on_screen(sim).filter(|&ship| area.contains(ship)) {
        ui.canvas.arc(ship, 14.0, 1.0, 2.0, theme::CYAN);
    }
    order
}

/// It grows for long names and descriptions, which some languages have.
fn width(ui: &mut Ui, upgrades: &[KindId], kinds: &Kinds) -> f32 {
    let columns = 1.0 + UPGRADE_KEYS.len() as f32;
    let needed = upgrades.iter().map(|&form| {
        let name = ui.canvas.measure(&names::kind(&kinds[form]), SMALL);
        let about = ui.canvas.measure(&names::description(&kinds[form]), SMALL);
        (NAMES_WIDTH + columns * name).max(about + 2.0 * MARGIN + 16.0)
    });
    needed.fold(MIN_WIDTH, f32::max).min(MAX_WIDTH).round()
}

fn ship_on_screen(sim: &Sim) -> Option<Vec2> {
    sim.world.ship(Seat::FIRST).map(|ship| to_screen(ship.pos))
}

/// Where the panel's centre goes: beside the tower's range, or failing that beyond the ship.
fn choose_centre(sim: &Sim, unit: &Unit, size: Vec2) -> Vec2 {
    let weapon = sim.mission.kinds[unit.form].weapon.as_ref();
    let reach = weapon.map_or(0.0, |weapon| weapon.range.0.min(3.5)).max(unit.half.x) * CELL;
    let pos = to_screen(unit.pos);
    let ship = ship_on_screen(sim).unwrap_or(pos);
    let beside = |x: f32, gap: f32| {
        [-1.0, 1.0].map(|side| pos.with_x(x + side * (gap + 14.0 + size.x / 2.0)))
    };
    let cost = |&centre: &Vec2| {
        let area = on_field(centre, size);
        let hides_tower = area.overlaps(area_to_screen(unit.rect()));
        let hides_ship = area.grown(SHIP_ROOM).contains(ship);
        let is_pushed_in = (area.centre().x - centre.x).abs() > 1.0;
        (hides_ship, hides_tower, is_pushed_in)
    };
    let candidates = beside(pos.x, reach).into_iter().chain(beside(ship.x, SHIP_ROOM));
    candidates.min_by_key(cost).unwrap_or(pos)
}

/// As near to `centre` as it can be without leaving the field.
fn on_field(centre: Vec2, size: Vec2) -> Rect {
    let room = Rect::around(FIELD_AREA.centre(), (FIELD_AREA.size() - size) / 2.0 - 8.0);
    Rect::around(room.nearest_point(centre), size / 2.0)
}

/// What the tower aims at or where it patrols, and selling it.
fn last_row(
    ui: &mut Ui,
    row: Rect,
    sim: &Sim,
    unit: &Unit,
    cursor: &mut BuildCursor,
) -> Option<Order> {
    let (def, tower) = (&sim.mission.kinds[unit.form], unit.tower.as_deref()?);
    let (cell, mut order) = (tower.area.corner, None);
    let left = Rect { max: row.max.with_x(row.centre().x + 8.0), ..row };
    if def.weapon.is_some() {
        order = priority_button(ui, left, unit.gun.priority, cell);
    } else if def.hatch.is_some() {
        patrol_button(ui, left, Action::Priority, unit, cursor);
    }
    let right = Rect { min: row.min.with_x(left.max.x + GAP), ..row };
    let (refund, wait) = orders::sale(&sim.world, &sim.mission, tower);
    let sell = match wait {
        Some(wait) => tr!("panel-sell-slowly", seconds = decimal(wait.seconds())),
        None => tr!("panel-sell"),
    };
    let sells = key_button(ui, right, Action::Sell, &sell, PRICE).is_pressed;
    price(ui, right, "+", refund, true);
    order.or(sells.then_some(Order::Sell { cell }))
}

/// A column of figures for the tower, and one for each upgrade with its changes picked out.
fn compare(ui: &mut Ui, area: Rect, listed: &[Figure], forms: &[&UnitDef], kinds: &Kinds) {
    let pitch = ((area.size().x + 2.0 * MARGIN - NAMES_WIDTH) / forms.len() as f32).min(95.0);
    let columns: Vec<Figures> = forms.iter().map(|form| figures::of(form, kinds)).collect();
    let right_edge = |column: usize| area.max.x - pitch * (columns.len() - 1 - column) as f32;
    let mut y = area.min.y + ROW / 2.0;
    if forms.len() > 1 {
        for (column, form) in forms.iter().enumerate() {
            let name = match column {
                0 => tr!("panel-now"),
                _ if forms.len() == 2 => tr!("panel-upgraded"),
                _ => names::kind(form),
            };
            ui.canvas.text_within(
                &name,
                vec2(right_edge(column), y),
                pitch - 4.0,
                SMALL.coloured(theme::FAINT).right(),
            );
        }
        y += ROW;
    }
    for &figure in listed {
        let value = |column: usize| {
            columns[column].iter().find(|it| it.0 == figure).map_or("–", |it| &it.1)
        };
        let name_width = right_edge(0) - area.min.x - 36.0;
        ui.canvas.text_within(&figure.name(), vec2(area.min.x, y), name_width, SMALL);
        for column in 0..columns.len() {
            let colour = match column {
                0 => theme::TEXT,
                _ if value(column) == value(0) => theme::FAINT,
                _ => theme::CYAN,
            };
            ui.canvas.text_within(
                value(column),
                vec2(right_edge(column), y),
                pitch - 4.0,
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
    let response = key_button(ui, area, key, &names::kind(def), PRICE);
    let is_available = orders::upgrade_for(&sim.world, &sim.mission, unit, branch).is_ok();
    price(ui, area, "", def.cost.0, is_available);
    // An inherited description is about the tower as it is now, so it would mislead here.
    let has_own_description = !def.about.is_empty() && def.about != kinds[unit.form].about;
    let about = match def.upgrades.len() {
        _ if has_own_description => names::description(def),
        0 => tr!("panel-last-upgrade"),
        choices => tr!("panel-opens", choices),
    };
    ui.canvas.text_within(&about, area.min + vec2(8.0, 32.0), area.size().x - 16.0, SMALL);
    if response.is_highlighted {
        guides::range(ui.canvas, kinds, form, unit.pos, theme::CYAN.faded(0.6));
    }
    response.is_pressed.then_some(Order::Upgrade { cell: Cell::at(unit.pos), branch })
}

fn priority_button(ui: &mut Ui, area: Rect, now: Priority, cell: Cell) -> Option<Order> {
    let label = match now {
        Priority::Nearest => tr!("panel-target-nearest"),
        Priority::First => tr!("panel-target-first"),
        Priority::Strongest => tr!("panel-target-strongest"),
        Priority::Weakest => tr!("panel-target-weakest"),
    };
    key_button(ui, area, Action::Priority, &label, 0.0)
        .is_pressed
        .then_some(Order::Prioritise { cell, priority: now.next() })
}

fn patrol_button(ui: &mut Ui, area: Rect, key: Action, hangar: &Unit, cursor: &mut BuildCursor) {
    if key_button(ui, area, key, &tr!("panel-patrol"), 0.0).is_pressed {
        cursor.tool = Tool::Route(hangar.id, Vec::new());
    }
}

/// A button that has a shortcut key. A pad uses the focus instead.
fn key_button(ui: &mut Ui, area: Rect, key: Action, label: &str, right_margin: f32) -> Response {
    let mut response = button(ui, area, key.into(), label, right_margin);
    response.is_pressed |= ui.take_if(ui.event.action == Some(key) && !ui.input.uses_pad);
    response
}

/// Its label stops `right_margin` short of its right edge.
fn button(ui: &mut Ui, area: Rect, key: PromptKey, label: &str, right_margin: f32) -> Response {
    let (response, style) = (ui.focusable(area), SMALL.coloured(theme::TEXT));
    ui.frame(area, response.is_highlighted);
    let mut pen = area.min + vec2(7.0, BUTTON / 2.0);
    if !ui.input.uses_pad {
        pen.x += ui.prompt(&ui.cap(key), pen, style) + GAP;
    }
    ui.canvas.text_within(label, pen, area.max.x - 7.0 - right_margin - pen.x, style);
    response
}

fn price(ui: &mut Ui, area: Rect, sign: &str, scrap: u32, is_available: bool) {
    let style =
        SMALL.coloured(if is_available { theme::SCRAP } else { theme::FAINT }).bold().right();
    let end = vec2(area.max.x - 8.0, area.min.y + BUTTON / 2.0);
    let width = ui.canvas.number_within(scrap.into(), end, PRICE - 12.0, style);
    ui.canvas.text(sign, end - Vec2::X * width, style);
}
