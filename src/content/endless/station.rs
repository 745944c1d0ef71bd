//! Generates a station: a chain of platforms from the core to the far edge, joined by bridges.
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

/// Each platform's centre is within one column of these.
const PLATFORM_COLUMNS: [i32; 3] = [12, 19, 26];
const WRECK_SHAPES: [IVec2; 4] =
    [IVec2::new(1, 1), IVec2::new(2, 1), IVec2::new(1, 2), IVec2::new(2, 2)];
/// An island or a wreck is left out if it fits in none of this many random positions.
const MAX_TRIES: u32 = 40;

struct MapBuilder<'a> {
    map: Map,
    is_mirrored: bool,
    rng: &'a mut GameRng,
}

pub fn generate(recipe: &MapRecipe, rng: &mut GameRng) -> Map {
    let mut between = |[min, max]: [Count; 2]| rng.random_range(min.0..=max.0.max(min.0));
    let [gates, islands, wrecks] = [recipe.gates, recipe.islands, recipe.wrecks].map(&mut between);
    let is_mirrored = rng.random_bool(recipe.mirrored.0.into());
    let mut builder = MapBuilder { map: Map(CellMap::filled(Terrain::Void)), is_mirrored, rng };

    let start = Cell(3, if is_mirrored { ROWS / 2 } else { builder.rng.random_range(4..ROWS - 4) });
    let hubs = builder.add_platform_chain(start);
    builder.paint(Area { corner: Cell(0, start.1 - 1), size: IVec2::new(2, 3) }, Terrain::Core);
    builder.add_gates(hubs, gates);
    (0..islands).for_each(|_| builder.add_island());
    // On a mirrored map, each wreck appears twice.
    let wrecks = if is_mirrored { wrecks / 2 } else { wrecks };
    (0..wrecks).for_each(|_| builder.add_wreck());
    builder.map
}

impl MapBuilder<'_> {
    /// Returns the platforms' centres. They zigzag, to make the crawlers' route long.
    fn add_platform_chain(&mut self, start: Cell) -> [Cell; 3] {
        self.add_platform(start, IVec2::new(4, 4));
        let mut side = if self.rng.random() { 1 } else { -1 };
        let mut last = start;
        PLATFORM_COLUMNS.map(|column| {
            let (shift, distance) = (self.rng.random_range(-1..=1), self.rng.random_range(1..=4));
            let hub = Cell(column + shift, ROWS / 2 + side * distance);
            let half_size = IVec2::new(self.rng.random_range(2..=4), self.rng.random_range(2..=3));
            self.add_platform(hub, half_size);
            let bend = if self.rng.random() { Cell(hub.0, last.1) } else { Cell(last.0, hub.1) };
            self.add_bridge(last, bend);
            self.add_bridge(bend, hub);
            (last, side) = (hub, -side);
            hub
        })
    }

    /// The first gate is on the right edge. The others are on the top and bottom, far from the
    /// core.
    fn add_gates(&mut self, [_, middle, far]: [Cell; 3], count: u32) {
        let near_edge = |hub: Cell| Cell(hub.0, if hub.1 < ROWS / 2 { 0 } else { ROWS - 1 });
        let far_edge = |hub: Cell| Cell(hub.0, ROWS - 1 - near_edge(hub).1);
        let gates =
            [(far, Cell(COLUMNS - 1, far.1)), (far, far_edge(far)), (middle, near_edge(middle))];
        let count = if self.is_mirrored { count.div_ceil(2) } else { count };
        for (hub, gate) in gates.into_iter().take(count.max(1) as usize) {
            self.add_bridge(hub, gate);
            self.set(gate, Terrain::Gate);
        }
    }

    fn add_island(&mut self) {
        let half_size = IVec2::new(self.rng.random_range(1..=2), 1);
        let with_margin = half_size * 2 + 3;
        if let Some(area) = self.find_area(with_margin, Terrain::Void) {
            self.add_platform(area.corner.offset(with_margin.x / 2, with_margin.y / 2), half_size);
        }
    }

    /// A wreck has deck all round it, so that one wreck can't turn a bridge into a bottleneck.
    fn add_wreck(&mut self) {
        let size = *WRECK_SHAPES.choose(self.rng).unwrap_or(&IVec2::ONE);
        let Some(clearing) = self.find_area(size + 2, Terrain::Deck) else { return };
        let before = self.map.clone();
        self.paint(Area { corner: clearing.corner.offset(1, 1), size }, Terrain::Wreck);
        if Board::new(self.map.clone()).stranded_gates().next().is_some() {
            self.map = before;
        }
    }

    /// A random block of the field that is all `terrain`.
    fn find_area(&mut self, size: IVec2, terrain: Terrain) -> Option<Area> {
        let random = |_| {
            let column = self.rng.random_range(0..=COLUMNS - size.x);
            Area { corner: Cell(column, self.rng.random_range(0..=ROWS - size.y)), size }
        };
        (0..MAX_TRIES)
            .map(random)
            .find(|area| area.cells().all(|cell| self.map.at(cell) == terrain))
    }

    /// Adds a rectangle of deck. A big one has its corners cut off.
    fn add_platform(&mut self, centre: Cell, half_size: IVec2) {
        let bevel = half_size.min_element() / 2;
        let area =
            Area { corner: centre.offset(-half_size.x, -half_size.y), size: half_size * 2 + 1 };
        for cell in area.cells() {
            let from_centre = (cell.0 - centre.0).abs() + (cell.1 - centre.1).abs();
            if from_centre <= half_size.element_sum() - bevel {
                self.set(cell, Terrain::Deck);
            }
        }
    }

    /// A bridge is three cells wide, and runs along a row or a column.
    fn add_bridge(&mut self, from: Cell, to: Cell) {
        let (from, to) = (IVec2::new(from.0, from.1), IVec2::new(to.0, to.1));
        let corner = from.min(to) - 1;
        let area = Area { corner: Cell(corner.x, corner.y), size: (from - to).abs() + 3 };
        self.paint(area, Terrain::Deck);
    }

    fn paint(&mut self, area: Area, terrain: Terrain) {
        area.cells().for_each(|cell| self.set(cell, terrain));
    }

    fn set(&mut self, cell: Cell, terrain: Terrain) {
        let mirrored = if self.is_mirrored { Cell(cell.0, ROWS - 1 - cell.1) } else { cell };
        for cell in [cell, mirrored] {
            if !matches!(self.map.at(cell), Terrain::Gate | Terrain::Core) {
                self.map.0.set(cell, terrain);
            }
        }
    }
}
