//! Why an order can't be carried out. The English text is the `reason` in a trace, so it must not
//! change.

use crate::field::board::Obstacle;
use serde::{Serialize, Serializer};
use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Obstacle(Obstacle),
    TooExpensive { short: u32 },
    NotOnOffer,
    NoRoom,
    NoTower,
    StillBuilding,
    BeingSold,
    NoSuchUpgrade,
    NoWeapon,
    NoSentries,
    BadRoute,
    NoWaveToCall,
    MissionOver,
    NoSuchSeat,
    NoShip,
    NoSpecial,
    SpecialNotReady,
    NothingToLift,
}

impl fmt::Display for Refusal {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(match self {
            Self::Obstacle(obstacle) => return obstacle.fmt(out),
            Self::TooExpensive { short } => return write!(out, "needs {short} more scrap"),
            Self::NotOnOffer => "not on offer in this mission",
            Self::NoRoom => "too many units on the field",
            Self::NoTower => "no tower of yours there",
            Self::StillBuilding => "still being built",
            Self::BeingSold => "being sold",
            Self::NoSuchUpgrade => "no such upgrade",
            Self::NoWeapon => "it has nothing to aim",
            Self::NoSentries => "it has no sentries",
            Self::BadRoute => "a patrol needs two or more waypoints, all on the field",
            Self::NoWaveToCall => "no wave to call yet",
            Self::MissionOver => "the mission is over",
            Self::NoSuchSeat => "no such seat",
            Self::NoShip => "no ship is flying",
            Self::NoSpecial => "this ship has no special",
            Self::SpecialNotReady => "the special is not charged",
            Self::NothingToLift => "no tower within reach",
        })
    }
}

impl Serialize for Refusal {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
