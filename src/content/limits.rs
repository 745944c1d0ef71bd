//! How large a mission may be.

pub const MAX_MISSION_BYTES: usize = 4 << 20;
pub const MAX_WAVES: usize = 1_000;
pub const MAX_GROUPS: usize = 1_000;
/// On the field at once. Further units wait their turn.
pub const MAX_UNITS: usize = 20_000;
