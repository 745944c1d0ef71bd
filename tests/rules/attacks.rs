//! Attacks: what each step does, and what their shots do in flight.

use crate::common::*;
use glam::{Vec2, vec2};
use itertools::Itertools;
use starpicket::{
    content::difficulty::Difficulty,
    sim::{Sim, event::Event, soundness},
};

const GUNNER: Vec2 = vec2(20.0, 7.0);

/// A unit that makes the attack `a` once, in the first tick. The ship is at [4, 7].
fn text(steps: &str, rest: &str) -> String {
    format!(
        "ship = [4, 7]
        attack.a.steps = [{steps}]
        shot.dot = {{ shot_speed = 6, muzzle = 0 }}
        {rest}
        [unit.gunner]
        health = 100
        hunts = 'ship'
        movement = {{ speed = 1, station = 32, linger = 100 }}
        weapon = {{ damage = 3, fire_rate = 0.001, range = 40, aim = -1, attacks = ['a'] }}"
    )
}

fn attack(steps: &str, rest: &str) -> Game {
    Game::new(&[("gunner", GUNNER.x, GUNNER.y)], &text(steps, rest))
}

/// Each shot's heading in whole degrees, from 0 to 359.
fn headings(game: &Game) -> Vec<i32> {
    let degrees = game.shots().iter().map(|shot| shot.velocity.to_angle().to_degrees().round());
    degrees.map(|degrees| (degrees as i32).rem_euclid(360)).collect()
}

fn speeds(game: &Game) -> Vec<f32> {
    game.shots().iter().map(|shot| (shot.velocity.length() * 600.0).round() / 10.0).collect()
}

#[test]
fn a_volley_is_a_ring_of_spreads_of_stacks() {
    let mut game = attack(
        "{ face = 90, fire = 'dot', ring = 2, spread = 2, fan = 20, stack = 2, faster = 0.5 }",
        "",
    );
    assert_eq!(headings(game.run(1)), [80, 80, 100, 100, 260, 260, 280, 280]);
    assert_eq!(speeds(&game), [6.0, 9.0].repeat(4));
}

#[test]
fn a_wall_leaves_its_gap_open() {
    let mut game =
        attack("{ from = [30, 7], face = 180, fire = 'dot', wall = 7, length = 6, gap = 3 }", "");
    let rows = game.run(1).shots().iter().map(|shot| shot.pos.round().as_ivec2().to_array());
    assert_eq!(rows.collect_vec(), [[30, 10], [30, 9], [30, 5], [30, 4]]);
}

#[test]
fn a_repeated_step_turns_from_its_first_facing_and_waits_each_round() {
    let mut game = attack("{ face = 150, fire = 'dot', turn = 10, wait = 0.1, repeat = 3 }", "");
    assert_eq!(headings(game.run(20)), [150, 160, 170]);
    assert_eq!(game.ticks_fired(A), [1, 7, 13]);
}

#[test]
fn a_named_aim_is_taken_afresh_each_round() {
    let mut game = attack("{ aim = 'ship', fire = 'dot', wait = 0.1, repeat = 2 }", "");
    assert_eq!(headings(game.run(1).put(SHIP, 20.0, 1.0).run(6)), [180, 270]);
}

#[test]
fn branches_run_side_by_side_and_a_mirror_turns_one_upside_down() {
    let steps =
        "{ together = [{ attack = 'b' }, { attack = 'b', mirror = true }] }, { fire = 'dot' }";
    let mut game = attack(
        steps,
        "attack.b.steps = [{ turn = 15 }, { fire = 'dot', turn = 5, wait = 0.1, repeat = 2 }]",
    );
    assert_eq!(headings(game.run(15)), [195, 165, 200, 160, 180]);
    assert_eq!(game.ticks_fired(A), [1, 1, 7, 7, 13]);
}

#[test]
fn a_shot_takes_from_its_weapon_only_what_it_does_not_say() {
    let steps = "{ fire = 'dot', wait = 0.5 }, { fire = 'heavy' }";
    let mut game = attack(steps, "shot.heavy = { like = 'dot', damage = 11 }");
    assert_eq!(game.run(240).hits_on(SHIP), [3.0, 11.0]);
}

