//! A uniform grid that answers "what might be in this rectangle?".
//!
//! Everything moves every tick, so the grid is never updated, but emptied and filled again. Each
//! bucket is a chain of [`Pack`]s in one flat vector, and most chains are one link long.

use super::{
    collision::Rect,
    pack::{Pack, TAGS},
};
use glam::Vec2;
use std::ops::ControlFlow;
use wide::f32x4;

#[derive(Clone, Copy, Default)]
pub(super) struct Link {
    pub pack: Pack,
    /// 0 ends the chain, since no link leads back to the first.
    pub next: u32,
}

#[derive(Default)]
pub struct Buckets {
    columns: usize,
    /// The last column and row, twice over.
    last: f32x4,
    /// Buckets to a length of 1.
    per_length: f32,
    /// Each bucket's first link, row by row, and then all the later ones.
    links: Vec<Link>,
    /// Each bucket's last link.
    ends: Vec<u32>,
}

impl Buckets {
    /// Makes it empty, and this size. It covers the origin to `extent`, and anything beyond falls
    /// into its edge.
    pub fn reset(&mut self, extent: Vec2, bucket_size: f32) {
        let counts = (extent / bucket_size).ceil();
        self.columns = counts.x as usize;
        self.last = f32x4::from_array([counts.x, counts.y, counts.x, counts.y]) - 1.0;
        self.per_length = bucket_size.recip();
        self.ends.clear();
        self.ends.extend(0..counts.element_product() as u32);
        self.links.clear();
        self.links.resize(self.ends.len(), Link::default());
    }

    /// Files `rect` last in every bucket that `area` touches. That may be the larger of the two,
    /// such as all the ground that it moves over.
    #[inline]
    pub fn file(&mut self, area: Rect, rect: Rect, number: u16, tags: [bool; TAGS]) {
        let [left, top, right, bottom] = self.block_under(area);
        for row in top..bottom + 1 {
            for end in &mut self.ends[row * self.columns..][left..right + 1] {
                if self.links[*end as usize].pack.is_full() {
                    let new = self.links.len() as u32;
                    self.links[std::mem::replace(end, new) as usize].next = new;
                    self.links.push(Link::default());
                }
                self.links[*end as usize].pack.push(rect, number, tags);
            }
        }
    }

    /// Visits the packs of each bucket that `area` touches, in the order that they were filled.
    /// What spans several buckets comes once for each. Breaking skips the rest of that bucket only.
    #[inline(always)]
    pub fn near(&self, area: Rect, mut visit: impl FnMut(&Pack) -> ControlFlow<()>) {
        let [left, top, right, bottom] = self.block_under(area);
        for row in top..bottom + 1 {
            for column in left..right + 1 {
                let mut link = &self.links[row * self.columns + column];
                while visit(&link.pack).is_continue() && link.next != 0 {
                    link = &self.links[link.next as usize];
                }
            }
        }
    }

    #[inline]
    pub(super) fn first_link_at(&self, point: Vec2) -> u32 {
        let [column, row, ..] = self.block_under(Rect { min: point, max: point });
        (row * self.columns + column) as u32
    }

    #[inline]
    pub(super) fn link(&self, link: u32) -> &Link {
        &self.links[link as usize]
    }

    /// The first column and row, and the last.
    #[inline]
    fn block_under(&self, Rect { min, max }: Rect) -> [usize; 4] {
        let edges = f32x4::from_array([min.x, min.y, max.x, max.y]) * self.per_length;
        let on_grid = edges.fast_max(f32x4::ZERO).fast_min(self.last);
        on_grid.fast_trunc_int().to_array().map(|edge| edge as u32 as usize)
    }
}
