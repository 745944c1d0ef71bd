//! A whole run: its content, its inputs, and its checkpoints. One recording serves as a replay, as
//! a save, and for rewinding.

use super::{
    checkpoint::Checkpoint,
    inputs::Inputs,
    marks::Marks,
    setup::Setup,
    stats::{Sample, Stats},
    texts::Texts,
};
use crate::{
    content::{mission::Mission, quantity::TICKS_PER_SECOND},
    sim::{
        soundness,
        world::{Outcome, World},
    },
};
use std::sync::Arc;

pub const CHECKPOINT_EVERY: u32 = 5 * TICKS_PER_SECOND;
/// Past this many bytes of checkpoints, about an hour's worth, they are thinned out.
const MAX_CHECKPOINT_BYTES: usize = 10 << 20;

#[derive(Clone)]
pub struct Recording {
    pub setup: Setup,
    pub texts: Arc<Texts>,
    /// The mission that was loaded from `texts`.
    pub mission: Arc<Mission>,
    pub marks: Marks,
    pub inputs: Inputs,
    /// These are in order, from tick 0. Each was taken before the orders of its tick.
    pub checkpoints: Vec<Arc<Checkpoint>>,
    pub samples: Vec<Sample>,
    /// The state after the last tick and any orders that followed it. There is none while the run
    /// is being played, or if it ended in a crash.
    pub end: Option<Arc<Checkpoint>>,
}

impl Recording {
    /// The checkpoints at the start of the run and of each wave.
    pub fn rewind_points(&self) -> impl Iterator<Item = &Arc<Checkpoint>> {
        self.checkpoints.iter().filter(|checkpoint| checkpoint.is_rewind_point)
    }

    /// The checkpoints up to and including `tick`, and those after it.
    pub(super) fn split_at(&self, tick: u32) -> (&[Arc<Checkpoint>], &[Arc<Checkpoint>]) {
        self.checkpoints.split_at(self.checkpoints.partition_point(|it| it.tick() <= tick))
    }

    /// The last state that it holds.
    pub fn latest(&self) -> Option<&Arc<Checkpoint>> {
        self.end.as_ref().or(self.checkpoints.last())
    }

    /// A checkpoint's statistics, with the samples that had been taken by then.
    pub(super) fn stats_at(&self, checkpoint: &Checkpoint) -> Stats {
        let taken = match checkpoint.world.outcome {
            Outcome::Running => (checkpoint.tick() / TICKS_PER_SECOND) as usize + 1,
            Outcome::Won | Outcome::Lost => usize::MAX,
        };
        checkpoint.stats.with_samples(&self.samples[..taken.min(self.samples.len())])
    }

    /// Takes a checkpoint, if one is due. Call at the start, and after every tick.
    pub(super) fn checkpoint_if_due(&mut self, world: &World, stats: &Stats) {
        let last = self.checkpoints.last();
        let is_rewind_point = last.is_none_or(|last| last.world.waves.begun < world.waves.begun);
        let is_due = is_rewind_point || world.tick.is_multiple_of(CHECKPOINT_EVERY);
        if is_due && world.outcome == Outcome::Running {
            self.checkpoints.push(Arc::new(Checkpoint::new(world, stats, is_rewind_point)));
            self.thin_out();
        }
    }

    /// The end state counts toward the size limit too. In a huge battle it takes nearly all of it.
    pub(super) fn end_with(&mut self, end: Checkpoint) {
        self.checkpoints.push(Arc::new(end));
        self.thin_out();
        self.end = self.checkpoints.pop();
    }

    /// Drops everything after `tick`, so that play can go on from there.
    pub(super) fn truncate(&mut self, tick: u32) {
        if tick < self.inputs.ticks() {
            self.inputs.truncate(tick);
        }
        self.checkpoints.truncate(self.split_at(tick).0.len());
        (self.samples, self.end) = (Vec::new(), None);
    }

    /// Validates a recording that came from a file, so that nothing that uses it need check again.
    pub(super) fn check(&self) -> Result<(), String> {
        let (ticks, checkpoints) = (self.inputs.ticks(), &self.checkpoints);
        self.inputs.check(&self.mission.kinds, self.setup.seats)?;
        let is_in_order =
            checkpoints.first().is_some_and(|it| it.tick() == 0 && it.is_rewind_point)
                && checkpoints.is_sorted_by(|a, b| a.tick() < b.tick())
                && checkpoints.iter().all(|it| it.tick() <= ticks)
                && checkpoints.iter().all(|it| it.world.outcome == Outcome::Running)
                && self.end.as_ref().is_none_or(|end| end.tick() == ticks);
        if !is_in_order {
            return Err("its checkpoints don't fit its inputs".into());
        }
        if !(1..=(ticks / TICKS_PER_SECOND) as usize + 2).contains(&self.samples.len()) {
            return Err("its graph doesn't fit its length".into());
        }
        checkpoints.iter().chain(&self.end).try_for_each(|checkpoint| {
            let Checkpoint { world, stats, .. } = &**checkpoint;
            let result = if world.seed != self.setup.seed {
                Err("the seed is not the run's".into())
            } else if world.seats() != self.setup.seats {
                Err("the seats are not the run's".into())
            } else if !stats.is_valid(&self.mission, self.setup.seats) {
                Err("the statistics are impossible".into())
            } else {
                soundness::check(world, &self.mission)
            };
            result.map_err(|error| format!("in its checkpoint at tick {}, {error}", world.tick))
        })
    }

    /// Drops the checkpoints that leave the smallest gaps, rewind points last, and never the first
    /// or the latest. Seeking gets slower, but a run of any length fits in a file.
    fn thin_out(&mut self) {
        let mut size: usize = self.checkpoints.iter().map(|it| it.estimated_size()).sum();
        while size > MAX_CHECKPOINT_BYTES {
            let loss = |three: &[Arc<Checkpoint>]| {
                (three[1].is_rewind_point, three[2].tick() - three[0].tick())
            };
            let least = self.checkpoints.windows(3).enumerate().min_by_key(|(_, it)| loss(it));
            let Some((before, _)) = least else { return };
            size -= self.checkpoints.remove(before + 1).estimated_size();
        }
    }
}
