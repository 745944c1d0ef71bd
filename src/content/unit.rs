//! A kind of unit is data: a movement, a weapon and a few traits.

pub mod movement;

use super::{
    attack::ShotKindId,
    kind::{KindId, KindRef},
    look::Look,
    quantity::{Amount, Cells, Count, Footprint, Fraction, Offset, Points, Seconds, Size},
    weapon::{Charge, Weapon},
};
use crate::field::board::Blocker;
use glam::{IVec2, Vec2};
use movement::{MoveStyle, Movement};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Side {
    Player,
    #[default]
    Alien,
    Rogue,
}

impl Side {
    pub const ALL: [Self; 3] = [Self::Player, Self::Alien, Self::Rogue];

    /// Nobody fights their own side, except for rogues.
    pub fn fights(self, other: Self) -> bool {
        self != other || self == Self::Rogue
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Role {
    Ship,
    Tower,
    #[default]
    Craft,
    /// Has a health bar of its own, and can't be slowed.
    Boss,
}

/// What a unit takes as a target.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Prey {
    #[default]
    Anything,
    Ship,
    Towers,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct UnitDef {
    /// What files and traces call it.
    #[serde(skip)]
    pub key: String,
    /// What players call it.
    pub name: String,
    pub about: String,
    pub side: Side,
    pub role: Role,
    pub look: Look,

    pub health: Points,
    /// This is subtracted from the damage of every hit.
    pub armour: Points,
    /// The shield absorbs damage before health does.
    pub shield: Points,
    /// How much shield it regains each second.
    pub recharge: Points,
    /// The hitbox. A tower's follows from its footprint.
    pub size: Size,

    pub movement: Movement,
    pub hunts: Prey,
    pub weapon: Option<Weapon>,
    /// The ship's second weapon.
    pub lance: Option<Weapon>,
    /// Its own copy of each shot that its attacks fire, indexed by [`ShotKindId`].
    #[serde(skip)]
    pub(super) shots: Vec<Option<Box<Weapon>>>,
    /// The kinds that its attacks spawn.
    #[serde(skip)]
    pub(super) summons: Vec<KindId>,
    /// The damage that it deals to whatever it rams.
    pub ram: Points,
    /// Whether a ship destroys it just by flying through it.
    pub dies_on_touch: bool,
    pub aura: Option<Aura>,
    pub hatch: Option<Hatch>,
    pub split: Option<Split>,
    pub parts: Vec<Part>,
    pub phase: Option<Phase>,

    /// The hull that is lost when it gets through, or when a ship of this kind is destroyed.
    pub leak: Amount,
    /// The scrap that it drops when it is destroyed.
    pub scrap: Amount,
    pub score: Amount,

    pub footprint: Footprint,
    pub cost: Amount,
    pub build_time: Seconds,
    pub blocked_by: Vec<Blocker>,
    /// The forms that a tower can be upgraded to, or the ship's next weapon level.
    pub upgrades: Vec<KindRef>,
}

impl Default for UnitDef {
    fn default() -> Self {
        Self {
            key: String::new(),
            name: String::new(),
            about: String::new(),
            side: Side::default(),
            role: Role::default(),
            look: Look::default(),
            health: Points(1.0),
            armour: Points(0.0),
            shield: Points(0.0),
            recharge: Points(0.0),
            size: Size(Vec2::splat(0.8)),
            movement: Movement::default(),
            hunts: Prey::default(),
            weapon: None,
            lance: None,
            shots: Vec::new(),
            summons: Vec::new(),
            ram: Points(0.0),
            dies_on_touch: false,
            aura: None,
            hatch: None,
            split: None,
            parts: Vec::new(),
            phase: None,
            leak: Amount(1),
            scrap: Amount(0),
            score: Amount(0),
            footprint: Footprint(IVec2::ONE),
            cost: Amount(0),
            build_time: Seconds(0.0),
            blocked_by: Blocker::ALL.to_vec(),
            upgrades: Vec::new(),
        }
    }
}

impl UnitDef {
    /// Half the hitbox's width and height.
    pub fn half(&self) -> Vec2 {
        match self.role {
            Role::Tower => self.footprint.0.as_vec2() / 2.0 - 0.1,
            _ => self.size.0 / 2.0,
        }
    }

    /// Whether it can deal damage, itself or through what it launches.
    pub fn is_armed(&self) -> bool {
        self.weapon.is_some() || self.hatch.is_some()
    }

    /// Its lance with that lance's charge. Loading makes sure that every lance has one.
    pub fn lance(&self) -> Option<(&Weapon, Charge)> {
        self.lance.as_ref().and_then(|lance| Some((lance, lance.charge?)))
    }

    pub fn shot(&self, id: ShotKindId) -> Option<&Weapon> {
        self.shots.get(usize::from(id.0))?.as_deref()
    }

    /// Its weapon, its lance, and every shot of its attacks.
    pub(super) fn weapons_mut(&mut self) -> impl Iterator<Item = &mut Weapon> {
        let shots = self.shots.iter_mut().flatten().map(|shot| &mut **shot);
        self.weapon.iter_mut().chain(&mut self.lance).chain(shots)
    }

    /// The share of the ship's speed that charging its lance takes off.
    pub fn drag(&self, is_charging: bool) -> f32 {
        self.lance().filter(|_| is_charging).map_or(0.0, |(_, charge)| charge.drag.0)
    }

    pub fn crawls(&self) -> bool {
        self.role != Role::Tower && matches!(self.movement.style, MoveStyle::Crawl)
    }

    pub fn flies(&self) -> bool {
        self.role != Role::Tower && !self.crawls()
    }

    pub fn chases(&self) -> bool {
        self.movement.chase_range().is_some()
    }

    pub fn patrols(&self) -> bool {
        matches!(self.movement.style, MoveStyle::Patrol(_))
    }

    pub fn swoops(&self) -> bool {
        matches!(self.movement.style, MoveStyle::Swoop { .. })
    }

    /// Whether it follows a group's `route`.
    pub fn takes_route(&self) -> bool {
        self.patrols() || self.swoops()
    }

    pub fn wanders(&self) -> bool {
        matches!(self.movement.style, MoveStyle::Wander(_))
    }

    /// Whether it would stay on the field for ever if nobody shot it.
    pub fn loiters(&self) -> bool {
        self.movement.speed.0 == 0.0 || self.patrols() || self.wanders()
    }

    pub(super) fn later_forms(&self) -> impl Iterator<Item = &KindRef> {
        self.upgrades.iter().chain(self.phase.iter().map(|phase| &phase.becomes))
    }

    /// The other units that this one brings onto the field.
    pub(super) fn offspring(&self) -> impl Iterator<Item = &KindRef> {
        let parts = self.parts.iter().map(|part| &part.kind);
        parts
            .chain(self.hatch.iter().map(|it| &it.kind))
            .chain(self.split.iter().map(|it| &it.kind))
    }

    /// Like [`Self::offspring`], with what its attacks spawn too.
    pub(super) fn offspring_ids(&self) -> impl Iterator<Item = KindId> {
        self.offspring().map(|link| link.id).chain(self.summons.iter().copied())
    }

    pub(super) fn links_mut(&mut self) -> impl Iterator<Item = &mut KindRef> {
        (self.upgrades.iter_mut())
            .chain(self.parts.iter_mut().map(|part| &mut part.kind))
            .chain(self.hatch.iter_mut().map(|hatch| &mut hatch.kind))
            .chain(self.split.iter_mut().map(|split| &mut split.kind))
            .chain(self.phase.iter_mut().map(|phase| &mut phase.becomes))
    }
}

/// Helps the allies round a unit. A ship's aura helps only towers, and is called its uplink.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Aura {
    pub range: Cells,
    /// Their rate of fire goes up by this share.
    pub haste: Fraction,
    /// The health that they regain each second.
    pub mend: Points,
    /// Their shields are charged up to this.
    pub shield: Points,
    /// The shield that they regain each second.
    pub recharge: Points,
}

/// Launches other units.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Hatch {
    pub kind: KindRef,
    /// It launches no more while this many are out.
    pub most: Count,
    pub every: Seconds,
}

/// Breaks into other units when destroyed.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Split {
    pub kind: KindRef,
    pub count: Count,
}

/// A unit that rides on this one, and can be shot off.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Part {
    pub kind: KindRef,
    pub at: Offset,
}

/// Changes the unit to another form as soon as any of its triggers is met.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Phase {
    /// The share of its health below which it changes.
    pub below: Option<Fraction>,
    /// The time in this form after which it changes.
    pub after: Option<Seconds>,
    /// It changes when it has no more parts than this.
    pub parts_left: Option<Count>,
    /// Whether it first makes each of its attacks, and lets the present one end. Until then its
    /// health is held at `below`.
    #[serde(default)]
    pub waits: bool,
    pub becomes: KindRef,
}

impl Phase {
    pub(super) fn has_trigger(&self) -> bool {
        self.below.is_some() || self.after.is_some() || self.parts_left.is_some()
    }
}
