//! The mission editor's screen. Its pages and dialogs never change the document themselves. They
//! return a [`Request`], which this module carries out.

mod attack_preview;
mod bots;
mod bottom_bar;
mod cursor;
mod details;
mod dialog;
mod field;
mod group;
mod map;
mod menu;
mod page_context;
mod pages;
mod pickers;
mod placement;
mod preview;
mod problem_notice;
mod question;
mod request;
mod route_tool;
mod text;
mod timeline;
mod top_bar;
mod units;
mod waves;
mod widgets;

use super::{
    custom::Custom,
    screen::{Backdrop, Context, Frame, Go, Poll, Screen, Timers},
};
use crate::{
    audio::UiSound,
    content::error::{FileError, io_message},
    controls::state::{InputEvent, InputState},
    editor::{
        draft::{Draft, DraftFile},
        folder,
        project::{Project, SaveError},
        starter_attack,
        trial::Trial,
    },
    msg,
    run::setup::{Setup, Stage, fresh_seed},
    session::{Leaving, Start},
    tr,
    ui::{fields::Typing, widgets::Ui},
    words::Message,
};
use bots::BotsDialog;
use dialog::Dialog;
use pages::Pages;
use pickers::{KindPicker, MissionPicker};
use question::Question;
use request::{Exit, Page, Request};
use route_tool::RouteTool;
use std::{io, path::Path};

/// The preview stops animating after this long without input, so an idle editor draws no frames.
const ANIMATION_SECONDS: f32 = 2.0;

pub struct Editor {
    project: Project,
    pages: Pages,
    dialog: Option<Dialog>,
    /// The draft that the open dialog is offering to restore.
    offered_draft: Option<(DraftFile, Draft)>,
    /// The page under a dialog gets this in place of the real input, so that it ignores the mouse.
    no_input: InputState,
}

/// Why a request was not carried out.
enum Failure {
    /// This is shown as a toast.
    Refused(Message),
    /// This opens a dialog that offers other ways to save.
    NotSaved(SaveError),
}

impl From<Message> for Failure {
    fn from(message: Message) -> Self {
        Self::Refused(message)
    }
}

impl From<FileError> for Failure {
    fn from(error: FileError) -> Self {
        Self::Refused(error.message())
    }
}

impl Editor {
    /// If the project has an abandoned draft, the editor starts by offering to restore it.
    pub fn with_project(project: Project) -> Self {
        let mut editor = Self::new(project);
        editor.offer_draft();
        editor
    }

    fn new(project: Project) -> Self {
        let pages = Pages::new(&project.document);
        Self { project, pages, dialog: None, offered_draft: None, no_input: InputState::default() }
    }

    /// Opens a mission that was dropped on the window, after asking about any unsaved work.
    pub fn open_dropped(&mut self, stage: Stage, context: &mut Context) {
        self.dialog = None;
        self.offered_draft = None;
        self.apply(Request::Leave(Exit::Open(stage)), context);
    }

    fn offer_draft(&mut self) {
        self.offered_draft = self.project.abandoned_draft();
        let question = self.offered_draft.as_ref().map(|(_, draft)| Question::about_draft(draft));
        self.dialog = question.map(Dialog::Question);
    }

    /// Lays out the page and any dialog over it, and returns what the event in `ui` asks for.
    fn show(&mut self, ui: &mut Ui) -> Vec<Request> {
        let Some(dialog) = &mut self.dialog else { return self.pages.show(ui, &self.project) };
        let page_ui = &mut Ui::new(ui.canvas, &self.no_input, InputEvent::default(), None);
        self.pages.show(page_ui, &self.project);
        dialog.show(ui, self.project.document.inspection()).into_iter().collect()
    }

    /// Applies the edit of any drag that has just ended.
    fn finish_drags(&mut self, input: &InputState, event: InputEvent, context: &mut Context) {
        match self.pages.finish_drags(input, event, &self.project.document) {
            Ok(Some(request)) => self.apply(request, context),
            Ok(None) => {}
            Err(_) => context.play_sound(UiSound::Refuse),
        }
    }

    /// Applies any unfinished input: the text that is being typed, or the route being drawn.
    fn commit_input(&mut self, context: &mut Context) {
        let inspection = self.project.document.inspection().clone();
        let route_tool = self.pages.route_tool.take();
        if let Some(input) = self.pages.text_input.take()
            && let Some(text) = input.changed_text()
        {
            match input.target.request(text, &inspection) {
                Ok(request) => self.apply(request, context),
                Err(message) => self.report(Failure::Refused(message), context),
            }
        }
        if let (Some(tool), Some(mission)) = (route_tool, &inspection.mission)
            && let Some(edit) = tool.finish(mission)
        {
            self.project.document.edit(edit);
        }
    }

