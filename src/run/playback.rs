//! Playing a recording back: seeking in it, verifying it, and going on from it.

use super::{
    Run,
    checkpoint::Checkpoint,
    driver::Driver,
    recording::{CHECKPOINT_EVERY, Recording},
};
use crate::sim::Sim;

/// About half a second's worth, so that a vast battle doesn't keep the player waiting.
const MOST_WORK_TO_CHECK: usize = 150_000_000;

/// How far a seek with a budget has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seek {
    Arrived,
    Unfinished,
}

impl Run {
    /// A replay at its start, which knows already if it can't be verified. One of a crash is not
    /// tried, or nobody would see what led up to it.
    pub fn watch(recording: Recording) -> Self {
        let mut run = Self::replay(recording);
        if run.recording.end.is_some() {
            run.seek_end_and_check();
            run.seek(0);
        }
        run
    }

    /// What to say of a run that strayed at this tick, after "it".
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

    /// Goes to the nearest checkpoint, and plays on toward `tick` for about this much
    /// [`Sim::tick_cost`].
    pub fn seek_within(&mut self, tick: u32, most_work: usize) -> Seek {
        let (recording, now) = (&self.recording, self.sim.world.tick);
        let end = recording.end.clone().filter(|end| end.tick() <= tick);
        if let Some(end) = end {
            self.restore(&end);
        } else if let Some(nearest) = recording.split_at(tick).0.last().cloned()
            && !(nearest.tick()..=tick).contains(&now)
        {
            self.restore(&nearest);
            self.keep_to_recording();
        }
        self.play_toward(tick, most_work)
    }

    fn play_toward(&mut self, tick: u32, mut most_work: usize) -> Seek {
        let has_arrived = |run: &Self| run.sim.world.tick >= tick || run.has_ended();
        while !has_arrived(self) && most_work > 0 {
            self.fast_forward(1);
            most_work = most_work.saturating_sub(self.sim.tick_cost());
        }
        if has_arrived(self) { Seek::Arrived } else { Seek::Unfinished }
    }

    /// A replay of this run, which stands where this one does.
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

    /// Makes a replay a run again, from where it stands. What came after is forgotten.
    pub fn take_over(&mut self, mut driver: Driver) {
        let tick = self.sim.world.tick;
        if let Driver::Script(script) = &mut driver {
            script.skip_to(tick);
        } else if driver.has_bots() {
            // Bots have memories. Shown the run so far, they go on as if they had never stopped.
            let mut shown = Self::replay(self.recording.clone());
            while shown.sim.world.tick < tick && !shown.has_ended() {
                driver.input(&shown.sim, &[]);
                shown.fast_forward(1);
            }
        }
        self.recording.cut(tick);
        self.driver = driver;
    }

    /// Plays a recording's last few seconds, as a quick test of whether it was made under these
    /// rules. Leaves a replay at its end.
    pub fn seek_end_and_check(&mut self) {
        let end = self.recording.inputs.ticks();
        let last = self.recording.split_at(end.saturating_sub(CHECKPOINT_EVERY)).0.last();
        if let Some(from) = last.map(|it| it.tick()).filter(|it| end - it <= 2 * CHECKPOINT_EVERY) {
            self.seek(from);
            self.play_toward(end, MOST_WORK_TO_CHECK);
        }
        self.seek(end);
    }

    pub(super) fn play_back(&mut self) {
        self.sim.play(&self.recording.inputs.at(self.sim.world.tick));
        self.collect_events();
        self.keep_to_recording();
    }

    /// Under other rules than it was made with, a replay strays. Each checkpoint brings it back.
    pub(super) fn keep_to_recording(&mut self) {
        let (tick, last) = (self.sim.world.tick, self.recording.inputs.ticks());
        let (passed, ahead) = self.recording.split_at(tick);
        let has_ended_early = self.is_over() && tick < last;
        let due = match passed.last().filter(|checkpoint| checkpoint.tick() == tick) {
            None if has_ended_early => ahead.first(),
            here => here,
        };
        if let Some(checkpoint) = due.cloned() {
            self.follow(&checkpoint);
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
                self.follow(&end);
            }
        }
    }

    fn follow(&mut self, checkpoint: &Checkpoint) {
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
