//! Status effects, which wear off over time.

use super::timer::Timer;
use crate::content::{rules::CombatRules, unit::UnitDef, weapon::StatusEffect};
use serde::{Deserialize, Serialize};

/// A slow at least this strong counts as a stop, so the limit on stops applies to it.
const STOPPING_SLOW: f32 = 0.99;
/// How many effects of different strengths a stack holds. Beyond that, the weakest is dropped.
pub const MAX_STACKED: usize = 8;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Status {
    pub slow: EffectStack,
    pub brittle: EffectStack,
    /// The ticks that it has spent stopped and has not recovered from yet.
    pub stopped_ticks: u32,
    /// While this runs, a full lance has marked it as the target for towers.
    pub marked: Timer,
    pub invulnerable: Timer,
    /// The time until it can ram again, or until a crawler next cuts at a tower.
    pub next_ram: Timer,
    /// The time until its phase ends, if that goes by time.
    pub phase: Timer,
    /// The share by which an aura speeds up its reloading in this tick.
    pub haste: f32,
}

impl Status {
    pub fn tick(&mut self, rules: &CombatRules) {
        self.stopped_ticks = if self.is_stopped() {
            self.stopped_ticks + 1
        } else {
            self.stopped_ticks.saturating_sub(rules.stop_recovery.0)
        };
        self.slow.tick();
        self.brittle.tick();
        self.marked.tick();
        self.invulnerable.tick();
        self.next_ram.tick();
        self.phase.tick();
        self.haste = 0.0;
    }

    pub fn start_phase(&mut self, form: &UnitDef) {
        self.phase =
            form.phase.as_ref().and_then(|phase| phase.after).map(Timer::new).unwrap_or_default();
    }

    /// No unit can be stopped for ever. A stop fails on a unit that has already been stopped for as
    /// long as this one lasts, and on a unit that is still recovering from the last.
    pub fn slow_down(&mut self, slow: StatusEffect) {
        let can_be_stopped =
            self.stopped_ticks == 0 || self.is_stopped() && self.stopped_ticks < slow.lasts.ticks();
        if slow.by.0 < STOPPING_SLOW || can_be_stopped {
            self.slow.add(slow);
        }
    }

    fn is_stopped(&self) -> bool {
        self.slow.strength() >= STOPPING_SLOW
    }
}

/// Effects of one type, strongest first. Each runs out on its own timer, and only the strongest
/// applies.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct EffectStack(pub Vec<ActiveEffect>);

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct ActiveEffect {
    pub strength: f32,
    pub left: Timer,
}

impl EffectStack {
    /// The strength that applies now, from 0 to 1.
    pub fn strength(&self) -> f32 {
        self.0.first().map_or(0.0, |effect| effect.strength)
    }

    pub fn add(&mut self, effect: StatusEffect) {
        let new = ActiveEffect { strength: effect.by.0, left: Timer::new(effect.lasts) };
        let hides = |one: &ActiveEffect, other: &ActiveEffect| {
            one.strength >= other.strength && one.left >= other.left
        };
        if !self.0.iter().any(|old| hides(old, &new)) {
            self.0.retain(|old| !hides(&new, old));
            self.0.insert(self.0.partition_point(|old| old.strength > new.strength), new);
            self.0.truncate(MAX_STACKED);
        }
    }

    fn tick(&mut self) {
        self.0.retain_mut(|effect| effect.left.tick().is_running());
    }
}
