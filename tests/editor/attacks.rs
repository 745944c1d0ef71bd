//! The preview of an attack, and the other tools for attacks and swoops.

use crate::home::Home;
use glam::vec2;
use starpicket::{
    content::wave::Formation,
    editor::attack_sim::{
        AttackSim, MAX_SHOWN,
        loader::{Job, Loaded},
        subject::Subject::{self, Attack, Shot, Unit},
    },
    sim::{Seat, event::Event},
};

const MISSION: &str = "name = 'T'
[unit.Gunner]
like = 'fighter'
weapon = { damage = 1e9, height = 'sky', attacks = ['other', 'volley'] }
[unit.plain]
weapon.damage = 2
[unit.fan]
weapon.pattern = { count = 5, fan = 40 }
[shot.dart]
shot_speed = 20
[shot.unused]
[attack.other]
steps = [{ wait = 1 }]
[attack.unused]
steps = [{ fire = 'dart', ring = 3, wait = 0.5 }]
[attack.volley]
steps = [
    { aim = 'ship', wait = 2, fire = 'dart', ring = 7 },
]
";

fn rehearse(subject: Subject, text: &str) -> Option<Box<AttackSim>> {
    match (Job { subject, text: text.into() }).load() {
        Loaded::Playable(_, preview) => Some(preview),
        Loaded::NothingToShow => None,
        Loaded::Broken(inspection) => panic!("{:?}", inspection.errors),
    }
}

#[test]
fn a_line_is_about_the_table_that_it_is_in() {
    let lines = [
        ("name = 'T'", None),
        ("shot.a.damage = 1", Some(Shot("a".into()))),
        ("[unit.'B c'.weapon] # A comment.", Some(Unit("b c".into()))),
        ("damage = ", Some(Unit("b c".into()))),
        ("[[ attack.d.steps ]]", Some(Attack("d".into()))),
        ("[[wave]]", None),
        ("[attack]", None),
        ("e.steps = [", Some(Attack("e".into()))),
        ("    { wait = 1 },", Some(Attack("e".into()))),
    ];
    let text = lines.each_ref().map(|(line, _)| *line).join("\n");
    for (index, (line, subject)) in lines.into_iter().enumerate() {
        assert_eq!(Subject::at(&text, index), subject, "{line}");
    }
}

#[test]
fn an_attack_a_shot_or_a_unit_plays_whether_or_not_anything_uses_it() {
    let figures = |subject| rehearse(subject, MISSION).map(|it| (it.seconds(), it.peak));
    assert_eq!(figures(Attack("volley".into())), Some((Some(2.0), 7)));
    assert_eq!(figures(Attack("unused".into())), Some((Some(0.5), 3)));
    assert_eq!(figures(Shot("unused".into())), Some((Some(2.0), 2)));
    assert_eq!(figures(Unit("gunner".into())), Some((Some(3.0), 7)));
    assert!(matches!(figures(Unit("fan".into())), Some((None, 5..))));
    assert_eq!(figures(Unit("plain".into())), None);
}

#[test]
fn the_attack_loops_with_its_own_kinds_weapon_at_a_ship_that_cannot_die() {
    let mut preview = rehearse(Attack("volley".into()), MISSION).unwrap();
    let (pos, mut hits) = (vec2(12.0, 12.0), 0);
    for _ in 0..600 {
        preview.tick(Some(pos));
        assert_eq!(preview.sim.world.ship(Seat::FIRST).unwrap().pos, pos);
        let is_deadly = |event: &&Event| matches!(event, Event::Hit { damage: 1e8.., .. });
        hits += preview.sim.events.iter().filter(is_deadly).count();
    }
    assert!(hits >= 2, "{hits}");
}

#[test]
fn a_monstrous_attack_is_measured_in_part_and_never_fills_the_field() {
    let text = MISSION.replace("wait = 2,", "wait = 0.02, repeat = 50000,");
    let mut preview = rehearse(Attack("volley".into()), &text.replace("= 7", "= 1000")).unwrap();
    assert!(!preview.is_peak_known && preview.peak > MAX_SHOWN);
    for _ in 0..60 {
        preview.tick(None);
        assert!(preview.sim.world.shots.list.len() <= MAX_SHOWN);
    }
    assert!(preview.is_cut_short);
}

#[test]
fn the_preview_follows_the_typing_and_keeps_the_last_version_that_loaded() {
    let home = Home::new();
    let mut author = home.in_editor();
    author.app.drop_file(&home.write("t.toml", MISSION));
    author.wait(0.5);
    author.press("Shift+Tab End Up");
    author.wait_until_sees("volley: 2 s long, 7 shots");
    author.press("Enter Left Left Left");
    author.write("0");
    author.wait_until_sees("70 shots");
    author.write(", wiat = 1");
    author.wait_until_sees("unknown key `wiat`");
    author.assert_sees("70 shots");
    assert!(!author.sees("UNSAVED CHANGES"));

    author.press("Esc");
    author.wait_until_sees("long, 7 shots");
    assert!(!author.sees("wiat"));
    author.press("P");
    assert!(!author.sees("7 shots"));
}

#[test]
fn each_added_attack_has_names_of_its_own_and_plays() {
    let home = Home::new();
    let mut author = home.in_editor();
    for number in 1..=2 {
        author.press("Esc");
        author.click("Add an attack");
        author.wait_until_sees(&format!("my_attack_{number}: "));
    }
    author.press("Ctrl+Z Ctrl+S");
    let kinds = home.custom("new-mission").kinds;
    assert!(kinds.get("my_craft_1").is_some() && kinds.get("my_craft_2").is_none());
}

#[test]
fn a_swooping_group_takes_a_flock_and_a_route_of_one_click() {
    let home = Home::new();
    let mut author = home.in_editor();
    let group = "{ kind = 'hive_gnat', row = 3, formation = 'pincer' }";
    let text = format!("name = 'T'\nwave = [{{ group = [{group}] }}]");
    author.app.drop_file(&home.write("data/missions/t.toml", &text));
    author.wait(0.5);
    author.click("Waves");
    author.click("Pincer");
    author.click("Draw the route");
    author.assert_sees("It leaves by the edge");
    author.click_cell(9, 13);
    author.press("Enter Ctrl+S");
    let group = &home.custom("t").waves[0].groups[0];
    assert_eq!(group.route.0, [vec2(32.0, 3.0), vec2(9.5, 13.5)]);
    assert_eq!(group.formation, Some(Formation::Flock));
}
