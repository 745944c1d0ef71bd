//! The music: a [`score`] is read, its notes are synthesised into a piece, and a sequencer plays
//! them. Only the piece that is playing is kept in memory.

mod notation;
mod piece;
pub mod score;
mod sequencer;

use super::{
    buses::{Bus, Buses},
    job::{Job, WaitMode},
};
use crate::content::sector::Sector;
use include_dir::{Dir, File, include_dir};
use piece::Piece;
use score::Score;
use sequencer::MusicHandle;

static SCORES: Dir = include_dir!("$CARGO_MANIFEST_DIR/content/music");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    Title,
    Sector(Sector),
    Boss,
}

impl Theme {
    /// Lists the title's theme, each sector's, and the bosses'.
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

/// How hard the fight is. This decides which layers of the music play.
#[derive(Clone, Copy)]
pub(super) enum Intensity {
    Calm,
    Fight,
    Peak,
}

/// Plays the current theme, and crossfades when it changes.
#[derive(Default)]
pub(super) struct MusicPlayer {
    theme: Option<Theme>,
    synthesis: Option<Job<Piece>>,
    playing: Option<MusicHandle>,
    fading: Vec<MusicHandle>,
}

impl MusicPlayer {
    pub fn follow(
        &mut self,
        theme: Option<Theme>,
        intensity: Intensity,
        buses: &mut Buses,
        wait_mode: WaitMode,
    ) -> Result<(), String> {
        if std::mem::replace(&mut self.theme, theme) != theme {
            self.pause();
            self.fading.extend(self.playing.take());
            self.synthesis = theme.map(|theme| Job::start(move || Piece::new(&theme.score()?)));
        }
        self.fading.retain(|handle| !handle.is_silent());
        if let Some(synthesis) = &mut self.synthesis
            && let Some(piece) = synthesis.collect(wait_mode)?
        {
            self.playing = buses.play(Bus::Music, piece);
        }
        if let Some(handle) = &self.playing {
            handle.play(intensity);
            buses.wake();
        }
        Ok(())
    }

    /// Fades out. The next `follow` resumes from the same position.
    pub fn pause(&self) {
        self.playing.iter().for_each(MusicHandle::pause);
    }
}
