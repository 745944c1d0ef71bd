//! A mission, loaded and valid: everything that a play-through needs besides a seed and inputs.

use super::{
    kind::KindId,
    kinds::Kinds,
    rules::Rules,
    sector::Sector,
    unit::{Role, Side},
    wave::Wave,
};
use crate::field::map::Map;
use glam::Vec2;

#[derive(Clone, Debug)]
pub struct Mission {
    pub name: String,
    pub briefing: String,
    pub sector: Sector,
    /// Whether it prompts a new player, step by step.
    pub tutorial: bool,
    pub scrap: u32,
    pub hull: u32,
    pub ship: Ship,
    pub map: Map,
    /// The blueprints on offer.
    pub towers: Vec<KindId>,
    /// With none, the mission is a sandbox that is never won.
    pub waves: Vec<Wave>,
    pub placed: Vec<Placed>,
    pub kinds: Kinds,
    pub rules: Rules,
}

#[derive(Clone, Copy, Debug)]
pub struct Ship {
    pub kind: KindId,
    /// The first level of the weapon that it carries.
    pub form: KindId,
    pub start: Vec2,
}

/// A unit that is there from the start.
#[derive(Clone, Debug)]
pub struct Placed {
    pub kind: KindId,
    pub pos: Vec2,
    pub route: Vec<Vec2>,
}

impl Mission {
    /// Gives the ship one of the roster's weapons.
    pub fn equip(&mut self, weapon: &str) -> Result<(), String> {
        let form = self.kinds.find(self.rules.roster.ship_with(weapon)?)?;
        if (self.kinds[form].role, self.kinds[form].side) != (Role::Ship, Side::Player) {
            return Err(format!(
                "this mission's `{}` is not a player's ship",
                self.kinds[form].key
            ));
        }
        self.ship.form = form;
        Ok(())
    }

    /// One to three, for a win with this much hull left.
    pub fn stars(&self, hull: u32) -> u8 {
        let share = hull as f32 / self.hull as f32;
        1 + self.rules.score.stars.iter().filter(|needed| share >= needed.0).count() as u8
    }
}
