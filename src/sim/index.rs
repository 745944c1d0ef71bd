//! Finds units by place. Rebuilt each tick once everything has moved, and never part of the state.
//!
//! Answers are places in the unit vector. Units that die later in the tick stay in the index,
//! so every question takes a test for the ones that it wants.

use super::unit::Unit;
use crate::{
    content::{load::MAX_UNITS, unit::Side},
    field::grid::FIELD,
    geometry::{
        buckets::Buckets,
        collision::Rect,
        outline::{Outline, Probe},
    },
};
use glam::Vec2;
use std::ops::ControlFlow::{Break, Continue};

/// Decimals such as 4.3 are not exact in binary, yet a target at just that range is in range.
const RANGE_SLACK: f32 = 1e-5;
const SIDES: [Side; 3] = [Side::Player, Side::Alien, Side::Rogue];

/// Hitboxes are filed as if they were this much larger all round, and looked for as if what might
/// hit them were this much smaller. An ordinary shot then has only one bucket to look in.
const MARGIN: f32 = 0.28;
/// Any smaller, and a boss would span too many buckets to be filed in them.
const LEAST_BUCKET: f32 = 0.8;

/// A hitbox as it moved during the tick.
#[derive(Clone, Copy, Default)]
struct Body {
    start: Rect,
    motion: Vec2,
}

#[derive(Clone, Copy, Default)]
struct Centre {
    pos: Vec2,
    place: u32,
}

/// A moving rectangle met a unit. The earlier one is the lesser, and then the older.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub struct Contact {
    /// How far through the tick, from 0 to 1.
    pub time: f32,
    pub place: usize,
}

pub struct Index {
    /// By place.
    bodies: Vec<Body>,
    /// Each body's path, tagged with the sides that fight it.
    outlines: Buckets<Outline>,
    /// A grid to a side, so that a unit in a crowd of friends needn't look through them all.
    centres: [Buckets<Centre>; 3],
    /// About how far apart the units are.
    spacing: f32,
    contacts: Vec<Contact>,
}

impl Default for Index {
    fn default() -> Self {
        let (outlines, centres, bodies, contacts) = Default::default();
        let mut index = Self { bodies, outlines, centres, spacing: 0.0, contacts };
        index.rebuild(&[]);
        index
    }
}

impl Index {
    pub fn rebuild(&mut self, units: &[Unit]) {
        const _: () = assert!(2 * MAX_UNITS < Outline::NUMBERS);
        // Fewer units get larger buckets: a few to each is the least work to fill and to search.
        self.spacing = (FIELD.max.element_product() / units.len().max(1) as f32).sqrt().max(0.5);
        let body = |unit: &Unit| Body {
            start: Rect::around(unit.was, unit.half),
            motion: unit.velocity(),
        };
        self.bodies.clear();
        self.bodies.extend(units.iter().map(body));

        let solid = units.iter().enumerate().filter(|(_, it)| !it.status.invulnerable.is_running());
        let outlines = solid.map(|(place, unit)| {
            let Body { start, motion } = self.bodies[place];
            let (path, foes) = (start.swept(motion), SIDES.map(|side| side.fights(unit.side)));
            (path.grown(MARGIN), Outline::new(path, foes, place))
        });
        self.outlines.rebuild(FIELD.max, (self.spacing * 1.2).max(LEAST_BUCKET), outlines);

        for (side, centres) in SIDES.into_iter().zip(&mut self.centres) {
            // What has not yet come onto the field can't be a target.
            let visible =
                (0..).zip(units).filter(|(_, it)| it.side == side && FIELD.contains(it.pos));
            let points = visible.map(|(place, unit)| {
                (Rect::around(unit.pos, Vec2::ZERO), Centre { pos: unit.pos, place })
            });
            centres.rebuild(FIELD.max, self.spacing * 3.0, points);
        }
    }

    /// The first wanted unit hostile to `side` that `rect` meets as it moves. Ties go to the oldest.
    /// Units' own motion counts too, so two fast things can't pass through each other.
    #[inline]
    pub fn first_contact(
        &self,
        rect: Rect,
        motion: Vec2,
        side: Side,
        wanted: impl Fn(usize) -> bool,
    ) -> Option<Contact> {
        let (path, mut first) = (rect.swept(motion), None);
        let probe = Probe::new(path, side as u32);
        self.outlines.near_in_batches(narrowed(path), |batch| {
            for place in probe.sift(batch) {
                if let Some(time) = self.bodies[place].met(rect, motion)
                    && first.is_none_or(|first| Contact { time, place } <= first)
                    && wanted(place)
                {
                    first = Some(Contact { time, place });
                    if time == 0.0 {
                        return Break(()); // The rest of this bucket are younger, and no sooner.
                    }
                }
            }
            Continue(())
        });
        first
    }

    /// Every one of them, in that order.
    pub fn contacts(&mut self, rect: Rect, motion: Vec2, side: Side) -> &[Contact] {
        self.gather(rect.swept(motion), side, |body| body.met(rect, motion))
    }

    /// The units hostile to `side` whose hitboxes reach into a circle, oldest first.
    pub fn caught_in(&mut self, centre: Vec2, radius: f32, side: Side) -> &[Contact] {
        self.gather(Rect::around(centre, Vec2::splat(radius + RANGE_SLACK)), side, |body| {
            let nearest = body.start.moved(body.motion).nearest_point(centre);
            (nearest.distance(centre) <= radius).then_some(1.0)
        })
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
        for (_, centres) in SIDES.into_iter().zip(&self.centres).filter(|(side, _)| wanted(*side)) {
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
        let mut radius = self.spacing * 2.0;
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

    /// The foes of `side` near `area` for which `when` gives a time, sorted.
    fn gather(
        &mut self,
        area: Rect,
        side: Side,
        when: impl Fn(&Body) -> Option<f32>,
    ) -> &[Contact] {
        self.contacts.clear();
        let probe = Probe::new(area, side as u32);
        self.outlines.near(narrowed(area), |&outline| {
            if probe.passes(outline) {
                let place = outline.number();
                self.contacts.extend(when(&self.bodies[place]).map(|time| Contact { time, place }));
            }
        });
        self.contacts
            .sort_unstable_by(|a, b| a.time.total_cmp(&b.time).then(a.place.cmp(&b.place)));
        self.contacts.dedup();
        &self.contacts
    }
}

impl Body {
    /// When in the tick a moving rectangle meets it.
    #[inline]
    fn met(&self, rect: Rect, motion: Vec2) -> Option<f32> {
        if rect.overlaps(self.start) {
            Some(0.0)
        } else {
            rect.sweep(motion - self.motion, self.start)
        }
    }
}

/// Less the margin, and a hair less than that against rounding; at the least, its centre.
#[inline]
fn narrowed(area: Rect) -> Rect {
    let (inner, centre) = (area.grown(0.01 - MARGIN), area.centre());
    Rect { min: inner.min.min(centre), max: inner.max.max(centre) }
}
