//! A mission being played: it runs the ticks, and carries out what the HUD asks for.

mod banner;
mod boss_bar;
mod build_bar;
mod callouts;
mod countdown;
mod cursor;
pub(super) mod ghost;
mod hud;
mod next_wave;
pub(super) mod notices;
mod request;
mod special_gauge;
pub(super) mod status_bar;
mod tower_panel;
mod tutorial;

use super::{
    field::FieldView,
    pause::Pause,
    practice_results::PracticeResults,
    results::Results,
    screen::{Backdrop, Context, Frame, Go, Poll, Screen, Timers},
};
use crate::{
    audio::{Situation, UiSound},
    content::quantity::DT,
    controls::{bindings::Action, state::InputState},
    run::{Run, setup::Stage},
    session::{Leaving, Session, Start, attacks},
    sim::{
        Seat,
        input::{Controls, Order},
    },
    storage::settings::Settings,
    tr,
    ui::widgets::Ui,
};
use countdown::Countdown;
use hud::Hud;
use request::{Request, Toggles};
use std::io;

const FAST_FORWARD_SPEED: f32 = 2.0;
/// Seconds from the outcome to the results, in which the last explosions play out.
const RESULTS_DELAY: f32 = 2.6;
/// Seconds without input after which planning stops the picture too.
const PLANNING_SETTLES: f32 = 1.5;

pub struct Play {
    pub session: Session,
    field: FieldView,
    hud: Hud,
    /// Whether a menu is open over it.
    is_suspended: bool,
    /// True until the first tick after any pause.
    was_stopped: bool,
}

/// What happens before the first tick.
pub enum FirstState {
    Straight,
    PauseMenu,
    Countdown,
    Planning,
}

impl FirstState {
    pub fn of(start: &Start) -> Self {
        match start {
            Start::Resume(_) => Self::PauseMenu,
            Start::Rewind(..) | Start::TakeOver(_) => Self::Countdown,
            Start::Reload { is_paused: true, .. } => Self::Planning,
            Start::New(_) | Start::Restart(_) | Start::Reload { .. } => Self::Straight,
        }
    }
}

impl Play {
    pub fn new(session: Session) -> Self {
        let hud = Hud::new(&session.run);
        Self { session, field: FieldView::default(), hud, is_suspended: false, was_stopped: true }
    }

    /// Gives the menu to open over it, if any.
    pub fn begin(
        &mut self,
        first_state: FirstState,
        input: &mut InputState,
        context: &mut Context,
    ) -> Option<Go> {
        match first_state {
            FirstState::Straight => {}
            FirstState::Planning => self.hud.toggles.is_planning = true,
            FirstState::Countdown => {
                self.hud.countdown = Countdown::start();
                // Keys that were held for the viewer or a menu must not fly the ship.
                input.release_all();
            }
            FirstState::PauseMenu => {
                if let Some(tick) = self.session.run.desync_at {
                    context.toasts.show(tr!("resume-unverified", tick));
                }
                return Some(self.menu());
            }
        }
        None
    }

    /// The pause menu, or the results if the mission is over.
    pub fn menu(&self) -> Go {
        let run = &self.session.run;
        match run.setup().stage {
            _ if !run.is_over() => Pause::go_to(&self.session),
            Stage::Practice(index) => PracticeResults::go_to(run, index),
            _ => Results::go_to(&self.session),
        }
    }

    /// Call when a menu opens over it.
    pub fn suspend(&mut self) {
        (self.is_suspended, self.was_stopped) = (true, true);
        // The click or the button that closes the menu must not carry on an old drag.
        self.hud.cursor.end_drag();
    }

    /// Runs one tick at once with nobody at the controls, for a picture of a game with no window.
    pub fn step(&mut self, context: &mut Context) -> io::Result<()> {
        self.field.animate(DT, &self.session.run);
        self.hud.notices.advance(DT);
        self.tick(Controls::default(), context)
    }

