//! A run's content, as the TOML that it was loaded from. The one loader reads it again, so a
//! stranger's content gets the same checks as anyone's, and a rebalance never changes a run.

use super::setup::Setup;
use crate::content::{
    definitions::Definitions, error::FileError, fingerprint::Fingerprint, mission::Mission,
    source::Source,
};
use serde::{Deserialize, Serialize};
use std::sync::OnceLock;

/// They have no names, which would tell whoever is sent the run about the player's folders.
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

    /// Of the mission. It takes a parse, and every save asks for it.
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
