//! Each boss's named attacks, one at a time, and whether any place is safe from them all.

use crate::{
    Scope,
    games::{Ending, Game, mean},
    report::Report,
};
use glam::Vec2;
use itertools::{Itertools, iproduct};
use starpicket::{
    bot::BotKind,
    content::{error::FileError, load::sandbox, mission::Mission, practice},
    field::grid::{COLUMNS, INSIDE, ROWS},
    run::setup::{Setup, Stage},
};
use std::sync::Arc;

pub fn measure(scope: &Scope, report: &mut Report) -> Result<(), FileError> {
    report.table("Untouched in an attack, %", ["   ace", "rookie", "novice", "  peak"]);
    let mut missions = Vec::new();
    for (index, id) in practice::ids().enumerate() {
        let mission = Setup::new(Stage::Practice(index), 0).start()?.mission;
        let [ace, rookie, novice] =
            [BotKind::Ace, BotKind::Rookie, BotKind::Novice].map(|bot_kind| {
                let game = |seed| Game { mission: mission.clone(), bot_kind, seed };
                report.play(id, &scope.seeds.clone().map(game).collect_vec())
            });
        let peak = mean(&ace, |ending| ending.boss_shots as f32);
        let figures = [untouched(&ace), untouched(&rookie), untouched(&novice), peak];
        report.line(id, figures.map(|figure| format!("{figure:6.0}")));
        report.judge(format!("rookie comes through {id} untouched"), untouched(&rookie) > 0.0);
        missions.push(mission);
    }
    let sandbox = sandbox()?;
    let by_boss = practice::boss_attacks(&sandbox).zip(missions).chunk_by(|(it, _)| it.boss);
    for (boss, attacks) in &by_boss {
        let safe = safe_places(attacks.map(|(_, mission)| mission), scope, report);
        let target =
            format!("no place is safe from {}: {} are", sandbox.kinds[boss].key, safe.len());
        report.judge(target, safe.is_empty());
    }
    Ok(())
}

fn untouched(endings: &[Ending]) -> f32 {
    mean(endings, |ending| if ending.hits == 0 { 100.0 } else { 0.0 })
}

/// The cells in which a ship that stays still is hit by none of these attacks.
fn safe_places(
    attacks: impl Iterator<Item = Arc<Mission>>,
    scope: &Scope,
    report: &mut Report,
) -> Vec<Vec2> {
    let cells =
        iproduct!(0..COLUMNS, 0..ROWS).map(|(x, y)| INSIDE.min + Vec2::new(x as f32, y as f32));
    attacks.fold(cells.collect(), |mut safe: Vec<_>, mission| {
        let parked = |&place| {
            let mut mission = Mission::clone(&mission);
            mission.ship.start = place;
            Game { mission: mission.into(), bot_kind: BotKind::Idle, seed: scope.seeds.start }
        };
        let mut endings = report.play("parked", &safe.iter().map(parked).collect_vec()).into_iter();
        safe.retain(|_| endings.next().is_some_and(|ending| ending.hits == 0));
        safe
    })
}
