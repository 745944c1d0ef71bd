//! What the editor asks before anything could be lost.

use super::{
    palette::share,
    request::{Exit, Request},
};
use crate::{
    editor::draft::Draft,
    geometry::collision::Rect,
    ui::widgets::{BODY, SUBHEADING, Ui},
    view::theme,
};
use glam::Vec2;

const SHEET: Rect = Rect::new(280.0, 240.0, 720.0, 220.0);

pub struct Question {
    title: &'static str,
    words: String,
    /// The first has the focus, so it is one that loses nothing.
    answers: Vec<(&'static str, Request)>,
}

impl Question {
    pub fn before_leaving(exit: &Exit) -> Self {
        Self {
            title: "Save your changes?",
            words: "A draft is offered back the next time that you open the editor.".into(),
            answers: vec![
                ("Save", Request::SaveAndLeave(exit.clone())),
                ("Keep a draft", Request::LeaveNow(exit.clone())),
                ("Discard", Request::DiscardAndLeave(exit.clone())),
                ("Cancel", Request::CloseDialog),
            ],
        }
    }

    pub fn changed_outside() -> Self {
        Self {
            title: "The file was changed outside the editor",
            words: "Saving over it would lose those changes. A copy goes among your custom \
                    missions. If you load the file, Undo brings your own version back."
                .into(),
            answers: vec![
                ("Save a copy", Request::SaveCopy),
                ("Load the file", Request::Reload),
                ("Save over it", Request::Overwrite),
                ("Cancel", Request::CloseDialog),
            ],
        }
    }

    pub fn not_saved(why: String) -> Self {
        Self {
            title: "It was not saved",
            words: why,
            answers: vec![
                ("Save a copy in Custom", Request::SaveCopy),
                ("Try again", Request::Save),
                ("Cancel", Request::CloseDialog),
            ],
        }
    }

    pub fn about_draft(draft: &Draft) -> Self {
        let title: String = draft.title.chars().take(80).collect();
        let file = draft.path.as_ref().map(|path| format!("\n{}", path.display()));
        Self {
            title: "There is unsaved work from last time",
            words: format!("On the mission \"{title}\".{}", file.unwrap_or_default()),
            answers: vec![
                ("Restore it", Request::RestoreDraft),
                ("Not now", Request::CloseDialog),
                ("Discard it", Request::DiscardDraft),
            ],
        }
    }

    pub fn show(&self, ui: &mut Ui) -> Option<Request> {
        let inner = SHEET.grown(-28.0);
        ui.sheet(SHEET);
        ui.canvas.text(self.title, inner.min + Vec2::Y * 10.0, SUBHEADING);
        let words = Rect::new(inner.min.x, inner.min.y + 34.0, inner.size().x, 84.0);
        ui.canvas.paragraph(&self.words, words, BODY.coloured(theme::MUTED));
        let buttons = Rect { min: inner.min.with_y(inner.max.y - 42.0), ..inner };
        let mut request = None;
        for (place, (label, asks)) in self.answers.iter().enumerate() {
            if ui.button(share(buttons, place, self.answers.len()), label) {
                request = Some(asks.clone());
            }
        }
        request
    }
}
