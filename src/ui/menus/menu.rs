//! What every menu is, and where one can lead.

use crate::{
    audio::UiSound,
    content::sector::Sector,
    controls::state::Nav,
    draw::viewport::SCREEN,
    geometry::collision::Rect,
    run::setup::{Setup, Stage},
    storage::Profile,
    ui::{
        game::Game,
        widgets::{HEADING, SMALL, Ui},
    },
    view::theme,
};
use glam::vec2;
use std::path::PathBuf;

pub trait Menu {
    /// Draws it and answers the gesture. `game` is the one in play, or else the title's.
    fn show(&mut self, ui: &mut Ui, profile: &mut Profile, game: &Game) -> Option<Go>;

    fn behind(&self) -> Behind {
        Behind::Sky(Sector::default())
    }

    /// Seconds after opening at which it stops moving, and the window can rest.
    fn settles_after(&self) -> f32 {
        0.5
    }

    /// The widget that the focus starts on.
    fn first_focus(&self) -> usize {
        0
    }

    /// Whether it has a text field open.
    fn is_typing(&self) -> bool {
        false
    }

    /// Called several times a second, even at rest. Says whether it has anything new to draw.
    fn look_outside(&mut self, _: &mut Profile) -> bool {
        false
    }

    /// Says whether it has dealt with a mission that was dropped on the window.
    fn take_file(&mut self, _: &Stage, _: &mut Profile) -> bool {
        false
    }

    /// It may never be shown again, so whatever it holds must be made safe.
    fn settle(&mut self, _: &mut Profile) {}
}

#[derive(Clone, Copy, PartialEq)]
pub enum Behind {
    Sky(Sector),
    /// The mission, held still, with its bars.
    Mission,
    /// A bot playing.
    Show,
    /// Nothing: the editor draws its own field.
    Editor,
}

pub enum Go {
    Back,
    /// The pause menu, or the results if the mission is over, or the way out of a replay.
    Pause,
    Title,
    Campaign,
    Briefing(Stage),
    Play(Setup),
    Restart,
    /// A saved run, paused at its last tick.
    Resume(PathBuf),
    /// A run file, in the viewer.
    Watch(PathBuf),
    /// The present run, in the viewer.
    Review,
    /// From where the viewer stands.
    TakeOver,
    /// The choice of a wave to go back to.
    Rewind,
    RewindTo(u32),
    Replays,
    Custom,
    /// A file, a copy of a mission that is built in, or a new one.
    Edit(Option<Stage>),
    Codex,
    Scores,
    Options,
    Keys,
    Credits,
    Quit,
}

/// Where a full-screen menu's content may go, between its heading and its Back button.
pub const PAGE: Rect = Rect::new(80.0, 112.0, 1120.0, 520.0);

impl Ui<'_> {
    pub(super) fn heading(&mut self, title: &str, detail: &str) {
        let width = self.canvas.text_within(title, vec2(PAGE.min.x, 66.0), 700.0, HEADING);
        self.canvas.text(detail, vec2(PAGE.min.x + width + 18.0, 71.0), SMALL.spaced());
    }

    /// Goes last, so that the focus starts on the menu's own content.
    pub(super) fn back_button(&mut self) -> Option<Go> {
        let is_pressed = self.button(Rect::new(PAGE.min.x, 650.0, 150.0, 40.0), "Back");
        self.back_key().or(is_pressed.then_some(Go::Back))
    }

    pub(super) fn back_key(&mut self) -> Option<Go> {
        self.take_nav(Nav::Back).then(|| {
            self.sound = Some(UiSound::Back);
            Go::Back
        })
    }

    /// A button for each choice, in the boxes that `next` gives.
    pub(super) fn choices(
        &mut self,
        mut next: impl FnMut() -> Rect,
        choices: impl IntoIterator<Item = (impl AsRef<str>, Go)>,
    ) -> Option<Go> {
        let press = |(label, go): (_, Go)| self.button(next(), AsRef::as_ref(&label)).then_some(go);
        choices.into_iter().map(press).fold(None, Option::or)
    }

    pub(super) fn dim(&mut self) {
        self.canvas.fill(SCREEN, theme::NIGHT.faded(0.6));
    }
}
