//! The files that every mission builds on: the kinds of unit, and the rules' numbers. A run file
//! carries its own copy, so that rebalancing the game never changes a run that has been played.

use super::{
    builtin,
    error::FileError,
    rules::{DifficultyRules, Rules},
    source::Source,
};
use crate::{msg, words::Message};

pub const MAX_DEFINITION_BYTES: usize = 256 << 10;
const MAX_FILES: usize = 64;
const MAX_MULTIPLIER: u32 = 100;

pub struct Definitions {
    pub rules: Source,
    pub units: Vec<Source>,
}

impl Definitions {
    pub fn built_in() -> Self {
        Self { rules: builtin::rules(), units: builtin::units().collect() }
    }

    pub fn read_rules(&self) -> Result<Rules, FileError> {
        let file = &self.rules;
        let bytes: usize = self.units.iter().chain([file]).map(|file| file.text.len()).sum();
        if bytes > MAX_DEFINITION_BYTES || self.units.len() > MAX_FILES {
            let size = MAX_DEFINITION_BYTES >> 10;
            let cause = msg!("error-definitions-too-large", size, files = MAX_FILES);
            return Err(FileError::in_file(&file.name, cause));
        }
        let rules = file.parse_toml()?;
        check(&rules).map_err(|cause| FileError::in_file(&file.name, cause))?;
        Ok(rules)
    }
}

/// Refuses numbers that would make a tick divide by zero or overflow.
fn check(rules: &Rules) -> Result<(), Message> {
    if [rules.score.kills_per_step.0, rules.pickups.piece.0, rules.combat.stop_recovery.0]
        .contains(&0)
    {
        Err(msg!("error-rules-zero"))
    } else if rules.combat.cut_time.ticks() == 0 {
        Err(msg!("error-rules-cut-time"))
    } else if rules.score.max_multiplier.0 > MAX_MULTIPLIER {
        Err(msg!("error-rules-multiplier", max = MAX_MULTIPLIER))
    } else if ![&rules.easy, &rules.hard, &rules.brutal].into_iter().all(is_in_range) {
        Err(msg!("error-rules-difficulty"))
    } else {
        Ok(())
    }
}

fn is_in_range(multipliers: &DifficultyRules) -> bool {
    let &DifficultyRules {
        health,
        numbers,
        damage,
        fire_rate,
        shot_speed,
        pattern,
        scrap,
        hull,
        score,
    } = multipliers;
    [health, numbers, damage, fire_rate, shot_speed, pattern, scrap, hull, score]
        .iter()
        .all(|factor| (0.1..=10.0).contains(&factor.0))
}
