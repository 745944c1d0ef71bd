//! Saving, continuing, rewinding, and the viewer.

use crate::player::{Player, cross, key};
use glam::vec2;
use starpicket::{
    bot::BotKind,
    content::{CAMPAIGN, difficulty::Difficulty},
    controls::{
        buttons::{Button, Direction, Pad},
        state::DeviceEvent,
    },
    run::{
        Run,
        driver::Driver,
        file,
        marks::Marks,
        setup::{Setup, Stage},
    },
    sim::Seat,
    storage::{
        Folders, Profile,
        library::{MAX_RECENT, MAX_TRY_OUTS, RunCategory},
    },
    words::numbers::grouped,
};
use std::{fs, time::Duration};
use tempfile::TempDir;

/// A fighter gets through in each wave, and the third loses it.
const DOOMED: &str = "name = 'Doomed'\nhull = 3\nunit.fighter = { leak = 1, movement.speed = 30 }\n\
    wave = [{ delay = 2, group = [{ kind = 'fighter', row = 1 }] },\
            { delay = 2, group = [{ kind = 'fighter', row = 1 }] },\
            { delay = 2, group = [{ kind = 'fighter', row = 1 }] }]";

fn profile(home: &TempDir) -> Profile {
    Profile::open(Some(Folders { config: home.path().into(), data: home.path().into() }))
}

fn playing(home: &TempDir, stage: Stage) -> Player {
    Player::in_run(profile(home), Run::start(Setup::new(stage, 1), Driver::people()).unwrap())
}

fn doomed(home: &TempDir) -> Player {
    playing(home, Stage::Text(DOOMED.into()))
}

/// Paused at the start of a minute of the first mission, played by a bot.
fn watching(home: &TempDir) -> Player {
    let bot = Driver::bot(BotKind::Ace, 1);
    let mut run = Run::start(Setup::new(Stage::Campaign(0), 1), bot).unwrap();
    run.fast_forward(3_600);
    let path = home.path().join("sent.run");
    fs::write(&path, file::encode(&run.snapshot()).unwrap()).unwrap();
    let mut player = Player::at_title(profile(home));
    player.app.drop_file(&path);
    player.tap(key("Space"));
    player
}

fn count(player: &mut Player, category: RunCategory) -> usize {
    player.app.context.profile.runs(&[category]).len()
}

#[test]
fn continue_restores_the_very_tick_paused_with_what_was_built_in_stopped_time() {
    let home = TempDir::new().unwrap();
    let mut before = doomed(&home);
    before.hold(key("Right"), 3.5);
    ["Tab", "1"].into_iter().for_each(|name| before.tap(key(name)));
    before.click_cell(10, 10);
    before.app.close();

    let mut after = Player::at_title(profile(&home));
    after.tap(key("Enter"));
    after.wait(1.0);
    assert!(after.sees("Paused") && !after.run().sim.board.towers.is_empty());
    assert_eq!(after.world().hash(), before.world().hash());
    assert_eq!(after.run().stats, before.run().stats);

    after.click("Resume");
    after.tap(key("Esc"));
    after.click("Quit to the title");
    assert!(after.sees("Continue: Doomed"));
    assert_eq!(
        (count(&mut after, RunCategory::Saved), count(&mut after, RunCategory::Recent)),
        (1, 0)
    );
}

#[test]
fn the_save_is_never_more_than_a_few_seconds_behind() {
    let home = TempDir::new().unwrap();
    let mut player = playing(&home, Stage::Text("name = 'Test'".into()));
    for _ in 0..20 {
        player.wait(1.0);
        let saved = player
            .app
            .context
            .profile
            .runs(&[RunCategory::Saved])
            .pop()
            .map_or(0, |it| it.label.ticks);
        assert!(player.world().tick - saved < 360);
    }
}

#[test]
fn playing_another_mission_leaves_the_saved_run_to_continue() {
    let home = TempDir::new().unwrap();
    playing(&home, Stage::Campaign(0)).app.close();
    let mut player = doomed(&home);
    player.wait(15.0);
    player.click("Title");
    assert!(player.sees("Continue: First Watch"));
    assert_eq!(
        (count(&mut player, RunCategory::Saved), count(&mut player, RunCategory::Recent)),
        (1, 1)
    );
}

#[test]
fn a_loss_is_rewound_to_a_wave_by_mouse_by_keys_or_by_pad() {
    let by_mouse: fn(&mut Player) = |player| player.click_through(&["Rewind", "Wave 2"]);
    let by_keys: fn(&mut Player) =
        |player| ["Right", "Enter", "Left", "Enter"].into_iter().for_each(|it| player.tap(key(it)));
    let by_pad: fn(&mut Player) = |player| {
        for way in [Direction::Right, Direction::Left] {
            player.tap(cross(way));
            player.tap(Button::Pad(Pad::A));
        }
    };
    for rewind in [by_mouse, by_keys, by_pad] {
        let home = TempDir::new().unwrap();
        let mut player = doomed(&home);
        player.wait(15.0);
        let (lost, stats) = (player.world().hash(), player.run().stats.clone());
        rewind(&mut player);
        assert_eq!((player.world().waves.begun, player.run().stats.leaks), (2, 1));
        player.wait(15.0);
        assert!(player.sees("Doomed · Normal · Picket · rewound"));
        assert_eq!((player.world().hash(), &player.run().stats), (lost, &stats));
        assert_eq!(count(&mut player, RunCategory::Recent), 2);
    }
}

