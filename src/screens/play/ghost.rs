//! Draws the build cursor: a blueprint's ghost, or the outline and range of a selected tower.

use super::cursor::{BuildCursor, Tool};
use crate::{
    art::Sprite,
    content::{
        kind::KindId,
        unit::{Role, UnitDef},
    },
    draw::{Canvas, Colour, Layer, SpriteDraw},
    field::{
        board::Board,
        grid::{Area, Cell, CellSet},
        routes::Routes,
    },
    geometry::collision::Rect,
    sim::{Sim, placement::crawler_cells, refusal::Refusal, unit::Unit},
    ui::{names, widgets::SMALL},
    view::{
        guides,
        projection::{CELL, FIELD_AREA, area_to_screen, to_screen},
        theme,
        units::portrait,
    },
};
use glam::{Vec2, vec2};

const RANGE_RING: Colour = Colour([255, 255, 255, 200]);

pub fn draw(canvas: &mut Canvas, sim: &Sim, cursor: &BuildCursor, time: f32) {
    canvas.on(Layer::Overlay);
    if let Tool::Blueprint(kind) = cursor.tool {
        if let Some(site) = cursor.site(sim.mission.kinds[kind].footprint.0) {
            blueprint(canvas, sim, kind, site, cursor.just_built == Some(site.corner), time);
        }
        return;
    }
    if let Some(unit) = cursor.selected_tower(sim) {
        selection(canvas, sim, unit, cursor, time);
    }
    let Some(cell) = cursor.pos.map(Cell::at) else { return };
    match sim.world.units.tower_at(cell).filter(|_| !cursor.is_routing()) {
        Some(tower) => {
            outline(canvas, tower, theme::TEXT.faded(0.6));
            guides::range(
                canvas,
                &sim.mission.kinds,
                tower.form,
                tower.pos,
                RANGE_RING.faded(0.25),
            );
        }
        None if cursor.is_steered || cursor.is_routing() => {
            canvas.sprite(
                SpriteDraw::new(Sprite::Reticle, to_screen(cell.centre()))
                    .tinted(theme::TEXT.faded(0.8)),
            );
        }
        None => {}
    }
}

fn blueprint(
    canvas: &mut Canvas,
    sim: &Sim,
    kind: KindId,
    site: Area,
    was_just_built: bool,
    time: f32,
) {
    guides::range(canvas, &sim.mission.kinds, kind, site.rect().centre(), RANGE_RING.faded(0.7));
    // Saying that the new tower blocks the next one would look like a failure.
    if was_just_built && sim.board.towers.contains(site.corner) {
        return;
    }
    let (placement, crawlers) = (sim.can_build(kind, site.corner), crawler_cells(&sim.world.units));
    on_site(canvas, (&sim.board, &crawlers), &sim.mission.kinds[kind], site, &placement, time);
}

/// Draws a kind on its tiles, with the routes that would result, or the reason that it can't go there.
pub fn on_site(
    canvas: &mut Canvas,
    (board, crawlers): (&Board, &CellSet),
    def: &UnitDef,
    site: Area,
    placement: &Result<Routes, Refusal>,
    time: f32,
) {
    let area = area_to_screen(site.rect());
    let steps = |routes: &Routes| routes.steps(board.gates);
    if let Some(routes) = placement.as_ref().ok().filter(|it| steps(it) != steps(&board.routes)) {
        guides::routes(canvas, routes, board.gates, time, theme::GOLD);
    }

    portrait(canvas, def, area, Colour::WHITE.faded(if placement.is_ok() { 0.85 } else { 0.45 }));
    let is_blocked = |cell| {
        def.role == Role::Tower && board.obstacle_at(cell, &def.blocked_by, crawlers).is_some()
    };
    // If the tower as a whole would close a route, no one tile is to blame, so all of them are red.
    let closes_route =
        matches!(placement, Err(Refusal::Obstacle(_))) && !site.cells().any(is_blocked);
    site.cells().for_each(|cell| tile(canvas, cell, !closes_route && !is_blocked(cell)));
    if let Err(refusal) = *placement {
        let below = area.max.y + 20.0;
        let y = if below + 16.0 < FIELD_AREA.max.y { below } else { area.min.y - 20.0 };
        draw_refusal(canvas, refusal, vec2(area.centre().x, y));
    }
}

/// Green if it is free, and red with a cross if it is not.
pub fn tile(canvas: &mut Canvas, cell: Cell, is_free: bool) {
    let (centre, colour) =
        (to_screen(cell.centre()), if is_free { theme::GREEN } else { theme::RED });
    canvas.panel(
        Rect::around(centre, Vec2::splat(CELL / 2.0 - 1.0)),
        4.0,
        colour.faded(0.3),
        colour,
    );
    if !is_free {
        canvas.sprite(SpriteDraw::new(Sprite::Cross, centre));
    }
}

/// Draws the reason in a red box that is kept on the field. Gives the box.
pub fn draw_refusal(canvas: &mut Canvas, refusal: Refusal, centre: Vec2) -> Rect {
    let text = names::refusal(refusal);
    let style = SMALL.coloured(theme::TEXT).centred();
    let half = vec2(canvas.measure(&text, style) / 2.0 + 10.0, 12.0);
    let centre = centre.clamp(FIELD_AREA.min + half + 4.0, FIELD_AREA.max - half - 4.0);
    let area = Rect::around(centre, half);
    canvas.panel(area, 5.0, theme::NIGHT.faded(0.92), theme::RED);
    canvas.text(&text, centre, style);
    area
}

fn selection(canvas: &mut Canvas, sim: &Sim, unit: &Unit, cursor: &BuildCursor, time: f32) {
    outline(canvas, unit, theme::CYAN);
    guides::range(canvas, &sim.mission.kinds, unit.form, unit.pos, RANGE_RING);
    let waypoints = match (&cursor.tool, &unit.tower) {
        (Tool::Route(_, waypoints), _) => waypoints,
        (_, Some(tower)) => &tower.waypoints,
        _ => return,
    };
    guides::patrol_route(canvas, waypoints, time, theme::CYAN.faded(0.7));
    for &waypoint in waypoints {
        canvas.sprite(
            SpriteDraw::new(Sprite::Flag, to_screen(waypoint) + vec2(5.0, -9.0))
                .tinted(theme::CYAN),
        );
    }
}

fn outline(canvas: &mut Canvas, unit: &Unit, colour: Colour) {
    canvas.panel(area_to_screen(unit.rect().grown(0.12)), 6.0, colour.faded(0.0), colour);
}
