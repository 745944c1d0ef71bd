//! The systems that make up a tick, one to a file. Most take as arguments only what they may touch.

pub mod attacks;
pub mod auras;
pub mod construction;
pub mod courses;
pub mod crawling;
pub mod deaths;
pub mod grazing;
pub mod hatching;
pub mod hauling;
pub mod movement;
pub mod outcome;
pub mod pickups;
pub mod pilot;
pub mod ramming;
pub mod shots;
pub mod specials;
pub mod turrets;
pub mod waves;
