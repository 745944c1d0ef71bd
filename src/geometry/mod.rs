//! Plain maths: rectangles, turning and a bucket grid. Nothing here knows about the game.

pub mod buckets;
pub mod collision;
pub mod steering;
