//! The chosen group of a wave: what comes, how many, and from where.

use super::{
    bench::{Bench, Dial},
    palette::share,
    request::Request,
    routing::takes_route,
};
use crate::{
    art::Sprite,
    content::{
        review::Piece,
        wave::{Formation, Group},
    },
    draw::SpriteDraw,
    editor::edit::{Edit, number},
    field::{grid::FIELD, map::Terrain},
    geometry::collision::Rect,
    ui::widgets::{BODY, LABEL, SMALL, Ui, column},
    view::{backdrop, theme},
};
use glam::{Vec2, vec2};
use std::f32::consts::PI;

const SHEET: Rect = Rect::new(900.0, 152.0, 368.0, 450.0);
const CHART: Rect = Rect::new(914.0, 467.0, 256.0, 120.0);

const COUNT: Dial = Dial::new("count", "How many", "Enemies in this group.").stepping(1.0, 1.0);
const AFTER: Dial =
    Dial::new("after", "Starts after, s", "From the start of the wave to the first of them.")
        .stepping(0.5, 0.0);
const EVERY: Dial =
    Dial::new("every", "One every, s", "Between one enemy, or one rank, and the next.")
        .stepping(0.1, 0.0);
const ROW: Dial = Dial::new(
    "row",
    "Row",
    "The height that they fly in at, from 0 at the top to 15. Auto differs from game to game.",
)
.stepping(0.5, 0.5)
.optional(7.5);
const SCATTER: Dial =
    Dial::new("scatter", "Scatter, cells", "How far each strays from the row.").stepping(0.5, 0.0);
const GATE: Dial =
    Dial::new("gate", "Gate", "The gate that they come in by. Auto takes each in turn.")
        .stepping(1.0, 1.0)
        .optional(1.0);
const FORMATIONS: [(Option<Formation>, &str); 5] = [
    (None, "None"),
    (Some(Formation::Line), "Line"),
    (Some(Formation::Vee), "Vee"),
    (Some(Formation::Wall), "Wall"),
    (Some(Formation::Pincer), "Pincer"),
];

pub fn show(ui: &mut Ui, bench: &mut Bench, wave: usize, chosen: &mut usize) {
    ui.sheet(SHEET);
    let (mission, inner) = (bench.mission, SHEET.grown(-10.0));
    let Some(group) = mission.waves[wave].groups.get(*chosen) else {
        ui.canvas.text("This wave has no groups yet.", SHEET.centre(), BODY.centred());
        return;
    };
    let (piece, def) = (Piece::Group(wave, *chosen), &mission.kinds[group.kind.id]);
    let mut next = column(Rect { max: inner.max.with_y(inner.min.y + 33.0), ..inner }, 4.0);
    let is_known = mission.kinds.get(&group.kind.name).is_some();
    let name = if is_known { &def.name } else { &group.kind.name };
    if ui.button(next(), &format!("{name}: change the kind…")) {
        bench.requests.push(Request::ChooseKind(wave, *chosen));
    }
    bench.dial(ui, next(), (piece, &COUNT), Some(group.count.0));
    bench.dial(ui, next(), (piece, &AFTER), Some(group.after.0));
    bench.dial(ui, next(), (piece, &EVERY), Some(group.every.0));
    if def.crawls() || group.gate.is_some() {
        bench.dial(ui, next(), (piece, &GATE), group.gate.map(|gate| gate.0));
    } else if !def.wanders() {
        formation(ui, bench, next(), piece, group);
        bench.dial(ui, next(), (piece, &ROW), group.row.map(|row| row.0));
        if group.formation.is_none() {
            bench.dial(ui, next(), (piece, &SCATTER), Some(group.scatter.0));
        }
    }
    if takes_route(def) {
        let row = next();
        if ui.button(share(row, 0, 2), "Draw the route") {
            bench.requests.push(Request::DrawRoute(piece));
        }
        if !group.route.0.is_empty() && ui.button(share(row, 1, 2), "Clear the route") {
            bench.edit(Edit::route(piece, &[]));
        }
    }
    chart(ui, bench, piece, group);

    let mut next = column(Rect::new(CHART.max.x + 12.0, CHART.min.y + 50.0, 76.0, 34.0), 6.0);
    if ui.button(next(), "Copy") {
        bench.edit(Edit::Duplicate(piece));
        *chosen += 1;
    }
    if ui.button(next(), "Remove") {
        bench.edit(Edit::Remove(piece));
    }
}

fn formation(ui: &mut Ui, bench: &mut Bench, area: Rect, piece: Piece, group: &Group) {
    let was = FORMATIONS.iter().position(|(it, _)| *it == group.formation).unwrap_or(0);
    let mut is = was;
    ui.stepper(area, "Formation", &mut is, &FORMATIONS.map(|(_, name)| name));
    if ui.is_over(area) {
        bench.help = Some("Destroying the whole of a formation drops a weapon level.");
    }
    match FORMATIONS[is] {
        _ if is == was => {}
        (None, _) => bench.edit(Edit::Unset(piece, "formation")),
        (_, name) => bench.edit(Edit::Set(piece, "formation", name.to_lowercase().into())),
    }
}

/// The map in small, with the group's way in. A click on it picks the row, or the nearest gate.
fn chart(ui: &mut Ui, bench: &mut Bench, piece: Piece, group: &Group) {
    let (map, def) = (&bench.mission.map, &bench.mission.kinds[group.kind.id]);
    let scale = CHART.size() / FIELD.max;
    let at = |pos: Vec2| CHART.min + pos * scale;
    backdrop::thumbnail(ui.canvas, map, CHART);
    let route = &group.route.0;
    for (from, to) in route.iter().zip(route.iter().cycle().skip(1)) {
        ui.canvas.line(at(*from), at(*to), 1.0, theme::GOLD);
    }
    let gates = || map.cells_of(Terrain::Gate).iter().zip(1_u32..);
    if def.wanders() {
        ui.canvas.text("APPEARS ANYWHERE", CHART.centre(), LABEL.coloured(theme::GOLD).centred());
        return;
    } else if def.crawls() {
        for (gate, number) in gates().filter(|(_, it)| group.gate.is_none_or(|gate| gate.0 == *it))
        {
            ui.canvas.arc(at(gate.centre()), 8.0, 1.0, 1.2, theme::GOLD);
            let pos = at(gate.centre()) - Vec2::X * 12.0;
            ui.canvas.text(&number.to_string(), pos, SMALL.coloured(theme::GOLD).right());
        }
    } else if let Some(row) = group.row {
        let pos = at(vec2(FIELD.max.x - 1.0, row.0.min(FIELD.max.y)));
        ui.canvas.dashes(pos, pos.with_x(CHART.min.x), 0.0, 1.0, theme::GOLD.faded(0.7));
        ui.canvas.sprite(SpriteDraw::new(Sprite::Chevron, pos).turned(PI).tinted(theme::GOLD));
    }
    if ui.is_over(CHART) {
        bench.help = Some("Click the map to choose the row for fliers, or the gate for crawlers.");
    }
    let Some(pointer) = ui.input.pointer.filter(|_| ui.click(CHART)) else { return };
    let pos = (pointer - CHART.min) / scale;
    let nearest = gates().min_by_key(|(gate, _)| (gate.centre().distance(pos) * 100.0) as u32);
    match nearest {
        _ if !def.crawls() => {
            bench.edit(Edit::Set(piece, "row", number((pos.y * 2.0).round() / 2.0)))
        }
        Some((_, gate)) => bench.edit(Edit::Set(piece, "gate", number(gate))),
        None => {}
    }
}
