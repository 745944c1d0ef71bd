//! The screens outside play. Each returns where to go next, and none knows of another.

pub mod briefing;
pub mod campaign;
pub mod codex;
pub mod credits;
pub mod custom;
pub mod keys;
pub mod menu;
pub mod options;
mod pages;
pub mod pause;
pub mod replays;
pub mod results;
pub mod rewind;
pub mod scores;
pub mod title;
