//! The tables of the player's guide.

use itertools::Itertools;
use starpicket::{
    content::{
        CAMPAIGN, kind::KindId, load::sandbox, mission::Mission, practice::boss_attacks,
        rules::DifficultyRules,
    },
    run::setup::{Setup, Stage},
    ui::{figures, names},
    words::numbers::{decimal, percent},
};
use std::collections::HashSet;

pub fn tables() -> String {
    let content = sandbox().unwrap();
    let Mission { kinds, rules, .. } = &content;
    let find = |key: &String| kinds.find(key).unwrap();
    let row = |kind: KindId, about: &str| {
        let figures = figures::of(&kinds[kind], kinds);
        let figures: Vec<_> = figures
            .iter()
            .map(|(figure, it)| format!("{} {it}", figure.name().to_lowercase()))
            .collect();
        vec![kinds[kind].name.clone(), about.to_owned(), figures.join(", ")]
    };
    let described = |key| row(find(key), &kinds[find(key)].about);

    let towers = rules.roster.towers.iter().map(find).flat_map(|tower| {
        let upgrades = |form: KindId| kinds[form].upgrades.iter().map(|next| next.id);
        let size = kinds[tower].footprint.0;
        let first = (tower, format!("{}x{}. {}", size.x, size.y, kinds[tower].about));
        let later = upgrades(tower).flat_map(move |second| {
            let branches = upgrades(second).map(|form| (form, kinds[form].about.clone()));
            [(second, "The upgrade.".into())].into_iter().chain(branches)
        });
        [first].into_iter().chain(later).map(move |(form, about)| {
            let mut cells = row(form, &about);
            if form == tower {
                cells[0] = format!("**{}**", cells[0]);
            }
            cells.insert(1, kinds[form].cost.0.to_string());
            cells
        })
    });
    let weapons = rules.roster.weapons.iter().map(|(_, form)| {
        let levels = kinds.levels(find(form)).filter_map(|level| kinds[level].weapon.as_ref());
        let damage: Vec<_> = levels.map(|weapon| decimal(weapon.damage_per_second())).collect();
        vec![kinds[find(form)].name.clone(), kinds[find(form)].about.clone(), damage.join(", ")]
    });
    [
        table(
            "The ships",
            "ship | | health | speed | damage | uplink | special | uses stored | one use takes",
            ships(&content),
        ),
        table("The ship's weapons", "weapon | | damage a second, by level", weapons),
        table("Towers", "tower | cost | | figures", towers),
        table("Enemies", "enemy | | figures", rules.roster.enemies.iter().map(described)),
        table(
            "Bosses",
            "boss | | figures of its first phase",
            rules.roster.bosses.iter().map(described),
        ),
        table("The bosses' attacks", "boss | attack | id | | bonus", attacks(&content)),
        table(
            "The campaign",
            "mission | id | sector | waves | new towers | new enemies",
            campaign(),
        ),
        table("Difficulties", "times normal | easy | hard | brutal", difficulties(&content)),
    ]
    .concat()
}

fn table(title: &str, header: &str, rows: impl IntoIterator<Item = Vec<String>>) -> String {
    let rule = "| --- ".repeat(header.split('|').count());
    let rows: String = rows.into_iter().map(|row| format!("| {} |\n", row.join(" | "))).collect();
    format!("\n## {title}\n\n| {header} |\n{rule}|\n{rows}")
}

fn ships(Mission { rules, .. }: &Mission) -> impl Iterator<Item = Vec<String>> {
    rules.ships.iter().map(|ship| {
        let special = &ship.special;
        let mut cells = vec![ship.name.clone(), ship.about.clone()];
        cells.extend([ship.health, ship.speed, ship.damage, ship.uplink].map(|it| percent(it.0)));
        cells.extend([
            format!("**{}.** {}", special.name, special.about),
            special.charges.0.to_string(),
            format!("{} grazes, or {} s", special.grazes.0, decimal(special.recharge.0)),
        ]);
        cells
    })
}

fn attacks(content: &Mission) -> impl Iterator<Item = Vec<String>> {
    boss_attacks(content).map(|it| {
        let (boss, def) = (&content.kinds[it.boss], &content.kinds.attacks[it.attack]);
        let id = format!("`{}`", def.key);
        vec![boss.name.clone(), names::attack(def), id, def.about.clone(), def.bonus.0.to_string()]
    })
}

fn campaign() -> Vec<Vec<String>> {
    let mut met = HashSet::new();
    let row = |(index, id): (usize, &&str)| {
        let mission = Setup::new(Stage::Campaign(index), 1).start().unwrap().mission;
        let enemies = mission.waves.iter().flat_map(|wave| &wave.groups).map(|group| group.kind.id);
        let [towers, enemies] = [mission.towers.clone(), enemies.collect()].map(|kinds| {
            let names = kinds.into_iter().map(|kind| mission.kinds[kind].name.clone());
            names.filter(|name| met.insert(name.clone())).join(", ")
        });
        let (name, sector) =
            (format!("{}. {}", index + 1, mission.name), names::sector(mission.sector));
        vec![name, format!("`{id}`"), sector, mission.waves.len().to_string(), towers, enemies]
    };
    CAMPAIGN.iter().enumerate().map(row).collect()
}

fn difficulties(Mission { rules, .. }: &Mission) -> Vec<Vec<String>> {
    let row = |name: &str, read: fn(&DifficultyRules) -> f32| {
        let factors = [&rules.easy, &rules.hard, &rules.brutal].map(|it| decimal(read(it)));
        [name.to_owned()].into_iter().chain(factors).collect()
    };
    vec![
        row("enemy health", |it| it.health.0),
        row("enemies in a group", |it| it.numbers.0),
        row("enemy damage", |it| it.damage.0),
        row("enemy rate of fire", |it| it.fire_rate.0),
        row("enemy shot speed", |it| it.shot_speed.0),
        row("shots in a pattern", |it| it.pattern.0),
        row("starting scrap and wave pay", |it| it.scrap.0),
        row("hull", |it| it.hull.0),
        row("score", |it| it.score.0),
    ]
}
