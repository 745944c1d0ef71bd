//! Finds the units that a shot, a blast or a ship collides with.

use super::{
    budget::{Budget, Cost},
    spacing,
};
use crate::{
    content::unit::Side,
    field::grid::FIELD,
    geometry::{
        buckets::Buckets,
        collision::Rect,
        precheck::{self, Precheck, Probe},
    },
    sim::unit::Unit,
};
use glam::Vec2;
use std::{
    mem::take,
    ops::ControlFlow::{self, Break, Continue},
};

/// Hitboxes go into the grid enlarged by this margin, and queries are shrunk by it. An ordinary
/// shot then has only one bucket to search.
const MARGIN: f32 = 0.29;
/// This is more than rounding errors can move an edge by.
const EPSILON: f32 = 0.01;
/// A bucket is at least this many times the units' spacing, and at least this share of their mean
/// size. The second limit keeps each of a crowd of giants out of a thousand buckets. Benchmarks
/// chose both.
const BUCKET_BY_SPACING: f32 = 1.2;
const BUCKET_BY_SIZE: f32 = 0.4;

/// A hitbox as it moved during the tick.
#[derive(Clone, Copy)]
struct Body {
    start: Rect,
    motion: Vec2,
}

/// A rectangle that moves during the tick, and can hit the units that are hostile to its side.
#[derive(Clone, Copy)]
pub struct Path {
    pub start: Rect,
    pub motion: Vec2,
    pub side: Side,
}

/// A path hit a unit. Contacts sort by time, and then oldest unit first.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub struct Contact {
    /// How far through the tick it happened, from 0 to 1.
    pub time: f32,
    pub index: usize,
}

#[derive(Default)]
pub struct Hitboxes {
    /// These are in the order of the unit vector.
    bodies: Vec<Body>,
    /// Holds each body's starting rectangle in every bucket along its path, tagged with the sides
    /// that fight it.
    grid: Buckets,
    /// The furthest that any body moved along an axis, plus `EPSILON`.
    max_motion: f32,
    contacts: Vec<Contact>,
    /// Whether each unit is in `contacts` already, since a large body is found in many buckets.
    is_gathered: Vec<bool>,
    pub(super) budget: Budget,
}

impl Hitboxes {
    pub(super) fn rebuild(&mut self, units: &[Unit]) {
        let body = |unit: &Unit| Body { start: unit.last_rect(), motion: unit.velocity() };
        self.bodies.clear();
        self.bodies.extend(units.iter().map(body));
        self.is_gathered.resize(units.len(), false);
        let motions = self.bodies.iter().map(|body| body.motion.abs().max_element());
        self.max_motion = motions.fold(0.0, f32::max) + EPSILON;

        let area = |body: &Body| body.grid_bounds().size().min(FIELD.max).element_product();
        let mean_area = self.bodies.iter().map(area).sum::<f32>() / units.len().max(1) as f32;
        let bucket =
            (spacing(units.len()) * BUCKET_BY_SPACING).max(mean_area.sqrt() * BUCKET_BY_SIZE);
        self.grid.reset(FIELD.max, bucket);
        for ((index, unit), body) in (0..).zip(units).zip(&self.bodies) {
            // Shots and fliers pass through an invulnerable unit.
            if !unit.status.invulnerable.is_running() {
                let hostile_to = Side::ALL.map(|side| side.fights(unit.side));
                self.grid.insert(body.grid_bounds(), body.start, index, hostile_to);
            }
        }
    }

    /// The first wanted hostile unit along a path. Ties go to the oldest. The units' own motion counts
    /// too, so two fast things can't pass through each other.
    #[inline]
    pub fn first_hit(&self, path: Path, wanted: impl Fn(usize) -> bool) -> Option<Contact> {
        let mut first = None;
        self.candidates(path.start.swept(path.motion), path.side, |index| {
            if let Some(time) = self.bodies[index].time_of_contact(path)
                && first.is_none_or(|first| Contact { time, index } <= first)
                && wanted(index)
            {
                first = Some(Contact { time, index });
                if time == 0.0 {
                    return Break(()); // The rest of this bucket are newer, and can't be earlier.
                }
            }
            Continue(())
        });
        first
    }

