//! Plain maths: rectangles, turning and a bucket grid. Nothing here knows about the game.

pub mod buckets;
pub mod collision;
pub mod outline;
pub mod steering;

/// `value` brought within 0 to `most`, and then rounded down; a whole number may go one lower. It never
/// falls as `value` rises, which is all that a grid needs, and unlike `as` it is a few instructions.
#[inline]
fn whole_part(value: f32, most: f32) -> u32 {
    // From 2^23 up, a float's last bit is worth 1, so adding that leaves a whole number in its bits.
    const SHIFT: f32 = 8_388_608.0;
    let value = if value > 0.5 { value - 0.5 } else { 0.0 };
    let value = if value < most { value } else { most };
    (value + SHIFT).to_bits() - SHIFT.to_bits()
}
