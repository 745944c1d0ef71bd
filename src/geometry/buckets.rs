//! A uniform grid that answers "what might be in this rectangle?".
//!
//! Everything moves every tick, so the grid is never updated: it is rebuilt by a counting sort
//! into one flat vector. A row of neighbouring buckets is then one slice of that vector.

use super::collision::Rect;
use glam::Vec2;
use std::ops::Range;

/// An item that would take up more buckets than this is kept aside, and is near to everything.
const MOST_BUCKETS: f32 = 48.0;

pub struct Buckets<T> {
    columns: usize,
    rows: usize,
    per_unit: f32,
    /// Bucket `n` is `items[starts[n]..starts[n + 1]]`.
    starts: Vec<u32>,
    items: Vec<T>,
    unsorted: Vec<(u32, T)>,
    oversized: Vec<T>,
}

impl<T: Copy + Default> Buckets<T> {
    /// Covers the origin to `extent`. Anything beyond falls into the buckets along the edge.
    pub fn new(extent: Vec2, bucket_size: f32) -> Self {
        let counts = (extent / bucket_size).ceil();
        let (columns, rows) = (counts.x as usize, counts.y as usize);
        Self {
            columns,
            rows,
            per_unit: bucket_size.recip(),
            starts: vec![0; columns * rows + 1],
            items: Vec::new(),
            unsorted: Vec::new(),
            oversized: Vec::new(),
        }
    }

    /// Files each item under every bucket that its rectangle touches.
    pub fn rebuild(&mut self, items: impl Iterator<Item = (Rect, T)>) {
        self.unsorted.clear();
        self.oversized.clear();
        self.starts.fill(0);
        for (area, item) in items {
            if (area.size() * self.per_unit + 1.0).element_product() > MOST_BUCKETS {
                self.oversized.push(item);
                continue;
            }
            for row in self.rows_under(area) {
                for bucket in row {
                    self.starts[bucket] += 1;
                    self.unsorted.push((bucket as u32, item));
                }
            }
        }
        // Each count becomes its bucket's end, and placing the items walks it back to the start.
        let mut total = 0;
        for start in &mut self.starts {
            total += *start;
            *start = total;
        }
        self.items.resize(self.unsorted.len(), T::default());
        for &(bucket, item) in &self.unsorted {
            let start = &mut self.starts[bucket as usize];
            *start -= 1;
            self.items[*start as usize] = item;
        }
    }

    /// Visits every item whose rectangle touches `area`, and some that are merely close.
    /// An item that spans several buckets may come more than once.
    #[inline]
    pub fn near(&self, area: Rect, mut visit: impl FnMut(&T)) {
        for row in self.rows_under(area) {
            let run = self.starts[row.start] as usize..self.starts[row.end] as usize;
            self.items[run].iter().for_each(&mut visit);
        }
        self.oversized.iter().for_each(visit);
    }

    #[inline]
    fn rows_under(&self, area: Rect) -> impl Iterator<Item = Range<usize>> + use<T> {
        let slot = |at: f32, slots: usize| ((at * self.per_unit) as u32 as usize).min(slots - 1);
        let (left, right) = (slot(area.min.x, self.columns), slot(area.max.x, self.columns));
        let (top, bottom) = (slot(area.min.y, self.rows), slot(area.max.y, self.rows));
        let columns = self.columns;
        (top..bottom + 1).map(move |row| row * columns + left..row * columns + right + 1)
    }
}
