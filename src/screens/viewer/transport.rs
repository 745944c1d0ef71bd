//! The viewer's playback state: whether it is paused, how fast it goes, and where it is seeking to.

use super::command::Command;
use crate::{content::quantity::TICKS_PER_SECOND, run::Run};

const SPEEDS: [f32; 6] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0];
const NORMAL_SPEED_INDEX: usize = 2;
pub const SKIP_SECONDS: u32 = 5;
/// This many ticks into a wave, "previous wave" still goes to the one before it.
const WAVE_GRACE: u32 = TICKS_PER_SECOND;

pub struct Transport {
    pub is_paused: bool,
    /// The tick that it is seeking to, until it gets there.
    pub seek_target: Option<u32>,
    /// Single steps that have been asked for, and will be run by the next update.
    pub steps_owed: u32,
    /// Whether the mouse is holding the timeline.
    pub is_dragging: bool,
    speed_index: usize,
}

impl Default for Transport {
    fn default() -> Self {
        Self {
            is_paused: false,
            seek_target: None,
            steps_owed: 0,
            is_dragging: false,
            speed_index: NORMAL_SPEED_INDEX,
        }
    }
}

impl Transport {
    pub fn speed(&self) -> f32 {
        SPEEDS[self.speed_index]
    }

    pub fn is_stopped(&self) -> bool {
        self.is_paused || self.is_dragging || self.seek_target.is_some()
    }

    /// Taking over and leaving are left to the screen.
    pub fn apply(&mut self, command: Command, run: &Run) {
        let now = self.seek_target.unwrap_or(run.sim.world.tick);
        let (end, skip) = (run.recording.inputs.ticks(), SKIP_SECONDS * TICKS_PER_SECOND);
        let mut waves = run.recording.rewind_points().map(|point| point.tick());
        let mut seek = |tick: u32| self.seek_target = Some(tick.min(end));
        match command {
            Command::PlayOrPause if run.has_ended() => {
                seek(0);
                self.is_paused = false;
            }
            Command::PlayOrPause => self.is_paused = !self.is_paused,
            Command::Slower => self.speed_index = self.speed_index.saturating_sub(1),
            Command::Faster => self.speed_index = (self.speed_index + 1).min(SPEEDS.len() - 1),
            Command::Step => {
                self.steps_owed += 1;
                self.is_paused = true;
            }
            Command::StepBack => {
                seek(now.saturating_sub(1));
                self.is_paused = true;
            }
            Command::SkipBack => seek(now.saturating_sub(skip)),
            Command::Skip => seek(now + skip),
            Command::PreviousWave => {
                seek(waves.filter(|tick| tick + WAVE_GRACE < now).last().unwrap_or(0));
            }
            Command::NextWave => seek(waves.find(|&tick| tick > now).unwrap_or(end)),
            Command::ToStart => seek(0),
            Command::ToEnd => seek(end),
            Command::TakeOver | Command::Leave => {}
        }
    }
}
