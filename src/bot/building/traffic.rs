//! What the bot expects to come: the wave in the preview, and more like those it has seen.

use crate::{
    content::kind::KindId,
    field::grid::{Cell, INSIDE},
    sim::{Sim, waves::Entrance},
};

/// Every purchase is scored against each stream, so their number is limited.
const MAX_STREAMS: usize = 96;
/// Each stream's weight is multiplied by this whenever a new wave is announced.
const WEIGHT_DECAY: f32 = 0.6;
const MIN_WEIGHT: f32 = 0.2;
/// The preview gives no timing, so a group is assumed to arrive over this many seconds.
const ARRIVAL_SECONDS: f32 = 10.0;
/// Fliers are assumed to spread this far to either side of their entrance.
const SPREAD: f32 = 1.3;

#[derive(Default)]
pub struct Traffic {
    pub streams: Vec<EnemyStream>,
    previews_read: usize,
}

/// Enemies of one kind that come by one route.
pub struct EnemyStream {
    pub kind: KindId,
    pub approach: Approach,
    pub count: f32,
    /// The seconds from one enemy to the next.
    pub spacing: f32,
    pub toughness: f32,
    pub weight: f32,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Approach {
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
        self.streams.iter_mut().for_each(|stream| stream.weight *= WEIGHT_DECAY);
        self.streams.retain(|stream| stream.weight > MIN_WEIGHT);
        // The preview doesn't show toughness, so the bot assumes that of the latest wave.
        let toughness = mission.waves[..next].last().map_or(1.0, |last| last.toughness.0);
        for (number, group) in wave.groups.iter().enumerate() {
            let (kind, count) = (group.kind.id, group.count.0 as f32);
            let (def, index) = (&mission.kinds[kind], (next, number));
            // Where a swoop will go can't be told from the preview.
            if def.swoops() {
                continue;
            }
            let approaches: Vec<_> =
                match Entrance::of(group, def, sim.board.gates, sim.world.seed, index) {
                    Entrance::Gates(gates) => gates.iter().map(Approach::Gate).collect(),
                    Entrance::Row(row) if count < 2.0 => vec![lane(row)],
                    Entrance::Row(row) => vec![lane(row - SPREAD), lane(row + SPREAD)],
                    Entrance::Anywhere => Vec::new(),
                };
            let count = count / approaches.len() as f32;
            for approach in approaches {
                let spacing = (ARRIVAL_SECONDS / count).min(4.0);
                self.add(EnemyStream { kind, approach, count, spacing, toughness, weight: 1.0 });
            }
        }
        Preview::New
    }

    /// A stream that comes again replaces its old entry, and gets a higher weight.
    fn add(&mut self, new: EnemyStream) {
        let is_full = self.streams.len() >= MAX_STREAMS;
        match self
            .streams
            .iter_mut()
            .find(|old| (old.kind, old.approach) == (new.kind, new.approach))
        {
            Some(old) => {
                let weight = new.weight + old.weight * (old.count / new.count).min(2.0);
                *old = EnemyStream { weight, ..new };
            }
            None if !is_full => self.streams.push(new),
            None => {}
        }
    }
}

fn lane(row: f32) -> Approach {
    Approach::Row((row.floor() + 0.5).clamp(INSIDE.min.y, INSIDE.max.y))
}
