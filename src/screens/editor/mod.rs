//! The mission editor's screen. Its pages and dialogs only ask; this grants what they ask for.

mod bench;
mod bots;
mod cursor;
mod details;
mod dialog;
mod ground;
mod group;
mod map;
mod pages;
mod palette;
mod pickers;
mod preview;
mod question;
mod request;
mod routing;
mod text;
mod timeline;
mod top_bar;
mod units;
mod waves;

use super::{
    custom::Custom,
    screen::{Backdrop, Context, Go, Poll, Screen, Timers},
};
use crate::{
    audio::UiSound,
    content::error::counted,
    controls::state::{InputEvent, InputState},
    editor::{
        draft::{Draft, Slot},
        folder,
        project::{Project, SaveError},
        trial::Trial,
    },
    run::setup::{Setup, Stage, fresh_seed},
    session::{Leaving, Start},
    storage::Profile,
    ui::{fields::Typing, widgets::Ui},
};
use bots::Bots;
use dialog::Dialog;
use pages::Pages;
use pickers::{Kinds, Originals};
use question::Question;
use request::{Exit, Page, Request};
use routing::Routing;
use std::{mem, path::Path};

/// Seconds without a gesture after which the picture stops moving.
const SETTLES: f32 = 2.0;

pub struct Editor {
    project: Project,
    pages: Pages,
    dialog: Option<Dialog>,
    /// The draft that the dialog is asking about.
    offered: Option<(Slot, Draft)>,
    /// With nothing pressed or pointed at, for the page under a dialog.
    idle_input: InputState,
}

/// Words for the author, which say why something was not done.
type Complaint = String;

impl Editor {
    /// Offers any unsaved work that there is on the project.
    pub fn open(project: Project) -> Self {
        let mut editor = Self::new(project);
        editor.offer_draft();
        editor
    }

    fn new(project: Project) -> Self {
        let (pages, idle_input) = (Pages::new(&project.document), InputState::default());
        Self { project, pages, dialog: None, offered: None, idle_input }
    }

    /// Opens a mission that was dropped on the window, after asking about any unsaved work.
    pub fn open_dropped(&mut self, stage: Stage, context: &mut Context) {
        (self.dialog, self.offered) = (None, None);
        let granted = self.grant(Request::Leave(Exit::Open(stage)), &mut context.profile);
        context.profile.add_warnings(granted.err());
    }

    fn offer_draft(&mut self) {
        self.offered = self.project.abandoned_draft();
        self.dialog =
            self.offered.as_ref().map(|(_, it)| Dialog::Question(Question::about_draft(it)));
    }

    fn pass(&mut self, ui: &mut Ui, profile: &mut Profile) -> Option<Go> {
        let requests = match &mut self.dialog {
            None => self.pages.show(ui, &self.project),
            Some(dialog) => {
                let under = &mut Ui::new(ui.canvas, &self.idle_input, InputEvent::default(), None);
                self.pages.show(under, &self.project);
                let request = dialog.show(ui, self.project.document.inspection());
                if let (Dialog::Kinds(kinds), Some(Request::Edit(_))) = (dialog, &request) {
                    self.pages.waves.timeline.group = kinds.group;
                }
                if request.is_some() {
                    self.dialog = None;
                    ui.refocus();
                }
                request.into_iter().collect()
            }
        };
        let mut go = None;
        for request in requests {
            let scene = (self.pages.open, self.dialog.is_some());
            ui.has_layout_changed |= request.rearranges();
            match self.grant(request, profile) {
                Ok(next) => go = go.or(next),
                Err(complaint) => {
                    profile.add_warnings([complaint]);
                    ui.sound = Some(UiSound::Refuse);
                }
            }
            if scene != (self.pages.open, self.dialog.is_some()) {
                ui.refocus();
            }
        }
        go
    }

