//! Building, selling and upgrading towers.

use crate::common::*;
use glam::{IVec2, Vec2};
use starpicket::{
    field::{
        board::{Blocker, Obstacle},
        grid::{Area, Cell, CellSet},
    },
    sim::{event::Event, refusal::Refusal},
};

const KINDS: &str = "
    unit.block = { like = 'wall', footprint = [2, 2] }
    unit.buoy = { like = 'wall', blocked_by = ['wreck', 'tower'] }
    unit.stock = { like = 'turret', upgrades = ['twin'] }
    unit.twin = { like = 'turret', cost = 30, health = 200, weapon.damage = 2, upgrades = ['quick', 'heavy'] }
    unit.quick = { like = 'turret', cost = 70 }
    unit.heavy = { like = 'turret', cost = 90 }\n";

/// There is void at [5, 2] and a wreck at [6, 3].
fn site(spots: &[Spot], text: &str) -> Game {
    let map = map(|x, y| match (x, y) {
        (5, 2) => Some('~'),
        (6, 3) => Some('#'),
        _ => None,
    });
    Game::new(spots, &format!("{map}{KINDS}{text}"))
}

fn blocked(layer: Blocker) -> Result<(), Refusal> {
    Err(Refusal::Obstacle(Obstacle::Blocked(layer)))
}

#[test]
fn every_layer_blocks_and_a_refusal_changes_nothing() {
    let mut game = site(&[("wall", 10.5, 3.5), ("walker", 20.5, 3.5)], "");
    let before = game.sim.world.hash();
    for (x, y, layer) in [
        (5, 2, Blocker::Void),
        (6, 3, Blocker::Wreck),
        (0, 7, Blocker::Core),
        (31, 7, Blocker::Gate),
        (10, 3, Blocker::Tower),
        (20, 3, Blocker::Crawler),
    ] {
        assert_eq!(game.build("turret", x, y), blocked(layer));
    }
    assert_eq!(game.sim.world.hash(), before);
}

#[test]
fn a_definition_says_which_layers_block_it() {
    let mut game = site(&[], "");
    assert_eq!(game.build("buoy", 5, 2), Ok(()));
    assert_eq!(game.build("buoy", 6, 3), blocked(Blocker::Wreck));
}

#[test]
fn fliers_and_the_ship_block_nothing() {
    let mut game = site(&[("flier", 10.5, 3.5)], "");
    assert_eq!([game.build("wall", 10, 3), game.build("wall", 0, 14)], [Ok(()); 2]);
}

#[test]
fn each_tile_is_judged_by_itself_and_one_bad_tile_refuses_the_tower() {
    let mut game = site(&[], "");
    let tiles = Area { corner: Cell(5, 3), size: IVec2::splat(2) }.cells();
    let free = tiles
        .map(|cell| game.sim.board.obstacle_at(cell, &Blocker::ALL, &CellSet::default()).is_none());
    assert_eq!(free.collect::<Vec<_>>(), [true, false, true, true]);
    assert_eq!(game.build("block", 5, 3), blocked(Blocker::Wreck));
}

#[test]
fn no_part_of_a_footprint_may_be_off_the_field() {
    let mut game = site(&[], "");
    for (x, y) in [(-1, 3), (3, -1), (31, 3), (3, 14), (i32::MAX, i32::MIN)] {
        assert_eq!(game.build("block", x, y), Err(Refusal::Obstacle(Obstacle::OffField)));
    }
    assert_eq!(game.build("block", 30, 13), Ok(()));
}

#[test]
fn the_ghost_snaps_to_the_block_whose_centre_is_nearest_the_pointer() {
    for (x, y, size, corner) in [(10.9, 7.0, 1, Cell(10, 7)), (10.4, 7.6, 2, Cell(9, 7))] {
        assert_eq!(Area::snapped(Vec2::new(x, y), IVec2::splat(size)).corner, corner);
    }
}

#[test]
fn a_tower_costs_its_price_and_must_be_affordable() {
    let mut game = site(&[], "scrap = 60");
    assert_eq!(game.build("turret", 10, 3), Ok(()));
    assert_eq!(game.build("turret", 11, 3), Err(Refusal::TooExpensive { short: 40 }));
    assert_eq!((game.build("wall", 11, 3), game.station().scrap), (Ok(()), 0));
}

