//! Connects the mixer to SDL's audio device.

use super::Fallible;
use crate::audio::{Mixer, Output, SAMPLE_RATE};
use sdl2::{
    Sdl,
    audio::{AudioCallback, AudioDevice, AudioSpecDesired},
};

pub struct Feed(Output);

impl AudioCallback for Feed {
    type Channel = f32;

    fn callback(&mut self, stereo: &mut [f32]) {
        self.0.fill(stereo);
    }
}

/// The sound plays for as long as the device is kept.
pub fn open(sdl: &Sdl) -> Fallible<(Mixer, AudioDevice<Feed>)> {
    let (mixer, output) = Mixer::new()?;
    let wanted =
        AudioSpecDesired { freq: Some(SAMPLE_RATE as i32), channels: Some(2), samples: Some(1024) };
    let device = sdl.audio()?.open_playback(None, &wanted, |_| Feed(output))?;
    device.resume();
    Ok((mixer, device))
}
