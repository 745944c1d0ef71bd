//! What a screen is, what it is given, and where it can lead.

use crate::{
    audio::{Mixer, Situation, UiSound},
    content::{error::FileError, sector::Sector},
    controls::state::InputState,
    run::{Run, recording::Recording, setup::Stage},
    session::{DriverFactory, Leaving, Start},
    storage::Profile,
    ui::{toasts::Toasts, widgets::Ui},
};
use std::{any::Any, io, path::PathBuf, sync::Arc, time::Duration};

/// Seconds after opening at which a menu has stopped moving.
const MENU_SETTLES: f32 = 0.5;

/// A menu needs only `handle`. The rest have defaults that suit one.
pub trait Screen: Any {
    /// Lays out the widgets and responds to one input event, which is in `ui`.
    fn handle(&mut self, ui: &mut Ui, context: &mut Context) -> Option<Go>;

    /// Draws one frame. `ui` holds no event, so no widget is pressed.
    fn draw(&mut self, ui: &mut Ui, context: &mut Context) {
        self.handle(ui, context);
    }

    /// Lets time pass, while it is the top screen. Only writing a trace can fail.
    fn update(&mut self, _: &mut Frame, _: &mut Context) -> io::Result<Option<Go>> {
        Ok(None)
    }

    /// Checks on files and background work, ten times a second while it is visible.
    fn poll(&mut self, _: &mut Context) -> Poll {
        Poll::Unchanged
    }

    /// Called when it comes back to the top, and may need to refresh what it lists.
    fn on_show(&mut self, _: &mut Context) {}

    /// Saves whatever it holds. It is called on closing and quitting, and on the editor before a
    /// play-test.
    fn on_leave(&mut self, _: Leaving, _: &mut Context) {}

    fn backdrop(&self) -> Backdrop {
        Backdrop::Sky(Sector::default())
    }

    /// What the music should suit.
    fn situation(&self) -> Situation<'_> {
        Situation::Menu
    }

    /// While this is false and the player does nothing, no frames are drawn.
    fn is_animating(&self, timers: Timers) -> bool {
        timers.age <= MENU_SETTLES
    }

    /// The index of the widget that the focus starts on.
    fn first_focus(&self) -> usize {
        0
    }

    fn is_typing(&self) -> bool {
        false
    }

    /// The run that the player is playing or watching on it.
    fn run(&self) -> Option<&Run> {
        None
    }

    fn into_run(self: Box<Self>) -> Option<Run> {
        None
    }

    /// For tests and bug reports.
    fn name(&self) -> &'static str {
        std::any::type_name::<Self>()
    }
}

/// What every screen shares.
#[derive(Default)]
pub struct Context {
    pub profile: Profile,
    /// None without a sound card.
    pub mixer: Option<Mixer>,
    pub toasts: Toasts,
    /// How hard the pad should rumble, from 0 to 1. The platform takes it every frame.
    pub rumble: f32,
    /// From `--ticks`: the program ends when a mission reaches this tick, or its outcome.
    pub last_tick: Option<u32>,
    /// From `--bot` or `--script`: who plays after the mission's file has been reloaded.
    pub make_driver: Option<DriverFactory>,
}

impl Context {
    pub fn play_sound(&mut self, sound: UiSound) {
        if let Some(mixer) = &mut self.mixer {
            mixer.click(sound);
        }
    }
}

/// One step of real time.
pub struct Frame<'a> {
    pub elapsed: Duration,
    pub input: &'a mut InputState,
}

impl Frame<'_> {
    /// For animations. It is capped, so that a stall doesn't make them jump.
    pub fn seconds(&self) -> f32 {
        self.elapsed.as_secs_f32().min(0.1)
    }
}

/// In seconds.
#[derive(Clone, Copy)]
pub struct Timers {
    /// The time that the screen has spent on top.
    pub age: f32,
    /// Since the last input.
    pub idle: f32,
}

/// What is drawn behind a screen.
#[derive(Clone, Copy, PartialEq)]
pub enum Backdrop {
    Sky(Sector),
    /// Nothing, because the screen fills the window itself.
    Own,
    /// The screen beneath it, held still.
    ScreenBeneath,
}

pub enum Poll {
    Unchanged,
    /// There is something new to draw.
    Changed,
    Go(Go),
}

/// Makes a screen. It is a closure so that the screen is built only when it is chosen.
pub type ScreenFactory = Box<dyn FnOnce(&mut Context) -> Result<Box<dyn Screen>, FileError>>;

/// Where a screen asks to go next.
pub enum Go {
    /// Opens a screen over this one.
    Open(ScreenFactory),
    /// Closes this screen.
    Back,
    /// Closes everything and opens the title, with this screen over it if there is one.
    Title(Option<ScreenFactory>),
    /// Ends a play-test.
    BackToEditor,
    Play(Start),
    /// Opens a run file in the viewer.
    WatchFile(PathBuf),
    Watch(Arc<Recording>),
    /// Opens the editor on a file, on a copy of a built-in mission, or on a new mission.
    Edit(Option<Stage>),
    Quit,
}

impl Go {
    pub fn open<S: Screen>(
        make: impl FnOnce(&mut Context) -> Result<S, FileError> + 'static,
    ) -> Self {
        Self::Open(factory(make))
    }

    /// To the title, and on to another screen from there.
    pub fn open_from_title<S: Screen>(
        make: impl FnOnce(&mut Context) -> Result<S, FileError> + 'static,
    ) -> Self {
        Self::Title(Some(factory(make)))
    }
}

fn factory<S: Screen>(
    make: impl FnOnce(&mut Context) -> Result<S, FileError> + 'static,
) -> ScreenFactory {
    Box::new(|context| Ok(Box::new(make(context)?)))
}
