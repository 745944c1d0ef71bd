//! Checks whether a unit fits where the author is putting it, in the same way as the loader will.

use super::preview::site_of;
use crate::{
    content::{
        kind::KindId,
        load::Inspection,
        mission::Mission,
        review::Piece,
        unit::{Role, UnitDef},
    },
    field::{
        board::{Board, Obstacle},
        grid::{Area, Cell, CellSet},
        routes::Routes,
    },
    screens::play::ghost,
    sim::refusal::Refusal,
    ui::widgets::Ui,
    view::{guides, theme},
};

/// Everything on the field that could be in a new unit's way.
pub struct Placement {
    board: Board,
    crawlers: CellSet,
}

impl Placement {
    /// `moving` is the index of a placed unit to leave out, so that it doesn't block itself.
    pub fn new(
        inspection: &Inspection,
        mission: &Mission,
        board: &Board,
        moving: Option<usize>,
    ) -> Self {
        let (mut board, mut crawlers) = (board.clone(), CellSet::default());
        for (index, placed) in mission.placed.iter().enumerate() {
            let def = &mission.kinds[placed.kind];
            if moving != Some(index) {
                crawlers.extend(def.crawls().then(|| Cell::at(placed.pos)));
            } else if def.role == Role::Tower && inspection.cause(Piece::Placed(index)).is_none() {
                board.set_towers(board.towers.without(&site_of(placed, def).cells().collect()));
            }
        }
        Self { board, crawlers }
    }

    /// The crawlers' routes with the unit on that site, or what is in its way.
    pub fn check(&self, def: &UnitDef, site: Area) -> Result<Routes, Obstacle> {
        if def.role == Role::Tower {
            return self.board.check_site(site, &def.blocked_by, &self.crawlers);
        } else if !site.cells().all(Cell::on_field) {
            return Err(Obstacle::OffField);
        } else if def.crawls() {
            self.board.check_crawler_start(Cell::at(site.rect().centre()))?;
        }
        Ok(self.board.routes.clone())
    }

    /// Adds a tower if it fits, so that later checks take it into account.
    pub fn add_tower(&mut self, def: &UnitDef, site: Area) -> Result<(), Obstacle> {
        self.check(def, site)?;
        self.board.set_towers(self.board.towers.iter().chain(site.cells()).collect());
        Ok(())
    }

    /// Draws the unit on that site, with its range and with the reason if it doesn't fit.
    pub fn draw_ghost(&self, ui: &mut Ui, mission: &Mission, kind: KindId, site: Area) {
        let def = &mission.kinds[kind];
        let result = self.check(def, site).map_err(Refusal::Obstacle);
        let centre = site.rect().centre();
        guides::range(ui.canvas, &mission.kinds, kind, centre, theme::TEXT.faded(0.4));
        ghost::on_site(ui.canvas, (&self.board, &self.crawlers), def, site, &result, ui.age);
    }
}
