//! How far an attack has got. The program itself is content.

use super::{shot::DamageSource, timer::Timer};
use crate::content::{
    attack::{AttackDef, AttackId},
    kinds::Kinds,
};
use glam::Vec2;
use serde::{Deserialize, Serialize};

/// While this many shots are bursting, any more vanish without doing so.
pub const MAX_BURSTS: usize = 2_000;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Attack {
    pub id: AttackId,
    /// The unit that began it, and the weapon that it began it with.
    pub source: DamageSource,
    /// Its age in ticks. It runs slower or faster with its unit, so the count need not be whole.
    pub clock: f32,
    pub next_cue: u32,
    /// Where its unit was last seen. A burst that has outlived its unit starts with its own place.
    pub unit_pos: Vec2,
    pub emitters: Vec<Emitter>,
    pub glide: Option<Glide>,
    /// How often the ships had been hit when it began.
    pub hits_before: u32,
}

/// Where one branch of an attack fires from, and at what.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Emitter {
    /// Without an anchor, it moves with its unit.
    pub anchor: Option<Vec2>,
    pub offset: Vec2,
    /// The point that it aims at.
    pub mark: Option<Vec2>,
    /// The turn away from the mark or, if there is none, from the right.
    pub angle: f32,
}

/// A move that an attack makes its unit fly.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Glide {
    pub from: Vec2,
    pub to: Vec2,
    /// The unit stands still and shows its path until this runs out.
    pub warning: Timer,
    /// Without a warning, the unit and its parts ram nothing on the way.
    pub is_warned: bool,
    pub left: Timer,
    pub ticks: u32,
}

impl Attack {
    pub fn new(id: AttackId, def: &AttackDef, source: DamageSource, first: Emitter) -> Self {
        let emitters = vec![first; def.emitter_count];
        let unit_pos = first.anchor.unwrap_or_default();
        Self {
            id,
            source,
            clock: 0.0,
            next_cue: 0,
            unit_pos,
            emitters,
            glide: None,
            hits_before: 0,
        }
    }

    pub fn is_announced(&self, kinds: &Kinds) -> bool {
        kinds.is_announced(self.source.weapon_ref.form(), self.id)
    }

    /// How much of it has been played, from 0 to 1.
    pub fn progress(&self, def: &AttackDef) -> f32 {
        (self.clock / def.ticks.max(1) as f32).min(1.0)
    }
}

impl Emitter {
    pub fn origin(&self, unit: Vec2) -> Vec2 {
        self.anchor.unwrap_or(unit) + self.offset
    }

    /// The direction of a shot that starts at `origin`.
    pub fn heading(&self, origin: Vec2) -> f32 {
        self.angle + self.mark.map_or(0.0, |mark| (mark - origin).to_angle())
    }
}

impl Glide {
    /// Counts one tick, and returns where the unit then is. It speeds up and slows down smoothly.
    pub fn advance(&mut self) -> Vec2 {
        if self.warning.is_running() {
            self.warning.tick();
        } else {
            self.left.tick();
        }
        let done = 1.0 - (self.left.0 as f32 / self.ticks.max(1) as f32).min(1.0);
        self.from.lerp(self.to, done * done * (3.0 - 2.0 * done))
    }
}
