//! How hard the bots found a mission, wave by wave.

use crate::{
    bot::BotKind,
    content::{mission::Mission, wave::Wave},
    msg,
    sim::world::Outcome,
    words::Message,
};
use std::{fmt, sync::Arc};

pub const BOTS: [BotKind; 2] = [BotKind::Rookie, BotKind::Ace];
/// The games use the seeds 1, 2, 3 and so on.
pub const GAMES_PER_BOT: usize = 3;

pub(super) struct GameResult {
    /// This is `Running` if the game had to be stopped.
    pub outcome: Outcome,
    /// One entry for each wave that began. A wave counts until the next one begins.
    pub hull_lost: Vec<u32>,
}

/// `Display` writes it as a table in English, for the command line.
pub struct Report {
    pub(super) mission: Arc<Mission>,
    /// Each bot's games, in the order of `BOTS`.
    pub(super) games: [Vec<GameResult>; 2],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rating {
    Calm,
    Fair,
    Hard,
    Deadly,
    /// A game had to be stopped during the wave.
    Unfinished,
}

/// How one bot did in one wave, over the games that reached that wave.
#[derive(Clone, Copy)]
struct WaveResult {
    mean_hull_lost: f32,
    /// The number of games that were lost during the wave.
    defeats: usize,
    was_stopped: bool,
}

/// One wave's line of the report.
pub struct Row {
    enemies: u64,
    /// In the order of `BOTS`. It is None for a bot that never reached the wave.
    results: [Option<WaveResult>; 2],
    pub rating: Rating,
}

fn enemy_count(wave: &Wave) -> u64 {
    wave.groups.iter().map(|group| u64::from(group.count.0)).sum()
}

/// "1 enemy", or "2 enemies".
pub fn enemies_in(waves: &[Wave]) -> Message {
    msg!("report-enemies", count = waves.iter().map(enemy_count).sum::<u64>())
}

impl Report {
    /// One row for each wave that any bot reached.
    pub fn rows(&self) -> Vec<Row> {
        let row = |(index, wave)| {
            let results @ [_, ace] = self.games.each_ref().map(|games| wave_result(games, index));
            let mut rating = results.iter().flatten().map(|&result| self.rate(result)).max()?;
            // A wave that the ace always survives is not deadly, however badly the rookie does.
            if rating == Rating::Deadly && ace.is_some_and(|ace| ace.defeats == 0) {
                rating = Rating::Hard;
            }
            Some(Row { enemies: enemy_count(wave), results, rating })
        };
        self.mission.waves.iter().enumerate().map_while(row).collect()
    }

    /// One sentence for each bot, or none for a mission with no waves.
    pub fn summaries(&self) -> Vec<Message> {
        if self.mission.waves.is_empty() {
            return Vec::new();
        }
        let [rookie, ace] = &self.games;
        vec![self.summary(msg!("report-rookie"), rookie), self.summary(msg!("report-ace"), ace)]
    }

    fn summary(&self, bot: Message, results: &[GameResult]) -> Message {
        let (wins, games) = (count(results, Outcome::Won), results.len());
        let (kept, hull) = (format!("{:.0}", self.mean_hull_kept(results)), self.mission.hull);
        match (wins, count(results, Outcome::Running)) {
            (0, 0) => msg!("report-no-wins", bot, games),
            (0, _) => msg!("report-no-wins-stopped", bot, games),
            (_, 0) => msg!("report-wins", bot, wins, games, kept, hull),
            (_, _) => msg!("report-wins-stopped", bot, wins, games, kept, hull),
        }
    }

    pub fn verdict(&self) -> Message {
        if self.mission.waves.is_empty() {
            return msg!("report-verdict-sandbox");
        }
        let [rookie_wins, ace_wins] = self.games.each_ref().map(|games| count(games, Outcome::Won));
        let was_stopped = self.games.iter().any(|games| count(games, Outcome::Running) > 0);
        let rookie_kept_hull =
            self.mean_hull_kept(&self.games[0]) >= 0.9 * self.mission.hull as f32;
        match (rookie_wins, ace_wins) {
            (0, _) if was_stopped => msg!("report-verdict-unrated"),
            (0, 0) => msg!("report-verdict-too-hard"),
            (GAMES_PER_BOT, _) if rookie_kept_hull => msg!("report-verdict-easy"),
            (GAMES_PER_BOT, _) => msg!("report-verdict-moderate"),
            (1.., _) => msg!("report-verdict-challenging"),
            (0, GAMES_PER_BOT) => msg!("report-verdict-hard"),
            (0, _) => msg!("report-verdict-very-hard"),
        }
    }

