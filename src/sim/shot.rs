//! Shots in flight. There can be a great many, so each is small and owns no memory.

use super::{
    attack::Attack,
    id::{ShotId, UnitId},
    seat::Seat,
    spatial::hitboxes::Path,
    timer::Timer,
    unit::Attacker,
};
use crate::{
    content::{
        attack::ShotKindId,
        course::Progress,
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

/// A beam, and a shot that hangs still, keep this speed, so that their velocity has a direction.
pub const MIN_SPEED: f32 = 1e-4;
/// This is enough to cross the field from any point on it.
pub const BEAM_LENGTH: f32 = 36.0;

/// Names a weapon by the definition that holds it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum WeaponRef {
    Weapon(KindId),
    Lance(KindId),
    /// A shot of one of its attacks.
    Shot(KindId, ShotKindId),
}

impl WeaponRef {
    pub fn form(self) -> KindId {
        let (Self::Weapon(form) | Self::Lance(form) | Self::Shot(form, _)) = self;
        form
    }

    pub fn weapon(self, kinds: &Kinds) -> Option<&Weapon> {
        match self {
            Self::Weapon(form) => kinds[form].weapon.as_ref(),
            Self::Lance(form) => kinds[form].lance.as_ref(),
            Self::Shot(form, shot) => kinds[form].shot(shot),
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
    /// What a guided shot is after, or the unit that a beam moves with.
    pub target: Option<UnitId>,
    pub life: Timer,
    /// How many more units it can pass through.
    pub pierce: u32,
    /// Whether it is a fully charged lance, which erases hostile shots.
    pub erases: bool,
    /// Whether its course curves the other way.
    pub is_mirrored: bool,
    pub is_grazed: bool,
}

// A busy tick spends most of its time reading shots, so each must fit in a cache line.
const _: () = assert!(size_of::<Shot>() <= 64);

impl Shot {
    pub fn heading(&self) -> Vec2 {
        self.velocity.normalize_or(Vec2::X)
    }

    /// How far along its weapon's course it is, unless that has ended.
    pub fn progress<'a>(&self, weapon: &'a Weapon) -> Option<Progress<'a>> {
        weapon.course.at(weapon.lifetime().saturating_sub(self.life.0))
    }

    /// The ticks until a beam begins to hurt.
    pub fn warning_left(&self, weapon: &Weapon) -> Timer {
        Timer(self.life.0.saturating_sub(weapon.shot_life.ticks()))
    }

    /// Whether it is a mine that lies in wait.
    pub fn is_armed_mine(&self, weapon: &Weapon) -> bool {
        weapon.proximity.0 > 0.0
            && self.velocity.length() <= 2.0 * MIN_SPEED
            && self.progress(weapon).is_some_and(|progress| !progress.is_last)
    }

    /// Where a lobbed shot will burst.
    pub fn landing(&self) -> Vec2 {
        self.pos + self.velocity * self.life.0 as f32
    }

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
    /// The attacks that shots have burst into.
    pub bursts: Vec<Attack>,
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
