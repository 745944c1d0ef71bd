//! Random crowds of units, for testing the index against a plain loop.

use super::{A, B, C, Game};
use glam::Vec2;
use proptest::prelude::*;
use starpicket::{content::unit::Side, sim::unit::Unit};

/// Half of them are on quarters of a cell, so that edges touch and distances tie.
pub fn number(min: f32, max: f32) -> impl Strategy<Value = f32> + Clone {
    prop_oneof![min..max, (min..max).prop_map(|it| (it * 4.0).round() / 4.0)]
}

/// On the field, or a little off it.
pub fn point() -> impl Strategy<Value = Vec2> {
    (number(-2.0, 34.0), number(-2.0, 17.0)).prop_map(Vec2::from)
}

/// Mostly small, and now and then as long as the field is high.
pub fn reach(least: f32) -> impl Strategy<Value = Vec2> {
    let length = prop_oneof![5 => number(least, 1.0), 1 => number(least * 15.0, 15.0)];
    (length.clone(), length).prop_map(Vec2::from)
}

pub fn side() -> impl Strategy<Value = Side> {
    prop::sample::select(&Side::ALL)
}

pub fn units() -> impl Strategy<Value = Vec<Unit>> {
    let game = Game::new(&[("friend", 1., 1.), ("dummy", 1., 1.), ("rogue", 1., 1.)], "");
    let models = [A, B, C].map(|id| game.unit(id).clone()).to_vec();
    let unit = (prop::sample::select(models), point(), reach(-1.0), reach(0.0))
        .prop_map(|(model, pos, motion, half)| Unit { pos, last_pos: pos - motion, half, ..model });
    prop::collection::vec(unit, 0..80)
}
