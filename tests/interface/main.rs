//! The interface, worked as a player works it, but with no window.

mod clicks;
mod extremes;
mod menus;
mod play;
mod player;
mod runs;
