//! Whether a unit fits where it is being put down, by the checks that the loader makes.

use super::{bench::Bench, preview::site_of};
use crate::{
    content::{
        kind::KindId,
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

/// The field as a unit that is being put down finds it.
pub struct Ground {
    board: Board,
    crawlers: CellSet,
}

impl Ground {
    /// Without the unit that is being moved, if one is.
    pub fn of(bench: &Bench, board: &Board, moving: Option<usize>) -> Self {
        let (mut board, mut crawlers) = (board.clone(), CellSet::default());
        for (index, placed) in bench.mission.placed.iter().enumerate() {
            let def = &bench.mission.kinds[placed.kind];
            if moving != Some(index) {
                crawlers.extend(def.crawls().then(|| Cell::at(placed.pos)));
            } else if def.role == Role::Tower
                && bench.inspection.cause(Piece::Placed(index)).is_none()
            {
                board.set_towers(board.towers.without(&site_of(placed, def).cells().collect()));
            }
        }
        Self { board, crawlers }
    }

    /// The routes with it there, or why it can't be.
    pub fn verdict(&self, def: &UnitDef, site: Area) -> Result<Routes, Obstacle> {
        match def.role {
            Role::Tower => return self.board.check_site(site, &def.blocked_by, &self.crawlers),
            _ if !site.cells().all(Cell::on_field) => return Err(Obstacle::OffField),
            _ if def.crawls() => self.board.check_crawler_start(Cell::at(site.rect().centre()))?,
            _ => {}
        }
        Ok(self.board.routes.clone())
    }

    /// Puts a tower there if it fits, so that the next must fit round it. Says whether it did.
    pub fn add_tower(&mut self, def: &UnitDef, site: Area) -> bool {
        let fits = self.verdict(def, site).is_ok();
        if fits {
            self.board.set_towers(self.board.towers.iter().chain(site.cells()).collect());
        }
        fits
    }

    /// Says whether it fits.
    pub fn ghost(&self, ui: &mut Ui, mission: &Mission, kind: KindId, site: Area) -> bool {
        let def = &mission.kinds[kind];
        let verdict = self.verdict(def, site).map_err(Refusal::Obstacle);
        let centre = site.rect().centre();
        guides::range(ui.canvas, &mission.kinds, kind, centre, theme::TEXT.faded(0.4));
        ghost::on_site(ui.canvas, (&self.board, &self.crawlers), def, site, &verdict, ui.age);
        verdict.is_ok()
    }
}
