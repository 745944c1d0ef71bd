//! Settings and progress that a released game wrote. The files are never written again: when one
//! of these tests fails, it is the migration that is wrong.

use crate::home::*;
use starpicket::{
    content::difficulty::Difficulty,
    controls::bindings::{Action, Bindings},
    run::marks::Marks,
    storage::{
        Profile,
        progress::Best,
        settings::{Percent, Settings},
    },
};
use std::{fs, path::Path};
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
fn those_that_were_shortened_by_hand_open_too() {
    let home = home_with("settings-1.toml", "progress-1.toml");
    let mut profile = open(&home);
    let Settings { volume, difficulty, weapon, .. } = &profile.settings;
    assert_eq!((volume.0, *difficulty, &weapon[..]), (35, Difficulty::Hard, "seeker"));
    assert_eq!(["endless", "harrow"].map(|it| score(&profile, it)), [Some(48_250), Some(900)]);
    assert_eq!(save(&mut profile), "");
}
