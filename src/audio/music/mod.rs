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
use crate::content::look::Music;
use piece::Piece;
use score::Score;
use sequencer::MusicHandle;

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
    theme: Option<Music>,
    synthesis: Option<Job<Piece>>,
    playing: Option<MusicHandle>,
    fading: Vec<MusicHandle>,
}

impl MusicPlayer {
    pub fn follow(
        &mut self,
        theme: Option<Music>,
        intensity: Intensity,
        buses: &mut Buses,
        wait_mode: WaitMode,
    ) -> Result<(), String> {
        if std::mem::replace(&mut self.theme, theme) != theme {
            self.pause();
            self.fading.extend(self.playing.take());
            self.synthesis = theme.map(|theme| Job::start(move || Piece::new(&Score::of(theme)?)));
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
