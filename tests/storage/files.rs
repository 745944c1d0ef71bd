//! `settings.toml` and `progress.toml`.

use crate::home::*;
use starpicket::{
    run::setup::Stage,
    storage::{Profile, library::RunCategory, settings::Percent},
};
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
fn a_file_cut_in_mid_line_or_garbled_is_set_aside_and_its_good_copy_used() {
    for name in [SETTINGS, PROGRESS] {
        let home = lived_in();
        let path = home.path().join(name);
        let whole = fs::read(&path).unwrap();
        let last_equals = whole.iter().rposition(|&byte| byte == b'=').unwrap();
        let cuts = [5, last_equals].map(|end| whole[..end].to_vec());
        let zeroed_tail = [&whole[..11], &[0; 50]].concat();
        let damages = cuts.into_iter().chain([vec![0xff; 50], vec![0; 50], zeroed_tail]);
        for (number, damaged) in (1..).zip(damages) {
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
fn progress_that_is_empty_or_has_a_slip_comes_back_from_its_copy() {
    for (text, cause) in [("", "empty"), ("met = []\n[bset]", "line 2, unknown key `bset`")] {
        let home = lived_in();
        fs::write(home.path().join(PROGRESS), text).unwrap();
        let mut profile = open(&home);
        assert_eq!(what_is_kept(&profile), (5, Some(7), Some(9)));
        assert!(save(&mut profile).contains(cause));
    }
}

#[test]
fn a_damaged_file_that_cannot_be_mended_is_copied_only_once_and_its_good_copy_used() {
    let home = lived_in();
    let path = home.path().join(PROGRESS);
    fs::write(&path, "met = [").unwrap();
    make_read_only(&path);
    for _ in 0..3 {
        assert_eq!(score(&open(&home), "endless"), Some(7));
    }
    assert_eq!(["bad1", "bad2"].map(|it| path.with_added_extension(it).exists()), [true, false]);
}

#[test]
fn deleting_the_end_of_either_file_is_an_edit_that_stands() {
    let home = lived_in();
    for (name, from) in [(SETTINGS, "volume"), (PROGRESS, "[best.harrow")] {
        let text = fs::read_to_string(home.path().join(name)).unwrap();
        fs::write(home.path().join(name), &text[..text.find(from).unwrap()]).unwrap();
    }
    let mut profile = open(&home);
    assert_eq!((what_is_kept(&profile), save(&mut profile)), ((80, Some(7), None), String::new()));
}

#[test]
fn a_failed_write_is_tried_again_at_the_next_save_and_at_the_end() {
    for saves_again in [true, false] {
        let home = lived_in();
        let mut profile = open(&home);
        // Nothing can be written in a folder whose place a file has taken.
        let folders = ["config", "data"].map(|name| home.path().join(name));
        for folder in &folders {
            fs::rename(folder, folder.with_extension("away")).unwrap();
            fs::write(folder, "").unwrap();
        }
        profile.settings.shake = Percent(1);
        achieve(&mut profile, "endless", 70);
        let run = short_run(Stage::Campaign(0)).snapshot();
        profile.put_run(RunCategory::Saved, profile.name_run(&run).unwrap(), run, None);
        assert_eq!(save(&mut profile).matches("Can't save").count(), 3);
        profile.settings.flashes = Percent(2);
        assert_eq!(save(&mut profile), "", "once is enough to hear of it");

        for folder in &folders {
            fs::remove_file(folder).unwrap();
            fs::rename(folder.with_extension("away"), folder).unwrap();
        }
        let _still_open = saves_again.then(move || (save(&mut profile), profile));
        let mut after = open(&home);
        assert_eq!((after.settings.shake.0, after.settings.flashes.0), (1, 2));
        assert_eq!((score(&after, "endless"), after.runs(&RunCategory::ALL).len()), (Some(70), 1));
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
