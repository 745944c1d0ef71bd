//! Definitions and missions: read from TOML, validated once, and never changed by play.

pub mod attack;
mod builtin;
pub mod course;
pub mod definitions;
pub mod difficulty;
pub mod endless;
pub mod error;
pub mod fingerprint;
mod inherit;
pub mod kind;
pub mod kinds;
pub mod limits;
pub mod load;
pub mod look;
pub mod mission;
mod parse;
pub mod practice;
pub mod quantity;
pub mod review;
pub mod rules;
pub mod sector;
pub mod ship;
pub mod source;
pub mod stress;
pub mod unit;
pub mod wave;
pub mod weapon;

pub use builtin::{CAMPAIGN, campaign_mission};
