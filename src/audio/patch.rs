//! The synthesiser. Effects, drums and instruments are all patches: a few tones, added together.

use super::pitch::Pitch;
use fundsp::{
    envelope::Envelope,
    prelude32::{
        An, Net, Tanh, Wave, bandpass, db_amp, dc, highpass, highpass_hz, lerp, lowpass, noise,
        saw, semitone_ratio, shape, sin_hz, sine, square, triangle, xerp,
    },
};
use serde::Deserialize;

/// How often sweeps and envelopes are worked out.
const CONTROL_SECONDS: f32 = 0.0005;
/// Every tone ends in a fade this long, so that none clicks.
const FADE_OUT_SECONDS: f64 = 0.004;
/// After this share of its decay a tone is 45 dB down, so it is cut off to save memory.
const AUDIBLE_DECAY: f32 = 0.82;
/// The ear judges the loudness of a short sound over about this long.
const LOUDNESS_SECONDS: f32 = 0.05;

#[derive(Deserialize)]
pub struct Patch(Vec<Tone>);

/// An oscillator, through filters, under an envelope. docs/sound.md explains each key.
#[derive(Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Tone {
    wave: Waveform,
    pitch: Option<Sweep>,
    /// The modulator's frequency as a multiple of the pitch, and its depth.
    fm: Option<(f32, Sweep)>,
    /// The rate in hertz, and the depth in semitones.
    vibrato: (f32, f32),
    /// The rate in hertz, and the depth from 0 to 1.
    tremolo: (f32, f32),
    drive: Option<f32>,
    lowpass: Option<Sweep>,
    bandpass: Option<Sweep>,
    highpass: Option<Sweep>,
    q: Option<f32>,
    attack: f32,
    hold: f32,
    decay: f32,
    sustain: f32,
    gain: f32,
    at: Vec<f32>,
    notes: Vec<Pitch>,
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Waveform {
    #[default]
    Sine,
    Triangle,
    Saw,
    Square,
    Noise,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(untagged, expecting = "expected a number, or [from, to, seconds]")]
enum Sweep {
    Steady(f32),
    Glide(f32, f32, f32),
}

impl Sweep {
    fn at(self, time: f32) -> f32 {
        match self {
            Self::Steady(value) => value,
            Self::Glide(from, to, seconds) => xerp(from, to, (time / seconds).min(1.0)),
        }
    }
}

/// How to render a patch.
#[derive(Clone, Copy)]
pub struct RenderOptions {
    /// This note multiplies every pitch. Without one, pitches are in hertz.
    pub note: Option<Pitch>,
    /// It is cut off after this long, if it has not died away.
    pub seconds: f32,
    pub sample_rate: u32,
}

impl Patch {
    /// Renders mono samples, scaled so that their loudest moment has an RMS of 1. A `level` in a
    /// file therefore sets a sound's loudness, whatever it is made of.
    pub fn render(&self, options: RenderOptions) -> Vec<f32> {
        let rate = options.sample_rate as f32;
        let mut sum = Vec::new();
        for tone in &self.0 {
            for (start, note) in tone.repeats() {
                let options = RenderOptions {
                    note: note.or(options.note),
                    seconds: options.seconds - start,
                    ..options
                };
                let (wave, first) = (tone.render(options), (start * rate) as usize);
                sum.resize(sum.len().max(first + wave.len()), 0.0);
                sum[first..].iter_mut().zip(wave.channel(0)).for_each(|(sum, new)| *sum += new);
            }
        }
        let loudness = loudest_rms(&sum, (LOUDNESS_SECONDS * rate) as usize);
        sum.iter_mut().for_each(|sample| *sample /= loudness);
        sum
    }
}

impl Tone {
    /// The time and note of each repeat of the tone. The shorter of `at` and `notes` repeats its
    /// last entry.
    fn repeats(&self) -> impl Iterator<Item = (f32, Option<Pitch>)> {
        (0..self.at.len().max(self.notes.len()).max(1)).map(|index| {
            let start = self.at.get(index).or(self.at.last());
            (start.copied().unwrap_or(0.0), self.notes.get(index).or(self.notes.last()).copied())
        })
    }

    fn render(&self, options: RenderOptions) -> Wave {
        let mut net = self.oscillator(options.note.map_or(1.0, Pitch::hertz));
        if let Some(drive) = self.drive {
            net = net >> shape(Tanh(drive));
        }
        let filters = [
            (self.lowpass, Net::wrap(Box::new(lowpass()))),
            (self.bandpass, Net::wrap(Box::new(bandpass()))),
            (self.highpass, Net::wrap(Box::new(highpass()))),
        ];
        for (cutoff, filter) in filters {
            if let Some(cutoff) = cutoff {
                net = (net | curve(move |time| cutoff.at(time)) | dc(self.q.unwrap_or(0.7)))
                    >> filter;
            }
        }
        let tone = self.clone();
        // Modulation and short envelopes leave a DC offset, which the last filter removes.
        net = (net * curve(move |time| tone.amplitude(time))) >> highpass_hz(24.0, 0.5);
        let audible = AUDIBLE_DECAY * self.decay;
        let length = if self.sustain > 0.0 { f32::MAX } else { self.attack + self.hold + audible };
        let seconds = length.min(options.seconds).max(0.0);
        let mut wave = Wave::render(options.sample_rate.into(), seconds.into(), &mut net);
        wave.fade_out(FADE_OUT_SECONDS);
        wave
    }

    fn oscillator(&self, root: f32) -> Net {
        let (pitch, (speed, width)) = (self.pitch.unwrap_or(Sweep::Steady(1.0)), self.vibrato);
        let hertz = move |time| root * pitch.at(time) * semitone_ratio(width * sin_hz(speed, time));
        let mut frequency = curve(hertz);
        if let Some((ratio, depth)) = self.fm {
            let modulator = curve(move |time| hertz(time) * ratio) >> sine().phase(0.25);
            frequency =
                frequency + modulator * curve(move |time| hertz(time) * ratio * depth.at(time));
        }
        match self.wave {
            Waveform::Sine => frequency >> sine().phase(0.0),
            Waveform::Triangle => frequency >> triangle(),
            Waveform::Saw => frequency >> saw(),
            Waveform::Square => frequency >> square(),
            Waveform::Noise => Net::wrap(Box::new(noise())),
        }
    }

    fn amplitude(&self, time: f32) -> f32 {
        let rise = (time / self.attack.max(0.001)).min(1.0);
        let left = 1.0 - ((time - self.attack - self.hold) / self.decay.max(0.001)).clamp(0.0, 1.0);
        let (speed, depth) = self.tremolo;
        let tremolo = 1.0 - depth * (0.5 - 0.5 * sin_hz(speed, time));
        // A cubic curve sounds like a natural decay, but unlike an exponential one it reaches zero.
        rise * lerp(self.sustain, 1.0, left * left * left) * tremolo * db_amp(self.gain)
    }
}

fn curve(value_at: impl Fn(f32) -> f32 + Clone + Send + Sync + 'static) -> Net {
    Net::wrap(Box::new(An(Envelope::new(CONTROL_SECONDS, value_at))))
}

fn loudest_rms(samples: &[f32], window: usize) -> f32 {
    let energy = |start| samples[start..].iter().take(window).map(|it| it * it).sum::<f32>();
    let most = (0..samples.len()).step_by(window / 4).map(energy).fold(1e-12, f32::max);
    (most / window as f32).sqrt()
}
