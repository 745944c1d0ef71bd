//! A score made ready to play. Each instrument is synthesised once at each pitch that it needs,
//! which takes a fraction of the memory of a recording.

use super::score::{Layer, Part, Score};
use crate::audio::{
    SAMPLE_RATE,
    patch::{Patch, RenderOptions},
};
use fundsp::math::db_amp;
use kira::{Frame, Panning};
use serde::Deserialize;
use std::{collections::BTreeMap, sync::Arc};

const CHORD_WIDTH: f32 = 0.7;
/// The gain and the pan of each repeat of an echo.
const ECHOES: [(f32, f32); 2] = [(0.3, -0.8), (0.14, 0.8)];

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Instrument {
    /// How long a note takes to fade once it is let go.
    release: f64,
    tones: Patch,
}

pub struct Piece {
    /// The notes, in the order that they start.
    pub schedule: Vec<ScheduledNote>,
    /// The length of the loop. Like every time here, it is in frames.
    pub length: usize,
}

/// One note of the piece: a clip, and when and how loudly to play it.
pub struct ScheduledNote {
    pub start: usize,
    pub clip: Arc<[i16]>,
    /// The frame at which it has faded out, counted from its start.
    pub end: usize,
    /// How many frames its fade-out takes.
    pub release: usize,
    pub gain: Frame,
    pub layer: Layer,
}

impl ScheduledNote {
    /// How many frames it sounds for.
    pub fn length(&self) -> usize {
        self.end.min(self.clip.len())
    }
}

impl Piece {
    pub fn new(score: &Score) -> Result<Self, String> {
        let instruments: BTreeMap<String, Instrument> =
            toml::from_str(include_str!("../../../content/music/instruments.toml"))
                .map_err(|why| format!("content/music/instruments.toml: {why}"))?;
        let mut piece = Self { schedule: Vec::new(), length: frames(score.seconds()) };
        for part in &score.parts {
            let unknown = || format!("there is no instrument `{}`", part.instrument);
            piece.add(part, instruments.get(&part.instrument).ok_or_else(unknown)?, score);
        }
        piece.schedule.sort_by_key(|note| note.start);
        Ok(piece)
    }

    fn add(&mut self, part: &Part, instrument: &Instrument, score: &Score) {
        // The longest notes come first, so that the clip made for a pitch is long enough for the
        // rest.
        let mut notes = part.notes.clone();
        notes.sort_by(|a, b| b.length.total_cmp(&a.length));
        let mut clips = BTreeMap::new();
        for note in notes {
            let seconds = note.length * score.bar_seconds() + instrument.release;
            let options = RenderOptions {
                note: note.pitch,
                seconds: seconds as f32,
                sample_rate: SAMPLE_RATE,
            };
            let (clip, scale) = clips
                .entry(note.pitch)
                .or_insert_with(|| to_16_bits(&instrument.tones.render(options)));
            let gain = Frame::from_mono(*scale * note.velocity * db_amp(part.level));
            let mut schedule_at = |beats_late: f64, gain: Frame, pan: f32| {
                let start = note.start * score.bar_seconds() + beats_late * score.beat_seconds;
                self.schedule.push(ScheduledNote {
                    start: frames(start) % self.length,
                    clip: clip.clone(),
                    end: frames(seconds),
                    release: frames(instrument.release).max(1),
                    gain: gain.panned(Panning(pan)),
                    layer: part.layer,
                });
            };
            schedule_at(0.0, gain, part.pan + CHORD_WIDTH * note.side);
            if let Some(beats) = part.echo {
                for (repeat, (share, pan)) in (1..).zip(ECHOES) {
                    schedule_at(f64::from(repeat) * beats, gain * share, pan);
                }
            }
        }
    }
}

fn frames(seconds: f64) -> usize {
    (seconds * f64::from(SAMPLE_RATE)).round() as usize
}

/// Converts samples to 16 bits to save memory. Also returns the factor that restores them.
fn to_16_bits(samples: &[f32]) -> (Arc<[i16]>, f32) {
    let peak = samples.iter().fold(1.0, |peak, sample| sample.abs().max(peak));
    let scale = peak / f32::from(i16::MAX);
    (samples.iter().map(|sample| (sample / scale) as i16).collect(), scale)
}
