//! Walks every screen in every language, and checks the text of each frame with `layout`.

use crate::{
    fight::{BESIDE_A_GUN, duel},
    layout,
    player::{Player, key},
};
use glam::Vec2;
use itertools::Itertools;
use starpicket::{
    app::frame_times::FrameTime,
    bot::BotKind,
    content::{CAMPAIGN, difficulty::Difficulty, load::sandbox, practice, unit::Role},
    controls::{
        buttons::{Button, Key, Pad},
        state::DeviceEvent,
    },
    run::{
        Run,
        driver::Driver,
        marks::Marks,
        setup::{Setup, Stage},
    },
    storage::{Folders, Profile, library::RunCategory, progress::Best},
    tr,
    words::Language,
};
use std::{collections::BTreeSet, fs, time::Duration};
use tempfile::TempDir;
use walkdir::WalkDir;

const ALL_MARKS: Marks = Marks { rewound: true, taken_over: true, slowed: true, bot: false };
const LICENCES: [&str; 3] = [
    include_str!("../../LICENSE"),
    include_str!("../../licences/inter.txt"),
    include_str!("../../licences/libraries.txt"),
];

/// Gathers faults instead of stopping at the first, so that one run lists them all.
#[derive(Default)]
struct Tour {
    faults: BTreeSet<String>,
    screens: BTreeSet<&'static str>,
    own_text: Vec<String>,
}

impl Tour {
    fn check(&mut self, player: &Player) {
        let screen = screen_of(player);
        let mut own_text: Vec<_> = self.own_text.iter().map(String::as_str).collect();
        // The licences are recognised line by line, since they hold almost every English word.
        let is_licence = |line: &&str| LICENCES.iter().any(|text| text.lines().contains(line));
        own_text
            .extend(player.texts().into_iter().filter(|it| screen == "Credits" && is_licence(it)));
        let faults = layout::faults(player, &own_text);
        self.faults.extend(faults.iter().map(|fault| format!("{screen}: {fault}")));
        self.screens.insert(screen);
    }

    /// Clicks every box on the screen that `path` leads to, and on each new screen that opens.
    fn explore(&mut self, start: &dyn Fn() -> Player, path: &[Vec2]) {
        let arrive = || {
            let mut player = start();
            path.iter().for_each(|&point| click(&mut player, point));
            player
        };
        let mut player = arrive();
        let screen = screen_of(&player);
        self.check(&player);
        let panels = &player.app.canvas.transcript.as_ref().unwrap().panels;
        for point in panels.iter().map(|(area, _)| area.centre()).collect_vec() {
            click(&mut player, point);
            if screen_of(&player) == screen {
                self.check(&player);
                continue;
            }
            if !self.screens.contains(screen_of(&player)) {
                self.explore(start, &[path, &[point]].concat());
            }
            player = arrive();
        }
    }
}

fn in_every_language(walk: impl Fn(&mut Tour)) {
    let mut faults = Vec::new();
    for language in [Language::English, Language::Pseudo] {
        language.make_current();
        let mut tour = Tour::default();
        walk(&mut tour);
        assert!(!tour.screens.is_empty());
        faults.extend(tour.faults);
    }
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

fn screen_of(player: &Player) -> &'static str {
    player.app.screen_name().rsplit("::").next().unwrap()
}

/// It waits long enough for the next click not to be the second half of a double click.
fn click(player: &mut Player, point: Vec2) {
    player.app.device_event(DeviceEvent::Pointer(point));
    player.tap(Button::LeftMouse);
    player.wait(0.5);
}

/// A player who has won everything with every kind of help, and has met every kind.
fn veteran(mut profile: Profile) -> Profile {
    let best = Best { score: 1_234_567, stars: 3, wave: 42, marks: ALL_MARKS };
    for (id, difficulty) in CAMPAIGN.iter().chain(&["endless"]).cartesian_product(Difficulty::ALL) {
        profile.progress.record(id, difficulty, best);
    }
    profile.progress.met.extend(sandbox().unwrap().kinds.iter().map(|(_, def)| def.key.clone()));
    profile
}

