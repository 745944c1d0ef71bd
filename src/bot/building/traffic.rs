//! What the bot expects to come: the wave in the preview, and more like those it has seen.

use crate::{
    content::kind::KindId,
    field::grid::{Cell, INSIDE},
    sim::{Sim, waves::Entrance},
};

/// A purchase is weighed against each stream, so it keeps no more than these in mind.
const MOST_STREAMS: usize = 96;
/// What is left of a wave's weight each time that another is announced.
const FADE: f32 = 0.6;
const FORGOTTEN: f32 = 0.2;
/// The preview gives no timing, so a group is taken to arrive over this many seconds.
const ARRIVAL: f32 = 10.0;
/// Fliers are taken to spread this far to either side of their entrance.
const SPREAD: f32 = 1.3;

#[derive(Default)]
pub struct Traffic {
    pub streams: Vec<Stream>,
    previews_read: usize,
}

/// Enemies of one kind that come one way.
pub struct Stream {
    pub kind: KindId,
    pub way: Way,
    pub count: f32,
    /// Seconds from one to the next.
    pub spacing: f32,
    pub toughness: f32,
    pub weight: f32,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Way {
    Row(f32),
    Gate(Cell),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Preview {
    New,
    Unchanged,
}

impl Traffic {
    /// Adds the next wave to what it expects, unless it has done so already.
    pub fn read_preview(&mut self, sim: &Sim) -> Preview {
        let (mission, next) = (&sim.mission, sim.world.waves.begun);
        let Some(wave) = mission.waves.get(next).filter(|_| next >= self.previews_read) else {
            return Preview::Unchanged;
        };
        self.previews_read = next + 1;
        self.streams.iter_mut().for_each(|stream| stream.weight *= FADE);
        self.streams.retain(|stream| stream.weight > FORGOTTEN);
        // The preview doesn't give toughness, so it goes by the last wave that it has met.
        let toughness = mission.waves[..next].last().map_or(1.0, |last| last.toughness.0);
        for (number, group) in wave.groups.iter().enumerate() {
            let (kind, count) = (group.kind.id, group.count.0 as f32);
            let (def, index) = (&mission.kinds[kind], (next, number));
            let ways: Vec<_> =
                match Entrance::of(group, def, sim.board.gates, sim.world.seed, index) {
                    Entrance::Gates(gates) => gates.iter().map(Way::Gate).collect(),
                    Entrance::Row(row) if count < 2.0 => vec![lane(row)],
                    Entrance::Row(row) => vec![lane(row - SPREAD), lane(row + SPREAD)],
                    Entrance::Anywhere => Vec::new(),
                };
            let count = count / ways.len() as f32;
            for way in ways {
                let spacing = (ARRIVAL / count).min(4.0);
                self.add(Stream { kind, way, count, spacing, toughness, weight: 1.0 });
            }
        }
        Preview::New
    }

    /// A stream that comes again takes the place of the old one, and is expected all the more.
    fn add(&mut self, new: Stream) {
        let is_full = self.streams.len() >= MOST_STREAMS;
        match self.streams.iter_mut().find(|old| (old.kind, old.way) == (new.kind, new.way)) {
            Some(old) => {
                let weight = new.weight + old.weight * (old.count / new.count).min(2.0);
                *old = Stream { weight, ..new };
            }
            None if !is_full => self.streams.push(new),
            None => {}
        }
    }
}

fn lane(row: f32) -> Way {
    Way::Row((row.floor() + 0.5).clamp(INSIDE.min.y, INSIDE.max.y))
}
