//! The replay viewer: a run played back, with a timeline.

mod bar;
mod command;
mod transport;

use super::{
    field::{FieldView, MAX_WORK_PER_FRAME},
    play::{notices::Notices, status_bar},
    replays::Replays,
    screen::{Backdrop, Context, Frame, Go, Screen, Timers},
};
use crate::{
    audio::{Situation, UiSound},
    content::quantity::DT,
    controls::buttons::Button,
    run::{Run, Seek},
    session::Start,
    ui::widgets::Ui,
};
use command::Command;
use std::io;
use transport::Transport;

/// Any faster, and a replay's sounds would be only noise.
const MAX_AUDIBLE_SPEED: f32 = 2.0;
/// Seconds in which the last explosions play out.
const AFTERMATH: f32 = 3.5;
/// Seconds without input after which a paused replay stops being redrawn.
const PAUSE_SETTLES: f32 = 1.5;

pub struct Viewer {
    run: Run,
    field: FieldView,
    notices: Notices,
    transport: Transport,
    /// Whether leaving goes back to the editor.
    is_play_test: bool,
}

impl Viewer {
    pub fn new(run: Run, is_play_test: bool) -> Self {
        let (field, notices, transport) = Default::default();
        Self { run, field, notices, transport, is_play_test }
    }

    /// A long seek takes several frames. Effects from before it are dropped.
    fn continue_seek(&mut self) {
        if let Some(tick) = self.transport.seek_target {
            if self.run.seek_within(tick, MAX_WORK_PER_FRAME) == Seek::Arrived {
                self.transport.seek_target = None;
            }
            (self.field, self.notices) = Default::default();
        }
    }

    fn tick(&mut self, context: &mut Context) -> io::Result<()> {
        self.run.tick(&[])?;
        let Run { sim, events, .. } = &self.run;
        self.field.after_tick(&self.run);
        self.field.show_events(&self.run, &context.profile.settings);
        self.notices.show_events(events, sim);
        let is_audible = self.transport.speed() <= MAX_AUDIBLE_SPEED;
        if let Some(mixer) = context.mixer.as_mut().filter(|_| is_audible) {
            mixer.play_events(events, sim);
        }
        Ok(())
    }

    fn show_bars(&mut self, ui: &mut Ui) -> Option<Command> {
        self.notices.draw(ui, &self.run.sim, self.field.time());
        status_bar::draw_readings(ui, &self.run, "");
        bar::show(ui, &mut self.transport, &self.run)
    }
}

impl Screen for Viewer {
    fn handle(&mut self, ui: &mut Ui, _: &mut Context) -> Option<Go> {
        let command = self.show_bars(ui)?;
        ui.sound = Some(UiSound::Move);
        self.transport.apply(command, &self.run);
        self.continue_seek();
        match command {
            Command::TakeOver => Some(Go::Play(Start::TakeOver(Box::new(self.run.fork())))),
            Command::Leave if self.is_play_test => Some(Go::BackToEditor),
            Command::Leave => Some(Go::open_from_title(Replays::new)),
            _ => None,
        }
    }

    fn draw(&mut self, ui: &mut Ui, _: &mut Context) {
        self.field.draw(ui.canvas, &self.run, self.transport.is_stopped());
        self.show_bars(ui);
    }

    fn update(&mut self, frame: &mut Frame, context: &mut Context) -> io::Result<Option<Go>> {
        self.notices.advance(frame.seconds());
        self.transport.is_dragging &= frame.input.is_held(Button::LeftMouse);
        self.continue_seek();
        for _ in 0..std::mem::take(&mut self.transport.steps_owed) {
            self.field.animate(DT, &self.run);
            self.tick(context)?;
        }
        if self.run.has_ended() {
            self.field.animate(frame.seconds(), &self.run);
        } else if !self.transport.is_stopped() {
            let mut due = self.field.due_ticks(frame, self.transport.speed());
            while due.take(&self.run) {
                self.tick(context)?;
            }
        }
        context.rumble = self.field.take_rumble();
        Ok(None)
    }

    fn backdrop(&self) -> Backdrop {
        Backdrop::Own
    }

    fn situation(&self) -> Situation<'_> {
        if self.transport.is_paused { Situation::Paused } else { Situation::Mission(&self.run.sim) }
    }

    fn is_animating(&self, timers: Timers) -> bool {
        let is_playing = if self.run.has_ended() {
            self.field.ended_for <= AFTERMATH
        } else {
            !self.transport.is_paused
        };
        is_playing || self.transport.seek_target.is_some() || timers.idle <= PAUSE_SETTLES
    }

    fn run(&self) -> Option<&Run> {
        Some(&self.run)
    }

    fn into_run(self: Box<Self>) -> Option<Run> {
        Some(self.run)
    }
}
