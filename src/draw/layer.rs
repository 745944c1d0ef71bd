//! The layers of a frame. Each is one draw call.

/// From back to front.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Layer {
    /// This holds what never moves. It is drawn once into a texture, and kept from frame to frame.
    Backdrop,
    Ground,
    /// Additive light, under the units.
    Glow,
    Units,
    /// Additive light, over the units.
    Light,
    Overlay,
    /// Hostile shots, which nothing on the field may hide.
    Danger,
    /// Plain opaque colour, which without a GPU costs a fraction of anything textured.
    Bars,
    Interface,
}

impl Layer {
    pub const LIVE: [Self; 8] = [
        Self::Ground,
        Self::Glow,
        Self::Units,
        Self::Light,
        Self::Overlay,
        Self::Danger,
        Self::Bars,
        Self::Interface,
    ];

    pub fn adds_light(self) -> bool {
        matches!(self, Self::Glow | Self::Light)
    }

    /// Whether it shakes, and lies under the bars.
    pub fn is_of_field(self) -> bool {
        !matches!(self, Self::Bars | Self::Interface)
    }
}