    fn rate(&self, result: WaveResult) -> Rating {
        if result.was_stopped {
            return Rating::Unfinished;
        } else if result.defeats > 0 {
            return Rating::Deadly;
        }
        match result.mean_hull_lost / self.mission.hull as f32 {
            ..0.03 => Rating::Calm,
            ..0.2 => Rating::Fair,
            _ => Rating::Hard,
        }
    }

    /// Only the games that were won count.
    fn mean_hull_kept(&self, games: &[GameResult]) -> f32 {
        let won = games.iter().filter(|game| game.outcome == Outcome::Won);
        let lost: f32 = won.flat_map(|game| &game.hull_lost).map(|&hull| hull as f32).sum();
        self.mission.hull as f32 - lost / count(games, Outcome::Won).max(1) as f32
    }
}

fn count(games: &[GameResult], outcome: Outcome) -> usize {
    games.iter().filter(|game| game.outcome == outcome).count()
}

fn wave_result(games: &[GameResult], wave: usize) -> Option<WaveResult> {
    let losses: Vec<_> = games.iter().filter_map(|game| game.hull_lost.get(wave)).collect();
    let ended_here = |outcome| {
        let last_wave_is_this = |game: &&GameResult| game.hull_lost.len() == wave + 1;
        games.iter().filter(last_wave_is_this).filter(|game| game.outcome == outcome).count()
    };
    (!losses.is_empty()).then(|| WaveResult {
        mean_hull_lost: losses.iter().map(|&&hull| hull as f32).sum::<f32>() / losses.len() as f32,
        defeats: ended_here(Outcome::Lost),
        was_stopped: ended_here(Outcome::Running) > 0,
    })
}

impl Rating {
    fn label(self) -> Message {
        match self {
            Self::Calm => msg!("report-calm"),
            Self::Fair => msg!("report-fair"),
            Self::Hard => msg!("report-hard"),
            Self::Deadly => msg!("report-deadly"),
            Self::Unfinished => msg!("report-unfinished"),
        }
    }
}

impl WaveResult {
    fn label(self) -> Message {
        let digits = format!("{:.1}", self.mean_hull_lost);
        let (whole, fraction) = digits.split_once('.').unwrap_or((&digits, "0"));
        let hull = msg!("number-decimal", whole, fraction);
        match self.defeats {
            0 => hull,
            defeats => msg!("report-hull-and-defeats", hull, defeats),
        }
    }
}

impl Row {
    pub fn headings() -> [Message; 5] {
        [
            msg!("report-heading-wave"),
            msg!("report-heading-enemies"),
            msg!("report-heading-rookie"),
            msg!("report-heading-ace"),
            msg!("report-heading-rating"),
        ]
    }

    /// The text under each heading. `index` is the row's index, which gives the wave's number.
    pub fn cells(&self, index: usize) -> [Message; 5] {
        let [rookie, ace] = self
            .results
            .map(|result| result.map_or_else(|| msg!("report-not-reached"), WaveResult::label));
        let (wave, enemies) = (Message::verbatim(index + 1), Message::verbatim(self.enemies));
        [wave, enemies, rookie, ace, self.rating.label()]
    }
}

impl fmt::Display for Report {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let rows = self.rows();
        let headings = (!rows.is_empty()).then(Row::headings);
        let body = rows.iter().enumerate().map(|(index, row)| row.cells(index));
        for cells in headings.into_iter().chain(body) {
            let [wave, enemies, rookie, ace, rating] = cells.map(|cell| cell.to_string());
            writeln!(out, "  {wave:>4}  {enemies:>7}  {rookie:>18}  {ace:>15}  {rating}")?;
        }
        self.summaries().iter().try_for_each(|summary| writeln!(out, "  {summary}"))?;
        write!(out, "  {}", self.verdict())
    }
}
