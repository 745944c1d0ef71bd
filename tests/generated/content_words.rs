//! The catalogue's copy of the names, descriptions and briefings in the built-in content.

use itertools::Itertools;
use starpicket::{
    content::{load::sandbox, practice::boss_attacks},
    run::setup::{Setup, Stage},
    ui::names,
};

pub fn text() -> String {
    let mut text = "### Written by `make generated`. The English is edited in content/units, content/missions and content/rules.toml.\n".to_owned();
    text += "\n## Missions\n\n";
    for stage in Stage::all().chain([Stage::Stress]) {
        let id = format!("mission-{}", stage.id().unwrap());
        let mission = Setup::new(stage, 1).start().unwrap().mission;
        text += &message(&id, &mission.name);
        text += &message(&format!("{id}-briefing"), &mission.briefing);
    }
    let content = sandbox().unwrap();
    let kinds = &content.kinds;
    text += "\n## Ships and their specials\n\n";
    for ship in &content.rules.ships {
        text += &described(&format!("ship-{}", ship.id), &ship.name, &ship.about);
        text +=
            &described(&names::special_id(&ship.special), &ship.special.name, &ship.special.about);
    }
    text += "\n## The bosses' attacks\n\n";
    for def in boss_attacks(&content).map(|it| &kinds.attacks[it.attack]) {
        text += &described(&format!("attack-{}", def.key), def.name.as_ref().unwrap(), &def.about);
    }
    text += "\n## The names of kinds\n\n";
    for (_, def) in kinds.iter() {
        text += &message(&format!("kind-{}", def.key), &def.name);
    }
    text += "\n## Their descriptions. Each stands once, however many kinds inherit it.\n\n";
    let described = kinds.iter().map(|(_, def)| def).filter(|def| !def.about.is_empty());
    for def in described.unique_by(|def| &def.about) {
        text += &message(&format!("kind-{}-about", def.key), &def.about);
    }
    text
}

fn described(id: &str, name: &str, about: &str) -> String {
    message(id, name) + &message(&format!("{id}-about"), about)
}

fn message(id: &str, text: &str) -> String {
    match text.lines().collect_vec()[..] {
        [line] => format!("{id} = {line}\n"),
        ref lines => format!("{id} =\n    {}\n", lines.join("\n    ")),
    }
}
