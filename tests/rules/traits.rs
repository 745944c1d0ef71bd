//! What kinds are made of: defences, special weapons, offspring, phases, patterns and movements.

use crate::common::*;
use glam::Vec2;
use starpicket::{
    content::{difficulty::Difficulty, quantity::Factor, rules::DifficultyRules},
    field::grid::FIELD,
    sim::event::Event,
};

const BOSS: &str = "
    [unit.boss]
    like = 'flier'\nrole = 'boss'\nhealth = 100
    parts = [{ kind = 'cannon', at = [-1, -2] }, { kind = 'cannon', at = [-1, 2] }]
    phase = { below = 0.5, becomes = 'angry' }
    [unit.angry]
    like = 'boss'\nphase = false\nmovement.style = 'wander'\nweapon.range = 40
    [unit.cannon]
    like = 'dummy'\n";

/// `A` is a turret at [10.5, 7.5] with these changes to its weapon, which fires once.
fn under_fire(weapon: &str, others: &[Spot], text: &str) -> Game {
    let text = format!("unit.turret.weapon = {{ fire_rate = 0.001, aim = -1, {weapon} }}\n{text}");
    Game::new(&[&[("turret", 10.5, 7.5)], others].concat(), &text)
}

/// The shield and health that a dummy loses to one shot.
fn losses(weapon: &str, defence: &str) -> (f32, f32) {
    let mut game = under_fire(weapon, &[("dummy", 12.5, 7.5)], &format!("[unit.dummy]\n{defence}"));
    let shield = game.unit(B).shield;
    let dummy = game.run(60).unit(B);
    (shield - dummy.shield, 1000.0 - dummy.health)
}

/// `A` fires to the right, at a dummy too far off to be hit in a second.
fn pattern(pattern: &str) -> Game {
    let text = format!(
        "[unit.turret.weapon]
        flight = 'straight'\nrange = 30\nfire_rate = 10\npattern = {{ {pattern} }}"
    );
    Game::new(&[("turret", 10.5, 7.5), ("dummy", 30.5, 7.5)], &text)
}

fn degrees(game: &Game) -> Vec<i32> {
    let angles = game.shots().iter().map(|shot| shot.velocity.to_angle().to_degrees());
    angles.map(|angle| angle.round() as i32).collect()
}

#[test]
fn armour_comes_off_every_hit_but_a_little_always_gets_through() {
    assert_eq!(losses("damage = 8", "armour = 5"), (0.0, 3.0));
    assert_eq!(losses("damage = 8", "armour = 50"), (0.0, 1.0));
    assert_eq!(losses("damage = 8, ignores_armour = true", "armour = 50"), (0.0, 8.0));
}

#[test]
fn a_shield_soaks_up_what_it_can_and_the_rest_goes_through() {
    assert_eq!(losses("damage = 8", "shield = 20"), (8.0, 0.0));
    assert_eq!(losses("damage = 8", "shield = 3\narmour = 1"), (3.0, 4.0));
    assert_eq!(losses("damage = 8, against_shields = 4", "shield = 20"), (20.0, 3.0));
    assert_eq!(losses("damage = 8, against_shields = 0", "shield = 20"), (0.0, 0.0));
}

#[test]
fn a_shield_recharges_up_to_full() {
    let mut game = Game::new(&[("dummy", 9.5, 7.5)], "unit.dummy = { shield = 20, recharge = 6 }");
    game.unit_mut(A).shield = 0.0;
    assert_near(game.run(60).unit(A).shield, 6.0);
    assert_eq!(game.run(600).unit(A).shield, 20.0);
}

#[test]
fn a_blast_hits_everything_hostile_near_it_once() {
    let others = [("dummy", 12.5, 7.5), ("dummy", 13.5, 7.5), ("friend", 12.5, 8.0)];
    assert_eq!(under_fire("splash = 1", &others, "").run(60).hit_counts([B, C, D]), [1, 1, 0]);
    assert_eq!(under_fire("splash = 0.7", &others, "").run(60).hit_counts([B, C, D]), [1, 0, 0]);
}

