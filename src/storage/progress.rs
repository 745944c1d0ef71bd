//! What the player has achieved: `progress.toml`. Nothing in it ever goes down, so two copies
//! of it can always be merged.

use crate::{
    content::{CAMPAIGN, difficulty::Difficulty},
    run::marks::Marks,
};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Progress {
    /// The kinds that the codex shows.
    pub met: BTreeSet<String>,
    /// By a mission's id, `endless`, or `daily-` and a date.
    pub best: BTreeMap<String, BTreeMap<Difficulty, Best>>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Best {
    pub score: u64,
    /// None for a mission that has only been lost.
    pub stars: u8,
    pub wave: usize,
    /// The help that the score had.
    #[serde(default)]
    pub marks: Marks,
}

impl Progress {
    pub fn best(&self, stage: &str, difficulty: Difficulty) -> Option<Best> {
        self.best.get(stage)?.get(&difficulty).copied()
    }

    pub fn record(&mut self, stage: &str, difficulty: Difficulty, result: Best) {
        let best = self.best.entry(stage.to_owned()).or_default().entry(difficulty).or_default();
        let top = if result.score > best.score { result } else { *best };
        *best =
            Best { stars: best.stars.max(result.stars), wave: best.wave.max(result.wave), ..top };
    }

    /// The most that a campaign mission has earned, on any difficulty.
    pub fn stars(&self, mission: usize) -> u8 {
        let results = self.best.get(CAMPAIGN[mission]).into_iter().flat_map(BTreeMap::values);
        results.map(|best| best.stars.min(3)).max().unwrap_or(0)
    }

    pub fn is_open(&self, mission: usize) -> bool {
        mission == 0 || self.stars(mission - 1) > 0 || self.stars(mission) > 0
    }

    /// The first mission that has not been won.
    pub fn next_mission(&self) -> Option<usize> {
        (0..CAMPAIGN.len()).find(|&mission| self.stars(mission) == 0)
    }

    pub fn absorb(&mut self, other: Self) {
        self.met.extend(other.met);
        for (stage, results) in other.best {
            results
                .into_iter()
                .for_each(|(difficulty, best)| self.record(&stage, difficulty, best));
        }
    }
}