    /// Carries out a request that stays in the editor, or tells the author why it can't.
    fn apply(&mut self, request: Request, context: &mut Context) {
        if let Err(failure) = self.try_apply(request, context) {
            self.report(failure, context);
        }
    }

    fn report(&mut self, failure: Failure, context: &mut Context) {
        context.play_sound(UiSound::Refuse);
        match failure {
            Failure::Refused(message) => context.toasts.show(message.translated()),
            Failure::NotSaved(error) => {
                self.dialog = Some(Dialog::Question(Question::not_saved(error)));
            }
        }
    }

    fn try_apply(
        &mut self,
        request: Request,
        context: &mut Context,
    ) -> Result<Option<Go>, Failure> {
        if !matches!(request, Request::Edit(_) | Request::Amend(_) | Request::EditIfValid(_)) {
            self.commit_input(context);
        }
        let Self { project, pages, dialog, .. } = self;
        match request {
            Request::Edit(edit) => {
                project.document.edit(edit);
            }
            Request::Amend(edit) => project.document.amend(edit),
            Request::EditIfValid(edit) => {
                let edited = project.document.edit_if_valid(edit);
                edited.map_err(|cause| msg!("editor-not-changed", cause))?;
            }
            Request::Undo => project.document.undo(),
            Request::Redo => project.document.redo(),
            Request::OpenPage(_) if project.document.inspection().mission.is_none() => {
                return Err(msg!("editor-pages-locked").into());
            }
            Request::OpenPage(page) => pages.open = page,
            Request::ShowProblem => {
                pages.open = Page::Text;
                pages.text.go_to_next_problem(&project.document);
            }
            Request::AddAttack => {
                let (edit, first_step) = starter_attack::add_to(project.document.text());
                self.try_apply(Request::EditIfValid(edit), context)?;
                self.pages.open = Page::Text;
                self.pages.text.go_to(first_step);
            }
            Request::DrawRoute(piece) => pages.route_tool = Some(RouteTool::new(piece)),
            // `commit_input` has just done this.
            Request::FinishRoute => {}
            Request::PickKind { wave, group } => {
                *dialog = Some(Dialog::KindPicker(KindPicker::new(wave, group)));
            }
            Request::KindPicked { group, edit } => {
                project.document.edit(edit);
                pages.waves.timeline.selected = group;
            }
            Request::PickMission => *dialog = Some(Dialog::MissionPicker(MissionPicker::new()?)),
            Request::OpenMenu => *dialog = Some(Dialog::Menu),
            Request::CloseDialog => self.offered_draft = None,
            Request::PlayTest(wave) => return self.play_test(wave, context).map(Some),
            Request::RunBots => {
                let mission = project.document.playable().cloned();
                let trial = Trial::start(mission.ok_or_else(|| self.cannot_play())?);
                self.dialog = Some(Dialog::Bots(BotsDialog::Playing(trial)));
            }
            Request::Save => self.save(Project::save, context)?,
            Request::SaveCopy => self.save(Project::save_copy, context)?,
            Request::Overwrite => self.save(Project::overwrite, context)?,
            Request::Reload => project.reload()?,
            Request::RestoreDraft => {
                if let Some((file, draft)) = self.offered_draft.take() {
                    project.restore(file, draft);
                    *pages = Pages::new(&project.document);
                }
            }
            Request::DiscardDraft => {
                if let Some((file, _)) = self.offered_draft.take() {
                    file.delete();
                }
                self.offer_draft();
            }
            Request::Leave(exit) if project.has_changes() => {
                *dialog = Some(Dialog::Question(Question::before_leaving(&exit)));
            }
            Request::Leave(exit) | Request::KeepDraftAndLeave(exit) => {
                return self.leave(exit, context);
            }
            Request::SaveAndLeave(exit) => {
                self.save(Project::save, context)?;
                return self.leave(exit, context);
            }
            Request::DiscardAndLeave(exit) => {
                project.mark_as_saved();
                return self.leave(exit, context);
            }
        }
        Ok(None)
    }

    fn play_test(&self, wave: usize, context: &mut Context) -> Result<Go, Failure> {
        let text = self.project.document.play_test(wave).ok_or_else(|| self.cannot_play())?;
        // An earlier refusal to play no longer holds.
        context.toasts.clear();
        if wave > 0 {
            context.toasts.show(tr!("editor-testing-from", wave = wave + 1));
        }
        Ok(Go::Play(Start::New(Setup::new(Stage::Text(text), fresh_seed()))))
    }

    fn cannot_play(&self) -> Message {
        let first_error = self.project.document.inspection().errors.first();
        let cause = first_error.map_or(msg!("error-no-mission"), |error| error.cause.clone());
        msg!("editor-cannot-play", cause)
    }