/// The ace's game, up to this tick or its end, with every mark.
fn played(stage: Stage, ticks: u32) -> Run {
    let mut run = Run::start(Setup::new(stage, 1), Driver::bot(BotKind::Ace, 1)).unwrap();
    run.fast_forward(ticks);
    run.recording.marks = Marks { bot: true, ..ALL_MARKS };
    run
}

fn at_results(run: &Run) -> Player {
    let mut run = run.fork();
    run.take_over(Driver::people());
    let mut player = Player::in_run(Profile::default(), run);
    player.wait(5.0);
    player
}

#[test]
fn every_screen_is_reached_by_clicking_and_its_text_fits() {
    let mut lost = Run::start(Setup::new(Stage::Campaign(4), 1), Driver::people()).unwrap();
    lost.fast_forward(100_000);
    let won = played(Stage::Campaign(4), 100_000);
    let practised = played(Stage::Practice(0), 100_000);
    let files = WalkDir::new("src/screens").into_iter().map(|entry| entry.unwrap().into_path());
    let code: String = files.filter_map(|path| fs::read_to_string(path).ok()).collect();
    let after_impls = code.split("impl Screen for ").skip(1);
    let all: BTreeSet<_> = after_impls.map(|rest| rest.split(' ').next().unwrap()).collect();

    in_every_language(|tour| {
        // The editor shows a mission file's own text, so it has a walk of its own.
        tour.screens.insert("Editor");
        tour.explore(&|| Player::at_title(Profile::default()), &[]);
        tour.explore(&|| at_results(&won), &[]);
        tour.explore(&|| at_results(&lost), &[]);
        tour.explore(&|| at_results(&practised), &[]);
        assert_eq!(tour.screens, all);
    });
}

#[test]
fn every_briefing_codex_entry_and_score_fits() {
    in_every_language(|tour| {
        let mut player = Player::at_title(veteran(Profile::default()));
        for button in [tr!("mission-daily"), tr!("scores")] {
            player.click(&button);
            tour.check(&player);
            player.tap(key("Esc"));
        }
        player.click(&tr!("campaign"));
        for _ in CAMPAIGN.iter() {
            // The difficulty steps on in each briefing, and so do the weapon and the ship.
            for name in ["Enter", "Up", "Right", "Up", "Right", "Up", "Right", "Esc", "Right"] {
                player.tap(key(name));
                tour.check(&player);
            }
        }
        let open_codex = || {
            let mut player = Player::at_title(veteran(Profile::default()));
            player.click(&tr!("codex"));
            player.wait(0.5);
            player
        };
        tour.screens.insert("Title");
        tour.explore(&open_codex, &[]);
    });
}

#[test]
fn every_towers_card_and_panel_fits_by_keys_and_by_pad() {
    let kinds = sandbox().unwrap().kinds;
    in_every_language(|tour| {
        tour.own_text.push("Zz".into());
        for (_, def) in kinds.iter().filter(|(_, def)| def.role == Role::Tower) {
            let place = format!("place = [{{ kind = '{}', cell = [20, 7] }}]", def.key);
            let mut player =
                Player::in_mission(&format!("name = 'Zz'\nship = [18.5, 7.5]\n{place}"));
            // The last press opens the pause menu, which lists the pad's controls.
            for button in [key("B"), Button::Pad(Pad::RightTrigger), Button::Pad(Pad::Start)] {
                player.tap(button);
                tour.check(&player);
            }
        }
        let mut player = Player::in_mission("name = 'Zz'\nscrap = 0");
        player.point_at(Vec2::new(12.0, 7.0));
        for name in ["1", "2", "3", "4", "5", "6", "7", "8", "B", "Tab"] {
            player.tap(key(name));
            tour.check(&player);
        }
    });
}

#[test]
fn the_hud_and_the_tutorial_fit_all_through_a_mission() {
    in_every_language(|tour| {
        for stage in [Stage::Campaign(0), Stage::Campaign(CAMPAIGN.len() - 1), Stage::Endless] {
            let mut player = Player::in_stage(stage);
            player.app.context.profile.progress.met = veteran(Profile::default()).progress.met;
            while screen_of(&player) == "Play" {
                player.wait(1.0);
                tour.check(&player);
            }
        }
    });
}

