//! What is chosen before a play-through starts, and how that becomes a simulation.

use crate::{
    content::{
        CAMPAIGN, campaign_mission,
        definitions::Definitions,
        difficulty::Difficulty,
        endless,
        error::{FileError, shorten_name, with_suggestion},
        kind::normalise,
        load::load_with,
        mission::Mission,
        practice,
        source::Source,
        stress,
    },
    msg,
    sim::{SeatCount, Sim},
};
use jiff::{Timestamp, civil::Date, tz::Offset};
use std::{
    hash::{BuildHasher, RandomState},
    path::{Path, PathBuf},
};

/// Where a mission comes from.
#[derive(Clone, Debug, PartialEq)]
pub enum Stage {
    /// A mission of the campaign, counted from 0.
    Campaign(usize),
    /// A mission that is generated from the seed.
    Endless,
    /// An endless mission that is usually played with [`todays_seed`].
    Daily,
    /// One attack of a boss, counted along [`practice::ids`].
    Practice(usize),
    /// A sandbox of 2,000 units and 50,000 shots, for timing.
    Stress,
    File(PathBuf),
    /// A mission file's text, such as a run file carries.
    Text(String),
}

/// A random seed that is short enough to read out, or to type after `--seed`.
pub fn fresh_seed() -> u64 {
    random_bits() % 1_000_000
}

/// Random bits from the system. The standard library's hasher is keyed with them, so this needs no
/// other crate.
pub fn random_bits() -> u64 {
    RandomState::new().hash_one(())
}

/// The seed of the daily mission: today's date in UTC, as YYYYMMDD.
pub fn todays_seed() -> u64 {
    seed_of(Offset::UTC.to_datetime(Timestamp::now()).date())
}

fn seed_of(date: Date) -> u64 {
    let [year, month, day] = [date.year(), date.month().into(), date.day().into()]
        .map(|part| u64::from(part.unsigned_abs()));
    year * 10_000 + month * 100 + day
}

impl Stage {
    /// Takes a name as a built-in id, even if a file has that name, and otherwise as a path.
    pub fn named(name: &Path) -> Result<Self, FileError> {
        let id = normalise(&name.to_string_lossy());
        match Self::built_in(&id) {
            Some(stage) => Ok(stage),
            None if name.exists() || id.contains(['.', '/']) => Ok(Self::File(name.to_owned())),
            None => {
                let error = msg!("error-unknown-mission", name = shorten_name(&id));
                let cause = with_suggestion(
                    error,
                    &id,
                    Self::all().filter_map(|it| it.id()).chain(practice::ids()),
                );
                Err(FileError::in_file(name.display().to_string(), cause))
            }
        }
    }

    /// The built-in stages that are meant for playing.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..CAMPAIGN.len()).map(Self::Campaign).chain([Self::Endless, Self::Daily])
    }

    pub fn built_in(id: &str) -> Option<Self> {
        let found = Self::all().chain([Self::Stress]).find(|stage| stage.id() == Some(id));
        found.or_else(|| practice::ids().position(|attack| attack == id).map(Self::Practice))
    }

    pub fn id(&self) -> Option<&'static str> {
        match self {
            Self::Campaign(index) => CAMPAIGN.get(*index).copied(),
            Self::Endless => Some("endless"),
            Self::Daily => Some("daily"),
            Self::Practice(index) => practice::ids().nth(*index),
            Self::Stress => Some("stress"),
            Self::File(_) | Self::Text(_) => None,
        }
    }

    /// The seed to use when none is asked for: `usual`, except for the daily mission.
    pub fn default_seed(&self, usual: u64) -> u64 {
        if *self == Self::Daily { todays_seed() } else { usual }
    }

    pub fn source(&self, seed: u64) -> Result<Source, FileError> {
        match self {
            Self::Campaign(index) => (CAMPAIGN.get(*index).and_then(|id| campaign_mission(id)))
                .ok_or_else(|| FileError::in_file("campaign", msg!("error-not-in-campaign"))),
            Self::Endless => endless::generate("Endless", seed),
            Self::Daily => endless::generate("Daily", seed),
            Self::Practice(index) => practice::mission(*index)
                .ok_or_else(|| FileError::in_file("practice", msg!("error-no-mission"))),
            Self::Stress => Ok(stress::mission()),
            Self::File(path) => Source::read(path),
            Self::Text(text) => Ok(Source::new("mission", text)),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Setup {
    pub stage: Stage,
    pub seed: u64,
    pub difficulty: Difficulty,
    /// The name of one of the roster's weapons. Without one, each ship is as the mission defines
    /// it.
    pub weapon: Option<String>,
    /// The id of one of the rules' ships. Without one, it is the first.
    pub ship: Option<String>,
    pub seats: SeatCount,
}

impl Setup {
    pub fn new(stage: Stage, seed: u64) -> Self {
        Self {
            stage,
            seed,
            difficulty: Difficulty::Normal,
            weapon: None,
            ship: None,
            seats: SeatCount::ONE,
        }
    }

    /// The key that its best scores are stored under. A mission from a file uses its fingerprint
    /// instead.
    pub fn score_key(&self) -> Option<String> {
        match self.stage {
            Stage::Daily => Some(format!("daily-{}", self.seed)),
            Stage::Stress | Stage::Practice(_) => None,
            _ => self.stage.id().map(str::to_owned),
        }
    }

    pub fn start(&self) -> Result<Sim, FileError> {
        let mission = self.load(&Definitions::built_in(), &self.stage.source(self.seed)?)?;
        Ok(Sim::with_seats(mission, self.seed, self.seats))
    }

    pub(super) fn load(
        &self,
        definitions: &Definitions,
        source: &Source,
    ) -> Result<Mission, FileError> {
        let mut mission = load_with(definitions, source)?;
        self.difficulty.apply(&mut mission);
        if let Some(weapon) = &self.weapon {
            mission.equip(weapon).map_err(|cause| FileError::in_file(&source.name, cause))?;
        }
        if let Some(ship) = &self.ship {
            mission.choose_ship(ship).map_err(|cause| FileError::in_file(&source.name, cause))?;
        }
        Ok(mission)
    }
}

#[test]
fn a_dates_seed_is_its_digits() {
    assert_eq!(seed_of(Date::constant(2031, 2, 9)), 20_310_209);
}