#[test]
fn a_course_brakes_hangs_and_then_goes_for_the_ship() {
    let star = "shot.hanger = { like = 'dot', course = [{ time = 0.5, speed = 0 }, { time = 1 }, { time = 1, aim = true, speed = 12 }] }";
    let mut game = attack("{ face = 270, fire = 'hanger' }", star);
    let hung = game.run(35).shots()[0].pos;
    assert!(hung.distance(vec2(20.0, 5.45)) < 0.02, "{hung}");
    assert!(game.run(50).put(SHIP, 30.0, hung.y).shots()[0].pos.distance(hung) < 0.01);
    assert_eq!((headings(game.run(70)), speeds(&game)), (vec![0], vec![12.0]));
}

#[test]
fn a_curve_turns_the_other_way_in_a_mirror() {
    let steps = "{ fire = 'hook' }, { fire = 'hook', mirror = true }";
    let mut game =
        attack(steps, "shot.hook = { like = 'dot', course = [{ time = 0.5, curve = 60 }] }");
    assert_eq!(headings(game.run(45)), [210, 150]);
}

const SEED: &str = "attack.pop.steps = [{ fire = 'dot', ring = 3 }]
    shot.seed = { like = 'dot', course = [{ time = 0.5 }], burst = 'pop' }
    shot.trap = { like = 'seed', proximity = 2, course = [{ time = 0, speed = 0 }, { time = 60 }, { time = 0.5 }] }";

#[test]
fn a_shot_bursts_where_it_is_even_after_its_unit_has_died() {
    let mut game = attack("{ fire = 'seed' }", SEED);
    assert_eq!(headings(game.run(1).kill(A).run(31)), [180, 300, 60]);
    assert!(game.shots().iter().all(|shot| shot.pos.distance(vec2(17.0, 7.0)) < 0.01));
}

#[test]
fn a_mine_waits_for_a_ship_and_then_burns_its_fuse() {
    let mut game = attack("{ from = [10, 7], fire = 'trap' }", SEED);
    assert_eq!(game.run(300).put(SHIP, 7.8, 7.0).run(60).shots().len(), 1);
    let near = game.put(SHIP, 10.0, 5.5).sim.world.tick;
    assert_eq!(game.run_until(|game| game.shots().len() == 3) - near, 32);
}

#[test]
fn a_beam_is_harmless_while_it_warns_and_then_hurts_twice_a_second() {
    let beam = "shot.ray = { flight = 'beam', telegraph = 1, shot_life = 1.5, shot_size = 1 }";
    let mut game = attack("{ fire = 'ray' }", beam);
    let hits = game.run(200).ticks_of(|event| matches!(event, Event::Hit { .. }));
    assert_eq!((hits, game.shots().len()), (vec![62, 92, 122], 0));

    let mut beside = attack("{ fire = 'ray' }", beam);
    assert_eq!(beside.run(1).put(SHIP, 4.0, 7.8).run(200).hit_counts([SHIP]), [0]);
    assert_eq!(attack("{ fire = 'ray' }", beam).run(9).kill(A).run(2).shots().len(), 0);
}

#[test]
fn a_deck_strike_lands_on_a_tower_after_its_warning_and_spares_the_ship() {
    let shell = "shot.bomb = { flight = 'lobbed', height = 'ground', splash = 1, shot_speed = 99, telegraph = 1.5 }";
    let spots = [("gunner", 20.0, 7.0), ("wall", 4.5, 7.5)];
    let mut game = Game::new(&spots, &text("{ aim = 'tower', fire = 'bomb' }", shell));
    assert_eq!(game.run(90).hit_counts([SHIP, B]), [0, 0]);
    assert_eq!(game.run(1).hit_counts([SHIP, B]), [0, 1]);
}

#[test]
fn one_mistake_in_a_thick_volley_costs_one_hit_if_its_shots_have_mercy() {
    for (mercy, hits) in [(0.0, 5), (0.5, 1)] {
        let shot = format!("shot.kind = {{ like = 'dot', mercy = {mercy} }}");
        let mut game = attack("{ fire = 'kind', stack = 5, faster = 0.01 }", &shot);
        assert_eq!(game.run(240).station().hits, hits);
    }
}

