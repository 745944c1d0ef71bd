//! How definitions name one another.

use super::error::{shorten_name, with_suggestion};
use crate::{msg, words::Message};
use serde::{Deserialize, Serialize};
use toml::Spanned;

/// A definition's index in [`Kinds`](super::kinds::Kinds).
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct KindId(pub u16);

/// A kind as a file names it. Loading fills in `id`, or fails.
#[derive(Clone, Debug, Deserialize)]
#[serde(from = "Spanned<String>")]
pub struct KindRef {
    pub id: KindId,
    pub name: String,
    /// The name's offset in its file, for errors.
    pub(super) byte: usize,
}

impl From<Spanned<String>> for KindRef {
    fn from(name: Spanned<String>) -> Self {
        Self { id: KindId::default(), byte: name.span().start, name: name.into_inner() }
    }
}

/// The form in which names are compared: letter case and surrounding spaces don't matter.
pub fn normalise(name: &str) -> String {
    name.trim().to_lowercase()
}

pub(super) fn unknown_kind<'a>(name: &str, known: impl Iterator<Item = &'a str>) -> Message {
    with_suggestion(msg!("error-unknown-kind", name = shorten_name(name)), name, known)
}
