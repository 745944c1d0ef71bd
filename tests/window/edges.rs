//! Desktops that are not the usual one, and devices that go away.

use crate::{
    SANDBOX,
    desktop::{Desktop, until},
    has_sound, settings,
};
use starpicket::controls::buttons::{Key, Labels};
use std::{ffi::OsStr, fs, os::unix::ffi::OsStrExt};

/// In fullscreen with no OpenGL, on the options' first row.
fn in_fullscreen_options() -> Desktop {
    let mut desktop = Desktop::with_window_manager();
    desktop.write("config/starpicket/settings.toml", "fullscreen = true");
    let mut game = desktop.game(SANDBOX);
    game.env("SDL_VIDEO_GL_DRIVER", "none").env("SDL_VIDEO_EGL_DRIVER", "none");
    desktop.launch(game.env("SDL_OPENGL_LIBRARY", "none").env("SDL_EGL_LIBRARY", "none"));
    desktop.wait_for("the first tick", |tick| tick["tick"] == 1);
    desktop.wait_for_size("1600x900");
    desktop.xdo("key Escape Down Down Down Return");
    desktop
}

/// Steps back the value of the option that is this many rows down, and waits until that is saved.
fn step_option(desktop: &Desktop, rows: usize, saved: &str) {
    desktop.xdo(&format!("key {}Left", "Down ".repeat(rows)));
    until(saved, || settings(desktop).filter(|text| text.contains(saved)));
}

#[test]
#[ignore = "needs Xvfb"]
fn with_no_opengl_fullscreen_outlasts_a_change_of_vsync() {
    let mut desktop = in_fullscreen_options();
    step_option(&desktop, 9, "vsync = false");
    desktop.find_window();
    desktop.wait_for_size("1600x900");
    desktop.xdo("key F11");
    desktop.wait_for_size("1280x720");
}

#[test]
#[ignore = "needs Xvfb"]
fn a_size_chosen_in_fullscreen_is_taken_on_leaving_it() {
    let desktop = in_fullscreen_options();
    step_option(&desktop, 8, "960");
    desktop.xdo("key F11");
    desktop.wait_for_size("960x540");
}

#[test]
#[ignore = "needs Xvfb"]
fn shortcuts_go_by_the_letter_and_a_paste_need_not_be_utf_8() {
    // X's codes for the keys that work as V, Z, Y and S.
    for (layout, [v, z, y, s]) in [("dvorak", [60, 61, 28, 47]), ("ru", [55, 52, 29, 39])] {
        let mut desktop = Desktop::new();
        desktop.set_layout(layout);
        desktop.copy(b"Caf\xe9 Nine");
        let file = desktop.write("mission.toml", "name = 'Old'\n");
        let mut editor = desktop.command(env!("CARGO_BIN_EXE_starpicket"));
        desktop.launch(editor.arg("edit").arg(&file));
        let save_after = |keys: String, name: &str| {
            desktop.xdo(&format!("{keys} keydown Control_L key {s} keyup Control_L"));
            until(name, || fs::read_to_string(&file).ok().filter(|text| text.contains(name)));
        };
        let command = |code| format!("keydown Control_L key {code} keyup Control_L");
        desktop.xdo("keydown Shift_L key Tab keyup Shift_L key Return");
        save_after(command(v), "Caf Nine");
        save_after(command(z), "Old");
        save_after(command(y), "Caf Nine");
    }
}

#[test]
fn a_key_keeps_the_shortcut_of_its_place_only_if_no_other_key_has_that_letter() {
    let [z, b] = ["Z", "B"].map(|name| Key::try_from(name.to_owned()).unwrap());
    let russian = Labels::from([(z, "Я".into()), (b, "И".into())]);
    let neo = Labels::from([(z, "Ü".into()), (b, "Z".into())]);
    assert_eq!([z, b].map(|key| key.shortcut_name(&russian)), ["Z", "B"]);
    assert_eq!([z, b].map(|key| key.shortcut_name(&neo)), ["Ü", "Z"]);
}

#[test]
#[ignore = "needs Xvfb"]
fn sound_returns_after_its_device_is_lost() {
    // SDL's disk driver loses its device when a write fails, as it does on a pipe with no reader.
    let mut desktop = Desktop::new();
    let (mut game, device) = (desktop.game(SANDBOX), desktop.path("device"));
    desktop.try_run("mkfifo", device.to_str().unwrap()).unwrap();
    desktop.launch(game.env("SDL_AUDIODRIVER", "disk").env("SDL_DISKAUDIOFILE", &device));
    let headset = fs::File::open(&device).unwrap();
    fs::rename(desktop.write("speakers", ""), &device).unwrap();
    drop(headset);
    desktop.xdo("keydown Control_L");
    until("sound from the speakers", || has_sound(&device).then_some(()));
}

#[test]
#[ignore = "needs Xvfb"]
fn a_driver_whose_name_is_not_utf_8_is_only_a_missing_driver() {
    let desktop = Desktop::new();
    for (driver, code) in [("SDL_AUDIODRIVER", 0), ("SDL_VIDEODRIVER", 1)] {
        let mut game = desktop.game(SANDBOX);
        game.env(driver, OsStr::from_bytes(b"caf\xe9")).args(["--ticks", "30"]);
        assert_eq!(game.output().unwrap().status.code(), Some(code), "{driver}");
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn opengl_takes_vast_sprites_and_the_window_still_closes() {
    let mut desktop = Desktop::new();
    let giants = "[[place]]\nkind = 'fighter'\nat = [20, 7]\n".repeat(5_000);
    desktop.play(&format!("name = 'Test'\n{giants}[unit.fighter]\nlook.scale = 5000"));
    desktop.wait_for("a few frames", |tick| tick["tick"] == 3);
    assert_eq!(desktop.terminate(), Some(0));
}
