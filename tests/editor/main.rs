//! The editor, custom missions and live reload, with no window.

mod attacks;
mod edits;
mod files;
mod home;
#[allow(dead_code, reason = "it is shared with the interface's tests, which use the rest")]
#[path = "../interface/player.rs"]
mod player;
mod screen;
mod sharing;
