//! How a kind of unit moves.

use crate::content::quantity::{Cells, Fraction, Seconds, Speed};
use serde::Deserialize;

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(from = "MovementKeys")]
pub struct Movement {
    /// At zero the unit stands still, whatever its style.
    pub speed: Speed,
    pub style: MoveStyle,
    /// How long it takes to circle its owner, when it is a part of another unit.
    pub orbit: Option<Seconds>,
}

#[derive(Clone, Copy, Debug)]
pub enum MoveStyle {
    Fly(FlyStyle),
    Dive(DiveStyle),
    Stalk(StalkStyle),
    /// Loops round waypoints, and breaks off to chase its target.
    Patrol(Chase),
    Wander(WanderStyle),
    /// Flies through waypoints in arcs of this radius, and leaves by the edge nearest to the last.
    Swoop {
        radius: Cells,
    },
    /// Walks over the deck to the core.
    Crawl,
}

/// Heads left, swaying, and may stop for a while at one column.
#[derive(Clone, Copy, Debug)]
pub struct FlyStyle {
    /// How far it sways up and down.
    pub sway: Cells,
    pub sway_period: Seconds,
    pub hold_column: Cells,
    pub hold_time: Seconds,
}

/// Heads left until it has a target, shows where it will dive, and dives once.
#[derive(Clone, Copy, Debug)]
pub struct DiveStyle {
    pub chase_range: Cells,
    pub warning: Seconds,
    pub dive_speed: Speed,
}

/// Chases its target for a while, and then heads left.
#[derive(Clone, Copy, Debug)]
pub struct StalkStyle {
    pub chase: Chase,
    pub chase_time: Seconds,
}

#[derive(Clone, Copy, Debug)]
pub struct Chase {
    /// It chases a target that is nearer than this.
    pub range: Cells,
    /// It comes no nearer to its target than this.
    pub standoff: Cells,
}

/// Drifts about the field at random.
#[derive(Clone, Copy, Debug)]
pub struct WanderStyle {
    pub turn_every: Seconds,
    /// How strongly each new direction is pulled toward its target.
    pub lean: Fraction,
}

impl Movement {
    /// How near a target must come to be chased, for the styles that chase.
    pub fn chase_range(&self) -> Option<Cells> {
        match self.style {
            MoveStyle::Dive(dive) => Some(dive.chase_range),
            MoveStyle::Stalk(StalkStyle { chase, .. }) | MoveStyle::Patrol(chase) => {
                Some(chase.range)
            }
            MoveStyle::Fly(_)
            | MoveStyle::Wander(_)
            | MoveStyle::Swoop { .. }
            | MoveStyle::Crawl => None,
        }
    }
}

impl Default for Movement {
    fn default() -> Self {
        MovementKeys::default().into()
    }
}

/// The `movement` table of a file. Styles share its keys, and each ignores those that it has no use
/// for, so that a kind can be `like` one of another style.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct MovementKeys {
    style: StyleName,
    speed: Speed,
    sway: Cells,
    period: Seconds,
    station: Cells,
    linger: Seconds,
    chase_range: Cells,
    standoff: Cells,
    dash: Speed,
    lean: Fraction,
    radius: Cells,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "snake_case")]
enum StyleName {
    #[default]
    Fly,
    Dive,
    Stalk,
    Patrol,
    Wander,
    Swoop,
    Crawl,
}

impl From<MovementKeys> for Movement {
    fn from(keys: MovementKeys) -> Self {
        let MovementKeys { speed, sway, period, station, linger, chase_range, lean, .. } = keys;
        let chase = Chase { range: chase_range, standoff: keys.standoff };
        let style = match keys.style {
            StyleName::Fly => MoveStyle::Fly(FlyStyle {
                sway,
                sway_period: period,
                hold_column: station,
                hold_time: linger,
            }),
            StyleName::Dive => {
                MoveStyle::Dive(DiveStyle { chase_range, warning: linger, dive_speed: keys.dash })
            }
            StyleName::Stalk => MoveStyle::Stalk(StalkStyle { chase, chase_time: linger }),
            StyleName::Patrol => MoveStyle::Patrol(chase),
            StyleName::Wander => MoveStyle::Wander(WanderStyle { turn_every: period, lean }),
            StyleName::Swoop => MoveStyle::Swoop { radius: keys.radius },
            StyleName::Crawl => MoveStyle::Crawl,
        };
        Self { speed, style, orbit: (period.0 > 0.0).then_some(period) }
    }
}
