//! The texts that every mission builds on: the kinds of unit, and the rules' numbers. A run file
//! carries its own, so that rebalancing the game never changes a run that has been played.

use super::{
    builtin,
    error::{FileError, SpanError},
    rules::{Handicap, Rules},
    source::Source,
};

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
        let bytes: usize = self.units.iter().chain([file]).map(|it| it.text.len()).sum();
        if bytes > MAX_DEFINITION_BYTES || self.units.len() > MAX_FILES {
            let limit = format!("{} KiB in {MAX_FILES} files", MAX_DEFINITION_BYTES >> 10);
            return Err(FileError::in_file(
                &file.name,
                format!("definitions are limited to {limit}"),
            ));
        }
        let rules = toml::from_str(&file.text)
            .map_err(SpanError::from)
            .map_err(|error| file.error_at(error.byte, error.cause))?;
        check(&rules).map_err(|cause| FileError::in_file(&file.name, cause))?;
        Ok(rules)
    }
}

/// Refuses what a tick would divide by, or overflow with.
fn check(rules: &Rules) -> Result<(), String> {
    if [rules.score.kills_per_step.0, rules.pickups.piece.0, rules.combat.stop_recovery.0]
        .contains(&0)
    {
        Err("`kills_per_step`, `piece` and `stop_recovery` must be at least 1".into())
    } else if rules.combat.cut_time.ticks() == 0 {
        Err("`cut_time` must be at least a tick".into())
    } else if rules.score.top_multiplier.0 > MAX_MULTIPLIER {
        Err(format!("`top_multiplier` may be at most {MAX_MULTIPLIER}"))
    } else if ![&rules.easy, &rules.hard, &rules.brutal].into_iter().all(is_moderate) {
        Err("a difficulty's multipliers must be from 0.1 to 10".into())
    } else {
        Ok(())
    }
}

fn is_moderate(handicap: &Handicap) -> bool {
    let &Handicap { health, numbers, damage, fire_rate, shot_speed, pattern, scrap, hull, score } =
        handicap;
    [health, numbers, damage, fire_rate, shot_speed, pattern, scrap, hull, score]
        .iter()
        .all(|factor| (0.1..=10.0).contains(&factor.0))
}
