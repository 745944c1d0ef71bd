//! Lets the screen blank when nobody is playing or watching.

use sdl2::VideoSubsystem;
use std::time::Duration;

/// How long a running mission holds the screen saver off. It bridges the gaps between ticks.
const AFTER_A_TICK: Duration = Duration::from_secs(1);
/// A desktop doesn't count a pad as activity, and its player may be reading a menu.
const AFTER_A_PAD: Duration = Duration::from_secs(60);

#[derive(Default)]
pub struct ScreenSaver {
    held_off_for: Duration,
    last_tick: u32,
}

impl ScreenSaver {
    pub fn note_pad(&mut self) {
        self.held_off_for = AFTER_A_PAD;
    }

    /// `tick` is that of the player's mission, so the bot behind the title keeps nothing awake.
    pub fn follow(&mut self, video: &VideoSubsystem, tick: u32, elapsed: Duration) {
        self.held_off_for = self.held_off_for.saturating_sub(elapsed);
        if std::mem::replace(&mut self.last_tick, tick) != tick {
            self.held_off_for = self.held_off_for.max(AFTER_A_TICK);
        }
        // SDL does nothing if it is that way already.
        match self.held_off_for.is_zero() {
            true => video.enable_screen_saver(),
            false => video.disable_screen_saver(),
        }
    }
}
