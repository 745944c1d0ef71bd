//! Events in, samples out. fundsp synthesises every sound and kira mixes them. Nothing here knows
//! of a device: whoever has one calls [`Output::fill`]. docs/sound.md describes the content.

mod buses;
pub mod cue;
mod effects;
mod hearing;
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
use cue::{Call, Cue};
use effects::Effects;
use hearing::Hearing;
use job::Patience;
use mood::Mood;
use music::Jukebox;
use std::{collections::BTreeSet, error::Error};

pub const SAMPLE_RATE: u32 = 48_000;

/// What the player is looking at.
#[derive(Clone, Copy)]
pub enum Situation<'a> {
    Menu,
    Mission(&'a Sim),
    Paused,
}

/// The game's side of the sound.
pub struct Mixer {
    buses: Buses,
    effects: Effects,
    hearing: Hearing,
    jukebox: Jukebox,
}

impl Mixer {
    /// Returns at once. Sounds are synthesised in the background, and are silent until then.
    pub fn new() -> Result<(Self, Output), Box<dyn Error>> {
        let (buses, output) = Buses::new()?;
        let (hearing, jukebox) = Default::default();
        Ok((Self { buses, effects: Effects::new(), hearing, jukebox }, output))
    }

    pub fn set_volumes(&mut self, volumes: Volumes) {
        self.buses.set_volumes(volumes);
    }

    /// Keeps the music and the lasting sounds in step with the situation. Call it every frame.
    pub fn follow(&mut self, situation: Situation) {
        if let Err(error) = self.keep_up(situation, Patience::Poll) {
            eprintln!("A sound is missing: {error}");
        }
    }

    /// Like `follow`, but waits until the situation's sounds are synthesised, which makes an offline
    /// render the same every time.
    pub fn follow_when_ready(&mut self, situation: Situation) -> Result<(), String> {
        self.keep_up(situation, Patience::Wait)
    }

    /// Sounds whatever a tick or an order brought: each cue once, however many events call for it.
    pub fn play_events(&mut self, events: &[Event], sim: &Sim) {
        let mut heard = BTreeSet::new();
        for event in events {
            if let Some(call) = self.hearing.call_for(event, sim)
                && heard.insert(call.cue)
            {
                self.play(call);
            }
        }
    }

    pub fn click(&mut self, click: UiSound) {
        self.play(Cue::from(click).into());
    }

    pub fn play(&mut self, call: Call) {
        self.effects.play(call, &mut self.buses);
    }

    fn keep_up(&mut self, situation: Situation, patience: Patience) -> Result<(), String> {
        let Self { buses, effects, jukebox, .. } = self;
        effects.collect(patience)?;
        let mood = match situation {
            Situation::Menu => Mood::MENU,
            Situation::Mission(sim) => Mood::of(sim),
            Situation::Paused => {
                effects.hush_mission();
                jukebox.pause();
                return Ok(());
            }
        };
        effects.sustain(Cue::LanceCharge, mood.lance_pitch, buses);
        effects.sustain(Cue::LowHull, mood.is_hull_low.then_some(0.0), buses);
        buses.duck(effects.is_urgent());

        let has_floor = !effects.is_playing(Cue::Won) && !effects.is_playing(Cue::Lost);
        let is_wanted = has_floor && effects.is_ready() && buses.is_music_audible();
        jukebox.follow(mood.theme.filter(|_| is_wanted), mood.heat, buses, patience)
    }
}
