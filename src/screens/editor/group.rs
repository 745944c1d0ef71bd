//! The panel of the Waves page that edits the selected group.

use super::{
    field::NumberField,
    page_context::PageContext,
    request::Request,
    route_tool::{swoop_legs, swoop_start, takes_route},
    widgets::split,
};
use crate::{
    art::Sprite,
    content::{
        review::Piece,
        wave::{Formation, Group},
    },
    draw::{Canvas, SpriteDraw},
    editor::edit::{Edit, number},
    field::{grid::FIELD, map::Terrain},
    geometry::collision::Rect,
    tr,
    ui::{
        names,
        widgets::{BODY, LABEL, SMALL, Ui, column},
    },
    view::{backdrop, theme},
};
use glam::{Vec2, vec2};
use itertools::Itertools;
use std::f32::consts::PI;

const SHEET: Rect = Rect::new(900.0, 152.0, 368.0, 450.0);
const MINIMAP: Rect = Rect::new(914.0, 467.0, 256.0, 120.0);

pub fn show(ui: &mut Ui, page: &mut PageContext, wave: usize, selected: &mut usize) {
    ui.sheet(SHEET);
    let (mission, inner) = (page.mission, SHEET.grown(-10.0));
    let Some(group) = mission.waves[wave].groups.get(*selected) else {
        let text = tr!("editor-no-groups");
        ui.canvas.text_within(&text, SHEET.centre(), inner.size().x, BODY.centred());
        return;
    };
    let (piece, def) = (Piece::Group(wave, *selected), &mission.kinds[group.kind.id]);
    let mut next = column(Rect { max: inner.max.with_y(inner.min.y + 33.0), ..inner }, 4.0);
    let is_known = mission.kinds.get(&group.kind.name).is_some();
    let kind = if is_known { names::kind(def) } else { group.kind.name.clone() };
    if ui.button(next(), &tr!("editor-change-kind", kind)) {
        page.requests.push(Request::PickKind { wave, group: *selected });
    }
    let count = NumberField::new("count", tr!("editor-count"), tr!("editor-count-help"));
    page.number_field(ui, next(), piece, count.min(1.0), Some(group.count.0));
    let after = NumberField::new("after", tr!("editor-after"), tr!("editor-after-help"));
    page.number_field(ui, next(), piece, after.step(0.5), Some(group.after.0));
    let every = NumberField::new("every", tr!("editor-every"), tr!("editor-every-help"));
    page.number_field(ui, next(), piece, every.step(0.1), Some(group.every.0));
    if def.crawls() || group.gate.is_some() {
        let gate = NumberField::new("gate", tr!("editor-gate"), tr!("editor-group-gate-help"));
        let value = group.gate.map(|gate| gate.0);
        page.number_field(ui, next(), piece, gate.min(1.0).optional(1.0), value);
    } else if !def.wanders() {
        formation_stepper(ui, page, next(), piece, group);
        let row = NumberField::new("row", tr!("editor-row"), tr!("editor-row-help"));
        let value = group.row.map(|row| row.0);
        page.number_field(ui, next(), piece, row.step(0.5).min(0.5).optional(7.5), value);
        if group.formation.is_none() {
            let scatter =
                NumberField::new("scatter", tr!("editor-scatter"), tr!("editor-scatter-help"));
            page.number_field(ui, next(), piece, scatter.step(0.5), Some(group.scatter.0));
        }
    }
    if takes_route(def) {
        let row = next();
        if ui.button(split(row, 0, 2), &tr!("editor-route-draw")) {
            page.requests.push(Request::DrawRoute(piece));
        }
        if !group.route.0.is_empty() && ui.button(split(row, 1, 2), &tr!("editor-route-clear")) {
            page.edit(Edit::route(piece, &[]));
        }
    }
    draw_minimap(ui.canvas, page, piece, group);
    if !def.wanders() {
        handle_minimap(ui, page, piece, group);
    }

    let mut next = column(Rect::new(MINIMAP.max.x + 10.0, MINIMAP.min.y + 50.0, 78.0, 34.0), 6.0);
    if ui.button(next(), &tr!("editor-group-copy")) {
        page.edit(Edit::Duplicate(piece));
        *selected += 1;
    }
    if ui.button(next(), &tr!("editor-group-remove")) {
        page.edit(Edit::Remove(piece));
    }
}

