//! The real game in a real window, with real key presses and clicks. `make test` runs these.

mod desktop;
mod edges;

use desktop::{Desktop, until};
use serde_json::{Value, json};
use std::{fs, path::Path};

const SANDBOX: &str = "name = 'Test'\nscrap = 10000\nship = [8.5, 7.5]";

fn ship(tick: &Value) -> [f64; 2] {
    [0, 1].map(|axis| tick["units"][0]["pos"][axis].as_f64().unwrap())
}

fn has_event(tick: &Value, name: &str) -> bool {
    tick["events"].as_array().is_some_and(|events| events.iter().any(|it| it["event"] == name))
}

fn towers(tick: &Value) -> Vec<Value> {
    tick["units"].as_array().unwrap()[1..].iter().map(|unit| unit["pos"].clone()).collect()
}

fn wait_for_tower(desktop: &Desktop) -> Vec<Value> {
    towers(&desktop.wait_for("a tower", |tick| has_event(tick, "building")))
}

fn settings(desktop: &Desktop) -> Option<String> {
    fs::read_to_string(desktop.path("config/starpicket/settings.toml")).ok()
}

#[test]
#[ignore = "needs Xvfb"]
fn arrows_fly_ctrl_fires_and_a_click_builds_while_it_is_held() {
    let mut desktop = Desktop::new();
    desktop.play(SANDBOX);
    assert_eq!(desktop.size(), "1280x720");
    desktop.xdo("keydown Right keydown Up");
    desktop.wait_for("the ship flying", |tick| ship(tick)[0] > 9.0 && ship(tick)[1] < 7.0);
    desktop.xdo("keyup Right keyup Up keydown Control_L");
    desktop.wait_for("a shot", |tick| tick["shots"][0]["side"] == "player");

    desktop.xdo("key 1");
    desktop.click(420.0, 340.0);
    assert_eq!(wait_for_tower(&desktop), [json!([10.5, 7.5])]);
    desktop.click(420.0, 340.0);
    let refused = desktop.wait_for("a refusal", |tick| has_event(tick, "refused"));
    assert_eq!(towers(&refused).len(), 1);

    desktop.xdo("keyup Control_L key Escape");
    desktop.click(420.0, 340.0);
    desktop.xdo("key q");
    assert_eq!(desktop.wait_for("the sale", |tick| has_event(tick, "sold"))["scrap"], 10000);
}

#[test]
#[ignore = "needs Xvfb"]
fn the_whole_game_works_without_ctrl_or_a_mouse() {
    let mut desktop = Desktop::new();
    desktop.xdo("mousemove 1599 899");
    desktop.play(SANDBOX);
    desktop.xdo("key space");
    desktop.wait_for("a shot", |tick| has_event(tick, "fired"));
    desktop.xdo("key 1 l l i b");
    assert_eq!(wait_for_tower(&desktop), [json!([12.5, 6.5])]);
}

#[test]
#[ignore = "needs Xvfb"]
fn a_mission_is_won_and_played_again() {
    let mut desktop = Desktop::new();
    desktop.play("name = 'Test'\n[[wave]]\ndelay = 900\ngroup = [{ kind = 'fighter', row = 7.5 }]");
    desktop.xdo("key g keydown Control_L");
    desktop.wait_for("the win", |tick| has_event(tick, "ended"));
    desktop.xdo("keyup Control_L");
    let again = until("the results to take Enter", || {
        desktop.xdo("key Return");
        desktop.next_line()
    });
    assert_eq!(again["tick"], 1);
}

#[test]
#[ignore = "needs Xvfb"]
fn the_mouse_stays_true_in_a_letterboxed_window() {
    let mut desktop = Desktop::new();
    desktop.play(SANDBOX);
    desktop.xdo(&format!("windowmove {0} 0 0 windowsize --sync {0} 960 800 key 1", desktop.window));
    // The screen is now three quarters of its size, with 130 pixels of bar above it.
    desktop.wait_for("a few frames", ticks(20));
    desktop.click(315.0, 60.0);
    desktop.click(420.0 * 0.75, 130.0 + 340.0 * 0.75);
    assert_eq!(wait_for_tower(&desktop), [json!([10.5, 7.5])]);
}

