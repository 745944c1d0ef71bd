//! What the state of a mission asks of the music, and of the sounds that last.

use super::music::{Heat, Theme};
use crate::{
    content::unit::Role,
    sim::{Sim, world::Outcome},
};

/// This many enemies at once bring in every layer.
const CROWD: usize = 10;
/// The share of the hull at which its alarm starts.
const LOW_HULL: f32 = 0.25;
/// How many semitones the lance's hum climbs as it charges.
const LANCE_RISE: f32 = 19.0;

pub struct Mood {
    pub theme: Option<Theme>,
    pub heat: Heat,
    /// In semitones, while the lance is held.
    pub lance_pitch: Option<f32>,
    pub is_hull_low: bool,
}

impl Mood {
    pub const MENU: Self =
        Self { theme: Some(Theme::Title), heat: Heat::Peak, lance_pitch: None, is_hull_low: false };

    pub fn of(sim: &Sim) -> Self {
        let Sim { world, mission, .. } = sim;
        if world.outcome != Outcome::Running {
            return Self { theme: None, ..Self::MENU };
        }
        let kinds = &mission.kinds;
        let is_hull_low = world.station.hull as f32 <= LOW_HULL * mission.hull as f32;
        let boss = world.enemies().find(|unit| kinds[unit.form].role == Role::Boss);
        let is_climax = match boss {
            Some(boss) => boss.form != boss.kind,
            None => world.waves.begun >= mission.waves.len().max(1),
        };
        let heat = match world.enemies().take(CROWD).count() {
            0 if world.waves.active.is_empty() => Heat::Calm,
            ..CROWD if !is_climax && !is_hull_low => Heat::Fight,
            _ => Heat::Peak,
        };
        let theme = if boss.is_some() { Theme::Boss } else { Theme::Sector(mission.sector) };
        let lance_pitch = world
            .seats()
            .iter()
            .filter_map(|seat| sim.lance_power(seat))
            .reduce(f32::max)
            .map(|power| LANCE_RISE * power);
        Self { theme: Some(theme), heat, lance_pitch, is_hull_low }
    }
}