#[test]
fn an_arc_jumps_to_the_nearest_that_it_has_not_struck_while_it_can() {
    let others = [("dummy", 12.5, 7.5), ("dummy", 14.0, 7.5), ("dummy", 16.0, 7.5)];
    for (jumps, reach, hits) in [(9, 2.0, [1, 1, 1]), (1, 2.0, [1, 1, 0]), (9, 1.9, [1, 1, 0])] {
        let weapon = format!("flight = 'arc', pierce = {jumps}, splash = {reach}");
        assert_eq!(under_fire(&weapon, &others, "").run(1).hit_counts([B, C, D]), hits);
    }
}

#[test]
fn stasis_slows_all_in_range_but_bosses_and_wears_off() {
    let others = [("flier", 12.5, 7.5), ("flier", 20.5, 7.5), ("boss", 11.5, 7.5)];
    let stasis = "flight = 'pulse', slow = { by = 0.5, lasts = 1 }";
    let mut game = under_fire(stasis, &others, BOSS);
    for (ticks, speeds) in [(61, [1.5, 3.0, 3.0]), (1, [3.0; 3])] {
        game.run(ticks);
        for (id, speed) in [B, C, D].into_iter().zip(speeds) {
            assert_near(game.unit(id).velocity().length() * 60.0, speed);
        }
    }
}

#[test]
fn a_unit_that_is_stopped_dead_does_not_fire() {
    let jammer = "flight = 'arc', slow = { by = 1, lasts = 1 }";
    assert_eq!(under_fire(jammer, &[("shooter", 12.5, 7.5)], "").run(90).ticks_fired(B), [61]);
}

#[test]
fn a_brittle_unit_takes_more_and_the_effect_does_not_stack() {
    let weapon = "damage = 4, pattern.count = 3, brittle = { by = 0.5, lasts = 1 }";
    assert_eq!(under_fire(weapon, &[("dummy", 12.5, 7.5)], "").run(60).hits_on(B), [6.0; 3]);
}

#[test]
fn a_splitter_breaks_up_when_destroyed_and_its_pieces_hold_up_the_wave() {
    let text = "wave = [{ delay = 0, toughness = 2, group = [{ kind = 'pod' }] }]
        unit.pod = { like = 'walker', split = { kind = 'walker', count = 3 } }";
    let mut game = Game::new(&[], text);
    let pieces = game.run(100).kill(A).run(1).all("walker");
    assert_eq!(pieces.iter().map(|piece| piece.health).collect::<Vec<_>>(), [2000.0; 3]);
    assert_eq!(game.run(1000).station().hull, 17);
    assert_eq!(Game::new(&[], text).run(1000).station().hull, 19, "one that leaked split");
}

#[test]
fn a_carrier_keeps_its_brood_topped_up_and_they_outlive_it() {
    let text =
        "unit.carrier_ship = { like = 'dummy', hatch = { kind = 'frail', most = 3, every = 0.5 } }";
    let mut game = Game::new(&[("carrier_ship", 20.5, 7.5)], text);
    assert_eq!([1, 30, 30, 300].map(|ticks| game.run(ticks).all("frail").len()), [1, 2, 3, 3]);
    assert_eq!(game.kill(B).kill(C).run(100).all("frail").len(), 3);
    assert_eq!(game.kill(A).run(1).kill(D).run(100).all("frail").len(), 2);
}

#[test]
fn a_mender_shields_its_neighbours_but_not_itself_or_its_enemies() {
    let spots =
        [("medic", 20.5, 7.5), ("dummy", 22.5, 7.5), ("dummy", 24.5, 7.5), ("rogue", 19.5, 7.5)];
    let text = "unit.medic = { like = 'dummy', aura = { range = 3, shield = 10, recharge = 5 } }";
    let mut game = Game::new(&spots, text);
    game.run(300);
    assert_eq!([A, B, C, D].map(|id| game.unit(id).shield), [0.0, 10.0, 0.0, 0.0]);
}