    fn is_stopped(&self) -> bool {
        self.hud.toggles.is_planning
            || self.hud.countdown.is_running()
            || self.session.run.is_over()
    }

    fn has_reached(&self, last_tick: Option<u32>) -> bool {
        last_tick.is_some_and(|tick| self.session.run.has_reached(tick))
    }

    /// Explosions play out while time is stopped, and the countdown runs unless the player plans.
    fn update_stopped(&mut self, frame: &mut Frame, context: &mut Context) {
        self.was_stopped = true;
        self.field.animate(frame.seconds(), &self.session.run);
        frame.input.forget_taps();
        if !self.hud.toggles.is_planning {
            let before = self.hud.countdown.number();
            self.hud.countdown.advance(frame.seconds());
            if self.hud.countdown.number() != before {
                context.play_sound(UiSound::Move);
            }
        }
    }

    fn run_due_ticks(&mut self, frame: &mut Frame, context: &mut Context) -> io::Result<()> {
        let game_speed = context.profile.settings.game_speed.fraction();
        let speed = game_speed * if self.hud.toggles.is_fast { FAST_FORWARD_SPEED } else { 1.0 };
        let mut due = self.field.due_ticks(frame, speed);
        while due.take(&self.session.run) && !self.has_reached(context.last_tick) {
            let controls = self.controls(frame.input, &context.profile.settings);
            let run = &mut self.session.run;
            run.recording.marks.slowed |= game_speed < 1.0 && run.has_person();
            // A lance that was released while time stood still must not fire when it starts again.
            let is_charged = run.sim.lance_power(Seat::FIRST).is_some();
            if std::mem::take(&mut self.was_stopped) && is_charged && !controls.charge {
                self.order(&Order::LowerLance, context);
            }
            self.tick(controls, context)?;
            frame.input.forget_taps();
        }
        Ok(())
    }

    fn controls(&self, input: &InputState, settings: &Settings) -> Controls {
        let aim = self.hud.cursor.lance_aim(input);
        Controls {
            steer: input.steer(),
            fire: input.is_action_down(Action::Fire) || settings.auto_fire,
            charge: input.is_action_down(Action::Lance) || aim.is_some(),
            aim,
        }
    }

    fn tick(&mut self, controls: Controls, context: &mut Context) -> io::Result<()> {
        self.session.run.tick(&[controls])?;
        self.field.after_tick(&self.session.run);
        let Hud { tutorial, cursor, .. } = &mut self.hud;
        let sim = &self.session.run.sim;
        if tutorial.as_mut().and_then(|it| it.tick(sim, controls, cursor)).is_some() {
            context.play_sound(UiSound::Notice);
        }
        self.present_events(context);
        Ok(())
    }

    fn order(&mut self, order: &Order, context: &mut Context) {
        self.session.run.order(Seat::FIRST, order);
        self.present_events(context);
    }

    /// Passes the events of the last tick or order to everything that shows or sounds them.
    fn present_events(&mut self, context: &mut Context) {
        let run @ Run { sim, events, .. } = &self.session.run;
        self.field.show_events(run, &context.profile.settings);
        self.hud.notices.show_events(events, sim);
        if self.session.earns_progress() {
            let progress = &mut context.profile.progress;
            attacks::record(run, progress);
            // Practice offers every tower, which would use up the campaign's introductions.
            if !self.session.is_practice() {
                self.hud.notices.introduce_new_kinds(events, sim, &mut progress.met);
            }
        }
        if let Some(tutorial) = &mut self.hud.tutorial {
            tutorial.learn_from(events, sim);
        }
        if let Some(mixer) = &mut context.mixer {
            mixer.play_events(events, sim);
        }
    }

