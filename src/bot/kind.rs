//! The bots differ only in which skills they have, and how sharp those are.

use crate::content::quantity::Seconds;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum BotKind {
    /// Dodges, collects, mazes and upgrades
    Ace,
    /// Reacts in 250 ms, aims loosely and builds simply
    Rookie,
    /// Reacts in 400 ms, builds simply, and stops dodging to build
    Novice,
    /// Flies like the ace, and never builds
    Pilot,
    /// Builds and collects like the ace, and never fires
    Builder,
    /// Does nothing
    Idle,
}

#[derive(Clone, Copy)]
pub struct FlyingSkill {
    /// Its reaction time: it acts on what it saw this long ago.
    pub reaction: Seconds,
    /// It misjudges its ship's position by up to this many cells, which spoils both aiming and
    /// dodging.
    pub position_error: f32,
    /// It doesn't dodge for this long round each order that it gives, as its eyes are on the mouse.
    pub distraction: Seconds,
    pub fires: bool,
    /// Whether it leads its targets, and uses the lance and the uplink.
    pub is_expert: bool,
}

#[derive(Clone, Copy)]
pub struct BuildingSkill {
    /// The time between one order and the next.
    pub pause: Seconds,
    /// How many sites it considers for each kind of tower.
    pub sites: usize,
    /// The share by which it may misjudge a purchase.
    pub price_error: f32,
    /// Whether it mazes, sets priorities and waypoints, and calls waves early.
    pub is_expert: bool,
}

impl BotKind {
    pub const ALL: [Self; 6] =
        [Self::Ace, Self::Rookie, Self::Novice, Self::Pilot, Self::Builder, Self::Idle];

    pub fn name(self) -> &'static str {
        match self {
            Self::Ace => "ace",
            Self::Rookie => "rookie",
            Self::Novice => "novice",
            Self::Pilot => "pilot",
            Self::Builder => "builder",
            Self::Idle => "idle",
        }
    }

    pub(super) fn flying(self) -> Option<FlyingSkill> {
        let ace = FlyingSkill {
            reaction: Seconds(0.0),
            position_error: 0.0,
            distraction: Seconds(0.0),
            fires: true,
            is_expert: true,
        };
        let rookie =
            FlyingSkill { reaction: Seconds(0.25), position_error: 0.7, is_expert: false, ..ace };
        match self {
            Self::Ace | Self::Pilot => Some(ace),
            Self::Builder => Some(FlyingSkill { fires: false, ..ace }),
            Self::Rookie => Some(rookie),
            Self::Novice => {
                Some(FlyingSkill { reaction: Seconds(0.4), distraction: Seconds(1.0), ..rookie })
            }
            Self::Idle => None,
        }
    }

    pub(super) fn building(self) -> Option<BuildingSkill> {
        match self {
            Self::Ace | Self::Builder => Some(BuildingSkill {
                pause: Seconds(0.2),
                sites: 24,
                price_error: 0.0,
                is_expert: true,
            }),
            Self::Rookie | Self::Novice => Some(BuildingSkill {
                pause: Seconds(2.0),
                sites: 5,
                price_error: 0.6,
                is_expert: false,
            }),
            Self::Pilot | Self::Idle => None,
        }
    }
}
