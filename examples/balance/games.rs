//! Plays games to their end, on every core.

use starpicket::{
    bot::{Bot, BotKind},
    content::{
        mission::Mission,
        quantity::{DT, Seconds},
        unit::{Role, Side},
    },
    field::grid::FIELD,
    sim::{Seat, Sim, event::Event, shot::Shot, world::Outcome},
};
use std::{
    io::{self, IsTerminal},
    sync::{
        Arc, OnceLock,
        atomic::{AtomicUsize, Ordering},
    },
    thread,
};

pub struct Game {
    pub mission: Arc<Mission>,
    pub bot_kind: BotKind,
    pub seed: u64,
}

#[derive(Clone, Copy)]
pub struct Ending {
    pub outcome: Outcome,
    pub minutes: f32,
    pub wave: usize,
    /// The share of it that is left.
    pub hull: f32,
    /// Of the kind that the mission opens with.
    pub kills: u32,
    pub hits: u32,
    /// These two are counted over the ticks when an enemy is about.
    pub shots: Crowding,
    pub enemies: Crowding,
    /// The most hostile shots that were in flight while a boss was about.
    pub boss_shots: usize,
}

#[derive(Clone, Copy)]
pub struct Crowding {
    pub median: usize,
    pub peak: usize,
}

impl Crowding {
    fn of(mut counts: Vec<usize>) -> Self {
        counts.sort_unstable();
        let at = |index| counts.get(index).copied().unwrap_or_default();
        Self { median: at(counts.len() / 2), peak: at(counts.len().wrapping_sub(1)) }
    }
}

impl Game {
    fn play(&self) -> Ending {
        let opener = self.mission.waves.iter().flat_map(|wave| &wave.groups).next();
        let is_kill = |event: &&Event| matches!(event, Event::Destroyed { unit, .. } if opener.is_some_and(|it| it.kind.id == unit.form));
        let mut sim = Sim::new(self.mission.clone(), self.seed);
        let mut bot = Bot::new(self.bot_kind, Seat::FIRST, self.seed);
        let (mut kills, mut shots, mut enemies, mut boss_shots) = (0, Vec::new(), Vec::new(), 0);
        // One that is still running after an hour has hung.
        while sim.world.outcome == Outcome::Running && sim.world.tick < Seconds::HOUR.ticks() {
            let input = bot.input(&sim);
            sim.play(&input.into());
            kills += sim.events.iter().filter(is_kill).count() as u32;
            let about = sim.world.enemies().filter(|unit| FIELD.contains(unit.pos));
            let is_hostile =
                |shot: &&Shot| shot.source.side != Side::Player && FIELD.contains(shot.pos);
            let hostile = sim.world.shots.list.iter().filter(is_hostile).count();
            if about.clone().any(|unit| self.mission.kinds[unit.form].role == Role::Boss) {
                boss_shots = boss_shots.max(hostile);
            }
            if let count @ 1.. = about.count() {
                shots.push(hostile);
                enemies.push(count);
            }
        }
        Ending {
            outcome: sim.world.outcome,
            minutes: sim.world.tick as f32 * DT / 60.0,
            wave: sim.world.waves.begun,
            hull: sim.world.station.hull as f32 / self.mission.hull as f32,
            kills,
            hits: sim.world.station.hits,
            shots: Crowding::of(shots),
            enemies: Crowding::of(enemies),
            boss_shots,
        }
    }
}

/// The endings come in the order of the games. Progress goes to standard error, if it is watched.
pub fn play_all(label: &str, games: &[Game]) -> Vec<Ending> {
    let endings: Vec<_> = games.iter().map(|_| OnceLock::new()).collect();
    let taken = AtomicUsize::new(0);
    let progress = |text: &str| {
        if io::stderr().is_terminal() {
            eprint!("\r{text:60}\r");
        }
    };
    let work = || {
        loop {
            let index = taken.fetch_add(1, Ordering::Relaxed);
            let Some(game) = games.get(index) else { return };
            progress(&format!("{label}: game {} of {}", index + 1, games.len()));
            endings[index].get_or_init(|| game.play());
        }
    };
    thread::scope(|scope| {
        for _ in 0..thread::available_parallelism().map_or(1, usize::from) {
            scope.spawn(work);
        }
    });
    progress("");
    endings.into_iter().filter_map(OnceLock::into_inner).collect()
}

pub fn mean(endings: &[Ending], figure: impl Fn(&Ending) -> f32) -> f32 {
    endings.iter().map(figure).sum::<f32>() / endings.len() as f32
}

/// As a percentage.
pub fn wins(endings: &[Ending]) -> f32 {
    mean(endings, |ending| if ending.outcome == Outcome::Won { 100.0 } else { 0.0 })
}
