//! A mission's text, the result of loading it, and its undo history.

use super::edit::{Edit, number};
use crate::{
    content::{
        load::{Inspection, inspect},
        mission::Mission,
        review::Piece,
        source::Source,
    },
    words::Message,
};
use std::{collections::VecDeque, mem, rc::Rc};

/// This holds thousands of undo steps for a typical mission, and sixteen for the largest.
const MAX_HISTORY_BYTES: usize = 64 << 20;
/// The most that a mission file may give as its `scrap`.
const MAX_SCRAP: u64 = 1_000_000_000;

pub struct Document {
    source: Source,
    /// It is in an `Rc` so that the screen can go on reading one version while it makes edits.
    inspection: Rc<Inspection>,
    undo_stack: VecDeque<String>,
    redo_stack: Vec<String>,
}

impl Document {
    pub fn new(source: Source) -> Self {
        let inspection = inspect(&source).into();
        Self { source, inspection, undo_stack: VecDeque::new(), redo_stack: Vec::new() }
    }

    pub fn text(&self) -> &str {
        &self.source.text
    }

    pub fn inspection(&self) -> &Rc<Inspection> {
        &self.inspection
    }

    /// Applies an edit, even if it gives the mission errors.
    pub fn edit(&mut self, edit: Edit) {
        if let Some(text) = self.changed_by(edit) {
            self.replace(text);
        }
    }

    /// Applies an edit as part of the previous undo step, so that a whole drag is undone at once.
    pub fn amend(&mut self, edit: Edit) {
        let Some(text) = self.changed_by(edit) else { return };
        self.replace(text);
        if self.undo_stack.len() > 1 {
            self.undo_stack.pop_back();
        }
    }

    /// Applies an edit unless it would give the mission a new error. If so, it returns that error.
    pub fn edit_if_valid(&mut self, edit: Edit) -> Result<(), Message> {
        let Some(text) = self.changed_by(edit) else { return Ok(()) };
        let inspection = inspect(&Source::new(&self.source.name, &text));
        let is_new = |cause: &&Message| {
            self.inspection.piece_errors.iter().all(|old| old.error.cause != **cause)
        };
        let causes = inspection.piece_errors.iter().map(|piece_error| &piece_error.error.cause);
        let mut causes = causes.chain(inspection.errors.iter().map(|error| &error.cause));
        if let Some(cause) = causes.find(is_new) {
            return Err(cause.clone());
        }
        self.push_undo_step(text);
        self.inspection = inspection.into();
        Ok(())
    }

    /// Replaces the whole text, as one undo step.
    pub fn replace(&mut self, text: String) {
        if text != self.source.text {
            self.push_undo_step(text);
            self.inspection = inspect(&self.source).into();
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.undo_stack.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redo_stack.is_empty()
    }

    pub fn undo(&mut self) {
        if let Some(text) = self.undo_stack.pop_back() {
            let undone = self.swap_text(text);
            self.redo_stack.push(undone);
        }
    }

    pub fn redo(&mut self) {
        if let Some(text) = self.redo_stack.pop() {
            let before = self.swap_text(text);
            self.undo_stack.push_back(before);
        }
    }

    /// The mission, if it has no errors.
    pub fn playable(&self) -> Option<&Mission> {
        self.inspection.mission.as_ref().filter(|_| self.inspection.errors.is_empty())
    }

    /// The text of a mission that starts at `wave`, with the scrap that the earlier waves pay.
    pub fn play_test(&self, wave: usize) -> Option<String> {
        let mission = self.playable()?;
        if wave == 0 {
            return Some(self.source.text.clone());
        }
        let mut scrap = u64::from(mission.scrap);
        for skipped in mission.waves.iter().take(wave) {
            scrap += u64::from(skipped.reward.0);
            for group in &skipped.groups {
                let each = mission.kinds[group.kind.id].scrap.0;
                scrap = (scrap + u64::from(group.count.0) * u64::from(each)).min(MAX_SCRAP);
            }
        }
        let edit = Edit::Together(vec![
            Edit::StartAtWave(wave),
            Edit::Set(Piece::Mission, "scrap", number(scrap.min(MAX_SCRAP) as u32)),
            Edit::Unset(Piece::Mission, "tutorial"),
        ]);
        edit.applied_to(self.text())
    }

    /// The text after an edit, or None if the edit changes nothing.
    fn changed_by(&self, edit: Edit) -> Option<String> {
        edit.applied_to(self.text()).filter(|text| text != self.text())
    }

    fn push_undo_step(&mut self, text: String) {
        self.undo_stack.push_back(mem::replace(&mut self.source.text, text));
        self.redo_stack.clear();
        let mut bytes: usize = self.undo_stack.iter().map(String::len).sum();
        while bytes > MAX_HISTORY_BYTES {
            bytes -= self.undo_stack.pop_front().map_or(bytes, |oldest| oldest.len());
        }
    }

    fn swap_text(&mut self, text: String) -> String {
        let old = mem::replace(&mut self.source.text, text);
        self.inspection = inspect(&self.source).into();
        old
    }
}
