//! Effects on a unit that wear off.

use super::timer::Timer;
use crate::content::{rules::CombatRules, weapon::StatusEffect};
use serde::{Deserialize, Serialize};

/// A slow this strong is as good as a stop, so it can't be kept up for ever either.
const HOLDING_SLOW: f32 = 0.99;
/// Of different strengths, on one unit at once. Past this many, the weakest is forgotten.
pub const MAX_DOSES: usize = 8;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Status {
    pub slow: Ailment,
    pub brittle: Ailment,
    /// Ticks spent stopped that it has yet to recover from.
    pub held: u32,
    /// By the lance.
    pub marked: Timer,
    pub invulnerable: Timer,
    /// Or, for a crawler, its next cut at a tower.
    pub next_ram: Timer,
    /// From an aura, for this tick.
    pub haste: f32,
}

impl Status {
    pub fn tick(&mut self, rules: &CombatRules) {
        self.held = match self.is_held() {
            true => self.held + 1,
            false => self.held.saturating_sub(rules.stop_recovery.0),
        };
        self.slow.tick();
        self.brittle.tick();
        self.marked.tick();
        self.invulnerable.tick();
        self.next_ram.tick();
        self.haste = 0.0;
    }

    /// Nothing is held for ever. A stop fails on a unit that has already been held for as long as
    /// the stop lasts, and on one that is still recovering from the last.
    pub fn slow_down(&mut self, slow: StatusEffect) {
        let can_be_stopped = self.held == 0 || self.is_held() && self.held < slow.lasts.ticks();
        if slow.by.0 < HOLDING_SLOW || can_be_stopped {
            self.slow.add(slow);
        }
    }

    fn is_held(&self) -> bool {
        self.slow.strength() >= HOLDING_SLOW
    }
}

/// Each dose runs its own time, and the strongest applies. They are kept strongest first.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Ailment(pub Vec<Dose>);

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Dose {
    pub by: f32,
    pub left: Timer,
}

impl Ailment {
    /// From 0 to 1.
    pub fn strength(&self) -> f32 {
        self.0.first().map_or(0.0, |dose| dose.by)
    }

    pub fn add(&mut self, affliction: StatusEffect) {
        let new = Dose { by: affliction.by.0, left: Timer::new(affliction.lasts) };
        let hides = |one: &Dose, other: &Dose| one.by >= other.by && one.left >= other.left;
        if !self.0.iter().any(|old| hides(old, &new)) {
            self.0.retain(|old| !hides(&new, old));
            self.0.insert(self.0.partition_point(|old| old.by > new.by), new);
            self.0.truncate(MAX_DOSES);
        }
    }

    fn tick(&mut self) {
        self.0.retain_mut(|dose| dose.left.tick().is_running());
    }
}
