//! Custom missions, dropped files, and a mission that restarts when its file is saved.

use crate::{
    home::Home,
    player::{Player, key},
};
use starpicket::{
    bot::BotKind,
    controls::state::DeviceEvent,
    run::{driver::Driver, file, setup::Stage},
};
use std::fs;

fn hull(player: &Player) -> u32 {
    player.world().station.hull
}

#[test]
fn custom_lists_good_and_broken_missions_as_they_arrive() {
    let home = Home::new();
    home.write("data/missions/good.toml", "name = 'Крепость'\nhull = 7");
    home.write("data/missions/.good.toml", "scratch");
    let mut player = home.at_title();
    player.click("Custom");
    player.assert_sees("1 MISSION");
    home.write("data/missions/bad.toml", "name = 'Bad'\nscarp = 1");
    player.wait_for_poll();
    player.assert_sees("did you mean `scrap`?");
    player.click("Крепость");
    player.click("Launch");
    assert_eq!(hull(&player), 7);
}

#[test]
fn a_dropped_file_opens_as_what_it_is() {
    let home = Home::new();
    let mut player = home.at_title();
    player.app.drop_file(&home.write("notes.txt", "hello"));
    player.wait(0.0);
    player.assert_sees("notes.txt is neither");
    player.app.drop_file(&home.write("M.TOML", "name = 'Dropped'\nhull = 7"));
    player.wait(0.0);
    player.click("Launch");
    player.wait(1.0);
    assert_eq!(hull(&player), 7);

    let run = home.path("game.run");
    fs::write(&run, file::encode(&player.run().snapshot()).unwrap()).unwrap();
    player.app.drop_file(&run);
    assert!(player.run().is_replay());
}

#[test]
fn a_file_dropped_on_unsaved_work_loses_none_of_it() {
    let home = Home::new();
    let mut author = home.in_editor();
    author.press("3");
    author.click_cell(5, 4);
    author.press("F5");
    author.wait(0.5);
    let run = home.path("game.run");
    fs::write(&run, file::encode(&author.run().snapshot()).unwrap()).unwrap();
    author.press("F5");
    author.app.drop_file(&run);
    author.press("Esc");
    author.assert_sees("UNSAVED CHANGES");

    author.app.drop_file(&home.write("other.toml", "name = 'Other'"));
    author.wait(0.0);
    author.click("Keep a draft");
    author.assert_sees("Other");
    home.in_editor().assert_sees("Restore it");
}

#[test]
fn saving_the_file_restarts_the_mission_and_a_bad_save_does_not() {
    let home = Home::new();
    let path = home.write("m.toml", "name = 'Live'\nhull = 5");
    let mut player = Player::in_stage(Stage::File(path.clone()));
    player.wait(1.0);
    fs::rename(home.write("m.toml.new", "name = 'Live'\nhull = 66"), &path).unwrap();
    player.wait_for_poll();
    assert!(hull(&player) == 66 && player.world().tick <= 1);

    player.wait(1.0);
    home.write("m.toml", "name = 'Live'\nhul = 7777");
    player.wait_for_poll();
    player.wait(20.0);
    player.assert_sees("did you mean `hull`?");
    assert!(hull(&player) == 66 && player.world().tick > 1_200);

    player.tap(key("Esc"));
    player.click("Restart");
    player.assert_sees("did you mean `hull`?");
    assert!(hull(&player) == 66 && player.world().tick <= 1);

    home.write("m.toml", "name = 'Live'\nhull = 888");
    player.wait_for_poll();
    assert!(hull(&player) == 888 && !player.sees("did you mean"));
}

#[test]
fn a_mission_reloads_while_its_author_is_elsewhere_and_waits_for_them() {
    let home = Home::new();
    let mut player = Player::in_stage(Stage::File(home.write("m.toml", "name = 'Live'")));
    player.app.device_event(DeviceEvent::Interrupted);
    home.write("m.toml", "name = 'Live'\nhull = 66");
    player.wait_for_poll();
    player.wait(1.0);
    assert_eq!((hull(&player), player.world().tick, player.sees("Paused")), (66, 0, false));
}

#[test]
fn a_bot_goes_on_playing_after_a_reload() {
    let home = Home::new();
    let mut player = Player::in_stage(Stage::File(home.write("m.toml", "name = 'Live'")));
    let bot = |seed| Driver::bot(BotKind::Ace, seed);
    player.app.session_mut().unwrap().run.driver = bot(1);
    player.app.context.make_driver = Some(Box::new(move |_, seed| Ok(bot(seed))));
    home.write("m.toml", "name = 'Live'\nhull = 66");
    player.wait_for_poll();
    assert!(hull(&player) == 66 && !player.run().has_person());
}
