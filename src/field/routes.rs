//! A flow field, which holds each cell's distance to the core. Every crawler shares it, and steps
//! to whichever neighbour is nearer.

use super::grid::{Cell, CellMap, CellSet};
use std::collections::VecDeque;

/// Costs are whole numbers, so that equal routes tie exactly. 17/12 is within 0.2% of √2.
const STRAIGHT: u16 = 12;
const DIAGONAL: u16 = 17;
const UNREACHED: Route = Route { cost: u16::MAX, first_step: 0 };

/// The eight directions. Of two equally short routes, the one that starts with the earlier step
/// wins.
const STEPS: [(i32, i32); 8] =
    [(-1, 0), (0, -1), (0, 1), (1, 0), (-1, -1), (-1, 1), (1, -1), (1, 1)];

#[derive(Clone, Debug, PartialEq)]
pub struct Routes {
    open: CellSet,
    routes: CellMap<Route>,
}

/// The route from one cell. The derived order puts the better of two first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Route {
    cost: u16,
    /// An index into `STEPS`.
    first_step: u8,
}

impl Routes {
    /// Floods outward from `goals` over the `open` cells.
    pub fn flood(open: CellSet, goals: CellSet) -> Self {
        let mut routes = CellMap::filled(UNREACHED);
        let mut frontier: VecDeque<_> = goals.iter().map(|goal| (goal, 0)).collect();
        goals.iter().for_each(|goal| routes.set(goal, Route { cost: 0, first_step: 0 }));
        while let Some((cell, cost)) = frontier.pop_front() {
            if routes.get(cell).is_some_and(|route| route.cost < cost) {
                continue; // A shorter route to this cell was found while it was queued.
            }
            for (first_step, (right, down)) in (0..).zip(STEPS) {
                let from = cell.offset(-right, -down);
                let length = if right == 0 || down == 0 { STRAIGHT } else { DIAGONAL };
                let route = Route { cost: cost + length, first_step };
                if let Some(old) = routes.get(from).filter(|&old| route < old)
                    && cells_crossed(cell, from).iter().all(|&cell| open.contains(cell))
                {
                    routes.set(from, route);
                    frontier.extend((route.cost < old.cost).then_some((from, route.cost)));
                }
            }
        }
        Self { open, routes }
    }

    pub fn is_open(&self, cell: Cell) -> bool {
        self.open.contains(cell)
    }

    /// How many cells are left to walk, if there is a route.
    pub fn distance(&self, from: Cell) -> Option<f32> {
        Some(f32::from(self.route(from)?.cost) / f32::from(STRAIGHT))
    }

    /// The next cell on the route, unless `from` is the goal or has no route.
    pub fn next(&self, from: Cell) -> Option<Cell> {
        let route = self.route(from).filter(|route| route.cost > 0)?;
        let (right, down) = STEPS[usize::from(route.first_step)];
        Some(from.offset(right, down))
    }

    /// Every cell of the route, starting with `from`.
    pub fn walk(&self, from: Cell) -> impl Iterator<Item = Cell> + Clone {
        std::iter::successors(Some(from), |&cell| self.next(cell))
    }

    /// Every step of the routes from `starts`. A step that several routes share is listed once.
    pub fn steps(&self, starts: CellSet) -> Vec<(Cell, Cell)> {
        let walked: CellSet = starts.iter().flat_map(|start| self.walk(start)).collect();
        walked.iter().filter_map(|from| Some((from, self.next(from)?))).collect()
    }

    fn route(&self, from: Cell) -> Option<Route> {
        self.routes.get(from).filter(|&route| route != UNREACHED)
    }
}

/// The cells that a step passes over. A diagonal step includes both cells beside it, so that it
/// can't cut a corner.
pub fn cells_crossed(from: Cell, to: Cell) -> [Cell; 3] {
    [to, Cell(from.0, to.1), Cell(to.0, from.1)]
}
