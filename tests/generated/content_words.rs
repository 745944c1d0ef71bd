//! The catalogue's copy of the names, descriptions and briefings in the built-in content.

use itertools::Itertools;
use starpicket::{
    content::load::sandbox,
    run::setup::{Setup, Stage},
};

pub fn text() -> String {
    let mut text = "### Written by `make generated`. The English is edited in content/units and content/missions.\n".to_owned();
    text += "\n## Missions\n\n";
    for stage in Stage::all().chain([Stage::Stress]) {
        let id = format!("mission-{}", stage.id().unwrap());
        let mission = Setup::new(stage, 1).start().unwrap().mission;
        text += &message(&id, &mission.name);
        text += &message(&format!("{id}-briefing"), &mission.briefing);
    }
    let kinds = sandbox().unwrap().kinds;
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

fn message(id: &str, text: &str) -> String {
    match text.lines().collect_vec()[..] {
        [line] => format!("{id} = {line}\n"),
        ref lines => format!("{id} =\n    {}\n", lines.join("\n    ")),
    }
}
