//! A score made ready to play. Each instrument is synthesised once at each pitch that it needs,
//! which takes a fraction of the memory of a recording.

use super::score::{Layer, Part, Score};
use crate::audio::{
    SAMPLE_RATE,
    patch::{Patch, Take},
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
    /// In the order that they start.
    pub strikes: Vec<Strike>,
    /// The length of the loop. Like every time here, it is in frames.
    pub length: usize,
}

/// One playing of a clip.
pub struct Strike {
    pub start: usize,
    pub clip: Arc<[i16]>,
    /// When it has faded to nothing, counted from its start.
    pub end: usize,
    /// How long before that it starts to fade.
    pub release: usize,
    pub gain: Frame,
    pub layer: Layer,
}

impl Strike {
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
        let mut piece = Self { strikes: Vec::new(), length: frames(score.seconds()) };
        for part in &score.parts {
            let unknown = || format!("there is no instrument `{}`", part.instrument);
            piece.add(part, instruments.get(&part.instrument).ok_or_else(unknown)?, score);
        }
        piece.strikes.sort_by_key(|strike| strike.start);
        Ok(piece)
    }

    fn add(&mut self, part: &Part, instrument: &Instrument, score: &Score) {
        // Longest first, so that the clip made for a pitch serves every later note of it.
        let mut notes = part.notes.clone();
        notes.sort_by(|a, b| b.length.total_cmp(&a.length));
        let mut clips = BTreeMap::new();
        for note in notes {
            let seconds = note.length * score.bar_seconds() + instrument.release;
            let take = Take { note: note.pitch, seconds: seconds as f32, sample_rate: SAMPLE_RATE };
            let (clip, scale) =
                clips.entry(note.pitch).or_insert_with(|| pack(&instrument.tones.render(take)));
            let gain = Frame::from_mono(*scale * note.force * db_amp(part.level));
            let mut strike = |beats_late: f64, gain: Frame, pan: f32| {
                let start = note.start * score.bar_seconds() + beats_late * score.beat_seconds;
                self.strikes.push(Strike {
                    start: frames(start) % self.length,
                    clip: clip.clone(),
                    end: frames(seconds),
                    release: frames(instrument.release).max(1),
                    gain: gain.panned(Panning(pan)),
                    layer: part.layer,
                });
            };
            strike(0.0, gain, part.pan + CHORD_WIDTH * note.side);
            if let Some(beats) = part.echo {
                for (repeat, (share, pan)) in (1..).zip(ECHOES) {
                    strike(f64::from(repeat) * beats, gain * share, pan);
                }
            }
        }
    }
}

fn frames(seconds: f64) -> usize {
    (seconds * f64::from(SAMPLE_RATE)).round() as usize
}

/// Halves the size of some samples, and gives the factor that restores them.
fn pack(samples: &[f32]) -> (Arc<[i16]>, f32) {
    let peak = samples.iter().fold(1.0, |peak, sample| sample.abs().max(peak));
    let scale = peak / f32::from(i16::MAX);
    (samples.iter().map(|sample| (sample / scale) as i16).collect(), scale)
}
