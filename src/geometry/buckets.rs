//! A uniform grid that answers "what might be in this rectangle?".
//!
//! Everything moves every tick, so the grid is emptied and refilled instead of updated. Each bucket
//! is a linked list of [`Pack`]s, stored in one flat vector, and most lists have a single node.

use super::{
    collision::Rect,
    pack::{Pack, TAGS},
};
use glam::Vec2;
use std::ops::ControlFlow;
use wide::f32x4;

#[derive(Clone, Copy, Default)]
pub(super) struct Node {
    pub pack: Pack,
    /// The index of the next node. 0 ends the list, since no node points back to the first.
    pub next: u32,
}

#[derive(Default)]
pub struct Buckets {
    columns: usize,
    /// The last column and row, repeated so that both corners of a rectangle are clamped at once.
    last: f32x4,
    /// The reciprocal of a bucket's size.
    inverse_size: f32,
    /// Each bucket's first node, row by row, and then all the overflow nodes.
    nodes: Vec<Node>,
    /// The index of each bucket's last node.
    tails: Vec<u32>,
}

impl Buckets {
    /// Empties and resizes the grid. It covers the origin to `extent`, and anything outside goes
    /// into the buckets at its edge.
    pub fn reset(&mut self, extent: Vec2, bucket_size: f32) {
        let counts = (extent / bucket_size).ceil();
        self.columns = counts.x as usize;
        self.last = f32x4::from_array([counts.x, counts.y, counts.x, counts.y]) - 1.0;
        self.inverse_size = bucket_size.recip();
        self.tails.clear();
        self.tails.extend(0..counts.element_product() as u32);
        self.nodes.clear();
        self.nodes.resize(self.tails.len(), Node::default());
    }

    /// Appends `rect` to every bucket that `area` touches. `area` may be larger than `rect`, such
    /// as all the ground that it moves over.
    #[inline]
    pub fn insert(&mut self, area: Rect, rect: Rect, id: u16, tags: [bool; TAGS]) {
        let [left, top, right, bottom] = self.bucket_range(area);
        for row in top..bottom + 1 {
            for end in &mut self.tails[row * self.columns..][left..right + 1] {
                if self.nodes[*end as usize].pack.is_full() {
                    let new = self.nodes.len() as u32;
                    self.nodes[std::mem::replace(end, new) as usize].next = new;
                    self.nodes.push(Node::default());
                }
                self.nodes[*end as usize].pack.push(rect, id, tags);
            }
        }
    }

    /// Visits the packs of each bucket that `area` touches, in the order that they were filled. A
    /// rectangle that spans several buckets is seen once in each. Breaking skips only the rest of
    /// that bucket.
    #[inline(always)]
    pub fn near(&self, area: Rect, mut visit: impl FnMut(&Pack) -> ControlFlow<()>) {
        let [left, top, right, bottom] = self.bucket_range(area);
        for row in top..bottom + 1 {
            for column in left..right + 1 {
                let mut node = &self.nodes[row * self.columns + column];
                while visit(&node.pack).is_continue() && node.next != 0 {
                    node = &self.nodes[node.next as usize];
                }
            }
        }
    }

    #[inline]
    pub(super) fn first_node_at(&self, point: Vec2) -> u32 {
        let [column, row, ..] = self.bucket_range(Rect { min: point, max: point });
        (row * self.columns + column) as u32
    }

    #[inline]
    pub(super) fn node(&self, node: u32) -> &Node {
        &self.nodes[node as usize]
    }

    /// The buckets under a rectangle, as its first column, first row, last column and last row.
    #[inline]
    fn bucket_range(&self, Rect { min, max }: Rect) -> [usize; 4] {
        let edges = f32x4::from_array([min.x, min.y, max.x, max.y]) * self.inverse_size;
        let on_grid = edges.fast_max(f32x4::ZERO).fast_min(self.last);
        on_grid.fast_trunc_int().to_array().map(|edge| edge as u32 as usize)
    }
}
