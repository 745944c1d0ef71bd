//! Star Picket: a shoot-'em-up crossed with tower defence. ARCHITECTURE.md is the map.

pub mod art;
pub mod audio;
pub mod bot;
pub mod cli;
pub mod content;
pub mod field;
pub mod geometry;
pub mod run;
pub mod sim;
