//! The mission as it will start, drawn by the game's own view, with its flaws marked.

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
    ui::widgets::SMALL,
    view::{
        Scene, backdrop, guides,
        projection::{area_to_screen, to_screen},
        theme,
        units::portrait,
    },
};
use glam::vec2;
use std::{rc::Rc, sync::Arc};

/// Past this many placed units, one stands for all in its cell. A pile is slow to draw.
const CROWD: usize = 300;

#[derive(Default)]
pub struct Preview {
    inspection: Rc<Inspection>,
    /// Of the mission's sound pieces. It never takes a step.
    pub sim: Option<Sim>,
    scene: Scene,
    age: f32,
}

pub fn site_of(placed: &Placed, def: &UnitDef) -> Area {
    Area::snapped(placed.pos, def.footprint.0)
}

impl Preview {
    pub fn follow(&mut self, inspection: &Rc<Inspection>) {
        if Rc::ptr_eq(&self.inspection, inspection) {
            return;
        }
        self.inspection = inspection.clone();
        self.sim = inspection.mission.as_ref().map(|mission| {
            let (is_crowded, mut taken) = (mission.placed.len() > CROWD, CellSet::default());
            let is_shown = |&(index, placed): &(usize, &Placed)| {
                let (cell, def) = (Cell::at(placed.pos), &mission.kinds[placed.kind]);
                let is_buried = is_crowded && def.role != Role::Tower && taken.contains(cell);
                taken.insert(cell);
                !is_buried && inspection.cause(Piece::Placed(index)).is_none()
            };
            let shown = mission.placed.iter().enumerate().filter(is_shown);
            let placed = shown.map(|(_, placed)| placed.clone()).collect();
            Sim::new(Mission { waves: Vec::new(), placed, ..mission.clone() }, 1)
        });
    }

    /// Shows a stroke that is still being made, with the routes that it gives.
    pub fn paint(&mut self, map: &Map) {
        if let Some(sim) = self.sim.as_mut().filter(|sim| sim.mission.map != *map) {
            let towers = sim.board.towers;
            Arc::make_mut(&mut sim.mission).map = map.clone();
            sim.board = Board::new(map.clone());
            sim.board.set_towers(towers);
        }
    }

    /// `age` is the screen's.
    pub fn draw(&mut self, canvas: &mut Canvas, age: f32) {
        self.scene.advance((age - std::mem::replace(&mut self.age, age)).max(0.0));
        let (Some(sim), Some(mission)) = (&self.sim, &self.inspection.mission) else {
            return backdrop::sky(canvas, Default::default());
        };
        self.scene.draw(canvas, sim, 1.0, &crate::ui::names::field_text);
        canvas.on(Layer::Overlay);
        for placed in mission.placed.iter().filter(|it| !it.route.is_empty()).take(200) {
            let colour = theme::side_colour(mission.kinds[placed.kind].side);
            guides::patrol_route(canvas, &placed.route, self.scene.time(), colour.faded(0.6));
        }
        for (gate, number) in sim.board.gates.iter().zip(1..) {
            let (pos, style) = (to_screen(gate.centre()), SMALL.coloured(theme::TEXT));
            canvas.text(&u32::to_string(&number), pos + vec2(-13.0, -12.0), style.bold().centred());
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
