//! How hard the bots found a mission, wave by wave.

use crate::{
    bot::BotKind,
    content::{error::counted, mission::Mission, wave::Wave},
    sim::world::Outcome,
};
use std::{fmt, sync::Arc};

pub const BOTS: [BotKind; 2] = [BotKind::Rookie, BotKind::Ace];
/// How many each bot plays, with the seeds from 1.
pub const GAMES: usize = 3;

/// How one game went.
pub(super) struct Attempt {
    pub outcome: Outcome,
    /// The hull lost in each wave that began, up to the start of the next.
    pub losses: Vec<u32>,
}

pub struct Report {
    pub(super) mission: Arc<Mission>,
    /// In the order of `BOTS`.
    pub(super) games: [Vec<Attempt>; 2],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rating {
    Calm,
    Fair,
    Hard,
    Deadly,
    /// A game was stopped in it.
    Unfinished,
}

/// How a bot fared in one wave, over the games that reached it.
#[derive(Clone, Copy)]
pub struct Toll {
    /// The mean.
    pub hull_lost: f32,
    /// Games that were lost in it.
    pub defeats: usize,
    pub was_stopped: bool,
}

pub struct Row {
    pub enemies: u64,
    /// In the order of `BOTS`. None if the bot never got this far.
    pub tolls: [Option<Toll>; 2],
    pub rating: Rating,
}

fn head_count(wave: &Wave) -> u64 {
    wave.groups.iter().map(|group| u64::from(group.count.0)).sum()
}

/// "1 enemy", or "2 enemies".
pub fn enemies_in(waves: &[Wave]) -> String {
    match waves.iter().map(head_count).sum() {
        1_u64 => "1 enemy".into(),
        count => format!("{count} enemies"),
    }
}

impl Report {
    /// One for each wave that any bot reached.
    pub fn rows(&self) -> Vec<Row> {
        let row = |(index, wave)| {
            let tolls = self.games.each_ref().map(|games| toll(games, index));
            let rating = tolls.iter().flatten().map(|&toll| self.rate(toll)).max()?;
            // What the ace walks through is not deadly, however the rookie fares.
            let is_survived = tolls[1].is_some_and(|ace| ace.defeats == 0);
            let rating =
                if is_survived && rating == Rating::Deadly { Rating::Hard } else { rating };
            Some(Row { enemies: head_count(wave), tolls, rating })
        };
        self.mission.waves.iter().enumerate().map_while(row).collect()
    }

    /// A sentence for each bot.
    pub fn results(&self) -> Vec<String> {
        let sentence = |(bot_kind, games): (&BotKind, &Vec<Attempt>)| {
            let (name, wins) = (bot_kind.name(), count(games, Outcome::Won));
            let played = counted(games.len(), "game");
            let mut sentence = format!("The {name} bot won {wins} of {played}");
            if wins > 0 {
                let (kept, hull) = (self.hull_kept(games), self.mission.hull);
                sentence += &format!(", keeping {kept:.0} of {hull} hull on average");
            }
            match count(games, Outcome::Running) {
                0 => sentence + ".",
                _ => sentence + "; it was stopped, as too long or too crowded.",
            }
        };
        let played = BOTS.iter().zip(&self.games).filter(|_| !self.mission.waves.is_empty());
        played.map(sentence).collect()
    }

    pub fn verdict(&self) -> &'static str {
        let [rookie, ace] = self.games.each_ref().map(|games| count(games, Outcome::Won));
        let is_unscathed = self.hull_kept(&self.games[0]) >= 0.9 * self.mission.hull as f32;
        match (rookie, ace) {
            _ if self.mission.waves.is_empty() => "A sandbox: it has no waves to win or lose.",
            (0, _) if self.games.iter().any(|games| count(games, Outcome::Running) > 0) => {
                "Unrated: it is too long, or too crowded, for the bots to finish."
            }
            (0, 0) => "Too hard: neither bot ever wins.",
            (GAMES, _) if is_unscathed => "Easy: the rookie bot is hardly scratched.",
            (GAMES, _) => "Moderate: the rookie bot always wins, at a cost.",
            (1.., _) => "Challenging: the rookie bot wins only some of its games.",
            (0, GAMES) => "Hard: only the ace bot wins.",
            (0, _) => "Very hard: even the ace bot loses some of its games.",
        }
    }

    fn rate(&self, toll: Toll) -> Rating {
        match toll.hull_lost / self.mission.hull as f32 {
            _ if toll.was_stopped => Rating::Unfinished,
            _ if toll.defeats > 0 => Rating::Deadly,
            ..0.03 => Rating::Calm,
            ..0.2 => Rating::Fair,
            _ => Rating::Hard,
        }
    }

    /// The mean, over the games that were won.
    fn hull_kept(&self, games: &[Attempt]) -> f32 {
        let won = games.iter().filter(|game| game.outcome == Outcome::Won);
        let lost: f32 = won.flat_map(|game| &game.losses).map(|&hull| hull as f32).sum();
        self.mission.hull as f32 - lost / count(games, Outcome::Won).max(1) as f32
    }
}

fn count(games: &[Attempt], outcome: Outcome) -> usize {
    games.iter().filter(|game| game.outcome == outcome).count()
}

fn toll(games: &[Attempt], wave: usize) -> Option<Toll> {
    let losses: Vec<_> = games.iter().filter_map(|game| game.losses.get(wave)).collect();
    let ended_here = |outcome| {
        games.iter().filter(|game| game.outcome == outcome && game.losses.len() == wave + 1).count()
    };
    (!losses.is_empty()).then(|| Toll {
        hull_lost: losses.iter().map(|&&hull| hull as f32).sum::<f32>() / losses.len() as f32,
        defeats: ended_here(Outcome::Lost),
        was_stopped: ended_here(Outcome::Running) > 0,
    })
}

impl Row {
    pub const HEADINGS: [&str; 4] = ["enemies", "rookie's hull lost", "ace's hull lost", "rating"];

    pub fn cells(&self) -> [String; 4] {
        let [rookie, ace] = self.tolls.map(|toll| match toll {
            None => "not reached".into(),
            Some(Toll { hull_lost, defeats: 0, .. }) => format!("{hull_lost:.1}"),
            Some(Toll { hull_lost, defeats, .. }) => {
                format!("{hull_lost:.1}, {}", counted(defeats, "defeat"))
            }
        });
        [self.enemies.to_string(), rookie, ace, format!("{:?}", self.rating).to_lowercase()]
    }
}

impl fmt::Display for Report {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let rows = self.rows();
        let heading = (!rows.is_empty()).then(|| ("wave".into(), Row::HEADINGS.map(String::from)));
        let body =
            rows.iter().zip(1..).map(|(row, wave): (_, u32)| (wave.to_string(), row.cells()));
        for (wave, [enemies, rookie, ace, rating]) in heading.into_iter().chain(body) {
            writeln!(out, "  {wave:>4}  {enemies:>7}  {rookie:>18}  {ace:>15}  {rating}")?;
        }
        self.results().iter().try_for_each(|result| writeln!(out, "  {result}"))?;
        write!(out, "  {}", self.verdict())
    }
}
