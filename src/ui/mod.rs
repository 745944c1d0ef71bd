//! The widgets that every screen is built from, and the words for the game's things.
//!
//! The interface is immediate-mode: one function both draws a widget and responds to it. It runs
//! once for each input event in order, so two presses within a frame are never merged or swapped,
//! and once more with no event to draw the frame.

pub mod bars;
pub mod fields;
pub mod figures;
pub mod names;
pub mod pages;
pub mod prompts;
pub mod toasts;
pub mod widgets;
