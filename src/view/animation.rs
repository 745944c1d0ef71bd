//! Easing curves and noise, for animations that need no state.

/// Swings between 0 and 1, once each time that `cycles` goes up by 1.
pub fn pulse(cycles: f32) -> f32 {
    0.5 + 0.5 * crate::geometry::steering::wave(cycles)
}

/// Starts fast and settles, as `share` goes from 0 to 1.
pub fn ease_out(share: f32) -> f32 {
    let left = 1.0 - share.clamp(0.0, 1.0);
    1.0 - left * left * left
}

/// A hash of two numbers, from 0 to 1. It gives variety without storing any state.
pub fn noise(a: u32, b: u32) -> f32 {
    let hash = xxhash_rust::xxh3::xxh3_64(&(u64::from(a) << 32 | u64::from(b)).to_le_bytes());
    (hash >> 40) as f32 / (1 << 24) as f32
}
