//! `settings.toml`, as people write it.

use crate::home::*;
use starpicket::{
    content::difficulty::Difficulty,
    controls::bindings::{Action, Bindings},
    storage::{
        Profile,
        settings::{Percent, Settings},
    },
    words::Language,
};
use std::fs;
use tempfile::TempDir;

fn home_with(settings: impl AsRef<[u8]>) -> TempDir {
    let home = TempDir::new().unwrap();
    fs::create_dir(home.path().join("config")).unwrap();
    fs::write(home.path().join(SETTINGS), settings).unwrap();
    home
}

fn text_of(home: &TempDir) -> String {
    fs::read_to_string(home.path().join(SETTINGS)).unwrap()
}

fn keys_of(settings: &Settings, action: Action) -> Vec<String> {
    settings.keys.keys(action).iter().map(|&key| key.into()).collect()
}

/// The file's text after a change is made in the game.
fn after(text: &str, change: impl FnOnce(&mut Settings)) -> String {
    let home = home_with(text);
    let mut profile = open(&home);
    change(&mut profile.settings);
    save(&mut profile);
    assert_eq!(open(&home).settings, profile.settings);
    text_of(&home)
}

#[test]
fn letter_case_spaces_and_a_key_without_brackets_just_work() {
    let text = b"\xef\xbb\xbf# caf\xe9\r\nDifficulty = 'Hard '\r\nweapon = 'SEEKER'\r\n\
        window = [800, 6]\r\n\r\n[Keys]\r\nFire = 'm'  \r\nblueprint1 = 9\r\n";
    let home = home_with(text);
    let mut profile = open(&home);
    let settings = &profile.settings;
    assert_eq!((settings.difficulty, &settings.weapon[..]), (Difficulty::Hard, "seeker"));
    assert_eq!([Action::Fire, Action::Blueprint1].map(|it| keys_of(settings, it)), [["M"], ["9"]]);
    assert_eq!(settings.window_size(), [800, 360]);
    assert_eq!(profile.take_warnings(), []);
}

#[test]
fn a_slip_costs_only_its_own_setting_is_named_and_stays_in_the_file() {
    let slips = [
        (2, "shak = 0", "did you mean `shake`"),
        (2, "volume = 'loud'", "expected a number"),
        (2, "volume = = 50", "expected a number"),
        (2, "volume 50", "expected `=`"),
        (2, "difficulty = 'hrad'", "did you mean `hard`"),
        (2, "weapon = 'seker'", "did you mean `seeker`"),
        (2, "window = [800, 600", "a width and a height"),
        (2, "flashes = 50", "duplicate key"),
        (2, "Flashes = 50", "set twice"),
        (5, "fier = 'M'", "did you mean `fire`"),
        (5, "fire = 'Spcae'", "did you mean `Space`"),
        (5, "shake = 0", "belongs above [keys]"),
        (5, "fire = 'C'", "the key C would do two things"),
        (5, "fire = 'Esc'", "the key Esc would do two things"),
        (5, "fire = ['M', 'N', 'O']", "one or two keys"),
        (5, "fire = 'Up'\nfly_up = ['Up', 'W']", "the key Up would do two things"),
    ];
    for (line, slip, cause) in slips {
        let mut lines = vec!["flashes = 0", "colour_blind = true", "[keys]", "sell = 'O'", ""];
        lines.insert(if line == 2 { 1 } else { 4 }, slip);
        let text = lines.join("\n");
        let home = home_with(&text);
        let mut profile = open(&home);
        let mut keys = Bindings::default();
        keys.rebind(Action::Sell, 0, "O".to_owned().try_into().unwrap());
        let rest =
            Settings { flashes: Percent(0), colour_blind: true, keys, ..Settings::default() };
        assert_eq!(profile.settings, rest, "{slip}");
        let told: Vec<_> = profile.take_warnings().iter().map(ToString::to_string).collect();
        assert!(
            matches!(&told[..], [it] if it.contains(&format!("settings.toml:{line}: "))),
            "{told:?}"
        );
        assert!(told[0].contains(cause), "{told:?}");

        profile.settings.colour_blind = false;
        assert_eq!(save(&mut profile), "");
        assert_eq!(text_of(&home), text.replace("= true", "= false"));
    }
}

#[test]
fn a_warning_is_translated_all_the_way_down() {
    Language::Pseudo.make_current();
    for text in ["shak = 0", "weapon = 'seker'", "window = 1", "keys.fire = 'Esc'", "\0"] {
        let home = home_with(text);
        let warnings = open(&home).take_warnings();
        let [warning] = &warnings[..] else { panic!("{warnings:?}") };
        let translated = warning.translated();
        let english = ["unknown", "mean", "expected", "would", "garbled", "ignored", "aside"];
        assert!(english.iter().any(|word| warning.to_string().contains(word)), "{warning}");
        assert!(!english.iter().any(|word| translated.contains(word)), "{translated}");
    }
}

