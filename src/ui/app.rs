//! The whole program short of its window: a game, with a stack of menus over it.

mod authoring;
mod going;

use super::{
    double_click::DoubleClick,
    frame_times::FrameTimes,
    game::{Audience, Exit, Game},
    keeper::{Keeper, Parting},
    live_file::{LiveFile, Recast},
    menus::menu::{Behind, Go, Menu},
    toasts::Toasts,
    widgets::{Focus, Ui},
};
use crate::{
    audio::{Mixer, Situation, Volumes},
    content::error::FileError,
    controls::{
        bindings::Action,
        buttons::{Button, Key},
        state::{DeviceEvent, InputEvent, InputState},
    },
    draw::{Canvas, Layer, viewport::SCREEN},
    run::{
        Run,
        driver::Driver,
        setup::{Setup, Stage},
    },
    storage::Profile,
    view::{backdrop, theme},
};
use glam::Vec2;
use std::{io, time::Duration};

/// Seconds from an outcome to its results, in which the last explosions play out.
const RESULTS_DELAY: f32 = 2.6;
const FADE: f32 = 0.25;
/// Seconds without a gesture after which stopped time stops the picture too.
const PLAN_SETTLES: f32 = 1.5;

struct OpenMenu {
    menu: Box<dyn Menu>,
    focus: Focus,
    age: f32,
}

pub struct App {
    pub profile: Profile,
    pub canvas: Canvas,
    /// None without a sound card.
    pub mixer: Option<Mixer>,
    pub toasts: Toasts,
    pub frame_times: FrameTimes,
    pub wants_to_quit: bool,
    pub wants_screenshot: bool,
    /// The mission that was opened last. It stays when the player goes back to the title.
    pub game: Game,
    /// For when a mission's file changes under a bot or a script.
    pub recast: Option<Recast>,
    /// The bot's game behind the title, while the title is open.
    show: Option<Game>,
    /// None for a replay, and once the game has been left.
    keeper: Option<Keeper>,
    menus: Vec<OpenMenu>,
    /// While its mission is being play-tested.
    waiting_editor: Option<OpenMenu>,
    live_file: Option<LiveFile>,
    since_look: Duration,
    input: InputState,
    double_click: DoubleClick,
    /// Whether the game's result, once it is recorded, beat the best before it.
    is_new_best: Option<bool>,
    /// From 1, all dark, to 0.
    fade: f32,
    since_event: f32,
}

impl App {
    pub fn in_mission(profile: Profile, game: Game) -> Self {
        Self {
            input: InputState::new(profile.settings.keys.clone()),
            profile,
            canvas: Canvas::default(),
            mixer: None,
            toasts: Toasts::default(),
            frame_times: FrameTimes::default(),
            wants_to_quit: false,
            wants_screenshot: false,
            keeper: Keeper::of(&game.run, None),
            live_file: LiveFile::of(&game.run),
            game,
            recast: None,
            waiting_editor: None,
            since_look: Duration::ZERO,
            show: None,
            menus: Vec::new(),
            double_click: DoubleClick::default(),
            is_new_best: None,
            fade: 0.0,
            since_event: 0.0,
        }
    }

    pub fn at_title(profile: Profile) -> Result<Self, FileError> {
        let unplayed = Run::start(Setup::new(Stage::Campaign(0), 0), Driver::people())?;
        let mut app = Self::in_mission(profile, Game::new(unplayed));
        app.keeper = None;
        app.go(Go::Title)?;
        Ok(app)
    }

    pub fn device_event(&mut self, device_event: DeviceEvent) {
        self.since_event = 0.0;
        if matches!(device_event, DeviceEvent::Interrupted)
            && self.menus.is_empty()
            && self.game.run.has_person()
            && !self.game.run.is_over()
        {
            self.go_or_say(Go::Pause);
        }
        let event = self.input.take(device_event);
        if let (Some(Button::LeftMouse), Some(point)) = (event.pressed, self.input.pointer) {
            self.click(point, event);
        } else if !event.is_nothing() {
            self.answer(event);
        }
    }

