//! Colours, and the palette for colour-blind players.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colour(pub [u8; 4]);

impl Colour {
    pub const WHITE: Self = Self::hex(0xffffff);
    pub const BLACK: Self = Self::hex(0x000000);

    pub const fn hex(rgb: u32) -> Self {
        let [_, red, green, blue] = rgb.to_be_bytes();
        Self([red, green, blue, u8::MAX])
    }

    /// With its opacity multiplied by `fraction`.
    pub fn faded(self, fraction: f32) -> Self {
        let [red, green, blue, alpha] = self.0;
        Self([red, green, blue, (f32::from(alpha) * fraction) as u8])
    }

    pub fn mixed(self, other: Self, fraction: f32) -> Self {
        let fraction = fraction.clamp(0.0, 1.0);
        let mix = |ours: u8, theirs: u8| {
            f32::from(ours) * (1.0 - fraction) + f32::from(theirs) * fraction
        };
        Self(std::array::from_fn(|channel| mix(self.0[channel], other.0[channel]).round() as u8))
    }

    /// Moves the hues that red-green colour blindness confuses onto the blue-yellow axis: red to
    /// orange, amber to yellow, and green to blue. It is applied to the atlas and to every tint,
    /// so nothing that is drawn needs to know about it.
    pub fn for_colour_blindness(self) -> Self {
        let [red, green, blue, alpha] = self.0;
        let (max, min) = (red.max(green).max(blue), red.min(green).min(blue));
        let between = |fraction: f32| min + (f32::from(max - min) * fraction) as u8;
        // How far the hue has come from red toward yellow, from 0 to 1; below 0 toward magenta.
        let warmth = (f32::from(green) - f32::from(blue)) / f32::from((max - min).max(1));
        if max == red && warmth > -0.4 {
            Self([max, between((0.55 + warmth * 0.85).clamp(0.3, 1.0)), min, alpha])
        } else if max == green && warmth > 0.3 {
            Self([between(0.2), between(0.5), max, alpha])
        } else {
            self
        }
    }
}
