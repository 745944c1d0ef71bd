//! Which units a shot, a blast or the ship runs into.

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

/// Hitboxes are filed as if they were this much larger all round, and looked for as if what might
/// hit them were this much smaller. An ordinary shot then has only one bucket to look in.
const MARGIN: f32 = 0.29;
/// More than rounding can move an edge by.
const HAIR: f32 = 0.01;
/// A bucket is at least this many of the units' spacings wide, and this share of their usual size,
/// which keeps a crowd of giants from being filed a thousand times each. Both are found by benchmark.
const BUCKET_BY_SPACING: f32 = 1.2;
const BUCKET_BY_SIZE: f32 = 0.4;

/// A hitbox as it moved during the tick.
#[derive(Clone, Copy)]
struct Body {
    start: Rect,
    motion: Vec2,
}

/// A rectangle that moves during the tick, and can meet the foes of its side.
#[derive(Clone, Copy)]
pub struct Path {
    pub start: Rect,
    pub motion: Vec2,
    pub side: Side,
}

/// A path met a unit. The earlier one is the lesser, and then the older.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub struct Contact {
    /// How far through the tick, from 0 to 1.
    pub time: f32,
    pub index: usize,
}

#[derive(Default)]
pub struct Hitboxes {
    /// By place.
    bodies: Vec<Body>,
    /// Where each body started, filed all along its way and tagged with the sides that fight it.
    grid: Buckets,
    /// The furthest that any of them moved along an axis, and a hair.
    stride: f32,
    contacts: Vec<Contact>,
    /// By place: whether it is among `contacts`. A large body is found in many buckets.
    is_gathered: Vec<bool>,
    pub(super) budget: Budget,
}

impl Hitboxes {
    pub(super) fn rebuild(&mut self, units: &[Unit]) {
        let body = |unit: &Unit| Body { start: unit.last_rect(), motion: unit.velocity() };
        self.bodies.clear();
        self.bodies.extend(units.iter().map(body));
        self.is_gathered.resize(units.len(), false);
        let strides = self.bodies.iter().map(|body| body.motion.abs().max_element());
        self.stride = strides.fold(0.0, f32::max) + HAIR;

        let area = |body: &Body| body.filed_under().size().min(FIELD.max).element_product();
        let mean_area = self.bodies.iter().map(area).sum::<f32>() / units.len().max(1) as f32;
        let bucket =
            (spacing(units.len()) * BUCKET_BY_SPACING).max(mean_area.sqrt() * BUCKET_BY_SIZE);
        self.grid.reset(FIELD.max, bucket);
        for ((index, unit), body) in (0..).zip(units).zip(&self.bodies) {
            // Shots and fliers pass through what is invulnerable.
            if !unit.status.invulnerable.is_running() {
                let foes = Side::ALL.map(|side| side.fights(unit.side));
                self.grid.file(body.filed_under(), body.start, index, foes);
            }
        }
    }

    /// The first wanted hostile unit along a path. Ties go to the oldest. The units' own motion counts
    /// too, so two fast things can't pass through each other.
    #[inline]
    pub fn first_hit(&self, path: Path, wanted: impl Fn(usize) -> bool) -> Option<Contact> {
        let mut first = None;
        self.candidates(path.start.swept(path.motion), path.side, |index| {
            if let Some(time) = self.bodies[index].met(path)
                && first.is_none_or(|first| Contact { time, index } <= first)
                && wanted(index)
            {
                first = Some(Contact { time, index });
                if time == 0.0 {
                    return Break(()); // The rest of this bucket are younger, and no sooner.
                }
            }
            Continue(())
        });
        first
    }

    /// Every one of them, in that order.
    pub fn contacts(&mut self, path: Path) -> &[Contact] {
        self.gather(path.start.swept(path.motion), path.side, |body| body.met(path))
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
            reach: motion.abs().max_element() + self.stride,
            tag: side as usize,
            spot: (start.min + start.max + motion) / 2.0,
            needs_several: (start.size() + motion.abs()).max_element() > 2.0 * (MARGIN - HAIR),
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
        self.bodies[index].met(path)
    }

    /// The foes of `side` near `area` for which `when` gives a time, sorted.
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

    /// Visits every filed foe of `side` that touched `area` during the tick, some more than once, and
    /// some that only came close. Breaking skips the rest of one bucket.
    #[inline]
    fn candidates(&self, area: Rect, side: Side, mut visit: impl FnMut(usize) -> ControlFlow<()>) {
        if self.budget.is_spent() {
            return;
        }
        self.grid.near(narrowed(area), |pack| {
            self.budget.spend(Cost::Pack, 1);
            let mut close = pack.gaps(area).at_most(self.stride, side as usize);
            close.try_for_each(|(index, _)| {
                self.budget.spend(Cost::Unit, 1);
                visit(index)
            })
        });
    }
}

impl Body {
    fn filed_under(&self) -> Rect {
        self.start.swept(self.motion).grown(MARGIN)
    }

    /// When in the tick a path meets it.
    #[inline]
    fn met(&self, Path { start: rect, motion, .. }: Path) -> Option<f32> {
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
    let (inner, centre) = (area.grown(HAIR - MARGIN), area.centre());
    Rect { min: inner.min.min(centre), max: inner.max.max(centre) }
}
