//! How large a mission may be.

pub const MAX_MISSION_BYTES: usize = 4 << 20;
pub const MAX_WAVES: usize = 1_000;
pub const MAX_GROUPS: usize = 1_000;
/// On the field at once. Further units wait their turn.
pub const MAX_UNITS: usize = 20_000;
/// Towers can still be built on a full field, up to this many units in all.
pub const MAX_UNITS_WITH_TOWERS: usize = MAX_UNITS + 1_000;

/// Of the characters that [`openings`] counts. It bounds the memory that parsing takes.
pub const MAX_OPENINGS: usize = 250_000;

/// Parsing takes a kilobyte for each table, and any `[`, `{` or `.` might open one.
pub fn openings(text: &str) -> usize {
    text.bytes().filter(|byte| b"[{.".contains(byte)).count()
}
