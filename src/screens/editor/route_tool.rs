//! The tool that draws the route of a patrol or a swoop, with one click for each waypoint.

use super::{
    bottom_bar::HELP_AREA,
    cursor::{CursorInput, Press},
    request::Request,
    widgets::split,
};
use crate::{
    art::Sprite,
    audio::UiSound,
    content::{
        mission::Mission,
        review::Piece,
        unit::{Role, UnitDef},
        wave::Route,
    },
    controls::{buttons::Key, state::Nav},
    draw::{Canvas, Colour, Layer, SpriteDraw},
    editor::edit::Edit,
    field::grid::{Cell, FIELD},
    geometry::collision::Rect,
    sim::motion::Swoop,
    tr,
    ui::prompts::hint_row,
    ui::{
        prompts::key_cap,
        widgets::{BODY, SMALL, Ui},
    },
    view::{guides, projection::to_screen, theme},
};
use glam::{Vec2, vec2};
use itertools::Itertools;

pub struct RouteTool {
    piece: Piece,
    waypoints: Vec<Vec2>,
}

/// True for a unit that patrols or swoops, and for a tower that launches units, which patrol its route.
pub fn takes_route(def: &UnitDef) -> bool {
    match def.role {
        Role::Tower => def.hatch.is_some(),
        _ => def.takes_route(),
    }
}

/// A swoop's legs, from where it starts to the edge that it leaves by.
pub fn swoop_legs(route: &[Vec2], start: Vec2) -> impl Iterator<Item = (Vec2, Vec2)> {
    let ahead = Swoop::along(route, start).route.into_iter().rev();
    std::iter::once(start).chain(ahead).map(|pos| FIELD.nearest_point(pos)).tuple_windows()
}

/// Where a group or a placed unit starts, if it swoops.
pub fn swoop_start(mission: &Mission, piece: Piece) -> Option<Vec2> {
    let (kind, start) = match piece {
        Piece::Placed(index) => mission.placed.get(index).map(|it| (it.kind, it.pos))?,
        Piece::Group(wave, index) => {
            let group = mission.waves.get(wave)?.groups.get(index)?;
            (group.kind.id, FIELD.max.with_y(group.row.map_or(FIELD.centre().y, |row| row.0)))
        }
        _ => return None,
    };
    mission.kinds[kind].swoops().then_some(start)
}

/// Draws a swoop's path if it is given where that starts, and otherwise a patrol's loop.
pub fn draw_path(
    canvas: &mut Canvas,
    route: &[Vec2],
    swoop_start: Option<Vec2>,
    time: f32,
    colour: Colour,
) {
    let Some(start) = swoop_start else { return guides::patrol_route(canvas, route, time, colour) };
    for (from, to) in swoop_legs(route, start) {
        canvas.dashes(to_screen(from), to_screen(to), time, 1.0, colour);
    }
}

pub fn draw_flags(canvas: &mut Canvas, route: &[Vec2], colour: Colour) {
    for (number, &waypoint) in (1_u32..).zip(route) {
        let pos = to_screen(waypoint);
        canvas.sprite(SpriteDraw::new(Sprite::Flag, pos + vec2(5.0, -9.0)).tinted(colour));
        canvas.text(&number.to_string(), pos + vec2(6.0, 8.0), SMALL.coloured(colour));
    }
}

impl RouteTool {
    pub fn new(piece: Piece) -> Self {
        Self { piece, waypoints: Vec::new() }
    }

    /// Call this before the cursor, which would treat Enter as a click.
    pub fn handle_keys(&mut self, ui: &mut Ui) -> Option<Request> {
        if ui.take_key(Key::BACKSPACE) || (ui.input.is_shortcut_held() && ui.take_letter("Z")) {
            self.waypoints.pop();
        }
        let is_done =
            ui.take_key(Key::ENTER) || ui.take_key(Key::NUM_ENTER) || ui.take_nav(Nav::Back);
        is_done.then_some(Request::FinishRoute)
    }

    pub fn show(&mut self, ui: &mut Ui, cursor: CursorInput, mission: &Mission) -> Option<Request> {
        let next = cursor.pos.map(|pos| Cell::at(pos).centre());
        let next = next.filter(|next| self.waypoints.last() != Some(next));
        if cursor.press == Some(Press::Use) && self.waypoints.len() < *Route::LENGTHS.end() {
            self.waypoints.extend(next);
            ui.sound = Some(UiSound::Move);
        }
        let shown: Vec<_> = self.waypoints.iter().copied().chain(next).collect();
        let start = swoop_start(mission, self.piece);
        draw_path(ui.canvas.on(Layer::Danger), &shown, start, ui.age, theme::GOLD);
        draw_flags(ui.canvas, &shown, theme::GOLD);

        ui.canvas.on(Layer::Interface);
        let done_button = split(Rect::new(HELP_AREA.min.x, 660.0, HELP_AREA.size().x, 40.0), 1, 2);
        let help = start.map_or_else(|| tr!("editor-route-help"), |_| tr!("editor-swoop-help"));
        let width = done_button.min.x - 40.0;
        ui.canvas.text_within(&help, vec2(20.0, 665.0), width, BODY.coloured(theme::GOLD));
        let hints = hint_row([
            tr!("editor-hint-add-waypoint", key = key_cap(&tr!("mouse-click"))),
            tr!("editor-hint-remove-waypoint", key = ui.cap(Key::BACKSPACE)),
            tr!("editor-hint-done", key = key_cap(&tr!("editor-right-click"))),
        ]);
        ui.prompt_within(&hints, vec2(20.0, 695.0), width, SMALL);
        let label = tr!("editor-hint-done", key = ui.cap(Key::ENTER));
        let is_done =
            ui.small_button(done_button, &label, false) || cursor.press == Some(Press::Erase);
        is_done.then_some(Request::FinishRoute)
    }

    /// With no waypoints, the old route is kept. With one, a placed unit patrols between that
    /// waypoint and its own position, and a swoop goes there from its start.
    pub fn finish(mut self, mission: &Mission) -> Option<Edit> {
        if let (Some(start), [_]) = (swoop_start(mission, self.piece), &self.waypoints[..]) {
            self.waypoints.insert(0, FIELD.nearest_point(start));
        } else if let (Piece::Placed(index), [_]) = (self.piece, &self.waypoints[..]) {
            self.waypoints.extend(mission.placed.get(index).map(|placed| placed.pos));
        }
        (!self.waypoints.is_empty()).then(|| Edit::route(self.piece, &self.waypoints))
    }
}
