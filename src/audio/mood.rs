//! Works out which music and which looping sounds suit the state of a mission.

use super::music::Intensity;
use crate::{
    content::{look::Music, unit::Role},
    sim::{Sim, world::Outcome},
};

/// With this many enemies on the field, the music plays every layer.
const CROWD: usize = 10;
/// The alarm sounds when the hull is down to this share.
const LOW_HULL: f32 = 0.25;
/// How many semitones the lance's hum climbs as it charges.
const LANCE_RISE: f32 = 19.0;

pub struct Mood {
    pub theme: Option<Music>,
    pub intensity: Intensity,
    /// The pitch of the lance's hum in semitones, while any ship is charging.
    pub lance_pitch: Option<f32>,
    pub is_hull_low: bool,
}

impl Mood {
    pub const MENU: Self = Self {
        theme: Some(Music::TITLE),
        intensity: Intensity::Peak,
        lance_pitch: None,
        is_hull_low: false,
    };

    pub fn of(sim: &Sim) -> Self {
        let Sim { world, mission, .. } = sim;
        if world.outcome != Outcome::Running {
            return Self { theme: None, ..Self::MENU };
        }
        let kinds = &mission.kinds;
        let is_hull_low = world.station.hull as f32 <= LOW_HULL * mission.hull as f32;
        // Units are in the order of their arrival, so this is the oldest boss.
        let boss = world.enemies().find(|unit| kinds[unit.form].role == Role::Boss);
        let is_climax = match boss {
            Some(boss) => boss.form != boss.kind,
            None => world.waves.begun >= mission.waves.len().max(1),
        };
        let intensity = match world.enemies().take(CROWD).count() {
            0 if world.waves.active.is_empty() => Intensity::Calm,
            ..CROWD if !is_climax && !is_hull_low => Intensity::Fight,
            _ => Intensity::Peak,
        };
        let theme = boss.map_or(mission.sector.music(), |boss| kinds[boss.form].look.music);
        let lance_pitch = world
            .seats()
            .iter()
            .filter_map(|seat| sim.lance_power(seat))
            .reduce(f32::max)
            .map(|power| LANCE_RISE * power);
        Self { theme: Some(theme), intensity, lance_pitch, is_hull_low }
    }
}
