//! Axis-aligned rectangles, and when they overlap.

use glam::Vec2;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub min: Vec2,
    pub max: Vec2,
}

impl Rect {
    pub const fn new(x: f32, y: f32, width: f32, height: f32) -> Self {
        Self { min: Vec2::new(x, y), max: Vec2::new(x + width, y + height) }
    }

    pub fn around(centre: Vec2, half: Vec2) -> Self {
        Self { min: centre - half, max: centre + half }
    }

    pub fn centre(self) -> Vec2 {
        (self.min + self.max) / 2.0
    }

    pub fn size(self) -> Vec2 {
        self.max - self.min
    }

    /// Moves every edge outward, or inward if the margin is negative.
    pub fn grown(self, margin: f32) -> Self {
        Self { min: self.min - margin, max: self.max + margin }
    }

    pub fn moved(self, by: Vec2) -> Self {
        Self { min: self.min + by, max: self.max + by }
    }

    /// The smallest rectangle that contains this one all the way along `motion`.
    pub fn swept(self, motion: Vec2) -> Self {
        Self { min: self.min + motion.min(Vec2::ZERO), max: self.max + motion.max(Vec2::ZERO) }
    }

    /// The edges count as inside.
    pub fn contains(self, point: Vec2) -> bool {
        point.cmpge(self.min).all() && point.cmple(self.max).all()
    }

    pub fn nearest_point(self, to: Vec2) -> Vec2 {
        to.max(self.min).min(self.max)
    }

    pub fn has_area(self) -> bool {
        self.min.cmplt(self.max).all()
    }

    /// Whether the two share a positive area. Touching edges and corners share none.
    #[inline]
    pub fn overlaps(self, other: Self) -> bool {
        Self { min: self.min.max(other.min), max: self.max.min(other.max) }.has_area()
    }

    /// How far along `motion`, from 0 to 1, this rectangle first overlaps `other`.
    /// Testing the whole path is what keeps a fast shot from skipping a small target.
    #[inline]
    pub fn sweep(self, motion: Vec2, other: Self) -> Option<f32> {
        if !(self.has_area() && other.has_area()) {
            return None;
        }
        let (mut enters, mut leaves) = (0.0_f32, 1.0_f32);
        for axis in 0..2 {
            // The two overlap on this axis while the distance moved lies between these.
            let near = other.min[axis] - self.max[axis];
            let far = other.max[axis] - self.min[axis];
            if motion[axis] != 0.0 {
                let (a, b) = (near / motion[axis], far / motion[axis]);
                enters = enters.max(a.min(b));
                leaves = leaves.min(a.max(b));
            } else if near >= 0.0 || far <= 0.0 {
                return None;
            }
        }
        (enters < leaves).then_some(enters)
    }
}
