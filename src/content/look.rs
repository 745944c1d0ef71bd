//! How a kind looks and sounds. The simulation never reads any of this.

use super::{
    error::{through_serde, unknown_name},
    quantity::{Cells, Degrees, Factor},
};
use crate::{art::Sprite, words::Message};
use include_dir::{Dir, include_dir};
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
    /// The piece that plays while this is the oldest boss on the field.
    pub music: Music,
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
            music: Music::BOSS,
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
        read_name(file, Self::named)
    }
}

static MUSIC_FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/content/music");

/// A piece of music: the name of a score in content/music.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Music(&'static str);

impl Music {
    pub const TITLE: Self = Self("title");
    /// The piece of a boss that names none.
    pub const BOSS: Self = Self("boss");

    pub fn all() -> impl Iterator<Item = Self> {
        let names =
            MUSIC_FILES.files().filter_map(|file| file.path().to_str()?.strip_suffix(".toml"));
        // The instruments share the folder, but are not a piece.
        names.filter(|&name| name != "instruments").map(Self)
    }

    pub fn named(name: &str) -> Result<Self, Message> {
        let found = Self::all().find(|music| music.0 == name);
        found.ok_or_else(|| unknown_name(name, Self::all().map(Self::name)))
    }

    pub fn name(self) -> &'static str {
        self.0
    }

    /// The text of its score, which only `audio` reads.
    pub fn text(self) -> Option<&'static str> {
        MUSIC_FILES.get_file(format!("{}.toml", self.0))?.contents_utf8()
    }
}

impl<'de> Deserialize<'de> for Music {
    fn deserialize<D: serde::Deserializer<'de>>(file: D) -> Result<Self, D::Error> {
        read_name(file, Self::named)
    }
}

fn read_name<'de, D: serde::Deserializer<'de>, T>(
    file: D,
    look_up: fn(&str) -> Result<T, Message>,
) -> Result<T, D::Error> {
    look_up(&String::deserialize(file)?).map_err(through_serde).map_err(serde::de::Error::custom)
}
