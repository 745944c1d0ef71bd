//! The player's options: `settings.toml`.

use crate::{
    content::{difficulty::Difficulty, quantity::Number},
    controls::bindings::Bindings,
    run::setup::{Setup, Stage},
};
use serde::{Deserialize, Serialize};
use toml::{Table, Value};

/// From 0 to 100. A value in the file that is outside that range is clamped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "Number")]
pub struct Percent(pub u8);

impl From<Number> for Percent {
    fn from(Number(number): Number) -> Self {
        Self((number.round() as u8).min(100))
    }
}

impl Percent {
    pub fn fraction(self) -> f32 {
        f32::from(self.0) / 100.0
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    pub volume: Percent,
    pub music_volume: Percent,
    pub effects_volume: Percent,
    pub fullscreen: bool,
    pub vsync: bool,
    /// See [`Self::window_size`].
    pub window: [i64; 2],
    pub shake: Percent,
    pub flashes: Percent,
    pub effect_density: Percent,
    pub colour_blind: bool,
    pub rumble: bool,
    pub auto_fire: bool,
    pub game_speed: Percent,
    /// The difficulty, the ship and the weapon are those that were last chosen at a briefing.
    pub difficulty: Difficulty,
    pub ship: String,
    pub weapon: String,
    pub keys: Bindings,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            volume: Percent(80),
            music_volume: Percent(70),
            effects_volume: Percent(80),
            fullscreen: false,
            vsync: true,
            window: [1280, 720],
            shake: Percent(70),
            flashes: Percent(100),
            effect_density: Percent(100),
            colour_blind: false,
            rumble: true,
            auto_fire: false,
            game_speed: Percent(100),
            difficulty: Difficulty::Normal,
            ship: "picket".into(),
            weapon: "pulse".into(),
            keys: Bindings::default(),
        }
    }
}

impl Settings {
    pub const MIN_WINDOW: [u32; 2] = [640, 360];
    pub const MIN_SPEED: Percent = Percent(50);
    pub const MIN_DENSITY: Percent = Percent(20);

    /// A stage, with the difficulty, the ship and the weapon that the player last chose.
    pub fn setup(&self, stage: Stage, seed: u64) -> Setup {
        let (ship, weapon) = (Some(self.ship.clone()), Some(self.weapon.clone()));
        Setup { difficulty: self.difficulty, ship, weapon, ..Setup::new(stage, seed) }
    }

    /// The `window` setting, clamped to a usable size.
    pub fn window_size(&self) -> [u32; 2] {
        std::array::from_fn(|axis| {
            self.window[axis].clamp(Self::MIN_WINDOW[axis].into(), 7680) as u32
        })
    }

    /// A three-way merge: applies to `self` the changes from `old` to `new`. It lets one copy of
    /// the game save its own changes without undoing those that were made elsewhere.
    pub(super) fn with_changes(&self, old: &Self, new: &Self) -> Self {
        let table = |settings| Table::try_from(settings).unwrap_or_default();
        let (mut merged, old, mut new_table) = (table(self), table(old), table(new));
        apply_changes(&mut merged, &old, &new_table);
        // The merge can bind one key to two actions. In that case the bindings of `new` are used.
        merged.clone().try_into().unwrap_or_else(|_| {
            merged.extend(new_table.remove_entry("keys"));
            merged.try_into().unwrap_or_else(|_| new.clone())
        })
    }
}

fn apply_changes(target: &mut Table, old: &Table, new: &Table) {
    for (key, new) in new.iter().filter(|&(key, new)| old.get(key) != Some(new)) {
        match (target.get_mut(key), old.get(key), new) {
            (Some(Value::Table(target)), Some(Value::Table(old)), Value::Table(new)) => {
                apply_changes(target, old, new);
            }
            _ => {
                target.insert(key.clone(), new.clone());
            }
        }
    }
}
