//! The rows that are measured on the campaign's missions, and their targets.

use crate::{
    Scope,
    games::{Ending, Game, mean, wins},
    report::Report,
};
use starpicket::{
    bot::BotKind,
    content::{
        difficulty::Difficulty::{self, Brutal, Easy, Hard, Normal},
        error::FileError,
        load::sandbox,
        mission::Mission,
    },
    run::setup::{Setup, Stage},
};
use std::{ops::RangeInclusive, sync::Arc};

type Missions = RangeInclusive<usize>;

const ALL: Missions = 1..=12;
/// How many points of win rate count as clearly worse.
const CLEARLY: f32 = 15.0;
/// No weapon may trail the best by more points than this.
const VIABLE: f32 = 20.0;

/// The endings of one line of the table, by mission number.
struct Line(Vec<(usize, Vec<Ending>)>);

/// Who plays a line, and how.
struct Entrant<'a> {
    label: String,
    bot_kind: BotKind,
    difficulty: Difficulty,
    missions: Missions,
    alter: &'a dyn Fn(&mut Mission),
}

impl Entrant<'_> {
    fn new(bot_kind: BotKind, difficulty: Difficulty) -> Self {
        let label = format!("{}, {difficulty:?}", bot_kind.name()).to_lowercase();
        Self { label, bot_kind, difficulty, missions: ALL, alter: &|_| {} }
    }

    fn play(self, scope: &Scope, report: &mut Report) -> Result<Line, FileError> {
        let Self { label, bot_kind, difficulty, missions, alter } = self;
        let numbers = scope.missions.iter().copied().filter(|number| missions.contains(number));
        let mut games = Vec::new();
        for number in numbers.clone() {
            let setup = Setup { difficulty, ..Setup::new(Stage::Campaign(number - 1), 0) };
            let mut mission = setup.start()?.mission;
            alter(Arc::make_mut(&mut mission));
            let game = |seed| Game { mission: mission.clone(), bot_kind, seed };
            games.extend(scope.seeds.clone().map(game));
        }
        report.table("Wins, % by mission", &scope.missions);
        let endings = report.play(&label, &games);
        let by_mission = endings.chunks(scope.seeds.clone().count()).map(<[_]>::to_vec);
        let line = Line(numbers.zip(by_mission).collect());
        report.line(&label, line.figures(scope, |endings| format!("{:.0}", wins(endings))));
        Ok(line)
    }
}

impl Line {
    fn figures(&self, scope: &Scope, figure: impl Fn(&[Ending]) -> String) -> Vec<String> {
        let of = |wanted: &usize| self.0.iter().find(|(number, _)| number == wanted);
        scope.missions.iter().map(|it| of(it).map_or("-".into(), |(_, it)| figure(it))).collect()
    }

    fn within(&self, missions: Missions) -> impl Iterator<Item = &[Ending]> {
        let chosen = self.0.iter().filter(move |(number, _)| missions.contains(number));
        chosen.map(|(_, endings)| &endings[..])
    }

    /// Passes no verdict if none of these missions was played.
    fn each(&self, missions: Missions, test: fn(&[Ending]) -> bool) -> Option<bool> {
        self.within(missions).map(test).reduce(|a, b| a && b)
    }

    fn wins_over(&self, missions: Missions) -> Option<f32> {
        let endings: Vec<_> = self.within(missions).flatten().copied().collect();
        (!endings.is_empty()).then(|| wins(&endings))
    }
}

fn judge(report: &mut Report, target: &str, verdict: Option<bool>) {
    verdict.into_iter().for_each(|is_met| report.judge(target, is_met));
}

pub fn ace(scope: &Scope, report: &mut Report) -> Result<(), FileError> {
    fn minutes(endings: &[Ending]) -> f32 {
        mean(endings, |ending| ending.minutes)
    }
    let normal = Entrant::new(BotKind::Ace, Normal).play(scope, report)?;
    report.line("  (minutes)", normal.figures(scope, |it| format!("{:.1}", minutes(it))));
    let hard = Entrant::new(BotKind::Ace, Hard).play(scope, report)?;
    let brutal = Entrant::new(BotKind::Ace, Brutal).play(scope, report)?;
    judge(report, "ace wins each mission 90% on normal", normal.each(ALL, |it| wins(it) >= 90.0));
    judge(report, "ace wins each mission 50% on hard", hard.each(ALL, |it| wins(it) >= 50.0));
    judge(report, "ace wins each mission once on brutal", brutal.each(ALL, |it| wins(it) > 0.0));
    let is_right_length = normal.each(ALL, |it| (3.0..=7.0).contains(&minutes(it)));
    judge(report, "ace takes 3 to 7 minutes over each mission", is_right_length);
    Ok(())
}

