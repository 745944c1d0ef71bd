//! Everything that the player sees and works, short of the window itself.
//!
//! The interface is immediate-mode: a screen is one function that both draws its widgets and
//! answers them. It runs once for each gesture, in order, and once more for the picture, so two
//! presses within one frame are never merged or swapped.

pub mod app;
mod bars;
mod double_click;
mod editor;
mod fields;
pub mod figures;
pub mod frame_times;
pub mod game;
mod keeper;
mod live_file;
mod menus;
mod prompts;
mod toasts;
mod widgets;
