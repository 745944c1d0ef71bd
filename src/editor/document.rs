//! A mission's text, what the loader makes of it, and its history.

use super::edit::{Edit, number};
use crate::content::{
    load::{Inspection, inspect},
    mission::Mission,
    review::Piece,
    source::Source,
};
use std::{collections::VecDeque, mem, rc::Rc};

/// Thousands of steps for a usual mission, and sixteen for the largest.
const MOST_HISTORY_BYTES: usize = 64 << 20;
const MOST_SCRAP: u64 = 1_000_000_000;

pub struct Document {
    source: Source,
    /// Shared, so that a screen can keep to one reading while it makes the edits for the next.
    inspection: Rc<Inspection>,
    past: VecDeque<String>,
    future: Vec<String>,
}

impl Document {
    pub fn new(source: Source) -> Self {
        let inspection = inspect(&source).into();
        Self { source, inspection, past: VecDeque::new(), future: Vec::new() }
    }

    pub fn text(&self) -> &str {
        &self.source.text
    }

    pub fn inspection(&self) -> &Rc<Inspection> {
        &self.inspection
    }

    /// Says whether anything changed. An edit may leave the mission with problems.
    pub fn edit(&mut self, edit: Edit) -> bool {
        edit.applied_to(self.text()).is_some_and(|text| self.replace(text))
    }

    /// The same, as part of the step before: what one drag does is undone at once.
    pub fn amend(&mut self, edit: Edit) {
        if self.edit(edit) && self.past.len() > 1 {
            self.past.pop_back();
        }
    }

    /// Refuses an edit that would give the mission a new problem, with the loader's reason.
    pub fn edit_if_valid(&mut self, edit: Edit) -> Result<(), String> {
        let Some(text) = edit.applied_to(self.text()) else { return Ok(()) };
        let inspection = inspect(&Source::new(&self.source.name, &text));
        let is_new = |cause: &&String| {
            self.inspection.piece_errors.iter().all(|old| old.error.cause != **cause)
        };
        let causes = inspection.piece_errors.iter().map(|piece_error| &piece_error.error.cause);
        let mut causes = causes.chain(inspection.errors.iter().map(|error| &error.cause));
        if let Some(cause) = causes.find(is_new) {
            return Err(cause.clone());
        }
        if self.step_to(text) {
            self.inspection = inspection.into();
        }
        Ok(())
    }

    /// Takes a whole new text, as a step that can be undone. Says whether it differs.
    pub fn replace(&mut self, text: String) -> bool {
        let differs = self.step_to(text);
        if differs {
            self.inspection = inspect(&self.source).into();
        }
        differs
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub fn undo(&mut self) {
        if let Some(text) = self.past.pop_back() {
            let undone = self.swap(text);
            self.future.push(undone);
        }
    }

    pub fn redo(&mut self) {
        if let Some(text) = self.future.pop() {
            let before = self.swap(text);
            self.past.push_back(before);
        }
    }

    /// The mission, if it is fit to play.
    pub fn playable(&self) -> Option<&Mission> {
        self.inspection.mission.as_ref().filter(|_| self.inspection.errors.is_empty())
    }

    /// The mission from one of its waves on, with the scrap that those before would have paid.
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
                scrap = (scrap + u64::from(group.count.0) * u64::from(each)).min(MOST_SCRAP);
            }
        }
        let edit = Edit::Together(vec![
            Edit::StartAtWave(wave),
            Edit::Set(Piece::Mission, "scrap", number(scrap.min(MOST_SCRAP) as u32)),
            Edit::Unset(Piece::Mission, "tutorial"),
        ]);
        edit.applied_to(self.text())
    }

    fn step_to(&mut self, text: String) -> bool {
        if text == self.source.text {
            return false;
        }
        self.past.push_back(mem::replace(&mut self.source.text, text));
        self.future.clear();
        let mut bytes: usize = self.past.iter().map(String::len).sum();
        while bytes > MOST_HISTORY_BYTES {
            bytes -= self.past.pop_front().map_or(bytes, |oldest| oldest.len());
        }
        true
    }

    fn swap(&mut self, text: String) -> String {
        let old = mem::replace(&mut self.source.text, text);
        self.inspection = inspect(&self.source).into();
        old
    }
}
