//! Keys, mouse and pad, as the game sees them. The platform sends signals; out come gestures.

pub mod bindings;
pub mod buttons;
pub mod state;
