//! The interface, worked as a player works it, but with no window.

mod menus;
mod play;
mod player;
mod runs;
