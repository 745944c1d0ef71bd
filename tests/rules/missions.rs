//! Mission files: what they may say, what they may not, and that whatever loads can be played.

use crate::common::*;
use glam::Vec2;
use rand::SeedableRng;
use starpicket::{
    content::{error::FileError, limits::MAX_UNITS, load::load, mission::Mission, source::Source},
    sim::{Sim, soundness, world::GameRng},
};

fn read(text: &str) -> Result<Mission, FileError> {
    load(&Source::new("bad.toml", text))
}

/// The fault is on the line of `text` that ends with `#!`.
#[track_caller]
fn assert_refused(text: &str, cause: &str) {
    let text = format!("name = 'Bad'\n{text}");
    let line = 1 + text.lines().position(|line| line.ends_with("#!")).unwrap();
    let Err(error) = read(&text) else { panic!("this loaded:\n{text}") };
    let said = error.to_string();
    let is_right =
        said.starts_with(&format!("bad.toml:{line}: ")) && error.cause.to_string().contains(cause);
    assert!(is_right, "wanted line {line} and {cause:?}, but got {said}\nfor {text}");
}

#[test]
fn only_a_name_is_required() {
    let mission = read("name = 'Bare'").unwrap();
    assert_eq!((mission.scrap, mission.hull, mission.ship.start), (150, 20, Vec2::new(3.5, 7.5)));
    assert_eq!(format!("map = '''\n{}'''\n", mission.map), map(|_, _| None));
    assert_eq!(mission.towers.len(), mission.rules.roster.towers.len());
    assert_eq!(read("").unwrap_err().cause.to_string(), "the key `name` is missing");
}

#[test]
fn a_kind_inherits_key_by_key_and_follows_changes_to_its_parent() {
    let text = "name = 'Heirs'
        unit.gun = { cost = 7, weapon.range = 9, weapon.damage = 3 }
        unit.heir = { like = 'gun', weapon.damage = 5 }";
    let kinds = read(text).unwrap().kinds;
    let heir = &kinds[kinds.find("heir").unwrap()];
    let weapon = heir.weapon.as_ref().unwrap();
    assert_eq!((&*heir.name, heir.cost.0, weapon.range.0, weapon.damage.0), ("heir", 7, 9.0, 5.0));
}

#[test]
fn false_takes_a_table_away_whether_it_is_inherited_own_or_absent() {
    let text = "name = 'Unarmed'
        unit = { gun_2.weapon = false, fighter.weapon = false, heir = { like = 'gun', weapon = false } }";
    let kinds = read(text).unwrap().kinds;
    for kind in ["gun_2", "fighter", "heir"] {
        assert!(kinds[kinds.find(kind).unwrap()].weapon.is_none(), "{kind}");
    }
}

#[test]
fn bad_syntax_keys_and_values_are_refused() {
    for (text, cause) in [
        ("scrap = #!", "quoted"),
        ("name = 'Twice' #!", "duplicate key"),
        ("scarp = 5 #!", "unknown key `scarp`; did you mean `scrap`?"),
        ("[units.gun] #!", "did you mean `unit`?"),
        ("unit = 3 #!", "[unit.NAME]"),
        ("[wave] #!", "double brackets"),
        ("wave = [3] #!", "expected a table"),
        ("scrap = 'lots' #!", "expected a number"),
        ("scrap = -1 #!", "from 0 to 1000000000, not -1"),
        ("scrap = 1.5 #!", "a whole number"),
        ("hull = 0 #!", "at least 1"),
        ("ship = [33, 7] #!", "a position on the field"),
        ("ship = [nan, 7] #!", "two numbers"),
        ("ship = [1, 2, 3] #!", "two numbers, as [x, y], not 3"),
        ("sector = 'rimm' #!", "did you mean `rim`?"),
        ("towers = ['fighter'] #!", "not a player's tower"),
    ] {
        assert_refused(text, cause);
    }
}

