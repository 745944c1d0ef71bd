//! Tells custom missions apart, so that each keeps its own scores.

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

/// A hash of a mission's keys and values. It ignores the file's name, comments, layout and key
/// order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fingerprint(u64);

impl Fingerprint {
    pub fn of(text: &str) -> Self {
        let table: toml::Table = text.replace("\r\n", "\n").parse().unwrap_or_default();
        // The hash is of JSON because its keys come out sorted, and because a new version of a
        // JSON library is less likely to change its output than a TOML library is.
        let json = serde_json::to_value(table).unwrap_or_default();
        Self(xxh3_64(json.to_string().as_bytes()))
    }

    /// The key of the mission's best scores in `progress.toml`.
    pub fn score_key(self) -> String {
        format!("custom-{:016x}", self.0)
    }
}
