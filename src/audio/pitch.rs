//! Notes by name.

use fundsp::math::midi_hz;
use serde::Deserialize;

pub const OCTAVE: i32 = 12;

/// A note, numbered in semitones as MIDI does: `C4` is 60.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(try_from = "String")]
pub struct Pitch(pub i32);

impl Pitch {
    /// Reads a name such as `F#4` or `Bb2`.
    pub fn named(name: &str) -> Result<Self, String> {
        let read = || {
            let (class, octave) = split_class(name)?;
            Some(Self(class + OCTAVE * (i32::from(octave.parse::<u8>().ok()?) + 1)))
        };
        read().ok_or_else(|| format!("`{name}` is not a note"))
    }

    pub fn hertz(self) -> f32 {
        midi_hz(self.0 as f32)
    }

    /// The first note of a pitch class at or above this one.
    pub fn up_to(self, class: i32) -> Self {
        Self(self.0 + (class - self.0).rem_euclid(OCTAVE))
    }
}

impl TryFrom<String> for Pitch {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        Self::named(&name)
    }
}

/// Splits a note's letter, with its sharp or flat, off the front of a word. Returns its semitones
/// above C, and the rest.
pub fn split_class(word: &str) -> Option<(i32, &str)> {
    let (letter, rest) = word.split_at_checked(1)?;
    let natural = "C D EF G A B".find(letter)? as i32;
    Some(match rest.split_at_checked(1) {
        Some(("#", rest)) => (natural + 1, rest),
        Some(("b", rest)) => (natural - 1, rest),
        _ => (natural, rest),
    })
}
