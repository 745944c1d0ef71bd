//! Plays a piece on the audio thread, where every note can start on its exact frame. Notes ring
//! on across the end of the loop, so it has no seam.

use super::{
    Heat,
    piece::{Piece, Strike},
    score::Layer,
};
use kira::{
    Frame,
    info::Info,
    sound::{Sound, SoundData},
};
use std::{
    convert::Infallible,
    sync::{
        Arc, Weak,
        atomic::{AtomicBool, AtomicU8, Ordering::Relaxed},
    },
};

const FADE_SECONDS: f32 = 0.7;
/// For one step of heat. Layers leave slowly, so that a lull doesn't make them flicker.
const WARMING_SECONDS: f32 = 1.0;
const COOLING_SECONDS: f32 = 5.0;
const MOST_VOICES: usize = 96;

/// The game's hold on a piece that is playing. Dropping it frees the piece.
pub struct Deck(Arc<Shared>);

struct Shared {
    piece: Piece,
    heat: AtomicU8,
    is_paused: AtomicBool,
    is_silent: AtomicBool,
}

impl Deck {
    pub(in crate::audio) fn play(&self, heat: Heat) {
        self.0.heat.store(heat as u8, Relaxed);
        self.0.is_paused.store(false, Relaxed);
    }

    pub fn pause(&self) {
        self.0.is_paused.store(true, Relaxed);
    }

    pub fn is_silent(&self) -> bool {
        self.0.is_silent.load(Relaxed)
    }
}

impl SoundData for Piece {
    type Error = Infallible;
    type Handle = Deck;

    fn into_sound(self) -> Result<(Box<dyn Sound>, Deck), Infallible> {
        let (is_paused, is_silent) = (true.into(), true.into());
        let shared = Arc::new(Shared { piece: self, heat: 0.into(), is_paused, is_silent });
        let voices = Vec::with_capacity(MOST_VOICES);
        let sequencer = Sequencer { shared: Arc::downgrade(&shared), voices, ..Default::default() };
        Ok((Box::new(sequencer), Deck(shared)))
    }
}

#[derive(Default)]
struct Sequencer {
    shared: Weak<Shared>,
    /// The frame of the loop that comes next, and the first strike at or after it.
    now: usize,
    next_strike: usize,
    voices: Vec<Voice>,
    /// From 0, calm, to 2. None until the piece starts.
    heat: Option<f32>,
    fade: f32,
}

struct Voice {
    strike: usize,
    age: usize,
    gain: Frame,
}

impl Sound for Sequencer {
    fn process(&mut self, out: &mut [Frame], dt: f64, _info: &Info) {
        out.fill(Frame::ZERO);
        let Some(shared) = self.shared.upgrade() else { return };
        let is_paused = shared.is_paused.load(Relaxed);
        let is_silent = is_paused && self.fade == 0.0;
        shared.is_silent.store(is_silent, Relaxed);
        if is_silent {
            return;
        }
        let heat = self.warm_to(shared.heat.load(Relaxed).into(), dt as f32 * out.len() as f32);
        self.perform(&shared.piece, heat, out);

        let step = dt as f32 / if is_paused { -FADE_SECONDS } else { FADE_SECONDS };
        for frame in out {
            self.fade = (self.fade + step).clamp(0.0, 1.0);
            *frame *= self.fade;
        }
    }

    fn finished(&self) -> bool {
        self.shared.strong_count() == 0
    }
}

impl Sequencer {
    fn warm_to(&mut self, wanted: f32, seconds: f32) -> f32 {
        let heat = self.heat.get_or_insert(wanted);
        *heat += (wanted - *heat).clamp(-seconds / COOLING_SECONDS, seconds / WARMING_SECONDS);
        *heat
    }

    /// Fills `out` in stretches, each from one strike to the next.
    fn perform(&mut self, piece: &Piece, heat: f32, mut out: &mut [Frame]) {
        while !out.is_empty() {
            if self.now == piece.length {
                (self.now, self.next_strike) = (0, 0);
            }
            let next = piece.strikes.get(self.next_strike);
            if let Some(strike) = next.filter(|strike| strike.start == self.now) {
                let presence = presence(strike.layer, heat);
                if presence > 0.0 && self.voices.len() < MOST_VOICES {
                    let gain = strike.gain * presence;
                    self.voices.push(Voice { strike: self.next_strike, age: 0, gain });
                }
                self.next_strike += 1;
                continue;
            }
            let until = next.map_or(piece.length, |strike| strike.start);
            let (stretch, rest) = out.split_at_mut(out.len().min(until - self.now));
            self.voices.retain_mut(|voice| {
                let strike = &piece.strikes[voice.strike];
                voice.add_to(stretch, strike);
                voice.age < strike.length()
            });
            self.now += stretch.len();
            out = rest;
        }
    }
}

impl Voice {
    fn add_to(&mut self, out: &mut [Frame], strike: &Strike) {
        let slope = 1.0 / strike.release as f32;
        let mut left = (strike.end - self.age) as f32 * slope;
        for (frame, &sample) in out.iter_mut().zip(&strike.clip[self.age..strike.length()]) {
            let held = left.min(1.0);
            let sample = f32::from(sample) * held * held;
            frame.left += self.gain.left * sample;
            frame.right += self.gain.right * sample;
            left -= slope;
        }
        self.age += out.len();
    }
}

/// How loudly a layer's notes are struck. A note keeps that loudness, so layers never click.
fn presence(layer: Layer, heat: f32) -> f32 {
    match layer {
        Layer::Always => 1.0,
        Layer::Calm => 1.0 - heat,
        Layer::Fight => heat.min(1.0),
        Layer::Peak => heat - 1.0,
    }
}
