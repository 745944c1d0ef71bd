//! The attack language: programs that fire, wait, turn and move. docs/attacks.md describes it.
//!
//! A program has no conditions, so loading unrolls it into a [`Cue`] for everything that it does.
//! Playing it then takes only a clock, and its length and its work are known before it starts.

mod compile;
pub mod cue;
mod library;
mod step;
pub mod volley;

pub use library::Attacks;

use super::{
    kind::{KindId, NameRef},
    quantity::{Amount, Speed},
};
use cue::Cue;
use serde::{Deserialize, Serialize};

/// An attack's index in [`Attacks`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct AttackId(pub u16);

/// The index of a `[shot.NAME]` table.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct ShotKindId(pub u8);

pub type AttackRef = NameRef<AttackId>;

/// How many branches of an attack can run side by side, counting its trunk.
pub const MAX_EMITTERS: usize = 16;

#[derive(Clone, Debug)]
pub struct AttackDef {
    /// What files and traces call it.
    pub key: String,
    /// What players call it. Only a boss's attack that has a name is announced.
    pub name: Option<String>,
    pub about: String,
    /// The score for coming through it without any ship being hit.
    pub bonus: Amount,
    /// Whether the lights go out while it lasts. The simulation never reads this.
    pub is_dark: bool,
    /// How fast it drags ships and pick-ups toward its unit.
    pub pull: Speed,
    /// These are in order of time.
    pub cues: Vec<Cue>,
    pub ticks: u32,
    pub emitter_count: usize,
    pub shot_count: u32,
    /// Every shot that it fires and every kind that it spawns, not counting its shots' bursts.
    pub shots: Vec<ShotKindId>,
    pub spawns: Vec<KindId>,
    /// The lowest offset of any step that it takes, for errors.
    pub(super) byte: usize,
}