    fn save(
        &mut self,
        method: fn(&mut Project) -> Result<(), SaveError>,
        context: &mut Context,
    ) -> Result<(), Failure> {
        method(&mut self.project).map_err(Failure::NotSaved)?;
        if let Some(path) = self.project.path().map(Path::display) {
            context.toasts.show(match self.project.document.inspection().error_count() {
                0 => tr!("editor-saved", path),
                count => tr!("editor-saved-with-problems", path, count),
            });
        }
        Ok(())
    }

    fn leave(&mut self, exit: Exit, context: &Context) -> Result<Option<Go>, Failure> {
        self.project.force_draft().map_err(cannot_keep_draft)?;
        let data_folder = context.profile.data_folder.clone();
        *self = Self::new(match exit {
            Exit::Back if self.is_custom_mission(context) => {
                return Ok(Some(Go::open_from_title(Custom::new)));
            }
            Exit::Back => return Ok(Some(Go::Title(None))),
            Exit::NewMission => Project::fresh(data_folder),
            Exit::Open(stage) => Project::of(&stage, data_folder)?,
        });
        if self.project.path().is_some() {
            self.offer_draft();
        }
        Ok(None)
    }

    /// True if the project's file is in the folder that the Custom screen lists.
    fn is_custom_mission(&self, context: &Context) -> bool {
        let custom_folder = context.profile.data_folder.as_deref().map(folder::folder);
        let custom_folder = custom_folder.and_then(|folder| folder.canonicalize().ok());
        custom_folder
            .is_some_and(|folder| self.project.path().and_then(Path::parent) == Some(&folder))
    }

    /// Loads what another program has saved, unless that would replace unsaved work.
    fn follow_outside_change(&mut self) -> Message {
        if self.project.has_changes() {
            return msg!("editor-changed-outside");
        }
        self.project.reload().map_or_else(|error| error.message(), |()| msg!("editor-reloaded"))
    }
}

fn cannot_keep_draft(error: io::Error) -> Message {
    msg!("editor-cannot-keep-draft", cause = io_message(&error))
}

impl Screen for Editor {
    fn handle(&mut self, ui: &mut Ui, context: &mut Context) -> Option<Go> {
        self.finish_drags(ui.input, ui.event, context);
        let view_before = (self.pages.open, self.dialog.is_some());
        match self.pages.text_input.as_mut().map(|input| input.handle(ui)) {
            Some(Typing::Done) => self.commit_input(context),
            Some(Typing::Cancelled) => self.pages.text_input = None,
            Some(Typing::Continues) | None => {}
        }
        let requests = self.show(ui);
        if self.dialog.is_some() && !requests.is_empty() {
            self.dialog = None;
            ui.refocus();
        }
        let mut go = None;
        for request in requests {
            ui.has_layout_changed |= request.changes_layout();
            match self.try_apply(request, context) {
                Ok(next) => go = go.or(next),
                Err(failure) => {
                    // The refusal's sound takes the place of the button's.
                    ui.sound = None;
                    self.report(failure, context);
                }
            }
        }
        if view_before != (self.pages.open, self.dialog.is_some()) {
            ui.refocus();
        }
        go
    }

    fn draw(&mut self, ui: &mut Ui, _: &mut Context) {
        self.pages.draw_preview(ui, &self.project.document);
        let requests = self.show(ui);
        debug_assert!(requests.is_empty(), "only an input event may make a request");
    }

    /// When the window loses the focus, its buttons are released without any event to handle.
    fn update(&mut self, frame: &mut Frame, context: &mut Context) -> io::Result<Option<Go>> {
        self.finish_drags(frame.input, InputEvent::default(), context);
        let pointer = frame.input.pointer.filter(|_| self.dialog.is_none());
        self.pages.play_attack(&self.project.document, frame, pointer, &context.profile.settings);
        Ok(None)
    }

    fn backdrop(&self) -> Backdrop {
        Backdrop::Own
    }

    fn is_animating(&self, timers: Timers) -> bool {
        timers.idle.min(timers.age) <= ANIMATION_SECONDS || self.pages.text.preview.is_animating()
    }

    fn is_typing(&self) -> bool {
        self.pages.text_input.is_some()
    }

    fn poll(&mut self, context: &mut Context) -> Poll {
        let mut poll = Poll::Unchanged;
        if let Err(error) = self.project.update_draft() {
            context.toasts.show(cannot_keep_draft(error).translated());
            poll = Poll::Changed;
        }
        match &mut self.dialog {
            Some(Dialog::Bots(bots)) => return bots.poll(),
            None if !self.pages.is_mid_edit() && self.project.was_changed_outside() => {
                context.toasts.show(self.follow_outside_change().translated());
                poll = Poll::Changed;
            }
            _ => {}
        }
        poll
    }

    fn on_leave(&mut self, _: Leaving, context: &mut Context) {
        self.commit_input(context);
        // The window may be closing, so a toast would never be seen.
        if let Err(error) = self.project.force_draft() {
            eprintln!("{}", cannot_keep_draft(error));
        }
    }
}
