//! What ties ship and towers together: waves, hull, scrap, score and the uplink.

use crate::common::*;
use glam::Vec2;
use starpicket::{
    field::grid::Cell,
    sim::{
        event::Event,
        input::Order,
        refusal::Refusal,
        waves::Entrance,
        world::{Loot, Outcome},
    },
};

const GUARD: &str = "unit.guard = { like = 'dummy', movement = { style = 'patrol', speed = 2 } }\n";

/// One wave, which begins at once.
fn wave_of(groups: &str, text: &str) -> Game {
    Game::new(&[], &format!("wave = [{{ delay = 0, reward = 7, group = [{groups}] }}]\n{text}"))
}

/// A dummy after 10 seconds, and another 5 seconds into the next countdown.
fn two_waves(first: &str) -> Game {
    let text = format!(
        "[[wave]]\ndelay = 10\nreward = 7\n{first}\ngroup = [{{ kind = 'dummy', after = 1 }}]
        [[wave]]\ndelay = 5\nreward = 0\ngroup = [{{ kind = 'dummy' }}]"
    );
    Game::new(&[], &text)
}

fn waves_began(game: &Game) -> Vec<u32> {
    game.ticks_of(|event| matches!(event, Event::WaveBegan { .. }))
}

fn loot(game: &Game) -> Vec<Loot> {
    game.sim.world.pickups.iter().map(|pickup| pickup.loot).collect()
}

fn play_out(game: &mut Game) -> u32 {
    game.run_until(|game| game.sim.world.outcome != Outcome::Running)
}

#[test]
fn a_countdown_starts_when_the_wave_before_is_cleared_which_pays() {
    let mut game = two_waves("");
    game.run(699).kill(A).run(400);
    assert_eq!((waves_began(&game), game.station().scrap), (vec![600, 1000], 1007));
}

#[test]
fn a_countdown_starts_when_the_wave_before_has_had_its_time() {
    assert_eq!(waves_began(two_waves("time = 4").run(3000)), [600, 599 + 240 + 300]);
    assert_eq!(waves_began(two_waves("").run(3000)), [600, 659 + 1200 + 300]);
}

#[test]
fn calling_a_wave_early_pays_for_the_time_saved() {
    for (wait, pay) in [(0, 15), (360, 6), (599, 1)] {
        let mut game = two_waves("");
        game.run(wait).order(Order::NextWave).unwrap();
        assert_eq!((waves_began(&game), game.station().scrap), (vec![wait], 1000 + pay));
    }
}

#[test]
fn a_wave_can_be_called_once_the_last_is_all_out_and_if_there_is_one() {
    let mut game = two_waves("");
    let calls = [0, 30, 40, 40].map(|wait| game.run(wait).order(Order::NextWave));
    assert_eq!(calls, [Ok(()), Err(Refusal::NoWaveToCall), Ok(()), Err(Refusal::NoWaveToCall)]);
}

#[test]
fn a_group_sets_out_on_its_schedule_from_beyond_the_right_edge() {
    let mut game = wave_of("{ kind = 'flier', count = 3, every = 0.5, after = 1 }", "");
    let arrivals =
        game.run(200).ticks_of(|it| matches!(it, Event::Arrived(unit) if unit.pos.x > 32.0));
    assert_eq!(arrivals, [61, 91, 121]);
}

#[test]
fn fliers_enter_where_the_preview_says() {
    let mut game = wave_of("{ kind = 'flier' }", "");
    let (group, def) =
        (&game.sim.mission.waves[0].groups[0], &game.sim.mission.kinds[game.kind("flier")]);
    let marks = Entrance::of(group, def, game.sim.board.gates, 1, (0, 0)).markers();
    assert_eq!(game.run(1).unit(A).pos.y, marks[0].y);
}

#[test]
fn crawlers_take_each_gate_in_turn_unless_one_is_named() {
    let map = map(|x, y| ((x, y) == (31, 2)).then_some('G'));
    for (gate, rows) in [("", [2, 7, 2]), (", gate = 2", [7, 7, 7])] {
        let mut game = wave_of(&format!("{{ kind = 'walker', count = 3, every = 0{gate} }}"), &map);
        assert_eq!([A, B, C].map(|id| Cell::at(game.run(1).unit(id).pos).1), rows);
    }
}

#[test]
fn a_flier_past_the_left_edge_costs_hull_and_at_zero_the_mission_is_lost() {
    let mut game = wave_of("{ kind = 'flier', count = 3 }", "hull = 5\nunit.flier.leak = 3");
    game.run_until(|game| !game.is_alive(A) && game.sim.world.tick > 0);
    assert_eq!((game.station().hull, game.sim.world.outcome), (2, Outcome::Running));
    play_out(&mut game);
    assert_eq!((game.station().hull, game.sim.world.outcome), (0, Outcome::Lost));
}

