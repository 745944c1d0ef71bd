//! A mission's terrain, and its text form: 15 rows of 32 symbols.

use super::grid::{COLUMNS, Cell, CellMap, CellSet, ROWS};
use crate::{msg, words::Message};
use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Terrain {
    Deck,
    Void,
    Wreck,
    Gate,
    Core,
}

impl Terrain {
    const ALL: [Self; 5] = [Self::Deck, Self::Void, Self::Wreck, Self::Gate, Self::Core];

    fn symbol(self) -> char {
        match self {
            Self::Deck => '.',
            Self::Void => '~',
            Self::Wreck => '#',
            Self::Gate => 'G',
            Self::Core => 'C',
        }
    }

    pub fn is_walkable(self) -> bool {
        !matches!(self, Self::Void | Self::Wreck)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Map(pub CellMap<Terrain>);

/// What is wrong with a map's text.
#[derive(Debug)]
pub struct MapError {
    /// The line of the text, counted from 0, if the error is on one line.
    pub line: Option<usize>,
    pub cause: Message,
}

impl Map {
    /// Blank lines, and spaces round a row, are ignored.
    pub fn parse(text: &str) -> Result<Self, MapError> {
        let mut cells = CellMap::filled(Terrain::Deck);
        let mut rows = 0;
        for (line, row) in text.lines().map(str::trim).enumerate() {
            let error = |cause| MapError { line: Some(line), cause };
            let mut width = 0;
            for symbol in row.chars() {
                let matches = |terrain: &Terrain| terrain.symbol().eq_ignore_ascii_case(&symbol);
                let terrain = Terrain::ALL.into_iter().find(matches).ok_or_else(|| {
                    error(msg!("error-map-symbol", symbol = format!("{symbol:?}")))
                })?;
                cells.set(Cell(width, rows), terrain);
                width += 1;
            }
            match width {
                0 => {}
                COLUMNS => rows += 1,
                _ => return Err(error(msg!("error-map-width", width, columns = COLUMNS))),
            }
        }
        if rows != ROWS {
            let cause = msg!("error-map-height", rows, expected = ROWS);
            return Err(MapError { line: None, cause });
        }
        Ok(Self(cells))
    }

    /// Every cell off the field counts as void.
    pub fn at(&self, cell: Cell) -> Terrain {
        self.0.get(cell).unwrap_or(Terrain::Void)
    }

    pub fn cells_of(&self, terrain: Terrain) -> CellSet {
        Cell::all().filter(|&cell| self.at(cell) == terrain).collect()
    }
}

impl Default for Map {
    /// The default map is all deck, with the core on the left edge and one gate across from it.
    fn default() -> Self {
        let mut cells = CellMap::filled(Terrain::Deck);
        (6..=8).for_each(|row| cells.set(Cell(0, row), Terrain::Core));
        cells.set(Cell(COLUMNS - 1, 7), Terrain::Gate);
        Self(cells)
    }
}

impl fmt::Display for Map {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        (0..ROWS).try_for_each(|y| {
            let row: String = (0..COLUMNS).map(|x| self.at(Cell(x, y)).symbol()).collect();
            writeln!(out, "{row}")
        })
    }
}
