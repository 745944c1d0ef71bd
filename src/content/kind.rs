//! How definitions name one another.

use super::error::{SpanError, shorten_name, with_suggestion};
use crate::{msg, words::Message};
use serde::{Deserialize, Serialize};
use toml::Spanned;

/// A definition's index in [`Kinds`](super::kinds::Kinds).
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct KindId(pub u16);

/// A definition as a file names it. Loading fills in `id`, or fails.
#[derive(Clone, Debug, Deserialize)]
#[serde(from = "Spanned<String>", bound = "Id: Default")]
pub struct NameRef<Id> {
    pub id: Id,
    pub name: String,
    /// The name's offset in its file, for errors.
    pub(super) byte: usize,
}

pub type KindRef = NameRef<KindId>;

impl<Id: Default> From<Spanned<String>> for NameRef<Id> {
    fn from(name: Spanned<String>) -> Self {
        Self { id: Id::default(), byte: name.span().start, name: name.into_inner() }
    }
}

/// The three sorts of table that a file can define by name, as `[unit.NAME]` does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Heading {
    #[default]
    Unit,
    Shot,
    Attack,
}

impl Heading {
    pub const ALL: [Self; 3] = [Self::Unit, Self::Shot, Self::Attack];

    pub fn key(self) -> &'static str {
        ["unit", "shot", "attack"][self as usize]
    }

    /// How many a mission may have, counting the built-in ones.
    pub fn limit(self) -> usize {
        [2_000, 250, 1_000][self as usize]
    }

    pub fn unknown<'a>(self, typed: &str, known: impl Iterator<Item = &'a str>) -> Message {
        let name = shorten_name(typed);
        let error = match self {
            Self::Unit => msg!("error-unknown-kind", name),
            Self::Shot => msg!("error-unknown-shot", name),
            Self::Attack => msg!("error-unknown-attack", name),
        };
        with_suggestion(error, typed, known)
    }
}

/// The sorted keys of one sort of table. A key's index is its id.
#[derive(Clone, Debug, Default)]
pub(super) struct Names {
    pub heading: Heading,
    pub keys: Vec<String>,
}

impl Names {
    pub fn at(&self, index: usize) -> &str {
        &self.keys[index]
    }

    pub fn get(&self, name: &str) -> Option<usize> {
        self.keys.binary_search(&normalise(name)).ok()
    }

    /// Like [`Self::get`], but a failure is much slower, because its error suggests a name.
    pub fn find_name(&self, name: &str) -> Result<usize, Message> {
        let known = self.keys.iter().map(String::as_str);
        self.get(name).ok_or_else(|| self.heading.unknown(name, known))
    }

    pub fn find<Id>(&self, link: &NameRef<Id>) -> Result<usize, SpanError> {
        self.find_name(&link.name).map_err(|cause| SpanError::at(link.byte, cause))
    }
}

/// The form in which names are compared: letter case and surrounding spaces don't matter.
pub fn normalise(name: &str) -> String {
    name.trim().to_lowercase()
}
