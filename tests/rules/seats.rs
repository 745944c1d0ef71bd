//! Several ships share one station, and every order and kill belongs to a seat.

use crate::common::{Game, Spot, assert_near, mission};
use glam::Vec2;
use itertools::Itertools;
use starpicket::{
    content::unit::Role,
    field::grid::{Cell, FIELD},
    sim::{
        Seat, SeatCount, Sim,
        event::Event,
        id::UnitId,
        input::{Controls, Order, TickInput},
        refusal::Refusal,
        timer::Timer,
        world::{Loot, Pickup},
    },
};

const IDLE: Controls = Controls { steer: Vec2::ZERO, fire: false, charge: false, aim: None };
const FIRE: Controls = Controls { fire: true, ..IDLE };

fn seat(index: usize) -> Seat {
    Seat::try_from(index).unwrap()
}

fn with_seats(seats: usize, spots: &[Spot], text: &str) -> Game {
    let sim = Sim::with_seats(mission(spots, text), 1, SeatCount::try_from(seats).unwrap());
    Game { sim, controls: IDLE, log: Vec::new() }
}

/// Two ships, at (2, 5) and (2, 6.5).
fn pair(spots: &[Spot], text: &str) -> Game {
    with_seats(2, spots, &format!("ship = [2, 5]\n{text}"))
}

fn ship(game: &Game, index: usize) -> UnitId {
    game.sim.world.pilots[seat(index)].ship
}

fn hold(game: &mut Game, controls: [Controls; 2], ticks: u32) {
    (0..ticks).for_each(|_| game.sim.step(&controls));
}

fn killers(game: &Game) -> Vec<Option<Seat>> {
    let killer = |event: &Event| match event {
        Event::Destroyed { by_seat, .. } => Some(*by_seat),
        _ => None,
    };
    game.sim.events.iter().filter_map(killer).collect()
}

#[test]
fn ships_start_apart_on_the_field_and_in_the_order_of_their_seats() {
    for start in [[4.5, 7.5], [0.0, 0.0], [32.0, 15.0]] {
        let game = with_seats(4, &[("dummy", 9., 9.)], &format!("ship = {start:?}"));
        let ships: Vec<_> = game.sim.world.ships().map(|(_, ship)| ship).collect();
        assert!(ships.iter().map(|ship| ship.id.0).eq(1..=4));
        assert_eq!(ships[0].pos, start.into());
        assert!(ships.iter().all(|ship| FIELD.contains(ship.pos)));
        assert!(ships.iter().tuple_combinations().all(|(a, b)| a.pos.distance(b.pos) >= 1.5));
    }
}

#[test]
fn a_seats_controls_work_only_its_own_ship() {
    let mut game = pair(&[], "");
    hold(&mut game, [Controls { charge: true, ..IDLE }, Controls { steer: Vec2::X, ..FIRE }], 60);
    assert_eq!(game.unit(ship(&game, 0)).pos, Vec2::new(2.0, 5.0));
    assert_near(game.unit(ship(&game, 1)).pos.x, 8.0);
    assert_eq!([0, 1].map(|index| game.sim.lance_power(seat(index))), [Some(1.0), None]);
    assert!(game.shots().iter().map(|shot| shot.source.seat).dedup().eq([Some(seat(1))]));
}

#[test]
fn lowering_one_lance_leaves_the_other_charged() {
    let mut game = pair(&[], "");
    hold(&mut game, [Controls { charge: true, ..IDLE }; 2], 60);
    game.sim.order(seat(1), &Order::LowerLance);
    assert_eq!([0, 1].map(|index| game.sim.lance_power(seat(index))), [Some(1.0), None]);
}

#[test]
fn a_ships_shots_pass_through_its_teammates() {
    let mut game = pair(&[("frail", 9., 5.)], "");
    let teammate = ship(&game, 1);
    hold(game.put(teammate, 5.0, 5.0), [FIRE, IDLE], 30);
    assert_eq!((game.unit(teammate).health, killers(&game)), (100.0, vec![Some(seat(0))]));
}

#[test]
fn a_kill_belongs_to_the_seat_that_fired_even_if_its_ship_is_gone() {
    let mut game = pair(&[("frail", 30., 6.5)], "");
    hold(&mut game, [IDLE, FIRE], 1);
    let shooter = ship(&game, 1);
    hold(game.kill(shooter), [IDLE; 2], 90);
    assert_eq!(killers(&game), [None, Some(seat(1))]);
}

#[test]
fn a_towers_kill_belongs_to_its_builder_and_a_placed_towers_to_nobody() {
    let spots = [("turret", 20.5, 3.5), ("frail", 22., 3.5), ("frail", 12., 10.5)];
    let mut game = pair(&spots, "towers = ['turret']");
    game.sim.order(seat(1), &Order::Build { kind: game.kind("turret"), cell: Cell(10, 10) });
    hold(&mut game, [IDLE; 2], 200);
    assert_eq!(killers(&game), [None, Some(seat(1))]);
    assert_eq!(game.station().streak, 0, "only a ship's kills add to the streak");
}

