//! What comes, when, and from where.

use super::{
    kind::KindRef,
    quantity::{Amount, Cells, Count, Factor, Position, Seconds},
};
use serde::Deserialize;

#[derive(Clone, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Wave {
    /// The countdown before it.
    pub delay: Seconds,
    /// How long it has before the next countdown starts anyway.
    pub time: Option<Seconds>,
    /// Scrap for clearing it.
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
    /// Between one unit, or one rank of a formation, and the next.
    #[serde(default = "one_second")]
    pub every: Seconds,
    /// From the start of the wave to the first of them.
    #[serde(default)]
    pub after: Seconds,
    /// The height at which fliers enter. Without one, the seed picks it.
    pub row: Option<Cells>,
    /// How far above or below that a flier may stray, outside a formation.
    #[serde(default = "two_cells")]
    pub scatter: Cells,
    pub formation: Option<Formation>,
    /// The gate that crawlers use, counted from 1 in reading order. Without one, each in turn.
    pub gate: Option<Count>,
    /// The waypoints that sentries patrol.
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
    /// Ticks from the start of the wave until this member, counted from 0, sets out.
    pub fn departure(&self, member: u32) -> u32 {
        Seconds(self.after.0 + self.every.0 * self.rank(member) as f32).ticks()
    }

    /// Members of one rank set out together.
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
    /// Five abreast.
    Wall,
    /// Two files, far apart.
    Pincer,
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
        }
    }
}

/// The waypoints of a patrol. Empty leaves the choice to the game.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(try_from = "Vec<Position>")]
pub struct Route(pub Vec<glam::Vec2>);

impl Route {
    pub const LENGTHS: std::ops::RangeInclusive<usize> = 2..=256;
}

impl TryFrom<Vec<Position>> for Route {
    type Error = String;

    fn try_from(waypoints: Vec<Position>) -> Result<Self, String> {
        if Self::LENGTHS.contains(&waypoints.len()) {
            Ok(Self(waypoints.iter().map(|waypoint| waypoint.0).collect()))
        } else {
            let (least, most) = Self::LENGTHS.into_inner();
            Err(format!("a route needs {least} to {most} waypoints, not {}", waypoints.len()))
        }
    }
}
