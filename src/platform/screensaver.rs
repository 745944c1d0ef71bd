//! Lets the screen blank when nobody is playing or watching.

use sdl2::VideoSubsystem;
use std::time::Duration;

/// How long a running mission holds the screen saver off. It bridges the gaps between ticks.
const AFTER_A_TICK: Duration = Duration::from_secs(1);
/// A desktop doesn't count a pad as activity, and its player may be reading a menu.
const AFTER_A_PAD: Duration = Duration::from_secs(60);

#[derive(Default)]
pub struct ScreenSaver {
    disabled_for: Duration,
    last_tick: u32,
}

impl ScreenSaver {
    pub fn pad_was_used(&mut self) {
        self.disabled_for = AFTER_A_PAD;
    }

    /// `tick` is that of the player's mission, so the bot behind the title keeps nothing awake.
    pub fn update(&mut self, video: &VideoSubsystem, tick: u32, elapsed: Duration) {
        self.disabled_for = self.disabled_for.saturating_sub(elapsed);
        if std::mem::replace(&mut self.last_tick, tick) != tick {
            self.disabled_for = self.disabled_for.max(AFTER_A_TICK);
        }
        // SDL does nothing if it is that way already.
        if self.disabled_for.is_zero() {
            video.enable_screen_saver()
        } else {
            video.disable_screen_saver()
        }
    }
}