#[test]
fn of_two_orders_for_one_cell_the_earlier_is_paid_for_whichever_seat_gave_it() {
    for [early, late] in [[0, 1], [1, 0]].map(|seats| seats.map(seat)) {
        let mut game = pair(&[], "towers = ['wall']");
        let build = Order::Build { kind: game.kind("wall"), cell: Cell(10, 10) };
        let orders = vec![(early, build.clone()), (late, build)];
        game.sim.play(&TickInput { orders, ..TickInput::default() });
        let authors = game.sim.events.iter().filter_map(|event| match event {
            Event::Building(tower) => tower.seat.map(Ok),
            Event::Refused { seat, .. } => Some(Err(*seat)),
            _ => None,
        });
        assert_eq!(authors.collect_vec(), [Ok(early), Err(late)]);
        assert_eq!(game.station().scrap, 990);
    }
}

#[test]
fn a_sale_and_an_early_call_name_the_seat_that_ordered_them() {
    let mut game = pair(&[("wall", 10.5, 10.5)], "[[wave]]\ngroup = [{ kind = 'dummy' }]");
    game.sim.order(seat(1), &Order::Sell { cell: Cell(10, 10) });
    game.sim.order(seat(1), &Order::NextWave);
    let [Event::Sold { tower, .. }, Event::WaveBegan { seat: caller, .. }] = game.sim.events[..]
    else {
        panic!("{:?}", game.sim.events)
    };
    assert_eq!([tower.seat, caller], [Some(seat(1)); 2]);
}

#[test]
fn an_order_from_a_seat_that_the_run_lacks_is_refused() {
    let mut game = pair(&[], "");
    game.sim.order(seat(2), &Order::LowerLance);
    assert!(matches!(game.sim.events[..], [Event::Refused { reason: Refusal::NoSuchSeat, .. }]));
}

#[test]
fn a_lost_ship_costs_hull_and_comes_back_alone_at_its_own_start() {
    let mut game = pair(&[], "");
    let [first, second] = [0, 1].map(|index| ship(&game, index));
    game.put(second, 20.0, 9.0).kill(second).run(2);
    assert_eq!((game.sim.world.ships().count(), game.station().hull), (1, 18));
    game.run_until(|game| game.sim.world.ships().count() == 2);
    let new = game.unit(ship(&game, 1));
    assert_eq!((new.pos, new.seat, ship(&game, 0)), (Vec2::new(2.0, 6.5), Some(seat(1)), first));
}

#[test]
fn a_pickup_goes_to_the_nearest_ship_and_a_weapon_level_is_that_seats_own() {
    for (row, levels) in [(5.6, [1, 0]), (5.9, [0, 1])] {
        let mut game = pair(&[], "");
        let (pos, velocity) = (Vec2::new(2.5, row), Vec2::ZERO);
        game.sim.world.pickups.push(Pickup {
            loot: Loot::WeaponLevel,
            pos,
            velocity,
            life: Timer(99),
        });
        game.run(20);
        assert!(game.sim.world.pilots.values().map(|pilot| pilot.level).eq(levels));
    }
}

#[test]
fn every_ships_kills_add_to_the_streak_and_a_hit_on_any_ends_it() {
    let mut game = pair(&[("frail", 5., 5.), ("frail", 5., 6.5), ("flier", 9., 6.5)], "");
    hold(&mut game, [FIRE; 2], 30);
    assert_eq!(game.station().streak, 2);
    game.run(150);
    assert_eq!(
        (game.hit_counts([ship(&game, 0), ship(&game, 1)]), game.station().streak),
        ([0, 1], 0)
    );
}

#[test]
fn an_enemy_that_hunts_ships_chases_the_nearest() {
    let text = "[unit.flier]\nhunts = 'ship'\nmovement = { style = 'stalk', chase_range = 30, linger = 99 }";
    for (row, nearest) in [(1.0, 0), (12.0, 1)] {
        let mut game = pair(&[("flier", 8., row)], text);
        let hunter = game.all("flier")[0].id;
        game.run(2);
        assert_eq!(game.target(hunter), Some(ship(&game, nearest)));
    }
}

#[test]
fn any_ships_uplink_hastens_a_tower_and_two_are_no_better_than_one() {
    let text = "unit.picket.aura = { range = 2, haste = 0.5 }";
    let mut game = pair(&[("turret", 3.5, 7.5), ("turret", 2.5, 5.5), ("turret", 9.5, 5.5)], text);
    let hastes = game.run(1).all("turret").into_iter().map(|tower| tower.status.haste);
    assert_eq!(hastes.collect_vec(), [0.5, 0.5, 0.0]);
}

#[test]
fn a_wanderer_appears_away_from_every_ship() {
    let text = "unit.rogue.movement.style = 'wander'
        [[wave]]\ndelay = 0\ngroup = [{ kind = 'rogue', count = 30, every = 0 }]";
    let mut game = pair(&[], text);
    let second = ship(&game, 1);
    game.put(second, 28.0, 7.0).run(3);
    let (world, kinds) = (&game.sim.world, &game.sim.mission.kinds);
    let ships = world.units.iter().filter(|unit| kinds[unit.form].role == Role::Ship);
    assert_eq!(world.enemies().count(), 30);
    assert!(ships.cartesian_product(world.enemies()).all(|(a, b)| a.pos.distance(b.pos) >= 9.0));
}
