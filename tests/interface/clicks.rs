//! A click belongs to what it was aimed at.

use crate::player::{Player, key};
use starpicket::{
    controls::buttons::Button, run::setup::Stage, storage::Profile, view::projection::to_field,
};
use std::{fs, time::Duration};
use tempfile::TempDir;

const LESSON: &str = "name = 'Lesson'\ntutorial = true\nscrap = 900
    wave = [{ delay = 0, group = [{ kind = 'bulwark' }] }]";

fn holding_a_gun(mut player: Player) -> Player {
    player.tap(key("1"));
    player.wait(1.5);
    player
}

#[track_caller]
fn assert_builds_nothing_through(player: &mut Player, words: &str) {
    let scrap = player.world().station.scrap;
    player.click(words);
    assert_eq!(player.world().station.scrap, scrap, "through {words:?}");
    player.click_cell(25, 4);
    assert!(player.world().station.scrap < scrap, "the blueprint must still be in hand");
}

#[test]
fn a_card_a_prompt_or_a_toast_keeps_its_click_from_the_field() {
    for words in ["NEW ENEMY", "Fly with", "Planning", "Some news"] {
        let mut player = holding_a_gun(Player::in_mission(LESSON));
        player.app.context.toasts.show("Some news".into());
        player.tap(key("Tab"));
        assert_builds_nothing_through(&mut player, words);
        assert_eq!(player.sees("Some news"), words != "Some news");
    }
}

#[test]
fn the_notice_of_a_broken_file_keeps_its_click_from_the_field() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("live.toml");
    fs::write(&path, "name = 'Live'").unwrap();
    let mut player = holding_a_gun(Player::in_stage(Stage::File(path.clone())));
    fs::write(&path, "name = 'Live'\nhul = 1").unwrap();
    (0..2).for_each(|_| _ = player.app.poll(Duration::from_secs(1)));
    player.wait(0.0);
    assert_builds_nothing_through(&mut player, "unknown key");
}

#[test]
fn a_double_click_on_resume_builds_nothing_but_a_later_click_there_does() {
    let mut player = holding_a_gun(Player::in_mission("name = 'Sandbox'"));
    player.click("Menu");
    let beneath = to_field(player.find("Resume").unwrap().centre());
    player.click("Resume");
    for (pause, is_built) in [(0.2, false), (0.5, true)] {
        player.wait(pause);
        player.tap(Button::LeftMouse);
        let tower = player.world().units.iter().find(|it| it.pos.distance(beneath) < 1.0);
        assert_eq!(tower.is_some(), is_built);
    }
}

#[test]
fn a_double_click_goes_through_one_screen_and_buys_one_upgrade() {
    let mut player = Player::at_title(Profile::default());
    player.click_through(&["Options", "Change the keys", "Back"]);
    player.tap(Button::LeftMouse);
    assert!(player.sees("Vsync"));

    let mut player = Player::in_mission(
        "name = 'Ladder'\nplace = [{ kind = 'rung', cell = [20, 7] }]
        unit.rung = { role = 'tower', side = 'player', cost = 10, upgrades = ['rung'] }",
    );
    player.click_cell(20, 7);
    player.click("Opens a further upgrade");
    player.wait(0.2);
    player.tap(Button::LeftMouse);
    assert_eq!(player.world().station.scrap, 140);
}

#[test]
fn a_button_that_only_steps_takes_both_halves_of_a_double_click() {
    let mut player = Player::at_title(Profile::default());
    player.click_through(&["Endless", "Normal"]);
    player.tap(Button::LeftMouse);
    assert!(player.sees("Brutal"));
}
