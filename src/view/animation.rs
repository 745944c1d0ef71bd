//! Easing curves and noise, for animations that need no state.

/// Swings between 0 and 1, once for each 1 of `cycles`.
pub fn pulse(cycles: f32) -> f32 {
    0.5 + 0.5 * crate::geometry::steering::wave(cycles)
}

/// Starts fast and settles, as `share` goes from 0 to 1.
pub fn ease_out(share: f32) -> f32 {
    let left = 1.0 - share.clamp(0.0, 1.0);
    1.0 - left * left * left
}

/// From 0 to 1, and always the same for the same numbers: for variety that needs no memory.
pub fn noise(a: u32, b: u32) -> f32 {
    let hash = xxhash_rust::xxh3::xxh3_64(&(u64::from(a) << 32 | u64::from(b)).to_le_bytes());
    (hash >> 40) as f32 / (1 << 24) as f32
}
