//! The numbers and lists that are not part of any one unit: `content/rules.toml`.

use super::{
    error::{shorten_name, with_suggestion},
    kind::normalise,
    quantity::{Amount, Cells, Count, Factor, Fraction, Multiple, Seconds, Speed},
    ship::ShipType,
};
use crate::{msg, words::Message};
use serde::Deserialize;

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rules {
    pub roster: Roster,
    /// The first is the default.
    pub ships: Vec<ShipType>,
    pub ship: ShipRules,
    pub graze: GrazeRules,
    pub combat: CombatRules,
    pub pickups: PickupRules,
    pub waves: WaveRules,
    pub selling: SellingRules,
    pub score: ScoreRules,
    pub easy: DifficultyRules,
    pub hard: DifficultyRules,
    pub brutal: DifficultyRules,
}

impl Rules {
    pub fn ship_named(&self, name: &str) -> Result<&ShipType, Message> {
        self.ships.iter().find(|ship| ship.id == normalise(name)).ok_or_else(|| {
            let error = msg!("error-unknown-ship", name = shorten_name(name));
            with_suggestion(error, name, self.ships.iter().map(|ship| ship.id.as_str()))
        })
    }
}

/// The built-in kinds, in the order that players see them.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Roster {
    /// Each weapon's name, and the form that the ship starts in with it.
    pub weapons: Vec<(String, String)>,
    pub towers: Vec<String>,
    pub enemies: Vec<String>,
    pub bosses: Vec<String>,
}

impl Roster {
    /// The form that the ship starts in with the weapon of this name.
    pub fn ship_with(&self, weapon: &str) -> Result<&str, Message> {
        let names = self.weapons.iter().map(|(name, _)| name.as_str());
        let found = self.weapons.iter().find(|(name, _)| *name == normalise(weapon));
        found.map(|(_, form)| form.as_str()).ok_or_else(|| {
            with_suggestion(
                msg!("error-unknown-weapon", name = shorten_name(weapon)),
                weapon,
                names,
            )
        })
    }
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ShipRules {
    pub respawn: Seconds,
    pub invulnerable: Seconds,
    /// The share of its full health that each cleared wave gives back.
    pub repair: Fraction,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GrazeRules {
    /// A shot grazes if its edge passes this near to a ship's centre.
    pub range: Cells,
    pub score: Amount,
    /// How long a graze flares the uplink, and what that multiplies its range and its haste by.
    pub flare: Seconds,
    pub flare_range: Multiple,
    pub flare_haste: Multiple,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CombatRules {
    /// The fraction of a hit's damage that always gets through armour.
    #[serde(rename = "least_damage")]
    pub min_damage: Fraction,
    /// The cooldown between two rams by the same unit.
    pub ram_pause: Seconds,
    /// How long a crawler takes to cut through a whole tower.
    pub cut_time: Seconds,
    /// A unit that was stopped for a time is then immune to stops for that time divided by this.
    pub stop_recovery: Count,
    /// A wandering enemy spawns at least this far from the ship.
    pub safe_distance: Cells,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PickupRules {
    pub life: Seconds,
    pub drift: Speed,
    pub magnet_range: Cells,
    pub magnet_speed: Speed,
    /// The maximum scrap in one pickup, unless that would make too many pickups.
    pub piece: Amount,
    /// The scrap that a weapon pickup gives when the ship is already at its top level.
    pub spare_level: Amount,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WaveRules {
    /// The next countdown starts this long after a wave's last unit spawns, at the latest.
    pub grace: Seconds,
    /// Units that would never leave the field withdraw this long after the rest of their wave is
    /// gone.
    pub loiter: Seconds,
    pub withdraw_speed: Speed,
    /// The scrap that calling a wave early pays for each second of countdown that it skips.
    pub early_pay: Factor,
    /// The maximum skipped time that is paid for.
    #[serde(rename = "early_most")]
    pub max_early_time: Seconds,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SellingRules {
    /// The fraction of a tower's value that selling it gives back while enemies are on the field.
    pub refund: Fraction,
    pub time: Seconds,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ScoreRules {
    pub kills_per_step: Count,
    #[serde(rename = "top_multiplier")]
    pub max_multiplier: Count,
    /// The score for each point of hull that is left at a win.
    pub per_hull: Amount,
    /// The fractions of the hull that earn the second star and the third.
    pub stars: [Fraction; 2],
}

/// The multipliers by which a difficulty differs from `normal`.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DifficultyRules {
    pub health: Factor,
    /// Multiplies the number of units in a group.
    pub numbers: Factor,
    pub damage: Factor,
    pub fire_rate: Factor,
    pub shot_speed: Factor,
    /// Multiplies the shots in a fan or ring, and the volleys in a burst.
    pub pattern: Factor,
    /// Multiplies the scrap that a mission starts with and that its waves pay.
    pub scrap: Factor,
    pub hull: Factor,
    pub score: Factor,
}
