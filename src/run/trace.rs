//! A run as lines of JSON: one for each tick, and a summary.

use crate::{
    content::unit::Side,
    sim::{
        Seat, Sim,
        event::{Event, Events},
        id::UnitId,
        world::{Loot, Outcome, World},
    },
};
use glam::Vec2;
use serde::Serialize;
use std::{
    fmt,
    io::{self, Write},
};

pub struct Trace {
    out: Box<dyn Write>,
    /// The events since the last line. Those of orders given while time is stopped wait here for
    /// the next tick.
    events: Events,
    line: Vec<u8>,
}

#[derive(Serialize)]
struct TickLine<'a> {
    tick: u32,
    scrap: u32,
    hull: u32,
    wave: usize,
    score: u64,
    units: Vec<UnitLine<'a>>,
    shots: Vec<ShotLine>,
    pickups: Vec<PickupLine>,
    events: Vec<EventLine<'a>>,
}

#[derive(Serialize)]
struct EventLine<'a> {
    #[serde(flatten)]
    event: &'a Event,
    #[serde(skip_serializing_if = "Option::is_none")]
    attack: Option<&'a str>,
}

#[derive(Serialize)]
struct UnitLine<'a> {
    id: UnitId,
    kind: &'a str,
    form: &'a str,
    side: Side,
    seat: Option<Seat>,
    pos: Vec2,
    angle: f32,
    health: f32,
    shield: f32,
    target: Option<UnitId>,
}

#[derive(Serialize)]
struct ShotLine {
    side: Side,
    pos: Vec2,
}

#[derive(Serialize)]
struct PickupLine {
    loot: Loot,
    pos: Vec2,
}

impl Trace {
    /// Each line goes to `out` in one write.
    pub fn new(out: impl Write + 'static) -> Self {
        Self { out: Box::new(out), events: Vec::new(), line: Vec::new() }
    }

    pub(super) fn add_events(&mut self, events: &[Event]) {
        self.events.extend(events);
    }

    pub(super) fn write(&mut self, sim: &Sim) -> io::Result<()> {
        let (world, kinds) = (&sim.world, &sim.mission.kinds);
        let units = world.units.iter().map(|unit| UnitLine {
            id: unit.id,
            kind: &kinds[unit.kind].key,
            form: &kinds[unit.form].key,
            side: unit.side,
            seat: unit.seat,
            pos: unit.pos,
            angle: unit.gun.angle,
            health: unit.health,
            shield: unit.shield,
            target: unit.gun.target.filter(|&id| world.units.find(id).is_some()),
        });
        let shots =
            world.shots.list.iter().map(|it| ShotLine { side: it.source.side, pos: it.pos });
        let events = self.events.iter().map(|event| match *event {
            Event::AttackBegan { attack, .. } | Event::AttackEnded { attack, .. } => {
                EventLine { event, attack: Some(&kinds.attacks[attack].key) }
            }
            _ => EventLine { event, attack: None },
        });
        let line = TickLine {
            tick: world.tick,
            scrap: world.station.scrap,
            hull: world.station.hull,
            wave: world.waves.begun,
            score: world.station.score,
            units: units.collect(),
            shots: shots.collect(),
            pickups: world
                .pickups
                .iter()
                .map(|it| PickupLine { loot: it.loot, pos: it.pos })
                .collect(),
            events: events.collect(),
        };
        self.line.clear();
        serde_json::to_writer(&mut self.line, &line)?;
        self.line.push(b'\n');
        self.events.clear();
        self.out.write_all(&self.line)
    }
}

#[derive(Debug, Serialize)]
pub struct Summary {
    pub outcome: Outcome,
    pub ticks: u32,
    pub wave: usize,
    pub score: u64,
    pub hull: u32,
    pub scrap: u32,
    /// How often any ship was hit.
    pub hits: u32,
    pub hash: String,
}

impl Summary {
    pub fn of(world: &World) -> Self {
        Self {
            outcome: world.outcome,
            ticks: world.tick,
            wave: world.waves.begun,
            score: world.station.score,
            hull: world.station.hull,
            scrap: world.station.scrap,
            hits: world.station.hits,
            hash: format!("{:016x}", world.hash()),
        }
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Self { outcome, ticks, wave, score, hull, scrap, hash, .. } = self;
        let outcome = match outcome {
            Outcome::Running => "still running",
            Outcome::Won => "won",
            Outcome::Lost => "lost",
        };
        write!(out, "{outcome} after {ticks} ticks: wave {wave}, score {score}, ")?;
        write!(out, "hull {hull}, scrap {scrap}, hash {hash}")
    }
}