    fn carry_out(&mut self, request: Request, context: &mut Context) -> Option<Go> {
        let Toggles { is_planning, is_fast } = &mut self.hud.toggles;
        let toggle = match request {
            Request::Menu => return Some(self.menu()),
            Request::Order(order) => {
                self.order(&order, context);
                return None;
            }
            Request::TogglePlanning => is_planning,
            Request::ToggleFastForward => is_fast,
            Request::ToggleAutoFire => &mut context.profile.settings.auto_fire,
        };
        *toggle = !*toggle;
        let sound = if *toggle { UiSound::Accept } else { UiSound::Back };
        context.play_sound(sound);
        None
    }
}

impl Screen for Play {
    fn handle(&mut self, ui: &mut Ui, context: &mut Context) -> Option<Go> {
        let layout = self.hud.layout(&self.session.run.sim);
        let settings = &context.profile.settings;
        let mut go = None;
        for request in self.hud.show(ui, &self.session, settings, self.field.time()) {
            go = self.carry_out(request, context).or(go);
        }
        ui.has_layout_changed = self.hud.layout(&self.session.run.sim) != layout;
        go
    }

    fn draw(&mut self, ui: &mut Ui, context: &mut Context) {
        let is_stopped = self.is_stopped() || self.has_reached(context.last_tick);
        self.field.draw(ui.canvas, &self.session.run, is_stopped);
        self.hud.show(ui, &self.session, &context.profile.settings, self.field.time());
    }

    fn update(&mut self, frame: &mut Frame, context: &mut Context) -> io::Result<Option<Go>> {
        for order in self.hud.update(frame, &self.session.run.sim) {
            self.order(&order, context);
        }
        if self.is_stopped() {
            self.update_stopped(frame, context);
        } else {
            self.run_due_ticks(frame, context)?;
        }
        self.session.update(frame.elapsed.as_secs_f32(), &mut context.profile);
        context.rumble = self.field.take_rumble();
        if self.has_reached(context.last_tick) {
            return Ok(Some(Go::Quit));
        }
        Ok((self.field.ended_for > RESULTS_DELAY).then(|| self.menu()))
    }

    /// Restarts the mission when its file has been saved.
    fn poll(&mut self, context: &mut Context) -> Poll {
        let Session { live_file: Some(file), run: old, .. } = &mut self.session else {
            return Poll::Unchanged;
        };
        if !file.has_changed() {
            return Poll::Unchanged;
        }
        let Some(run) = file.reload(old, context.make_driver.as_ref()) else {
            return Poll::Changed;
        };
        // The author is in another window, or has stopped time to look.
        let is_waiting = self.is_suspended || (self.hud.toggles.is_planning && !old.is_over());
        // A score that the player has finished earning still counts, and keeps its replay.
        let is_finished = old.is_over() && self.session.has_earned_a_score();
        let leaving = if is_finished { Leaving::Replaced } else { Leaving::Outdated };
        let is_paused = is_waiting && run.has_person();
        context.toasts.show(tr!("live-file-reloaded"));
        Poll::Go(Go::Play(Start::Reload { run: Box::new(run), leaving, is_paused }))
    }

    fn on_show(&mut self, _: &mut Context) {
        self.is_suspended = false;
    }

    fn on_leave(&mut self, leaving: Leaving, context: &mut Context) {
        self.session.leave(leaving, &mut context.profile);
    }

    fn backdrop(&self) -> Backdrop {
        Backdrop::Own
    }

    fn situation(&self) -> Situation<'_> {
        let run = &self.session.run;
        if self.is_suspended && !run.is_over() {
            Situation::Paused
        } else {
            Situation::Mission(&run.sim)
        }
    }

    fn is_animating(&self, timers: Timers) -> bool {
        !self.hud.toggles.is_planning
            || self.session.run.is_over()
            || timers.idle <= PLANNING_SETTLES
    }

    fn run(&self) -> Option<&Run> {
        Some(&self.session.run)
    }

    fn into_run(self: Box<Self>) -> Option<Run> {
        Some(self.session.run)
    }
}
