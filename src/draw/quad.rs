//! The textured quad that everything is drawn with, and how to split one that is too large for SDL.

use super::colour::Colour;
use crate::geometry::collision::Rect;
use glam::Vec2;

/// SDL's software renderer multiplies a triangle's area by its texture coordinates in 32 bits.
/// On a larger triangle that overflows, and it reads outside the texture.
pub const MAX_SIDE: f32 = 256.0;
/// Further out than this, an `f32` can't tell one pixel from the next.
const MAX_COORDINATE: f32 = 1e7;

/// A rectangle, turned any way. All its lengths are in device pixels.
#[derive(Clone, Copy, Debug)]
pub struct Quad {
    /// They go clockwise from the top left, and are relative to the viewport.
    pub corners: [Vec2; 4],
    /// In atlas pixels.
    pub source: Rect,
    /// One is for the first two corners, and one for the last two.
    pub tints: [Colour; 2],
}

impl Quad {
    #[inline]
    pub fn bounds(&self) -> Rect {
        let [a, b, c, d] = self.corners;
        Rect { min: a.min(b).min(c.min(d)), max: a.max(b).max(c.max(d)) }
    }

    /// The size of its bounding box. This is quicker than `bounds`.
    #[inline]
    pub(super) fn size(&self) -> Vec2 {
        let [a, b, _, d] = self.corners;
        (b - a).abs() + (d - a).abs()
    }

    /// False if a corner is very far away, infinite or NaN.
    #[inline]
    pub(super) fn is_in_range(&self) -> bool {
        self.corners.iter().all(|corner| corner.abs().cmplt(Vec2::splat(MAX_COORDINATE)).all())
    }

    /// Whether SDL can take it whole.
    #[inline]
    pub(super) fn is_safe(&self, bounds: Rect, view: Rect) -> bool {
        bounds.size().max_element() <= MAX_SIDE
            || (self.is_plain_copy() && bounds.size().cmple(view.size()).all())
    }

    /// SDL blits an upright quad of one tint, so the limit on triangles doesn't apply to it.
    pub fn is_plain_copy(&self) -> bool {
        let [first, _, third, _] = self.corners;
        self.corners == corners(Rect { min: first, max: third }) && self.tints[0] == self.tints[1]
    }

    /// Splits it across its longer side.
    pub(super) fn halves(self) -> [Self; 2] {
        let Self { corners: [a, b, c, d], source, tints: [top, bottom] } = self;
        if a.distance_squared(b) > a.distance_squared(d) {
            let (ab, dc, [left, right]) = (a.midpoint(b), d.midpoint(c), split(source, 0));
            [
                Self { corners: [a, ab, dc, d], source: left, ..self },
                Self { corners: [ab, b, c, dc], source: right, ..self },
            ]
        } else {
            let (ad, bc, [upper, lower]) = (a.midpoint(d), b.midpoint(c), split(source, 1));
            let between = top.mixed(bottom, 0.5);
            [
                Self { corners: [a, b, bc, ad], source: upper, tints: [top, between] },
                Self { corners: [ad, bc, c, d], source: lower, tints: [between, bottom] },
            ]
        }
    }
}

/// The software renderer draws nothing from less than a texel, so halves share a narrow source.
fn split(source: Rect, axis: usize) -> [Rect; 2] {
    let [mut first, mut second] = [source; 2];
    if source.size()[axis] > 2.0 {
        (first.max[axis], second.min[axis]) = (source.centre()[axis], source.centre()[axis]);
    }
    [first, second]
}

/// Clockwise from the top left.
pub fn corners(Rect { min, max }: Rect) -> [Vec2; 4] {
    [min, Vec2::new(max.x, min.y), max, Vec2::new(min.x, max.y)]
}
