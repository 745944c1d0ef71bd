//! Plays a piece on the audio thread, where every note can start on its exact frame. Notes ring
//! on across the end of the loop, so it has no seam.

use super::{
    Intensity,
    piece::{Piece, ScheduledNote},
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
/// The time that the intensity takes to rise or fall one step. It falls slowly, so that a short
/// lull doesn't switch layers on and off.
const RISE_SECONDS: f32 = 1.0;
const FALL_SECONDS: f32 = 5.0;
const MAX_VOICES: usize = 96;

/// The game's handle to a piece that is playing. Dropping it frees the piece.
pub struct MusicHandle(Arc<Shared>);

struct Shared {
    piece: Piece,
    intensity: AtomicU8,
    is_paused: AtomicBool,
    is_silent: AtomicBool,
}

impl MusicHandle {
    pub(in crate::audio) fn play(&self, intensity: Intensity) {
        self.0.intensity.store(intensity as u8, Relaxed);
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
    type Handle = MusicHandle;

    fn into_sound(self) -> Result<(Box<dyn Sound>, MusicHandle), Infallible> {
        let (is_paused, is_silent) = (true.into(), true.into());
        let shared = Arc::new(Shared { piece: self, intensity: 0.into(), is_paused, is_silent });
        let voices = Vec::with_capacity(MAX_VOICES);
        let sequencer = Sequencer { shared: Arc::downgrade(&shared), voices, ..Default::default() };
        Ok((Box::new(sequencer), MusicHandle(shared)))
    }
}

#[derive(Default)]
struct Sequencer {
    shared: Weak<Shared>,
    /// The next frame of the loop to play. `next_note` is the first note at or after it.
    now: usize,
    next_note: usize,
    voices: Vec<Voice>,
    /// This runs from 0 when calm to 2 at the peak. It is None until the piece starts.
    intensity: Option<f32>,
    fade: f32,
}

struct Voice {
    scheduled: usize,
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
        let intensity = self
            .ease_intensity(shared.intensity.load(Relaxed).into(), dt as f32 * out.len() as f32);
        self.render(&shared.piece, intensity, out);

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
    fn ease_intensity(&mut self, wanted: f32, seconds: f32) -> f32 {
        let intensity = self.intensity.get_or_insert(wanted);
        *intensity += (wanted - *intensity).clamp(-seconds / FALL_SECONDS, seconds / RISE_SECONDS);
        *intensity
    }

    /// Fills `out` in stretches, each from the start of one note to the start of the next.
    fn render(&mut self, piece: &Piece, intensity: f32, mut out: &mut [Frame]) {
        while !out.is_empty() {
            if self.now == piece.length {
                (self.now, self.next_note) = (0, 0);
            }
            let next = piece.schedule.get(self.next_note);
            if let Some(scheduled) = next.filter(|scheduled| scheduled.start == self.now) {
                let layer_gain = layer_gain(scheduled.layer, intensity);
                if layer_gain > 0.0 && self.voices.len() < MAX_VOICES {
                    let gain = scheduled.gain * layer_gain;
                    self.voices.push(Voice { scheduled: self.next_note, age: 0, gain });
                }
                self.next_note += 1;
                continue;
            }
            let until = next.map_or(piece.length, |scheduled| scheduled.start);
            let (stretch, rest) = out.split_at_mut(out.len().min(until - self.now));
            self.voices.retain_mut(|voice| {
                let scheduled = &piece.schedule[voice.scheduled];
                voice.add_to(stretch, scheduled);
                voice.age < scheduled.length()
            });
            self.now += stretch.len();
            out = rest;
        }
    }
}

impl Voice {
    fn add_to(&mut self, out: &mut [Frame], scheduled: &ScheduledNote) {
        let slope = 1.0 / scheduled.release as f32;
        let mut left = (scheduled.end - self.age) as f32 * slope;
        for (frame, &sample) in out.iter_mut().zip(&scheduled.clip[self.age..scheduled.length()]) {
            let held = left.min(1.0);
            let sample = f32::from(sample) * held * held;
            frame.left += self.gain.left * sample;
            frame.right += self.gain.right * sample;
            left -= slope;
        }
        self.age += out.len();
    }
}

/// The gain that a layer's notes start with. A note keeps that gain, so changing layers never
/// clicks.
fn layer_gain(layer: Layer, intensity: f32) -> f32 {
    match layer {
        Layer::Always => 1.0,
        Layer::Calm => 1.0 - intensity,
        Layer::Fight => intensity.min(1.0),
        Layer::Peak => intensity - 1.0,
    }
}
