//! The sections that a run file has, and the size that each may be.

use crate::content::{definitions::MAX_DEFINITION_BYTES, limits::MAX_MISSION_BYTES};

/// The sections, in their order. Only the last repeats.
#[derive(Clone, Copy)]
pub enum SectionKind {
    Label,
    Definitions,
    Mission,
    Inputs,
    Graph,
    End,
    Checkpoint,
}

impl SectionKind {
    pub fn name(self) -> &'static str {
        match self {
            Self::Label => "label",
            Self::Definitions => "definitions",
            Self::Mission => "mission",
            Self::Inputs => "inputs",
            Self::Graph => "graph",
            Self::End => "end",
            Self::Checkpoint => "checkpoints",
        }
    }

    /// The limit on its uncompressed size. Each is more than any mission that loads can need.
    pub fn max_bytes(self) -> usize {
        const HEADERS: usize = 1 << 10;
        match self {
            Self::Label => 4 << 10,
            Self::Definitions => MAX_DEFINITION_BYTES + HEADERS,
            Self::Mission => MAX_MISSION_BYTES + HEADERS,
            Self::Graph => 8 << 20,
            Self::Inputs | Self::End | Self::Checkpoint => 144 << 20,
        }
    }
}
