//! Connects the mixer to SDL's audio device, and to another if that one is lost.

use super::sdl_ffi;
use crate::audio::{Mixer, Output, SAMPLE_RATE};
use sdl2::{
    AudioSubsystem, Sdl,
    audio::{AudioCallback, AudioDevice, AudioSpecDesired},
    event::Event,
};
use std::time::{Duration, Instant};

/// A system takes a moment to offer another device. Trying for ever would fill the terminal with
/// ALSA's complaints on a machine that has none.
const MAX_RETRIES: u32 = 10;
const RETRY_INTERVAL: Duration = Duration::from_secs(1);

struct Callback(Output);

impl AudioCallback for Callback {
    type Channel = f32;

    fn callback(&mut self, stereo: &mut [f32]) {
        self.0.fill(stereo);
    }
}

pub struct Speaker {
    sdl: Sdl,
    /// It is kept even without a device, because it reports when one is plugged in.
    driver: Option<AudioSubsystem>,
    /// The sound plays for as long as this is kept.
    device: Option<AudioDevice<Callback>>,
    tries_left: u32,
    next_try: Instant,
}

impl Speaker {
    pub fn new(sdl: Sdl) -> Self {
        Self { sdl, driver: None, device: None, tries_left: 1, next_try: Instant::now() }
    }

    /// sdl2-compat doesn't say which device has gone, so any loss is taken as that of ours.
    pub fn handle(&mut self, event: &Event, mixer: &mut Option<Mixer>) {
        match event {
            Event::AudioDeviceRemoved { iscapture: false, .. } => {
                // The driver starts over too, since it may be the sound server that has gone.
                (self.device, self.driver, *mixer) = (None, None, None);
                self.tries_left = MAX_RETRIES;
            }
            Event::AudioDeviceAdded { iscapture: false, .. } => self.tries_left = MAX_RETRIES,
            _ => {}
        }
    }

    /// Call for every turn of the main loop. There is a mixer only while there is a device.
    pub fn keep_open(&mut self, mixer: &mut Option<Mixer>) {
        if self.device.is_none() && self.tries_left > 0 && Instant::now() >= self.next_try {
            (*mixer, self.device) = self.open().unzip();
            self.tries_left -= 1;
            self.next_try = Instant::now() + RETRY_INTERVAL;
        }
    }

    fn open(&mut self) -> Option<(Mixer, AudioDevice<Callback>)> {
        self.driver = self.driver.take().or_else(|| sdl_ffi::try_open(|| self.sdl.audio()));
        let driver = self.driver.as_ref()?;
        let (mixer, output) = Mixer::new().ok()?;
        let (freq, channels, samples) = (Some(SAMPLE_RATE as i32), Some(2), Some(1024));
        let wanted = AudioSpecDesired { freq, channels, samples };
        let device =
            sdl_ffi::try_open(|| driver.open_playback(None, &wanted, |_| Callback(output)))?;
        device.resume();
        Some((mixer, device))
    }
}