#[test]
fn the_viewer_steps_skips_and_changes_speed_by_keys_by_pad_and_by_mouse() {
    let home = TempDir::new().unwrap();
    let pad = |buttons: [Pad; 7]| buttons.map(Button::Pad);
    let [right, up, down] = [Direction::Right, Direction::Up, Direction::Down].map(Pad::DPad);
    let by_keys = [".", ",", "Right", "]", "Up", "Down", "Space"].map(key);
    let by_pad =
        pad([Pad::RightTrigger, Pad::LeftTrigger, right, Pad::RightBumper, up, down, Pad::A]);
    let caps = [".", ",", "→", "]", "Faster", "Slower", "Space"];
    for buttons in [Some(by_keys), Some(by_pad), None] {
        let mut player = watching(&home);
        let wave =
            player.run().recording.rewind_points().find(|it| it.tick() > 301).unwrap().tick();
        let mut press = |control: usize, times: usize, seconds: f32| {
            for _ in 0..times {
                match buttons {
                    Some(buttons) => player.tap(buttons[control]),
                    None => player.click(caps[control]),
                }
            }
            let before = player.world().tick;
            player.wait(seconds);
            (before, player.world().tick - before)
        };
        assert_eq!([press(0, 2, 0.5), press(1, 1, 0.5)], [(2, 0), (1, 0)]);
        assert_eq!([press(2, 1, 0.5), press(3, 1, 0.5)], [(301, 0), (wave, 0)]);
        let speeds = [press(6, 1, 1.0), press(4, 5, 1.0), press(5, 7, 1.0)].map(|it| it.1);
        assert_eq!(speeds, [60, 480, 15]);
    }
}

#[test]
fn the_timeline_is_clicked_and_dragged() {
    let home = TempDir::new().unwrap();
    let mut player = watching(&home);
    player.app.device_event(DeviceEvent::Pointer(vec2(640.0, 665.0)));
    player.app.device_event(DeviceEvent::Down(Button::LeftMouse));
    player.wait(0.5);
    assert_eq!(player.world().tick, 1_800);
    player.app.device_event(DeviceEvent::Pointer(vec2(2_000.0, 100.0)));
    player.wait(0.0);
    assert_eq!(player.world().tick, 3_600);
}

#[test]
fn taking_over_goes_on_from_that_tick_after_a_countdown_and_held_keys_do_not_fly() {
    let home = TempDir::new().unwrap();
    let mut player = watching(&home);
    player.app.device_event(DeviceEvent::Down(key("Right")));
    player.wait(1.0);
    let seen = player.world().clone();
    ["T", "Enter"].into_iter().for_each(|name| player.tap(key(name)));
    player.wait(2.0);
    assert_eq!(player.world().hash(), seen.hash());
    player.wait(1.0);
    assert!(player.world().tick > seen.tick);
    assert_eq!(player.world().ship(Seat::FIRST).unwrap().pos, seen.ship(Seat::FIRST).unwrap().pos);

    player.app.close();
    let marks = Marks { bot: true, taken_over: true, ..Marks::default() };
    assert_eq!(player.app.context.profile.runs(&[RunCategory::Saved])[0].label.marks, marks);
    assert!(player.world().station.score > 0);
    assert_eq!(player.app.context.profile.progress, Default::default(), "a bot earns nothing");
}

#[test]
fn a_best_score_shows_the_help_that_it_had() {
    let home = TempDir::new().unwrap();
    let mut player = playing(&home, Stage::Campaign(0));
    player.app.context.profile.settings.game_speed = starpicket::storage::settings::Percent(50);
    player.wait(1.0);
    player.tap(key("Esc"));
    player.click_through(&["Rewind", "The start"]);
    player.wait(3.0);
    player.app.session_mut().unwrap().run.sim.world.station.score = 100;
    player.tap(key("Esc"));
    player.click_through(&["Quit to the title", "Best scores"]);
    assert!(player.sees("RS") && player.sees("rewound") && player.sees("slowed"));
    assert!(player.app.context.profile.progress.best(CAMPAIGN[0], Difficulty::Normal).is_some());
}

#[test]
fn the_list_gives_up_keeps_and_shows_a_run() {
    let home = TempDir::new().unwrap();
    doomed(&home).app.close();
    let mut player = Player::at_title(profile(&home));
    player.click_through(&["Replays", "Give up", "Keep", "Back"]);
    assert!(player.sees("Start") && count(&mut player, RunCategory::Kept) == 1);
    player.click_through(&["Replays", "Doomed"]);
    assert!(player.sees("Take over from here"));
    player.click("Leave");
    assert!(player.sees("KEPT"));
}

