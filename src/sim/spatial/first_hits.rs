//! The first unit that each of many shots will hit. This is most of a busy tick, so it looks ahead
//! and checks a batch of shots at a time. The answers are the same as [`Hitboxes::first_hit`] gives.

use super::hitboxes::{Contact, Hitboxes, Path};
use crate::geometry::precheck::{BATCH, Precheck};

/// Goes through one list of paths, in order.
pub struct FirstHits {
    batch: [Precheck; BATCH],
    /// The index in `batch` of the next path.
    next: usize,
}

impl Default for FirstHits {
    fn default() -> Self {
        Self { batch: [Precheck::UNSURE; BATCH], next: BATCH }
    }
}

impl FirstHits {
    /// The first hostile unit along the first of the `remaining` paths. Call it once for each path
    /// of the list. A path of `None` is skipped, and hits nothing.
    #[inline]
    pub fn next(
        &mut self,
        hitboxes: &Hitboxes,
        mut remaining: impl Iterator<Item = Option<Path>> + Clone,
    ) -> Option<Contact> {
        if self.next == BATCH {
            (self.batch, self.next) = (hitboxes.precheck(remaining.clone()), 0);
        }
        let precheck = self.batch[self.next];
        self.next += 1;
        if !precheck.may_hit {
            return None;
        }
        let path = remaining.next()??;
        // Touching is not always a hit: the two may only share an edge, or one may have no area.
        match precheck.touched() {
            Some(index) if hitboxes.time_of_contact(index, path) == Some(0.0) => {
                Some(Contact { time: 0.0, index })
            }
            _ => hitboxes.first_hit(path, |_| true),
        }
    }
}
