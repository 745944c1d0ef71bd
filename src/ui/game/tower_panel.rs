//! The panel beside an inspected tower: its figures, what each upgrade changes, and its buttons.

use super::{
    hand::{Hand, Holding},
    notices::opacity_over_ship,
};
use crate::{
    content::{
        kind::KindId,
        unit::{Side, UnitDef},
    },
    controls::bindings::Action,
    draw::Layer,
    field::grid::Cell,
    geometry::collision::Rect,
    sim::{Sim, input::Order, orders, tower::Priority, unit::Unit},
    ui::{
        figures::{self, Figures},
        prompts::Phrase,
        widgets::{BODY, SMALL, Spot, Ui, column},
    },
    view::{
        guides,
        theme::{self, CELL, FIELD_AREA, to_screen},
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

pub fn show(ui: &mut Ui, sim: &Sim, hand: &mut Hand) -> Option<Order> {
    let unit = hand.inspected(sim).filter(|_| !hand.is_routing())?;
    let (kinds, tower) = (&sim.mission.kinds, unit.tower.as_deref()?);
    let (def, cell) = (&kinds[unit.form], tower.area.corner);
    let is_ours = unit.side == Side::Player;
    let upgrades: Vec<KindId> =
        def.upgrades.iter().map(|form| form.id).take(if is_ours { 2 } else { 0 }).collect();
    let forms: Vec<&UnitDef> =
        std::iter::once(def).chain(upgrades.iter().map(|&form| &kinds[form])).collect();
    let columns: Vec<Figures> = forms.iter().map(|form| figures::of(form, kinds)).collect();
    let names: Vec<&str> = columns.iter().flatten().map(|&(name, _)| name).unique().collect();

    let table_height = ROW * (names.len() + usize::from(forms.len() > 1)) as f32;
    let buttons_height =
        (TALL_BUTTON + 5.0) * upgrades.len() as f32 + if is_ours { BUTTON } else { 0.0 };
    let area = place(unit, def, 44.0 + table_height + buttons_height + MARGIN);
    let inner = area.grown(-MARGIN);
    let is_in_use = ui.is_over(area) || ui.desk.uses_pad;
    ui.canvas.on(Layer::Overlay).opacity =
        opacity_over_ship(area.grown(-40.0), sim).max(if is_in_use { 0.85 } else { 0.6 });
    ui.sheet(area);
    ui.canvas.text_within(&def.name, inner.min + Vec2::Y * 8.0, 200.0, BODY.bold());
    let health = format!("{} / {}", unit.health.ceil(), figures::number(def.health.0));
    ui.canvas.text(&health, vec2(inner.max.x, inner.min.y + 8.0), SMALL.right());
    compare(ui, inner.moved(Vec2::Y * 24.0), &names, &forms, &columns);

    let mut order = None;
    let mut next = column(
        Rect::new(inner.min.x, inner.max.y - buttons_height, inner.size().x, TALL_BUTTON),
        5.0,
    );
    for (&form, key) in upgrades.iter().zip([Action::Upgrade, Action::OtherUpgrade]) {
        order = order.or(upgrade_button(ui, next(), sim, unit, form, key));
    }
    if is_ours {
        let last_row = Rect { max: inner.max, ..next() };
        let left = Rect { max: last_row.max.with_x(inner.centre().x + 16.0), ..last_row };
        if def.hatch.is_some() && button(ui, left, Action::Priority, "Set the patrol").is_pressed {
            hand.holding = Holding::Route(unit.id, Vec::new());
        } else if def.weapon.is_some() {
            order = order.or(priority_button(ui, left, unit.gun.priority, cell));
        }
        let right = Rect { min: last_row.min.with_x(left.max.x + 5.0), ..last_row };
        let (refund, wait) = orders::sale(&sim.world, &sim.mission, tower);
        let sell = wait
            .map_or("Sell".into(), |wait| format!("Sell, {} s", figures::number(wait.seconds())));
        order = order
            .or(button(ui, right, Action::Sell, &sell).is_pressed.then_some(Order::Sell { cell }));
        price(ui, right, &format!("+{refund}"), true);
    }
    ui.canvas.opacity = 1.0;
    ui.click(area);
    order
}

/// Beside the tower and, where there is room, clear of its range.
fn place(unit: &Unit, def: &UnitDef, height: f32) -> Rect {
    let reach = def.weapon.as_ref().map_or(0.0, |weapon| weapon.range.0.min(3.5));
    let (pos, gap) = (to_screen(unit.pos), reach.max(unit.half.x) * CELL + 14.0);
    let x = if pos.x - gap - WIDTH > 8.0 { pos.x - gap - WIDTH } else { pos.x + gap };
    let y = (pos.y - height / 2.0).min(FIELD_AREA.max.y - 8.0 - height).max(FIELD_AREA.min.y + 8.0);
    Rect::new(x.min(FIELD_AREA.max.x - WIDTH), y, WIDTH, height)
}

/// A column of figures for the tower, and one for each upgrade with its changes picked out.
fn compare(ui: &mut Ui, area: Rect, names: &[&str], forms: &[&UnitDef], columns: &[Figures]) {
    const COLUMN: f32 = 70.0;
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
            ui.canvas.text(
                value(column),
                vec2(right_edge(column), y),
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
    let spot = button(ui, area, key, &def.name);
    price(
        ui,
        area,
        &def.cost.0.to_string(),
        orders::upgrade_for(&sim.world, &sim.mission, unit, branch).is_ok(),
    );
    let about = if def.about == kinds[unit.form].about {
        "Stronger, and opens two specialisations."
    } else {
        &def.about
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
    button(ui, area, Action::Priority, label)
        .is_pressed
        .then_some(Order::Prioritise { cell, priority: now.next() })
}

/// A button that its key presses too.
fn button(ui: &mut Ui, area: Rect, key: Action, label: &str) -> Spot {
    let mut spot = ui.spot(area);
    spot.is_pressed |= ui.take_if(ui.gesture.action == Some(key));
    ui.frame(area, spot.is_lit);
    ui.prompt(
        &[Phrase::Do(key), Phrase::Words(label)],
        area.min + vec2(7.0, BUTTON / 2.0),
        SMALL.coloured(theme::TEXT),
    );
    spot
}

fn price(ui: &mut Ui, area: Rect, text: &str, is_open: bool) {
    let colour = if is_open { theme::SCRAP } else { theme::FAINT };
    ui.canvas.text(
        text,
        vec2(area.max.x - 8.0, area.min.y + BUTTON / 2.0),
        SMALL.coloured(colour).bold().right(),
    );
}
