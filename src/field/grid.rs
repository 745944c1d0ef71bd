//! The 32x15 cells of the field. Positions everywhere are in cells, from its top left corner.

use crate::geometry::{collision::Rect, set_bits};
use glam::{IVec2, Vec2};
use serde::{Deserialize, Serialize};

pub const COLUMNS: i32 = 32;
pub const ROWS: i32 = 15;
pub const FIELD: Rect = Rect::new(0.0, 0.0, COLUMNS as f32, ROWS as f32);
/// A unit whose centre is in this rectangle is in plain view.
pub const INSIDE: Rect = Rect::new(0.5, 0.5, FIELD.max.x - 1.0, FIELD.max.y - 1.0);

/// A column and a row. It may lie off the field, since a pointer or a script can name anything.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cell(pub i32, pub i32);

impl Cell {
    /// Every cell of the field, row by row.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        Area { corner: Self(0, 0), size: IVec2::new(COLUMNS, ROWS) }.cells()
    }

    pub fn at(pos: Vec2) -> Self {
        Self(pos.x.floor() as i32, pos.y.floor() as i32)
    }

    pub fn centre(self) -> Vec2 {
        Vec2::new(self.0 as f32, self.1 as f32) + 0.5
    }

    pub fn offset(self, right: i32, down: i32) -> Self {
        Self(self.0.saturating_add(right), self.1.saturating_add(down))
    }

    pub fn on_field(self) -> bool {
        (0..COLUMNS).contains(&self.0) && (0..ROWS).contains(&self.1)
    }

    fn index(self) -> Option<usize> {
        self.on_field().then(|| (self.1 * COLUMNS + self.0) as usize)
    }
}

/// A block of cells, such as a tower stands on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Area {
    /// The top left cell.
    pub corner: Cell,
    pub size: IVec2,
}

impl Area {
    /// The block of this size whose centre is nearest to `pos`.
    pub fn snapped(pos: Vec2, size: IVec2) -> Self {
        Self { corner: Cell::at(pos - size.as_vec2() / 2.0 + 0.5), size }
    }

    /// The cells that `rect` touches.
    pub fn under(rect: Rect) -> Self {
        let size = rect.max.ceil() - rect.min.floor();
        Self { corner: Cell::at(rect.min), size: size.as_ivec2().max(IVec2::ONE) }
    }

    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        let Self { corner, size } = self;
        (0..size.y).flat_map(move |y| (0..size.x).map(move |x| corner.offset(x, y)))
    }

    pub fn rect(self) -> Rect {
        let min = self.corner.centre() - 0.5;
        Rect { min, max: min + self.size.as_vec2() }
    }

    pub fn contains(self, cell: Cell) -> bool {
        self.rect().contains(cell.centre())
    }
}

/// One value for each cell of the field.
#[derive(Clone, Debug, PartialEq)]
pub struct CellMap<T>([T; (COLUMNS * ROWS) as usize]);

impl<T: Copy> CellMap<T> {
    pub fn filled(value: T) -> Self {
        Self([value; _])
    }

    pub fn get(&self, cell: Cell) -> Option<T> {
        Some(self.0[cell.index()?])
    }

    /// Cells off the field are ignored.
    pub fn set(&mut self, cell: Cell, value: T) {
        if let Some(index) = cell.index() {
            self.0[index] = value;
        }
    }
}

/// A set of the field's cells, stored as one bit for each cell and one word for each row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct CellSet([u32; ROWS as usize]);

impl CellSet {
    pub fn contains(&self, cell: Cell) -> bool {
        cell.on_field() && self.0[cell.1 as usize] >> cell.0 & 1 == 1
    }

    /// Cells off the field are ignored.
    pub fn insert(&mut self, cell: Cell) {
        if cell.on_field() {
            self.0[cell.1 as usize] |= 1 << cell.0;
        }
    }

    /// Works a row at a time, since an area may be the whole field. Cells off the field are
    /// ignored.
    pub fn insert_area(&mut self, Area { corner, size }: Area) {
        let end = corner.offset(size.x, size.y);
        let columns_before = |column: i32| ((1_u64 << column.clamp(0, COLUMNS)) - 1) as u32;
        for row in corner.1.max(0)..end.1.min(ROWS) {
            self.0[row as usize] |= columns_before(end.0) & !columns_before(corner.0);
        }
    }

    pub fn without(&self, other: &Self) -> Self {
        Self(std::array::from_fn(|row| self.0[row] & !other.0[row]))
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// Lists the cells row by row, from the top left.
    pub fn iter(self) -> impl Iterator<Item = Cell> + Clone {
        let cells_in = |(row, bits): (i32, u32)| {
            set_bits(bits.into()).map(move |column| Cell(column as i32, row))
        };
        (0..).zip(self.0).flat_map(cells_in)
    }
}

impl Extend<Cell> for CellSet {
    fn extend<I: IntoIterator<Item = Cell>>(&mut self, cells: I) {
        cells.into_iter().for_each(|cell| self.insert(cell));
    }
}

impl FromIterator<Cell> for CellSet {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut set = Self::default();
        set.extend(cells);
        set
    }
}

impl FromIterator<Area> for CellSet {
    fn from_iter<I: IntoIterator<Item = Area>>(areas: I) -> Self {
        let mut set = Self::default();
        areas.into_iter().for_each(|area| set.insert_area(area));
        set
    }
}