#[test]
fn parts_ride_on_a_boss_can_be_shot_off_and_die_with_it() {
    let mut game = Game::new(&[("boss", 25.0, 7.5)], BOSS);
    game.run(60);
    assert_eq!(game.unit(B).pos, game.unit(A).pos + Vec2::new(-1.0, -2.0));
    game.kill(B).run(1);
    assert_eq!([A, B, C].map(|id| game.is_alive(id)), [true, false, true]);
    assert_eq!(game.kill(A).run(1).sim.world.enemies().count(), 0);
}

#[test]
fn a_boss_that_gets_through_costs_hull_only_for_itself() {
    let mut game = Game::new(&[("boss", 5.0, 7.5)], BOSS);
    assert_eq!((game.run(200).station().hull, game.sim.world.enemies().count()), (19, 0));
}

#[test]
fn a_boss_enters_its_next_phase_once_and_keeps_its_wounds() {
    let mut game = Game::new(&[("boss", 25.0, 7.5)], BOSS);
    game.unit_mut(A).health = 50.0;
    assert!(game.run(10).all("angry").is_empty());
    game.unit_mut(A).health = 49.0;
    assert_eq!(game.run(1000).ticks_of(|event| matches!(event, Event::Enraged(_))), [11]);
    assert_eq!((game.unit(A).health, game.all("cannon").len()), (49.0, 2));
    assert!(game.unit(A).pos.x > 5.0 && !game.ticks_fired(A).is_empty(), "it kept its old ways");
}

#[test]
fn a_phase_comes_with_the_shield_that_it_adds() {
    let text = format!("{BOSS}\n").replace("phase = false", "phase = false\nshield = 40");
    let mut game = Game::new(&[("boss", 20.5, 7.5)], &text);
    game.sim.world.units.find_mut(A).unwrap().health = 49.0;
    assert_eq!(game.run(1).unit(A).shield, 40.0);
}

#[test]
fn a_charged_weapon_still_gives_its_whole_warning() {
    let weapon = "warning = 3, charge = { time = 0.2, damage = 9 }";
    let mut game = under_fire(weapon, &[("dummy", 12.5, 7.5)], "");
    assert_eq!(game.run(175).hit_counts([B]), [0]);
    assert_eq!(game.run(60).hits_on(B), [9.0]);
}

#[test]
fn patterns_make_fans_rings_spirals_and_sweeps() {
    assert_eq!(degrees(pattern("count = 3, fan = 40").run(1)), [-20, 0, 20]);
    assert_eq!(degrees(pattern("count = 3, fan = 360").run(1)), [0, 120, -120]);
    assert_eq!(degrees(pattern("spin = 15").run(13)), [0, 15, 30]);
    assert_eq!(degrees(pattern("burst = 3, sweep = 60").run(19)), [-30, 0, 30, -30]);
}

#[test]
fn shots_can_fly_side_by_side() {
    let mut game = pattern("count = 2, gap = 0.5");
    assert_eq!(game.run(1).shots().iter().map(|shot| shot.pos.y).collect::<Vec<_>>(), [7.25, 7.75]);
}

#[test]
fn a_burst_is_followed_by_a_rest() {
    assert_eq!(pattern("burst = 2, rest = 1").run(80).ticks_fired(A), [1, 7, 73, 79]);
}

#[test]
fn a_warned_shot_goes_where_the_warning_pointed() {
    let text = "ship = [10.5, 7.5]\nunit.shooter.weapon.warning = 1";
    for (y, hits) in [(7.5, 1), (8.0, 0)] {
        let mut game = Game::new(&[("shooter", 15.5, 7.5)], text);
        game.run(10).put(SHIP, 10.5, y).run(200);
        assert_eq!((game.ticks_fired(A), game.hit_counts([SHIP])), (vec![61], [hits]));
    }
}

