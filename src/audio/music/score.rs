//! A file of content/music/, read into the notes that each part plays.

use super::notation::{Chord, Note, read_line};
use crate::{
    audio::pitch::{OCTAVE, Pitch, split_class},
    content::look::Music,
};
use serde::Deserialize;
use std::{collections::BTreeMap, num::NonZeroU8};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ScoreFile {
    /// Beats a minute.
    tempo: f64,
    /// Beats in a bar. There are four if it is left out.
    beats: Option<NonZeroU8>,
    /// Every note that the piece may use.
    scale: String,
    /// The sections, in the order that they are played.
    form: String,
    parts: BTreeMap<String, Part>,
    /// Runs of bars that a line can call by name.
    #[serde(default)]
    phrases: BTreeMap<String, String>,
    section: BTreeMap<String, Section>,
}

#[derive(Deserialize)]
struct Section {
    /// There is one chord for each bar.
    chords: String,
    /// What each part plays. A part with no line is silent.
    #[serde(flatten)]
    lines: BTreeMap<String, String>,
}

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Part {
    pub instrument: String,
    /// The RMS of a note's loudest moment at full volume, in dBFS.
    pub level: f32,
    #[serde(default)]
    pub layer: Layer,
    #[serde(default)]
    pub pan: f32,
    /// Each note comes back, fainter and from the side, after this many beats.
    pub echo: Option<f64>,
    /// Chords and their degrees are built up from this note.
    lowest: Option<Pitch>,
    /// The name of another part, whose lines this one plays too.
    doubles: Option<String>,
    #[serde(skip)]
    pub notes: Vec<Note>,
}

/// When a part is heard.
#[derive(Clone, Copy, Default, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Layer {
    #[default]
    Always,
    /// It is heard only between fights.
    Calm,
    Fight,
    /// It is heard only at the height of a fight.
    Peak,
}

pub struct Score {
    pub beat_seconds: f64,
    beats_per_bar: u8,
    pub bars: usize,
    /// The notes of the scale in semitones above C, starting with the keynote.
    pub scale: Vec<i32>,
    pub parts: Vec<Part>,
}

impl Score {
    pub fn of(music: Music) -> Result<Self, String> {
        let score = music.text().ok_or_else(|| "there is no such file".into()).and_then(Self::read);
        score.map_err(|why| format!("content/music/{}.toml: {why}", music.name()))
    }

    pub fn read(text: &str) -> Result<Self, String> {
        let file: ScoreFile = toml::from_str(text).map_err(|why| why.to_string())?;
        let scale = file.scale.split_whitespace().map(read_class).collect::<Result<_, _>>()?;
        let parts = file.parts.values().cloned().collect();
        let beats_per_bar = file.beats.map_or(4, NonZeroU8::get);
        let mut score =
            Self { beat_seconds: 60.0 / file.tempo, beats_per_bar, bars: 0, scale, parts };
        for name in file.form.split_whitespace() {
            let section = file.section.get(name).ok_or(format!("there is no section `{name}`"))?;
            score.append(section, &file).map_err(|why| format!("in `{name}`, {why}"))?;
        }
        if score.bars == 0 || !(20.0..=400.0).contains(&file.tempo) {
            return Err("a score needs a bar of music, and a tempo from 20 to 400".into());
        }
        Ok(score)
    }

    pub fn bar_seconds(&self) -> f64 {
        f64::from(self.beats_per_bar) * self.beat_seconds
    }

    /// The length of the loop.
    pub fn seconds(&self) -> f64 {
        self.bars as f64 * self.bar_seconds()
    }

    fn append(&mut self, section: &Section, file: &ScoreFile) -> Result<(), String> {
        if let Some(unknown) = section.lines.keys().find(|name| !file.parts.contains_key(*name)) {
            return Err(format!("there is no part `{unknown}`"));
        }
        let chords: Vec<_> =
            section.chords.split_whitespace().map(Chord::named).collect::<Result<_, _>>()?;
        for (name, part) in file.parts.keys().zip(&mut self.parts) {
            let Some(line) = section.lines.get(part.doubles.as_ref().unwrap_or(name)) else {
                continue;
            };
            let lowest = part.lowest.unwrap_or(Pitch(60));
            let notes = read_line(&file.bars_of(line), self.beats_per_bar, &chords, lowest);
            for note in notes.map_err(|why| format!("`{name}`: {why}"))? {
                if note.pitch.is_some_and(|pitch| !self.scale.contains(&(pitch.0 % OCTAVE))) {
                    return Err(format!(
                        "`{name}` leaves the scale in bar {}",
                        note.start as u32 + 1
                    ));
                }
                part.notes.push(Note { start: self.bars as f64 + note.start, ..note });
            }
        }
        self.bars += chords.len();
        Ok(())
    }
}

impl ScoreFile {
    /// Splits a line into bars, with each phrase written out.
    fn bars_of<'a>(&'a self, line: &'a str) -> Vec<&'a str> {
        let expand = |bar: &'a str| self.phrases.get(bar).map_or(bar, String::as_str).split('|');
        line.split('|').map(str::trim).flat_map(expand).map(str::trim).collect()
    }
}

fn read_class(name: &str) -> Result<i32, String> {
    match split_class(name) {
        Some((class, "")) => Ok(class.rem_euclid(OCTAVE)),
        _ => Err(format!("`{name}` can't be in a scale")),
    }
}
