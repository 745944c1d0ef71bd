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
use crate::content::mission::Sector;
use piece::Piece;
use score::Score;
use sequencer::Deck;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    Title,
    Sector(Sector),
    Boss,
}

impl Theme {
    pub fn score(self) -> Result<Score, String> {
        let text = match self {
            Self::Title => include_str!("../../../content/music/title.toml"),
            Self::Sector(Sector::Rim) => include_str!("../../../content/music/rim.toml"),
            Self::Sector(Sector::Shoals) => include_str!("../../../content/music/shoals.toml"),
            Self::Sector(Sector::Umbra) => include_str!("../../../content/music/umbra.toml"),
            Self::Boss => include_str!("../../../content/music/boss.toml"),
        };
        Score::read(text).map_err(|why| format!("the score for {self:?}: {why}"))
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