    /// Lets time pass. Only a trace can fail.
    pub fn advance(&mut self, elapsed: Duration) -> io::Result<()> {
        let seconds = elapsed.as_secs_f32().min(0.1);
        if let Some(event) = self.input.repeat(seconds) {
            self.answer(event);
        }
        self.since_event += seconds;
        self.double_click.advance(seconds);
        self.fade = (self.fade - seconds / FADE).max(0.0);
        self.pass_on_warnings();
        self.toasts.advance(seconds);

        let Self { profile, mixer, input, .. } = self;
        match (self.menus.last_mut(), &mut self.show) {
            (None, _) => self.game.advance(
                elapsed,
                input,
                &mut Audience { profile, mixer: mixer.as_mut() },
            )?,
            (Some(open), show) => {
                open.age += seconds;
                if let Some(show) = show.as_mut().filter(|_| open.menu.behind() == Behind::Show) {
                    show.advance(elapsed, input, &mut Audience { profile, mixer: None })?;
                }
                self.game.hold();
                input.forget_taps();
            }
        }
        if self.keeper.as_mut().is_some_and(|keeper| keeper.advance(elapsed.as_secs_f32())) {
            self.save();
        }
        self.follow_outcome();
        self.follow_with_sound();
        self.wants_to_quit |= self.game.is_spent();
        Ok(())
    }

    /// Runs one tick of the mission at once, for a picture of a game that has no window.
    pub fn skip(&mut self) -> io::Result<()> {
        self.game.skip(&mut Audience { profile: &mut self.profile, mixer: None })
    }

    /// Fills the canvas with this frame.
    pub fn draw(&mut self) {
        self.canvas.clear();
        match (self.menus.last().map(|open| open.menu.behind()), &self.show) {
            (Some(Behind::Sky(sector)), _) => backdrop::sky(&mut self.canvas, sector),
            (Some(Behind::Show), Some(show)) => show.draw(&mut self.canvas),
            (Some(Behind::Editor), _) => {}
            (None, _) => self.game.draw(&mut self.canvas),
            (Some(_), _) => {
                self.game.draw(&mut self.canvas);
                let audience = &mut Audience { profile: &mut self.profile, mixer: None };
                self.game.interface(&mut self.canvas, &self.input, InputEvent::default(), audience);
                self.canvas.shake = Vec2::ZERO;
            }
        }
        self.answer(InputEvent::default());
        if let (Some(file), Behind::Mission) = (&self.live_file, self.behind()) {
            file.draw(&mut self.canvas, !self.menus.is_empty());
        }
        self.canvas.on(Layer::Interface).fill(SCREEN, theme::NIGHT.faded(self.fade));
        self.frame_times
            .draw(&mut self.canvas, &self.show.as_ref().unwrap_or(&self.game).run.sim.world);
        self.toasts.draw(&mut self.canvas);
    }

    /// Whether the picture will stay as it is until the player does something.
    pub fn is_still(&self) -> bool {
        let has_settled = match self.menus.last() {
            Some(open) => {
                open.menu.behind() != Behind::Show && open.age > open.menu.settles_after()
            }
            None => self.game.is_at_rest() && self.since_event > PLAN_SETTLES,
        };
        let is_timing = self.fade > 0.0 || !self.toasts.is_empty() || !self.double_click.is_over();
        has_settled && !is_timing && self.input.is_at_rest()
    }

    /// Call instead of `advance` and `draw` while nothing moves, or nobody is looking.
    pub fn rest(&mut self) {
        self.save();
        self.pass_on_warnings();
        self.follow_with_sound();
    }

    /// Whether the title's bot is playing, which is wasted on a window that has lost focus.
    pub fn is_showing_off(&self) -> bool {
        self.menus.last().is_some_and(|open| open.menu.behind() == Behind::Show) && self.fade == 0.0
    }

    /// How hard a pad should rumble now, from 0 to 1.
    pub fn take_rumble(&mut self) -> f32 {
        let is_wanted = self.profile.settings.rumble && self.input.uses_pad;
        self.game.take_rumble() * f32::from(is_wanted)
    }

    /// The title's game while that is open, and otherwise the player's.
    pub fn run_in_view(&self) -> &Run {
        &self.show.as_ref().unwrap_or(&self.game).run
    }

