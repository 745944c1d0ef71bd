//! Lets the bots play a mission, off the main thread.

use super::report::{Attempt, BOTS, GAMES, Report};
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

const LONGEST_GAME: Seconds = Seconds::HOUR;
/// A game also stops after this much [`Sim::tick_cost`], which is a few seconds' worth. Unlike a limit on
/// the clock, that gives the same report on every machine.
const MOST_WORK: usize = 1_000_000_000;

#[derive(Default)]
struct Progress {
    waves_played: AtomicUsize,
    is_called_off: AtomicBool,
}

/// Games being played on threads of their own. Dropping it stops them.
pub struct Trial {
    mission: Arc<Mission>,
    progress: Arc<Progress>,
    players: Vec<JoinHandle<Vec<Attempt>>>,
}

impl Trial {
    pub fn start(mission: Mission) -> Self {
        let (mission, progress) = (Arc::new(mission), Arc::<Progress>::default());
        let players = BOTS.map(|bot_kind| {
            let (mission, progress) = (mission.clone(), progress.clone());
            thread::spawn(move || play_series(&mission, bot_kind, &progress))
        });
        Self { mission, progress, players: players.into() }
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f32 {
        let all = BOTS.len() * GAMES * self.mission.waves.len();
        self.progress.waves_played.load(Relaxed) as f32 / all.max(1) as f32
    }

    pub fn is_done(&self) -> bool {
        self.players.iter().all(JoinHandle::is_finished)
    }

    /// Waits for the games to end.
    pub fn report(&mut self) -> Report {
        let mut played = self.players.drain(..).map(|player| player.join().unwrap_or_default());
        let games = BOTS.map(|_| played.next().unwrap_or_default());
        Report { mission: self.mission.clone(), games }
    }
}

impl Drop for Trial {
    fn drop(&mut self) {
        self.progress.is_called_off.store(true, Relaxed);
    }
}

/// A mission that one game can't finish is not tried again, since that takes the longest.
fn play_series(mission: &Arc<Mission>, bot_kind: BotKind, progress: &Progress) -> Vec<Attempt> {
    let mut games: Vec<Attempt> = Vec::new();
    for seed in 1..=GAMES as u64 {
        if games.iter().all(|game| game.outcome != Outcome::Running) {
            games.push(play(mission, bot_kind, seed, progress));
        }
    }
    games
}

fn play(mission: &Arc<Mission>, bot_kind: BotKind, seed: u64, progress: &Progress) -> Attempt {
    let (mut sim, mut bot) =
        (Sim::new(mission.clone(), seed), Bot::new(bot_kind, Seat::FIRST, seed));
    let (mut losses, mut work) = (Vec::new(), 0);
    while sim.world.outcome == Outcome::Running
        && !mission.waves.is_empty()
        && sim.world.tick < LONGEST_GAME.ticks()
        && work < MOST_WORK
        && !progress.is_called_off.load(Relaxed)
    {
        let hull = sim.world.station.hull;
        sim.play(&bot.input(&sim).into());
        // What placed enemies do before the first wave is counted with it.
        let begun = sim.world.waves.begun.max(1);
        progress.waves_played.fetch_add(begun - losses.len(), Relaxed);
        losses.resize(begun, 0);
        losses[begun - 1] += hull.saturating_sub(sim.world.station.hull);
        work += sim.tick_cost();
    }
    progress.waves_played.fetch_add(mission.waves.len() - losses.len(), Relaxed);
    Attempt { outcome: sim.world.outcome, losses }
}

#[test]
fn once_a_trial_is_dropped_its_bots_play_no_further_tick() {
    use crate::content::{load::load, source::Source};
    let trial = Trial::start(load(&Source::new("starter", include_str!("starter.toml"))).unwrap());
    let (mission, progress) = (trial.mission.clone(), trial.progress.clone());
    drop(trial);
    let games = play_series(&mission, BotKind::Ace, &progress);
    assert!(matches!(&games[..], [only] if only.losses.is_empty()));
}
