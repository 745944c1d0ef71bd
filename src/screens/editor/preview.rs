//! The mission as it will start, drawn by the game's own view, with its errors marked.

use super::route_tool::draw_path;
use crate::{
    content::{
        load::Inspection,
        mission::{Mission, Placed},
        review::Piece,
        unit::{Role, UnitDef},
    },
    draw::{Canvas, Colour, Layer},
    field::{
        board::Board,
        grid::{Area, Cell, CellSet},
        map::Map,
    },
    screens::play::ghost,
    sim::Sim,
    ui::{names, widgets::SMALL},
    view::{
        Scene, backdrop,
        projection::{area_to_screen, to_screen},
        theme,
        units::portrait,
    },
};
use glam::vec2;
use std::{rc::Rc, sync::Arc};

/// With more placed units than this, only one is drawn in each cell, to keep drawing fast.
const MAX_UNITS_DRAWN_IN_FULL: usize = 300;
const MAX_ROUTES_DRAWN: usize = 200;

#[derive(Default)]
pub struct Preview {
    inspection: Rc<Inspection>,
    /// The start of a game with the mission's valid units. It is drawn, but never played.
    sim: Option<Sim>,
    scene: Scene,
    /// The screen's age at the last frame, in seconds.
    age: f32,
}

/// The cells that a placed unit covers.
pub fn site_of(placed: &Placed, def: &UnitDef) -> Area {
    Area::snapped(placed.pos, def.footprint.0)
}

impl Preview {
    /// The mission's map with its placed towers, or None if the file doesn't load.
    pub fn board(&self) -> Option<&Board> {
        self.sim.as_ref().map(|sim| &sim.board)
    }

    /// Rebuilds the preview if the document has changed.
    pub fn update(&mut self, inspection: &Rc<Inspection>) {
        if Rc::ptr_eq(&self.inspection, inspection) {
            return;
        }
        self.inspection = inspection.clone();
        self.sim = inspection.mission.as_ref().map(|mission| {
            let (is_crowded, mut taken) =
                (mission.placed.len() > MAX_UNITS_DRAWN_IN_FULL, CellSet::default());
            let is_shown = |&(index, placed): &(usize, &Placed)| {
                let (cell, def) = (Cell::at(placed.pos), &mission.kinds[placed.kind]);
                let is_hidden = is_crowded && def.role != Role::Tower && taken.contains(cell);
                taken.insert(cell);
                !is_hidden && inspection.cause(Piece::Placed(index)).is_none()
            };
            let shown = mission.placed.iter().enumerate().filter(is_shown);
            let placed = shown.map(|(_, placed)| placed.clone()).collect();
            Sim::new(Mission { waves: Vec::new(), placed, ..mission.clone() }, 1)
        });
    }

    /// Shows a different map and its crawlers' routes, for a brush stroke that is not finished.
    pub fn set_map(&mut self, map: &Map) {
        if let Some(sim) = self.sim.as_mut().filter(|sim| sim.mission.map != *map) {
            let towers = sim.board.towers;
            Arc::make_mut(&mut sim.mission).map = map.clone();
            sim.board = Board::new(map.clone());
            sim.board.set_towers(towers);
        }
    }

    /// `age` is the number of seconds since the screen opened.
    pub fn draw(&mut self, canvas: &mut Canvas, age: f32) {
        self.scene.advance((age - self.age).max(0.0));
        self.age = age;
        let (Some(sim), Some(mission)) = (&self.sim, &self.inspection.mission) else {
            return backdrop::sky(canvas, Default::default());
        };
        self.scene.draw(canvas, sim, 1.0, &names::field_text);
        canvas.on(Layer::Overlay);
        for placed in
            mission.placed.iter().filter(|placed| !placed.route.is_empty()).take(MAX_ROUTES_DRAWN)
        {
            let def = &mission.kinds[placed.kind];
            let (start, colour) =
                (def.swoops().then_some(placed.pos), theme::side_colour(def.side));
            draw_path(canvas, &placed.route, start, self.scene.time(), colour.faded(0.6));
        }
        for (gate, number) in sim.board.gates.iter().zip(1_u32..) {
            let (pos, style) = (to_screen(gate.centre()), SMALL.coloured(theme::TEXT));
            canvas.text(&number.to_string(), pos + vec2(-13.0, -12.0), style.bold().centred());
        }
        sim.board.stranded_gates().for_each(|gate| ghost::tile(canvas, gate, false));
        for piece_error in &self.inspection.piece_errors {
            if let Piece::Placed(index) = piece_error.piece {
                let placed = &mission.placed[index];
                let def = &mission.kinds[placed.kind];
                let site = site_of(placed, def);
                portrait(canvas, def, area_to_screen(site.rect()), Colour::WHITE.faded(0.6));
                site.cells().for_each(|cell| ghost::tile(canvas, cell, false));
            }
        }
    }
}