    /// Puts whatever is half done into the document: a field being typed in, or a route.
    fn finish_input(&mut self, profile: &mut Profile) {
        let inspection = self.project.document.inspection().clone();
        let typed = self.pages.entry.take();
        let typed = typed.and_then(|it| Some(it.target.request(it.change()?, &inspection)));
        let route = self.pages.routing.take().zip(inspection.mission.as_ref());
        let route = route.and_then(|(routing, mission)| routing.finish(mission));
        for request in typed.into_iter().chain(route.map(Request::Edit).map(Ok)) {
            let granted = request.and_then(|request| self.grant(request, profile));
            profile.add_warnings(granted.err());
        }
    }

    fn grant(&mut self, request: Request, profile: &mut Profile) -> Result<Option<Go>, Complaint> {
        if !matches!(request, Request::Edit(_) | Request::Amend(_) | Request::Tune(_)) {
            self.finish_input(profile);
        }
        let Self { project, pages, dialog, .. } = self;
        match request {
            Request::Edit(edit) => drop(project.document.edit(edit)),
            Request::Amend(edit) => project.document.amend(edit),
            Request::Tune(edit) => {
                project
                    .document
                    .edit_if_valid(edit)
                    .map_err(|why| format!("Not changed: {why}."))?;
            }
            Request::Undo => project.document.undo(),
            Request::Redo => project.document.redo(),
            Request::Turn(_) if project.document.inspection().mission.is_none() => {
                return Err("Mend the marked line first; then the other pages open.".into());
            }
            Request::Turn(page) => pages.open = page,
            Request::ShowProblem => {
                pages.open = Page::Text;
                pages.text.show_problem(&project.document);
            }
            Request::DrawRoute(piece) => pages.routing = Some(Routing::new(piece)),
            Request::FinishRoute => {}
            Request::ChooseKind(wave, group) => {
                *dialog = Some(Dialog::Kinds(Kinds { wave, group, page: 0 }));
            }
            Request::ChooseOriginal => {
                *dialog = Some(Dialog::Originals(Originals::new().map_err(|it| it.to_string())?));
            }
            Request::OpenMenu => *dialog = Some(Dialog::Menu),
            Request::CloseDialog => self.offered = None,
            Request::PlayTest(wave) => {
                let text = project.document.play_test(wave).ok_or_else(|| self.unplayable())?;
                let from = format!("From wave {}, with the scrap of those before it.", wave + 1);
                profile.add_warnings((wave > 0).then_some(from));
                let setup = Setup::new(Stage::Text(text), fresh_seed());
                return Ok(Some(Go::Play(Start::New(setup))));
            }
            Request::AskBots => {
                let mission = project.document.playable().cloned();
                let trial = Trial::start(mission.ok_or_else(|| self.unplayable())?);
                self.dialog = Some(Dialog::Bots(Bots::Playing(trial)));
            }
            Request::Save => drop(self.save(Project::save, profile)),
            Request::SaveCopy => drop(self.save(Project::save_copy, profile)),
            Request::Overwrite => drop(self.save(Project::overwrite, profile)),
            Request::Reload => project.reload().map_err(|error| error.to_string())?,
            Request::RestoreDraft => {
                self.offered.take().into_iter().for_each(|(slot, it)| project.restore(slot, it));
                *pages = Pages::new(&project.document);
            }
            Request::DiscardDraft => {
                self.offered.take().into_iter().for_each(|(slot, _)| slot.clear());
                self.offer_draft();
            }
            Request::Leave(exit) if project.has_changes() => {
                *dialog = Some(Dialog::Question(Question::before_leaving(&exit)));
            }
            Request::SaveAndLeave(_) if !self.save(Project::save, profile) => {}
            Request::DiscardAndLeave(exit) => {
                self.project.mark_as_kept();
                return self.leave(exit, profile);
            }
            Request::Leave(exit) | Request::LeaveNow(exit) | Request::SaveAndLeave(exit) => {
                return self.leave(exit, profile);
            }
        }
        Ok(None)
    }

    fn unplayable(&self) -> Complaint {
        let errors = &self.project.document.inspection().errors;
        let cause = errors.first().map_or("", |error| &error.cause);
        format!("It can't be played until this is mended: {cause}.")
    }

