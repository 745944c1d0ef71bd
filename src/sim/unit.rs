//! A unit is anything with health: a ship, a tower or an enemy. All share one vector, tagged by
//! side.

use super::{
    attack::Glide,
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
        weapon::Height,
    },
    geometry::collision::Rect,
};
use glam::Vec2;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Unit {
    pub id: UnitId,
    /// The kind that it was spawned as.
    pub kind: KindId,
    /// The definition that applies now. Upgrades, weapon levels and boss phases all just change
    /// this.
    pub form: KindId,
    pub side: Side,
    /// The player who gets the credit for what it does: a ship's pilot, or whoever last built, upgraded
    /// or sold a tower. The units that it launches inherit this.
    pub seat: Option<Seat>,
    /// Its centre.
    pub pos: Vec2,
    /// Where it was a tick ago.
    pub last_pos: Vec2,
    /// Half the width and height of its hitbox.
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
    /// This is set when it dies or leaves. It is removed at the end of that tick.
    pub fate: Option<Fate>,

    pub origin: Option<Origin>,
    /// The unit that launched or carries it.
    pub owner: Option<UnitId>,
    /// Whether a boss's attack spawned it. That boss is its owner, and takes it along when it goes.
    pub is_summoned: bool,
    pub next_hatch: Cooldown,
    /// How many of the units that it launched are still out.
    pub launched_count: u32,
    pub tower: Option<Box<Tower>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fate {
    Destroyed {
        by: Attacker,
    },
    /// It got past the left edge, or to the core.
    Leaked,
    /// It was sold, it withdrew, or its owner went.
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
    /// The index of its group. It is None for a unit that a member of the group spawned.
    pub group: Option<u16>,
    /// Whether its group is one of loiterers, which stay on the field instead of crossing it.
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

    /// Whether a weapon of this height can hit it.
    pub fn is_at(&self, height: Height) -> bool {
        match height {
            Height::Any => true,
            Height::Sky => self.tower.is_none(),
            Height::Ground => self.tower.is_some() || matches!(self.motion, Motion::Crawl(_)),
        }
    }

    /// Whether it is a part of its owner.
    pub fn rides(&self) -> bool {
        matches!(self.motion, Motion::Ride(_))
    }

    /// Whether its phase must go on until it has made more of its attacks.
    pub fn must_finish_attacks(&self, def: &UnitDef) -> bool {
        let weapon = def.weapon.as_ref().filter(|_| def.phase.as_ref().is_some_and(|it| it.waits));
        // A unit with nothing to attack must not hold out for ever.
        weapon.is_some_and(|weapon| {
            !self.gun.has_made_each_attack(weapon) && weapon.fire_rate.0 > 0.0
        }) && (self.gun.attack.is_some() || self.gun.target.is_some())
    }

    /// The health below which its phase ends, or 0 if that doesn't go by health.
    pub fn phase_health(&self, def: &UnitDef) -> f32 {
        let share = def.phase.as_ref().and_then(|phase| phase.below);
        share.map_or(0.0, |share| self.full_health(def) * share.0)
    }

    /// The move that its attack is making it fly.
    pub fn glide(&self) -> Option<Glide> {
        self.gun.attack.as_ref()?.glide
    }

    /// The unit whose hatch it came out of.
    pub fn launcher(&self) -> Option<UnitId> {
        self.owner.filter(|_| !self.rides() && !self.is_summoned)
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
    pub fn speed_factor(&self) -> f32 {
        1.0 - self.status.slow.strength()
    }

    /// The share of its usual speed at which it reloads. An aura can raise this.
    pub fn reload_factor(&self) -> f32 {
        self.speed_factor() * (1.0 + self.status.haste)
    }

    /// Counts one tick of its gun's reload, which starts only when any attack has ended.
    pub(super) fn reload(&mut self) {
        if self.gun.attack.is_none() {
            self.gun.reload.tick(self.reload_factor());
        }
    }

    /// Whether it can fire, launch units, cut through towers and apply its aura.
    pub fn can_act(&self) -> bool {
        self.is_active() && self.speed_factor() > 0.0
    }

    /// This is false while a tower is being built or sold, and while an enemy withdraws.
    pub fn is_active(&self) -> bool {
        let is_ready = self.tower.as_ref().is_none_or(|tower| tower.state == TowerState::Ready);
        is_ready && self.is_alive() && !matches!(self.motion, Motion::Withdraw)
    }

    /// Switches to another definition. A boss keeps its health, and anything else keeps the same
    /// share of its full health. Any shield that the new form adds comes fully charged.
    pub fn change_form(&mut self, form: KindId, old: &UnitDef, new: &UnitDef) {
        if new.role != Role::Boss {
            self.health = self.health / old.health.0 * new.health.0;
        }
        self.shield += (new.shield.0 - old.shield.0).max(0.0) * self.toughness;
        if self.tower.is_none() {
            self.half = new.half();
        }
        self.form = form;
        (self.gun.volley, self.gun.windup, self.gun.attacks_begun) = (0, None, 0);
        self.status.start_phase(new);
    }
}
