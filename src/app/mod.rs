//! The whole program except its window: a stack of screens, and what is drawn over all of them.
//!
//! The platform calls [`App::device_event`] for each event, and then [`App::update`] and
//! [`App::draw`] once a frame.

mod double_click;
mod file_error;
pub mod frame_times;
mod navigation;
mod stack;

use crate::{
    audio::Volumes,
    content::error::FileError,
    controls::{
        bindings::Action,
        buttons::{Button, Key},
        state::{DeviceEvent, InputEvent, InputState},
    },
    draw::{Canvas, Layer, viewport::SCREEN},
    run::{Run, setup::Stage},
    screens::{
        play::Play,
        screen::{Backdrop, Context, Frame, Go, Poll, Timers},
        title::Title,
        viewer::Viewer,
    },
    session::{Leaving, Session},
    storage::{
        Profile,
        settings::{Percent, Settings},
    },
    view::{backdrop, theme},
};
use double_click::DoubleClick;
use frame_times::FrameTimes;
use glam::Vec2;
use stack::ScreenStack;
use std::{io, time::Duration};

const FADE_SECONDS: f32 = 0.25;
/// How often files are checked for changes, and the editor's draft is saved.
const POLL_INTERVAL: Duration = Duration::from_millis(100);

pub struct App {
    pub context: Context,
    pub canvas: Canvas,
    pub frame_times: FrameTimes,
    pub wants_to_quit: bool,
    pub wants_screenshot: bool,
    screens: ScreenStack,
    /// The run of the last screen that had one, which the command line reports on at the end.
    closed_run: Option<Run>,
    input: InputState,
    double_click: DoubleClick,
    /// From 1, which is all dark, to 0.
    fade: f32,
    idle_seconds: f32,
    since_poll: Duration,
}

impl App {
    pub fn at_title(profile: Profile) -> Result<Self, FileError> {
        let mut app = Self::new(profile);
        app.try_go(Go::Title(None)).map(|()| app)
    }

    /// With no stage, the editor opens on a new mission.
    pub fn in_editor(profile: Profile, stage: Option<Stage>) -> Result<Self, FileError> {
        let mut app = Self::new(profile);
        app.try_go(Go::Edit(stage)).map(|()| app)
    }

    /// A replay opens in the viewer, and any other run is played.
    pub fn with_run(profile: Profile, run: Run) -> Self {
        let mut app = Self::new(profile);
        if run.is_replay() {
            app.screens.push(Box::new(Viewer::new(run, false)));
        } else {
            app.screens.push(Box::new(Play::new(Session::new(run))));
        }
        app
    }

    /// The caller must open a screen.
    fn new(profile: Profile) -> Self {
        Self {
            input: InputState::new(profile.settings.keys.clone()),
            context: Context { profile, ..Context::default() },
            canvas: Canvas::default(),
            frame_times: FrameTimes::default(),
            wants_to_quit: false,
            wants_screenshot: false,
            screens: ScreenStack::default(),
            closed_run: None,
            double_click: DoubleClick::default(),
            fade: 0.0,
            idle_seconds: 0.0,
            since_poll: Duration::ZERO,
        }
    }

    pub fn device_event(&mut self, device_event: DeviceEvent) {
        self.idle_seconds = 0.0;
        if matches!(device_event, DeviceEvent::Interrupted) {
            self.pause();
        }
        let event = self.input.apply(device_event);
        if let (Some(Button::LeftMouse), Some(point)) = (event.pressed, self.input.pointer) {
            self.click(point, event);
        } else if !event.is_empty() {
            self.dispatch(event);
        }
    }

    /// Lets time pass. Only writing a trace can fail.
    pub fn update(&mut self, elapsed: Duration) -> io::Result<()> {
        let seconds = Frame { elapsed, input: &mut self.input }.seconds();
        if let Some(event) = self.input.repeat(seconds) {
            self.dispatch(event);
        }
        self.idle_seconds += seconds;
        self.fade = (self.fade - seconds / FADE_SECONDS).max(0.0);
        self.double_click.advance(seconds);
        self.show_warnings();
        self.context.toasts.advance(seconds);

        let top = self.screens.top_mut();
        top.age += seconds;
        let frame = &mut Frame { elapsed, input: &mut self.input };
        let go = top.screen.update(frame, &mut self.context)?;
        // Taps are dropped outside play, so that they don't fire the gun later.
        if self.screens.top_as::<Play>().is_none() {
            self.input.forget_taps();
        }
        go.into_iter().for_each(|go| self.go(go));
        self.update_sound();
        Ok(())
    }

    /// Fills the canvas with this frame. It changes nothing in any run.
    pub fn draw(&mut self) {
        let Self { canvas, context, input, screens, .. } = self;
        canvas.clear();
        for open in screens.visible_mut() {
            match open.screen.backdrop() {
                Backdrop::Sky(sector) => backdrop::sky(canvas, sector),
                Backdrop::ScreenBeneath => {
                    canvas.shake = Vec2::ZERO;
                    canvas.on(Layer::Interface).fill(SCREEN, theme::NIGHT.faded(0.6));
                }
                Backdrop::Own => {}
            }
            let (screen, mut ui) = open.ui(canvas, input, InputEvent::default());
            screen.draw(&mut ui, context);
            ui.finish();
        }
        if let Some((error, area)) = file_error::find(screens) {
            file_error::draw(canvas, error, area);
        }
        canvas.on(Layer::Interface).fill(SCREEN, theme::NIGHT.faded(self.fade));
        self.frame_times.draw(canvas, screens.run().map(|run| &run.sim.world));
        context.toasts.draw(canvas);
    }