    /// Call before the program ends. It returns once everything is on the disk.
    pub fn close(&mut self) {
        for open in self.menus.iter_mut().chain(&mut self.waiting_editor) {
            open.menu.settle(&mut self.profile);
        }
        self.leave(Parting::ForNow);
        self.profile.save();
        self.profile.wait();
    }

    /// Has whatever has changed written, on another thread.
    fn save(&mut self) {
        if let Some(keeper) = &mut self.keeper {
            keeper.save(&self.game.run, &self.profile);
        }
        self.profile.save();
    }

    fn pass_on_warnings(&mut self) {
        self.profile
            .take_warnings()
            .into_iter()
            .for_each(|warning| self.toasts.say(warning.translated()));
    }

    fn behind(&self) -> Behind {
        self.menus.last().map_or(Behind::Mission, |open| open.menu.behind())
    }

    /// Gives a click to what it was aimed at, and to nothing beneath that or in its place.
    fn click(&mut self, point: Vec2, event: InputEvent) {
        let notice = self.live_file.as_ref().filter(|_| self.behind() == Behind::Mission);
        let is_on_notice = notice.is_some_and(|file| file.covers(point, !self.menus.is_empty()));
        if is_on_notice || self.double_click.includes(point) {
            return;
        }
        if self.toasts.dismiss_at(point) || self.answer(event) {
            self.double_click = DoubleClick::starting_at(point);
        }
    }

    /// Runs whichever screen is on top, for one gesture. Says whether that rearranged the screen.
    fn answer(&mut self, event: InputEvent) -> bool {
        if self.waiting_editor.is_some() && event.pressed == Some(Button::Key(Key::F5)) {
            self.go_or_say(Go::Title);
            return true;
        }
        let Self { profile, canvas, mixer, input, game, .. } = self;
        let (go, untaken, has_rearranged) = match self.menus.last_mut() {
            Some(open) => {
                let mut ui =
                    Ui::new(canvas.on(Layer::Interface), input, event, Some(&mut open.focus));
                ui.age = open.age;
                let go = open.menu.show(&mut ui, profile, game);
                let Ui { event: untaken, has_rearranged, .. } = ui;
                ui.finish(mixer.as_mut());
                (go, untaken, has_rearranged)
            }
            None => {
                let layout = game.layout();
                let exit = game.interface(
                    canvas,
                    input,
                    event,
                    &mut Audience { profile, mixer: mixer.as_mut() },
                );
                let go = exit.map(|exit| match exit {
                    Exit::Menu => Go::Pause,
                    Exit::TakeOver => Go::TakeOver,
                });
                (go, event, game.layout() != layout)
            }
        };
        match untaken.action {
            Some(Action::Fullscreen) => profile.settings.fullscreen ^= true,
            Some(Action::FrameTimes) => self.frame_times.is_shown ^= true,
            Some(Action::Screenshot) => self.wants_screenshot = true,
            _ => {}
        }
        if input.bindings != profile.settings.keys {
            input.bindings = profile.settings.keys.clone();
        }
        let is_leaving = go.is_some();
        go.into_iter().for_each(|go| self.go_or_say(go));
        is_leaving || has_rearranged
    }

    fn follow_outcome(&mut self) {
        if self.game.run.is_over() && self.is_new_best.is_none() {
            self.record();
            self.save();
        }
        let is_done = |game: &Game| game.over_for > RESULTS_DELAY && !game.run.is_replay();
        match &self.show {
            Some(show) if is_done(show) => self.go_or_say(Go::Title),
            None if self.menus.is_empty() && is_done(&self.game) => self.go_or_say(Go::Pause),
            _ => {}
        }
    }

    fn follow_with_sound(&mut self) {
        let (Some(mixer), settings) = (&mut self.mixer, &self.profile.settings) else { return };
        let [master, music, effects] =
            [settings.volume, settings.music_volume, settings.effects_volume].map(|it| it.share());
        mixer.set_volumes(Volumes { master, music, effects });
        mixer.follow(match self.menus.last().map(|open| open.menu.behind()) {
            Some(Behind::Mission) if !self.game.run.is_over() => Situation::Paused,
            None if self.game.is_paused_replay() => Situation::Paused,
            None | Some(Behind::Mission) => Situation::Mission(&self.game.run.sim),
            Some(_) => Situation::Menu,
        });
    }
}
