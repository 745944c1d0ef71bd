//! Bots: a world in, an [`Input`] out, as from a person at the keys.
//!
//! A bot goes by what the screen shows. It never reads later waves or the world's dice, and it
//! knows no mission or kind by name: it judges towers and enemies from their definitions.

mod building;
mod flying;
mod persona;
mod sight;

pub use persona::Persona;

use crate::sim::{Sim, input::Input, world::Dice};
use building::Engineer;
use flying::Aviator;
use rand::SeedableRng;

pub struct Bot {
    aviator: Option<Aviator>,
    engineer: Option<Engineer>,
    dice: Dice,
}

impl Bot {
    pub fn new(persona: Persona, seed: u64) -> Self {
        Self {
            aviator: persona.flying().map(Aviator::new),
            engineer: persona.building().map(Engineer::new),
            // Not the seed itself, or the bot would roll the same numbers as the world.
            dice: Dice::seed_from_u64(!seed),
        }
    }

    /// What to do before and during the coming tick.
    pub fn input(&mut self, sim: &Sim) -> Input {
        let Self { aviator, engineer, dice } = self;
        let order = engineer.as_mut().and_then(|engineer| engineer.order(sim, dice));
        let controls = aviator.as_mut().map(|aviator| aviator.controls(sim, dice));
        Input {
            orders: order.into_iter().collect(),
            controls: controls.unwrap_or_default().rounded(),
        }
    }
}