    /// Draws this frame on another canvas, such as a screenshot's.
    pub fn draw_on(&mut self, canvas: &mut Canvas) {
        std::mem::swap(&mut self.canvas, canvas);
        self.draw();
        std::mem::swap(&mut self.canvas, canvas);
    }

    /// Call on every turn of the main loop, even while idle.
    pub fn poll(&mut self, elapsed: Duration) -> Redraw {
        self.since_poll += elapsed;
        if self.since_poll < POLL_INTERVAL {
            return Redraw::NotNeeded;
        }
        self.since_poll = Duration::ZERO;
        match self.screens.base_mut().poll(&mut self.context) {
            Poll::Unchanged => return Redraw::NotNeeded,
            Poll::Changed => {}
            Poll::Go(go) => self.go(go),
        }
        Redraw::Needed
    }

    /// Call instead of `update` and `draw` while nothing moves, or nobody is looking.
    pub fn idle(&mut self) {
        self.save();
        self.show_warnings();
        self.update_sound();
    }

    /// Call before the program ends. It returns once everything is on the disk.
    pub fn close(&mut self) {
        for open in self.screens.iter_mut() {
            open.screen.on_leave(Leaving::Suspended, &mut self.context);
        }
        self.context.profile.save();
        self.context.profile.wait();
    }

    /// Whether the picture will stay as it is until the player does something.
    pub fn is_still(&self) -> bool {
        let top = self.screens.top();
        let is_animating =
            top.screen.is_animating(Timers { age: top.age, idle: self.idle_seconds });
        let is_timing =
            self.fade > 0.0 || !self.context.toasts.is_empty() || !self.double_click.is_over();
        !is_animating && !is_timing && self.input.is_at_rest()
    }

    /// Whether only the title's demo is moving, which is wasted on a window without the focus.
    pub fn is_showing_demo(&self) -> bool {
        self.screens.top_as::<Title>().is_some() && self.fade == 0.0
    }

    /// Whether the platform should send typed letters, as well as keys.
    pub fn is_typing(&self) -> bool {
        self.screens.top().screen.is_typing()
    }

    pub fn screen_name(&self) -> &'static str {
        self.screens.top().screen.name()
    }

    /// The run that is being played or watched.
    pub fn current_run(&self) -> Option<&Run> {
        self.screens.run()
    }

    /// The current run, or else the last one that there was.
    pub fn run(&self) -> Option<&Run> {
        self.current_run().or(self.closed_run.as_ref())
    }

    /// The mission that is being played, even if a menu is open over it.
    pub fn session_mut(&mut self) -> Option<&mut Session> {
        self.screens.find_mut::<Play>().map(|play| &mut play.session)
    }

    /// How hard a pad should rumble now, from 0 to 1.
    pub fn take_rumble(&mut self) -> f32 {
        let is_wanted = self.context.profile.settings.rumble && self.input.uses_pad;
        std::mem::take(&mut self.context.rumble) * f32::from(is_wanted)
    }

    /// A click on a notice goes no further. Nor does the second half of a double click whose first
    /// half changed what is under the pointer.
    fn click(&mut self, point: Vec2, event: InputEvent) {
        let is_on_error =
            file_error::find(&self.screens).is_some_and(|(_, area)| area.contains(point));
        if is_on_error || self.double_click.includes(point) {
            return;
        }
        let toast = self.context.toasts.remove_at(point);
        if toast.is_some() || self.dispatch(event) == Widgets::Moved {
            self.double_click = DoubleClick::starting_at(point);
        }
    }

    /// Gives an event to the top screen. If that doesn't use it, the global keys are checked.
    fn dispatch(&mut self, event: InputEvent) -> Widgets {
        let is_play_testing = self.is_play_testing();
        let Self { canvas, context, input, screens, .. } = self;
        let (screen, mut ui) = screens.top_mut().ui(canvas, input, event);
        let (go, unused) = (screen.handle(&mut ui, context), ui.event);
        let ends_play_test = is_play_testing && unused.pressed == Some(Button::Key(Key::F5));
        let go = if ends_play_test { Some(Go::BackToEditor) } else { go };
        let has_changed = ui.has_layout_changed || go.is_some();
        ui.finish().into_iter().for_each(|sound| context.play_sound(sound));

        let settings = &mut context.profile.settings;
        match unused.action {
            Some(Action::Fullscreen) => settings.fullscreen = !settings.fullscreen,
            Some(Action::FrameTimes) => self.frame_times.is_shown = !self.frame_times.is_shown,
            Some(Action::Screenshot) => self.wants_screenshot = true,
            _ => {}
        }
        if input.bindings != settings.keys {
            input.bindings = settings.keys.clone();
        }
        if let Some(go) = go {
            // Space presses a button and also fires, and it must not do both.
            self.input.forget_taps();
            self.go(go);
        }
        if has_changed { Widgets::Moved } else { Widgets::Unmoved }
    }

    fn save(&mut self) {
        if let Some(play) = self.screens.find_mut::<Play>() {
            play.session.save(&mut self.context.profile);
        }
        self.context.profile.save();
    }

    fn show_warnings(&mut self) {
        for warning in self.context.profile.take_warnings() {
            self.context.toasts.show(warning.translated());
        }
    }

    fn update_sound(&mut self) {
        let Context { mixer: Some(mixer), profile, .. } = &mut self.context else { return };
        let Settings { volume, music_volume, effects_volume, .. } = profile.settings;
        let [master, music, effects] =
            [volume, music_volume, effects_volume].map(Percent::fraction);
        mixer.set_volumes(Volumes { master, music, effects });
        mixer.follow(self.screens.base().situation());
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Redraw {
    Needed,
    NotNeeded,
}

/// Whether an event changed what lies under the pointer.
#[derive(PartialEq)]
enum Widgets {
    Unmoved,
    Moved,
}
