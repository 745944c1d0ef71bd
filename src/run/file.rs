//! Converts a recording to the bytes of a run file, and back. docs/saves.md has the layout.
//!
//! A run file may come from anyone, so it is fully validated here. Whatever this accepts is safe to
//! play.

use super::{
    checkpoint::Checkpoint,
    marks::Marks,
    recording::Recording,
    section::{Section, Sections, UnpackLimit},
    section_kind::SectionKind,
    setup::{Setup, Stage},
    texts::Texts,
};
use crate::{
    content::{
        difficulty::Difficulty,
        error::{FileError, io_message, shorten_text},
        fingerprint::Fingerprint,
    },
    msg,
    sim::{SeatCount, world::Outcome},
    words::Message,
};
use serde::{Deserialize, Serialize};
use std::{
    fmt,
    fs::File,
    io::{self, Read},
    path::Path,
    sync::Arc,
};
use xxhash_rust::xxh3::xxh3_64;

pub use super::migration::FORMAT;

pub const EXTENSION: &str = "run";
const MAGIC: &[u8] = b"Star Picket run\n";
const MAX_FILE_BYTES: usize = 144 << 20;
const MAX_NAME_CHARS: usize = 100;

/// The summary that a list of runs shows. It comes first in the file, so that nothing else need be
/// decompressed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Label {
    /// The version of the game that wrote it.
    pub game: String,
    pub mission: String,
    /// A built-in mission's id.
    pub stage: Option<String>,
    /// The fingerprint of a mission that is not built in. Format 1 has none.
    #[serde(default)]
    pub custom: Option<Fingerprint>,
    pub seed: u64,
    pub difficulty: Difficulty,
    pub weapon: Option<String>,
    pub ship: Option<String>,
    pub seats: SeatCount,
    pub marks: Marks,
    pub outcome: Outcome,
    pub ticks: u32,
    pub wave: usize,
    pub score: u64,
}

impl Label {
    pub fn of(recording: &Recording) -> Self {
        let Setup { stage, seed, difficulty, weapon, ship, seats } = &recording.setup;
        let world = recording.latest().map(|latest| &latest.world);
        Self {
            game: env!("CARGO_PKG_VERSION").into(),
            mission: recording.mission.name.chars().take(MAX_NAME_CHARS).collect(),
            stage: stage.id().map(str::to_owned),
            custom: stage.id().is_none().then(|| recording.texts.fingerprint()),
            seed: *seed,
            difficulty: *difficulty,
            weapon: weapon.clone(),
            ship: ship.clone(),
            seats: *seats,
            marks: recording.marks,
            outcome: world.map_or(Outcome::Running, |world| world.outcome),
            ticks: recording.inputs.ticks(),
            wave: world.map_or(0, |world| world.waves.begun),
            score: world.map_or(0, |world| world.station.score),
        }
    }

    /// The key that its mission's best scores are stored under.
    pub fn score_key(&self) -> Option<String> {
        match self.stage.as_deref().and_then(Stage::built_in) {
            Some(stage) => Setup::new(stage, self.seed).score_key(),
            None => self.custom.map(Fingerprint::score_key).or(self.stage.clone()),
        }
    }
}

/// Why a file was not opened.
#[derive(Debug)]
pub enum OpenError {
    Unreadable(io::Error),
    /// The file is of a newer format. It may be perfectly good, so it is never moved or written to.
    Newer(u32),
    Damaged(Message),
}

impl OpenError {
    pub fn message(&self) -> Message {
        match self {
            Self::Unreadable(error) => msg!("error-unreadable", cause = io_message(error)),
            Self::Newer(format) => msg!("error-run-newer", format = *format, newest = FORMAT),
            Self::Damaged(message) => message.clone(),
        }
    }
}

impl fmt::Display for OpenError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.message().fmt(out)
    }
}

/// A file that has the right checksum and is still invalid was altered on purpose, or shows a bug.
/// The details are for a programmer, so they are not translated.
impl From<String> for OpenError {
    fn from(details: String) -> Self {
        // The details may quote the file, which could be very long or hold control codes.
        let details = shorten_text(&details).replace(char::is_control, " ");
        Self::Damaged(msg!("error-run-invalid", details))
    }
}

pub fn is_run_file(path: &Path) -> bool {
    path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case(EXTENSION))
}

pub fn read(path: &Path) -> Result<Recording, FileError> {
    (read_bytes(path).and_then(|bytes| decode(&bytes)))
        .map_err(|error| FileError::in_file(path.display().to_string(), error.message()))
}

