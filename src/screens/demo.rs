//! The game that a bot plays behind the title. It is never saved.

use super::{field::FieldView, screen::Frame};
use crate::{
    bot::BotKind,
    content::{error::FileError, quantity::Seconds},
    draw::{Canvas, Layer, viewport::SCREEN},
    run::{
        Run,
        driver::Driver,
        setup::{Setup, Stage},
    },
    storage::settings::Settings,
    view::theme,
};
use std::io;

/// Indexes into the campaign.
const MISSIONS: [usize; 4] = [1, 2, 3, 6];
const SKIPPED_WAVES: usize = 3;
const SCRAP: u32 = 900;
const JOINED_AT: Seconds = Seconds(22.0);
/// Seconds in which the last explosions play out.
const AFTERMATH: f32 = 2.6;
const FADE_IN: f32 = 0.3;

pub struct Demo {
    run: Run,
    field: FieldView,
}

impl Demo {
    /// Playing up to a good fight would delay the first frame, so the bot skips the early waves
    /// and is given their scrap.
    pub fn new(seed: u64) -> Result<Self, FileError> {
        let setup = Setup::new(Stage::Campaign(MISSIONS[seed as usize % MISSIONS.len()]), seed);
        let mut run = Run::start(setup, Driver::bot(BotKind::Ace, seed))?;
        (run.sim.world.waves.begun, run.sim.world.station.scrap) = (SKIPPED_WAVES, SCRAP);
        run.fast_forward(JOINED_AT.ticks());
        Ok(Self { run, field: FieldView::default() })
    }

    pub fn update(&mut self, frame: &Frame, settings: &Settings) -> io::Result<()> {
        if self.run.has_ended() {
            self.field.animate(frame.seconds(), &self.run);
            return Ok(());
        }
        let mut due = self.field.due_ticks(frame, settings.game_speed.fraction());
        while due.take(&self.run) {
            self.run.tick(&[])?;
            self.field.after_tick(&self.run);
            self.field.show_events(&self.run, settings);
        }
        Ok(())
    }

    pub fn is_finished(&self) -> bool {
        self.field.ended_for > AFTERMATH
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        self.field.draw(canvas, &self.run, false);
        let darkness = (1.0 - self.field.time() / FADE_IN).max(0.0);
        canvas.on(Layer::Interface).fill(SCREEN, theme::NIGHT.faded(darkness));
    }
}
