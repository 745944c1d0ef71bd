//! The editor's screen, worked as an author works it.

use crate::{home::Home, player::key};
use glam::{Vec2, vec2};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};
use starpicket::{
    app::App,
    controls::{buttons::Button, state::DeviceEvent},
    field::{grid::Cell, map::Terrain},
    run::setup::Stage,
    storage::Profile,
};

#[test]
fn an_author_paints_places_writes_waves_and_saves() {
    let home = Home::new();
    let mut author = home.in_editor();
    author.press("3");
    author.drag_cells([20, 3], [20, 8]);
    author.press("1 B");
    author.drag_cells([2, 1], [4, 2]);
    author.press("6");
    author.click_cell(6, 9);

    author.press("Tab");
    author.click_cell(8, 6);
    author.drag_cells([8, 6], [9, 5]);
    author.press("Tab");
    author.click("More");
    author.click("Sentry");
    [(25, 3), (25, 9), (28, 6)].into_iter().for_each(|(x, y)| author.click_cell(x, y));
    author.press("Enter Tab 2");

    author.click("New wave");
    author.click("Add a group");
    author.click("Gunship");
    author.click("How many");
    author.write("3");
    author.click("Mission");
    author.click("Hold the station");
    author.write("Держись");
    author.press("Shift+Tab Enter");
    author.write("Mine");
    author.click("Flak");
    author.press("Ctrl+S");

    let mission = home.custom("mine");
    let key = |kind| mission.kinds[kind].key.as_str();
    assert!((3..=8).all(|row| mission.map.at(Cell(20, row)) == Terrain::Wreck));
    assert_eq!(
        [Cell(3, 1), Cell(5, 1)].map(|it| mission.map.at(it)),
        [Terrain::Deck, Terrain::Void]
    );
    assert_eq!((mission.ship.start, &*mission.briefing), (vec2(6.5, 9.5), "Держись"));
    let placed: Vec<_> =
        mission.placed.iter().map(|it| (key(it.kind), it.pos, &it.route[..])).collect();
    let route = [vec2(25.5, 9.5), vec2(28.5, 6.5)];
    assert_eq!(placed, [("gun", vec2(9.5, 5.5), &[][..]), ("sentry", vec2(25.5, 3.5), &route)]);
    let group = &mission.waves[2].groups[1];
    assert_eq!((key(group.kind.id), group.count.0), ("gunship", 3));
    assert!(mission.towers.len() == 7 && mission.towers.iter().all(|&it| key(it) != "flak"));
}

#[test]
fn a_quick_drag_lays_every_barrier_that_fits_as_one_step() {
    let home = Home::new();
    let mut author = home.at_title();
    let path = home.write(
        "data/missions/walls.toml",
        "name = 'Walls'\nplace = [{ kind = 'gun', cell = [9, 2] }]",
    );
    author.app = App::in_editor(Profile::default(), Some(Stage::File(path))).unwrap();
    author.press("Tab 8");
    for (from, to, placed) in [([3, 2], [9, 2], 7), ([20, 0], [20, 14], 21)] {
        author.drag_cells(from, to);
        author.press("Ctrl+S");
        assert_eq!(home.custom("walls").placed.len(), placed, "the last cell would seal the gate");
    }
    author.press("Ctrl+Z Ctrl+S");
    assert_eq!(home.custom("walls").placed.len(), 7);
}

#[test]
fn a_drag_ends_at_its_release_or_a_loss_of_focus_and_never_in_drawing() {
    for ending in [DeviceEvent::Up(Button::LeftMouse), DeviceEvent::Interrupted] {
        let home = Home::new();
        let mut author = home.in_editor();
        author.press("3");
        author.point_at(vec2(5.5, 4.5));
        author.app.device_event(DeviceEvent::Down(Button::LeftMouse));
        author.wait(0.0);
        author.assert_sees("NOT SAVED YET");

        let is_release = matches!(ending, DeviceEvent::Up(_));
        author.app.device_event(ending);
        (0..2).for_each(|_| author.app.draw());
        assert_eq!(author.sees("UNSAVED CHANGES"), is_release);
        author.wait(0.0);
        author.assert_sees("UNSAVED CHANGES");
    }
}

#[test]
fn a_click_meant_for_a_dialog_or_the_notice_of_a_problem_paints_nothing() {
    let home = Home::new();
    let mut author = home.in_editor();
    author.press("3 Esc");
    author.click("Go on editing");
    author.tap(Button::LeftMouse);
    author.wait(0.0);
    author.assert_sees("NOT SAVED YET");
    author.drag_cells([26, 5], [26, 9]);
    author.click("Line ");
    author.assert_sees("Next problem");
}

#[test]
fn a_bar_is_dragged_along_the_timeline_and_stretched() {
    let home = Home::new();
    let mut author = home.in_editor();
    author.click("Waves");
    let y = author.find("8 × ").unwrap().centre().y;
    let [zero, ten] = ["0 s", "10 s"].map(|mark| author.find(mark).unwrap().centre().with_y(y));
    let at = |seconds: f32| zero.lerp(ten, seconds / 10.0);
    author.drag(at(3.0), at(8.0));
    author.drag(at(12.0) + Vec2::X * 9.0, at(19.0) + Vec2::X * 9.0);
    author.press("Ctrl+S");
    let group = home.custom("new-mission").waves[0].groups[0].clone();
    assert_eq!((group.after.0, group.every.0), (5.0, 2.0));
}

#[test]
fn problems_show_at_once_and_block_a_play_test_until_undone() {
    let home = Home::new();
    let mut author = home.in_editor();
    author.press("2");
    author.drag_cells([26, 5], [26, 9]);
    author.assert_sees("the gate at [31, 7] has no route");
    author.press("F5");
    author.assert_sees("can't be played");
    author.press("Ctrl+Z Tab");
    author.assert_sees("No problems");
    author.click_cell(10, 1);
    author.assert_sees("No deck over the void");
    author.assert_sees("NOT SAVED YET");
    author.press("Ctrl+Y");
    author.assert_sees("1 problem");
}

