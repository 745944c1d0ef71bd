//! Whatever the seed, an endless mission loads, can be played, and keeps getting harder.

use proptest::{prelude::*, test_runner::RngSeed};
use starpicket::{
    content::{endless::generate, load::load, mission::Mission, unit::Role, wave::Wave},
    field::{
        board::Board,
        grid::{Area, Cell},
        map::Terrain,
    },
    run::setup::{Stage, todays_seed},
    sim::Sim,
};
use std::{collections::HashSet, path::Path};

fn mission(seed: u64) -> Mission {
    load(&generate("Endless", seed).unwrap()).unwrap()
}

fn has_boss(wave: &Wave, mission: &Mission) -> bool {
    wave.groups.iter().any(|group| mission.kinds[group.kind.id].role == Role::Boss)
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 96, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn every_gate_has_a_long_route_to_a_whole_core(seed: u64) {
        let board = Board::new(mission(seed).map);
        prop_assert_eq!(board.map.cells_of(Terrain::Core).iter().count(), 6);
        prop_assert!((1..=4).contains(&board.gates.iter().count()));
        for gate in board.gates.iter() {
            prop_assert!(board.routes.distance(gate) >= Some(17.0), "{gate:?}\n{}", board.map);
        }
    }

    #[test]
    fn every_tower_has_room(seed: u64) {
        let sim = Sim::new(mission(seed), seed);
        for &tower in &sim.mission.towers {
            let def = &sim.mission.kinds[tower];
            let is_free = |corner: &Cell| {
                let area = Area { corner: *corner, size: def.footprint.0 };
                sim.board.check_site(area, &def.blocked_by, &Default::default()).is_ok()
            };
            prop_assert_eq!(Cell::all().filter(is_free).take(20).count(), 20, "{}", def.key);
        }
    }

    #[test]
    fn waves_grow_tougher_and_hold_only_a_few_groups(seed: u64) {
        let mission = mission(seed);
        prop_assert!(mission.waves.iter().all(|wave| (1..=9).contains(&wave.groups.len())));
        let (bosses, others): (Vec<_>, Vec<_>) =
            mission.waves.iter().partition(|wave| has_boss(wave, &mission));
        prop_assert!(bosses.len() >= 3 && others.len() > bosses.len());
        for waves in [bosses, others] {
            prop_assert!(waves.is_sorted_by(|a, b| a.toughness < b.toughness));
        }
    }
}

#[test]
fn a_seed_always_gives_the_same_mission_and_others_give_other_maps() {
    assert_eq!(generate("Endless", 5).unwrap().text, generate("Endless", 5).unwrap().text);
    let maps: HashSet<_> = (0..20).map(|seed| mission(seed).map.to_string()).collect();
    assert_eq!(maps.len(), 20);
}

#[test]
fn every_enemy_and_boss_of_the_roster_comes() {
    let Mission { waves, kinds, rules, .. } = mission(1);
    let groups = waves.iter().flat_map(|wave| &wave.groups);
    let coming: HashSet<_> = groups.map(|group| &kinds[group.kind.id].key).collect();
    assert_eq!(coming, rules.roster.enemies.iter().chain(&rules.roster.bosses).collect());
}

#[test]
fn only_the_daily_mission_takes_its_seed_from_the_date() {
    let seed_of = |name| Stage::named(Path::new(name)).unwrap().default_seed(1);
    assert_eq!(seed_of("endless"), 1);
    let (before, daily, after) = (todays_seed(), seed_of("daily"), todays_seed());
    assert!((before..=after).contains(&daily) && daily > 20_000_000);
}