#[test]
fn a_diver_stops_to_warn_and_then_dives_along_that_line() {
    let text = "ship = [10.5, 3.5]
        unit.flier.movement = { style = 'dive', chase_range = 10, linger = 1, dash = 12 }";
    for (y, hits) in [(3.5, 1), (5.5, 0)] {
        let mut game = Game::new(&[("flier", 16.5, 7.5)], text);
        let warned_from = game.run(2).unit(A).pos;
        assert_eq!(game.put(SHIP, 10.5, y).run(60).unit(A).pos, warned_from);
        assert_eq!((game.run(600).hit_counts([SHIP]), game.station().hull), ([hits], 19));
    }
}

#[test]
fn a_stalker_goes_for_its_prey_and_in_the_end_gives_up() {
    let text = "[unit.flier]\nhunts = 'towers'
        movement = { style = 'stalk', chase_range = 20, standoff = 2, linger = 5 }";
    let mut game =
        Game::new(&[("flier", 20.5, 7.5), ("wall", 15.5, 2.5), ("friend", 19.0, 7.5)], text);
    assert_near(game.run(290).unit(A).pos.distance(game.unit(B).pos), 2.0);
    assert_eq!(game.run(400).station().hull, 19);
}

#[test]
fn a_flier_sways_and_holds_within_the_field_and_then_moves_on() {
    let text = "wave = [{ delay = 0, group = [{ kind = 'flier', row = 1 }] }]
        unit.flier.movement = { sway = 2, period = 1, station = 40, linger = 5 }";
    let path = Game::new(&[], text).follow(A, 2000);
    assert!(path[60..].iter().all(|&pos| FIELD.contains(pos)));
    assert!(path[60].x == path[300].x && (path[75].y - path[105].y).abs() > 3.9);
    assert!(path.len() < 1000);
}

#[test]
fn a_difficulty_changes_enemies_and_numbers_but_never_the_players_things() {
    let text = "wave = [{ group = [{ kind = 'shooter', count = 4 }] }]
        unit.shooter.weapon = { fire_rate = 1, pattern.count = 3 }";
    for (difficulty, by) in [(Difficulty::Normal, 1.0), (Difficulty::Hard, 2.0)] {
        let mut mission = mission(&[], text);
        let two = Factor(2.0);
        mission.rules.hard = DifficultyRules {
            health: two,
            numbers: two,
            damage: two,
            fire_rate: two,
            shot_speed: two,
            pattern: two,
            ..mission.rules.hard
        };
        difficulty.apply(&mut mission);
        let [enemy, tower] = ["shooter", "turret"].map(|kind| {
            let def = &mission.kinds[mission.kinds.find(kind).unwrap()];
            let weapon = def.weapon.as_ref().unwrap();
            let count = weapon.pattern.count.0 as f32;
            [def.health.0, weapon.damage.0, weapon.fire_rate.0, weapon.shot_speed.0, count]
        });
        assert_eq!(enemy, [1000.0, 1.0, 1.0, 6.0, 3.0].map(|written| written * by));
        assert_eq!(tower, [100.0, 1.0, 2.0, 5.0, 1.0]);
        assert_eq!(mission.waves[0].groups[0].count.0 as f32, 4.0 * by);
    }
}

#[test]
fn no_difficulty_rounds_a_lone_enemy_or_the_last_hull_away() {
    for difficulty in Difficulty::ALL {
        let mut mission = mission(&[], "hull = 1\nwave = [{ group = [{ kind = 'dummy' }] }]");
        (mission.rules.easy.numbers, mission.rules.brutal.hull) = (Factor(0.1), Factor(0.1));
        difficulty.apply(&mut mission);
        assert!(mission.hull >= 1 && mission.waves[0].groups[0].count.0 >= 1, "{difficulty:?}");
    }
}
