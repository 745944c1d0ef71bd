//! Sky fire passes over towers, and a weapon that a mission file writes still hits them.

use crate::common::*;
use starpicket::{
    content::{load::load, source::Source, weapon::Height},
    field::grid::Cell,
    sim::{Seat, Sim, input::Order},
};

/// The hits on a ship, and on the wall that it is parked on.
fn hits_when_parked(height: &str) -> [usize; 2] {
    let text = format!(
        "ship = [4.5, 7.5]
        unit.dummy.weapon = {{ range = 40, aim = -1, turn_speed = 60, shot_speed = 60, fire_rate = 0.1, {height} }}"
    );
    Game::new(&[("wall", 4.5, 7.5), ("dummy", 20.0, 7.5)], &text).run(60).hit_counts([SHIP, A])
}

#[test]
fn each_height_hits_its_own() {
    assert_eq!(hits_when_parked("height = 'sky'"), [1, 0]);
    assert_eq!(hits_when_parked("height = 'ground'"), [0, 1]);
    assert_eq!(hits_when_parked("damage = 1"), [0, 1]);
}

#[test]
fn a_barrier_is_no_shelter_from_a_boss() {
    let text = "name = 'Shelter'\nship = [14.5, 7.5]\nwave = [{ delay = 1, group = [{ kind = 'eclipse', row = 7.5 }] }]";
    let mut sim = Sim::new(load(&Source::new("test", text)).unwrap(), 1);
    let kind = sim.mission.kinds.find("barrier").unwrap();
    sim.order(Seat::FIRST, &Order::Build { kind, cell: Cell(14, 7) });
    (0..1_200).for_each(|_| sim.step(&[]));
    assert!(sim.world.units.tower_at(Cell(14, 7)).is_some() && sim.world.station.hits > 0);
}

#[test]
fn a_built_in_boss_that_is_given_other_health_holds_out_in_no_phase() {
    let waits = |changes: &str| {
        let mission = load(&Source::new("test", format!("name = 'Test'\n{changes}"))).unwrap();
        let phases = mission.kinds.family(mission.kinds.find("harrow").unwrap()).into_iter();
        phases
            .filter_map(|form| Some(mission.kinds[form].phase.as_ref()?.waits))
            .collect::<Vec<_>>()
    };
    assert_eq!((waits(""), waits("unit.harrow.health = 50")), (vec![true; 2], vec![false; 2]));
}

#[test]
fn a_file_that_changes_a_built_in_weapon_gets_what_it_wrote() {
    let weapon = |kind: &str| {
        let mission =
            load(&Source::new("test", format!("name = 'Test'\n[unit.mine]\n{kind}"))).unwrap();
        let weapon = mission.kinds[mission.kinds.find("mine").unwrap()].weapon.clone();
        weapon.map(|weapon| (weapon.height, !weapon.attacks.is_empty()))
    };
    assert_eq!(weapon("like = 'gunship'\nhealth = 9"), Some((Height::Sky, false)));
    assert_eq!(weapon("like = 'gunship'\nweapon.against_towers = 2"), Some((Height::Any, false)));
    assert_eq!(weapon("like = 'gunship'\nhunts = 'towers'"), Some((Height::Any, false)));
    assert_eq!(weapon("like = 'harrow'\nweapon.damage = 2"), Some((Height::Any, true)));
    assert_eq!(weapon("like = 'harrow'\nweapon.pattern.count = 2"), Some((Height::Any, false)));
    assert_eq!(weapon("like = 'harrow'\nweapon.flight = 'arc'"), Some((Height::Any, false)));
    assert_eq!(weapon("like = 'harrow'\nweapon = false"), None);
}
