//! Who plays.

use super::script::Script;
use crate::{
    bot::{Bot, Persona},
    sim::{
        Sim,
        input::{Controls, Input},
    },
};

pub enum Driver {
    /// Whoever is at the controls, which may be nobody.
    Person,
    Script(Script),
    Bot(Box<Bot>),
    /// The run's own recording.
    Replay,
}

impl Driver {
    pub fn bot(persona: Persona, seed: u64) -> Self {
        Self::Bot(Box::new(Bot::new(persona, seed)))
    }

    pub fn is_person(&self) -> bool {
        matches!(self, Self::Person)
    }

    /// The input for the coming tick, unless that is on record already.
    pub(super) fn input(&mut self, sim: &Sim, controls: Controls) -> Option<Input> {
        match self {
            Self::Person => Some(Input { orders: Vec::new(), controls: controls.rounded() }),
            Self::Script(script) => Some(script.input(sim.world.tick)),
            Self::Bot(bot) => Some(bot.input(sim)),
            Self::Replay => None,
        }
    }
}
