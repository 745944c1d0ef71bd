//! What is chosen before a play-through starts, and how that becomes a simulation.

use crate::{
    content::{
        CAMPAIGN, campaign_mission,
        difficulty::Difficulty,
        kind::normalise,
        load::load,
        problem::{Problem, Source, unknown},
    },
    sim::Sim,
};
use std::path::{Path, PathBuf};

/// Where a mission comes from.
#[derive(Clone, Debug, PartialEq)]
pub enum Stage {
    /// Counted from 0.
    Campaign(usize),
    File(PathBuf),
}

impl Stage {
    /// A built-in id, or else a path.
    pub fn named(name: &Path) -> Result<Self, Problem> {
        let id = normalise(&name.to_string_lossy());
        match CAMPAIGN.iter().position(|&known| known == id) {
            Some(index) => Ok(Self::Campaign(index)),
            None if name.exists() || id.contains(['.', '/']) => Ok(Self::File(name.to_owned())),
            None => {
                let cause = format!(
                    "no such file, and {}",
                    unknown("mission", &id, CAMPAIGN.iter().copied())
                );
                Err(Problem::in_file(name.display().to_string(), cause))
            }
        }
    }

    fn source(&self) -> Result<Source, Problem> {
        match self {
            Self::Campaign(index) => (CAMPAIGN.get(*index).and_then(|id| campaign_mission(id)))
                .ok_or_else(|| Problem::in_file("campaign", "it has no such mission")),
            Self::File(path) => Source::read(path),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Setup {
    pub stage: Stage,
    pub seed: u64,
    pub difficulty: Difficulty,
    /// One of the roster's. Without one, the ship flies as it is defined.
    pub weapon: Option<String>,
}

impl Setup {
    pub fn new(stage: Stage, seed: u64) -> Self {
        Self { stage, seed, difficulty: Difficulty::Normal, weapon: None }
    }

    pub fn start(&self) -> Result<Sim, Problem> {
        let source = self.stage.source()?;
        let mut mission = load(&source)?;
        self.difficulty.apply(&mut mission);
        if let Some(weapon) = &self.weapon {
            mission.arm(weapon).map_err(|cause| Problem::in_file(source.name, cause))?;
        }
        Ok(Sim::new(mission, self.seed))
    }
}