#[test]
fn only_towers_on_offer_can_be_built() {
    let mut game = site(&[], "towers = ['wall']");
    for kind in ["turret", "dummy", "picket"] {
        assert_eq!(game.build(kind, 10, 3), Err(Refusal::NotOnOffer));
    }
    assert_eq!(site(&[], "").build("twin", 10, 3), Err(Refusal::NotOnOffer));
}

#[test]
fn a_tower_holds_all_its_cells_at_once() {
    let mut game = site(&[], "");
    game.build("block", 10, 3).unwrap();
    assert_eq!(game.unit(A).pos, Vec2::new(11.0, 4.0));
    assert_eq!(game.build("wall", 11, 4), blocked(Blocker::Tower));
    assert_eq!(game.build("wall", 12, 4), Ok(()));
}

#[test]
fn it_does_not_fire_until_its_build_time_is_up() {
    let mut game = site(&[("dummy", 12.5, 3.5)], "");
    game.build("turret", 10, 3).unwrap();
    assert_eq!(game.run(70).ticks_of(|event| matches!(event, Event::Built(_))), [60]);
    assert_eq!(game.ticks_fired(B), [60]);
}

#[test]
fn with_no_enemy_about_selling_refunds_everything_at_once() {
    let mut game = site(&[], "");
    game.build("stock", 10, 3).unwrap();
    game.run(60).upgrade(10, 3, None).unwrap();
    assert_eq!((game.sell(10, 3), game.station().scrap), (Ok(()), 1000));
    assert_eq!((game.sell(10, 3), game.build("wall", 10, 3)), (Err(Refusal::NoTower), Ok(())));
}

#[test]
fn in_a_fight_selling_refunds_less_and_takes_time() {
    let mut game = site(&[("turret", 10.5, 3.5), ("dummy", 12.5, 3.5)], "");
    assert_eq!([game.sell(10, 3), game.sell(10, 3)], [Ok(()), Err(Refusal::BeingSold)]);
    assert_eq!(game.run(179).build("wall", 10, 3), blocked(Blocker::Tower));
    assert_eq!([0, 1].map(|ticks| game.run(ticks).station().scrap), [1000, 1030]);
    assert!(!game.is_alive(A) && game.ticks_fired(A).is_empty());
}

#[test]
fn a_tower_destroyed_while_it_is_being_sold_brings_nothing() {
    let mut game = site(&[("turret", 10.5, 3.5), ("dummy", 20.5, 3.5)], "");
    game.sell(10, 3).unwrap();
    assert_eq!(game.run(100).kill(A).run(200).station().scrap, 1000);
}

#[test]
fn an_enemys_tower_cannot_be_sold() {
    let mut game = site(&[("wall", 10.5, 3.5)], "unit.wall.side = 'alien'");
    assert_eq!(game.sell(10, 3), Err(Refusal::NoTower));
}

#[test]
fn an_upgrade_costs_takes_time_and_keeps_the_share_of_health() {
    let mut game = site(&[("stock", 10.5, 3.5), ("dummy", 12.5, 3.5)], "");
    game.unit_mut(A).health = 25.0;
    game.upgrade(10, 3, None).unwrap();
    assert_eq!((game.station().scrap, game.unit(A).health), (970, 50.0));
    assert_eq!(game.upgrade(10, 3, None), Err(Refusal::StillBuilding));
    assert_eq!((game.run(85).ticks_fired(A), game.hits_on(B)), (vec![60], vec![2.0]));
}

#[test]
fn an_upgrade_takes_the_first_branch_unless_another_is_named() {
    for (branch, form) in [(None, "quick"), (Some("heavy"), "heavy")] {
        let mut game = site(&[("twin", 10.5, 3.5)], "");
        assert_eq!(game.upgrade(10, 3, Some("stock")), Err(Refusal::NoSuchUpgrade));
        game.upgrade(10, 3, branch).unwrap();
        assert_eq!(game.unit(A).form, game.kind(form));
        assert_eq!(game.run(60).upgrade(10, 3, None), Err(Refusal::NoSuchUpgrade));
    }
}

#[test]
fn an_upgrade_must_be_affordable() {
    let mut game = site(&[("stock", 10.5, 3.5)], "scrap = 29");
    assert_eq!(game.upgrade(10, 3, None), Err(Refusal::TooExpensive { short: 1 }));
}
