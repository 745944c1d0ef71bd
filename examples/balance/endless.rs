//! How long each bot lasts in endless, where every seed is a different map.

use crate::{
    Scope,
    games::{Game, mean},
    report::Report,
};
use starpicket::{
    bot::BotKind,
    content::error::FileError,
    run::setup::{Setup, Stage},
    sim::world::Outcome,
};

pub fn measure(scope: &Scope, report: &mut Report) -> Result<(), FileError> {
    let load = |seed| Ok((seed, Setup::new(Stage::Endless, seed).start()?.mission));
    let missions = scope.seeds.clone().map(load).collect::<Result<Vec<_>, FileError>>()?;
    report.table("Endless, minutes", ["least", " mean", " most", " wave"]);
    let mut all_lose = true;
    for bot_kind in BotKind::ALL {
        let games =
            missions.iter().cloned().map(|(seed, mission)| Game { mission, bot_kind, seed });
        let endings = report.play(bot_kind.name(), &games.collect::<Vec<_>>());
        let minutes = endings.iter().map(|ending| ending.minutes);
        let usual = mean(&endings, |ending| ending.minutes);
        let figures = [
            minutes.clone().fold(f32::MAX, f32::min),
            usual,
            minutes.fold(0.0, f32::max),
            mean(&endings, |ending| ending.wave as f32),
        ];
        report.line(bot_kind.name(), figures.map(|figure| format!("{figure:5.1}")));
        all_lose &= endings.iter().all(|ending| ending.outcome == Outcome::Lost);
        if matches!(bot_kind, BotKind::Ace | BotKind::Rookie) {
            let target = format!("{} lasts 10 to 25 minutes in endless", bot_kind.name());
            report.judge(target, (10.0..=25.0).contains(&usual));
        }
    }
    report.judge("every bot loses endless within an hour", all_lose);
    Ok(())
}