fn formation_stepper(ui: &mut Ui, page: &mut PageContext, area: Rect, piece: Piece, group: &Group) {
    // Each formation, its name in a file, and its name on the screen.
    let choices = [
        (None, None, tr!("editor-formation-none")),
        (Some(Formation::Line), Some("line"), tr!("editor-formation-line")),
        (Some(Formation::Vee), Some("vee"), tr!("editor-formation-vee")),
        (Some(Formation::Wall), Some("wall"), tr!("editor-formation-wall")),
        (Some(Formation::Pincer), Some("pincer"), tr!("editor-formation-pincer")),
        (Some(Formation::Flock), Some("flock"), tr!("editor-formation-flock")),
    ];
    let current = choices.iter().position(|(formation, ..)| *formation == group.formation);
    let mut chosen = current.unwrap_or(0);
    let labels = choices.each_ref().map(|(.., label)| label);
    ui.stepper(area, &tr!("editor-formation"), &mut chosen, &labels);
    if ui.is_over(area) {
        page.hover_help = Some(tr!("editor-formation-help"));
    }
    if Some(chosen) != current {
        page.edit(match choices[chosen] {
            (_, Some(name), _) => Edit::Set(piece, "formation", name.into()),
            (_, None, _) => Edit::Unset(piece, "formation"),
        });
    }
}

/// The minimap's pixels per cell.
fn minimap_scale() -> Vec2 {
    MINIMAP.size() / FIELD.max
}

/// Shows where the group enters the field, and its route.
fn draw_minimap(canvas: &mut Canvas, page: &PageContext, piece: Piece, group: &Group) {
    let (map, def) = (&page.mission.map, &page.mission.kinds[group.kind.id]);
    let to_minimap = |pos: Vec2| MINIMAP.min + pos * minimap_scale();
    backdrop::thumbnail(canvas, map, MINIMAP);
    let route = &group.route.0;
    let legs: Vec<_> = match swoop_start(page.mission, piece) {
        Some(start) => swoop_legs(route, start).collect(),
        None => route.iter().copied().circular_tuple_windows().collect(),
    };
    for (from, to) in legs {
        canvas.line(to_minimap(from), to_minimap(to), 1.0, theme::GOLD);
    }
    if def.wanders() {
        let (text, style) = (tr!("editor-appears-anywhere"), LABEL.coloured(theme::GOLD));
        canvas.text_within(&text, MINIMAP.centre(), MINIMAP.size().x, style.centred());
    } else if def.crawls() {
        for (gate, number) in map.cells_of(Terrain::Gate).iter().zip(1_u32..) {
            if group.gate.is_none_or(|chosen| chosen.0 == number) {
                let (pos, style) = (to_minimap(gate.centre()), SMALL.coloured(theme::GOLD));
                canvas.arc(pos, 8.0, 1.0, 1.2, theme::GOLD);
                canvas.text(&number.to_string(), pos - Vec2::X * 12.0, style.right());
            }
        }
    } else if let Some(row) = group.row {
        let pos = to_minimap(vec2(FIELD.max.x - 1.0, row.0.min(FIELD.max.y)));
        if !def.swoops() {
            canvas.dashes(pos, pos.with_x(MINIMAP.min.x), 0.0, 1.0, theme::GOLD.faded(0.7));
        }
        canvas.sprite(SpriteDraw::new(Sprite::Chevron, pos).turned(PI).tinted(theme::GOLD));
    }
}

/// A click on the minimap sets the row for fliers, or the nearest gate for crawlers.
fn handle_minimap(ui: &mut Ui, page: &mut PageContext, piece: Piece, group: &Group) {
    if ui.is_over(MINIMAP) {
        page.hover_help = Some(tr!("editor-minimap-help"));
    }
    let Some(pointer) = ui.input.pointer.filter(|_| ui.click(MINIMAP)) else { return };
    let pos = (pointer - MINIMAP.min) / minimap_scale();
    if !page.mission.kinds[group.kind.id].crawls() {
        return page.edit(Edit::Set(piece, "row", number((pos.y * 2.0).round() / 2.0)));
    }
    let gates = page.mission.map.cells_of(Terrain::Gate);
    let distances = gates.iter().map(|gate| gate.centre().distance(pos)).zip(1_u32..);
    if let Some((_, gate)) = distances.min_by(|(a, _), (b, _)| a.total_cmp(b)) {
        page.edit(Edit::Set(piece, "gate", number(gate)));
    }
}
