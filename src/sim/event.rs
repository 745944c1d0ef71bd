//! What happened during a tick. The view, the sound and the trace are all driven by these.

use super::{
    id::UnitId,
    refusal::Refusal,
    seat::Seat,
    shot::WeaponRef,
    unit::Unit,
    world::{Loot, Outcome},
};
use crate::content::{attack::AttackId, kind::KindId};
use glam::Vec2;
use serde::Serialize;

/// A unit as it was when something happened to it, since it may be gone when the event is read.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct UnitSnapshot {
    #[serde(rename = "unit")]
    pub id: UnitId,
    /// See [`Unit::seat`].
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seat: Option<Seat>,
    #[serde(skip)]
    pub form: KindId,
    #[serde(skip)]
    pub pos: Vec2,
}

impl From<&Unit> for UnitSnapshot {
    fn from(unit: &Unit) -> Self {
        Self { id: unit.id, seat: unit.seat, form: unit.form, pos: unit.pos }
    }
}

#[derive(Clone, Copy, Debug, Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum Event {
    Arrived(UnitSnapshot),
    /// A warning line or a charge began.
    WindingUp(UnitSnapshot),
    LanceReady(UnitSnapshot),
    Fired {
        #[serde(flatten)]
        by: UnitSnapshot,
        #[serde(skip)]
        weapon_ref: WeaponRef,
        #[serde(skip)]
        angle: f32,
        #[serde(skip)]
        power: f32,
    },
    /// One jump of an arc.
    Arced {
        from: Vec2,
        to: Vec2,
    },
    /// A blast, or a pulse.
    Burst {
        pos: Vec2,
        radius: f32,
        #[serde(skip)]
        weapon_ref: WeaponRef,
    },
    /// A beam's warning ended, and it began to hurt.
    BeamLit {
        pos: Vec2,
    },
    /// The trace adds the attack's name to these two.
    AttackBegan {
        #[serde(flatten)]
        unit: UnitSnapshot,
        #[serde(skip)]
        attack: AttackId,
    },
    AttackEnded {
        #[serde(flatten)]
        unit: UnitSnapshot,
        #[serde(skip)]
        attack: AttackId,
        bonus: u64,
    },
    Grazed {
        #[serde(flatten)]
        ship: UnitSnapshot,
        /// Where the shot was.
        #[serde(skip)]
        pos: Vec2,
    },
    Special(UnitSnapshot),
    SpecialReady(UnitSnapshot),
    /// A tower that a ship was carrying stands on the deck again.
    SetDown(UnitSnapshot),
    /// A shot lost its target, or was erased.
    Fizzled {
        pos: Vec2,
    },
    Hit {
        #[serde(flatten)]
        victim: UnitSnapshot,
        damage: f32,
        /// The form of whatever dealt it.
        #[serde(skip)]
        by: KindId,
        /// The damage without overkill: no more than the health and shield that the victim had.
        #[serde(skip)]
        dealt: f32,
        #[serde(skip)]
        on_shield: bool,
    },
    Destroyed {
        #[serde(flatten)]
        unit: UnitSnapshot,
        /// The seat whose ship, tower or sentry dealt the last hit.
        #[serde(skip_serializing_if = "Option::is_none")]
        by_seat: Option<Seat>,
    },
    Leaked(UnitSnapshot),
    Withdrew(UnitSnapshot),
    /// A boss entered its next phase.
    Enraged(UnitSnapshot),
    /// Work began on a tower, new or upgraded.
    Building(UnitSnapshot),
    Built(UnitSnapshot),
    Sold {
        #[serde(flatten)]
        tower: UnitSnapshot,
        refund: u32,
    },
    Refused {
        reason: Refusal,
        seat: Seat,
    },
    Collected {
        loot: Loot,
        pos: Vec2,
        seat: Seat,
    },
    /// Waves are counted from 1. `bonus` is the pay for calling it early.
    WaveBegan {
        wave: usize,
        bonus: u32,
        /// The seat that called it early.
        #[serde(skip_serializing_if = "Option::is_none")]
        seat: Option<Seat>,
    },
    WaveCleared {
        wave: usize,
        reward: u32,
    },
    Ended {
        outcome: Outcome,
    },
}

pub type Events = Vec<Event>;
