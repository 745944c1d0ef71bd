//! Keys, mouse and pad, as the game sees them. `DeviceEvent`s go in, and `InputEvent`s come out.

pub mod bindings;
pub mod buttons;
pub mod state;
