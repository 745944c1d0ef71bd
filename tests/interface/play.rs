//! In a mission.

use crate::player::{Player, cross, key};
use glam::{Vec2, vec2};
use starpicket::{
    bot::BotKind,
    controls::{
        buttons::{Button, Direction, Key, Pad},
        state::DeviceEvent,
    },
    draw::{
        Layer,
        viewport::{SCREEN, Viewport},
    },
    run::{
        Run,
        driver::Driver,
        file,
        setup::{Setup, Stage},
    },
    sim::{Seat, SeatCount, tower::Priority},
    storage::Profile,
    view::{
        projection::{FIELD_AREA, to_screen},
        theme::{GREEN, RED},
    },
};

const SANDBOX: &str = "name = 'Test'\nscrap = 10000\nship = [8.5, 7.5]\n";

fn towers(player: &Player) -> Vec<Vec2> {
    player.world().units.iter().filter(|unit| unit.tower.is_some()).map(|unit| unit.pos).collect()
}

#[test]
fn a_press_shorter_than_a_frame_counts_exactly_once() {
    for (name, shots) in [("Left Ctrl", 1), ("Left Shift", 1), ("Right", 0)] {
        let mut player = Player::in_mission(SANDBOX);
        player.tap(key(name));
        player.wait(0.4);
        assert_eq!(player.world().shots.list.len(), shots, "{name}");
        let moved = player.world().ship(Seat::FIRST).unwrap().pos.x - 8.5;
        assert_eq!((0.01..0.25).contains(&moved), name == "Right");
    }
}

#[test]
fn a_press_shows_in_the_frame_of_the_very_next_tick() {
    let mut player = Player::in_mission(SANDBOX);
    player.wait(1.0);
    let ship_on_screen = |player: &Player| player.app.canvas.quads(Layer::Units)[0].corners[0].x;
    let (tick, before) = (player.world().tick, ship_on_screen(&player));
    player.app.device_event(DeviceEvent::Down(key("Right")));
    player.wait(0.0);
    assert_eq!(player.world().tick, tick + 1);
    assert!(ship_on_screen(&player) > before + 1.0);
}

#[test]
fn a_new_shot_is_first_drawn_at_its_muzzle_however_it_flies() {
    let first_drawn = |flight: &str| {
        let weapon = format!("unit.ship.weapon = {{ flight = '{flight}', range = 9 }}");
        let mut player = Player::in_mission(&format!("{SANDBOX}{weapon}"));
        player.tap(key("Left Ctrl"));
        player.app.canvas.quads(Layer::Overlay).last().unwrap().corners
    };
    let corners = first_drawn("lobbed");
    let from_ship = corners[0].midpoint(corners[2]) - to_screen(vec2(8.5, 7.5));
    assert!(from_ship.x > 0.0 && from_ship.length() < 40.0, "{from_ship} is not the shot");
    assert_eq!(corners, first_drawn("straight"));
}

#[test]
fn the_field_is_drawn_between_the_bars_and_a_menus_sky_over_the_whole_screen() {
    let mut player = Player::in_mission(SANDBOX);
    assert_eq!(player.app.canvas.uncovered, FIELD_AREA);
    player.tap(key("Esc"));
    player.click_through(&["Quit to the title", "Credits"]);
    assert_eq!(player.app.canvas.uncovered, SCREEN);
}

#[test]
fn gestures_within_one_frame_keep_their_order() {
    let mut player = Player::in_mission(SANDBOX);
    let click_at = |x| {
        [
            DeviceEvent::Pointer(vec2(x, 340.0)),
            DeviceEvent::Down(Button::LeftMouse),
            DeviceEvent::Up(Button::LeftMouse),
        ]
    };
    let device_events =
        [DeviceEvent::Down(key("1"))].into_iter().chain(click_at(420.0)).chain(click_at(500.0));
    device_events.for_each(|device_event| player.app.device_event(device_event));
    assert_eq!(towers(&player), [vec2(10.5, 7.5), vec2(12.5, 7.5)]);
}

