//! What the player has achieved: `progress.toml`. Nothing in it ever goes down, so two copies
//! of it can always be merged.

use super::file::Stored;
use crate::{
    content::{CAMPAIGN, difficulty::Difficulty, error::SpanError},
    run::marks::Marks,
};
use serde::{Deserialize, Serialize, de::IntoDeserializer};
use std::collections::{BTreeMap, BTreeSet};
use toml::{Spanned, de::DeTable};
use toml_edit::DocumentMut;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Progress {
    /// The kinds that the codex shows. A boss's attack is here too, as `attack:` and its id once it
    /// has been met, and as `untouched:` and its id once it has been come through untouched.
    pub met: BTreeSet<String>,
    /// The key is a mission's id, `endless`, `daily-` and a date, or `custom-` and a fingerprint.
    pub best: BTreeMap<String, BTreeMap<Difficulty, Best>>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Best {
    pub score: u64,
    /// This is 0 if the mission has never been won.
    pub stars: u8,
    pub wave: usize,
    /// The assists that were used in the run that set the score.
    pub marks: Marks,
}

impl Best {
    fn merged(self, other: Self) -> Self {
        let top = if other.score > self.score { other } else { self };
        Self { stars: self.stars.max(other.stars), wave: self.wave.max(other.wave), ..top }
    }
}

impl Stored for Progress {
    const MIGRATIONS: &[fn(&mut DocumentMut)] = &[];
    const IS_EDITED_BY_HAND: bool = false;

    fn read(table: Spanned<DeTable>, errors: &mut Vec<SpanError>) -> Self {
        let progress = Self::deserialize(table.into_deserializer());
        progress.map_err(|error| errors.push(error.into())).unwrap_or_default()
    }
}

impl Progress {
    pub fn best(&self, stage: &str, difficulty: Difficulty) -> Option<Best> {
        self.best.get(stage)?.get(&difficulty).copied()
    }

    pub fn record(&mut self, stage: &str, difficulty: Difficulty, result: Best) {
        let best = self.best.entry(stage.to_owned()).or_default().entry(difficulty).or_default();
        *best = best.merged(result);
    }

    pub fn best_on_any_difficulty(&self, stage: &str) -> Option<Best> {
        self.best.get(stage)?.values().copied().reduce(Best::merged)
    }

    /// The most stars that a campaign mission has earned, on any difficulty.
    pub fn stars(&self, mission: usize) -> u8 {
        self.best_on_any_difficulty(CAMPAIGN[mission]).map_or(0, |best| best.stars.min(3))
    }

    pub fn is_unlocked(&self, mission: usize) -> bool {
        mission == 0 || self.stars(mission - 1) > 0 || self.stars(mission) > 0
    }

    /// The first mission that has not been won.
    pub fn next_mission(&self) -> Option<usize> {
        (0..CAMPAIGN.len()).find(|&mission| self.stars(mission) == 0)
    }

    pub fn meet_attack(&mut self, attack: &str) {
        self.met.insert(format!("attack:{attack}"));
    }

    /// Each boss's mission is named after it, and winning that counts as meeting all its attacks.
    pub fn has_met_attack(&self, boss: &str, attack: &str) -> bool {
        self.met.contains(&format!("attack:{attack}"))
            || self.best_on_any_difficulty(boss).is_some_and(|best| best.stars > 0)
    }

    pub fn record_untouched(&mut self, attack: &str) {
        self.met.insert(format!("untouched:{attack}"));
    }

    pub fn was_untouched_by(&self, attack: &str) -> bool {
        self.met.contains(&format!("untouched:{attack}"))
    }

    /// Combines two copies, keeping the better result wherever they differ.
    pub(super) fn merged(&self, other: &Self) -> Self {
        let mut merged = self.clone();
        merged.met.extend(other.met.iter().cloned());
        for (stage, results) in &other.best {
            results.iter().for_each(|(&difficulty, &best)| merged.record(stage, difficulty, best));
        }
        merged
    }
}
