//! What an unrolled attack is made of.

use super::{ShotKindId, volley::VolleyShape};
use crate::{
    content::{
        error::{through_serde, unknown_name},
        kind::{KindId, normalise},
        quantity::{Number, Seconds},
    },
    field::grid::FIELD,
    msg,
    words::Message,
};
use glam::Vec2;
use serde::{Deserialize, de::IgnoredAny};

/// One thing that an attack does, and when.
#[derive(Clone, Copy, Debug)]
pub struct Cue {
    pub tick: u32,
    /// Each branch of an attack has an emitter of its own, which remembers its place and its aim.
    pub emitter: u8,
    pub action: Action,
}

/// Angles are in radians.
#[derive(Clone, Copy, Debug)]
pub enum Action {
    /// Starts a branch as a copy of this other emitter.
    Fork(u8),
    From(Spot),
    Offset(Vec2),
    Shift(Vec2),
    Aim(Spot),
    Face(f32),
    Turn(f32),
    Creep(Vec2),
    Fire(Fire),
    Spawn(KindId),
    Move {
        to: Spot,
        warning: Seconds,
        time: Seconds,
    },
}

#[derive(Clone, Copy, Debug)]
pub struct Fire {
    pub shot: ShotKindId,
    pub shape: VolleyShape,
    /// The unit's parts of this kind each fire the volley, instead of the unit itself.
    pub by: Option<KindId>,
    pub is_mirrored: bool,
}

/// A point on the field. Each coordinate is a number, or is taken from something that is there.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(try_from = "WrittenSpot")]
pub struct Spot(pub [Coordinate; 2]);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Coordinate {
    Fixed(f32),
    Of(Landmark),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Landmark {
    /// The unit that is attacking.
    Unit,
    Target,
    /// The nearest hostile ship.
    Ship,
    /// A hostile tower, picked at random. Armed ones are picked before barriers.
    Tower,
    /// A cell half way along a gate's route.
    Route,
    Random,
    /// The point that was last aimed at.
    Mark,
}

const LANDMARKS: [(&str, Landmark); 7] = [
    ("self", Landmark::Unit),
    ("target", Landmark::Target),
    ("ship", Landmark::Ship),
    ("tower", Landmark::Tower),
    ("route", Landmark::Route),
    ("random", Landmark::Random),
    ("mark", Landmark::Mark),
];

impl Spot {
    pub const UNIT: Self = Self([Coordinate::Of(Landmark::Unit); 2]);

    pub(super) fn is_fixed(self) -> bool {
        matches!(self.0, [Coordinate::Fixed(_), Coordinate::Fixed(_)])
    }

    /// Reflects a fixed row in the middle of the field.
    pub(super) fn mirrored(self) -> Self {
        match self.0 {
            [x, Coordinate::Fixed(y)] => Self([x, Coordinate::Fixed(FIELD.max.y - y)]),
            _ => self,
        }
    }
}

#[derive(Deserialize)]
#[serde(untagged)]
enum WrittenSpot {
    Name(String),
    Pair([Box<WrittenSpot>; 2]),
    Number(Number),
    Other(IgnoredAny),
}

impl WrittenSpot {
    fn coordinate(&self, max: f32) -> Result<Coordinate, Message> {
        match self {
            Self::Name(name) => {
                let found = LANDMARKS.iter().find(|(known, _)| *known == normalise(name));
                let unknown = || unknown_name(name, LANDMARKS.map(|(known, _)| known));
                found.map(|&(_, landmark)| Coordinate::Of(landmark)).ok_or_else(unknown)
            }
            &Self::Number(Number(number)) if (0.0..=max.into()).contains(&number) => {
                Ok(Coordinate::Fixed(number as f32))
            }
            _ => Err(msg!("error-bad-spot")),
        }
    }

    fn spot(&self) -> Result<Spot, Message> {
        match self {
            Self::Name(_) => Ok(Spot([self.coordinate(0.0)?; 2])),
            Self::Pair([x, y]) => {
                Ok(Spot([x.coordinate(FIELD.max.x)?, y.coordinate(FIELD.max.y)?]))
            }
            Self::Number(_) | Self::Other(_) => Err(msg!("error-bad-spot")),
        }
    }
}

impl TryFrom<WrittenSpot> for Spot {
    type Error = Message;

    fn try_from(written: WrittenSpot) -> Result<Self, Message> {
        written.spot().map_err(through_serde)
    }
}