    /// Every hostile unit along a path, earliest first.
    pub fn contacts(&mut self, path: Path) -> &[Contact] {
        self.gather(path.start.swept(path.motion), path.side, |body| body.time_of_contact(path))
    }

    /// The units hostile to `side` whose hitboxes reach into a circle, oldest first.
    pub fn caught_in(&mut self, centre: Vec2, radius: f32, side: Side) -> &[Contact] {
        self.gather(Rect::around(centre, Vec2::splat(radius)), side, |body| {
            let nearest = body.start.moved(body.motion).nearest_point(centre);
            (nearest.distance(centre) <= radius).then_some(1.0)
        })
    }

    /// A quick test of a batch of paths, which settles most of them without a search.
    #[inline]
    pub(super) fn precheck(
        &self,
        paths: impl Iterator<Item = Option<Path>>,
    ) -> [Precheck; precheck::BATCH] {
        let probe = |Path { start, motion, side }| Probe {
            rect: start,
            reach: motion.abs().max_element() + self.max_motion,
            tag: side as usize,
            spot: (start.min + start.max + motion) / 2.0,
            needs_several: (start.size() + motion.abs()).max_element() > 2.0 * (MARGIN - EPSILON),
        };
        if self.budget.is_spent() {
            return [Precheck::UNSURE; _];
        }
        precheck::at(&self.grid, paths.map(|path| path.map(probe)), |packs| {
            self.budget.spend(Cost::Pack, packs)
        })
    }

    #[inline]
    pub(super) fn time_of_contact(&self, index: usize, path: Path) -> Option<f32> {
        self.bodies[index].time_of_contact(path)
    }

    /// Collects the units near `area` that are hostile to `side` and for which `when` gives a time,
    /// and sorts them.
    fn gather(
        &mut self,
        area: Rect,
        side: Side,
        when: impl Fn(&Body) -> Option<f32>,
    ) -> &[Contact] {
        let (mut contacts, mut is_gathered) =
            (take(&mut self.contacts), take(&mut self.is_gathered));
        contacts.clear();
        self.candidates(area, side, |index| {
            if !is_gathered[index]
                && let Some(time) = when(&self.bodies[index])
            {
                is_gathered[index] = true;
                contacts.push(Contact { time, index });
            }
            Continue(())
        });
        contacts.sort_unstable_by(|a, b| a.time.total_cmp(&b.time).then(a.index.cmp(&b.index)));
        contacts.iter().for_each(|contact| is_gathered[contact.index] = false);
        self.budget.spend(Cost::Result, contacts.len());
        (self.contacts, self.is_gathered) = (contacts, is_gathered);
        &self.contacts
    }

    /// Visits every unit hostile to `side` that touched `area` during the tick. It may visit some
    /// twice, and some that only came close. Breaking skips the rest of one bucket.
    #[inline]
    fn candidates(&self, area: Rect, side: Side, mut visit: impl FnMut(usize) -> ControlFlow<()>) {
        if self.budget.is_spent() {
            return;
        }
        self.grid.near(shrunk(area), |pack| {
            self.budget.spend(Cost::Pack, 1);
            let mut close = pack.gaps(area).at_most(self.max_motion, side as usize);
            close.try_for_each(|(index, _)| {
                self.budget.spend(Cost::Unit, 1);
                visit(index)
            })
        });
    }
}

impl Body {
    fn grid_bounds(&self) -> Rect {
        self.start.swept(self.motion).grown(MARGIN)
    }

    /// When in the tick a path hits it, from 0 to 1.
    #[inline]
    fn time_of_contact(&self, Path { start: rect, motion, .. }: Path) -> Option<f32> {
        if rect.overlaps(self.start) {
            Some(0.0)
        } else {
            rect.sweep(motion - self.motion, self.start)
        }
    }
}

/// Shrinks a query by nearly the whole margin, leaving room for rounding errors. It never shrinks
/// past its centre.
#[inline]
fn shrunk(area: Rect) -> Rect {
    let (inner, centre) = (area.grown(EPSILON - MARGIN), area.centre());
    Rect { min: inner.min.min(centre), max: inner.max.max(centre) }
}
