//! Bots read the world and produce an [`Input`], as a person at the keys would.
//!
//! A bot uses only what the screen shows. It never reads later waves or the world's random
//! generator, and it knows no mission or kind by name: it judges towers and enemies from their
//! definitions.

mod building;
mod flying;
mod kind;
mod observation;

pub use kind::BotKind;

use crate::sim::{Seat, Sim, input::Input, world::GameRng};
use building::BuildingAi;
use flying::FlyingAi;
use rand::SeedableRng;

pub struct Bot {
    seat: Seat,
    flying: Option<FlyingAi>,
    building: Option<BuildingAi>,
    rng: GameRng,
}

impl Bot {
    pub fn new(kind: BotKind, seat: Seat, seed: u64) -> Self {
        Self {
            seat,
            flying: kind.flying().map(FlyingAi::new),
            building: kind.building().map(BuildingAi::new),
            // The seed is altered so that the bot rolls other numbers than the world and the other
            // seats' bots.
            rng: GameRng::seed_from_u64(!seed ^ (seat.index() as u64) << 32),
        }
    }

    /// What to do before and during the coming tick.
    pub fn input(&mut self, sim: &Sim) -> Input {
        let Self { seat, flying, building, rng } = self;
        let order = building.as_mut().and_then(|building| building.order(*seat, sim, rng));
        let mut input = Input::default();
        if let Some(flying) = flying {
            flying.note_building(
                order.is_some(),
                building.as_ref().and_then(|it| it.time_to_order(sim)),
            );
            input = flying.input(*seat, sim, rng);
        }
        input.orders.extend(order);
        input
    }
}
