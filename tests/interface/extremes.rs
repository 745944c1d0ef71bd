//! The screens show whatever the loader accepts.

use crate::layout::assert_fits;
use crate::player::{Player, cross, key};
use glam::vec2;
use itertools::Itertools;
use starpicket::{
    controls::buttons::{Button, Direction, Pad},
    sim::{tower::Priority, unit::Unit},
    storage::Profile,
    view::projection::to_screen,
};
use std::fs;
use tempfile::TempDir;

const A: Button = Button::Pad(Pad::A);

/// The tower stands where the cursor starts, two cells ahead of the ship.
fn inspecting(kind: &str, kinds: &str) -> Player {
    let place = format!("ship = [18.5, 7.5]\nplace = [{{ kind = '{kind}', cell = [20, 7] }}]");
    let mut player = Player::in_mission(&format!("name = 'Panel'\nscrap = 999\n{place}\n{kinds}"));
    player.tap(key("B"));
    player
}

fn tower(player: &Player) -> &Unit {
    &player.world().units[1]
}

#[track_caller]
fn assert_text_is_on_screen_and_apart(player: &Player) {
    // All of the text here is a mission's own, which may be cut short.
    assert_fits(player, &player.texts());
}

fn at_briefing(text: &str) -> Player {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("mission.toml");
    fs::write(&path, text).unwrap();
    let mut player = Player::at_title(Profile::default());
    player.app.drop_file(&path);
    player.wait(0.0);
    player
}

#[test]
fn the_last_of_many_upgrades_is_bought_by_keys_by_mouse_and_by_pad() {
    let by_keys: fn(&mut Player, usize) = |player, turns| {
        (0..turns).for_each(|_| player.tap(key("Page Down")));
        player.tap(key("T"));
    };
    let by_mouse: fn(&mut Player, usize) = |player, turns| {
        (0..turns).for_each(|_| player.click("More upgrades"));
        player.click("Its last upgrade");
    };
    let by_pad: fn(&mut Player, usize) = |player, turns| {
        (0..2).for_each(|_| player.tap(cross(Direction::Down)));
        (0..turns).for_each(|_| player.tap(A));
        [cross(Direction::Up), A].into_iter().for_each(|button| player.tap(button));
    };
    for (count, work) in [3_usize, 64].into_iter().cartesian_product([by_keys, by_mouse, by_pad]) {
        let names = (1..=count).map(|it| format!("'branch{it}'")).join(",");
        let branch = |it| format!("unit.branch{it} = {{ like = 'gun', upgrades = [] }}\n");
        let branches: String = (1..=count).map(branch).collect();
        let mut player = inspecting("gun", &format!("unit.gun.upgrades = [{names}]\n{branches}"));
        work(&mut player, count.div_ceil(2) - 1);
        let kinds = &player.run().sim.mission.kinds;
        assert_eq!(kinds[tower(&player).form].key, format!("branch{count}"));
    }
}

#[test]
fn a_tower_with_a_hatch_and_a_weapon_takes_a_priority_and_a_patrol() {
    let by_keys: fn(&mut Player) =
        |player| ["R", "B"].into_iter().for_each(|name| player.tap(key(name)));
    let by_mouse: fn(&mut Player) = |player| player.click_through(&["Target", "Set the patrol"]);
    let by_pad: fn(&mut Player) = |player| {
        let presses = [cross(Direction::Down), A, cross(Direction::Up), A];
        presses.into_iter().for_each(|button| player.tap(button));
    };
    for work in [by_keys, by_mouse, by_pad] {
        let mut player =
            inspecting("hangar", "unit.hangar = { weapon.damage = 77, upgrades = [] }");
        assert!(player.sees("77") && player.sees("Sentry damage"));
        assert_text_is_on_screen_and_apart(&player);
        work(&mut player);
        assert_eq!(tower(&player).gun.priority, Priority::First);
        assert!(player.sees("sets each waypoint"));
    }
}

#[test]
fn the_panel_opens_clear_of_the_ship() {
    for (ship, column) in [(12.5, 20), (18.5, 20), (23.5, 30), (7.5, 1)] {
        let mut player = Player::in_mission(&format!(
            "name = 'Panel'\nship = [{ship}, 7.5]\nplace = [{{ kind = 'gun', cell = [{column}, 7] }}]"
        ));
        player.click_cell(column, 7);
        let [left, right] = ["Damage", "60 / 60"].map(|words| player.find(words).unwrap());
        let span = left.min.x - 30.0..right.max.x + 30.0;
        assert!(!span.contains(&to_screen(vec2(ship, 7.5)).x), "ship at {ship}");
    }
}

#[test]
fn the_last_of_many_blueprints_is_reached_by_its_page_and_its_key() {
    let kinds: String = (10..30).map(|it| format!("unit.tower{it}.like = 'gun'\n")).collect();
    let mut player = Player::in_mission(&format!("name = 'Shop'\n{kinds}"));
    ["Page Up", "4"].into_iter().for_each(|name| player.tap(key(name)));
    player.click_cell(20, 7);
    assert!(player.sees("4/4"));
    assert_eq!(player.run().sim.mission.kinds[tower(&player).form].key, "tower29");
}

#[test]
fn a_huge_number_is_abbreviated_and_never_loses_digits() {
    for (hull, shown) in
        [(999, "999"), (999_999, "999k"), (1_290_000, "1.2M"), (1_000_000_000, "1B")]
    {
        let player = Player::in_mission(&format!("name = 'Rich'\nhull = {hull}\nscrap = 1e9"));
        assert!(player.lines().iter().any(|line| line.text == shown), "{hull}");
        assert!(!player.sees("…"));
    }
}

#[test]
fn the_longest_names_and_largest_figures_stay_in_their_places() {
    let words = format!("name = '{0}', about = '{0}'", "Wide words ".repeat(90));
    let figures = "health = 1e9, cost = 1e9, weapon.damage = 1e9, weapon.pattern.count = 999";
    let player = inspecting(
        "gun",
        &format!(
            "unit.gun = {{ {words}, {figures}, upgrades = ['flak', 'arc'] }}
            unit.flak = {{ {words}, {figures} }}"
        ),
    );
    assert_text_is_on_screen_and_apart(&player);

    let wave = "wave = [{ delay = 0, group = [{ kind = 'eclipse' }] }]";
    let mut player =
        Player::in_mission(&format!("name = 'B'\n{wave}\nunit.eclipse = {{ {words} }}"));
    player.wait(1.0);
    assert!(player.sees("is entering") && player.sees("NEW ENEMY") && player.sees(" …"));
    assert_text_is_on_screen_and_apart(&player);
    assert_text_is_on_screen_and_apart(&at_briefing(&format!(
        "name = 'B'\nunit.ship = {{ {words} }}"
    )));
}

#[test]
fn a_long_briefing_can_be_read_to_its_last_letter() {
    let lines = (0..40).map(|line| format!("§{line}\n")).join("");
    for briefing in [lines, "§word ".repeat(900), "§".repeat(4_000)] {
        let mut player = at_briefing(&format!("name = 'Long'\nbriefing = '''{briefing}'''"));
        assert!(player.sees("…"));
        player.click("Read it all");
        let mut read = String::new();
        loop {
            assert_text_is_on_screen_and_apart(&player);
            read.extend(player.lines().iter().map(|it| &*it.text).filter(|it| it.contains('§')));
            if !player.sees("Read on") {
                break;
            }
            player.click("Read on");
        }
        assert_eq!(read.replace([' ', '…'], ""), briefing.replace([' ', '\n'], ""));
        player.click("Show the map");
        assert!(player.sees("EXPECT"));
    }
}
