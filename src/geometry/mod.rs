//! Plain maths: rectangles, turning and a bucket grid. Nothing here uses the game's types.

pub mod buckets;
pub mod collision;
pub mod pack;
pub mod precheck;
pub mod steering;

/// The indices of the bits that are set, lowest first.
#[inline]
pub fn set_bits(mut bits: u64) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let index = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(index)
    })
}
