//! Grazing, and the ships' specials.

use crate::common::*;
use glam::{Vec2, vec2};
use starpicket::{
    content::{
        quantity::{Amount, Cells, Count, Multiple, Points, Seconds, Speed},
        ship::{Special, SpecialEffect},
    },
    field::grid::Cell,
    sim::{Seat, event::Event, input::Order, refusal::Refusal, world::Loot},
};

const NOVA: SpecialEffect =
    SpecialEffect::Nova { radius: Cells(4.0), damage: Points(7.0), scrap: Amount(2) };
const HAUL: SpecialEffect = SpecialEffect::Haul { reach: Cells(1.0) };

/// The ship starts at [10, 7] with one charge. Another takes four grazes, or ten minutes.
fn game(effect: SpecialEffect, spots: &[Spot], text: &str) -> Game {
    let mut mission = mission(spots, &format!("ship = [10, 7]\n{text}"));
    let time = Seconds(if matches!(effect, SpecialEffect::Haul { .. }) { 0.0 } else { 0.5 });
    mission.ship.special = mission.ship.special.map(|usual| Special {
        charges: Count(2),
        grazes: Count(4),
        recharge: Seconds(600.0),
        invulnerable: time,
        time,
        effect,
        ..usual
    });
    Game::of(mission, 1)
}

/// A unit that fires one volley to the left.
fn gunner(weapon: &str) -> String {
    format!(
        "unit.dummy.weapon = {{ range = 40, aim = -1, turn_speed = 0, fire_rate = 0.001, {weapon} }}\n"
    )
}

fn charge(game: &Game) -> f32 {
    game.sim.world.pilots[Seat::FIRST].special.charge
}

#[test]
fn a_near_miss_grazes_once_and_a_hit_or_a_wide_miss_does_not() {
    for (row, speed, grazes) in [(7.5, 5, 1), (6.5, 50, 1), (7.0, 5, 0), (8.0, 5, 0)] {
        let mut game =
            game(NOVA, &[("dummy", 15.0, row)], &gunner(&format!("shot_speed = {speed}")));
        let station = game.run(120).station();
        assert_eq!((station.grazes, station.score), (grazes, 20 * u64::from(grazes)), "row {row}");
        assert_eq!((station.bonuses.grazing, station.score_from_kills()), (station.score, 0));
        assert!((charge(&game) - 1.0 - 0.25 * grazes as f32).abs() < 0.01);
    }
}

#[test]
fn a_graze_flares_the_uplink_for_a_while() {
    let text = gunner("shot_speed = 50") + "unit.picket.aura = { range = 2, haste = 0.25 }";
    let mut game = game(NOVA, &[("dummy", 15.0, 7.5), ("wall", 10.5, 4.5)], &text);
    let hastes = [1, 20, 60].map(|ticks| game.run(ticks).unit(B).status.haste);
    assert_eq!(hastes, [0.0, 0.5, 0.0]);
}

#[test]
fn a_special_takes_a_charge_and_a_ship() {
    let mut game = game(NOVA, &[], "");
    assert_eq!(game.order(Order::Special), Ok(()));
    assert_eq!(game.run(60).order(Order::Special), Err(Refusal::SpecialNotReady));
    assert_eq!(game.kill(SHIP).run(1).order(Order::Special), Err(Refusal::NoShip));
    assert_eq!(
        game.ticks_of(|event| matches!(event, Event::Special(ship) if ship.id == SHIP)),
        [0]
    );
}

#[test]
fn a_nova_turns_near_shots_into_scrap_and_hurts_each_enemy_once() {
    let spots = [("dummy", 13.5, 7.0), ("dummy", 25.0, 7.0)];
    let mut game = game(NOVA, &spots, &gunner("shot_speed = 0.01, pattern.count = 3"));
    game.run(1).order(Order::Special).unwrap();
    let loot: Vec<_> = game.run(31).sim.world.pickups.iter().map(|pickup| pickup.loot).collect();
    assert_eq!((loot, game.shots().len()), (vec![Loot::Scrap(2); 3], 3));
    assert_eq!((game.hits_on(A), game.hits_on(B)), (vec![7.0], vec![]));
}

