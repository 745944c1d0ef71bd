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
}

impl Driver {
    pub fn is_person(&self) -> bool {
        matches!(self, Self::Person)
    }

    /// The input for the coming tick.
    pub(super) fn input(&mut self, sim: &Sim, controls: Controls) -> Input {
        match self {
            Self::Person => Input { orders: Vec::new(), controls },
            Self::Script(script) => script.input(sim.world.tick),
            Self::Bot(bot) => bot.input(sim),
        }
    }
}
