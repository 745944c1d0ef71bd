//! Flags for the help that a run had. They are shown wherever its score is.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Marks {
    pub rewound: bool,
    pub taken_over: bool,
    /// Some of it was played below full game speed.
    pub slowed: bool,
    /// A bot or a script played some of it, so it earns the player nothing.
    pub bot: bool,
}
