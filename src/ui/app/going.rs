//! Going from screen to screen, and from one run to another without losing either.

use super::{App, OpenMenu};
use crate::{
    content::error::FileError,
    controls::state::DeviceEvent,
    run::{
        Run,
        driver::Driver,
        file,
        marks::Marks,
        setup::{Setup, fresh_seed},
    },
    storage::library::RunCategory,
    ui::{
        game::Game,
        keeper::{Keeper, Parting},
        live_file::LiveFile,
        menus::{
            briefing::Briefing,
            campaign::Campaign,
            codex::Codex,
            credits::Credits,
            custom::Custom,
            keys::Keys,
            menu::{Go, Menu},
            options::Options,
            pause::Pause,
            replays::Replays,
            results::Results,
            rewind::Rewind,
            scores::Scores,
            title::Title,
        },
        widgets::Focus,
    },
};
use std::path::{Path, PathBuf};

impl App {
    /// Shows a run file in the viewer, or says on screen why not. A run in play is saved first.
    pub fn open_run(&mut self, path: &Path) {
        self.go_or_say(Go::Watch(path.to_owned()));
    }

    pub(super) fn go_or_say(&mut self, go: Go) {
        if let Err(error) = self.go(go) {
            self.toasts.say(error.to_string());
        }
    }

    pub(super) fn go(&mut self, go: Go) -> Result<(), FileError> {
        let was_behind = self.behind();
        match go {
            Go::Back => self.back(),
            Go::Quit => self.wants_to_quit = true,
            Go::Title if self.waiting_editor.is_some() => self.end_play_test(),
            Go::Pause if self.waiting_editor.is_some() && self.game.run.is_replay() => {
                self.end_play_test()
            }
            Go::Pause if self.game.run.is_replay() => {
                self.go(Go::Title)?;
                self.go(Go::Replays)?;
            }
            Go::Pause if self.game.run.is_over() => {
                self.open(Results::new(self.is_new_best == Some(true)))
            }
            Go::Pause => self.open(Pause),
            Go::Title => {
                self.leave(Parting::ForNow);
                self.show = Some(Game::for_show(fresh_seed())?);
                self.menus.clear();
                self.open_title();
            }
            Go::Play(setup) => self.play(setup, Parting::ForNow)?,
            Go::Restart => self.restart()?,
            Go::Resume(path) => self.resume(path)?,
            Go::Watch(path) => self.enter(Run::watch(file::read(&path)?), Parting::ForNow, None),
            Go::Review => self.enter(Run::watch(self.game.run.snapshot()), Parting::ForNow, None),
            Go::RewindTo(tick) => self.branch(tick, |marks| marks.rewound = true),
            Go::TakeOver => {
                self.branch(self.game.run.sim.world.tick, |marks| marks.taken_over = true)
            }
            Go::Rewind => self.open(Rewind::new(&self.game.run.recording)),
            Go::Replays => {
                let replays = Replays::new(&mut self.profile);
                self.open(replays)
            }
            Go::Custom => {
                if self.show.is_none() {
                    self.go(Go::Title)?;
                }
                let custom = Custom::new(&mut self.profile);
                self.open(custom)
            }
            Go::Edit(stage) => self.edit(stage)?,
            Go::Briefing(stage) => self.open(Briefing::new(stage)?),
            Go::Campaign => self.open(Campaign::new(&self.profile.progress)?),
            Go::Codex => self.open(Codex::new()?),
            Go::Scores => self.open(Scores::new()?),
            Go::Options => self.open(Options),
            Go::Keys => self.open(Keys::default()),
            Go::Credits => self.open(Credits::default()),
        }
        if self.behind() != was_behind {
            self.fade = 1.0;
        }
        self.save();
        Ok(())
    }

    pub(super) fn open(&mut self, menu: impl Menu + 'static) {
        let focus = Focus::on(menu.first_focus());
        self.menus.push(OpenMenu { menu: Box::new(menu), focus, age: 0.0 });
    }

    /// Enters the game's result in the player's progress, once.
    pub(super) fn record(&mut self) {
        self.is_new_best.get_or_insert_with(|| self.game.record(&mut self.profile.progress));
    }

    pub(super) fn leave(&mut self, parting: Parting) {
        if parting != Parting::Outdated {
            self.record();
        }
        self.live_file = None;
        if let Some(keeper) = self.keeper.take() {
            keeper.leave(&self.game.run, &self.profile, parting);
        }
    }

    fn open_title(&mut self) {
        let title = Title::new(&mut self.profile);
        self.open(title);
    }

    fn back(&mut self) {
        self.menus.pop();
        // What the title offers to continue may have been put away in the meantime.
        if let ([title], Some(_)) = (&mut self.menus[..], &self.show) {
            title.menu = Box::new(Title::new(&mut self.profile));
        }
    }

    fn play(&mut self, setup: Setup, parting: Parting) -> Result<(), FileError> {
        self.enter(Run::start(setup, Driver::people())?, parting, None);
        Ok(())
    }

    /// While the mission's file is broken, that is its last good version, and the notice stays.
    fn restart(&mut self) -> Result<(), FileError> {
        let Some(broken) = self.live_file.take_if(|file| file.is_broken()) else {
            return self.play(self.game.run.setup().clone(), Parting::ForGood);
        };
        self.enter(self.game.run.restart(Driver::people()), Parting::ForGood, None);
        self.live_file = Some(broken);
        Ok(())
    }

    fn resume(&mut self, path: PathBuf) -> Result<(), FileError> {
        let mut run = match file::read(&path) {
            Ok(recording) => Run::replay(recording),
            Err(error) => {
                // Or it would stand in the way of every save beneath it.
                self.profile.recategorise_run(&path, RunCategory::Unfinished);
                self.go(Go::Title)?;
                return Err(error);
            }
        };
        run.seek_end_and_check();
        if let Some(tick) = run.desync_at {
            self.toasts.say(format!(
                "This run {}. It goes on as it was saved.",
                Run::desync_warning(tick)
            ));
        }
        run.take_over(Driver::people());
        self.enter(run, Parting::ForNow, Some(path));
        self.open(Pause);
        Ok(())
    }

    /// Plays on from a tick of the present run, as a new one. The old one stays as it is.
    fn branch(&mut self, tick: u32, mark: fn(&mut Marks)) {
        let mut run = self.game.run.fork();
        run.seek(tick);
        run.take_over(Driver::people());
        mark(&mut run.recording.marks);
        self.enter(run, Parting::ForGood, None);
        self.game.count_down();
        // Keys that were working the viewer or a menu must not fly the ship.
        self.input.take(DeviceEvent::Interrupted);
    }

    pub(super) fn enter(&mut self, run: Run, parting: Parting, resumed: Option<PathBuf>) {
        self.leave(parting);
        self.set_editor_aside();
        let is_play_test = self.waiting_editor.is_some();
        // A play-test is nothing for the title to offer to continue.
        self.keeper = Keeper::of(&run, resumed).filter(|_| !is_play_test);
        self.live_file = LiveFile::of(&run);
        self.game.start_over(run);
        self.game.is_play_test = is_play_test;
        (self.show, self.is_new_best, self.fade) = (None, None, 1.0);
        self.menus.clear();
    }
}
