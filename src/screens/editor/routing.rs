//! Drawing a patrol's route, a click for each waypoint.

use super::{
    cursor::{Press, Touch},
    palette::{INFO, share},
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
    field::grid::Cell,
    geometry::collision::Rect,
    ui::{
        prompts::key_cap,
        widgets::{BODY, SMALL, Ui},
    },
    view::{guides, projection::to_screen, theme},
};
use glam::{Vec2, vec2};

pub struct Routing {
    piece: Piece,
    waypoints: Vec<Vec2>,
}

pub fn takes_route(def: &UnitDef) -> bool {
    match def.role {
        Role::Tower => def.hatch.is_some(),
        _ => def.patrols(),
    }
}

pub fn draw_route(canvas: &mut Canvas, route: &[Vec2], time: f32, colour: Colour) {
    guides::patrol_route(canvas, route, time, colour);
    for (number, &waypoint) in (1..).zip(route) {
        let pos = to_screen(waypoint);
        canvas.sprite(SpriteDraw::new(Sprite::Flag, pos + vec2(5.0, -9.0)).tinted(colour));
        canvas.text(&u32::to_string(&number), pos + vec2(6.0, 8.0), SMALL.coloured(colour));
    }
}

impl Routing {
    pub fn new(piece: Piece) -> Self {
        Self { piece, waypoints: Vec::new() }
    }

    /// Call before the cursor, which would take Enter for a press. Says whether it is finished.
    pub fn answer_keys(&mut self, ui: &mut Ui) -> bool {
        if ui.take_key(Key::BACKSPACE) || (ui.input.is_shortcut_held() && ui.take_letter("Z")) {
            self.waypoints.pop();
        }
        ui.take_key(Key::ENTER) || ui.take_key(Key::NUM_ENTER) || ui.take_nav(Nav::Back)
    }

    /// Says whether it is finished.
    pub fn show(&mut self, ui: &mut Ui, touch: Touch) -> bool {
        let next = touch.pos.map(|pos| Cell::at(pos).centre());
        let next = next.filter(|next| self.waypoints.last() != Some(next));
        if touch.press == Some(Press::Use) && self.waypoints.len() < *Route::LENGTHS.end() {
            self.waypoints.extend(next);
            ui.sound = Some(UiSound::Move);
        }
        let shown: Vec<_> = self.waypoints.iter().copied().chain(next).collect();
        draw_route(ui.canvas.on(Layer::Danger), &shown, ui.age, theme::GOLD);

        ui.canvas.on(Layer::Interface);
        let words = "Click each waypoint of the patrol in turn. It loops back to the first.";
        ui.canvas.text(words, vec2(20.0, 665.0), BODY.coloured(theme::GOLD));
        let keys = [
            key_cap("Click"),
            "Add a waypoint ".to_string(),
            key_cap("Backspace"),
            "Take one back ".to_string(),
            key_cap("Right click"),
            "Done".to_string(),
        ]
        .concat();
        ui.prompt(&keys, vec2(20.0, 695.0), SMALL);
        let buttons = Rect::new(INFO.min.x, 660.0, INFO.size().x, 40.0);
        ui.key_button(share(buttons, 1, 2), "Enter", "Done", false)
            || touch.press == Some(Press::Erase)
    }

    /// With no waypoints the old route stays. One alone is a beat to there and back.
    pub fn finish(mut self, mission: &Mission) -> Option<Edit> {
        if let (Piece::Placed(index), [_]) = (self.piece, &self.waypoints[..]) {
            self.waypoints.extend(mission.placed.get(index).map(|placed| placed.pos));
        }
        (!self.waypoints.is_empty()).then(|| Edit::route(self.piece, &self.waypoints))
    }
}