#[test]
fn every_attack_fits_in_the_practice_list_and_over_the_field() {
    in_every_language(|tour| {
        let mut player = Player::at_title(veteran(Profile::default()));
        tour.check(&player);
        player.click(&tr!("practice"));
        let panels = &player.app.canvas.transcript.as_ref().unwrap().panels;
        for point in panels.iter().map(|(area, _)| area.centre()).collect_vec() {
            player.app.device_event(DeviceEvent::Pointer(point));
            player.wait(0.0);
            tour.check(&player);
        }
        for index in 0..practice::ids().count() {
            let mut player = Player::in_stage(Stage::Practice(index));
            player.wait_until(|player| player.sees(&tr!("untouched")));
            player.wait(0.5);
            player.tap(key("Tab"));
            tour.check(&player);
        }
    });
}

#[test]
fn every_ships_gauge_and_the_bars_of_several_bosses_fit() {
    in_every_language(|tour| {
        tour.own_text.push("Zz Qq Lull Nothing comes".into());
        for ship in sandbox().unwrap().rules.ships {
            let mut player = Player::in_ship(&ship.id, BESIDE_A_GUN);
            for button in [key("Up"), key("V"), Button::Pad(Pad::X), key("V")] {
                player.tap(button);
                tour.check(&player);
            }
        }
        for bosses in 1..=3 {
            let mut player = Player::in_mission(&duel(bosses));
            while screen_of(&player) == "Play" {
                player.wait(1.0);
                tour.check(&player);
            }
        }
    });
}

#[test]
fn the_card_for_each_new_enemy_fits() {
    let roster = sandbox().unwrap().rules.roster;
    in_every_language(|tour| {
        for kind in roster.enemies.iter().chain(&roster.bosses) {
            let wave = format!("wave = [{{ delay = 0, group = [{{ kind = '{kind}' }}] }}]");
            let mut player = Player::in_mission(&format!("name = 'Zz'\n{wave}"));
            player.wait(2.5);
            assert!(player.sees(&tr!("card-new-enemy").to_uppercase()), "{kind}");
            tour.check(&player);
        }
    });
}

#[test]
fn the_lists_of_runs_and_missions_and_what_shows_over_them_fit() {
    let runs = [(0, 100_000), (4, 0), (4, 4_000)]
        .map(|(index, ticks)| played(Stage::Campaign(index), ticks));
    in_every_language(|tour| {
        let home = TempDir::new().unwrap();
        let profile =
            Profile::open(Some(Folders { config: home.path().into(), data: home.path().into() }));
        for (run, category) in runs.iter().cycle().zip(RunCategory::ALL) {
            let name = profile.name_run(&run.recording).unwrap();
            profile.put_run(category, name, run.snapshot(), None);
        }
        let missions = home.path().join("missions");
        let (good, broken) = (missions.join("zz.toml"), missions.join("qq.toml"));
        fs::create_dir(&missions).unwrap();
        fs::write(&good, "name = 'Zz'").unwrap();
        fs::write(&broken, "name = 'Zz'\ntowers = ['qq']").unwrap();
        tour.own_text = vec![good.display().to_string(), "name towers qq".into()];
        // An unknown name's error suggests the keys of the built-in kinds.
        tour.own_text.extend(sandbox().unwrap().rules.roster.towers);

        let mut player = Player::at_title(profile);
        player.app.frame_times.record(FrameTime {
            work: Duration::from_micros(12_345),
            present: Duration::from_micros(12_345),
            interval: Duration::from_millis(25),
        });
        for button in [tr!("replays"), tr!("custom")] {
            tour.check(&player);
            player.click(&button);
            tour.check(&player);
            player.tap(key("Esc"));
        }
        player.app.drop_file(&good);
        player.wait(0.5);
        player.click(&tr!("briefing-launch"));
        player.tap(key("F3"));
        tour.check(&player);
        fs::copy(&broken, &good).unwrap();
        (0..2).for_each(|_| _ = player.app.poll(Duration::from_secs(1)));
        player.app.drop_file(&home.path().join("zz"));
        player.wait(0.0);
        tour.check(&player);
    });
}

#[test]
fn every_key_has_a_name_in_the_catalogue() {
    Language::Pseudo.make_current();
    for name in (0..256).map(|code| Key(code).translated_name()) {
        assert!(name.chars().filter(char::is_ascii_alphabetic).count() <= 1, "{name}");
    }
}
