//! The cells that a stroke of the brush covers.

use crate::{
    content::unit::{Role, UnitDef},
    field::{
        grid::{Area, Cell, CellSet},
        map::Map,
    },
};
use glam::IVec2;

/// A line of cells that are joined by their edges, so that crawlers can walk along it.
pub fn line(from: Cell, to: Cell) -> CellSet {
    let (start, direction) = (from.centre(), to.centre() - from.centre());
    let distance_from_line = |cell: &Cell| (cell.centre() - start).perp_dot(direction).abs();
    let next = |&Cell(x, y): &Cell| {
        let across = (x != to.0).then(|| Cell(x + (to.0 - x).signum(), y));
        let down = (y != to.1).then(|| Cell(x, y + (to.1 - y).signum()));
        across
            .into_iter()
            .chain(down)
            .min_by(|a, b| distance_from_line(a).total_cmp(&distance_from_line(b)))
    };
    std::iter::successors(Some(from), next).collect()
}

/// Only walls can be built by dragging, so that an accidental drag can't buy a second gun.
pub fn is_wall(def: &UnitDef) -> bool {
    def.role == Role::Tower && !def.is_armed() && def.footprint.0 == IVec2::ONE
}

/// The cells after `from` that a dragged wall covers, in play and in the editor. Unlike the cells
/// of a [`line`], they may touch only at their corners.
pub fn wall(from: Cell, to: Cell) -> impl Iterator<Item = Cell> {
    let steps = (to.centre() - from.centre()).abs().max_element() as u32;
    (1..=steps)
        .map(move |step| Cell::at(from.centre().lerp(to.centre(), step as f32 / steps as f32)))
}

/// The rectangle that has these two cells at opposite corners.
pub fn rectangle(from: Cell, to: Cell) -> CellSet {
    let (from, to) = (IVec2::new(from.0, from.1), IVec2::new(to.0, to.1));
    let corner = from.min(to);
    Area { corner: Cell(corner.x, corner.y), size: (from - to).abs() + 1 }.cells().collect()
}

/// Every cell of the same terrain that is joined to `start` by edges.
pub fn flood_fill(map: &Map, start: Cell) -> CellSet {
    let (mut found, mut frontier) = (CellSet::default(), vec![start]);
    while let Some(cell) = frontier.pop() {
        if cell.on_field() && map.at(cell) == map.at(start) && !found.contains(cell) {
            found.insert(cell);
            frontier.extend([(1, 0), (-1, 0), (0, 1), (0, -1)].map(|(x, y)| cell.offset(x, y)));
        }
    }
    found
}
