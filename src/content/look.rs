//! How a kind looks and sounds. The simulation never reads any of this.

use super::quantity::{Cells, Degrees, Factor};
use crate::art::Sprite;
use serde::Deserialize;

#[derive(Clone, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Look {
    /// The body. A tower's stays put; anything else turns with its heading.
    pub sprite: Sprite,
    /// Drawn on the body, and turned with the weapon.
    pub head: Option<Sprite>,
    /// Takes turns with `sprite` as the unit walks.
    pub stride: Option<Sprite>,
    /// Degrees a second that the body, or a tower's head, spins instead of turning.
    pub spin: Degrees,
    /// How far behind the centre the engine burns.
    pub engine: Option<Cells>,
    pub scale: Factor,
}

impl Default for Look {
    fn default() -> Self {
        Self {
            sprite: Sprite::Fighter,
            head: None,
            stride: None,
            spin: Degrees(0.0),
            engine: None,
            scale: Factor(1.0),
        }
    }
}

/// What firing a weapon sounds like.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum WeaponSound {
    Pulse,
    Scatter,
    Seeker,
    Lance,
    Gun,
    Longshot,
    Flak,
    Mortar,
    Stasis,
    Arc,
    Rail,
    Missile,
    Drone,
    Alien,
    Barrage,
    Sniper,
    Bomb,
    Raider,
}
