//! Anything with health: the ship, towers and enemies. They share one vector, tagged by side.

use super::{
    gun::Gun,
    id::UnitId,
    motion::Motion,
    seat::Seat,
    status::Status,
    timer::Cooldown,
    tower::{Tower, TowerState},
};
use crate::{
    content::{
        kind::KindId,
        unit::{Role, Side, UnitDef},
    },
    geometry::collision::Rect,
};
use glam::Vec2;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Unit {
    pub id: UnitId,
    /// What it was made as.
    pub kind: KindId,
    /// The definition in force. Upgrades, weapon levels and boss phases all just change this.
    pub form: KindId,
    pub side: Side,
    /// The player who gets the credit for what it does: a ship's pilot, or whoever last built, upgraded
    /// or sold a tower. The units that it launches inherit this.
    pub seat: Option<Seat>,
    /// Its centre.
    pub pos: Vec2,
    /// Where it was a tick ago.
    pub last_pos: Vec2,
    /// Half its hitbox.
    pub half: Vec2,
    /// Which way its body points.
    pub heading: f32,
    pub motion: Motion,
    pub gun: Gun,

    pub health: f32,
    pub shield: f32,
    /// Its wave's multiplier of health and shields.
    pub toughness: f32,
    pub status: Status,
    /// Set when it is to be removed, at the end of the tick.
    pub fate: Option<Fate>,

    pub origin: Option<Origin>,
    /// The unit that launched or carries it.
    pub owner: Option<UnitId>,
    pub next_hatch: Cooldown,
    /// How many of the units that it launched are still out.
    pub brood: u32,
    pub tower: Option<Box<Tower>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fate {
    Destroyed {
        by: Attacker,
    },
    /// It got past the left edge, or to the core.
    Leaked,
    /// Sold, withdrawn or dismissed.
    Gone,
}

/// Who dealt some damage. The unit itself may be gone by the time that its shot lands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attacker {
    pub form: KindId,
    pub seat: Option<Seat>,
}

/// The wave that a unit came with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Origin {
    pub wave: u16,
    /// None for the offspring of a group's members.
    pub group: Option<u16>,
    /// Whether the group that it came of is one of loiterers.
    pub of_loiterers: bool,
}

impl Unit {
    pub fn is_alive(&self) -> bool {
        self.fate.is_none()
    }

    pub fn as_attacker(&self) -> Attacker {
        Attacker { form: self.form, seat: self.seat }
    }

    pub fn can_be_hurt(&self) -> bool {
        self.is_alive() && !self.status.invulnerable.is_running()
    }

    /// Whether it is a part of its owner.
    pub fn rides(&self) -> bool {
        matches!(self.motion, Motion::Ride(_))
    }

    pub fn rect(&self) -> Rect {
        Rect::around(self.pos, self.half)
    }

    /// Its hitbox a tick ago.
    pub fn last_rect(&self) -> Rect {
        Rect::around(self.last_pos, self.half)
    }

    /// How far it moved in the last tick.
    pub fn velocity(&self) -> Vec2 {
        self.pos - self.last_pos
    }

    pub fn full_health(&self, def: &UnitDef) -> f32 {
        def.health.0 * self.toughness
    }

    /// The share of its usual speed at which it moves and launches.
    pub fn pace(&self) -> f32 {
        1.0 - self.status.slow.strength()
    }

    /// The same for reloading, which an aura can hasten.
    pub fn firing_pace(&self) -> f32 {
        self.pace() * (1.0 + self.status.haste)
    }

    /// Counts one tick of its gun's reload.
    pub(super) fn reload(&mut self) {
        self.gun.reload.tick(self.firing_pace());
    }

    /// Whether it can fire, launch, cut and help its friends.
    pub fn can_act(&self) -> bool {
        self.is_active() && self.pace() > 0.0
    }

    /// False while a tower is being built or sold, and while an enemy withdraws.
    pub fn is_active(&self) -> bool {
        let is_ready = self.tower.as_ref().is_none_or(|tower| tower.state == TowerState::Ready);
        is_ready && self.is_alive() && !matches!(self.motion, Motion::Withdraw)
    }

    /// Takes on another definition. A boss keeps its wounds; anything else keeps its share of health.
    /// Whatever shield the new form adds comes charged.
    pub fn change_form(&mut self, form: KindId, old: &UnitDef, new: &UnitDef) {
        if new.role != Role::Boss {
            self.health = self.health / old.health.0 * new.health.0;
        }
        self.shield += (new.shield.0 - old.shield.0).max(0.0) * self.toughness;
        if self.tower.is_none() {
            self.half = new.half();
        }
        self.form = form;
        (self.gun.volley, self.gun.windup) = (0, None);
    }
}
