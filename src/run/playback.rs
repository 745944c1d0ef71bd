//! Playing a recording back: seeking in it, verifying it, and going on from it.

use super::{
    Run,
    checkpoint::Checkpoint,
    driver::Driver,
    recording::{CHECKPOINT_EVERY, Recording},
};
use crate::sim::Sim;

/// The quick check stops after about half a second's work, so that a huge battle doesn't keep the
/// player waiting.
const MAX_WORK_TO_CHECK: usize = 150_000_000;

/// How far a seek with a budget has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seek {
    Arrived,
    Unfinished,
}

impl Run {
    /// Opens a replay at its start, after a quick check for a desync. A run that crashed is not
    /// checked, because that would crash again before anyone could watch it.
    pub fn watch(recording: Recording) -> Self {
        let mut run = Self::replay(recording);
        if run.recording.end.is_some() {
            run.seek_end_and_check();
            run.seek(0);
        }
        run
    }

    /// The command line's warning about a desync at this tick. It follows the name of the run.
    pub fn desync_warning(desync_at: u32) -> String {
        format!(
            "can't be verified: its checkpoint at tick {desync_at} differs from what its inputs \
             give, so it was made under other rules, or altered"
        )
    }

    /// Takes a replay to `tick`, or to its end.
    pub fn seek(&mut self, tick: u32) {
        self.seek_within(tick, usize::MAX);
    }

    /// Jumps to the nearest checkpoint, and plays on toward `tick` until it has spent `max_work`,
    /// as [`Sim::tick_cost`] measures it.
    pub fn seek_within(&mut self, tick: u32, max_work: usize) -> Seek {
        let (recording, now) = (&self.recording, self.sim.world.tick);
        let end = recording.end.clone().filter(|end| end.tick() <= tick);
        if let Some(end) = end {
            self.restore(&end);
        } else if let Some(nearest) = recording.split_at(tick).0.last().cloned()
            && !(nearest.tick()..=tick).contains(&now)
        {
            self.restore(&nearest);
            self.resync();
        }
        self.play_toward(tick, max_work)
    }

    fn play_toward(&mut self, tick: u32, mut max_work: usize) -> Seek {
        let has_arrived = |run: &Self| run.sim.world.tick >= tick || run.has_ended();
        while !has_arrived(self) && max_work > 0 {
            self.fast_forward(1);
            max_work = max_work.saturating_sub(self.sim.tick_cost());
        }
        if has_arrived(self) { Seek::Arrived } else { Seek::Unfinished }
    }

    /// Makes a replay of this run, positioned at the current tick.
    pub fn fork(&self) -> Self {
        let sim = Sim::restore(self.sim.mission.clone(), self.sim.world.clone());
        Self { sim, stats: self.stats.clone(), ..Self::at_start(self.snapshot(), Driver::Replay) }
    }

    /// Plays a recording from its inputs alone. Fails with the first checkpoint that differs.
    pub fn verify(recording: Recording) -> Result<Self, u32> {
        let mut run = Self::replay(recording);
        while run.desync_at.is_none() && !run.has_ended() {
            run.fast_forward(1);
        }
        let desync_at = run.desync_at;
        desync_at.map_or(Ok(run), Err)
    }

    /// Turns a replay into live play from its current tick. The rest of the recording is dropped.
    pub fn take_over(&mut self, mut driver: Driver) {
        let tick = self.sim.world.tick;
        if let Driver::Script(script) = &mut driver {
            script.skip_to(tick);
        } else if driver.has_bots() {
            // A bot remembers what it has seen. Replaying the run to it makes it go on as if it had
            // never stopped.
            let mut replay = Self::replay(self.recording.clone());
            while replay.sim.world.tick < tick && !replay.has_ended() {
                driver.input(&replay.sim, &[]);
                replay.fast_forward(1);
            }
        }
        self.recording.truncate(tick);
        self.driver = driver;
    }

    /// Plays a recording's last few seconds, as a quick test of whether it was made under these
    /// rules. Leaves a replay at its end.
    pub fn seek_end_and_check(&mut self) {
        let end = self.recording.inputs.ticks();
        let last = self.recording.split_at(end.saturating_sub(CHECKPOINT_EVERY)).0.last();
        if let Some(from) = last.map(|it| it.tick()).filter(|it| end - it <= 2 * CHECKPOINT_EVERY) {
            self.seek(from);
            self.play_toward(end, MAX_WORK_TO_CHECK);
        }
        self.seek(end);
    }

    pub(super) fn play_back(&mut self) {
        self.sim.play(&self.recording.inputs.at(self.sim.world.tick));
        self.collect_events();
        self.resync();
    }

    /// A replay drifts if the rules have changed since it was recorded. Each checkpoint puts it
    /// back on course.
    pub(super) fn resync(&mut self) {
        let (tick, last) = (self.sim.world.tick, self.recording.inputs.ticks());
        let (passed, ahead) = self.recording.split_at(tick);
        let has_ended_early = self.is_over() && tick < last;
        let due = match passed.last().filter(|checkpoint| checkpoint.tick() == tick) {
            None if has_ended_early => ahead.first(),
            here => here,
        };
        if let Some(checkpoint) = due.cloned() {
            self.resync_to(&checkpoint);
        }
        if self.has_ended() {
            self.recording
                .inputs
                .at(last)
                .orders
                .iter()
                .for_each(|(seat, order)| self.sim.order(*seat, order));
            self.collect_events();
            if let Some(end) = self.recording.end.clone() {
                self.resync_to(&end);
            }
        }
    }

    fn resync_to(&mut self, checkpoint: &Checkpoint) {
        if self.sim.world.hash() != checkpoint.world.hash()
            || self.stats != self.recording.stats_at(checkpoint)
        {
            self.desync_at.get_or_insert(checkpoint.tick());
            self.restore(checkpoint);
        }
    }

    fn restore(&mut self, checkpoint: &Checkpoint) {
        self.sim = Sim::restore(self.recording.mission.clone(), checkpoint.world.clone());
        self.stats = self.recording.stats_at(checkpoint);
    }
}
