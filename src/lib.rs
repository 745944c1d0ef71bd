//! Star Picket: a shoot-'em-up crossed with tower defence. ARCHITECTURE.md is the map.

pub mod app;
pub mod art;
pub mod audio;
pub mod bot;
pub mod cli;
pub mod content;
pub mod controls;
pub mod draw;
pub mod editor;
pub mod field;
pub mod geometry;
#[cfg_attr(not(window), path = "platform/absent.rs")]
pub mod platform;
pub mod run;
pub mod screens;
pub mod session;
pub mod sim;
pub mod storage;
pub mod ui;
pub mod view;
pub mod words;