#[test]
fn bad_waves_are_refused() {
    assert_refused("[[wave]]\ndelay = inf #!", "a time in seconds");
    assert_refused("[[wave]] #!\ntoughness = 0", "more than 0");
    assert_refused("[[wave]]\n[[wave.group]] #!\ncount = 2", "`kind` is missing");
    for (group, cause) in [
        ("kind = 'figther' #!", "did you mean `fighter`?"),
        ("kind = 'gun' #!", "is a tower"),
        ("kind = 'ship' #!", "the player's ship"),
        ("kind = 'crawler' #!\ngate = 2", "the map has 1"),
        ("kind = 'fighter' #!\nrow = 16", "15 cells high"),
        ("kind = 'fighter'\ncount = 1e9 #!", "from 0 to 100000"),
        ("kind = 'sentry'\nroute = [[1, 1]] #!", "2 to 256 waypoints"),
    ] {
        assert_refused(&format!("[[wave]]\n[[wave.group]]\n{group}"), cause);
    }
    let no_gate = map(|x, _| (x == 31).then_some('.'));
    assert_refused(
        &format!("{no_gate}wave = [{{ group = [{{ kind = 'crawler' }}] }}] #!"),
        "no gate",
    );
}

#[test]
fn bad_places_are_refused() {
    for (places, cause) in [
        ("{ kind = 'gun' }", "either `cell` or `at`"),
        ("{ kind = 'gun', cell = [1, 1], at = [1, 1] }", "either `cell` or `at`"),
        ("{ kind = 'gun', cell = [1.5, 1] }", "two whole numbers"),
        ("{ kind = 'gun', cell = [32, 1] }", "off the field"),
        ("{ kind = 'fighter', cell = [-1, 1] }", "off the field"),
        ("{ kind = 'gun', cell = [0, 7] }", "blocked by the core"),
        ("{ kind = 'gun', cell = [3, 3] }, { kind = 'gun', cell = [3, 3] }", "blocked by a tower"),
        ("{ kind = 'gun', cell = [16, 0] }", "seal off a gate"),
        ("{ kind = 'crawler', cell = [16, 5] }", "no route"),
        ("{ kind = 'ship', at = [1, 1] }", "the player's ship"),
    ] {
        let one_door = map(|x, y| (x == 16 && y > 0).then_some('#'));
        assert_refused(&format!("{one_door}place = [{places}] #!"), cause);
    }
}

#[test]
fn bad_kinds_are_refused_where_they_are_written() {
    for (text, cause) in [
        ("[unit.gun]\nweapon.rnage = 3 #!", "did you mean `range`?"),
        ("[unit.gun]\nweapon.range = nan #!", "a distance in cells"),
        ("[unit.gun] #!\nhealth = 0", "more than 0 health"),
        ("[unit.gun]\nhealth = false #!", "expected a number"),
        ("[unit.gun]\nfootprint = [0, 1] #!", "whole cells"),
        ("[unit.gun]\nlook.sprite = 'gunn' #!", "did you mean `gun`?"),
        ("[unit.gun]\nupgrades = ['fighter'] #!", "roles differ"),
        ("[unit.gun]\nupgrades = ['missile'] #!", "footprints differ"),
        ("[unit.a]\nphase = { below = 0.5, becomes = 'raider' } #!", "sides differ"),
        ("[unit.gun] #!\nweapon.pattern.count = 1001", "1000 shots"),
        ("[unit.ship] #!\nlance.charge = false", "needs `lance.charge`"),
        ("[unit.ship] #!\nrole = 'tower'", "can't be changed"),
        ("[unit.a]\nlike = 'sentri' #!", "did you mean `sentry`?"),
        ("[unit.a]\nlike = 3 #!", "a kind's name"),
        ("[unit.a]\nlike = 'b'\n[unit.b]\nlike = 'a' #!", "a -> b -> a"),
        ("[unit.A]\n[unit.a] #!", "defined twice"),
        ("[unit.a] #!\nsplit = { kind = 'a', count = 2 }", "never ends"),
        ("[unit.a] #!\nparts = [{ kind = 'a', at = [0, 0] }]", "never ends"),
        ("[unit.a] #!\nphase = { below = 1, becomes = 'a' }", "never ends"),
        ("[unit.a]\nhatch = { kind = 'gun', most = 1, every = 1 } #!", "is a tower"),
    ] {
        assert_refused(text, cause);
    }
    assert_refused(&format!("[unit.a] #!\nabout = '{}'", "a".repeat(1001)), "1000 bytes");
}

