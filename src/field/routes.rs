//! A flow field: each cell's distance to the core. Every crawler shares it, and walks downhill.

use super::grid::{Cell, CellMap, CellSet};
use std::collections::VecDeque;

/// Costs are whole numbers, so that equal routes tie exactly. 17/12 is within 0.2% of √2.
const STRAIGHT: u16 = 12;
const DIAGONAL: u16 = 17;
const UNREACHED: Way = Way { cost: u16::MAX, first_step: 0 };

/// Ties go to the earlier step.
const STEPS: [(i32, i32); 8] =
    [(-1, 0), (0, -1), (0, 1), (1, 0), (-1, -1), (-1, 1), (1, -1), (1, 1)];

#[derive(Clone, Debug, PartialEq)]
pub struct Routes {
    open: CellSet,
    ways: CellMap<Way>,
}

/// The way from one cell. The lesser of two is the better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Way {
    cost: u16,
    /// An index into `STEPS`.
    first_step: u8,
}

impl Routes {
    /// Floods outward from `goals` over the `open` cells.
    pub fn flood(open: CellSet, goals: CellSet) -> Self {
        let mut ways = CellMap::filled(UNREACHED);
        let mut frontier: VecDeque<_> = goals.iter().map(|goal| (goal, 0)).collect();
        goals.iter().for_each(|goal| ways.set(goal, Way { cost: 0, first_step: 0 }));
        while let Some((cell, cost)) = frontier.pop_front() {
            if ways.get(cell).is_some_and(|way| way.cost < cost) {
                continue; // A shorter way here was found while this one waited.
            }
            for (first_step, (right, down)) in (0..).zip(STEPS) {
                let from = cell.offset(-right, -down);
                let length = if right == 0 || down == 0 { STRAIGHT } else { DIAGONAL };
                let way = Way { cost: cost + length, first_step };
                if let Some(old) = ways.get(from).filter(|&old| way < old)
                    && cells_crossed(cell, from).iter().all(|&cell| open.contains(cell))
                {
                    ways.set(from, way);
                    frontier.extend((way.cost < old.cost).then_some((from, way.cost)));
                }
            }
        }
        Self { open, ways }
    }

    pub fn is_open(&self, cell: Cell) -> bool {
        self.open.contains(cell)
    }

    /// How many cells are left to walk, if there is a way.
    pub fn distance(&self, from: Cell) -> Option<f32> {
        Some(f32::from(self.way(from)?.cost) / f32::from(STRAIGHT))
    }

    /// The next cell on the way, unless `from` is the goal or has no way there.
    pub fn next(&self, from: Cell) -> Option<Cell> {
        let way = self.way(from).filter(|way| way.cost > 0)?;
        let (right, down) = STEPS[usize::from(way.first_step)];
        Some(from.offset(right, down))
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

    fn way(&self, from: Cell) -> Option<Way> {
        self.ways.get(from).filter(|&way| way != UNREACHED)
    }
}

/// The cells that a step passes over. A diagonal needs both of its sides, so it cuts no corner.
pub fn cells_crossed(from: Cell, to: Cell) -> [Cell; 3] {
    [to, Cell(from.0, to.1), Cell(to.0, from.1)]
}