#[test]
fn a_friend_past_the_left_edge_costs_nothing() {
    let mut game = Game::new(&[("flier", 1.0, 3.5)], "unit.flier.side = 'player'");
    assert_eq!((game.run(60).is_alive(A), game.station().hull), (false, 20));
}

#[test]
fn a_last_leak_that_takes_the_last_hull_is_a_loss() {
    let mut game = wave_of("{ kind = 'flier' }", "hull = 1");
    play_out(&mut game);
    assert_eq!(game.sim.world.outcome, Outcome::Lost);
}

#[test]
fn the_mission_is_won_when_the_last_wave_is_gone_and_then_nothing_changes() {
    let mut game = wave_of("{ kind = 'dummy' }", "");
    assert_eq!(game.run(100).sim.world.outcome, Outcome::Running);
    assert_eq!((game.kill(A).run(1).sim.world.outcome, game.station().score), (Outcome::Won, 2000));
    let hash = game.sim.world.hash();
    assert_eq!(game.build("wall", 3, 3), Err(Refusal::MissionOver));
    assert_eq!(game.run(10).sim.world.hash(), hash);
}

#[test]
fn a_mission_with_no_waves_is_never_won() {
    assert_eq!(Game::new(&[], "").run(1000).sim.world.outcome, Outcome::Running);
}

#[test]
fn loiterers_withdraw_half_a_minute_after_the_rest_is_gone_and_the_wave_ends() {
    for style in ["patrol", "wander"] {
        let text = GUARD.replace("patrol", style);
        let mut game = wave_of("{ kind = 'guard' }, { kind = 'flier' }", &text);
        let gone = game.run(1).run_until(|game| !game.is_alive(B));
        assert_eq!(game.run_until(|game| !game.unit(A).is_active()), gone + 1800);
        assert!(play_out(&mut game) < gone + 1800 + 240);
        assert_eq!((game.sim.world.outcome, game.station().hull), (Outcome::Won, 19));
    }
}

#[test]
fn a_splitters_pieces_are_part_of_the_rest() {
    let text = format!("{GUARD}unit.flier.split = {{ kind = 'walker', count = 1 }}");
    let mut game = wave_of("{ kind = 'guard' }, { kind = 'flier' }", &text);
    let gone = game.run(60).kill(B).run(1).run_until(|game| !game.is_alive(C));
    assert_eq!(game.run_until(|game| !game.unit(A).is_active()), gone + 1800);
}

#[test]
fn a_loiterer_that_keeps_hatching_still_withdraws() {
    let hatch = "hatch = { kind = 'flier', most = 3, every = 1 }, like";
    let mut game =
        wave_of("{ kind = 'guard' }", &format!("hull = 99\n{}", GUARD.replace("like", hatch)));
    assert!(play_out(&mut game) < 3000);
    assert_eq!(game.sim.world.outcome, Outcome::Won);
}

#[test]
fn formations_fly_in_their_shapes() {
    for (shape, rows) in [
        ("line", [7.0, 7.0, 7.0]),
        ("vee", [7.0, 6.3, 7.7]),
        ("wall", [4.8, 5.9, 7.0]),
        ("pincer", [9.5, 4.5, 9.5]),
    ] {
        let mut game = wave_of(
            &format!("{{ kind = 'flier', count = 3, row = 7, formation = '{shape}' }}"),
            "",
        );
        game.run(130);
        [A, B, C].into_iter().zip(rows).for_each(|(id, row)| assert_near(game.unit(id).pos.y, row));
    }
}

#[test]
fn only_a_whole_formation_drops_a_weapon_level() {
    let group = "{ kind = 'flier', count = 2, formation = 'line' }, { kind = 'dummy', after = 99 }";
    let mut game = wave_of(group, "");
    assert_eq!(loot(game.run(100).kill(A).run(1)), []);
    assert_eq!(loot(game.kill(B).run(1)), [Loot::WeaponLevel]);

    let mut game = wave_of(group, "");
    game.run_until(|game| game.station().hull == 19);
    assert_eq!(loot(game.kill(B).run(1)), []);
}

#[test]
fn dying_drops_a_weapon_level_that_can_be_picked_up_again() {
    let group = "{ kind = 'dummy', formation = 'line', row = 3 }, { kind = 'dummy', after = 99 }";
    let mut game = wave_of(group, "");
    game.run(1).put(A, 2.0, 14.0).kill(A).run(30);
    assert_eq!(game.all("picket_2").len(), 1);
    assert_eq!(loot(game.put(SHIP, 10.0, 7.0).kill(SHIP).run(181)), [Loot::WeaponLevel]);
    let (ship, level) = (game.all("picket")[0].id, game.sim.world.pickups[0].pos);
    assert_eq!(game.put(ship, level.x, level.y).run(1).all("picket_2").len(), 1);
}

