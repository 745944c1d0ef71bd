//! Reads chords, and lines of music. A bar is a row of signs that share its length equally.

use crate::audio::pitch::{OCTAVE, Pitch, split_class};

/// How hard `o` strikes a drum, where `x` is 1.
const SOFT_VELOCITY: f32 = 0.45;
/// Every rhythm falls on these, which allows both triplets and quarters of a beat.
const STEPS_PER_BEAT: usize = 12;

/// The notes of a chord in semitones above C, root first and rising.
pub struct Chord(Vec<i32>);

impl Chord {
    /// Reads a name such as `F#m` or `Bbmaj7`.
    pub fn named(name: &str) -> Result<Self, String> {
        let unknown = || format!("`{name}` is not a chord");
        let (root, quality) = split_class(name).ok_or_else(unknown)?;
        let intervals: &[i32] = match quality {
            "" => &[0, 4, 7],
            "m" => &[0, 3, 7],
            "dim" => &[0, 3, 6],
            "sus" => &[0, 5, 7],
            "m7" => &[0, 3, 7, 10],
            "maj7" => &[0, 4, 7, 11],
            _ => return Err(unknown()),
        };
        Ok(Self(intervals.iter().map(|interval| root + interval).collect()))
    }

    /// Fits the chord into one octave, so that each voice moves only a little from chord to chord.
    fn voiced(&self, lowest: Pitch) -> impl Iterator<Item = Pitch> {
        self.0.iter().map(move |&class| lowest.up_to(class))
    }

    /// The note at a degree of the scale, where the chord's root is 1.
    fn degree(&self, degree: u8, lowest: Pitch) -> Result<Pitch, String> {
        let (member, octaves) = match degree {
            1 | 3 | 5 => (degree / 2, 0),
            8 | 10 | 12 => ((degree - 7) / 2, 1),
            15 => (0, 2),
            _ => return Err(format!("degree {degree} is not in a triad")),
        };
        let interval = self.0[usize::from(member)] - self.0[0];
        Ok(Pitch(lowest.up_to(self.0[0]).0 + interval + OCTAVE * octaves))
    }
}

/// A note or a drum stroke. Times are in bars.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Note {
    pub start: f64,
    pub length: f64,
    pub pitch: Option<Pitch>,
    pub velocity: f32,
    /// Its pan within a chord, from -1 to 1, which spreads the chord across the stereo field.
    pub side: f32,
}

/// Reads one bar over each chord. If the bars run out first, they start again.
pub fn read_line(
    bars: &[&str],
    beats_per_bar: u8,
    chords: &[Chord],
    lowest: Pitch,
) -> Result<Vec<Note>, String> {
    if !chords.len().is_multiple_of(bars.len()) {
        return Err(format!("{} bars don't fit into {}", bars.len(), chords.len()));
    }
    let mut notes: Vec<Note> = Vec::new();
    // The notes from this index on are still sounding, and a tie lengthens them.
    let mut held = 0;
    for (index, (bar, chord)) in bars.iter().cycle().zip(chords).enumerate() {
        let signs: Vec<_> = bar.split_whitespace().collect();
        // Any other count is more likely a typing mistake than a rhythm.
        if !(STEPS_PER_BEAT * usize::from(beats_per_bar)).is_multiple_of(signs.len()) {
            return Err(format!("`{bar}` has {} signs, which don't divide a bar", signs.len()));
        }
        let length = 1.0 / signs.len() as f64;
        for (step, &sign) in signs.iter().enumerate() {
            if sign == "-" {
                notes[held..].iter_mut().for_each(|note| note.length += length);
                continue;
            }
            held = notes.len();
            let start = index as f64 + step as f64 * length;
            let stroke = Note { start, length, pitch: None, velocity: 1.0, side: 0.0 };
            let note = |pitch| Note { pitch: Some(pitch), ..stroke };
            match (sign, sign.parse()) {
                (".", _) => {}
                ("x", _) => notes.push(stroke),
                ("o", _) => notes.push(Note { velocity: SOFT_VELOCITY, ..stroke }),
                ("c", _) => {
                    let voices = chord.voiced(lowest).zip([0.0, -1.0, 1.0, -0.4]);
                    notes.extend(voices.map(|(pitch, side)| Note { side, ..note(pitch) }));
                }
                (_, Ok(degree)) => notes.push(note(chord.degree(degree, lowest)?)),
                (_, Err(_)) => notes.push(note(Pitch::named(sign)?)),
            }
        }
    }
    Ok(notes)
}
