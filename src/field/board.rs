//! The map with its towers on it, and the one check of whether another tower fits.

use super::{
    grid::{Area, Cell, CellSet},
    map::{Map, Terrain},
    routes::Routes,
};
use serde::Deserialize;
use std::fmt;

/// A kind of thing that can be in a tower's way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Blocker {
    Void,
    Wreck,
    Core,
    Gate,
    Tower,
    Crawler,
}

impl Blocker {
    pub const ALL: [Self; 6] =
        [Self::Void, Self::Wreck, Self::Core, Self::Gate, Self::Tower, Self::Crawler];
}

/// Why a tower, or a crawler, can't stand somewhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    OffField,
    Blocked(Blocker),
    SealsGate,
    TrapsCrawler,
    NoRoute,
}

impl fmt::Display for Obstacle {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(match self {
            Self::OffField => "off the field",
            Self::Blocked(Blocker::Void) => "no deck over the void",
            Self::Blocked(Blocker::Wreck) => "blocked by a wreck",
            Self::Blocked(Blocker::Core) => "blocked by the core",
            Self::Blocked(Blocker::Gate) => "blocked by a gate",
            Self::Blocked(Blocker::Tower) => "blocked by a tower",
            Self::Blocked(Blocker::Crawler) => "blocked by a crawler",
            Self::SealsGate => "would seal off a gate",
            Self::TrapsCrawler => "would trap a crawler",
            Self::NoRoute => "no route to a core from there",
        })
    }
}

#[derive(Clone, Debug)]
pub struct Board {
    pub map: Map,
    pub gates: CellSet,
    pub towers: CellSet,
    pub routes: Routes,
    core: CellSet,
    walkable: CellSet,
}

impl Board {
    pub fn new(map: Map) -> Self {
        let walkable = Cell::all().filter(|&cell| map.at(cell).is_walkable()).collect();
        let (gates, core) = (map.cells_of(Terrain::Gate), map.cells_of(Terrain::Core));
        let routes = Routes::flood(walkable, core);
        Self { map, gates, towers: CellSet::default(), routes, core, walkable }
    }

    pub fn set_towers(&mut self, towers: CellSet) {
        self.routes = self.routes_round(towers);
        self.towers = towers;
    }

    /// What stops a tower from covering this cell, if anything does.
    pub fn obstacle_at(
        &self,
        cell: Cell,
        blocked_by: &[Blocker],
        crawlers: &CellSet,
    ) -> Option<Obstacle> {
        if !cell.on_field() {
            return Some(Obstacle::OffField);
        }
        let is_here = |blocker: &&Blocker| match blocker {
            Blocker::Void => self.map.at(cell) == Terrain::Void,
            Blocker::Wreck => self.map.at(cell) == Terrain::Wreck,
            Blocker::Core => self.core.contains(cell),
            Blocker::Gate => self.gates.contains(cell),
            Blocker::Tower => self.towers.contains(cell),
            Blocker::Crawler => crawlers.contains(cell),
        };
        blocked_by.iter().find(is_here).map(|&blocker| Obstacle::Blocked(blocker))
    }

    /// The routes that a tower on `area` would give, or why it can't stand there.
    pub fn check_site(
        &self,
        area: Area,
        blocked_by: &[Blocker],
        crawlers: &CellSet,
    ) -> Result<Routes, Obstacle> {
        if let Some(obstacle) =
            area.cells().find_map(|cell| self.obstacle_at(cell, blocked_by, crawlers))
        {
            return Err(obstacle);
        }
        let mut towers = self.towers;
        towers.insert_area(area);
        let routes = self.routes_round(towers);
        let cut_off =
            |cell| self.routes.distance(cell).is_some() && routes.distance(cell).is_none();
        if self.gates.iter().any(cut_off) {
            Err(Obstacle::SealsGate)
        } else if crawlers.iter().any(cut_off) {
            Err(Obstacle::TrapsCrawler)
        } else {
            Ok(routes)
        }
    }

    /// The gates that have no way to the core.
    pub fn stranded_gates(&self) -> impl Iterator<Item = Cell> {
        self.gates.iter().filter(|&gate| self.routes.distance(gate).is_none())
    }

    /// Whether a crawler can start from this cell.
    pub fn check_crawler_start(&self, cell: Cell) -> Result<(), Obstacle> {
        self.routes.distance(cell).map(drop).ok_or(Obstacle::NoRoute)
    }

    fn routes_round(&self, towers: CellSet) -> Routes {
        Routes::flood(self.walkable.without(&towers), self.core.without(&towers))
    }
}
