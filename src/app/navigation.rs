//! Goes from screen to screen, and from one run to the next without losing either.
//!
//! Whatever can fail is done before any screen is closed, so a failure leaves the player where
//! they were. During a play-test the editor stays at the bottom of the stack.

use super::App;
use crate::{
    content::error::FileError,
    editor::project::Project,
    run::{Run, file, recording::Recording, setup::Stage},
    screens::{
        briefing::Briefing,
        editor::Editor,
        play::{FirstState, Play},
        screen::{Backdrop, Go, Screen, ScreenFactory},
        title::Title,
        viewer::Viewer,
    },
    session::{Leaving, Start},
    tr,
};
use std::{path::Path, sync::Arc};

impl App {
    /// A run opens in the viewer. A mission opens at its briefing, or in the editor if that is
    /// already open or the mission is broken.
    pub fn drop_file(&mut self, path: &Path) {
        if file::is_run_file(path) {
            self.go(Go::WatchFile(path.to_owned()));
        } else if path.extension().is_some_and(|it| it.eq_ignore_ascii_case("toml")) {
            self.drop_mission(Stage::File(path.to_owned()));
        } else {
            let file = path.file_name().unwrap_or_default().to_string_lossy();
            self.context.toasts.show(tr!("drop-unknown-file", file));
        }
    }

    fn drop_mission(&mut self, stage: Stage) {
        if self.is_play_testing() {
            self.go(Go::BackToEditor);
        }
        if let Some(editor) = self.screens.find_mut::<Editor>() {
            return editor.open_dropped(stage, &mut self.context);
        }
        if let Some(menu) = self.screens.top_as::<Play>().map(Play::menu) {
            self.go(menu);
        }
        if self.try_go(Briefing::go_to(stage.clone())).is_err() {
            self.go(Go::Edit(Some(stage)));
        }
    }

    /// Opens the pause menu, if a person is in the middle of a mission.
    pub(super) fn pause(&mut self) {
        let is_live = |play: &&Play| play.session.run.has_person() && !play.session.run.is_over();
        if let Some(menu) = self.screens.top_as::<Play>().filter(is_live).map(Play::menu) {
            self.go(menu);
        }
    }

    pub(super) fn is_play_testing(&self) -> bool {
        self.screens.find::<Editor>().is_some() && self.screens.depth() > 1
    }

    /// A failure is shown as a toast.
    pub(super) fn go(&mut self, go: Go) {
        if let Err(error) = self.try_go(go) {
            self.context.toasts.show(error.translated());
            // The screen may be offering a file that has just turned out to be unreadable.
            self.screens.top_mut().screen.on_show(&mut self.context);
        }
    }

    pub(super) fn try_go(&mut self, go: Go) -> Result<(), FileError> {
        match go {
            Go::Open(factory) => self.open(factory)?,
            Go::Back => {
                let (before, fade) = (self.screens.base().backdrop(), self.fade);
                self.return_to(self.screens.depth() - 1);
                self.fade = fade;
                self.fade_if_changed(before);
            }
            Go::BackToEditor => self.return_to(1),
            Go::Title(factory) => {
                let mut title = Title::new()?;
                self.close_down_to(0, Leaving::Suspended);
                // The run that was just left may be the one that Continue should offer.
                title.on_show(&mut self.context);
                self.screens.push(Box::new(title));
                factory.into_iter().try_for_each(|factory| self.open(factory))?;
            }
            Go::Edit(stage) => {
                let folder = self.context.profile.data_folder.clone();
                let project = match stage {
                    Some(stage) => Project::of(&stage, folder)?,
                    None => Project::fresh(folder),
                };
                self.close_down_to(0, Leaving::Suspended);
                self.screens.push(Box::new(Editor::with_project(project)));
            }
            Go::Play(start) => self.play(start)?,
            Go::WatchFile(path) => self.watch(file::read(&path)?),
            Go::Watch(recording) => self.watch(Arc::unwrap_or_clone(recording)),
            Go::Quit => self.wants_to_quit = true,
        }
        self.save();
        Ok(())
    }

    fn open(&mut self, factory: ScreenFactory) -> Result<(), FileError> {
        let (screen, before) = (factory(&mut self.context)?, self.screens.base().backdrop());
        if let Some(play) = self.screens.find_mut::<Play>() {
            play.suspend();
        }
        self.screens.push(screen);
        self.fade_if_changed(before);
        Ok(())
    }

    /// Closes screens until this many are left. The last one is never closed.
    fn return_to(&mut self, depth: usize) {
        self.close_down_to(depth.max(1), Leaving::Suspended);
        self.screens.top_mut().screen.on_show(&mut self.context);
    }

    fn fade_if_changed(&mut self, before: Backdrop) {
        if self.screens.base().backdrop() != before {
            self.fade = 1.0;
        }
    }

    fn close_down_to(&mut self, depth: usize, leaving: Leaving) {
        while self.screens.depth() > depth
            && let Some(mut screen) = self.screens.pop()
        {
            screen.on_leave(leaving, &mut self.context);
            self.closed_run = screen.into_run().or(self.closed_run.take());
        }
        self.fade = 1.0;
    }

    /// Closes everything but the editor, and hands any trace on to the new run.
    fn make_way_for(&mut self, run: &mut Run, leaving: Leaving) {
        let mut depth = 0;
        if let Some(editor) = self.screens.find_mut::<Editor>() {
            editor.on_leave(Leaving::Suspended, &mut self.context);
            depth = 1;
        }
        self.close_down_to(depth, leaving);
        if let Some(mut closed) = self.closed_run.take() {
            run.continue_trace_of(&mut closed);
        }
    }

    fn play(&mut self, start: Start) -> Result<(), FileError> {
        let (first_state, leaving) = (FirstState::of(&start), start.leaving());
        let mut session = start.into_session(&mut self.context.profile)?;
        self.make_way_for(&mut session.run, leaving);
        if self.screens.find::<Editor>().is_some() {
            session = session.into_play_test();
        }
        let mut play = Play::new(session);
        let menu = play.begin(first_state, &mut self.input, &mut self.context);
        self.screens.push(Box::new(play));
        menu.into_iter().try_for_each(|menu| self.try_go(menu))
    }

    fn watch(&mut self, recording: Recording) {
        let mut run = Run::watch(recording);
        self.make_way_for(&mut run, Leaving::Suspended);
        let is_play_test = self.screens.find::<Editor>().is_some();
        self.screens.push(Box::new(Viewer::new(run, is_play_test)));
    }
}
