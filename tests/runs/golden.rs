//! One recorded fight pins the rules. It carries its own content and inputs, so neither tuning nor
//! a better bot disturbs it. `make golden` records it again, after a change made on purpose.

use crate::specimens::{bytes_of, fixture, menagerie_with, played};
use starpicket::{
    content::{load::sandbox, unit::Role},
    run::{Run, file},
    sim::world::Outcome,
};
use std::{env, fs};

/// The menagerie, against every tower's specialisations.
fn record() -> Run {
    let kinds = sandbox().unwrap().kinds;
    let towers = kinds.iter().filter(|(_, def)| def.role == Role::Tower && def.upgrades.is_empty());
    played(menagerie_with(towers.map(|(_, def)| def.key.clone())), 7_200)
}

#[test]
fn the_golden_run_verifies() {
    let path = fixture("golden.run");
    if env::var_os("REGENERATE").is_some() {
        fs::write(&path, bytes_of(&record())).unwrap();
    }
    let verified = Run::verify(file::read(&path).unwrap()).map(|run| run.sim.world.outcome);
    assert_eq!(
        verified,
        Ok(Outcome::Won),
        "the rules have changed; if on purpose, run `make golden`"
    );
}