    /// Says whether it was saved. If it wasn't, a dialog says why and what else can be done.
    fn save(&mut self, how: fn(&mut Project) -> Result<(), SaveError>, to: &mut Profile) -> bool {
        let question = match how(&mut self.project) {
            Err(SaveError::ChangedOutside) => Question::changed_outside(),
            Err(SaveError::Failed(why)) => Question::not_saved(why),
            Ok(()) => {
                let piece_errors = match self.project.document.inspection().error_count() {
                    0 => String::new(),
                    count => format!(", with {}", counted(count, "problem")),
                };
                let said =
                    self.project.path().map(|it| format!("Saved {}{piece_errors}", it.display()));
                to.add_warnings(said);
                return true;
            }
        };
        self.dialog = Some(Dialog::Question(question));
        false
    }

    fn leave(&mut self, exit: Exit, profile: &mut Profile) -> Result<Option<Go>, Complaint> {
        self.project.force_draft().map_err(draft_complaint)?;
        let data_folder = profile.data_folder.clone();
        let category = data_folder.as_deref().and_then(|it| folder::folder(it).canonicalize().ok());
        let is_custom =
            category.is_some() && self.project.path().and_then(Path::parent) == category.as_deref();
        *self = Self::new(match exit {
            Exit::Back => {
                return Ok(Some(if is_custom {
                    Go::open_from_title(Custom::new)
                } else {
                    Go::Title(None)
                }));
            }
            Exit::NewMission => Project::fresh(data_folder),
            Exit::Open(stage) => Project::of(&stage, data_folder).map_err(|it| it.to_string())?,
        });
        if self.project.path().is_some() {
            self.offer_draft();
        }
        Ok(None)
    }
}

fn draft_complaint(why: std::io::Error) -> Complaint {
    format!("Can't keep a draft of your unsaved work: {why}.")
}

impl Screen for Editor {
    fn handle(&mut self, ui: &mut Ui, context: &mut Context) -> Option<Go> {
        let profile = &mut context.profile;
        // A button coming up makes no gesture, so its drag is ended before the next is answered.
        if self.pages.cursor.let_go(ui) && !ui.event.is_empty() {
            let waiting = mem::take(&mut ui.event);
            self.pass(ui, profile);
            ui.event = waiting;
        }
        if ui.event.is_empty() {
            self.pages.draw_field(ui, &self.project.document);
            return self.pass(ui, profile);
        }
        match self.pages.entry.as_mut().map(|entry| entry.answer(ui)) {
            Some(Typing::Done) => self.finish_input(profile),
            Some(Typing::Cancelled) => self.pages.entry = None,
            Some(Typing::GoesOn) | None => {}
        }
        self.pass(ui, profile)
    }

    fn backdrop(&self) -> Backdrop {
        Backdrop::Own
    }

    fn is_animating(&self, timers: Timers) -> bool {
        timers.idle.min(timers.age) <= SETTLES
    }

    fn is_typing(&self) -> bool {
        self.pages.entry.is_some()
    }

    fn poll(&mut self, context: &mut Context) -> Poll {
        let profile = &mut context.profile;
        profile.add_warnings(self.project.keep_draft().err().map(draft_complaint));
        let is_busy =
            self.is_typing() || self.pages.cursor.is_dragging() || self.pages.routing.is_some();
        let was_changed = !is_busy && self.dialog.is_none() && self.project.was_changed_outside();
        if was_changed && self.project.has_changes() {
            profile
                .add_warnings(["The file has changed outside the editor. Saving will ask.".into()]);
        } else if was_changed {
            let reloaded = self.project.reload().map(|()| "Loaded the file's changes.".to_owned());
            profile.add_warnings([reloaded.unwrap_or_else(|error| error.to_string())]);
        }
        let has_changed = match &mut self.dialog {
            Some(Dialog::Bots(bots)) => bots.follow(),
            _ => was_changed,
        };
        if has_changed { Poll::Changed } else { Poll::Unchanged }
    }

    fn on_leave(&mut self, _: Leaving, context: &mut Context) {
        self.finish_input(&mut context.profile);
        if let Err(why) = self.project.force_draft() {
            eprintln!("{}", draft_complaint(why));
        }
    }
}