#[test]
fn a_bad_map_is_refused_at_its_row() {
    let good = map(|_, _| None);
    for (text, line, cause) in [
        (map(|x, y| ((x, y) == (4, 2)).then_some('x')), 5, "'x' is not a map symbol"),
        (good.replace(".G", "G"), 10, "31 cells, not 32"),
        (good.replace('C', "."), 10, "[31, 7] has no route"),
        (good.replacen(&".".repeat(32), "", 1), 2, "14 rows, not 15"),
    ] {
        for newline in ["\n", "\r\n"] {
            let error = read(&format!("name = 'Bad'\n{text}").replace('\n', newline)).unwrap_err();
            assert!(
                error.line.as_ref().unwrap().0 == line && error.cause.to_string().contains(cause),
                "{error}"
            );
        }
    }
}

#[test]
fn units_beyond_the_limit_wait_their_turn() {
    let text = "hull = 1e6\nunit.flier.movement.speed = 200
        wave = [{ delay = 0, group = [{ kind = 'flier', count = 30000, every = 0 }] }]";
    let mut game = Game::new(&[], text);
    assert_eq!(game.run(1).sim.world.units.len(), MAX_UNITS);
    assert_eq!(game.run(30).station().hull, 970_000);
}

#[test]
fn a_thousand_piercing_shots_through_a_huge_crowd_take_bounded_memory() {
    let text = "ship = [28, 7.5]\nunit.dummy = { health = 1e9, size = [2, 15] }
        unit.picket.weapon = { pierce = 100000, pattern.count = 1000, shot_speed = 130 }
        wave = [{ delay = 0, group = [{ kind = 'dummy', count = 1500, every = 0 }] }]";
    let mut game = Game::new(&[], text);
    game.shoot().sim.step(&[]);
    assert!((200_000..1_000_000).contains(&game.sim.events.len()));
    assert!(game.sim.world.shots.pierced.len() < 300_000);
}

#[test]
fn whatever_loads_plays_with_no_panic_and_stays_fit_to_be_saved() {
    let sizes = extremes::Sizes { crowds: &[1, 3], volleys: &[0, 1, 7] };
    for seed in 0..200 {
        let text = extremes::Choices::random(&mut GameRng::seed_from_u64(seed)).mission(sizes);
        let mut sim = Sim::new(read(&text).unwrap(), 1);
        for tick in 0..300 {
            sim.play(&extremes::restless(tick).into());
            assert_eq!(soundness::check(&sim.world, &sim.mission), Ok(()), "tick {tick} of {text}");
        }
    }
}

#[test]
fn a_number_too_small_to_work_with_quickly_is_rounded_away_from_zero() {
    let mission = read("name = 'x'\nship = [1e-24, 0]\nunit.ship.health = 1e-38").unwrap();
    let health = mission.kinds[mission.ship.form].health.0;
    assert_eq!((mission.ship.start, health), (Vec2::new(1e-6, 0.0), 1e-6));
}

#[test]
fn a_file_that_would_take_gigabytes_to_parse_is_refused_first() {
    let text = format!("name = 'x'\nplace = [{}]", "{a.b.c=1},".repeat(100_000));
    let error = load(&Source::new("deep.toml", text)).unwrap_err();
    assert!(error.cause.to_string().contains("at most 250000"), "{error}");
}
