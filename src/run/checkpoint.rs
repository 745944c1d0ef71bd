//! How a run stood at one moment: all that it takes to go on from there.

use super::{section::Section, stats::Stats};
use crate::sim::{motion::Motion, unit::Unit, world::World};
use serde::{Deserialize, Serialize};
use std::{io, sync::OnceLock};

#[derive(Debug, Serialize, Deserialize)]
pub struct Checkpoint {
    pub world: World,
    /// Without its samples, which the recording holds once for all.
    pub stats: Stats,
    /// Whether the run, or a wave, began in the tick before. The player can rewind to these.
    pub is_rewind_point: bool,
    /// A run is saved again and again, but each checkpoint is compressed only once.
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

    /// About how many bytes it is, unpacked. Encoding it to find out could cost a frame.
    pub(super) fn weight(&self) -> usize {
        let World { units, shots, pickups, waves, .. } = &self.world;
        let waypoints = |unit: &Unit| match &unit.motion {
            Motion::Patrol(patrol) => patrol.route.len(),
            Motion::Crawl(crawl) => crawl.kept_route.len(),
            _ => unit.tower.as_ref().map_or(0, |tower| tower.waypoints.len()),
        };
        let units: usize = units.iter().map(|unit| 650 + 11 * waypoints(unit)).sum();
        let groups: usize = waves.active.iter().map(|wave| 80 + 25 * wave.groups.len()).sum();
        let shots = 200 * shots.list.len() + 15 * shots.pierced.len();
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
