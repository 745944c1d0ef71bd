//! Wraps fundsp's look-ahead limiter as a kira effect, because kira's own compressor lets the first
//! peak through.

use fundsp::prelude32::{AudioUnit, limiter_stereo};
use kira::{Decibels, Frame, effect::Effect, info::Info};

const LOOK_AHEAD_SECONDS: f32 = 0.003;
const RELEASE_SECONDS: f32 = 0.2;

pub struct Limiter {
    ceiling: f32,
    unit: Box<dyn AudioUnit>,
}

impl Limiter {
    pub fn boxed(ceiling: Decibels) -> Box<dyn Effect> {
        let unit = Box::new(limiter_stereo(LOOK_AHEAD_SECONDS, RELEASE_SECONDS));
        Box::new(Self { ceiling: ceiling.as_amplitude(), unit })
    }
}

impl Effect for Limiter {
    fn init(&mut self, sample_rate: u32, _buffer_size: usize) {
        self.unit.set_sample_rate(sample_rate.into());
        self.unit.allocate();
    }

    fn process(&mut self, frames: &mut [Frame], _dt: f64, _info: &Info) {
        for frame in frames {
            let (scaled, mut limited) = (*frame / self.ceiling, [0.0; 2]);
            self.unit.tick(&[scaled.left, scaled.right], &mut limited);
            *frame = Frame::new(limited[0], limited[1]) * self.ceiling;
        }
    }
}
