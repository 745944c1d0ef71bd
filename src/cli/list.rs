//! `starpicket list`.

use super::{Failure, terminal::print};
use crate::{
    content::{CAMPAIGN, load::sandbox, practice},
    run::setup::{Setup, Stage},
    words::Language,
};
use clap::ValueEnum;

pub fn run(json: bool) -> Result<(), Failure> {
    let mission = sandbox()?;
    let roster = &mission.rules.roster;
    if json {
        let weapons: Vec<_> = roster.weapons.iter().map(|(name, _)| name).collect();
        let languages = Language::value_variants().iter().filter_map(Language::to_possible_value);
        let languages: Vec<_> = languages.map(|value| value.get_name().to_owned()).collect();
        let list = serde_json::json!({
            "missions": *CAMPAIGN,
            "towers": roster.towers,
            "enemies": roster.enemies,
            "bosses": roster.bosses,
            "weapons": weapons,
            "ships": mission.rules.ships.iter().map(|ship| &ship.id).collect::<Vec<_>>(),
            "attacks": practice::ids().collect::<Vec<_>>(),
            "languages": languages,
        });
        return Ok(print(&list.to_string())?);
    }

    print("Missions")?;
    for (index, id) in CAMPAIGN.iter().enumerate() {
        let sim = Setup::new(Stage::Campaign(index), 1).start()?;
        print(&format!("  {id:<16} {}", sim.mission.name))?;
    }
    let kinds =
        [("Towers", &roster.towers), ("Enemies", &roster.enemies), ("Bosses", &roster.bosses)];
    let named_as_keyed =
        |keys: &[String]| keys.iter().map(|key| (key.clone(), key.clone())).collect();
    let sections = kinds.map(|(title, keys)| (title, named_as_keyed(keys)));
    for (title, entries) in sections.into_iter().chain([("Weapons", roster.weapons.clone())]) {
        print("")?;
        print(title)?;
        for (name, key) in entries {
            print(&format!("  {name:<16} {}", mission.kinds[mission.kinds.find(&key)?].about))?;
        }
    }
    print("\nShips")?;
    for ship in &mission.rules.ships {
        print(&format!("  {:<16} {}", ship.id, ship.about))?;
    }
    print("\nAttacks to practise")?;
    for it in practice::boss_attacks(&mission) {
        let attack = &mission.kinds.attacks[it.attack];
        print(&format!("  {:<24} {}", attack.key, attack.about))?;
    }
    Ok(())
}
