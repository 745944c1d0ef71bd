//! Bots: a world in, an [`Input`] out, as from a person at the keys.
//!
//! A bot goes by what the screen shows. It never reads later waves or the world's dice, and it
//! knows no mission or kind by name: it judges towers and enemies from their definitions.

mod building;
mod flying;
mod kind;
mod sight;

pub use kind::BotKind;

use crate::sim::{Seat, Sim, input::Input, world::GameRng};
use building::Engineer;
use flying::Aviator;
use rand::SeedableRng;

pub struct Bot {
    seat: Seat,
    aviator: Option<Aviator>,
    engineer: Option<Engineer>,
    rng: GameRng,
}

impl Bot {
    pub fn new(bot_kind: BotKind, seat: Seat, seed: u64) -> Self {
        Self {
            seat,
            aviator: bot_kind.flying().map(Aviator::new),
            engineer: bot_kind.building().map(Engineer::new),
            // Not the seed itself, or the bot would roll the same numbers as the world.
            rng: GameRng::seed_from_u64(!seed ^ (seat.index() as u64) << 32),
        }
    }

    /// What to do before and during the coming tick.
    pub fn input(&mut self, sim: &Sim) -> Input {
        let Self { seat, aviator, engineer, rng } = self;
        let order = engineer.as_mut().and_then(|engineer| engineer.order(*seat, sim, rng));
        let controls = aviator.as_mut().map(|aviator| aviator.controls(*seat, sim, rng));
        Input {
            orders: order.into_iter().collect(),
            controls: controls.unwrap_or_default().rounded(),
        }
    }
}
