//! The ships that a player can choose, and their specials. `content/rules.toml` lists them.

use super::{
    quantity::{Amount, Cells, Count, Multiple, Points, Seconds, Speed},
    unit::UnitDef,
};
use crate::art::Sprite;
use serde::Deserialize;

/// How one ship differs from the kind `ship`, whichever weapon it carries.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ShipType {
    pub id: String,
    pub name: String,
    pub about: String,
    /// Without one, it looks as its weapon's kind says.
    pub sprite: Option<Sprite>,
    pub health: Multiple,
    pub speed: Multiple,
    pub damage: Multiple,
    /// Multiplies the range of its aura.
    pub uplink: Multiple,
    pub special: Special,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Special {
    pub name: String,
    pub about: String,
    pub icon: Sprite,
    /// How many uses it can store.
    pub charges: Count,
    /// One use takes this many grazes to charge, or this long without any.
    pub grazes: Count,
    pub recharge: Seconds,
    /// How long it lasts, and how long it makes the ship invulnerable.
    pub time: Seconds,
    pub invulnerable: Seconds,
    pub effect: SpecialEffect,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum SpecialEffect {
    /// A ring that grows to `radius`, hurts enemies, and turns each hostile shot into `scrap`.
    Nova { radius: Cells, damage: Points, scrap: Amount },
    /// A rush that cuts the enemies and the shots within `reach` of its path.
    Dash { speed: Speed, reach: Cells, damage: Points },
    /// Multiplies the uplink's haste and mending.
    Overdrive { haste: Multiple, mend: Multiple },
    /// Lifts a tower within `reach`. A second press sets it down.
    Haul { reach: Cells },
}

impl ShipType {
    /// Turns one of the forms of `ship` into this ship.
    pub fn refit(&self, def: &mut UnitDef) {
        def.look.sprite = self.sprite.unwrap_or(def.look.sprite);
        def.health.0 *= self.health.0;
        def.movement.speed.0 *= self.speed.0;
        def.aura.iter_mut().for_each(|aura| aura.range.0 *= self.uplink.0);
        def.weapons_mut().for_each(|weapon| weapon.scale_damage(self.damage.0));
    }
}
