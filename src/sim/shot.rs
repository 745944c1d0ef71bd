//! Shots in flight. There can be a great many, so each is small and owns no memory.

use super::{
    id::{ShotId, UnitId},
    seat::Seat,
    spatial::hitboxes::Path,
    timer::Timer,
    unit::Attacker,
};
use crate::{
    content::{
        kind::KindId,
        kinds::Kinds,
        unit::Side,
        weapon::{Flight, Weapon},
    },
    geometry::collision::Rect,
};
use glam::Vec2;
use serde::{Deserialize, Serialize};

/// The limit on shots in flight. While it is reached, firing makes no new shots.
pub const MAX_SHOTS: usize = 200_000;

/// Names a weapon by the definition that holds it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum WeaponRef {
    Weapon(KindId),
    Lance(KindId),
}

impl WeaponRef {
    pub fn form(self) -> KindId {
        let (Self::Weapon(form) | Self::Lance(form)) = self;
        form
    }

    pub fn weapon(self, kinds: &Kinds) -> Option<&Weapon> {
        match self {
            Self::Weapon(form) => kinds[form].weapon.as_ref(),
            Self::Lance(form) => kinds[form].lance.as_ref(),
        }
    }
}

/// Who dealt some damage, and with what.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct DamageSource {
    pub shooter: UnitId,
    pub side: Side,
    pub seat: Option<Seat>,
    pub weapon_ref: WeaponRef,
    /// How far the weapon was charged, from 0 to 1.
    pub power: f32,
}

impl DamageSource {
    pub fn attacker(&self) -> Attacker {
        Attacker { form: self.weapon_ref.form(), seat: self.seat }
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Shot {
    pub id: ShotId,
    pub source: DamageSource,
    pub flight: Flight,
    pub pos: Vec2,
    /// Its velocity, in cells a tick.
    pub velocity: Vec2,
    /// Half the side of its hitbox.
    pub half: f32,
    /// Only a guided shot has one.
    pub target: Option<UnitId>,
    pub life: Timer,
    /// How many more units it can pass through.
    pub pierce: u32,
    /// Whether it is a fully charged lance, which erases hostile shots.
    pub erases: bool,
}

impl Shot {
    pub fn rect(&self) -> Rect {
        Rect::around(self.pos, Vec2::splat(self.half))
    }

    /// The path that it will fly in this tick.
    pub fn path(&self) -> Path {
        Path { start: self.rect(), motion: self.velocity, side: self.source.side }
    }

    /// Its path, if it is an ordinary shot: one that flies straight and stops at its first hit.
    pub fn ordinary_path(&self) -> Option<Path> {
        self.is_ordinary().then(|| self.path())
    }

    pub fn is_ordinary(&self) -> bool {
        self.flight == Flight::Straight && self.pierce == 0
    }
}

/// Every shot, oldest first.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Shots {
    pub list: Vec<Shot>,
    /// The units that each piercing shot has hit, sorted. This keeps it from hitting one twice.
    pub pierced: Vec<(ShotId, UnitId)>,
    pub(super) last_id: u64,
}

impl Shots {
    /// How many more can be in flight.
    pub fn room(&self) -> usize {
        MAX_SHOTS.saturating_sub(self.list.len())
    }

    pub fn add(&mut self, make: impl FnOnce(ShotId) -> Shot) {
        if self.room() > 0 {
            self.last_id += 1;
            self.list.push(make(ShotId(self.last_id)));
        }
    }
}
