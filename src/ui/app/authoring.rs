//! What missions' authors need of the program: the editor and its play-tests, dropped files, and
//! a file that restarts its mission when it is saved.

use super::App;
use crate::{
    content::error::FileError,
    editor::project::Project,
    run::{
        Run,
        driver::Driver,
        file::is_run_file,
        setup::{Setup, Stage},
    },
    storage::Profile,
    ui::{
        editor::Editor,
        game::Game,
        keeper::Parting,
        menus::menu::{Behind, Go},
    },
};
use std::{path::Path, time::Duration};

/// Between looks at files. It is also the most work that a crash can take from the editor.
const LOOK_EVERY: Duration = Duration::from_millis(100);

impl App {
    /// With no stage, on a new mission.
    pub fn in_editor(profile: Profile, stage: Option<Stage>) -> Result<Self, FileError> {
        let unseen = Run::start(Setup::new(Stage::Campaign(0), 0), Driver::people())?;
        let mut app = Self::in_mission(profile, Game::new(unseen));
        app.go(Go::Edit(stage))?;
        Ok(app)
    }

    /// Whether letters should be sent, as well as keys.
    pub fn is_typing(&self) -> bool {
        self.menus.last().is_some_and(|open| open.menu.is_typing())
    }

    /// A run opens in the viewer. A mission opens at its briefing, or in the editor if that is
    /// open already or the mission is broken.
    pub fn drop_file(&mut self, path: &Path) {
        let stage = Stage::File(path.to_owned());
        if is_run_file(path) {
            return self.open_run(path);
        } else if path.extension().is_none_or(|it| !it.eq_ignore_ascii_case("toml")) {
            let name = path.file_name().unwrap_or_default().display();
            return self
                .toasts
                .say(format!("{name} is neither a mission (.toml) nor a run (.run)."));
        }
        self.end_play_test();
        let Self { menus, profile, .. } = self;
        if menus.last_mut().is_some_and(|open| open.menu.take_file(&stage, profile)) {
            return;
        }
        if self.menus.is_empty() && !self.game.run.is_replay() {
            self.go_or_say(Go::Pause);
        }
        if self.go(Go::Briefing(stage.clone())).is_err() {
            self.go_or_say(Go::Edit(Some(stage)));
        }
    }

    /// Call for every turn of the main loop, even at rest. Says whether there is news to draw.
    pub fn look_outside(&mut self, elapsed: Duration) -> bool {
        self.since_look += elapsed;
        if self.since_look < LOOK_EVERY {
            return false;
        }
        self.since_look = Duration::ZERO;
        let Self { menus, profile, .. } = self;
        menus.last_mut().is_some_and(|open| open.menu.look_outside(profile)) | self.reload()
    }

    pub(super) fn edit(&mut self, stage: Option<Stage>) -> Result<(), FileError> {
        let data_folder = self.profile.data_folder.clone();
        let project = match stage {
            Some(stage) => Project::of(&stage, data_folder)?,
            None => Project::fresh(data_folder),
        };
        self.leave(Parting::ForNow);
        self.show = None;
        self.menus.clear();
        self.open(Editor::open(project));
        Ok(())
    }

    /// Whatever run is entered from the editor, the editor waits for it to be left.
    pub(super) fn set_editor_aside(&mut self) {
        if let Some(mut editor) = self.menus.pop_if(|open| open.menu.behind() == Behind::Editor) {
            editor.menu.settle(&mut self.profile);
            self.waiting_editor = Some(editor);
        }
    }

    pub(super) fn end_play_test(&mut self) {
        if let Some(editor) = self.waiting_editor.take() {
            self.menus = vec![editor];
        }
    }

    fn reload(&mut self) -> bool {
        let is_in_view = self.behind() == Behind::Mission;
        let Some(file) = self.live_file.as_mut().filter(|_| is_in_view) else { return false };
        if !file.has_changed() {
            return false;
        }
        if let Some(run) = file.restart(&self.game.run, self.recast.as_ref()) {
            // The author is in another window, or has stopped time to look.
            let waits = !self.menus.is_empty() || self.game.is_at_rest();
            // A score that the player has finished earning stands, with its replay.
            let stands = self.game.run.is_over() && self.game.has_earned_a_score();
            self.enter(run, if stands { Parting::ForGood } else { Parting::Outdated }, None);
            if waits && self.game.run.has_person() {
                self.game.stop_time();
            }
            self.toasts.say("The file was saved, so the mission has restarted.".into());
        }
        true
    }
}
