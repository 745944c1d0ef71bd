//! The picture of a run, and the clock that paces it. Play, the viewer and the title all use one.

use super::screen::Frame;
use crate::{
    draw::Canvas,
    run::{Run, clock::Clock},
    storage::settings::Settings,
    ui::names,
    view::{EffectSettings, Scene},
};

/// A frame starts no further tick after this much [`Sim::tick_cost`], so the window stays responsive.
pub const MAX_WORK_PER_FRAME: usize = 20_000_000;

#[derive(Default)]
pub struct FieldView {
    scene: Scene,
    clock: Clock,
    /// Until a tick has been seen, there is no earlier position to interpolate from.
    has_ticked: bool,
    /// Seconds since the run ended.
    pub ended_for: f32,
}

/// The ticks that one frame should run.
pub struct DueTicks {
    left: u32,
    /// None before the first of them.
    work_done: Option<usize>,
}

impl DueTicks {
    /// Counts off a tick, unless the frame has had its share or the run has ended.
    pub fn take(&mut self, run: &Run) -> bool {
        let work_done = self.work_done.map_or(0, |work| work + run.sim.tick_cost());
        let is_due = self.left > 0 && work_done <= MAX_WORK_PER_FRAME && !run.has_ended();
        (self.left, self.work_done) = (self.left.saturating_sub(1), Some(work_done));
        is_due
    }
}

impl FieldView {
    /// Lets a frame pass while the run is going. `speed` is 1 for real time.
    pub fn due_ticks(&mut self, frame: &Frame, speed: f32) -> DueTicks {
        self.scene.advance(frame.seconds() * speed);
        DueTicks { left: self.clock.advance(frame.elapsed, speed), work_done: None }
    }

    /// Lets effects such as explosions play on, without running the clock.
    pub fn animate(&mut self, seconds: f32, run: &Run) {
        self.scene.advance(seconds);
        if run.has_ended() {
            self.ended_for += seconds;
        }
    }

    pub fn after_tick(&mut self, run: &Run) {
        self.scene.after_tick(&run.sim);
        self.has_ticked = true;
    }

    /// Turns the events of the last tick or order into effects.
    pub fn show_events(&mut self, run: &Run, settings: &Settings) {
        let effects = EffectSettings {
            shake: settings.shake.fraction(),
            flashes: settings.flashes.fraction(),
            density: settings.effect_density.fraction(),
        };
        self.scene.add_events(&run.events, &run.sim, effects);
    }

    /// Seconds of animation so far.
    pub fn time(&self) -> f32 {
        self.scene.time()
    }

    pub fn take_rumble(&mut self) -> f32 {
        self.scene.take_rumble()
    }

    /// A running game is drawn between its last two ticks, and a stopped one exactly at the last.
    pub fn draw(&self, canvas: &mut Canvas, run: &Run, is_stopped: bool) {
        let is_still = is_stopped || run.has_ended() || !self.has_ticked;
        let blend = if is_still { 1.0 } else { self.clock.blend() };
        self.scene.draw(canvas, &run.sim, blend, &names::field_text);
    }
}
