//! The names and places of the sprites that `build.rs` packs from `gfx/`.

include!(concat!(env!("OUT_DIR"), "/sprites.rs"));

/// Every sprite, as one picture with straight alpha.
pub static ATLAS_PNG: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/atlas.png"));

/// Where a sprite lies in the atlas, in atlas pixels.
pub struct Frame {
    pub at: [u16; 2],
    pub size: [u16; 2],
    /// From the sprite's pivot to its top left corner.
    pub corner: [f32; 2],
}

impl Sprite {
    pub fn frame(self) -> &'static Frame {
        &FRAMES[self as usize]
    }
}