#[test]
fn a_move_warns_then_flies_and_the_unit_holds_where_it_ends() {
    let mut game = attack("{ move = [12, 'ship'], warning = 0.5, time = 1 }", "");
    assert_eq!(game.put(SHIP, 4.0, 3.0).run(31).unit(A).pos, GUNNER);
    assert_eq!(game.run(30).unit(A).pos, vec2(16.0, 5.0));
    assert_eq!(game.run(200).unit(A).pos, vec2(12.0, 3.0));
}

const BOSS: &str = "ship = [4, 7]
    shot.dot = { shot_speed = 20, muzzle = 0 }
    attack.one = { name = 'One', bonus = 500, steps = [{ face = 90, fire = 'slow', wait = 1 }] }
    attack.two = { name = 'Two', bonus = 70, steps = [{ fire = 'dot', by = 'dummy' }, { spawn = 'dummy', wait = 1 }] }
    shot.slow = { shot_speed = 0.1 }
    [unit.chief]
    role = 'boss'
    health = 100
    hunts = 'ship'
    parts = [{ kind = 'dummy', at = [-2, 2] }, { kind = 'dummy', at = [-2, -2] }]
    weapon = { fire_rate = 2, range = 40, aim = -1, attacks = ['one', 'two'] }
    [unit.old_chief]
    like = 'chief'
    phase = false
    weapon.attacks = ['two']\n";

fn boss(changes: &str) -> Game {
    Game::new(
        &[("chief", 20.0, 7.0)],
        &BOSS.replace("role = 'boss'", &format!("role = 'boss'\n{changes}")),
    )
}

fn begun(game: &Game) -> Vec<(u32, &str)> {
    let attacks = &game.sim.mission.kinds.attacks;
    let began = game.log.iter().filter_map(|&(tick, event)| match event {
        Event::AttackBegan { attack, .. } => Some((tick, attacks[attack].key.as_str())),
        _ => None,
    });
    began.collect()
}

#[test]
fn attacks_come_in_turn_with_a_reload_between_them() {
    assert_eq!(begun(boss("").run(200)), [(1, "one"), (91, "two"), (181, "one")]);
}

#[test]
fn a_named_attack_takes_its_shots_with_it_and_pays_only_if_no_ship_was_hit() {
    let mut game = boss("");
    assert_eq!((game.run(60).shots().len(), game.station().score), (1, 0));
    assert_eq!((game.run(1).shots().len(), game.station().score), (0, 500));
    assert_eq!((game.run(100).station().hits, game.station().bonuses.attacks), (2, 500));
}

#[test]
fn only_living_parts_fire() {
    let mut game = boss("");
    game.kill(B).run(91);
    assert_eq!(game.shots().iter().map(|shot| shot.pos).collect_vec(), [vec2(18.0, 5.0)]);
}

#[test]
fn what_a_boss_spawned_goes_with_it() {
    let mut game = boss("");
    assert_eq!(game.run(95).all("dummy").len(), 3);
    assert_eq!(game.kill(A).run(1).sim.world.enemies().count(), 0);
}

#[test]
fn a_phase_ends_by_time_health_or_parts_and_cuts_the_attack_short() {
    let mut timed = boss("phase = { after = 0.5, becomes = 'old_chief' }");
    assert_eq!(begun(timed.run(40)), [(1, "one"), (32, "two")]);

    let mut hurt = boss("phase = { below = 0.5, becomes = 'old_chief' }");
    hurt.run(10).unit_mut(A).health = 49.0;
    assert_eq!(begun(hurt.run(10)), [(1, "one"), (13, "two")]);

    let mut stripped = boss("phase = { parts_left = 0, becomes = 'old_chief' }");
    assert_eq!(stripped.kill(B).run(10).all("chief").len(), 1);
    assert_eq!(stripped.kill(C).run(1).all("old_chief").len(), 1);
}

#[test]
fn a_pull_drags_the_ship() {
    let mut game = attack("{ wait = 1 }", "attack.a.pull = 3");
    assert_near(game.run(200).unit(SHIP).pos.x, 7.0);
}