#[test]
fn a_line_that_is_not_toml_but_is_plain_enough_works_and_is_rewritten_only_when_it_changes() {
    let text = "shake = 50% # half\ncolour_blind = True\ndifficulty = hard\nweapon = 'seeker\n\
        game_speed = 10\n[keys\nfire = Left Alt\n";
    let home = home_with(text);
    let mut profile = open(&home);
    let Settings { shake, colour_blind, difficulty, weapon, game_speed, .. } = &profile.settings;
    assert_eq!((shake.0, game_speed.0, *colour_blind), (50, 50, true));
    assert_eq!((*difficulty, &weapon[..]), (Difficulty::Hard, "seeker"));
    assert_eq!(keys_of(&profile.settings, Action::Fire), ["Left Alt"]);
    (profile.settings.shake, profile.settings.auto_fire) = (Percent(45), true);
    assert_eq!(save(&mut profile), "");
    assert_eq!(
        text_of(&home),
        text.replace("50%", "45").replace("[keys", "auto_fire = true\n[keys")
    );
}

#[test]
fn a_change_in_the_game_touches_only_its_own_key() {
    let text = "# Mine\nVolume   = 10 # at night\n\n[keys] # left-handed\nfire = 'M'\n# the end\n";
    for text in [text.to_owned(), format!("\u{feff}{}", text.replace('\n', "\r\n"))] {
        assert_eq!(after(&text, |it| it.volume = Percent(25)), text.replace("10", "25"));
    }
    let with_shake = text.replace("night\n", "night\nshake = 0\n");
    assert_eq!(after(text, |it| it.shake = Percent(0)), with_shake);
    let rebind =
        |it: &mut Settings| _ = it.keys.rebind(Action::Sell, 0, "O".to_owned().try_into().unwrap());
    assert_eq!(after(text, rebind), text.replace("'M'\n", "'M'\nsell = [\"O\"]\n"));
}

#[test]
fn a_first_file_holds_only_what_was_changed() {
    let home = TempDir::new().unwrap();
    let mut profile = open(&home);
    profile.settings.vsync = false;
    save(&mut profile);
    assert_eq!(text_of(&home), "format = 1\nvsync = false\n");
}

#[test]
fn a_default_key_that_is_freed_does_not_come_back_unasked() {
    let rebind =
        |it: &mut Settings| _ = it.keys.rebind(Action::Fire, 0, "M".to_owned().try_into().unwrap());
    assert!(after("keys.fire = 'W'", rebind).contains("fly_up = [\"Up\"]"));
}

#[test]
fn an_edit_made_while_the_game_is_open_stands() {
    let home = home_with("volume = 10\n");
    let mut profile = open(&home);
    fs::write(home.path().join(SETTINGS), "volume = 20 # later\n[keys]\nfire = 'M'\n").unwrap();
    profile.settings.rumble = false;
    let sell_with = |profile: &mut Profile, key: &str| {
        profile.settings.keys.rebind(Action::Sell, 0, key.to_owned().try_into().unwrap());
        save(profile);
    };
    sell_with(&mut profile, "O");
    let both = "volume = 20 # later\nrumble = false\n[keys]\nfire = 'M'\nsell = [\"O\"]\n";
    assert_eq!(text_of(&home), both);

    sell_with(&mut profile, "M");
    let after_a_clash = open(&home).settings.clone();
    assert_eq!((after_a_clash.volume.0, after_a_clash.keys), (20, profile.settings.keys.clone()));
}

#[test]
fn a_slip_that_is_not_even_text_costs_only_its_own_setting() {
    let home = home_with(b"flashes = 0\nshake = caf\xe9\n");
    let mut profile = open(&home);
    assert_eq!(profile.settings.flashes, Percent(0));
    assert!(save(&mut profile).contains("settings.toml:2: "));
}

#[test]
fn a_read_only_file_is_read_and_never_replaced() {
    let home = home_with("volume = 10\n");
    make_read_only(&home.path().join(SETTINGS));
    let mut profile = open(&home);
    assert_eq!(std::mem::replace(&mut profile.settings.volume, Percent(5)), Percent(10));
    assert!(save(&mut profile).contains("read-only"));
    assert_eq!(text_of(&home), "volume = 10\n");
}

#[cfg(unix)]
#[test]
fn a_link_stays_one_whether_its_file_is_good_or_has_a_slip_or_is_garbled_or_missing() {
    for text in [Some("shake = 1"), Some("shak = 1"), Some("shake = = 1"), Some("\0\0"), None] {
        let home = TempDir::new().unwrap();
        let (link, real) = (home.path().join(SETTINGS), home.path().join("dotfile"));
        fs::create_dir(home.path().join("config")).unwrap();
        text.into_iter().for_each(|text| fs::write(&real, text).unwrap());
        std::os::unix::fs::symlink("../dotfile", &link).unwrap();
        let mut profile = open(&home);
        profile.settings.volume = Percent(15);
        save(&mut profile);
        assert!(link.is_symlink(), "{text:?}");
        assert!(fs::read_to_string(real).unwrap().contains("volume = 15"), "{text:?}");
    }
}

#[test]
fn an_unknown_ship_costs_only_that_setting() {
    for (name, expected, is_warned) in [("Tender", "tender", false), ("tendr", "picket", true)] {
        let home = TempDir::new().unwrap();
        fs::create_dir(home.path().join("config")).unwrap();
        fs::write(home.path().join(SETTINGS), format!("ship = '{name}'\nvolume = 5")).unwrap();
        let mut profile = open(&home);
        assert_eq!((&profile.settings.ship[..], profile.settings.volume.0), (expected, 5));
        assert_eq!(save(&mut profile).contains("tender"), is_warned);
    }
}