#[test]
fn a_dash_goes_the_way_that_is_steered_and_cuts_what_it_crosses_unhurt() {
    let dash = SpecialEffect::Dash { speed: Speed(12.0), reach: Cells(0.5), damage: Points(9.0) };
    let mut game = game(dash, &[("dummy", 10.0, 10.0)], "unit.dummy.ram = 5");
    game.order(Order::Special).unwrap();
    game.controls.steer = Vec2::Y;
    game.run(1).controls.steer = Vec2::ZERO;
    assert!(game.run(40).unit(SHIP).pos.distance(vec2(10.0, 13.0)) < 0.01);
    assert_eq!((game.hits_on(A), game.hits_on(SHIP)), (vec![9.0], vec![]));

    // A second dash cuts again, however soon.
    game.sim.world.pilots[Seat::FIRST].special.charge = 1.0;
    game.order(Order::Special).unwrap();
    game.controls.steer = Vec2::NEG_Y;
    assert_eq!(game.run(30).hits_on(A), [9.0, 9.0]);
}

#[test]
fn overdrive_hastens_and_mends_while_it_lasts() {
    let overdrive = SpecialEffect::Overdrive { haste: Multiple(4.0), mend: Multiple(3.0) };
    let mut game = game(
        overdrive,
        &[("wall", 11.5, 7.5)],
        "unit.picket.aura = { range = 2, haste = 0.5, mend = 6 }",
    );
    game.unit_mut(A).health = 1.0;
    game.order(Order::Special).unwrap();
    assert_eq!(game.run(10).unit(A).status.haste, 2.0);
    assert_near(game.unit(A).health, 4.0);
    assert_eq!(game.run(30).unit(A).status.haste, 0.5);
}

const ARMED_WALL: &str = "unit.wall.weapon = { range = 3, aim = -1, flight = 'arc' }\n";

#[test]
fn a_hauled_tower_fires_on_the_way_and_changes_cells_only_when_set_down() {
    let mut game = game(HAUL, &[("wall", 10.5, 7.5), ("dummy", 22.0, 2.0)], ARMED_WALL);
    game.order(Order::Special).unwrap();
    assert_eq!(game.put(SHIP, 21.4, 2.4).run(5).hit_counts([B]), [1]);
    assert_eq!(game.sim.board.towers.iter().collect::<Vec<_>>(), [Cell(10, 7)]);
    game.order(Order::Special).unwrap();
    assert_eq!(game.sim.board.towers.iter().collect::<Vec<_>>(), [Cell(20, 2)]);
    assert_eq!(game.put(SHIP, 3.0, 3.0).run(5).unit(A).pos, vec2(20.5, 2.5));
}

#[test]
fn a_load_can_not_be_set_down_over_the_void_and_goes_home_if_its_ship_is_lost() {
    let void = map(|_, y| (y < 5).then_some('~'));
    let mut game = game(HAUL, &[("wall", 10.5, 7.5)], &void);
    assert_eq!(game.put(SHIP, 20.0, 1.0).order(Order::Special), Err(Refusal::NothingToLift));
    game.put(SHIP, 10.0, 7.0).order(Order::Special).unwrap();
    assert!(matches!(
        game.put(SHIP, 20.0, 1.0).run(1).order(Order::Special),
        Err(Refusal::Obstacle(_))
    ));
    assert_eq!(game.kill(SHIP).run(2).unit(A).pos, vec2(10.5, 7.5));
}

#[test]
fn a_ship_differs_from_the_picket_at_every_level_of_every_weapon() {
    let picket = mission(&[], "");
    for ship in &picket.rules.ships {
        let mut chosen = picket.clone();
        chosen.choose_ship(&ship.id.to_uppercase()).unwrap();
        let form = picket.kinds.find("seeker_3").unwrap();
        assert_eq!(chosen.kinds[form].health.0, picket.kinds[form].health.0 * ship.health.0);
        assert_eq!(chosen.ship.special.unwrap().name, ship.special.name);
    }
}

#[test]
fn clearing_a_wave_turns_its_shots_to_sparks_and_mends_the_ship() {
    let wave = "{ delay = 0, group = [{ kind = 'dummy', row = 2 }] }";
    let mut game = game(
        NOVA,
        &[],
        &format!("wave = [{wave}, {{ delay = 99 }}]\n{}", gunner("shot_speed = 1")),
    );
    let full = game.unit(SHIP).health;
    game.run(5).unit_mut(SHIP).health = full / 2.0;
    assert_eq!(game.shots().len(), 1);
    assert_eq!((game.kill(A).run(1).shots().len(), game.unit(SHIP).health), (0, full * 0.75));
}