#[test]
fn each_tile_of_the_ghost_is_green_or_red_and_the_cursor_says_why() {
    let mut player =
        Player::in_mission(&format!("{SANDBOX}[[place]]\nkind = 'barrier'\ncell = [20, 3]"));
    player.tap(key("6"));
    player.point_at(vec2(20.0, 3.0));
    assert!(player.sees("Blocked by a tower"));
    let tile_at = |x: f32, y: f32| {
        let point = vec2(x * 40.0, 40.0 + y * 40.0);
        let covers =
            |corners: [Vec2; 4]| point.cmpgt(corners[0]).all() && point.cmplt(corners[2]).all();
        let quads =
            player.app.canvas.quads(Layer::Overlay).iter().filter(|quad| covers(quad.corners));
        quads
            .filter_map(|quad| {
                [GREEN, RED].into_iter().find(|it| it.0[..3] == quad.tints[0].0[..3])
            })
            .next()
    };
    let tiles = [(19.5, 2.5), (20.5, 2.5), (19.5, 3.5), (20.5, 3.5)].map(|(x, y)| tile_at(x, y));
    assert_eq!(tiles, [GREEN, GREEN, GREEN, RED].map(Some));
}

#[test]
fn dragging_lays_a_row_of_barriers_but_only_one_gun() {
    for (blueprint, expected) in [("8", 6), ("1", 1)] {
        let mut player = Player::in_mission(SANDBOX);
        player.tap(key(blueprint));
        player.point_at(vec2(10.5, 2.5));
        player.app.device_event(DeviceEvent::Down(Button::LeftMouse));
        player.point_at(vec2(15.5, 2.5));
        player.app.device_event(DeviceEvent::Up(Button::LeftMouse));
        player.point_at(vec2(20.5, 2.5));
        assert_eq!(towers(&player).len(), expected);
    }
}

#[test]
fn the_right_click_that_drops_a_blueprint_does_not_charge_but_the_next_aims_the_lance() {
    let mut player = Player::in_mission(SANDBOX);
    player.tap(key("1"));
    player.point_at(vec2(8.5, 1.5));
    player.hold(Button::RightMouse, 0.3);
    assert!(player.world().shots.list.is_empty());
    player.hold(Button::RightMouse, 0.3);
    assert!(player.world().shots.list[0].velocity.normalize().abs_diff_eq(Vec2::NEG_Y, 1e-4));
}

#[test]
fn planning_stops_time_and_building_still_works() {
    let mut player = Player::in_mission(SANDBOX);
    player.tap(key("Tab"));
    let tick = player.world().tick;
    player.tap(key("1"));
    player.click_cell(10, 7);
    player.wait(2.0);
    assert_eq!((player.world().tick, towers(&player).len()), (tick, 1));
    assert!(player.app.is_still());
    player.tap(key("P"));
    assert_eq!(player.world().tick, tick + 1);
}

#[test]
fn fast_forward_and_game_speed_change_the_ticks_in_a_second() {
    let ticks_in_a_second = |player: &mut Player| {
        let before = player.world().tick;
        player.wait(1.0);
        player.world().tick - before
    };
    let mut player = Player::in_mission(SANDBOX);
    player.tap(key("F"));
    assert_eq!(ticks_in_a_second(&mut player), 120);
    player.tap(key("F"));
    player.app.context.profile.settings.game_speed = starpicket::storage::settings::Percent(50);
    assert_eq!(ticks_in_a_second(&mut player), 30);
}