/// Reads only the label, but checks the whole file's checksum.
pub fn read_label(path: &Path) -> Result<Label, OpenError> {
    let bytes = read_bytes(path)?;
    let mut sections = check_header(&bytes)?;
    let mut label: Label = sections.read(SectionKind::Label)?;
    if label.stage.is_none() && label.custom.is_none() {
        label.custom = Some(read_texts(&mut sections)?.fingerprint());
    }
    Ok(label)
}

/// Refuses to write what could not be read back.
pub fn encode(recording: &Recording) -> io::Result<Vec<u8>> {
    let Recording { texts, inputs, samples, end, checkpoints, mission, .. } = recording;
    inputs.check(&mission.kinds, recording.setup.seats).map_err(io::Error::other)?;
    let (mut limit_left, mut body) = (UnpackLimit::of_format(FORMAT), Vec::new());
    let mut add = |kind, section: &Section| {
        body.extend(&section.packed);
        limit_left.take(kind, section.size).map_err(io::Error::other)
    };
    add(SectionKind::Label, &Section::of(&Label::of(recording))?)?;
    add(SectionKind::Definitions, &Section::of(&texts.definitions)?)?;
    add(SectionKind::Mission, &Section::of(&texts.mission)?)?;
    add(SectionKind::Inputs, &Section::of(inputs)?)?;
    add(SectionKind::Graph, &Section::of(samples)?)?;
    add(SectionKind::End, &Section::of(&end.as_deref())?)?;
    checkpoints
        .iter()
        .try_for_each(|checkpoint| add(SectionKind::Checkpoint, checkpoint.section()?))?;
    let bytes = with_header(&body);
    if bytes.len() > MAX_FILE_BYTES {
        return Err(io::Error::other(msg!("error-run-too-large")));
    }
    Ok(bytes)
}

pub fn decode(bytes: &[u8]) -> Result<Recording, OpenError> {
    let mut sections = check_header(bytes)?;
    let label: Label = sections.read(SectionKind::Label)?;
    let texts = read_texts(&mut sections)?;
    let stage = label.stage.as_deref().and_then(Stage::built_in);
    let setup = Setup {
        stage: stage.unwrap_or_else(|| Stage::Text(texts.mission.clone())),
        seed: label.seed,
        difficulty: label.difficulty,
        weapon: label.weapon.clone(),
        ship: label.ship.clone(),
        seats: label.seats,
    };
    let mission = texts.load(&setup).map_err(|why| format!("its content is invalid: {why}"))?;
    let mut recording = Recording {
        setup,
        texts: Arc::new(texts),
        mission: Arc::new(mission),
        marks: label.marks,
        inputs: sections.read(SectionKind::Inputs)?,
        samples: sections.read(SectionKind::Graph)?,
        end: sections.read::<Option<Checkpoint>>(SectionKind::End)?.map(Arc::new),
        checkpoints: Vec::new(),
    };
    while !sections.are_all_read() {
        recording.checkpoints.push(Arc::new(sections.read(SectionKind::Checkpoint)?));
    }
    recording.check()?;
    let (game, stage, custom) = (label.game.clone(), label.stage.clone(), label.custom);
    if label != (Label { game, stage, custom, ..Label::of(&recording) }) {
        return Err(String::from("its label doesn't describe it").into());
    }
    Ok(recording)
}

fn read_texts(sections: &mut Sections) -> Result<Texts, String> {
    Ok(Texts::new(sections.read(SectionKind::Definitions)?, sections.read(SectionKind::Mission)?))
}

fn read_bytes(path: &Path) -> Result<Vec<u8>, OpenError> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes))
        .map_err(OpenError::Unreadable)?;
    Ok(bytes)
}

fn with_header(body: &[u8]) -> Vec<u8> {
    [MAGIC, &FORMAT.to_le_bytes(), &xxh3_64(body).to_le_bytes(), body].concat()
}

fn check_header(bytes: &[u8]) -> Result<Sections<'_>, OpenError> {
    use OpenError::Damaged;
    let rest = bytes.strip_prefix(MAGIC).ok_or(Damaged(msg!("error-run-not-a-run")))?;
    let (format, rest) = rest.split_first_chunk().ok_or(Damaged(msg!("error-run-cut-short")))?;
    let (checksum, body) = rest.split_first_chunk().ok_or(Damaged(msg!("error-run-cut-short")))?;
    match u32::from_le_bytes(*format) {
        0 => Err(Damaged(msg!("error-run-no-format"))),
        format if format > FORMAT => Err(OpenError::Newer(format)),
        _ if bytes.len() > MAX_FILE_BYTES => {
            Err(Damaged(msg!("error-file-too-large", max = MAX_FILE_BYTES >> 20)))
        }
        _ if xxh3_64(body) != u64::from_le_bytes(*checksum) => {
            Err(Damaged(msg!("error-run-checksum")))
        }
        format => Ok(Sections::new(body, format)),
    }
}
