//! The parts of a tick, one to a file. Each takes only what it may touch.

pub mod auras;
pub mod construction;
pub mod crawling;
pub mod deaths;
pub mod hatching;
pub mod movement;
pub mod outcome;
pub mod pickups;
pub mod pilot;
pub mod ramming;
pub mod shots;
pub mod turrets;
pub mod waves;
