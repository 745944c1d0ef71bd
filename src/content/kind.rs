//! How definitions name one another.

use serde::{Deserialize, Serialize};
use toml::Spanned;

/// A definition's place in its catalog.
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
    pub(super) byte: usize,
}

impl From<Spanned<String>> for KindRef {
    fn from(name: Spanned<String>) -> Self {
        Self { id: KindId::default(), byte: name.span().start, name: name.into_inner() }
    }
}

/// Names are matched whatever their letter case and the space round them.
pub fn normalise(name: &str) -> String {
    name.trim().to_lowercase()
}
