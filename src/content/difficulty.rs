//! A difficulty rewrites a mission's numbers before play, so the simulation needs no code for it.

use super::{
    attack::volley::{scale_count, scale_spread},
    mission::Mission,
    quantity::{Count, Factor},
    rules::DifficultyRules,
    unit::{Side, UnitDef},
    weapon::{Flight, Pattern, Weapon},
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
        scale(&mut mission.rules.graze.score.0, multipliers.score);
        for attack in mission.kinds.attacks.iter_mut() {
            scale(&mut attack.bonus.0, multipliers.score);
        }
        for wave in &mut mission.waves {
            scale(&mut wave.reward.0, multipliers.scrap);
            for group in &mut wave.groups {
                scale(&mut group.count.0, multipliers.numbers);
            }
        }
        for enemy in mission.kinds.defs.iter_mut().filter(|def| def.side != Side::Player) {
            scale_enemy(enemy, &multipliers);
        }
    }
}

fn scale_enemy(enemy: &mut UnitDef, multipliers: &DifficultyRules) {
    enemy.health.0 *= multipliers.health.0;
    enemy.shield.0 *= multipliers.health.0;
    enemy.ram.0 *= multipliers.damage.0;
    scale(&mut enemy.score.0, multipliers.score);
    for weapon in enemy.weapons_mut() {
        scale_weapon(weapon, multipliers);
    }
}

fn scale_weapon(weapon: &mut Weapon, multipliers: &DifficultyRules) {
    let (tempo, density) = (multipliers.shot_speed.0, multipliers.pattern.0);
    weapon.scale_damage(multipliers.damage.0);
    weapon.fire_rate.0 *= multipliers.fire_rate.0;
    weapon.shot_speed.0 *= tempo;
    // An attack keeps its shape only if all of it speeds up alike. What is left of the faster fire
    // goes into fuller volleys.
    (weapon.tempo, weapon.density) = (tempo, density * multipliers.fire_rate.0 / tempo);
    weapon.course.speed_up(tempo);
    if weapon.flight == Flight::Beam {
        weapon.telegraph = Some(weapon.telegraph());
    }
    if weapon.flight == Flight::Beam || weapon.burst.is_some() || !weapon.course.0.is_empty() {
        weapon.shot_life.0 /= tempo;
    }
    weapon.telegraph.iter_mut().for_each(|time| time.0 /= tempo);
    let Pattern { count, fan, burst, sweep, .. } = &mut weapon.pattern;
    let (is_fan, is_sweep) = (fan.0 != 0.0 && fan.0 < 360.0, sweep.0 != 0.0);
    for (Count(shots), is_spread) in [(count, is_fan), (burst, is_sweep)] {
        *shots =
            if is_spread { scale_spread(*shots, density) } else { scale_count(*shots, density) };
    }
}

/// A number above 0 is never rounded down to 0.
fn scale(number: &mut u32, by: Factor) {
    *number = ((f64::from(*number) * f64::from(by.0)).round() as u32).max(1.min(*number));
}