#[test]
fn one_key_play_tests_from_a_wave_and_comes_back_to_the_same_work() {
    let home = Home::new();
    let mut author = home.in_editor();
    author.press("3");
    author.click_cell(5, 4);
    author.click("Waves");
    author.press("2 F5");
    author.wait(1.0);
    let mission = author.run().sim.mission.clone();
    assert_eq!((mission.waves.len(), mission.map.at(Cell(5, 4))), (1, Terrain::Wreck));
    assert!(author.world().tick > 0);
    author.press("F5");
    author.assert_sees("Wave 2 of 2");
    author.press("Shift+F5 Esc");
    assert_eq!(author.run().sim.mission.waves.len(), 2);
    author.click("Back to the editor");
    author.press("Ctrl+Z");
    author.assert_sees("NOT SAVED YET");
    author.app.close();
    assert!(!home.at_title().sees("Continue"));
}

#[test]
fn keys_that_type_do_nothing_else_and_letters_are_asked_for_only_in_a_field() {
    let home = Home::new();
    let mut author = home.in_editor();
    author.click("Mission");
    assert!(!author.app.is_typing());
    author.press("Enter");
    author.write("Дом");
    author.press("S Space 1 Left Backspace");
    author.write("ы");
    author.press("Enter");
    author.assert_sees("Дым");
    assert!(!author.app.is_typing());
    author.click("Hull");
    author.write("0");
    author.press("Enter");
    author.assert_sees("the hull must be at least 1");
    author.assert_sees("No problems");
}

#[test]
fn unsaved_work_outlives_a_quit_and_a_crash() {
    for crashes in [false, true] {
        let home = Home::new();
        let mut author = home.in_editor();
        author.click("Mission");
        author.press("Enter");
        author.write("Precious");
        if crashes {
            author.press("Enter");
            author.wait_for_poll();
        } else {
            author.app.close();
        }
        drop(author);
        let mut author = home.in_editor();
        author.click("Restore it");
        author.press("Esc");
        author.click("Leave the editor");
        author.click("Save");
        assert_eq!(home.custom("precious").name, "Precious");
        assert!(!home.in_editor().sees("Restore it"));
    }
}

#[test]
fn a_copy_of_a_built_in_mission_is_saved_as_a_custom_one() {
    let home = Home::new();
    let mut author = home.in_editor();
    author.press("Esc");
    author.click("Start from a built-in");
    author.click("1. ");
    author.press("Ctrl+S");
    let copy = home.custom("first-watch");
    assert!(!copy.tutorial && copy.waves.len() > 2);
}

#[test]
fn a_broken_file_opens_at_its_fault_and_is_mended_there() {
    let home = Home::new();
    let mut author = home.at_title();
    author.app.drop_file(&home.write("broken.toml", "# Mine\nname = \"Broken\nhull = 3\n"));
    author.wait(0.0);
    author.assert_sees("Line 2: this text needs a closing \"");
    author.press("Enter");
    author.write("\"");
    author.press("Ctrl+S");
    assert_eq!(home.read("broken.toml"), "# Mine\nname = \"Broken\"\nhull = 3\n");

    home.write("broken.toml", "name = 'Changed elsewhere'");
    author.wait_for_poll();
    author.assert_sees("Changed elsewhere");
}

#[test]
fn the_bots_report_comes_while_the_screen_goes_on() {
    let home = Home::new();
    let mut author = home.in_editor();
    author.press("F6");
    author.assert_sees("Cancel");
    while author.sees("Cancel") {
        author.wait_for_poll();
    }
    author.assert_sees("The ace bot won 3 of 3 games");
}

#[test]
fn random_hands_cause_no_panic_and_their_work_is_kept() {
    let keys = "Tab Tab Enter Space Delete Backspace Up Down Left Right 1 2 4 7 0 R B F N Z Y End";
    let mut buttons: Vec<_> = keys.split(' ').chain(["Page Down", "Left Ctrl"]).map(key).collect();
    buttons.extend([Button::LeftMouse; 16].into_iter().chain([Button::RightMouse; 2]));
    for (seed, page) in (1..).zip(["Map", "Towers", "Enemies", "Waves", "Mission", "Text"]) {
        let (home, rng) = (Home::new(), &mut Xoshiro256PlusPlus::seed_from_u64(seed));
        let mut author = home.in_editor();
        for turn in 0..1_500 {
            if turn % 150 == 0 && author.sees("Ctrl+S") {
                author.click(page);
            }
            let button = *buttons.choose(rng).unwrap();
            let device_events = match rng.random_range(0..10) {
                0 => vec![DeviceEvent::Down(button)],
                1 => vec![DeviceEvent::Up(button), DeviceEvent::Up(key("Left Ctrl"))],
                2 => vec![DeviceEvent::Typed(*['7', '-', 'я', '"', '.'].choose(rng).unwrap())],
                3 => vec![DeviceEvent::Wheel(rng.random_range(-3..=3))],
                4..7 => vec![DeviceEvent::Pointer(vec2(
                    rng.random_range(-60.0..1340.0),
                    rng.random_range(45.0..740.0),
                ))],
                _ => vec![DeviceEvent::Down(button), DeviceEvent::Up(button)],
            };
            device_events
                .into_iter()
                .for_each(|device_event| author.app.device_event(device_event));
            if turn % 3 == 0 {
                author.wait(0.0);
            }
        }
        author.app.close();
        drop(author);
        home.in_editor().assert_sees("Restore it");
    }
}
