//! The state of a run at one moment, with all that it takes to go on from there.

use super::{section::Section, stats::Stats};
use crate::sim::{motion::Motion, unit::Unit, world::World};
use serde::{Deserialize, Serialize};
use std::{io, sync::OnceLock};

#[derive(Debug, Serialize, Deserialize)]
pub struct Checkpoint {
    pub world: World,
    /// These have no samples, because the recording stores those once for the whole run.
    pub stats: Stats,
    /// Whether the run, or a wave, has just begun. The player can rewind to these checkpoints.
    pub is_rewind_point: bool,
    /// Its compressed form is cached, because a run is saved again and again.
    #[serde(skip)]
    section: OnceLock<Section>,
}

impl Checkpoint {
    pub(super) fn new(world: &World, stats: &Stats, is_rewind_point: bool) -> Self {
        let stats = stats.with_samples(&[]);
        Self { world: world.clone(), stats, is_rewind_point, section: OnceLock::new() }
    }

    pub fn tick(&self) -> u32 {
        self.world.tick
    }

    /// Estimates its uncompressed size in bytes. Encoding it to find out could cost a frame.
    pub(super) fn estimated_size(&self) -> usize {
        let World { units, shots, pickups, waves, .. } = &self.world;
        let waypoints = |unit: &Unit| match &unit.motion {
            Motion::Patrol(patrol) => patrol.route.len(),
            Motion::Swoop(swoop) => swoop.route.len(),
            Motion::Crawl(crawl) => crawl.kept_route.len(),
            _ => unit.tower.as_ref().map_or(0, |tower| tower.waypoints.len()),
        };
        let units_attacks = units.iter().filter_map(|unit| unit.gun.attack.as_deref());
        let units: usize = units.iter().map(|unit| 700 + 11 * waypoints(unit)).sum();
        let attacks =
            units_attacks.chain(&shots.bursts).map(|attack| 250 + 70 * attack.emitters.len());
        let groups: usize = waves.active.iter().map(|wave| 80 + 25 * wave.groups.len()).sum();
        let shots = attacks.sum::<usize>() + 225 * shots.list.len() + 15 * shots.pierced.len();
        1_000 + units + groups + shots + 70 * pickups.len() + 9 * self.stats.kinds()
    }

    pub(super) fn section(&self) -> io::Result<&Section> {
        if let Some(section) = self.section.get() {
            return Ok(section);
        }
        let section = Section::of(self)?;
        Ok(self.section.get_or_init(|| section))
    }
}