#[test]
fn the_tower_panel_works_by_keys_by_mouse_and_by_pad() {
    let with_a_gun =
        || Player::in_mission(&format!("{SANDBOX}[[place]]\nkind = 'gun'\ncell = [10, 7]"));
    let by_keys: fn(&mut Player) =
        |player| ["B", "R", "E"].into_iter().for_each(|name| player.tap(key(name)));
    let by_mouse: fn(&mut Player) = |player| {
        player.click_cell(10, 7);
        player.click("Target: nearest");
        player.click("Twin gun");
    };
    let by_pad: fn(&mut Player) = |player| {
        let a = Button::Pad(Pad::A);
        [a, cross(Direction::Down), a, cross(Direction::Up), a]
            .into_iter()
            .for_each(|button| player.tap(button));
    };
    for work in [by_keys, by_mouse, by_pad] {
        let mut player = with_a_gun();
        work(&mut player);
        let gun = &player.world().units[1];
        assert_eq!((gun.gun.priority, gun.form == gun.kind), (Priority::First, false));
    }
}

#[test]
fn a_hangars_patrol_is_set_by_clicking_waypoints() {
    let mut player =
        Player::in_mission(&format!("{SANDBOX}[[place]]\nkind = 'hangar'\ncell = [10, 2]"));
    player.click_cell(11, 2);
    player.tap(key("R"));
    player.click_cell(20, 3);
    player.click_cell(20, 11);
    let waypoints = &player.world().units[1].tower.as_ref().unwrap().waypoints;
    assert_eq!(*waypoints, [vec2(20.5, 3.5), vec2(20.5, 11.5)]);
}

#[test]
fn enter_ends_a_patrol_and_only_the_next_press_calls_the_wave() {
    let rest = "wave = [{ delay = 99 }]\nplace = [{ kind = 'hangar', cell = [10, 2] }]";
    let mut player = Player::in_mission(&format!("{SANDBOX}{rest}"));
    player.click_cell(11, 2);
    player.tap(key("R"));
    player.tap(key("Enter"));
    assert!(player.sees("Set the patrol") && player.world().waves.begun == 0);
    player.tap(key("Enter"));
    assert_eq!(player.world().waves.begun, 1);
}

#[test]
fn a_drag_that_leaves_the_field_lays_barriers_up_to_its_edge() {
    let mut player = Player::in_mission(SANDBOX);
    player.tap(key("8"));
    player.point_at(vec2(20.5, 11.5));
    player.app.device_event(DeviceEvent::Down(Button::LeftMouse));
    player.point_at(vec2(20.5, 16.0));
    assert_eq!(towers(&player), [11.5, 12.5, 13.5, 14.5].map(|y| vec2(20.5, y)));
}

#[test]
fn the_tutorial_gives_one_prompt_at_a_time_with_the_keys_as_bound() {
    let mut player = Player::in_stage(Stage::Campaign(0));
    let [up, left] = [(26, "Z"), (4, "Q")].map(|(code, label)| (Key(code), label.to_owned()));
    player.app.device_event(DeviceEvent::KeyboardLayout([up, left].into()));
    player.app.context.profile.settings.keys = toml::from_str(
        "fly_up = ['W']\nfly_left = ['A']\nfly_down = ['S']\nfly_right = ['D']\nfire = ['Right Alt']",
    )
    .unwrap();
    player.point_at(vec2(1.0, 1.0));
    player.wait(1.0);
    assert!(player.sees("Fly with") && player.sees("Z Q S D") && !player.sees("to fire"));
    player.hold(key("D"), 0.5);
    player.wait(1.0);
    assert!(!player.sees("Fly with") && player.sees("to fire") && player.sees("Right Alt"));
}

#[test]
fn the_tutorial_skips_what_was_done_out_of_order_and_puts_scrap_first() {
    let mut player = Player::in_stage(Stage::Campaign(0));
    player.tap(key("Space"));
    player.tap(key("1"));
    player.click_cell(14, 7);
    player.hold(key("Up"), 0.5);
    player.wait(2.0);
    assert!(player.sees("Fly up to a tower"), "{:?}", player.lines());

    player.tap(key("G"));
    let has_scrap = (0..20).any(|_| {
        player.wait(1.0);
        !player.world().pickups.is_empty()
    });
    player.wait(1.0);
    assert!(has_scrap && player.sees("green scrap"), "an ignored prompt hid a more urgent one");
}

