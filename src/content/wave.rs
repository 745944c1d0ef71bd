//! Waves: which enemies spawn, when, and where.

use super::{
    error::through_serde,
    kind::KindRef,
    quantity::{Amount, Cells, Count, Factor, Position, Seconds},
};
use crate::{msg, words::Message};
use serde::Deserialize;

#[derive(Clone, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Wave {
    /// The length of the countdown before the wave.
    pub delay: Seconds,
    /// The next countdown starts after this long, even if the wave has not been cleared.
    pub time: Option<Seconds>,
    /// The scrap that clearing the wave pays.
    pub reward: Amount,
    /// Multiplies the health and shields of everything in it.
    pub toughness: Factor,
    #[serde(rename = "group")]
    pub groups: Vec<Group>,
}

impl Default for Wave {
    fn default() -> Self {
        Self {
            delay: Seconds(10.0),
            time: None,
            reward: Amount(30),
            toughness: Factor(1.0),
            groups: Vec::new(),
        }
    }
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Group {
    pub kind: KindRef,
    #[serde(default = "one_unit")]
    pub count: Count,
    /// The time between one unit, or one rank of a formation, and the next.
    #[serde(default = "one_second")]
    pub every: Seconds,
    /// The time from the start of the wave to the group's first unit.
    #[serde(default)]
    pub after: Seconds,
    /// The height at which fliers enter. Without one, the seed picks it.
    pub row: Option<Cells>,
    /// How far above or below `row` a flier may spawn, if it is not in a formation.
    #[serde(default = "two_cells")]
    pub scatter: Cells,
    pub formation: Option<Formation>,
    /// The gate that crawlers use, counted from 1 in reading order. If none, they use each in turn.
    pub gate: Option<Count>,
    /// The waypoints that its units patrol or swoop through.
    #[serde(default)]
    pub route: Route,
}

fn one_unit() -> Count {
    Count(1)
}

fn one_second() -> Seconds {
    Seconds(1.0)
}

fn two_cells() -> Cells {
    Cells(2.0)
}

impl Group {
    /// The ticks from the start of the wave until this member spawns. Members count from 0.
    pub fn spawn_tick(&self, member: u32) -> u32 {
        Seconds(self.after.0 + self.every.0 * self.rank(member) as f32).ticks()
    }

    /// Members of the same rank spawn at the same time.
    pub fn rank(&self, member: u32) -> u32 {
        self.formation.map_or(member, |formation| formation.slot(member).0)
    }
}

/// Fliers in a shape. Destroying all of them drops a weapon level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Formation {
    /// One behind another.
    Line,
    /// An arrowhead.
    Vee,
    /// Five side by side.
    Wall,
    /// Two lines, far apart.
    Pincer,
    /// A loose cloud, four to a rank.
    Flock,
}

impl Formation {
    /// A member's rank, and how many cells below the leader's row it flies.
    pub fn slot(self, member: u32) -> (u32, f32) {
        let side = if member.is_multiple_of(2) { 1.0 } else { -1.0 };
        match self {
            Self::Line => (member, 0.0),
            Self::Vee => (member.div_ceil(2), side * 0.7 * member.div_ceil(2) as f32),
            Self::Wall => (member / 5, 1.1 * ((member % 5) as f32 - 2.0)),
            Self::Pincer => (member / 2, side * 2.5),
            // Steps of the golden ratio fill a band evenly, with no pattern that the eye can see.
            Self::Flock => (member / 4, 3.4 * ((member as f32 * 0.618_034).fract() - 0.5)),
        }
    }
}

/// The waypoints of a patrol. If there are none, the game picks some.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(try_from = "Vec<Position>")]
pub struct Route(pub Vec<glam::Vec2>);

impl Route {
    pub const LENGTHS: std::ops::RangeInclusive<usize> = 2..=256;
}

impl TryFrom<Vec<Position>> for Route {
    type Error = Message;

    fn try_from(waypoints: Vec<Position>) -> Result<Self, Message> {
        if Self::LENGTHS.contains(&waypoints.len()) {
            Ok(Self(waypoints.iter().map(|waypoint| waypoint.0).collect()))
        } else {
            let (min, max) = Self::LENGTHS.into_inner();
            Err(through_serde(msg!("error-route-length", min, max, count = waypoints.len())))
        }
    }
}
