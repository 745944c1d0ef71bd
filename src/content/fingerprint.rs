//! Tells custom missions apart, so that each keeps its own scores.

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

/// A hash of what a mission says. Its file's name, comments, layout and order of keys don't count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fingerprint(u64);

impl Fingerprint {
    pub fn of(text: &str) -> Self {
        let table: toml::Table = text.replace("\r\n", "\n").parse().unwrap_or_default();
        // As JSON, whose keys are sorted, and which leaves a writer fewer choices than TOML does.
        let json = serde_json::to_value(table).unwrap_or_default();
        Self(xxh3_64(json.to_string().as_bytes()))
    }

    /// What the mission's best scores are filed under.
    pub fn record_name(self) -> String {
        format!("custom-{:016x}", self.0)
    }
}
