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
    words::Message,
};
use std::{ops::RangeInclusive, sync::Arc};

type Missions = RangeInclusive<usize>;

const ALL: Missions = 1..=12;
/// How many points of win rate count as clearly worse.
const CLEARLY: f32 = 15.0;
/// No weapon or ship may trail the best by more points than this.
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
    sky(&normal, &brutal, scope, report);
    Ok(())
}

/// How full the sky is in the ace's games.
fn sky(normal: &Line, brutal: &Line, scope: &Scope, report: &mut Report) {
    const LATER: Missions = 4..=12;
    report.table("The ace's sky, by mission", &scope.missions);
    let means = |label: &str, line: &Line, figure: fn(&Ending) -> usize| -> Vec<f32> {
        // A game that was lost before its boss came says nothing of that boss.
        let mean = |endings: &[Ending]| {
            let measured: Vec<_> = endings.iter().copied().filter(|it| figure(it) > 0).collect();
            if measured.is_empty() { 0.0 } else { mean(&measured, |it| figure(it) as f32) }
        };
        report.line(label, line.figures(scope, |it| format!("{:.0}", mean(it))));
        line.within(LATER).map(mean).collect()
    };
    let shots = means("median shots", normal, |it| it.shots.median);
    let enemies = means("median enemies", normal, |it| it.enemies.median);
    let crowds = means("peak enemies", normal, |it| it.enemies.peak);
    let bosses = means("peak boss shots", normal, |it| it.boss_shots);
    let brutal_bosses = means("  (on brutal)", brutal, |it| it.boss_shots);
    let share = |figures: &[f32], least: f32| {
        let reached = figures.iter().filter(|&&figure| figure >= least).count();
        (!figures.is_empty()).then(|| reached as f32 / figures.len() as f32)
    };
    let each_boss = |peaks: &[f32], least| Some(peaks.iter().all(|&it| it == 0.0 || it >= least));
    let verdicts = [
        ("the median is 20 shots in most of missions 4 on", share(&shots, 20.0).map(|it| it > 0.5)),
        ("the median is 5 shots in each of missions 4 on", share(&shots, 5.0).map(|it| it == 1.0)),
        (
            "the median is 15 enemies in most of missions 4 on",
            share(&enemies, 15.0).map(|it| it > 0.5),
        ),
        ("a third of missions 4 on peak at 120 enemies", share(&crowds, 120.0).map(|it| it > 0.33)),
        ("each boss peaks at 200 shots", each_boss(&bosses, 200.0)),
        ("each boss peaks at 450 shots on brutal", each_boss(&brutal_bosses, 450.0)),
    ];
    verdicts.into_iter().for_each(|(target, verdict)| judge(report, target, verdict));
}

pub fn novice(scope: &Scope, report: &mut Report) -> Result<(), FileError> {
    let easy = Entrant::new(BotKind::Novice, Easy).play(scope, report)?;
    let normal = Entrant::new(BotKind::Novice, Normal).play(scope, report)?;
    judge(report, "novice wins each mission 60% on easy", easy.each(ALL, |it| wins(it) >= 60.0));
    let starts_well = normal.each(1..=3, |it| wins(it) >= 80.0);
    judge(report, "novice wins each of missions 1 to 3 80% on normal", starts_well);
    Ok(())
}

pub fn rookie(scope: &Scope, report: &mut Report) -> Result<(), FileError> {
    let easy = Entrant::new(BotKind::Rookie, Easy).play(scope, report)?;
    let normal = Entrant::new(BotKind::Rookie, Normal).play(scope, report)?;
    let hull = |endings: &[Ending]| format!("{:.0}", mean(endings, |it| it.hull * 100.0));
    report.line("  (hull left, %)", normal.figures(scope, hull));
    let hits = |endings: &[Ending]| format!("{:.0}", mean(endings, |it| it.hits as f32));
    report.line("  (times hit)", normal.figures(scope, hits));
    judge(report, "rookie wins each mission 70% on easy", easy.each(ALL, |it| wins(it) >= 70.0));
    let starts_well = normal.each(1..=3, |it| wins(it) >= 90.0);
    judge(report, "rookie wins each of missions 1 to 3 90% on normal", starts_well);
    let is_tested = normal.each(12..=12, |it| wins(it) <= 50.0);
    judge(report, "rookie wins mission 12 at most 50% on normal", is_tested);
    let falls = normal.0.windows(2).filter(|pair| pair[0].0 + 1 == pair[1].0);
    let steepest = falls.map(|pair| wins(&pair[0].1) - wins(&pair[1].1)).reduce(f32::max);
    let target = "rookie's rate falls by at most 35 points from one mission to the next";
    judge(report, target, steepest.map(|fall| fall <= 35.0));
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
    let names = sandbox()?.rules.roster.weapons.into_iter().map(|(name, _)| name);
    compare("weapon", names, Mission::equip, scope, report)
}

pub fn ships(scope: &Scope, report: &mut Report) -> Result<(), FileError> {
    let names = sandbox()?.rules.ships.into_iter().map(|ship| ship.id);
    compare("ship", names, Mission::choose_ship, scope, report)
}

/// Plays each of the choices that a briefing offers, in the rookie's hands.
fn compare(
    noun: &str,
    names: impl Iterator<Item = String>,
    choose: fn(&mut Mission, &str) -> Result<(), Message>,
    scope: &Scope,
    report: &mut Report,
) -> Result<(), FileError> {
    let mut rates = Vec::new();
    for name in names {
        let alter = &|mission: &mut Mission| choose(mission, &name).expect("the rules list it");
        let label = format!("rookie, {name}");
        let entrant = Entrant { label, alter, ..Entrant::new(BotKind::Rookie, Normal) };
        rates.extend(entrant.play(scope, report)?.wins_over(ALL).map(|wins| (name.clone(), wins)));
    }
    let best = rates.iter().map(|&(_, wins)| wins).fold(0.0, f32::max);
    for (name, wins) in rates {
        let target = format!("{name} is within {VIABLE} points of the best {noun}: {wins:.0}%");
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
