//! What the editor's pages and dialogs can ask of it.

use crate::{content::review::Piece, editor::edit::Edit, run::setup::Stage};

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

    pub fn turned(self, by: isize) -> Self {
        Self::ALL[(self as isize + by).rem_euclid(Self::ALL.len() as isize) as usize]
    }
}

/// Where to go from this mission.
#[derive(Clone)]
pub enum Exit {
    Back,
    NewMission,
    /// A file, or a copy of a mission that is built in.
    Open(Stage),
}

#[derive(Clone)]
pub enum Request {
    Edit(Edit),
    /// More of the same drag.
    Amend(Edit),
    /// An edit that is refused if it would cause a problem.
    Tune(Edit),
    Undo,
    Redo,
    Turn(Page),
    ShowProblem,
    DrawRoute(Piece),
    FinishRoute,
    /// For a wave's group, which is a new one if the wave has none at that place.
    ChooseKind(usize, usize),
    ChooseOriginal,
    OpenMenu,
    CloseDialog,
    /// From this wave, counted from 0.
    PlayTest(usize),
    AskBots,
    Save,
    SaveCopy,
    Overwrite,
    Reload,
    RestoreDraft,
    DiscardDraft,
    /// Asks first, if there are unsaved changes.
    Leave(Exit),
    SaveAndLeave(Exit),
    DiscardAndLeave(Exit),
    /// Unsaved changes stay in their draft.
    LeaveNow(Exit),
}

impl Request {
    /// Whether it puts something else in the place of what asked for it, on the same page.
    pub fn rearranges(&self) -> bool {
        match self {
            Self::Edit(edit) => {
                matches!(edit, Edit::Remove(_) | Edit::Line(..) | Edit::Insert(Piece::Wave(_), _))
            }
            other => matches!(other, Self::DrawRoute(_) | Self::FinishRoute | Self::ShowProblem),
        }
    }
}
