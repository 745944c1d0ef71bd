//! Lets the bots play a mission, off the main thread.

use super::report::{BOTS, GAMES_PER_BOT, GameResult, Report};
use crate::{
    bot::{Bot, BotKind},
    content::{mission::Mission, quantity::Seconds},
    sim::{Seat, Sim, world::Outcome},
};
use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed},
    },
    thread::{self, JoinHandle},
};

const MAX_GAME_TIME: Seconds = Seconds::HOUR;
/// A game also stops when its [`Sim::tick_cost`] adds up to this, which takes a few seconds. Unlike
/// a limit on real time, this gives the same report on every machine.
const MAX_GAME_COST: usize = 1_000_000_000;

#[derive(Default)]
struct Progress {
    waves_played: AtomicUsize,
    is_cancelled: AtomicBool,
}

/// Games being played on threads of their own. Dropping it stops them.
pub struct Trial {
    mission: Arc<Mission>,
    progress: Arc<Progress>,
    threads: Vec<JoinHandle<Vec<GameResult>>>,
}

impl Trial {
    pub fn start(mission: Mission) -> Self {
        let (mission, progress) = (Arc::new(mission), Arc::<Progress>::default());
        let threads = BOTS.map(|bot_kind| {
            let (mission, progress) = (mission.clone(), progress.clone());
            thread::spawn(move || play_series(&mission, bot_kind, &progress))
        });
        Self { mission, progress, threads: threads.into() }
    }

    /// The fraction of the waves that have been played.
    pub fn progress(&self) -> f32 {
        let total = BOTS.len() * GAMES_PER_BOT * self.mission.waves.len();
        self.progress.waves_played.load(Relaxed) as f32 / total.max(1) as f32
    }

    pub fn is_done(&self) -> bool {
        self.threads.iter().all(JoinHandle::is_finished)
    }

    /// Waits for the games to end.
    pub fn report(&mut self) -> Report {
        let mut played = self.threads.drain(..).map(|thread| thread.join().unwrap_or_default());
        let games = BOTS.map(|_| played.next().unwrap_or_default());
        Report { mission: self.mission.clone(), games }
    }
}

impl Drop for Trial {
    fn drop(&mut self) {
        self.progress.is_cancelled.store(true, Relaxed);
    }
}

/// The series ends at the first game that has to be stopped, because such games are the slowest.
fn play_series(mission: &Arc<Mission>, bot_kind: BotKind, progress: &Progress) -> Vec<GameResult> {
    let mut games: Vec<GameResult> = Vec::new();
    for seed in 1..=GAMES_PER_BOT as u64 {
        if games.iter().all(|game| game.outcome != Outcome::Running) {
            games.push(play(mission, bot_kind, seed, progress));
        }
    }
    games
}

fn play(mission: &Arc<Mission>, bot_kind: BotKind, seed: u64, progress: &Progress) -> GameResult {
    let (mut sim, mut bot) =
        (Sim::new(mission.clone(), seed), Bot::new(bot_kind, Seat::FIRST, seed));
    let (mut hull_lost, mut cost) = (Vec::new(), 0);
    while sim.world.outcome == Outcome::Running
        && !mission.waves.is_empty()
        && sim.world.tick < MAX_GAME_TIME.ticks()
        && cost < MAX_GAME_COST
        && !progress.is_cancelled.load(Relaxed)
    {
        let hull = sim.world.station.hull;
        sim.play(&bot.input(&sim).into());
        // Hull that is lost to placed enemies before the first wave counts towards that wave.
        let begun = sim.world.waves.begun.max(1);
        progress.waves_played.fetch_add(begun - hull_lost.len(), Relaxed);
        hull_lost.resize(begun, 0);
        hull_lost[begun - 1] += hull.saturating_sub(sim.world.station.hull);
        cost += sim.tick_cost();
    }
    progress.waves_played.fetch_add(mission.waves.len() - hull_lost.len(), Relaxed);
    GameResult { outcome: sim.world.outcome, hull_lost }
}

#[test]
fn once_a_trial_is_dropped_its_bots_play_no_further_tick() {
    use crate::content::{load::load, source::Source};
    let trial =
        Trial::start(load(&Source::new("template", include_str!("template.toml"))).unwrap());
    let (mission, progress) = (trial.mission.clone(), trial.progress.clone());
    drop(trial);
    let games = play_series(&mission, BotKind::Ace, &progress);
    assert!(matches!(&games[..], [only] if only.hull_lost.is_empty()));
}
