//! The generator's settings. `content/endless.toml` explains each one.

use crate::content::quantity::{Amount, Count, Factor, Fraction, Seconds};
use serde::Deserialize;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Recipe {
    pub scrap: Amount,
    pub hull: Amount,
    pub map: MapRecipe,
    pub waves: WaveRecipe,
    pub bosses: BossRecipe,
    #[serde(rename = "enemy")]
    pub enemies: Vec<Enemy>,
    #[serde(rename = "extra")]
    pub extras: Vec<Extra>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Extra {
    pub kinds: Vec<String>,
    pub from: Count,
    pub waves: Count,
    pub after: Seconds,
    pub count: Count,
    pub more: Factor,
    #[serde(rename = "most")]
    pub max_count: Count,
    pub every: Seconds,
    pub formation: Option<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MapRecipe {
    pub gates: [Count; 2],
    pub islands: [Count; 2],
    pub wrecks: [Count; 2],
    pub mirrored: Fraction,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WaveRecipe {
    pub count: Count,
    pub first_delay: Seconds,
    pub delay: Seconds,
    pub length: Seconds,
    pub kinds: [Count; 2],
    pub waves_per_kind: Count,
    pub threat: Factor,
    pub threat_step: Factor,
    #[serde(rename = "most_threat")]
    pub max_threat: Factor,
    pub toughening: Fraction,
    pub reward: Amount,
    pub reward_step: Amount,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BossRecipe {
    pub every: Count,
    pub escort: Fraction,
    pub toughness: Factor,
    pub leak: Amount,
    pub kinds: Vec<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Enemy {
    pub kind: String,
    pub threat: Factor,
    pub from: Count,
    pub until: Option<Count>,
    #[serde(rename = "most")]
    pub max_count: Count,
    pub every: Seconds,
    #[serde(default)]
    pub formations: Vec<String>,
}