#[test]
fn a_harder_difficulty_keeps_an_attacks_shape_and_fills_it_more() {
    let shot = "shot.hanger = { like = 'dot', course = [{ time = 1, curve = 40, speed = 0 }] }";
    let ends = |difficulty: Difficulty| {
        let mut mission =
            mission(&[("gunner", 20.0, 7.0)], &text("{ fire = 'hanger', ring = 10 }", shot));
        difficulty.apply(&mut mission);
        Game::of(mission, 1).run(90).shots().iter().map(|shot| shot.pos).collect_vec()
    };
    let (normal, brutal) = (ends(Difficulty::Normal), ends(Difficulty::Brutal));
    assert!(normal.len() == 10 && brutal.len() > 12, "{}", brutal.len());
    assert!(normal[0].distance(brutal[0]) < 0.05, "{} and {}", normal[0], brutal[0]);
}

#[test]
fn a_tower_and_a_ship_can_have_attacks_too() {
    let text = "ship = [4, 7]\nshot.dot.shot_speed = 30\nattack.a.steps = [{ fire = 'dot', stack = 2 }, { wait = 9 }]
        unit.picket.weapon.attacks = ['a']
        unit.wall.weapon = { range = 9, aim = -1, attacks = ['a'] }";
    let mut game =
        Game::new(&[("wall", 9.5, 2.5), ("dummy", 15.0, 2.5), ("dummy", 15.0, 7.0)], text);
    game.controls.fire = true;
    assert_eq!(game.run(120).hit_counts([B, C]), [2, 2]);
}

#[test]
fn thousands_of_attacks_at_once_share_a_budget_and_are_the_same_after_a_reload() {
    let text = "wave = [{ delay = 0, group = [{ kind = 'mote', count = 3000, every = 0 }] }]
        attack.a.steps = [{ aim = 'tower', repeat = 20 }, { spawn = 'dummy' }]
        unit.mote.weapon = { range = 40, aim = -1, fire_rate = 0.001, attacks = ['a'] }";
    let mut game = Game::new(&[], text);
    let first = game.run(3).all("dummy").len();
    assert!((1..10).contains(&first), "{first}");
    let mut reloaded = Sim::restore(game.sim.mission.clone(), game.sim.world.clone());
    (0..3).for_each(|_| reloaded.step(&[]));
    assert_eq!(reloaded.world.hash(), game.run(3).sim.world.hash());
    assert!(game.all("dummy").len() > first);
}

#[test]
fn a_change_of_phase_in_mid_move_leaves_a_world_that_can_be_saved() {
    let rest = "unit.old = { like = 'walker' }";
    let text =
        text("{ move = [10, 3], time = 8 }", rest) + "\nphase = { after = 1, becomes = 'old' }";
    let mut game = Game::new(&[("gunner", 20.0, 7.0)], &text);
    game.run_until(|game| game.all("old").len() == 1);
    assert_eq!(soundness::check(&game.sim.world, &game.sim.mission), Ok(()));
}

#[test]
fn a_boss_that_gets_through_pays_no_bonus() {
    let mut game = boss("movement.speed = 60");
    game.put(SHIP, 4.0, 1.0).run_until(|game| !game.is_alive(A));
    assert_eq!((game.station().hits, game.station().score), (0, 0));
}

#[test]
fn summons_leave_room_in_its_hatch() {
    let mut game = boss("hatch = { kind = 'frail', most = 2, every = 2 }");
    assert_eq!(game.run(130).all("frail").len(), 2);
}

#[test]
fn a_faster_strike_lands_on_the_same_spot() {
    let shell = "shot.bomb = { flight = 'lobbed', shot_speed = 5 }";
    let mut game = attack("{ aim = [15, 7], fire = 'bomb', speed = 2 }", shell);
    assert_near(game.run(1).shots()[0].landing().x, 15.0);
}

#[test]
fn a_phase_that_waits_lets_every_attack_play_to_its_end() {
    let mut game = boss("phase = { below = 0.5, waits = true, becomes = 'old_chief' }");
    game.run(1).unit_mut(A).health = 1.0;
    assert_near(game.run(1).unit(A).health, 50.0);
    assert_eq!(begun(game.run(160)), [(1, "one"), (91, "two"), (152, "two")]);
}

#[test]
fn only_a_move_that_was_warned_of_rams() {
    for (warning, hits) in [(0.0, 0), (0.5, 1)] {
        let text =
            text(&format!("{{ move = [1, 7], warning = {warning}, time = 1 }}"), "") + "\nram = 5";
        assert_eq!(Game::new(&[("gunner", 20.0, 7.0)], &text).run(120).station().hits, hits);
    }
}
