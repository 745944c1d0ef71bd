//! Specials, bosses' bars and named attacks, the choice of ship, and the parts of the score.

use crate::player::{Player, key};
use starpicket::{
    content::load::sandbox,
    controls::{
        bindings::Action,
        buttons::{Button, Key, Pad},
    },
    run::setup::Stage,
    screens::play::Play,
    sim::{Seat, special::SpecialState},
    storage::Profile,
    ui::figures::{self, Figure},
    words::numbers::grouped,
};

pub const BESIDE_A_GUN: &str =
    "name = 'Zz'\nship = [8.5, 7.5]\nplace = [{ kind = 'gun', cell = [8, 7] }]";

/// Bosses that wait out one named attack, which fires nothing, and then leave.
pub fn duel(bosses: usize) -> String {
    format!(
        "name = 'Zz'
        wave = [{{ delay = 0, group = [{{ kind = 'zz', count = {bosses}, every = 0.2 }}] }}]
        [unit.zz]
        name = 'Qq'
        role = 'boss'
        health = 100
        shield = 20
        movement = {{ speed = 6, station = 26, linger = 100 }}
        weapon = {{ attacks = ['zz'], range = 40, aim = -1, calm = 2, leaves = true }}
        [attack.zz]
        name = 'Lull'
        about = 'Nothing comes.'
        bonus = 1234
        steps = [{{ wait = 6 }}]"
    )
}

fn special(player: &Player) -> SpecialState {
    player.world().pilots[Seat::FIRST].special
}

#[test]
fn the_special_goes_off_by_key_or_pad_even_with_a_blueprint_in_hand() {
    for button in [key("V"), Button::Pad(Pad::X)] {
        let mut player = Player::in_mission(BESIDE_A_GUN);
        player.tap(key("1"));
        player.tap(button);
        assert!(special(&player).active.is_running() && !player.sees("Not charged"));
        assert!(player.world().shots.list.is_empty(), "it also fired the gun");
        player.tap(button);
        assert!(player.sees("Not charged"));
        player.wait(2.0);
        assert!(!player.sees("Not charged"));
    }
}

#[test]
fn a_held_key_lifts_once_and_the_gauge_says_what_the_next_press_does() {
    for name in ["V", "Backspace"] {
        let mut player = Player::in_ship("hauler", BESIDE_A_GUN);
        let bound = Key::try_from(name.to_owned()).unwrap();
        player.app.context.profile.settings.keys.rebind(Action::Special, 0, bound);
        player.tap(key("Right"));
        assert!(player.sees("LIFT") && player.sees(name));
        player.hold(key(name), 1.0);
        assert!(special(&player).load.is_some() && player.sees("SET DOWN"), "{name}");
        player.tap(key(name));
        assert!(special(&player).load.is_none() && player.sees("LIFT"));
    }
}

#[test]
fn neither_a_press_that_closes_a_menu_nor_one_in_a_countdown_sets_off_the_special() {
    let mut player = Player::in_mission(BESIDE_A_GUN);
    player.app.context.profile.settings.keys.rebind(Action::Special, 1, Key::ENTER);
    player.wait(1.0);
    player.tap(key("Esc"));
    player.hold(key("Enter"), 1.0);
    assert_eq!(player.app.screen_name(), std::any::type_name::<Play>());
    assert_eq!(special(&player).charge, 1.0);

    player.tap(key("Esc"));
    player.click_through(&["Rewind", "The start"]);
    player.tap(key("Enter"));
    assert_eq!(special(&player).charge, 1.0);
    player.wait(4.0);
    player.tap(key("Enter"));
    assert!(special(&player).charge < 1.0);
}

