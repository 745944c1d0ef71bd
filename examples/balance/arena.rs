//! Each armed tower alone against each enemy: the same open deck, the same scrap, the same
//! builder, and waves that grow until they get through. The ship neither fires nor helps.

use crate::{
    Scope,
    games::{Game, mean},
    report::Report,
};
use starpicket::{
    bot::BotKind,
    content::{
        error::FileError,
        kind::KindId,
        kinds::Kinds,
        load::{load, sandbox},
        mission::Mission,
        source::Source,
        unit::{Side, UnitDef},
    },
};
use std::sync::Arc;

const SCRAP: u32 = 600;
const WAVES: u32 = 16;
/// The health and shields of the first wave, in which every unit counts for a bit extra.
const FIRST_LIFE: f32 = 250.0;
const LIFE_OF_A_BODY: f32 = 15.0;
/// Each wave has this many times the numbers of the last, and this many times the toughness.
const GROWTH: f32 = 1.2;
/// Fliers come across the whole height of the field.
const ROWS: [f32; 3] = [2.5, 7.5, 12.5];
/// Seconds over which a wave arrives.
const ARRIVAL: f32 = 12.0;

pub fn measure(scope: &Scope, report: &mut Report) -> Result<(), FileError> {
    let Mission { towers, kinds, rules, .. } = sandbox()?;
    let armed = towers.into_iter().filter(|&tower| kinds[tower].is_armed());
    let towers: Vec<_> = armed.map(|tower| kinds[tower].key.as_str()).collect();
    let mut specialities = vec![Vec::new(); towers.len()];
    report.table(&format!("Kills for {SCRAP} scrap"), towers.iter().map(|it| format!("{it:>7}")));
    // Rogues are left out, as a crowd of them destroys itself, and so are swoops, which never leak.
    let enemies = rules.roster.enemies.iter().flat_map(|key| kinds.find(key));
    for enemy in enemies.filter(|&enemy| kinds[enemy].side == Side::Alien && !kinds[enemy].swoops())
    {
        let key = kinds[enemy].key.as_str();
        let mut games = Vec::new();
        for tower in &towers {
            let mission = Arc::new(load(&arena(tower, enemy, &kinds))?);
            let game = |seed| Game { mission: mission.clone(), bot_kind: BotKind::Builder, seed };
            games.extend(scope.seeds.clone().map(game));
        }
        let endings = report.play(key, &games);
        let by_tower = endings.chunks(scope.seeds.clone().count());
        let kills: Vec<_> = by_tower.map(|it| mean(it, |ending| ending.kills as f32)).collect();
        report.line(key, kills.iter().map(|kills| format!("{kills:7.1}")));
        let is_best = |&tower: &usize| kills.iter().filter(|&&it| it >= kills[tower]).count() == 1;
        if let Some(best) = (0..towers.len()).find(is_best) {
            specialities[best].push(key);
        }
    }
    for (tower, enemies) in towers.iter().zip(specialities) {
        let target = format!("{tower} is the best against some enemy: {}", enemies.join(", "));
        report.judge(target, !enemies.is_empty());
    }
    Ok(())
}

fn arena(tower: &str, enemy: KindId, kinds: &Kinds) -> Source {
    let UnitDef { key, health, shield, .. } = &kinds[enemy];
    let wave = |number: u32| {
        let life = health.0 + shield.0 + LIFE_OF_A_BODY;
        let growth = libm::powf(GROWTH, (number - 1) as f32);
        let total = FIRST_LIFE * growth / life;
        let count = (total / ROWS.len() as f32).ceil();
        let every = ARRIVAL / count;
        let groups = ROWS.iter().enumerate().map(|(index, row)| {
            let building_time = if number == 1 { 10.0 } else { 0.0 };
            let after = building_time + every * index as f32 / ROWS.len() as f32;
            format!("{{ kind = '{key}', count = {count}, every = {every}, after = {after}, row = {row} }},")
        });
        let groups: String = groups.collect();
        format!("[[wave]]\ndelay = 0\nreward = 0\ntoughness = {growth}\ngroup = [{groups}]\n")
    };
    let waves: String = (1..=WAVES).map(wave).collect();
    let text = format!(
        "name = 'Arena'\nscrap = {SCRAP}\ntowers = ['{tower}']\n{waves}\
         [unit.ship]\naura = false\nram = 0\nleak = 0\n"
    );
    // Kills pay nothing, so that every tower is judged on the same scrap to the end.
    let family = kinds.family(enemy).into_iter();
    let unpaid: String =
        family.map(|it| format!("[unit.{}]\nscrap = 0\n", kinds[it].key)).collect();
    Source::new("arena", text + &unpaid)
}
