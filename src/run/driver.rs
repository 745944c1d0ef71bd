//! Who plays.

use super::script::Script;
use crate::{
    bot::Bot,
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
    pub fn is_person(&self) -> bool {
        matches!(self, Self::Person)
    }

    /// The input for the coming tick, unless that is on record already.
    pub(super) fn input(&mut self, sim: &Sim, controls: Controls) -> Option<Input> {
        let input = match self {
            Self::Person => Input { orders: Vec::new(), controls },
            // A script is played exactly as it is written.
            Self::Script(script) => return Some(script.input(sim.world.tick)),
            Self::Bot(bot) => bot.input(sim),
            Self::Replay => return None,
        };
        Some(Input { controls: input.controls.rounded(), ..input })
    }
}
