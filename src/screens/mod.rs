//! The game's screens. Each owns its state, and implements [`screen::Screen`].

pub mod briefing;
pub mod campaign;
pub mod codex;
pub mod credits;
pub mod custom;
pub mod editor;
pub mod keys;
pub mod options;
pub mod pause;
pub mod play;
pub mod practice;
pub mod practice_results;
pub mod replays;
pub mod results;
pub mod rewind;
pub mod scores;
pub mod title;
pub mod viewer;

// These are shared by the screens above.
mod demo;
mod field;
mod loadout;
mod menu;
pub mod screen;
