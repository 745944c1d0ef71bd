//! The interface, worked as a player works it, but with no window.

mod clicks;
mod credits;
mod editor_layout;
mod extremes;
mod fight;
mod layout;
mod menus;
mod play;
mod player;
mod practice;
mod runs;
mod tour;
