//! Plays sound effects, and limits how many copies of each sound at once.

use super::{
    buses::{Bus, Buses, tween},
    cue::{Cue, Playback},
    job::{Job, WaitMode},
    recipe::{self, Bank, Rank, Recipe},
};
use kira::{
    Decibels, Panning, PlaybackRate, Semitones,
    sound::{
        PlaybackState,
        static_sound::{StaticSoundData, StaticSoundHandle},
    },
};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use std::collections::{BTreeMap, VecDeque};

/// A voice that makes way for a new one fades out over this time, so that it doesn't click.
const STEAL_SECONDS: f32 = 0.04;
const FADE_OUT_SECONDS: f32 = 0.15;
/// A sound that tires is at its quietest after this many repeats without a break.
const REPEATS_TO_TIRE: f32 = 16.0;

pub struct Effects {
    synthesis: Job<Bank>,
    players: BTreeMap<Cue, EffectPlayer>,
    rng: Xoshiro256PlusPlus,
}

/// One effect, and the copies of it that are sounding.
struct EffectPlayer {
    recipe: Recipe,
    sound: StaticSoundData,
    /// The copies that are playing, oldest first.
    voices: VecDeque<StaticSoundHandle>,
    /// This rises from 0 to 1 as the sound is repeated, and makes it quieter.
    fatigue: f32,
}

impl Effects {
    pub fn new() -> Self {
        let synthesis = Job::start(recipe::synthesise_all);
        Self { synthesis, players: BTreeMap::new(), rng: SeedableRng::seed_from_u64(0) }
    }

    pub fn collect(&mut self, wait_mode: WaitMode) -> Result<(), String> {
        for (cue, (recipe, sound)) in self.synthesis.collect(wait_mode)?.into_iter().flatten() {
            self.players
                .insert(cue, EffectPlayer { recipe, sound, voices: VecDeque::new(), fatigue: 0.0 });
        }
        Ok(())
    }

    pub fn is_ready(&self) -> bool {
        !self.synthesis.is_pending()
    }

    pub fn play(&mut self, playback: Playback, buses: &mut Buses) {
        if let Some(player) = self.players.get_mut(&playback.cue).filter(|it| it.can_start()) {
            let detune = player.recipe.vary * self.rng.random_range(-1.0..1.0);
            player.start(Playback { semitones: playback.semitones + detune, ..playback }, buses);
        }
    }

    /// Keeps a looping effect going at a pitch, or stops it if there is none.
    pub fn sustain(&mut self, cue: Cue, semitones: Option<f32>, buses: &mut Buses) {
        let Some(player) = self.players.get_mut(&cue) else { return };
        let Some(semitones) = semitones else { return player.fade_out() };
        match player.voices.back_mut() {
            Some(voice) => voice.set_playback_rate(rate(semitones), tween(0.03)),
            None => player.start(Playback { semitones, ..cue.into() }, buses),
        }
    }

    /// Fades out everything but the sounds of the menus.
    pub fn fade_out_mission(&mut self) {
        self.players
            .values_mut()
            .filter(|it| it.recipe.rank != Rank::Menu)
            .for_each(EffectPlayer::fade_out);
    }

    pub fn is_playing(&self, cue: Cue) -> bool {
        self.players.get(&cue).is_some_and(|player| player.newest().is_some())
    }

    pub fn is_urgent(&self) -> bool {
        self.players.values().any(|it| it.recipe.rank == Rank::Urgent && it.newest().is_some())
    }
}

impl EffectPlayer {
    fn newest(&self) -> Option<&StaticSoundHandle> {
        self.voices.back().filter(|voice| voice.state() != PlaybackState::Stopped)
    }

    /// The gap is measured in audio played and not in ticks, so that fast-forward sounds no busier.
    fn can_start(&self) -> bool {
        self.newest().is_none_or(|voice| voice.position() >= self.recipe.gap)
    }

    fn start(&mut self, playback: Playback, buses: &mut Buses) {
        self.fatigue = match self.newest() {
            Some(_) => (self.fatigue + 1.0 / REPEATS_TO_TIRE).min(1.0),
            None => 0.0,
        };
        let settings = (self.sound.settings)
            .volume(Decibels(playback.decibels - self.recipe.tire * self.fatigue))
            .playback_rate(rate(playback.semitones))
            .panning(Panning(playback.pan));
        let bus = if self.recipe.rank == Rank::Battle { Bus::Battle } else { Bus::Signals };
        let Some(voice) = buses.play(bus, self.sound.with_settings(settings)) else { return };
        if self.voices.len() >= self.recipe.voices
            && let Some(mut oldest) = self.voices.pop_front()
        {
            oldest.stop(tween(STEAL_SECONDS));
        }
        self.voices.push_back(voice);
    }

    fn fade_out(&mut self) {
        self.voices.drain(..).for_each(|mut voice| voice.stop(tween(FADE_OUT_SECONDS)));
    }
}

fn rate(semitones: f32) -> PlaybackRate {
    Semitones(semitones.into()).into()
}