#[test]
fn a_file_that_is_no_run_is_explained_and_the_game_goes_on() {
    let home = TempDir::new().unwrap();
    let (mut player, path) = (doomed(&home), home.path().join("a.run"));
    fs::write(&path, "hello").unwrap();
    player.app.drop_file(&path);
    player.wait(0.5);
    assert!(player.sees("not a run file") && player.world().tick > 20);
}

const EASY_WIN: &str = "name = 'Stroll'\nunit.fighter = { leak = 0, movement.speed = 30 }\n\
    wave = [{ delay = 0, group = [{ kind = 'fighter', row = 1 }] }]";

#[test]
fn a_custom_missions_stars_and_best_score_show_in_its_list() {
    let home = TempDir::new().unwrap();
    let path = home.path().join("missions/stroll.toml");
    fs::create_dir(path.parent().unwrap()).unwrap();
    fs::write(&path, EASY_WIN).unwrap();
    let mut player = playing(&home, Stage::File(path.clone()));
    player.wait(2.0);
    player.app.close();

    let best = format!("Best {}", grouped(player.world().station.score));
    for (ending, is_the_same) in [("\n# A note", true), ("\nhull = 5", false)] {
        fs::write(&path, format!("{EASY_WIN}{ending}")).unwrap();
        let mut later = Player::at_title(profile(&home));
        later.click("Custom");
        assert!(later.sees("Stroll") && later.sees(&best) == is_the_same, "{:?}", later.lines());
    }
}

#[test]
fn saving_a_file_again_and_again_displaces_no_replay_and_earns_no_score() {
    let home = TempDir::new().unwrap();
    let mut earlier = doomed(&home);
    earlier.wait(15.0);
    earlier.app.close();
    let path = home.path().join("live.toml");
    fs::write(&path, "name = 'Live'").unwrap();
    let mut player = playing(&home, Stage::File(path.clone()));
    for version in 1..=MAX_RECENT + 5 {
        player.wait(0.1);
        player.app.session_mut().unwrap().run.sim.world.station.score = 1;
        fs::write(&path, format!("name = 'Live'\nbriefing = '{}'", "a".repeat(version))).unwrap();
        (0..2).for_each(|_| _ = player.app.poll(Duration::from_secs(1)));
        assert_eq!(player.run().sim.mission.briefing.len(), version);
    }
    let counts =
        [RunCategory::Recent, RunCategory::TryOuts].map(|category| count(&mut player, category));
    assert_eq!((counts, player.app.context.profile.progress.best.len()), ([1, MAX_TRY_OUTS], 0));
}

#[test]
fn a_win_stays_among_the_replays_when_its_file_is_then_changed() {
    let home = TempDir::new().unwrap();
    let path = home.path().join("live.toml");
    fs::write(&path, EASY_WIN).unwrap();
    let mut player = playing(&home, Stage::File(path.clone()));
    player.wait(2.0);
    fs::write(&path, "name = 'Another'").unwrap();
    (0..2).for_each(|_| _ = player.app.poll(Duration::from_secs(1)));
    assert_eq!(
        [RunCategory::Recent, RunCategory::TryOuts].map(|category| count(&mut player, category)),
        [1, 0]
    );
    assert_eq!(player.run().sim.mission.name, "Another");
}

#[test]
fn a_save_that_continue_no_longer_offers_goes_on_from_the_replays() {
    let home = TempDir::new().unwrap();
    playing(&home, Stage::Text(EASY_WIN.into())).app.close();
    let mut winner = playing(&home, Stage::Text(EASY_WIN.into()));
    winner.wait(2.0);
    winner.app.close();
    let mut player = Player::at_title(profile(&home));
    assert!(player.sees("Start"));
    player.click_through(&["Replays", "Continue"]);
    assert!(player.sees("Paused"));
    let counts =
        [RunCategory::Saved, RunCategory::Unfinished].map(|category| count(&mut player, category));
    assert_eq!(counts, [1, 0]);
}

#[test]
fn a_frame_runs_only_a_tick_or_two_of_a_vast_battle_however_many_are_owed() {
    let mut player = Player::in_mission(
        "name = 'Storm'\nwave = [{ delay = 0, group = [{ kind = 'mote', count = 1500, every = 0 }] }]
        [unit.mote]\nside = 'rogue'\nhealth = 1e9\nmovement = { style = 'wander', speed = 1 }
        [unit.mote.weapon]\nrange = 40\naim = -1\nfire_rate = 60\nsplash = 40\ndamage = 0
        pattern = { count = 200, fan = 360 }",
    );
    player.wait(0.05);
    let before = player.world().tick;
    player.app.update(Duration::from_millis(200)).unwrap();
    assert!((1..=2).contains(&(player.world().tick - before)));
}