#[test]
fn the_tutorial_goes_on_from_what_had_been_done_by_the_tick_that_a_run_goes_on_from() {
    let mut player = Player::in_stage(Stage::Campaign(0));
    player.wait(1.0);
    player.hold(key("Up"), 0.5);
    player.wait(1.0);
    player.tap(key("Space"));
    player.wait(1.0);
    player.tap(key("1"));
    player.click_cell(14, 7);
    let saved = file::encode(&player.run().snapshot()).unwrap();
    for (tick, prompt) in [
        (30, "Fly with"),
        (120, "to fire"),
        (200, "the gun's blueprint"),
        (player.world().tick, "Fly up to a tower"),
    ] {
        let mut run = Run::replay(file::decode(&saved).unwrap());
        run.seek(tick);
        run.take_over(Driver::people());
        let mut player = Player::in_run(Profile::default(), run);
        player.wait(1.5);
        assert!(player.sees(prompt), "at tick {tick}: {:?}", player.lines());
    }
}

#[test]
fn a_new_enemy_gets_one_card_which_does_not_stop_the_game() {
    let mut player = Player::in_mission(
        "name = 'Test'\n[[wave]]\ndelay = 0\ngroup = [{ kind = 'crawler', count = 2, every = 8 }]",
    );
    player.wait(1.0);
    assert!(player.sees("NEW ENEMY") && player.world().tick > 60);
    player.wait(8.0);
    assert!(!player.sees("NEW ENEMY"));
}

#[test]
fn the_screen_is_centred_in_any_window_and_points_map_back_onto_it() {
    for (window, scale, corner) in [
        ((2560.0, 1440.0), 2.0, (0.0, 0.0)),
        ((900.0, 700.0), 0.703125, (0.0, 97.0)),
        ((3440.0, 1440.0), 2.0, (440.0, 0.0)),
    ] {
        let viewport = Viewport::fit(window.into());
        assert_eq!((viewport.scale, viewport.area.min), (scale, corner.into()));
        assert_eq!(
            viewport.to_screen(Vec2::from(corner) + vec2(420.0, 340.0) * scale),
            vec2(420.0, 340.0)
        );
    }
}

#[test]
fn a_drag_ends_when_a_menu_opens() {
    let mut player = Player::in_mission("name = 'Walls'");
    player.tap(key("8"));
    player.point_at(vec2(20.5, 11.5));
    player.app.device_event(DeviceEvent::Down(Button::LeftMouse));
    player.app.device_event(DeviceEvent::Interrupted);
    player.wait(1.0);
    player.app.device_event(DeviceEvent::Pointer(player.find("Resume").unwrap().centre()));
    player.app.device_event(DeviceEvent::Down(Button::LeftMouse));
    player.point_at(vec2(8.5, 5.5));
    assert!(!player.sees("Paused"));
    assert_eq!(towers(&player), [vec2(20.5, 11.5)]);
}

#[test]
fn the_rewind_menu_takes_the_place_of_the_pause_menu() {
    let mut player = Player::in_stage(Stage::Campaign(0));
    player.tap(key("Esc"));
    player.click("Rewind");
    assert!(player.sees("The start") && !player.sees("Paused"));
    player.tap(key("Esc"));
    assert!(!player.sees("The start") && player.sees("Paused"));
}

#[test]
fn restarting_a_team_of_bots_gives_one_ship() {
    let setup = Setup { seats: SeatCount::MAX, ..Setup::new(Stage::Campaign(0), 1) };
    let run = Run::start(setup, Driver::bot(BotKind::Ace, 1)).unwrap();
    let mut player = Player::in_run(Profile::default(), run);
    player.tap(key("Esc"));
    player.click("Restart");
    assert_eq!(player.world().ships().count(), 1);
}
