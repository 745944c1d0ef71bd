//! How large a mission may be.

pub const MAX_MISSION_BYTES: usize = 4 << 20;
/// These two bound memory, since a kind holds its own copy of every list and text that it inherits.
pub const MAX_LIST_LENGTH: usize = 64;
pub const MAX_TEXT_BYTES: usize = 1_000;
pub const MAX_WAVES: usize = 1_000;
pub const MAX_GROUPS: usize = 1_000;
/// The limit for the field at one time. Further units wait until there is room.
pub const MAX_UNITS: usize = 20_000;
/// Towers can still be built on a full field, up to this many units in all.
pub const MAX_UNITS_WITH_TOWERS: usize = MAX_UNITS + 1_000;

/// The limit on [`count_possible_tables`], which bounds the memory that parsing takes.
pub const MAX_POSSIBLE_TABLES: usize = 250_000;

/// Parsing takes a kilobyte for each table, and any `[`, `{` or `.` might start one.
pub fn count_possible_tables(text: &str) -> usize {
    text.bytes().filter(|byte| b"[{.".contains(byte)).count()
}
