//! Measures recordings. Levels are in dBFS.

use fundsp::prelude32::{AudioUnit, amp_db, highpass_hz, lowpass_hz, midi_hz};
use starpicket::audio::SAMPLE_RATE;
use std::f32::consts::TAU;

const SETTLING_SAMPLES: usize = 200;

pub fn peak(samples: &[f32]) -> f32 {
    amp_db(samples.iter().fold(1e-9, |peak, sample| sample.abs().max(peak)))
}

pub fn rms(samples: &[f32]) -> f32 {
    amp_db(mean(samples.iter().map(|sample| sample * sample)).sqrt().max(1e-9))
}

pub fn offset(samples: &[f32]) -> f32 {
    amp_db(mean(samples.iter().copied()).abs().max(1e-9))
}

/// 0 is the left, and 1 the right.
pub fn channel(stereo: &[f32], which: usize) -> Vec<f32> {
    stereo.iter().skip(which).step_by(2).copied().collect()
}

/// The RMS between two frequencies.
pub fn band(stereo: &[f32], low: f32, high: f32) -> f32 {
    let edges = || highpass_hz(low, 0.7) >> lowpass_hz(high, 0.7);
    rms(&filtered(stereo, edges() >> edges() >> edges()))
}

/// The peak above 22.5 kHz. No note reaches up there, but a jump in the waveform does.
pub fn clicks(stereo: &[f32]) -> f32 {
    let edge = || highpass_hz(22_500.0, 0.7);
    // A recording may start in mid-note, which is not a click.
    peak(&filtered(stereo, edge() >> edge() >> edge())[SETTLING_SAMPLES..])
}

/// The power at a pitch, numbered as MIDI does, summed over quarter seconds.
pub fn power_at(stereo: &[f32], pitch: f32) -> f32 {
    let feedback = 2.0 * libm::cosf(TAU * midi_hz(pitch) / SAMPLE_RATE as f32);
    let goertzel = |window: &[f32]| {
        let step = |(last, before), sample: &f32| (sample + feedback * last - before, last);
        let (last, before): (f32, f32) = window.iter().step_by(2).fold((0.0, 0.0), step);
        last * last + before * before - feedback * last * before
    };
    stereo.chunks(SAMPLE_RATE as usize / 2).map(goertzel).sum()
}

/// The note with the most power, from C3 to C8.
pub fn strongest_note(stereo: &[f32]) -> i32 {
    (48..=108).max_by_key(|&note| power_at(stereo, note as f32) as u64).unwrap()
}

fn filtered(stereo: &[f32], mut filter: impl AudioUnit) -> Vec<f32> {
    filter.set_sample_rate(SAMPLE_RATE.into());
    channel(stereo, 0).into_iter().map(|sample| filter.filter_mono(sample)).collect()
}

fn mean(values: impl ExactSizeIterator<Item = f32>) -> f32 {
    let count = values.len() as f64;
    (values.map(f64::from).sum::<f64>() / count) as f32
}
