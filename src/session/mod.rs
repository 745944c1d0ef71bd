//! A play-through and what is kept of it: its saves, its result and its mission's file.
//! Nothing here knows of screens or drawing.

pub mod attacks;
mod autosave;
mod live_file;
mod start;

pub use autosave::Leaving;
pub use live_file::{DriverFactory, LiveFile};
pub use start::Start;

use crate::{
    content::mission::Mission,
    run::{Run, file::Label, setup::Stage},
    sim::{
        Sim,
        world::{Outcome, World},
    },
    storage::{
        Profile,
        progress::{Best, Progress},
    },
};
use autosave::Autosave;

pub struct Session {
    pub run: Run,
    /// The mission's file, if it came from one.
    pub live_file: Option<LiveFile>,
    is_play_test: bool,
    autosave: Option<Autosave>,
    /// The tick that it was opened at. A run that has not gone past it earns nothing.
    first_tick: u32,
    /// None until the result has been entered in the player's progress.
    ranking: Option<Ranking>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Ranking {
    NewBest,
    Ordinary,
}

impl Session {
    pub fn new(run: Run) -> Self {
        Self {
            live_file: LiveFile::for_run(&run),
            is_play_test: false,
            autosave: Autosave::for_run(&run),
            first_tick: run.sim.world.tick,
            ranking: None,
            run,
        }
    }

    /// A play-test from the editor is not saved, and earns no score.
    pub fn into_play_test(self) -> Self {
        Self { is_play_test: true, autosave: None, ..self }
    }

    pub fn is_play_test(&self) -> bool {
        self.is_play_test
    }

    pub fn is_practice(&self) -> bool {
        matches!(self.run.setup().stage, Stage::Practice(_))
    }

    pub fn is_new_best(&self) -> bool {
        self.ranking == Some(Ranking::NewBest)
    }

    /// A run earns nothing once a bot or a script has played any of it.
    pub fn earns_progress(&self) -> bool {
        self.run.has_person() && !self.run.recording.marks.bot
    }

    pub fn has_earned_a_score(&self) -> bool {
        let Sim { mission, world, .. } = &self.run.sim;
        let was_played = world.tick > self.first_tick && !self.is_play_test;
        let has_result = world.station.score > 0 || stars(mission, world) > 0;
        self.earns_progress() && was_played && has_result
    }

    /// Call once a frame. It saves every few seconds, and records the result as soon as there is one.
    pub fn update(&mut self, seconds: f32, profile: &mut Profile) {
        let has_just_ended = self.run.is_over() && self.ranking.is_none();
        if has_just_ended {
            self.record_result(&mut profile.progress);
        }
        self.autosave.iter_mut().for_each(|autosave| autosave.advance(seconds));
        if has_just_ended || self.autosave.as_ref().is_some_and(Autosave::is_due) {
            self.save(profile);
        }
    }

    /// Queues whatever has changed for the writer thread, and returns at once.
    pub fn save(&mut self, profile: &mut Profile) {
        if let Some(autosave) = &mut self.autosave {
            autosave.save(&self.run, profile);
        }
        profile.save();
    }

    /// Records the result and makes the last save. Calling it again does nothing.
    pub fn leave(&mut self, leaving: Leaving, profile: &mut Profile) {
        if leaving != Leaving::Outdated {
            self.record_result(&mut profile.progress);
        }
        if let Some(autosave) = self.autosave.take() {
            autosave.finish(&self.run, profile, leaving);
        }
    }

    fn record_result(&mut self, progress: &mut Progress) {
        if self.ranking.is_some() {
            return;
        }
        self.ranking = Some(Ranking::Ordinary);
        let label = Label::of(&self.run.recording);
        let Some(name) = label.score_key().filter(|_| self.has_earned_a_score()) else { return };
        let Sim { mission, world, .. } = &self.run.sim;
        let result = Best {
            score: world.station.score,
            marks: label.marks,
            stars: stars(mission, world),
            wave: world.waves.begun,
        };
        if progress.best(&name, label.difficulty).is_some_and(|best| result.score > best.score) {
            self.ranking = Some(Ranking::NewBest);
        }
        progress.record(&name, label.difficulty, result);
    }
}

/// One to three for a win, and otherwise none.
pub fn stars(mission: &Mission, world: &World) -> u8 {
    if world.outcome == Outcome::Won { mission.stars(world.station.hull) } else { 0 }
}

/// Whether a stage's waves are meant to outlast any player.
pub fn is_endless(stage: &Stage) -> bool {
    matches!(stage, Stage::Endless | Stage::Daily)
}
