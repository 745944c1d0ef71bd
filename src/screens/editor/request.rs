//! What the editor's pages and dialogs can ask it to do.

use crate::{content::review::Piece, editor::edit::Edit, run::setup::Stage, tr};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Map,
    Towers,
    Enemies,
    Waves,
    Mission,
    Text,
}

impl Page {
    pub const ALL: [Self; 6] =
        [Self::Map, Self::Towers, Self::Enemies, Self::Waves, Self::Mission, Self::Text];

    pub fn next(self) -> Self {
        Self::ALL[(self as usize + 1) % Self::ALL.len()]
    }

    pub fn previous(self) -> Self {
        Self::ALL[(self as usize + Self::ALL.len() - 1) % Self::ALL.len()]
    }

    pub fn name(self) -> String {
        match self {
            Self::Map => tr!("editor-page-map"),
            Self::Towers => tr!("editor-page-towers"),
            Self::Enemies => tr!("editor-page-enemies"),
            Self::Waves => tr!("editor-page-waves"),
            Self::Mission => tr!("editor-page-mission"),
            Self::Text => tr!("editor-page-text"),
        }
    }
}

/// Where to go when leaving the open mission.
#[derive(Clone)]
pub enum Exit {
    Back,
    NewMission,
    /// Opens a file, or a copy of a built-in mission.
    Open(Stage),
}

/// Waves and groups are given by their indices.
#[derive(Clone)]
pub enum Request {
    Edit(Edit),
    /// An edit that joins the previous undo step, because it is part of the same drag.
    Amend(Edit),
    /// An edit that is refused if it would give the mission an error.
    EditIfValid(Edit),
    Undo,
    Redo,
    OpenPage(Page),
    ShowProblem,
    AddAttack,
    DrawRoute(Piece),
    FinishRoute,
    /// Asks for a group's kind. If the wave has no such group, the answer adds one.
    PickKind {
        wave: usize,
        group: usize,
    },
    /// Applies the answer to `PickKind`, and selects the group.
    KindPicked {
        group: usize,
        edit: Edit,
    },
    /// Asks for a built-in mission to copy.
    PickMission,
    OpenMenu,
    CloseDialog,
    /// Plays the mission from this wave.
    PlayTest(usize),
    RunBots,
    Save,
    SaveCopy,
    Overwrite,
    Reload,
    RestoreDraft,
    DiscardDraft,
    /// If there are unsaved changes, this first asks what to do with them.
    Leave(Exit),
    SaveAndLeave(Exit),
    DiscardAndLeave(Exit),
    KeepDraftAndLeave(Exit),
}

impl Request {
    /// True if it may put a different widget under the pointer while staying on the same page. The
    /// second half of a double click must not press that widget.
    pub fn changes_layout(&self) -> bool {
        match self {
            Self::Edit(edit) => {
                matches!(edit, Edit::Remove(_) | Edit::Line(..) | Edit::Insert(Piece::Wave(_), _))
            }
            Self::DrawRoute(_) | Self::FinishRoute | Self::ShowProblem | Self::AddAttack => true,
            _ => false,
        }
    }
}