pub fn rookie(scope: &Scope, report: &mut Report) -> Result<(), FileError> {
    let easy = Entrant::new(BotKind::Rookie, Easy).play(scope, report)?;
    let normal = Entrant::new(BotKind::Rookie, Normal).play(scope, report)?;
    let hull = |endings: &[Ending]| format!("{:.0}", mean(endings, |it| it.hull * 100.0));
    report.line("  (hull left, %)", normal.figures(scope, hull));
    judge(report, "rookie wins each mission 70% on easy", easy.each(ALL, |it| wins(it) >= 70.0));
    let starts_well = normal.each(1..=3, |it| wins(it) >= 90.0);
    judge(report, "rookie wins each of missions 1 to 3 90% on normal", starts_well);
    let is_tested = normal.each(12..=12, |it| wins(it) <= 50.0);
    judge(report, "rookie wins mission 12 at most 50% on normal", is_tested);
    Ok(())
}

pub fn pilot(scope: &Scope, report: &mut Report) -> Result<(), FileError> {
    half_a_player(BotKind::Pilot, scope, report)
}

pub fn builder(scope: &Scope, report: &mut Report) -> Result<(), FileError> {
    half_a_player(BotKind::Builder, scope, report)
}

fn half_a_player(bot_kind: BotKind, scope: &Scope, report: &mut Report) -> Result<(), FileError> {
    if let Some(wins) = Entrant::new(bot_kind, Normal).play(scope, report)?.wins_over(4..=12) {
        let target =
            format!("{} wins at most 20% of missions 4 to 12: {wins:.0}%", bot_kind.name());
        report.judge(target, wins <= 20.0);
    }
    Ok(())
}

pub fn idle(scope: &Scope, report: &mut Report) -> Result<(), FileError> {
    for difficulty in [Easy, Normal] {
        let entrant = Entrant::new(BotKind::Idle, difficulty);
        let target = format!("{} loses every mission", entrant.label);
        let loses = entrant.play(scope, report)?.each(ALL, |it| wins(it) == 0.0);
        judge(report, &target, loses);
    }
    Ok(())
}

pub fn weapons(scope: &Scope, report: &mut Report) -> Result<(), FileError> {
    let mut rates = Vec::new();
    for (name, _) in sandbox()?.rules.roster.weapons {
        let alter = &|mission: &mut Mission| mission.equip(&name).expect("it is in the roster");
        let label = format!("rookie, {name}");
        let entrant = Entrant { label, alter, ..Entrant::new(BotKind::Rookie, Normal) };
        rates.extend(entrant.play(scope, report)?.wins_over(ALL).map(|wins| (name.clone(), wins)));
    }
    let best = rates.iter().map(|&(_, wins)| wins).fold(0.0, f32::max);
    for (name, wins) in rates {
        let target = format!("{name} is within {VIABLE} points of the best weapon: {wins:.0}%");
        report.judge(target, wins >= best - VIABLE);
    }
    Ok(())
}

/// Barriers stay on offer, and the one tower is on offer even where it isn't yet unlocked.
pub fn single_towers(scope: &Scope, report: &mut Report) -> Result<(), FileError> {
    const LATER: Missions = 5..=12;
    let ace = |label| Entrant { label, missions: LATER, ..Entrant::new(BotKind::Ace, Normal) };
    let Some(with_all) = ace("ace, all towers".into()).play(scope, report)?.wins_over(LATER) else {
        return Ok(());
    };
    let Mission { towers, kinds, .. } = sandbox()?;
    for &tower in towers.iter().filter(|&&tower| kinds[tower].is_armed()) {
        let key = &kinds[tower].key;
        let alter = &|mission: &mut Mission| {
            mission.towers.retain(|&other| !mission.kinds[other].is_armed());
            mission.towers.extend(mission.kinds.find(key));
        };
        let line = Entrant { alter, ..ace(format!("ace, only {key}")) }.play(scope, report)?;
        let wins = line.wins_over(LATER).unwrap_or_default();
        let target = format!(
            "ace with only {key} wins {CLEARLY} points less: {wins:.0}% against {with_all:.0}%"
        );
        report.judge(target, wins <= with_all - CLEARLY);
    }
    Ok(())
}
