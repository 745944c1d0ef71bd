//! Each boss's named attacks, one at a time, and whether any place is safe from them all.

use crate::{
    Scope,
    games::{Ending, Game, mean},
    report::Report,
};
use glam::Vec2;
use itertools::Itertools;
use starpicket::{
    bot::BotKind,
    content::{error::FileError, load::sandbox, mission::Mission, practice},
    field::grid::Cell,
    run::setup::{Setup, Stage},
};

/// The `parked` column tries one cell in this many.
const CELLS_PER_SAMPLE: usize = 7;

pub fn measure(scope: &Scope, report: &mut Report) -> Result<(), FileError> {
    report.table("Untouched in an attack, %", ["   ace", "rookie", "novice", "parked", "  peak"]);
    let mut missions = Vec::new();
    for (index, id) in practice::ids().enumerate() {
        let mission = Setup::new(Stage::Practice(index), 0).start()?.mission;
        let [ace, rookie, novice] =
            [BotKind::Ace, BotKind::Rookie, BotKind::Novice].map(|bot_kind| {
                let game = |seed| Game { mission: mission.clone(), bot_kind, seed };
                report.play(id, &scope.seeds.clone().map(game).collect_vec())
            });
        let sample = cells().step_by(CELLS_PER_SAMPLE).collect_vec();
        let parked =
            100.0 * safe_among(&sample, &mission, scope, report).len() as f32 / sample.len() as f32;
        let peak = mean(&ace, |ending| ending.boss_shots as f32);
        let figures = [untouched(&ace), untouched(&rookie), untouched(&novice), parked, peak];
        report.line(id, figures.map(|figure| format!("{figure:6.0}")));
        report.judge(format!("rookie comes through {id} untouched"), untouched(&rookie) > 0.0);
        missions.push(mission);
    }
    let sandbox = sandbox()?;
    let by_boss = practice::boss_attacks(&sandbox).zip(missions).chunk_by(|(it, _)| it.boss);
    for (boss, attacks) in &by_boss {
        let safe = attacks.fold(cells().collect_vec(), |safe, (_, mission)| {
            safe_among(&safe, &mission, scope, report)
        });
        let target =
            format!("no place is safe from {}: {} are", sandbox.kinds[boss].key, safe.len());
        report.judge(target, safe.is_empty());
    }
    Ok(())
}

fn untouched(endings: &[Ending]) -> f32 {
    mean(endings, |ending| if ending.hits == 0 { 100.0 } else { 0.0 })
}

fn cells() -> impl Iterator<Item = Vec2> {
    Cell::all().map(Cell::centre)
}

/// The places in which a ship that stays still comes through a practice untouched.
fn safe_among(places: &[Vec2], mission: &Mission, scope: &Scope, report: &mut Report) -> Vec<Vec2> {
    let parked = |&place| {
        let mut mission = mission.clone();
        mission.ship.start = place;
        Game { mission: mission.into(), bot_kind: BotKind::Idle, seed: scope.seeds.start }
    };
    let endings = report.play("parked", &places.iter().map(parked).collect_vec());
    places
        .iter()
        .zip(endings)
        .filter(|(_, ending)| ending.hits == 0)
        .map(|(&place, _)| place)
        .collect()
}
