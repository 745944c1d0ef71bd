//! The music: a [`score`] is read, its notes are synthesised into a piece, and a sequencer plays
//! them. Only the piece that is playing is kept in memory.

mod notation;
mod piece;
pub mod score;
mod sequencer;

use super::{
    buses::{Bus, Buses},
    job::{Job, Patience},
};
use crate::content::sector::Sector;
use include_dir::{Dir, File, include_dir};
use piece::Piece;
use score::Score;
use sequencer::Deck;

static SCORES: Dir = include_dir!("$CARGO_MANIFEST_DIR/content/music");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    Title,
    Sector(Sector),
    Boss,
}

impl Theme {
    /// The title's, each sector's, and the bosses'.
    pub fn all() -> impl Iterator<Item = Self> {
        [Self::Title].into_iter().chain(Sector::all().map(Self::Sector)).chain([Self::Boss])
    }

    /// The name of its file in content/music.
    pub fn name(self) -> &'static str {
        match self {
            Self::Title => "title",
            Self::Sector(sector) => sector.music(),
            Self::Boss => "boss",
        }
    }

    pub fn score(self) -> Result<Score, String> {
        let path = format!("{}.toml", self.name());
        let text = SCORES.get_file(&path).and_then(File::contents_utf8);
        let score = text.ok_or_else(|| "there is no such file".to_owned()).and_then(Score::read);
        score.map_err(|why| format!("content/music/{path}: {why}"))
    }
}

/// How hard the fight is, which decides the layers that play.
#[derive(Clone, Copy)]
pub(super) enum Heat {
    Calm,
    Fight,
    Peak,
}

/// Changes from one piece to another.
#[derive(Default)]
pub(super) struct Jukebox {
    theme: Option<Theme>,
    synthesis: Option<Job<Piece>>,
    playing: Option<Deck>,
    fading: Vec<Deck>,
}

impl Jukebox {
    pub fn follow(
        &mut self,
        theme: Option<Theme>,
        heat: Heat,
        buses: &mut Buses,
        patience: Patience,
    ) -> Result<(), String> {
        if std::mem::replace(&mut self.theme, theme) != theme {
            self.pause();
            self.fading.extend(self.playing.take());
            self.synthesis = theme.map(|theme| Job::start(move || Piece::new(&theme.score()?)));
        }
        self.fading.retain(|deck| !deck.is_silent());
        if let Some(synthesis) = &mut self.synthesis
            && let Some(piece) = synthesis.collect(patience)?
        {
            self.playing = buses.play(Bus::Music, piece);
        }
        if let Some(deck) = &self.playing {
            deck.play(heat);
            buses.wake();
        }
        Ok(())
    }

    /// Fades out, and keeps the place until the next `follow`.
    pub fn pause(&self) {
        self.playing.iter().for_each(Deck::pause);
    }
}
