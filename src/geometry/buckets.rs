//! A uniform grid that answers "what might be in this rectangle?".
//!
//! Everything moves every tick, so the grid is never updated: it is rebuilt by a counting sort
//! into one flat vector. A row of neighbouring buckets is then one slice of that vector.

use super::{collision::Rect, whole_part};
use glam::Vec2;
use std::ops::{ControlFlow, Range};

/// An item that would take up more buckets than this is kept aside, and is near to everything.
const MOST_BUCKETS: usize = 64;
const BATCH: usize = 8;

/// A block of buckets, its last column and row included.
#[derive(Clone, Copy)]
struct Block {
    left: u32,
    right: u32,
    top: u32,
    bottom: u32,
}

#[derive(Default)]
pub struct Buckets<T> {
    columns: usize,
    /// The last column and row.
    last: Vec2,
    per_unit: f32,
    /// Bucket `n` is `items[starts[n]..starts[n + 1]]`. The oversized are in one more at the end.
    starts: Vec<u32>,
    /// Padded with defaults, so that a whole batch can be read from anywhere.
    items: Vec<T>,
    oversized: Range<usize>,
    unsorted: Vec<(Block, T)>,
}

impl<T: Copy + Default> Buckets<T> {
    /// Files each item under every bucket that its rectangle touches, keeping their order.
    /// The grid covers the origin to `extent`, and anything beyond falls into its edge.
    pub fn rebuild(
        &mut self,
        extent: Vec2,
        bucket_size: f32,
        items: impl Iterator<Item = (Rect, T)>,
    ) {
        let counts = (extent / bucket_size).ceil().as_ivec2();
        (self.columns, self.last, self.per_unit) =
            (counts.x as usize, counts.as_vec2() - 1.0, bucket_size.recip());
        let aside = Block { left: 0, right: 0, top: counts.y as u32, bottom: counts.y as u32 };
        self.unsorted.clear();
        self.starts.clear();
        self.starts.resize(counts.element_product() as usize + 2, 0);
        for (area, item) in items {
            let block =
                Some(self.block_under(area)).filter(|it| it.len() <= MOST_BUCKETS).unwrap_or(aside);
            for row in block.rows(self.columns) {
                self.starts[row].iter_mut().for_each(|count| *count += 1);
            }
            self.unsorted.push((block, item));
        }
        // Each count becomes its bucket's end, and placing the items walks it back to the start.
        let mut total = 0;
        for start in &mut self.starts {
            total += *start;
            *start = total;
        }
        self.items.truncate(total as usize);
        self.items.resize(total as usize + BATCH, T::default());
        for &(block, item) in self.unsorted.iter().rev() {
            for row in block.rows(self.columns) {
                for start in &mut self.starts[row] {
                    *start -= 1;
                    self.items[*start as usize] = item;
                }
            }
        }
        self.oversized = self.starts[counts.element_product() as usize] as usize..total as usize;
    }

    /// Visits every item whose rectangle touches `area`, and some that are merely close.
    /// An item that spans several buckets may come more than once.
    #[inline]
    pub fn near(&self, area: Rect, mut visit: impl FnMut(&T)) {
        for row in self.block_under(area).rows(self.columns) {
            self.items[self.run(row)].iter().for_each(&mut visit);
        }
        self.items[self.oversized.clone()].iter().for_each(visit);
    }

    /// The same in batches, bucket by bucket, and within a bucket in the order that they were
    /// given in. A bucket's last batch runs on into whatever follows it, defaults included.
    /// Breaking skips the rest of that bucket only.
    #[inline]
    pub fn near_in_batches(
        &self,
        area: Rect,
        mut visit: impl FnMut(&[T; BATCH]) -> ControlFlow<()>,
    ) {
        let Block { left, right, top, bottom } = self.block_under(area);
        let (mut column, mut row) = (left, top);
        let mut run = self.bucket(column, row);
        let mut has_oversized = !self.oversized.is_empty();
        // One flat loop, so that `visit` is inlined once and the usual single bucket is cheap.
        while let Some(batch) = self.items[run.start..].first_chunk() {
            run.start += BATCH;
            if visit(batch).is_continue() && run.start < run.end {
                continue;
            }
            if column < right || row < bottom {
                (column, row) = if column < right { (column + 1, row) } else { (left, row + 1) };
                run = self.bucket(column, row);
            } else if std::mem::take(&mut has_oversized) {
                run = self.oversized.clone();
            } else {
                return;
            }
        }
    }

    #[inline]
    fn bucket(&self, column: u32, row: u32) -> Range<usize> {
        let bucket = row as usize * self.columns + column as usize;
        self.run(bucket..bucket + 1)
    }

    #[inline]
    fn run(&self, buckets: Range<usize>) -> Range<usize> {
        self.starts[buckets.start] as usize..self.starts[buckets.end] as usize
    }

    #[inline]
    fn block_under(&self, Rect { min, max }: Rect) -> Block {
        let [left, right] = [min.x, max.x].map(|x| whole_part(x * self.per_unit, self.last.x));
        let [top, bottom] = [min.y, max.y].map(|y| whole_part(y * self.per_unit, self.last.y));
        Block { left, right, top, bottom }
    }
}

impl Block {
    fn len(self) -> usize {
        ((self.right + 1 - self.left) * (self.bottom + 1 - self.top)) as usize
    }

    #[inline]
    fn rows(self, columns: usize) -> impl Iterator<Item = Range<usize>> {
        let (left, right) = (self.left as usize, self.right as usize + 1);
        let rows = self.top as usize..self.bottom as usize + 1;
        rows.map(move |row| row * columns + left..row * columns + right)
    }
}