/// A test that passes on the `count`th line that it is shown.
fn ticks(mut count: u32) -> impl FnMut(&Value) -> bool {
    move |_| {
        count -= 1;
        count == 0
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn the_mouse_stays_true_in_fullscreen_which_is_remembered() {
    let mut desktop = Desktop::with_window_manager();
    desktop.play(SANDBOX);
    desktop.xdo("key F11");
    desktop.wait_for_size("1600x900");
    until("a tower", || {
        desktop.xdo("key 1");
        desktop.click(420.0 * 1.25, 340.0 * 1.25);
        let tick = desktop.wait_for("a few frames", ticks(10));
        towers(&tick).contains(&json!([10.5, 7.5])).then_some(())
    });
    assert_eq!(desktop.terminate(), Some(0));
    assert!(settings(&desktop).unwrap().contains("fullscreen = true"));
}

#[test]
#[ignore = "needs Xvfb"]
fn a_click_on_a_panel_builds_nothing_beneath_it() {
    let mut desktop = Desktop::new();
    desktop.play(SANDBOX);
    desktop.xdo("key 1");
    desktop.click(700.0, 20.0);
    desktop.click(1250.0, 20.0);
    desktop.wait_for_pause();
    // The pause menu's first button lies over free deck.
    desktop.click(400.0, 262.0);
    desktop.click(820.0, 140.0);
    assert_eq!(wait_for_tower(&desktop), [json!([20.5, 2.5])]);
}

/// Holds a direction and the lance while `leave` takes the player away.
fn pauses_and_returns_clean(leave: impl Fn(&mut Desktop)) {
    let mut desktop = Desktop::with_window_manager();
    desktop.play("name = 'Test'\n[unit.ship]\nmovement.speed = 0.05");
    desktop.xdo("keydown Right keydown Shift_L");
    desktop.wait_for("the lance charging", |tick| has_event(tick, "winding_up"));
    leave(&mut desktop);
    desktop.wait_for_pause();
    desktop.xdo(&format!("keyup Right keyup Shift_L windowactivate --sync {}", desktop.window));
    let first = until("the game to go on", || {
        desktop.xdo("key Return");
        desktop.next_line()
    });
    let mut waited = ticks(30);
    desktop.wait_for("half a second", |tick| {
        assert_eq!((ship(tick), &tick["shots"]), (ship(&first), &json!([])));
        waited(tick)
    });
}

#[test]
#[ignore = "needs Xvfb"]
fn losing_focus_pauses_with_no_key_stuck_and_no_lance_fired() {
    pauses_and_returns_clean(Desktop::open_another_window);
}

#[test]
#[ignore = "needs Xvfb"]
fn minimising_pauses_with_no_key_stuck_and_no_lance_fired() {
    pauses_and_returns_clean(|desktop| {
        drop(desktop.xdo(&format!("windowminimize --sync {}", desktop.window)))
    });
}

#[test]
#[ignore = "needs Xvfb"]
fn the_close_button_quits_and_the_summary_is_printed() {
    let mut desktop = Desktop::with_window_manager();
    desktop.play(SANDBOX);
    desktop.try_run("wmctrl", &format!("-i -c {}", desktop.window)).unwrap();
    desktop.wait_for("the summary", |line| line["outcome"] == "running");
    assert_eq!(desktop.exit_code(), Some(0));
}

#[test]
#[ignore = "needs Xvfb"]
fn french_and_russian_keyboards_use_the_same_places() {
    for layout in ["fr", "ru"] {
        let mut desktop = Desktop::new();
        desktop.set_layout(layout);
        desktop.play(SANDBOX);
        // X's codes for the keys that a US keyboard calls W and 1.
        desktop.xdo("key 25 10");
        desktop.wait_for("the ship climbing", |tick| ship(tick)[1] < 7.5);
        desktop.click(420.0, 340.0);
        assert_eq!(wait_for_tower(&desktop), [json!([10.5, 7.5])]);
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn settings_that_ask_for_a_sliver_get_a_usable_window() {
    let mut desktop = Desktop::new();
    desktop.write("config/starpicket/settings.toml", "window = [800, 6]\n[keys]\nfire = ['m']");
    desktop.play(SANDBOX);
    assert_eq!(desktop.size(), "800x360");
    desktop.xdo("key m");
    desktop.wait_for("the rebound key firing", |tick| has_event(tick, "fired"));
}

#[test]
#[ignore = "needs Xvfb"]
fn enter_at_the_title_starts_the_first_mission() {
    let mut desktop = Desktop::new();
    desktop.launch(&mut desktop.command(env!("CARGO_BIN_EXE_starpicket")));
    let progress = desktop.path("data/starpicket/progress.toml");
    desktop.xdo("key Return");
    until("the first mission's towers to be met", || {
        desktop.xdo("key Escape");
        fs::read_to_string(&progress).ok().filter(|text| text.contains("missile"))
    });
    assert_eq!(desktop.terminate(), Some(0));
}

#[test]
#[ignore = "needs Xvfb"]
fn sound_reaches_the_audio_device() {
    let mut desktop = Desktop::new();
    let (mut game, capture) = (desktop.game(SANDBOX), desktop.path("sound.raw"));
    desktop.launch(game.env("SDL_AUDIODRIVER", "disk").env("SDL_DISKAUDIOFILE", &capture));
    desktop.xdo("keydown Control_L");
    until("sound", || has_sound(&capture).then_some(()));
}

/// Whether a capture has a sample above -20 dBFS.
fn has_sound(capture: &Path) -> bool {
    let bytes = fs::read(capture).unwrap_or_default();
    bytes.as_chunks().0.iter().any(|&sample| f32::from_ne_bytes(sample).abs() > 0.1)
}

#[test]
#[ignore = "needs Xvfb"]
fn it_plays_with_no_sound_card_and_no_gpu_and_says_which_renderer() {
    let desktop = Desktop::new();
    let mut game = desktop.game(SANDBOX);
    game.env("SDL_AUDIODRIVER", "none").env("SDL_VIDEODRIVER", "dummy").args(["--ticks", "30"]);
    let output = game.output().unwrap();
    assert!(output.status.success());
    assert!(String::from_utf8_lossy(&output.stderr).contains("software renderer"));
    assert!(String::from_utf8_lossy(&output.stdout).contains(r#""ticks":30"#));
}

#[test]
#[ignore = "needs Xvfb"]
fn no_display_is_one_line_that_mentions_sim() {
    let desktop = Desktop::new();
    let output = desktop
        .game(SANDBOX)
        .env_remove("DISPLAY")
        .env("XDG_RUNTIME_DIR", desktop.home.path())
        .output()
        .unwrap();
    let message = String::from_utf8_lossy(&output.stderr);
    assert_eq!((output.status.code(), message.lines().count()), (Some(1), 1), "{message}");
    assert!(message.contains("sim") && output.stdout.is_empty());
}

#[test]
#[ignore = "needs Xvfb"]
fn a_script_gives_the_same_hash_with_a_window_as_without() {
    let desktop = Desktop::new();
    let script = desktop
        .write("script.jsonl", r#"{"tick": 3, "move": [1, 1], "build": "gun", "cell": [4, 4]}"#);
    let [windowed, headless] = ["play", "sim"].map(|command| {
        let picture = desktop.path(&format!("{command}.png"));
        let mut game = desktop.command(env!("CARGO_BIN_EXE_starpicket"));
        game.args([command, "first-watch", "--seed", "5", "--ticks", "40", "--json", "--script"]);
        let summary = game.arg(&script).arg("--screenshot").arg(&picture).output().unwrap().stdout;
        let reader = png::Decoder::new(std::io::Cursor::new(fs::read(picture).unwrap()))
            .read_info()
            .unwrap();
        (serde_json::from_slice::<Value>(&summary).unwrap(), reader.info().size())
    });
    assert!(windowed.0["hash"].is_string());
    assert_eq!(windowed, headless);
    assert_eq!((&windowed.0["ticks"], windowed.1), (&json!(40), (1280, 720)));
}
