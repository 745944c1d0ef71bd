//! `settings.toml` and `progress.toml`.

use crate::home::*;
use starpicket::storage::{Profile, settings::Percent};
use std::{fs, thread};
use tempfile::TempDir;

/// One whose player has turned the volume down and scored twice.
fn lived_in() -> TempDir {
    let home = TempDir::new().unwrap();
    let mut profile = open(&home);
    profile.settings.volume = Percent(5);
    achieve(&mut profile, "endless", 7);
    achieve(&mut profile, "harrow", 9);
    assert_eq!(save(&mut profile), "");
    home
}

fn what_is_kept(profile: &Profile) -> (u8, Option<u64>, Option<u64>) {
    (profile.settings.volume.0, score(profile, "endless"), score(profile, "harrow"))
}

#[test]
fn what_is_saved_comes_back() {
    let home = lived_in();
    let mut profile = open(&home);
    assert_eq!(what_is_kept(&profile), (5, Some(7), Some(9)));
    assert_eq!(save(&mut profile), "");
}

#[test]
fn a_file_cut_anywhere_or_garbled_is_set_aside_and_its_good_copy_used() {
    for name in [SETTINGS, PROGRESS] {
        let home = lived_in();
        let path = home.path().join(name);
        let whole = fs::read(&path).unwrap();
        let line_ends = (1..whole.len() - 1).filter(|&end| whole[end - 1] == b'\n').step_by(4);
        let cuts = [0, 5, whole.len() - 3].into_iter().chain(line_ends);
        let garbled = [vec![0xff; 50], vec![0; 50], b"volume = [".to_vec()];
        for (number, damaged) in (1..).zip(cuts.map(|end| whole[..end].to_vec()).chain(garbled)) {
            fs::write(&path, &damaged).unwrap();
            let mut profile = open(&home);
            assert_eq!(what_is_kept(&profile), (5, Some(7), Some(9)));
            let told = save(&mut profile);
            assert!(told.contains(name) && told.contains("last good copy is in use"), "{told}");
            assert_eq!(
                fs::read(path.with_added_extension(format!("bad{number}"))).unwrap(),
                damaged
            );
            assert_eq!(fs::read(&path).unwrap(), whole);
        }
    }
}

#[test]
fn when_the_copy_is_damaged_too_neither_is_overwritten() {
    let home = lived_in();
    let at = |ending: &str| home.path().join(format!("{PROGRESS}{ending}"));
    fs::write(at(""), "one").unwrap();
    fs::write(at(".good"), "two").unwrap();
    let mut profile = open(&home);
    achieve(&mut profile, "endless", 1);
    assert!(save(&mut profile).contains("Starting afresh"));
    assert_eq!([".bad1", ".good.bad1"].map(|it| fs::read(at(it)).unwrap()), [b"one", b"two"]);
    assert_eq!(score(&open(&home), "endless"), Some(1));
}

#[test]
fn files_of_a_newer_format_are_left_untouched() {
    let (home, newer) = (lived_in(), "format = 2\nsomething = 'new'");
    for name in [SETTINGS, PROGRESS] {
        fs::write(home.path().join(name), newer).unwrap();
    }
    let mut profile = open(&home);
    profile.settings.volume = Percent(1);
    achieve(&mut profile, "endless", 1);
    assert!(save(&mut profile).contains("from a newer Star Picket"));
    for name in [SETTINGS, PROGRESS] {
        assert_eq!(fs::read_to_string(home.path().join(name)).unwrap(), newer);
    }
}

#[test]
fn settings_written_by_hand_need_only_what_they_change_and_give_a_usable_window() {
    let home = lived_in();
    fs::write(home.path().join(SETTINGS), "window = [800, 6]").unwrap();
    let mut profile = open(&home);
    assert_eq!((profile.settings.window_size(), save(&mut profile)), ([800, 360], String::new()));
}

#[test]
fn two_copies_at_once_lose_none_of_each_others_progress_or_settings() {
    let home = TempDir::new().unwrap();
    let [mut one, mut other] = [open(&home), open(&home)];
    one.settings.volume = Percent(5);
    other.settings.shake = Percent(10);
    thread::scope(|scope| {
        for (name, mut profile) in [("one", one), ("other", other)] {
            scope.spawn(move || {
                for round in 0..25 {
                    achieve(&mut profile, &format!("{name}-{round}"), 1);
                    assert_eq!(save(&mut profile), "");
                }
            });
        }
    });
    let both = open(&home);
    assert_eq!(both.progress.best.len(), 50);
    assert_eq!((both.settings.volume, both.settings.shake), (Percent(5), Percent(10)));
}

#[cfg(unix)]
#[test]
fn settings_that_are_a_link_stay_one() {
    let home = lived_in();
    let (link, real) = (home.path().join(SETTINGS), home.path().join("dotfile"));
    fs::rename(&link, &real).unwrap();
    std::os::unix::fs::symlink(&real, &link).unwrap();
    let mut profile = open(&home);
    profile.settings.volume = Percent(15);
    save(&mut profile);
    assert!(link.is_symlink() && fs::read_to_string(real).unwrap().contains("volume = 15"));
}
