//! A difficulty rewrites a mission's numbers before play, so the simulation needs no code for it.

use super::{
    mission::Mission,
    quantity::{Count, Factor},
    rules::DifficultyRules,
    unit::{Side, UnitDef},
    weapon::Pattern,
};
use serde::{Deserialize, Serialize};

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    clap::ValueEnum,
)]
#[serde(rename_all = "snake_case")]
pub enum Difficulty {
    Easy,
    #[default]
    Normal,
    Hard,
    Brutal,
}

impl Difficulty {
    pub const ALL: [Self; 4] = [Self::Easy, Self::Normal, Self::Hard, Self::Brutal];

    pub fn apply(self, mission: &mut Mission) {
        let multipliers = match self {
            Self::Easy => mission.rules.easy.clone(),
            Self::Normal => return,
            Self::Hard => mission.rules.hard.clone(),
            Self::Brutal => mission.rules.brutal.clone(),
        };
        scale(&mut mission.scrap, multipliers.scrap);
        scale(&mut mission.hull, multipliers.hull);
        for wave in &mut mission.waves {
            scale(&mut wave.reward.0, multipliers.scrap);
            for group in &mut wave.groups {
                scale(&mut group.count.0, multipliers.numbers);
            }
        }
        for enemy in mission.kinds.0.iter_mut().filter(|def| def.side != Side::Player) {
            scale_enemy(enemy, &multipliers);
        }
    }
}

fn scale_enemy(enemy: &mut UnitDef, multipliers: &DifficultyRules) {
    enemy.health.0 *= multipliers.health.0;
    enemy.shield.0 *= multipliers.health.0;
    enemy.ram.0 *= multipliers.damage.0;
    scale(&mut enemy.score.0, multipliers.score);
    if let Some(weapon) = &mut enemy.weapon {
        weapon.damage.0 *= multipliers.damage.0;
        if let Some(charge) = &mut weapon.charge {
            charge.damage.0 *= multipliers.damage.0;
        }
        weapon.fire_rate.0 *= multipliers.fire_rate.0;
        weapon.shot_speed.0 *= multipliers.shot_speed.0;
        let Pattern { count, fan, burst, sweep, .. } = &mut weapon.pattern;
        let (is_fan, is_sweep) = (fan.0 != 0.0 && fan.0 < 360.0, sweep.0 != 0.0);
        for (Count(shots), is_spread) in [(count, is_fan), (burst, is_sweep)] {
            if *shots > 1 && *shots % 2 == 1 && is_spread {
                // The count stays odd, because an even spread has no shot down the middle, and the
                // player could dodge it by standing still.
                *shots = (*shots as f32 * multipliers.pattern.0) as u32 | 1;
            } else if *shots > 1 {
                scale(shots, multipliers.pattern);
            }
        }
    }
}

/// A number above 0 is never rounded down to 0.
fn scale(number: &mut u32, by: Factor) {
    *number = ((f64::from(*number) * f64::from(by.0)).round() as u32).max(1.min(*number));
}
