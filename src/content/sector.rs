//! The regions of space that missions are set in: `content/sectors.toml`.

use super::{
    error::{through_serde, unknown_name},
    look::Music,
};
use crate::{art::Sprite, words::Message};
use serde::Deserialize;
use std::sync::LazyLock;

/// Picks a mission's backdrop and music. It is an index into the table, and the default is the first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub struct Sector(usize);

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct SectorDef {
    key: String,
    sky: Sprite,
    landmark: Sprite,
    music: Music,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct SectorsFile {
    sector: Vec<SectorDef>,
}

static SECTORS: LazyLock<Vec<SectorDef>> = LazyLock::new(|| {
    let file = toml::from_str::<SectorsFile>(include_str!("../../content/sectors.toml"));
    file.expect("content/sectors.toml is built in, and every test that loads a mission reads it")
        .sector
});

impl Sector {
    /// In the campaign's order.
    pub fn all() -> impl ExactSizeIterator<Item = Self> + Clone {
        (0..SECTORS.len()).map(Self)
    }

    /// Its position in [`Self::all`].
    pub fn index(self) -> usize {
        self.0
    }

    /// What files call it.
    pub fn key(self) -> &'static str {
        &SECTORS[self.0].key
    }

    pub fn sky(self) -> Sprite {
        SECTORS[self.0].sky
    }

    pub fn landmark(self) -> Sprite {
        SECTORS[self.0].landmark
    }

    pub fn music(self) -> Music {
        SECTORS[self.0].music
    }
}

impl TryFrom<String> for Sector {
    type Error = Message;

    fn try_from(key: String) -> Result<Self, Message> {
        let found = Self::all().find(|sector| sector.key() == key);
        found.ok_or_else(|| through_serde(unknown_name(&key, Self::all().map(Self::key))))
    }
}
