//! The screens outside play.

use crate::player::{Player, cross, key};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use starpicket::{
    content::{CAMPAIGN, difficulty::Difficulty, load::sandbox},
    controls::{
        bindings::{Action, Bindings},
        buttons::{Button, Direction, Key, Pad},
        state::DeviceEvent,
    },
    draw::Colour,
    run::{marks::Marks, setup::Stage},
    sim::Seat,
    storage::{Profile, progress::Best},
    view::theme,
};

/// Each button of the title, and something that only the screen behind it says.
const SCREENS: [(&str, &str); 8] = [
    ("Campaign", "SECTOR 1"),
    ("Endless", "Launch"),
    ("Daily", "Launch"),
    ("Replays", "Every run"),
    ("Codex", "BOSSES"),
    ("Best scores", "BRUTAL"),
    ("Options", "Vsync"),
    ("Credits", "Game licence"),
];

/// A device's four buttons for moving the focus.
type Directions = fn(Direction) -> Button;

/// Has won every mission, and met everything.
fn veteran() -> Profile {
    let mut profile = Profile::default();
    for (id, difficulty) in CAMPAIGN.iter().flat_map(|id| Difficulty::ALL.map(|it| (id, it))) {
        profile.progress.record(
            id,
            difficulty,
            Best {
                score: 8_888_888,
                marks: Marks { rewound: true, taken_over: true, slowed: true, bot: false },
                stars: 3,
                wave: 8,
            },
        );
    }
    profile.progress.met.extend(sandbox().unwrap().kinds.iter().map(|(_, def)| def.key.clone()));
    profile
}

/// Whether these words lie on the lit widget.
fn is_lit(player: &Player, words: &str) -> bool {
    let place = player.find(words).unwrap().centre();
    let quads = player.app.canvas.quads(starpicket::draw::Layer::Interface).iter();
    let lit = theme::RAISED.mixed(theme::CYAN, 0.16);
    quads
        .filter(|quad| quad.tints[0] == lit)
        .any(|it| place.cmpge(it.corners[0]).all() && place.cmple(it.corners[2]).all())
}

/// Wanders with four buttons until the focus is on these words.
fn move_to(player: &mut Player, words: &str, button: Directions) {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    for _ in 0..400 {
        if is_lit(player, words) {
            return;
        }
        let ways = if player.sees("Vsync") { &Direction::ALL[1..2] } else { &Direction::ALL[..] };
        player.tap(button(ways[rng.random_range(0..ways.len())]));
    }
    panic!("the focus never reached {words:?}");
}

fn arrow(way: Direction) -> Button {
    key(["Up", "Down", "Left", "Right"][way as usize])
}

#[test]
fn a_new_player_is_flying_after_one_press() {
    let mut player = Player::at_title(Profile::default());
    player.tap(key("Enter"));
    player.hold(key("Right"), 0.2);
    assert_eq!(player.run().setup().stage, Stage::Campaign(0));
    assert!(
        player.world().ship(Seat::FIRST).unwrap().pos.x > player.run().sim.mission.ship.start.x
    );
}

#[test]
fn every_screen_opens_and_closes_by_mouse_alone() {
    let mut player = Player::at_title(veteran());
    for (button, sign) in SCREENS {
        player.click(button);
        assert!(player.sees(sign), "{button}");
        player.click("Back");
        assert!(player.sees("Version"));
    }
}

#[test]
fn every_screen_opens_and_closes_by_keys_alone_and_by_pad_alone() {
    let devices: [(Directions, _, _); 2] =
        [(arrow, key("Enter"), key("Esc")), (cross, Button::Pad(Pad::A), Button::Pad(Pad::B))];
    for (direction, accept, back) in devices {
        let mut player = Player::at_title(veteran());
        for (button, sign) in SCREENS {
            move_to(&mut player, button, direction);
            player.tap(accept);
            assert!(player.sees(sign), "{button}");
            if button == "Options" {
                move_to(&mut player, "Colour-blind", direction);
                player.tap(accept);
                assert!(player.app.context.profile.settings.colour_blind);
            }
            player.tap(back);
        }
    }
}

#[test]
fn a_briefings_weapon_and_difficulty_are_what_is_played() {
    let mut player = Player::at_title(veteran());
    ["Endless", "Pulse", "Normal", "Launch"].into_iter().for_each(|words| player.click(words));
    let run = player.run();
    let ship = &run.sim.mission.kinds[player.world().ship(Seat::FIRST).unwrap().form];
    assert_eq!((ship.key.as_str(), run.setup().difficulty), ("scatter", Difficulty::Hard));
}

#[test]
fn a_locked_mission_does_not_open_until_the_one_before_is_won() {
    for (stars, opens) in [(0, false), (1, true)] {
        let mut profile = Profile::default();
        profile.progress.record(
            CAMPAIGN[0],
            Difficulty::Easy,
            Best { score: 1, stars, ..Best::default() },
        );
        let mut player = Player::at_title(profile);
        player.click("Campaign");
        player.app.device_event(DeviceEvent::Pointer(glam::vec2(220.0, 250.0)));
        player.tap(Button::LeftMouse);
        assert_eq!(player.sees("Launch"), opens);
    }
}

#[test]
fn a_loss_shows_its_results() {
    let mut player =
        Player::in_mission("name = 'Test'\nhull = 1\n[[place]]\nkind = 'fighter'\nat = [0.5, 2]");
    player.wait(5.0);
    assert!(player.sees("Station lost"));
}

#[test]
fn the_paused_game_rests() {
    let mut player = Player::in_mission("name = 'Test'");
    assert!(!player.app.is_still());
    player.tap(key("Esc"));
    player.wait(1.0);
    assert!(player.sees("Paused") && player.app.is_still());
}

#[test]
fn a_key_is_rebound_in_the_options_and_works_at_once() {
    let mut player = Player::in_mission("name = 'Test'");
    player.tap(key("Esc"));
    ["Options", "Change the keys", "Left Ctrl"].into_iter().for_each(|words| player.click(words));
    player.tap(key("F"));
    assert!(player.sees("\"Fast-forward\" is now Left Ctrl"));
    (0..3).for_each(|_| player.tap(key("Esc")));
    player.tap(key("F"));
    assert_eq!(player.world().shots.list.len(), 1);
}

#[test]
fn however_keys_are_rebound_none_does_two_things_and_no_action_has_none() {
    let (mut rng, mut bindings) = (Xoshiro256PlusPlus::seed_from_u64(1), Bindings::default());
    let actions: Vec<_> = Action::all().collect();
    for _ in 0..2_000 {
        let (action, key) =
            (actions[rng.random_range(0..actions.len())], Key(rng.random_range(4..90)));
        bindings.rebind(action, rng.random_range(0..Bindings::SLOTS), key);
        assert_eq!(bindings.action(key), (key != Key::ESCAPE).then_some(action));
        for &action in &actions {
            assert!((1..=Bindings::SLOTS).contains(&bindings.keys(action).len()));
            assert!(bindings.keys(action).iter().all(|&key| bindings.action(key) == Some(action)));
        }
    }
    assert_eq!(toml::from_str(&toml::to_string(&bindings).unwrap()), Ok(bindings));
}

#[test]
fn the_colour_blind_palette_parts_red_from_green_by_blue() {
    let blue = |colour: Colour| i32::from(colour.for_colour_blindness().0[2]);
    for good in [theme::GREEN, theme::SCRAP] {
        assert!(blue(good) - blue(theme::RED) > 120);
    }
    assert_eq!(theme::CYAN.for_colour_blindness(), theme::CYAN);
}
