//! The audio thread's end of the mixer.

use super::SAMPLE_RATE;
use kira::backend::{Backend, Renderer};
use std::{
    convert::Infallible,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
};

/// A sample below this is too quiet for a 16-bit device to play.
const INAUDIBLE: f32 = 1e-5;
/// After this many samples of silence, a second's worth, mixing stops until it is woken.
const SAMPLES_BEFORE_SLEEP: usize = 2 * SAMPLE_RATE as usize;

pub struct Output {
    renderer: Renderer,
    woken: Arc<AtomicBool>,
    silent_samples: usize,
    /// The right channel's sample, when the last buffer ended in the middle of a frame.
    left_over: Option<f32>,
}

impl Output {
    pub(super) fn new(renderer: Renderer, woken: Arc<AtomicBool>) -> Self {
        Self { renderer, woken, silent_samples: SAMPLES_BEFORE_SLEEP, left_over: None }
    }

    /// Writes the next samples of the mix, left and right in turn.
    pub fn fill(&mut self, mut stereo: &mut [f32]) {
        if let Some(right) = self.left_over
            && let Some(first) = stereo.split_off_first_mut()
        {
            (*first, self.left_over) = (right, None);
        }
        let (frames, odd) = stereo.split_at_mut(stereo.len() / 2 * 2);
        self.mix(frames);
        if let [left] = odd {
            let mut frame = [0.0; 2];
            self.mix(&mut frame);
            (*left, self.left_over) = (frame[0], Some(frame[1]));
        }
    }

    /// Whether `fill` is only writing zeros, at next to no cost.
    pub fn is_asleep(&self) -> bool {
        self.silent_samples >= SAMPLES_BEFORE_SLEEP
    }

    fn mix(&mut self, frames: &mut [f32]) {
        if self.woken.swap(false, Ordering::Acquire) {
            self.silent_samples = 0;
        }
        if self.is_asleep() {
            return frames.fill(0.0);
        }
        self.renderer.on_start_processing();
        self.renderer.process(frames, 2);
        let is_silent = frames.iter().all(|sample| sample.abs() < INAUDIBLE);
        self.silent_samples = if is_silent { self.silent_samples + frames.len() } else { 0 };
    }
}

/// A kira backend that opens no device. It only holds the renderer until `Output` takes it.
pub(super) struct NoDeviceBackend(pub Option<Renderer>);

impl Backend for NoDeviceBackend {
    type Settings = ();
    type Error = Infallible;

    fn setup((): (), _buffer_size: usize) -> Result<(Self, u32), Infallible> {
        Ok((Self(None), SAMPLE_RATE))
    }

    fn start(&mut self, renderer: Renderer) -> Result<(), Infallible> {
        self.0 = Some(renderer);
        Ok(())
    }
}
