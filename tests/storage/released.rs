//! Settings and progress that a released game wrote. The files are never written again: when one
//! of these tests fails, it is the migration that is wrong.

use crate::home::*;
use starpicket::{
    content::difficulty::Difficulty,
    controls::{
        bindings::{Action, Bindings},
        buttons::Key,
    },
    run::marks::Marks,
    storage::{
        Profile,
        progress::Best,
        settings::{Percent, Settings},
    },
};
use std::{collections::BTreeMap, fs, path::Path};
use tempfile::TempDir;

fn home_with(settings: &str, progress: &str) -> TempDir {
    let home = TempDir::new().unwrap();
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures");
    for (fixture, name) in [(settings, SETTINGS), (progress, PROGRESS)] {
        let path = home.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, fs::read(fixtures.join(fixture)).unwrap()).unwrap();
    }
    home
}

fn assert_whole(profile: &Profile) {
    let mut keys = Bindings::default();
    let key = |name: &str| name.to_owned().try_into().unwrap();
    keys.rebind(Action::Fire, 0, key("M"));
    keys.rebind(Action::Lance, 1, key("Left Ctrl"));
    keys.rebind(Action::AutoFire, 0, key("E"));
    let [volume, effects_volume, flashes] = [60, 90, 80].map(Percent);
    let expected = Settings {
        volume,
        effects_volume,
        flashes,
        colour_blind: true,
        keys,
        ..Settings::default()
    };
    assert_eq!(profile.settings, expected);

    let (unaided, rewound) = (Marks::default(), Marks { rewound: true, ..Marks::default() });
    for (mission, difficulty, score, stars, wave, marks) in [
        ("first-watch", Difficulty::Normal, 128_100, 3, 7, unaided),
        ("boarders", Difficulty::Hard, 200_305, 3, 8, unaided),
        ("endless", Difficulty::Normal, 23_725, 0, 5, rewound),
    ] {
        let best = profile.progress.best(mission, difficulty);
        assert_eq!(best, Some(Best { score, stars, wave, marks }));
    }
    assert_eq!((profile.progress.met.len(), profile.progress.next_mission()), (9, Some(2)));
}

#[test]
fn they_open_whole_and_are_still_whole_after_a_save() {
    let home = home_with("0.1.0/settings.toml", "0.1.0/progress.toml");
    let mut profile = open(&home);
    assert_whole(&profile);
    for is_fullscreen in [true, false] {
        profile.settings.fullscreen = is_fullscreen;
        achieve(&mut profile, "daily-20270102", 1);
        assert_eq!(save(&mut profile), "");
    }
    assert_whole(&open(&home));
}

#[test]
fn settings_that_use_the_specials_key_keep_every_binding_and_it_takes_a_free_one() {
    let key = |name: &str| Key::try_from(name.to_owned()).unwrap();
    for (line, edited, spare) in [
        ("sell = [\"Q\"]", "sell = [\"V\"]", "H"),
        ("next_blueprint = [\"X\"]", "next_blueprint = [\"V\"]", "X"),
    ] {
        let home = home_with("0.1.0/settings.toml", "0.1.0/progress.toml");
        let path = home.path().join(SETTINGS);
        let text = fs::read_to_string(&path).unwrap().replace(line, edited);
        fs::write(&path, &text).unwrap();
        let mut profile = open(&home);
        let keys = profile.settings.keys.clone();
        let stored: toml::Table = text.parse().unwrap();
        let mut in_force = toml::Table::try_from(&keys).unwrap();
        in_force.remove("special");
        assert_eq!(Some(&in_force), stored["keys"].as_table());
        assert_eq!(keys.keys(Action::Special), [key(spare)]);

        // The special keeps its key when V is free again.
        profile.settings.keys.rebind(keys.action(key("V")).unwrap(), 0, key("O"));
        assert_eq!(save(&mut profile), "");
        assert_eq!(open(&home).settings.keys, profile.settings.keys);
    }
}

#[test]
fn the_special_finds_a_key_however_many_are_bound() {
    let others = Action::all().filter(|&action| action != Action::Special);
    let mut keys = (Key::A.0..).map(Key).filter(|&key| key != Key::ESCAPE);
    let table: BTreeMap<_, Vec<_>> =
        others.map(|it| (it, keys.by_ref().take(2).collect())).collect();
    let Ok(bindings) = Bindings::try_from(table.clone()) else { panic!("they were refused") };
    assert!(table.iter().all(|(&action, keys)| bindings.keys(action) == keys));
    assert_eq!(bindings.keys(Action::Special), [keys.next().unwrap()]);
}

#[test]
fn those_that_were_shortened_by_hand_open_too() {
    let home = home_with("settings-1.toml", "progress-1.toml");
    let mut profile = open(&home);
    let Settings { volume, difficulty, weapon, .. } = &profile.settings;
    assert_eq!((volume.0, *difficulty, &weapon[..]), (35, Difficulty::Hard, "seeker"));
    assert_eq!(["endless", "harrow"].map(|it| score(&profile, it)), [Some(48_250), Some(900)]);
    assert_eq!(save(&mut profile), "");
}
