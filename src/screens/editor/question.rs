//! The questions that the editor asks before any work could be lost.

use super::{
    request::{Exit, Request},
    widgets::split,
};
use crate::{
    editor::{draft::Draft, project::SaveError},
    geometry::collision::Rect,
    tr,
    ui::widgets::{BODY, SUBHEADING, Ui},
    view::theme,
};
use glam::Vec2;

const SHEET: Rect = Rect::new(250.0, 240.0, 780.0, 220.0);
/// A longer name would push the draft's path out of the dialog.
const MAX_MISSION_NAME_CHARS: usize = 80;

pub struct Question {
    title: String,
    text: String,
    /// The first answer starts with the focus, so it must be one that loses nothing.
    answers: Vec<(String, Request)>,
}

impl Question {
    pub fn before_leaving(exit: &Exit) -> Self {
        Self {
            title: tr!("editor-leaving-title"),
            text: tr!("editor-leaving-text"),
            answers: vec![
                (tr!("editor-save"), Request::SaveAndLeave(exit.clone())),
                (tr!("editor-leaving-keep-draft"), Request::KeepDraftAndLeave(exit.clone())),
                (tr!("editor-leaving-discard"), Request::DiscardAndLeave(exit.clone())),
                (tr!("editor-cancel"), Request::CloseDialog),
            ],
        }
    }

    pub fn not_saved(error: SaveError) -> Self {
        match error {
            SaveError::ChangedOutside => Self {
                title: tr!("editor-conflict-title"),
                text: tr!("editor-conflict-text"),
                answers: vec![
                    (tr!("editor-conflict-save-copy"), Request::SaveCopy),
                    (tr!("editor-conflict-reload"), Request::Reload),
                    (tr!("editor-conflict-overwrite"), Request::Overwrite),
                    (tr!("editor-cancel"), Request::CloseDialog),
                ],
            },
            SaveError::Failed(message) => Self {
                title: tr!("editor-not-saved-title"),
                text: message.translated(),
                answers: vec![
                    (tr!("editor-save-copy-in-custom"), Request::SaveCopy),
                    (tr!("editor-not-saved-retry"), Request::Save),
                    (tr!("editor-cancel"), Request::CloseDialog),
                ],
            },
        }
    }

    pub fn about_draft(draft: &Draft) -> Self {
        let mission: String = draft.title.chars().take(MAX_MISSION_NAME_CHARS).collect();
        Self {
            title: tr!("editor-draft-title"),
            text: match &draft.path {
                Some(path) => tr!("editor-draft-text-with-file", mission, path = path.display()),
                None => tr!("editor-draft-text", mission),
            },
            answers: vec![
                (tr!("editor-draft-restore"), Request::RestoreDraft),
                (tr!("editor-draft-later"), Request::CloseDialog),
                (tr!("editor-draft-discard"), Request::DiscardDraft),
            ],
        }
    }

    pub fn show(&self, ui: &mut Ui) -> Option<Request> {
        let inner = SHEET.grown(-28.0);
        ui.sheet(SHEET);
        ui.canvas.text_within(&self.title, inner.min + Vec2::Y * 10.0, inner.size().x, SUBHEADING);
        let text_area = Rect::new(inner.min.x, inner.min.y + 34.0, inner.size().x, 84.0);
        ui.fitted_paragraph(&self.text, text_area, BODY.coloured(theme::MUTED));
        let buttons = Rect { min: inner.min.with_y(inner.max.y - 42.0), ..inner };
        let mut chosen = None;
        for (index, (label, request)) in self.answers.iter().enumerate() {
            if ui.button(split(buttons, index, self.answers.len()), label) {
                chosen = Some(request.clone());
            }
        }
        chosen
    }
}
