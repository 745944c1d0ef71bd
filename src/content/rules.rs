//! The numbers and lists that belong to no one unit: `content/rules.toml`.

use super::{
    error::unknown,
    kind::normalise,
    quantity::{Amount, Cells, Count, Factor, Fraction, Seconds, Speed},
};
use serde::Deserialize;

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rules {
    pub roster: Roster,
    pub ship: ShipRules,
    pub combat: CombatRules,
    pub pickups: PickupRules,
    pub waves: WaveRules,
    pub selling: SellingRules,
    pub score: ScoreRules,
    pub easy: Handicap,
    pub hard: Handicap,
    pub brutal: Handicap,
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
    pub fn ship_with(&self, weapon: &str) -> Result<&str, String> {
        let names = self.weapons.iter().map(|(name, _)| name.as_str());
        let found = self.weapons.iter().find(|(name, _)| *name == normalise(weapon));
        found.map(|(_, form)| form.as_str()).ok_or_else(|| unknown("weapon", weapon, names))
    }
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ShipRules {
    pub respawn: Seconds,
    pub invulnerable: Seconds,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CombatRules {
    /// The share of a hit that gets through any armour.
    pub least_damage: Fraction,
    /// Between two rams by the same unit.
    pub ram_pause: Seconds,
    /// How long a crawler takes to cut through a whole tower.
    pub cut_time: Seconds,
    /// A unit recovers from being stopped this many times faster than it was held.
    pub stop_recovery: Count,
    /// A wanderer appears no nearer to the ship than this.
    pub safe_distance: Cells,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PickupRules {
    pub life: Seconds,
    pub drift: Speed,
    pub magnet_range: Cells,
    pub magnet_speed: Speed,
    /// The most scrap in one piece, unless that would make too many pieces.
    pub piece: Amount,
    /// Scrap for a weapon level that the ship has no use for.
    pub spare_level: Amount,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WaveRules {
    /// A wave has had its time this long after its last unit set out.
    pub grace: Seconds,
    /// Loiterers withdraw this long after the rest of their wave is gone.
    pub loiter: Seconds,
    pub withdraw_speed: Speed,
    /// Scrap for each second of countdown that is skipped.
    pub early_pay: Factor,
    /// Skipped seconds beyond these earn nothing.
    pub early_most: Seconds,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SellingRules {
    /// In a fight.
    pub refund: Fraction,
    pub time: Seconds,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ScoreRules {
    pub kills_per_step: Count,
    pub top_multiplier: Count,
    /// For each point of hull that is left at a win.
    pub per_hull: Amount,
    /// The shares of the hull that earn the second star and the third.
    pub stars: [Fraction; 2],
}

/// How a difficulty differs from `normal`.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Handicap {
    pub health: Factor,
    /// Of units in a group.
    pub numbers: Factor,
    pub damage: Factor,
    pub fire_rate: Factor,
    pub shot_speed: Factor,
    /// Of shots in a fan or ring, and of volleys in a burst.
    pub pattern: Factor,
    /// Of the scrap that a mission starts with and its waves pay.
    pub scrap: Factor,
    pub hull: Factor,
    pub score: Factor,
}
