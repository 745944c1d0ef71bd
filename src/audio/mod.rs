//! Events in, samples out. fundsp synthesises every sound and kira mixes them. Nothing here knows
//! of a device: whoever has one calls [`Output::fill`]. docs/sound.md describes the content.

mod buses;
pub mod cue;
mod effects;
mod event_sounds;
mod job;
mod limiter;
mod mood;
pub mod music;
mod output;
mod patch;
mod pitch;
mod recipe;

pub use buses::Volumes;
pub use cue::UiSound;
pub use output::Output;

use crate::sim::{Sim, event::Event};
use buses::Buses;
use cue::{Cue, Playback};
use effects::Effects;
use event_sounds::EventSounds;
use job::WaitMode;
use mood::Mood;
use music::MusicPlayer;
use std::{collections::BTreeSet, error::Error};

pub const SAMPLE_RATE: u32 = 48_000;

/// What the player is looking at.
#[derive(Clone, Copy)]
pub enum Situation<'a> {
    Menu,
    Mission(&'a Sim),
    Paused,
}

/// The game thread's interface to the sound.
pub struct Mixer {
    buses: Buses,
    effects: Effects,
    event_sounds: EventSounds,
    music: MusicPlayer,
}

impl Mixer {
    /// Returns at once. Sounds are synthesised in the background, and are silent until then.
    pub fn new() -> Result<(Self, Output), Box<dyn Error>> {
        let (buses, output) = Buses::new()?;
        let (event_sounds, music) = Default::default();
        Ok((Self { buses, effects: Effects::new(), event_sounds, music }, output))
    }

    pub fn set_volumes(&mut self, volumes: Volumes) {
        self.buses.set_volumes(volumes);
    }

    /// Updates the music and the looping sounds to suit the situation. Call it every frame.
    pub fn follow(&mut self, situation: Situation) {
        if let Err(error) = self.update(situation, WaitMode::Poll) {
            eprintln!("A sound is missing: {error}");
        }
    }

    /// Like `follow`, but waits until the situation's sounds are synthesised, which makes an offline
    /// render the same every time.
    pub fn follow_when_ready(&mut self, situation: Situation) -> Result<(), String> {
        self.update(situation, WaitMode::Wait)
    }

    /// Plays the sounds for the events of a tick or an order. Each cue plays once, however many
    /// events ask for it.
    pub fn play_events(&mut self, events: &[Event], sim: &Sim) {
        let mut played = BTreeSet::new();
        for event in events {
            if let Some(playback) = self.event_sounds.playback_for(event, sim)
                && played.insert(playback.cue)
            {
                self.play(playback);
            }
        }
    }

    pub fn click(&mut self, click: UiSound) {
        self.play(Cue::from(click).into());
    }

    pub fn play(&mut self, playback: Playback) {
        self.effects.play(playback, &mut self.buses);
    }

    fn update(&mut self, situation: Situation, wait_mode: WaitMode) -> Result<(), String> {
        let Self { buses, effects, music, .. } = self;
        effects.collect(wait_mode)?;
        let mood = match situation {
            Situation::Menu => Mood::MENU,
            Situation::Mission(sim) => Mood::of(sim),
            Situation::Paused => {
                effects.fade_out_mission();
                music.pause();
                return Ok(());
            }
        };
        effects.sustain(Cue::LanceCharge, mood.lance_pitch, buses);
        effects.sustain(Cue::LowHull, mood.is_hull_low.then_some(0.0), buses);
        buses.duck(effects.is_urgent());

        let is_jingle_over = !effects.is_playing(Cue::Won) && !effects.is_playing(Cue::Lost);
        let is_wanted = is_jingle_over && effects.is_ready() && buses.is_music_audible();
        music.follow(mood.theme.filter(|_| is_wanted), mood.intensity, buses, wait_mode)
    }
}
