//! A mission, loaded and valid: everything that a play-through needs besides a seed and inputs.

use super::{
    error::shorten_name,
    kind::KindId,
    kinds::Kinds,
    rules::Rules,
    sector::Sector,
    ship::Special,
    unit::{Role, Side},
    wave::Wave,
};
use crate::{field::map::Map, msg, words::Message};
use glam::Vec2;

#[derive(Clone, Debug)]
pub struct Mission {
    pub name: String,
    pub briefing: String,
    pub sector: Sector,
    /// Whether the tutorial's prompts are shown.
    pub tutorial: bool,
    pub scrap: u32,
    pub hull: u32,
    pub ship: Ship,
    pub map: Map,
    /// The towers that the player can build.
    pub towers: Vec<KindId>,
    /// A mission with no waves is a sandbox, which is never won.
    pub waves: Vec<Wave>,
    pub placed: Vec<Placed>,
    pub kinds: Kinds,
    pub rules: Rules,
}

#[derive(Clone, Debug)]
pub struct Ship {
    pub kind: KindId,
    /// The first level of the weapon that it carries.
    pub form: KindId,
    pub start: Vec2,
    pub special: Option<Special>,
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
    pub fn equip(&mut self, weapon: &str) -> Result<(), Message> {
        let form = self.kinds.find(self.rules.roster.ship_with(weapon)?)?;
        if (self.kinds[form].role, self.kinds[form].side) != (Role::Ship, Side::Player) {
            return Err(msg!("error-not-a-ship", kind = shorten_name(&self.kinds[form].key)));
        }
        self.ship.form = form;
        Ok(())
    }

    /// Makes the ship one of those that the rules list. Call it once at most.
    pub fn choose_ship(&mut self, name: &str) -> Result<(), Message> {
        let ship = self.rules.ship_named(name)?;
        let forms = self.kinds.defs.iter_mut().filter(|def| def.role == Role::Ship);
        forms.for_each(|def| ship.refit(def));
        self.ship.special = Some(ship.special.clone());
        Ok(())
    }

    /// The stars, from one to three, that a win with this much hull left earns.
    pub fn stars(&self, hull: u32) -> u8 {
        let fraction = hull as f32 / self.hull as f32;
        1 + self.rules.score.stars.iter().filter(|needed| fraction >= needed.0).count() as u8
    }
}