#[test]
fn a_named_attack_is_announced_and_its_bonus_lasts_until_a_hit() {
    for is_hit in [false, true] {
        let mut player = Player::in_mission(&duel(1));
        player.wait_until(|player| player.sees("Nothing comes."));
        player.app.session_mut().unwrap().run.sim.world.station.hits += u32::from(is_hit);
        player.wait(5.0);
        assert!(player.sees("Lull") && !player.sees("Nothing comes."));
        assert_eq!((player.sees("Untouched"), player.sees("no bonus")), (!is_hit, is_hit));
        player.wait(1.5);
        assert_eq!(player.sees("Untouched +1,234"), !is_hit);
        let met = &player.app.context.profile.progress.met;
        assert!(!met.iter().any(|key| key.contains("zz")), "a file's own attack was recorded");
    }
}

#[test]
fn up_to_three_bosses_have_a_bar_each() {
    for (bosses, bars) in [(2, 2), (4, 3)] {
        let mut player = Player::in_mission(&duel(bosses));
        player.wait(1.5);
        let on_bars = player.lines().iter().filter(|it| it.text == "QQ" && it.area.max.y < 80.0);
        assert_eq!(on_bars.count(), bars);
    }
}

#[test]
fn the_results_break_the_score_down_and_the_viewer_shows_the_attack_again() {
    let mut player = Player::in_mission(&duel(1));
    player.wait_until(|player| player.sees("Untouched attacks"));
    player.wait(1.5);
    let beside = |name: &str| {
        let texts = player.texts();
        texts[texts.iter().position(|it| *it == name).unwrap() + 1].to_owned()
    };
    let hull = grouped(player.world().station.score - 1234);
    assert_eq!(["Kills", "Untouched attacks", "Hull kept"].map(beside), ["0", "1,234", &hull]);
    player.click("Watch");
    player.wait_until(|player| player.sees("Nothing comes."));
    player.wait_until(|player| player.sees("Untouched +1,234"));
}

#[test]
fn the_ship_that_is_chosen_at_a_briefing_flies_from_then_on() {
    let mut player = Player::at_title(Profile::default());
    player.click("Endless");
    ["Up", "Up", "Up", "Left"].into_iter().for_each(|name| player.tap(key(name)));
    assert!(player.sees("Hauler") && player.sees("Special: Haul"));
    for path in [&["Launch"][..], &["Restart"], &["Quit to the title", "Start"]] {
        player.click_through(path);
        assert_eq!(player.run().setup().ship.as_deref(), Some("hauler"), "{path:?}");
        player.tap(key("Esc"));
    }
}

#[test]
fn a_crowded_waves_preview_keeps_its_most_dangerous_kind() {
    let frail = ["fighter", "weaver", "rammer", "mite", "crawler"];
    let groups = frail.map(|kind| format!("{{ kind = '{kind}' }}, ")).concat();
    let wave = format!("wave = [{{ group = [{groups}{{ kind = 'gunship', count = 123 }}] }}]");
    let player = Player::in_mission(&format!("name = 'Zz'\n{wave}"));
    assert!(player.sees("123") && player.sees("…"));
}

#[test]
fn the_tutorial_teaches_the_special_until_it_is_used() {
    let mut player = Player::in_stage(Stage::Campaign(0));
    player.app.session_mut().unwrap().run.sim.world.station.hull = 1000;
    player.app.context.profile.settings.auto_fire = true;
    let is_taught = (0..240).any(|_| {
        player.wait(1.0);
        player.sees("into scrap")
    });
    assert!(is_taught);
    player.tap(key("V"));
    player.wait(0.1);
    assert!(!player.sees("into scrap"));
}

#[test]
fn a_weapon_with_attacks_claims_no_damage_or_rate_of_fire() {
    let kinds = sandbox().unwrap().kinds;
    let boss = &kinds[kinds.find("harrow").unwrap()];
    let is_of_a_volley = |figure| matches!(figure, Figure::Damage | Figure::VolleysPerSecond);
    assert!(!figures::of(boss, &kinds).into_iter().any(|(figure, _)| is_of_a_volley(figure)));
}
