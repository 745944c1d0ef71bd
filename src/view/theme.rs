//! The palette.

use crate::{content::unit::Side, draw::Colour};

pub const NIGHT: Colour = Colour::hex(0x05070d);
pub const PANEL: Colour = Colour::hex(0x0c1422);
pub const RAISED: Colour = Colour::hex(0x151f33);
pub const BORDER: Colour = Colour::hex(0x2a3b58);
pub const TEXT: Colour = Colour::hex(0xe6f0ff);
pub const MUTED: Colour = Colour::hex(0x93a7c6);
pub const FAINT: Colour = Colour::hex(0x566884);
pub const CYAN: Colour = Colour::hex(0x4fe3ff);
pub const RED: Colour = Colour::hex(0xff4d5e);
pub const AMBER: Colour = Colour::hex(0xffa23e);
pub const GOLD: Colour = Colour::hex(0xffd45e);
pub const SCRAP: Colour = Colour::hex(0xb8f26b);
pub const GREEN: Colour = Colour::hex(0x45e08a);
pub const MAGENTA: Colour = Colour::hex(0xff5fd2);
pub const ICE: Colour = Colour::hex(0xa8d8ff);
pub const VIOLET: Colour = Colour::hex(0xb48cff);

/// The hull is shown in red below this share of its full value.
pub const LOW_HULL: f32 = 0.35;

pub fn side_colour(side: Side) -> Colour {
    match side {
        Side::Player => CYAN,
        Side::Alien => RED,
        Side::Rogue => AMBER,
    }
}
