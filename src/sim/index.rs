//! Finds units by place. Rebuilt each tick once everything has moved, and never part of the state.
//!
//! Answers are places in the unit vector. Units that die later in the tick stay in the index,
//! so every question takes a test for the ones that it wants.

use super::unit::Unit;
use crate::{
    content::unit::Side,
    field::grid::FIELD,
    geometry::{buckets::Buckets, collision::Rect},
};
use glam::Vec2;

/// Decimals such as 4.3 are not exact in binary, yet a target at just that range is in range.
const RANGE_SLACK: f32 = 1e-5;

/// A hitbox as it moved during the tick.
#[derive(Clone, Copy, Default)]
struct Body {
    start: Rect,
    motion: Vec2,
    place: u32,
    side: Side,
}

#[derive(Clone, Copy, Default)]
struct Centre {
    pos: Vec2,
    place: u32,
}

/// A moving rectangle met a unit.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Contact {
    /// How far through the tick, from 0 to 1.
    pub time: f32,
    pub place: usize,
}

pub struct Index {
    bodies: Buckets<Body>,
    /// A grid to a side, so that a unit in a crowd of friends needn't look through them all.
    centres: [(Side, Buckets<Centre>); 3],
    contacts: Vec<Contact>,
}

impl Default for Index {
    fn default() -> Self {
        Self {
            bodies: Buckets::new(FIELD.max, 1.0),
            centres: [Side::Player, Side::Alien, Side::Rogue]
                .map(|side| (side, Buckets::new(FIELD.max, 2.0))),
            contacts: Vec::new(),
        }
    }
}

impl Index {
    pub fn rebuild(&mut self, units: &[Unit]) {
        let placed = || (0..).zip(units);
        let solid = placed().filter(|(_, unit)| !unit.status.invulnerable.is_running());
        self.bodies.rebuild(solid.map(|(place, unit)| {
            let (start, motion) = (Rect::around(unit.was, unit.half), unit.velocity());
            (start.swept(motion), Body { start, motion, place, side: unit.side })
        }));
        for (side, centres) in &mut self.centres {
            // What has not yet come onto the field can't be a target.
            let visible =
                placed().filter(|(_, unit)| unit.side == *side && FIELD.contains(unit.pos));
            centres.rebuild(visible.map(|(place, unit)| {
                (Rect::around(unit.pos, Vec2::ZERO), Centre { pos: unit.pos, place })
            }));
        }
    }

    /// The units hostile to `side` that `rect` meets as it moves: earliest first, then oldest.
    /// Their own motion counts too, so two fast things can't pass through each other.
    #[inline]
    pub fn contacts(&mut self, rect: Rect, motion: Vec2, side: Side) -> &[Contact] {
        self.contacts.clear();
        let path = rect.swept(motion);
        self.bodies.near(path, |body| {
            if side.fights(body.side)
                && path.overlaps(body.start.swept(body.motion))
                && let Some(time) = rect.sweep(motion - body.motion, body.start)
            {
                self.contacts.push(Contact { time, place: body.place as usize });
            }
        });
        self.sorted_contacts()
    }

    /// The units hostile to `side` whose hitboxes reach into a circle, oldest first.
    pub fn caught_in(&mut self, centre: Vec2, radius: f32, side: Side) -> &[Contact] {
        self.contacts.clear();
        self.bodies.near(Rect::around(centre, Vec2::splat(radius)), |body| {
            let nearest = body.start.moved(body.motion).nearest_point(centre);
            if side.fights(body.side) && nearest.distance(centre) <= radius {
                self.contacts.push(Contact { time: 1.0, place: body.place as usize });
            }
        });
        self.sorted_contacts()
    }

    /// Whether a squared distance is in range, the range itself included.
    pub fn is_within(squared: f32, range: f32) -> bool {
        squared <= (range + RANGE_SLACK) * (range + RANGE_SLACK)
    }

    /// Ranks a squared distance. Rounding lets distances that are written as equal decimals tie.
    pub fn nearness(squared: f32) -> f32 {
        (squared * 1_000.0 + 0.5) as u64 as f32
    }

    /// Visits each unit of a wanted side whose centre is within `range`, with its squared distance.
    #[inline]
    pub fn within(
        &self,
        from: Vec2,
        range: f32,
        wanted: impl Fn(Side) -> bool,
        mut visit: impl FnMut(usize, f32),
    ) {
        for (_, centres) in self.centres.iter().filter(|(side, _)| wanted(*side)) {
            centres.near(Rect::around(from, Vec2::splat(range + RANGE_SLACK)), |centre| {
                let squared = centre.pos.distance_squared(from);
                if Self::is_within(squared, range) {
                    visit(centre.place as usize, squared);
                }
            });
        }
    }

    /// The nearest wanted unit within `range` that is hostile to `side`. Ties go to the oldest.
    pub fn nearest(
        &self,
        from: Vec2,
        range: f32,
        side: Side,
        wanted: impl Fn(usize) -> bool,
    ) -> Option<usize> {
        // In a crowd the answer is close by, so look there before looking further.
        let mut radius = 1.0_f32;
        loop {
            let mut best = (f32::INFINITY, usize::MAX);
            let is_hostile = |other| side.fights(other);
            self.within(from, radius.min(range), is_hostile, |place, squared| {
                if (Self::nearness(squared), place) < best && wanted(place) {
                    best = (Self::nearness(squared), place);
                }
            });
            // One on the very rim may tie with an older one just beyond it.
            if radius >= range || best.0 < Self::nearness(radius * radius) {
                return best.0.is_finite().then_some(best.1);
            }
            radius *= 3.0;
        }
    }

    #[inline]
    fn sorted_contacts(&mut self) -> &[Contact] {
        if self.contacts.len() > 1 {
            self.contacts
                .sort_unstable_by(|a, b| a.time.total_cmp(&b.time).then(a.place.cmp(&b.place)));
            self.contacts.dedup();
        }
        &self.contacts
    }
}
