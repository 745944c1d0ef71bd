//! How a kind looks and sounds. The simulation never reads any of this.

use super::{
    error::{through_serde, unknown_name},
    quantity::{Cells, Degrees, Factor},
};
use crate::{art::Sprite, words::Message};
use serde::{Deserialize, de::IgnoredAny};
use std::{collections::BTreeMap, sync::LazyLock};

#[derive(Clone, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Look {
    /// The body. A tower's never turns, and any other turns with the unit's heading.
    pub sprite: Sprite,
    /// A sprite that is drawn on the body, and turns with the weapon.
    pub head: Option<Sprite>,
    /// A second frame, which alternates with `sprite` as the unit walks.
    pub stride: Option<Sprite>,
    /// The body, or a tower's head, spins at this many degrees a second instead of turning.
    pub spin: Degrees,
    /// How far behind the centre its engine's flame is drawn.
    pub engine: Option<Cells>,
    pub scale: Factor,
}

impl Default for Look {
    fn default() -> Self {
        Self {
            sprite: Sprite::Fighter,
            head: None,
            stride: None,
            spin: Degrees(0.0),
            engine: None,
            scale: Factor(1.0),
        }
    }
}

/// The recipe of each weapon's sound, by name. Only `audio` reads more of it than the names.
pub const WEAPON_SOUNDS: &str = include_str!("../../content/weapon_sounds.toml");

static SOUND_NAMES: LazyLock<Vec<String>> = LazyLock::new(|| {
    let recipes = toml::from_str::<BTreeMap<String, IgnoredAny>>(WEAPON_SOUNDS);
    recipes
        .expect("it is built in, and every test that loads a mission reads it")
        .into_keys()
        .collect()
});

/// What firing a weapon sounds like: the name of a table in content/weapon_sounds.toml.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct WeaponSound(&'static str);

impl WeaponSound {
    /// The sound of a weapon that names none.
    pub const DEFAULT: Self = Self("alien");

    pub fn all() -> impl Iterator<Item = Self> {
        SOUND_NAMES.iter().map(|name| Self(name))
    }

    pub fn named(name: &str) -> Result<Self, Message> {
        let found = Self::all().find(|sound| sound.0 == name);
        found.ok_or_else(|| unknown_name(name, Self::all().map(|sound| sound.0)))
    }
}

impl<'de> Deserialize<'de> for WeaponSound {
    fn deserialize<D: serde::Deserializer<'de>>(file: D) -> Result<Self, D::Error> {
        Self::named(&String::deserialize(file)?)
            .map_err(through_serde)
            .map_err(serde::de::Error::custom)
    }
}
