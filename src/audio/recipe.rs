//! Reads the recipes of the sound effects, and synthesises each.

use super::{
    cue::Cue,
    patch::{Patch, RenderOptions},
};
use crate::content::look::{WEAPON_SOUNDS, WeaponSound};
use fundsp::math::db_amp;
use kira::{
    Frame,
    sound::static_sound::{StaticSoundData, StaticSoundSettings},
};
use serde::Deserialize;
use std::collections::BTreeMap;

/// Effects use a lower rate than the mix, to save memory. kira resamples them anyway, to vary the
/// pitch.
const SAMPLE_RATE: u32 = 32_000;
const LONGEST_SECONDS: f32 = 8.0;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Recipe {
    #[serde(default)]
    pub rank: Rank,
    /// The RMS of its loudest moment at full volume, in dBFS.
    level: f32,
    /// How many copies can sound at once. A further one replaces the oldest.
    #[serde(default = "default_voices")]
    pub voices: usize,
    /// The least time between two starts.
    #[serde(default = "default_gap")]
    pub gap: f64,
    /// Its pitch varies at random by up to this many semitones each way.
    #[serde(default)]
    pub vary: f32,
    /// How many decibels quieter it gets when it is repeated without a break.
    #[serde(default)]
    pub tire: f32,
    /// The stretch, in seconds, that loops for as long as it is sustained.
    repeat: Option<(f64, f64)>,
    tones: Patch,
}

fn default_voices() -> usize {
    1
}

fn default_gap() -> f64 {
    0.04
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Rank {
    /// It goes through the battle's bus, which has a limiter.
    #[default]
    Battle,
    /// It tells the player something, so it bypasses the battle's limiter.
    Signal,
    /// A signal that turns the battle and the music down while it lasts.
    Urgent,
    /// A signal that plays on through a pause.
    Menu,
}

pub type Bank = BTreeMap<Cue, (Recipe, StaticSoundData)>;

pub fn synthesise_all() -> Result<Bank, String> {
    let recipes: BTreeMap<Cue, Recipe> = toml::from_str(include_str!("../../content/sounds.toml"))
        .map_err(|why| format!("content/sounds.toml: {why}"))?;
    let weapons: BTreeMap<WeaponSound, Recipe> = toml::from_str(WEAPON_SOUNDS)
        .map_err(|why| format!("content/weapon_sounds.toml: {why}"))?;
    let weapons = weapons.into_iter().map(|(sound, recipe)| (Cue::Weapon(sound), recipe));
    let with_sound = |(cue, recipe): (Cue, Recipe)| {
        let sound = recipe.synthesise();
        (cue, (recipe, sound))
    };
    Ok(weapons.chain(recipes).map(with_sound).collect())
}

impl Recipe {
    fn synthesise(&self) -> StaticSoundData {
        // A looping sound is rendered a little longer, so that its fade-out falls outside the loop.
        let seconds = self.repeat.map_or(LONGEST_SECONDS, |(_, end)| end as f32 + 0.01);
        let mut samples =
            self.tones.render(RenderOptions { note: None, seconds, sample_rate: SAMPLE_RATE });
        let mut settings = StaticSoundSettings::new();
        if let Some((start, end)) = self.repeat {
            samples.resize((seconds * SAMPLE_RATE as f32) as usize, 0.0);
            settings = settings.loop_region(start..end);
        }
        let gain = db_amp(self.level);
        let frames = samples.iter().map(|sample| Frame::from_mono(sample * gain)).collect();
        StaticSoundData { sample_rate: SAMPLE_RATE, frames, settings, slice: None }
    }
}
