//! A flow field: each cell's distance to the core. Every crawler shares it, and walks downhill.

use super::grid::{Cell, CellMap, CellSet};
use std::collections::VecDeque;

/// Costs are whole numbers, so that equal routes tie exactly. 17/12 is within 0.2% of √2.
const STRAIGHT: u16 = 12;
const DIAGONAL: u16 = 17;
const UNREACHED: u16 = u16::MAX;

/// Ties go to the earlier step.
const STEPS: [(i32, i32); 8] =
    [(-1, 0), (0, -1), (0, 1), (1, 0), (-1, -1), (-1, 1), (1, -1), (1, 1)];

#[derive(Clone, Debug, PartialEq)]
pub struct Routes {
    open: CellSet,
    costs: CellMap<u16>,
}

impl Routes {
    /// Floods outward from `goals` over the `open` cells.
    pub fn flood(open: CellSet, goals: CellSet) -> Self {
        let mut costs = CellMap::filled(UNREACHED);
        let mut frontier: VecDeque<_> = goals.iter().map(|goal| (goal, 0)).collect();
        goals.iter().for_each(|goal| costs.set(goal, 0));
        while let Some((cell, cost)) = frontier.pop_front() {
            if costs.get(cell) != Some(cost) {
                continue; // A shorter way here was found while this one waited.
            }
            for (next, step) in steps_from(cell, &open) {
                if Some(cost + step) < costs.get(next) {
                    costs.set(next, cost + step);
                    frontier.push_back((next, cost + step));
                }
            }
        }
        Self { open, costs }
    }

    pub fn is_open(&self, cell: Cell) -> bool {
        self.open.contains(cell)
    }

    /// How many cells are left to walk, if there is a way.
    pub fn distance(&self, from: Cell) -> Option<f32> {
        Some(f32::from(self.cost(from)?) / f32::from(STRAIGHT))
    }

    /// The next cell on the way, unless `from` is the goal or has no way there.
    pub fn next(&self, from: Cell) -> Option<Cell> {
        let here = self.cost(from)?;
        steps_from(from, &self.open)
            .find(|&(next, step)| self.cost(next).is_some_and(|cost| cost + step == here))
            .map(|(next, _)| next)
    }

    /// Every cell of the way, starting with `from`.
    pub fn walk(&self, from: Cell) -> impl Iterator<Item = Cell> + Clone {
        std::iter::successors(Some(from), |&cell| self.next(cell))
    }

    /// Every step of the ways from `starts`, once each, however many of the ways share it.
    pub fn steps(&self, starts: CellSet) -> Vec<(Cell, Cell)> {
        let walked: CellSet = starts.iter().flat_map(|start| self.walk(start)).collect();
        walked.iter().filter_map(|from| Some((from, self.next(from)?))).collect()
    }

    fn cost(&self, cell: Cell) -> Option<u16> {
        self.costs.get(cell).filter(|&cost| cost != UNREACHED)
    }
}

/// The cells that a step passes over. A diagonal needs both of its sides, so it cuts no corner.
pub fn cells_crossed(from: Cell, to: Cell) -> [Cell; 3] {
    [to, Cell(from.0, to.1), Cell(to.0, from.1)]
}

fn steps_from(from: Cell, open: &CellSet) -> impl Iterator<Item = (Cell, u16)> {
    STEPS.into_iter().filter_map(move |(right, down)| {
        let to = from.offset(right, down);
        let cost = if right == 0 || down == 0 { STRAIGHT } else { DIAGONAL };
        cells_crossed(from, to).iter().all(|&cell| open.contains(cell)).then_some((to, cost))
    })
}
