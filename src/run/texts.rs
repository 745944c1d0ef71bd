//! A run's content, as the TOML that it was loaded from. The ordinary loader reads it again, so
//! content in a run file gets the same checks as any other, and a rebalance never changes a run.

use super::setup::Setup;
use crate::content::{
    definitions::Definitions, error::FileError, fingerprint::Fingerprint, mission::Mission,
    source::Source,
};
use serde::{Deserialize, Serialize};
use std::sync::OnceLock;

/// The files' names are left out, because they would reveal the player's folders to whoever is sent
/// the run.
pub struct Texts {
    pub mission: String,
    pub definitions: DefinitionTexts,
    fingerprint: OnceLock<Fingerprint>,
}

#[derive(Serialize, Deserialize)]
pub struct DefinitionTexts {
    pub rules: String,
    pub units: Vec<String>,
}

impl Texts {
    pub(super) fn of(Definitions { rules, units }: Definitions, mission: Source) -> Self {
        let units = units.into_iter().map(|file| file.text).collect();
        Self::new(DefinitionTexts { rules: rules.text, units }, mission.text)
    }

    pub(super) fn new(definitions: DefinitionTexts, mission: String) -> Self {
        Self { mission, definitions, fingerprint: OnceLock::new() }
    }

    /// The mission's fingerprint. It is cached, because it takes a parse and every save asks for
    /// it.
    pub fn fingerprint(&self) -> Fingerprint {
        *self.fingerprint.get_or_init(|| Fingerprint::of(&self.mission))
    }

    pub(super) fn load(&self, setup: &Setup) -> Result<Mission, FileError> {
        let DefinitionTexts { rules, units } = &self.definitions;
        let definitions = Definitions {
            rules: Source::new("rules", rules),
            units: units.iter().map(|text| Source::new("units", text)).collect(),
        };
        setup.load(&definitions, &Source::new("mission", &self.mission))
    }
}