#[test]
fn a_destroyed_ship_costs_hull_and_returns_briefly_invulnerable() {
    let text = "unit.shooter.weapon = { damage = 100, fire_rate = 60, flight = 'pulse', aim = -1 }";
    let mut game = Game::new(&[("shooter", 20.5, 7.5)], text);
    assert_eq!((game.run(1).is_alive(SHIP), game.station().hull), (false, 18));
    assert_eq!(game.run_until(|game| game.is_alive(B)), 181);
    assert_eq!(game.unit(B).pos, Vec2::new(0.5, 14.5));
    assert_eq!(game.run_until(|game| !game.is_alive(B)), 301);
}

#[test]
fn the_ships_kills_raise_the_multiplier_and_a_hit_resets_it() {
    let mut spots = vec![("dummy", 20.5, 1.5)];
    spots.extend([("frail", 5.5, 14.5); 9]);
    let mut game = Game::new(&spots, "unit.frail.score = 10\nunit.dummy.ram = 1");
    let scores = [(); 8].map(|()| game.shoot().run(15).station().score);
    assert_eq!(scores, [10, 20, 40, 60, 90, 120, 150, 180]);
    game.put(A, 0.5, 14.5).run(1).put(A, 20.5, 1.5);
    assert_eq!(game.shoot().run(15).station().score, 190);
}

#[test]
fn a_towers_kills_score_but_raise_no_multiplier() {
    let spots = [("turret", 10.5, 7.5), ("frail", 12.5, 7.5)];
    let mut game = Game::new(&spots, "unit.frail.score = 10");
    assert_eq!((game.run(60).station().score, game.station().streak), (10, 0));
}

#[test]
fn scrap_is_drawn_to_the_ship_from_close_by_and_adds_up() {
    for scrap in [1, 23, 1000] {
        let mut game = Game::new(&[("dummy", 2.0, 14.0)], &format!("unit.dummy.scrap = {scrap}"));
        assert_eq!(game.kill(A).run(60).station().scrap, 1000 + scrap);
    }
}

#[test]
fn scrap_that_is_not_fetched_drifts_and_fades() {
    let mut game = Game::new(&[("dummy", 20.0, 7.0)], "unit.dummy.scrap = 1");
    assert!(game.kill(A).run(600).sim.world.pickups[0].pos.x < 17.0);
    assert_eq!((loot(game.run(1)), game.station().scrap), (vec![], 1000));
}

#[test]
fn a_great_many_kills_drop_few_pieces_and_lose_no_scrap() {
    let mut game = Game::new(&[("dummy", 2.0, 14.0); 500], "unit.dummy.scrap = 100");
    for id in game.sim.world.enemies().map(|unit| unit.id).collect::<Vec<_>>() {
        game.kill(id);
    }
    assert!(loot(game.run(1)).len() < 2100);
    assert_eq!(game.run(60).station().scrap, 51_000);
}

#[test]
fn towers_in_the_uplink_fire_faster_and_mend() {
    let spots = [("turret", 10.5, 7.5), ("turret", 10.5, 8.5), ("dummy", 12.5, 8.0)];
    let text = "ship = [10.5, 5.5]\nunit.picket.aura = { range = 2, haste = 0.5, mend = 10 }";
    let mut game = Game::new(&spots, text);
    (game.unit_mut(A).health, game.unit_mut(B).health) = (50.0, 50.0);
    game.run(120);
    assert_eq!([A, B].map(|id| game.ticks_fired(id).len()), [6, 4]);
    assert_eq!([A, B].map(|id| game.unit(id).health.round()), [70.0, 50.0]);
    assert_eq!(game.run(600).unit(A).health, 100.0);
}

#[test]
fn the_same_seed_gives_the_same_game_and_another_seed_another() {
    let groups =
        "{ kind = 'raider', count = 3 }, { kind = 'flier', count = 9 }, { kind = 'walker' }";
    let mission =
        mission(&[("turret", 20.5, 6.5)], &format!("wave = [{{ delay = 0, group = [{groups}] }}]"));
    let [first, again, other] = [5, 5, 6].map(|seed| {
        let mut game = Game::of(mission.clone(), seed);
        game.controls.fire = true;
        let places: Vec<_> = game.run(500).sim.world.enemies().map(|unit| unit.pos).collect();
        (game.sim.world.hash(), places)
    });
    assert_eq!(first, again);
    assert!(first.0 != other.0 && first.1 != other.1);
}
