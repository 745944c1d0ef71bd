//! The whole state of a play-through. It is only data; systems and orders are what change it.

use super::{
    id::UnitId,
    seat::{PerSeat, Seat, SeatCount},
    shot::Shots,
    special::SpecialState,
    timer::{Cooldown, Timer},
    unit::Unit,
    units::Units,
    waves::Waves,
};
use crate::content::{rules::ScoreRules, unit::Side};
use glam::Vec2;
use rand::rngs::Xoshiro256PlusPlus;
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::Xxh3;

/// The highest score fits in TOML's signed integers, which best scores are stored as.
pub const MAX_SCORE: u64 = 1 << 62;

/// This generator gives the same numbers on every platform, unlike rand's default ones.
pub type GameRng = Xoshiro256PlusPlus;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct World {
    /// How many ticks have run.
    pub tick: u32,
    pub seed: u64,
    pub rng: GameRng,
    pub units: Units,
    pub shots: Shots,
    pub pickups: Vec<Pickup>,
    pub pilots: PerSeat<Pilot>,
    pub station: Station,
    pub waves: Waves,
    pub outcome: Outcome,
}

/// One seat's state, which lasts through the loss of its ship.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Pilot {
    /// The latest ship, which may have been destroyed.
    pub ship: UnitId,
    pub respawn: Timer,
    /// The weapon's level, from 0.
    pub level: usize,
    /// Ticks for which the lance has been held.
    pub charge: u32,
    /// The time until the lance can fire again.
    pub lance_cooldown: Cooldown,
    /// Where the lance points.
    pub lance_angle: f32,
    pub special: SpecialState,
    /// The time for which a graze still flares the uplink.
    pub flare: Timer,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Station {
    /// The mission is lost when this reaches 0. It is separate from a ship's health.
    pub hull: u32,
    pub scrap: u32,
    pub score: u64,
    /// The kills that ships have made since any ship was last hit. It sets the score multiplier.
    pub streak: u32,
    /// How often any ship has been hit, and how many shots have grazed one.
    pub hits: u32,
    pub grazes: u32,
    pub bonuses: Bonuses,
}

/// The parts of the score that didn't come from kills.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Bonuses {
    pub grazing: u64,
    pub attacks: u64,
    pub hull: u64,
}

impl PerSeat<Pilot> {
    /// The seat whose latest ship this unit is.
    pub fn seat_of(&self, unit: UnitId) -> Option<Seat> {
        self.iter().find(|(_, pilot)| pilot.ship == unit).map(|(seat, _)| seat)
    }
}

impl Station {
    pub fn multiplier(&self, rules: &ScoreRules) -> u32 {
        (1 + self.streak / rules.kills_per_step.0).min(rules.max_multiplier.0)
    }

    pub fn add_score(&mut self, points: u64) {
        self.score = self.score.saturating_add(points).min(MAX_SCORE);
    }

    pub fn add_bonus(&mut self, part: fn(&mut Bonuses) -> &mut u64, points: u64) {
        let before = self.score;
        self.add_score(points);
        let part = part(&mut self.bonuses);
        *part = part.saturating_add(self.score - before);
    }

    pub fn score_from_kills(&self) -> u64 {
        let Bonuses { grazing, attacks, hull } = self.bonuses;
        [grazing, attacks, hull].into_iter().fold(self.score, u64::saturating_sub)
    }

    pub fn earn(&mut self, scrap: u32) {
        self.scrap = self.scrap.saturating_add(scrap);
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Pickup {
    pub loot: Loot,
    pub pos: Vec2,
    /// Its velocity, in cells a tick.
    pub velocity: Vec2,
    pub life: Timer,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Loot {
    Scrap(u32),
    WeaponLevel,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    Running,
    Won,
    Lost,
}

impl World {
    pub fn seats(&self) -> SeatCount {
        self.pilots.seats()
    }

    /// A seat's ship, unless it is waiting to respawn.
    pub fn ship(&self, seat: Seat) -> Option<&Unit> {
        self.units.find(self.pilots.get(seat)?.ship)
    }

    /// Every ship that is flying, in the order of the seats.
    pub fn ships(&self) -> impl Iterator<Item = (Seat, &Unit)> + Clone {
        self.seats().iter().filter_map(|seat| Some((seat, self.ship(seat)?)))
    }

    pub fn enemies(&self) -> impl Iterator<Item = &Unit> + Clone {
        self.units.iter().filter(|unit| unit.side != Side::Player)
    }

    /// A hash of the whole state. It is taken over the serialised form, so no field can be
    /// forgotten.
    pub fn hash(&self) -> u64 {
        let mut hasher = Xxh3::new();
        ciborium::into_writer(self, &mut hasher).expect("writing to a hasher can't fail");
        hasher.digest()
    }
}
