//! Plays effects, and keeps each to its share of the voices.

use super::{
    buses::{Bus, Buses, over},
    cue::{Call, Cue},
    job::{Job, Patience},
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

/// Long enough not to click.
const STEAL_SECONDS: f32 = 0.04;
const HUSH_SECONDS: f32 = 0.15;
/// A sound that tires is at its quietest after this many repeats without a break.
const REPEATS_TO_TIRE: f32 = 16.0;

pub struct Effects {
    synthesis: Job<Bank>,
    players: BTreeMap<Cue, Player>,
    rng: Xoshiro256PlusPlus,
}

/// One effect, and the copies of it that are sounding.
struct Player {
    recipe: Recipe,
    sound: StaticSoundData,
    /// Oldest first.
    voices: VecDeque<StaticSoundHandle>,
    /// From 0 to 1.
    weariness: f32,
}

impl Effects {
    pub fn new() -> Self {
        let synthesis = Job::start(recipe::synthesise_all);
        Self { synthesis, players: BTreeMap::new(), rng: SeedableRng::seed_from_u64(0) }
    }

    pub fn collect(&mut self, patience: Patience) -> Result<(), String> {
        for (cue, (recipe, sound)) in self.synthesis.collect(patience)?.into_iter().flatten() {
            self.players
                .insert(cue, Player { recipe, sound, voices: VecDeque::new(), weariness: 0.0 });
        }
        Ok(())
    }

    pub fn is_ready(&self) -> bool {
        !self.synthesis.is_pending()
    }

    pub fn play(&mut self, call: Call, buses: &mut Buses) {
        if let Some(player) = self.players.get_mut(&call.cue).filter(|it| it.is_rested()) {
            let stray = player.recipe.vary * self.rng.random_range(-1.0..1.0);
            player.start(Call { semitones: call.semitones + stray, ..call }, buses);
        }
    }

    /// Keeps a looping effect going at a pitch, or stops it if there is none.
    pub fn sustain(&mut self, cue: Cue, semitones: Option<f32>, buses: &mut Buses) {
        let Some(player) = self.players.get_mut(&cue) else { return };
        let Some(semitones) = semitones else { return player.hush() };
        match player.voices.back_mut() {
            Some(voice) => voice.set_playback_rate(rate(semitones), over(0.03)),
            None => player.start(Call { semitones, ..cue.into() }, buses),
        }
    }

    /// Fades out everything but the sounds of the menus.
    pub fn hush_mission(&mut self) {
        self.players.values_mut().filter(|it| it.recipe.rank != Rank::Menu).for_each(Player::hush);
    }

    pub fn is_playing(&self, cue: Cue) -> bool {
        self.players.get(&cue).is_some_and(|player| player.newest().is_some())
    }

    pub fn is_urgent(&self) -> bool {
        self.players.values().any(|it| it.recipe.rank == Rank::Urgent && it.newest().is_some())
    }
}

impl Player {
    fn newest(&self) -> Option<&StaticSoundHandle> {
        self.voices.back().filter(|voice| voice.state() != PlaybackState::Stopped)
    }

    /// Goes by how much has been played and not by ticks, so fast-forward is no denser.
    fn is_rested(&self) -> bool {
        self.newest().is_none_or(|voice| voice.position() >= self.recipe.gap)
    }

    fn start(&mut self, call: Call, buses: &mut Buses) {
        self.weariness = match self.newest() {
            Some(_) => (self.weariness + 1.0 / REPEATS_TO_TIRE).min(1.0),
            None => 0.0,
        };
        let settings = (self.sound.settings)
            .volume(Decibels(call.decibels - self.recipe.tire * self.weariness))
            .playback_rate(rate(call.semitones))
            .panning(Panning(call.pan));
        let bus = if self.recipe.rank == Rank::Battle { Bus::Battle } else { Bus::Signals };
        let Some(voice) = buses.play(bus, self.sound.with_settings(settings)) else { return };
        if self.voices.len() >= self.recipe.voices
            && let Some(mut oldest) = self.voices.pop_front()
        {
            oldest.stop(over(STEAL_SECONDS));
        }
        self.voices.push_back(voice);
    }

    fn hush(&mut self) {
        self.voices.drain(..).for_each(|mut voice| voice.stop(over(HUSH_SECONDS)));
    }
}

fn rate(semitones: f32) -> PlaybackRate {
    Semitones(semitones.into()).into()
}
