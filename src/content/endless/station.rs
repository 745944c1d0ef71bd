//! Draws a station: a chain of platforms from the core to the far edge, joined by causeways.
//! Every gate is on that chain, and no wreck may cut it, so the map is always playable.

use super::{GameRng, recipe::MapRecipe};
use crate::{
    content::quantity::Count,
    field::{
        board::Board,
        grid::{Area, COLUMNS, Cell, CellMap, ROWS},
        map::{Map, Terrain},
    },
};
use glam::IVec2;
use rand::{RngExt, seq::IndexedRandom};

/// The column of each platform's middle, give or take one.
const PLATFORMS: [i32; 3] = [12, 19, 26];
const WRECK_SHAPES: [IVec2; 4] =
    [IVec2::new(1, 1), IVec2::new(2, 1), IVec2::new(1, 2), IVec2::new(2, 2)];
/// Random places that are tried for something before it is left out.
const TRIES: u32 = 40;

struct Yard<'a> {
    map: Map,
    is_mirrored: bool,
    rng: &'a mut GameRng,
}

pub fn draw(recipe: &MapRecipe, rng: &mut GameRng) -> Map {
    let mut between = |[least, most]: [Count; 2]| rng.random_range(least.0..=most.0.max(least.0));
    let [gates, islands, wrecks] = [recipe.gates, recipe.islands, recipe.wrecks].map(&mut between);
    let is_mirrored = rng.random_bool(recipe.mirrored.0.into());
    let mut yard = Yard { map: Map(CellMap::filled(Terrain::Void)), is_mirrored, rng };

    let home = Cell(3, if is_mirrored { ROWS / 2 } else { yard.rng.random_range(4..ROWS - 4) });
    let hubs = yard.chain_from(home);
    yard.paint(Area { corner: Cell(0, home.1 - 1), size: IVec2::new(2, 3) }, Terrain::Core);
    yard.add_gates(hubs, gates);
    (0..islands).for_each(|_| yard.add_island());
    (0..wrecks >> u32::from(is_mirrored)).for_each(|_| yard.add_wreck());
    yard.map
}

impl Yard<'_> {
    /// Gives the middles of the platforms, which zigzag so that the route is a long one.
    fn chain_from(&mut self, home: Cell) -> [Cell; 3] {
        self.platform(home, IVec2::new(4, 4));
        let mut side = if self.rng.random() { 1 } else { -1 };
        let mut last = home;
        PLATFORMS.map(|column| {
            let (right, aside) = (self.rng.random_range(-1..=1), self.rng.random_range(1..=4));
            let hub = Cell(column + right, ROWS / 2 + side * aside);
            let reach = IVec2::new(self.rng.random_range(2..=4), self.rng.random_range(2..=3));
            self.platform(hub, reach);
            let bend = if self.rng.random() { Cell(hub.0, last.1) } else { Cell(last.0, hub.1) };
            self.causeway(last, bend);
            self.causeway(bend, hub);
            (last, side) = (hub, -side);
            hub
        })
    }

    /// The first is on the right edge, and the others on the top and bottom, far from the core.
    fn add_gates(&mut self, [_, middle, far]: [Cell; 3], count: u32) {
        let edge_beside = |hub: Cell| Cell(hub.0, if hub.1 < ROWS / 2 { 0 } else { ROWS - 1 });
        let edge_across = |hub: Cell| Cell(hub.0, ROWS - 1 - edge_beside(hub).1);
        let gates = [
            (far, Cell(COLUMNS - 1, far.1)),
            (far, edge_across(far)),
            (middle, edge_beside(middle)),
        ];
        let count = if self.is_mirrored { count.div_ceil(2) } else { count };
        for (hub, gate) in gates.into_iter().take(count.max(1) as usize) {
            self.causeway(hub, gate);
            self.set(gate, Terrain::Gate);
        }
    }

    fn add_island(&mut self) {
        let reach = IVec2::new(self.rng.random_range(1..=2), 1);
        let moat = reach * 2 + 3;
        if let Some(area) = self.find(moat, Terrain::Void) {
            self.platform(area.corner.offset(moat.x / 2, moat.y / 2), reach);
        }
    }

    /// With deck all round it, so that it makes no causeway a bottleneck by itself.
    fn add_wreck(&mut self) {
        let size = *WRECK_SHAPES.choose(self.rng).unwrap_or(&IVec2::ONE);
        let Some(clearing) = self.find(size + 2, Terrain::Deck) else { return };
        let before = self.map.clone();
        self.paint(Area { corner: clearing.corner.offset(1, 1), size }, Terrain::Wreck);
        if Board::new(self.map.clone()).stranded_gates().next().is_some() {
            self.map = before;
        }
    }

    /// A random block of the field that is all `terrain`.
    fn find(&mut self, size: IVec2, terrain: Terrain) -> Option<Area> {
        let random = |_| {
            let column = self.rng.random_range(0..=COLUMNS - size.x);
            Area { corner: Cell(column, self.rng.random_range(0..=ROWS - size.y)), size }
        };
        (0..TRIES).map(random).find(|area| area.cells().all(|cell| self.map.at(cell) == terrain))
    }

    /// A rectangle of deck. A big one has its corners cut off.
    fn platform(&mut self, middle: Cell, reach: IVec2) {
        let bevel = reach.min_element() / 2;
        let area = Area { corner: middle.offset(-reach.x, -reach.y), size: reach * 2 + 1 };
        for cell in area.cells() {
            let from_middle = (cell.0 - middle.0).abs() + (cell.1 - middle.1).abs();
            if from_middle <= reach.element_sum() - bevel {
                self.set(cell, Terrain::Deck);
            }
        }
    }

    /// Three cells wide, along a row or a column.
    fn causeway(&mut self, from: Cell, to: Cell) {
        let (from, to) = (IVec2::new(from.0, from.1), IVec2::new(to.0, to.1));
        let corner = from.min(to) - 1;
        let area = Area { corner: Cell(corner.x, corner.y), size: (from - to).abs() + 3 };
        self.paint(area, Terrain::Deck);
    }

    fn paint(&mut self, area: Area, terrain: Terrain) {
        area.cells().for_each(|cell| self.set(cell, terrain));
    }

    fn set(&mut self, cell: Cell, terrain: Terrain) {
        let twin = if self.is_mirrored { Cell(cell.0, ROWS - 1 - cell.1) } else { cell };
        for cell in [cell, twin] {
            if !matches!(self.map.at(cell), Terrain::Gate | Terrain::Core) {
                self.map.0.set(cell, terrain);
            }
        }
    }
}
