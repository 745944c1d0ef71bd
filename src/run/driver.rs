//! Who plays each seat of a run.

use super::script::Script;
use crate::{
    bot::{Bot, BotKind},
    sim::{
        Seat, SeatCount, Sim,
        input::{Controls, Input, TickInput},
        seat::PerSeat,
    },
};

pub enum Driver {
    /// A person or a bot in each seat. Any further seats of the run are people's.
    Players(PerSeat<Player>),
    /// One script plays every seat.
    Script(Script),
    /// The run's own recording plays every seat.
    Replay,
}

pub enum Player {
    /// Whoever is at the controls, which may be nobody.
    Person,
    Bot(Box<Bot>),
}

impl Driver {
    /// A person in every seat.
    pub fn people() -> Self {
        Self::Players(PerSeat::from_fn(SeatCount::ONE, |_| Player::Person))
    }

    /// A bot in the first seat.
    pub fn bot(kind: BotKind, seed: u64) -> Self {
        Self::players(&PerSeat::from_fn(SeatCount::ONE, |_| Some(kind)), seed)
    }

    /// A bot in each seat that names one, and a person in each of the others.
    pub fn players(bots: &PerSeat<Option<BotKind>>, seed: u64) -> Self {
        Self::Players(PerSeat::from_fn(bots.seats(), |seat| match bots[seat] {
            Some(kind) => Player::Bot(Box::new(Bot::new(kind, seat, seed))),
            None => Player::Person,
        }))
    }

    pub fn is_person(&self, seat: Seat) -> bool {
        matches!(self, Self::Players(players) if !matches!(players.get(seat), Some(Player::Bot(_))))
    }

    /// The fewest seats that a run must have for this driver.
    pub fn seats_needed(&self) -> SeatCount {
        match self {
            Self::Players(players) => players.seats(),
            Self::Script(script) => script.seats(),
            Self::Replay => SeatCount::ONE,
        }
    }

    pub(super) fn has_bots(&self) -> bool {
        matches!(self, Self::Players(_))
            && self.seats_needed().iter().any(|seat| !self.is_person(seat))
    }

    /// The input for the coming tick, or None in a replay. `controls` are the people's, by seat.
    pub(super) fn input(&mut self, sim: &Sim, controls: &[Controls]) -> Option<TickInput> {
        match self {
            Self::Players(players) => {
                let input = |seat| match players.get_mut(seat) {
                    Some(Player::Bot(bot)) => bot.input(sim),
                    Some(Player::Person) | None => Input {
                        orders: Vec::new(),
                        controls: Controls::of(seat, controls).rounded(),
                    },
                };
                Some(sim.world.seats().iter().map(input).collect())
            }
            Self::Script(script) => Some(script.input(sim.world.tick)),
            Self::Replay => None,
        }
    }
}
