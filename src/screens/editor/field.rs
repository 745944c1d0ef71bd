//! The values that an author can type, and the edit that each one makes.

use super::request::Request;
use crate::{
    content::{load::Inspection, review::Piece},
    editor::edit::{Edit, number},
    msg, tr,
    words::Message,
};

#[derive(Clone, Copy, PartialEq)]
pub enum Field {
    Name,
    /// The line of the briefing with this index.
    Briefing(usize),
    /// A key of a piece.
    Number(Piece, &'static str),
    /// The line of the file with this index.
    Line(usize),
}

impl Field {
    /// The request that puts the typed text into this field, or why the text is no good.
    pub fn request(self, typed: &str, inspection: &Inspection) -> Result<Request, Message> {
        let set = |key, text: &str| Request::Edit(Edit::Set(Piece::Mission, key, text.into()));
        let trimmed = typed.trim();
        Ok(match self {
            Self::Name if trimmed.is_empty() => return Err(msg!("editor-name-needed")),
            Self::Name => set("name", trimmed),
            Self::Briefing(index) => {
                let briefing = inspection.mission.as_ref().map_or("", |mission| &mission.briefing);
                let mut lines: Vec<_> = briefing.trim().lines().collect();
                lines.resize(lines.len().max(index + 1), "");
                lines[index] = typed;
                set("briefing", lines.join("\n").trim())
            }
            Self::Line(index) => Request::Edit(Edit::Line(index, vec![typed.into()])),
            Self::Number(piece, key) if trimmed.is_empty() || trimmed == tr!("editor-auto") => {
                Request::EditIfValid(Edit::Unset(piece, key))
            }
            Self::Number(piece, key) => {
                let value: f64 =
                    trimmed.parse().map_err(|_| msg!("editor-not-a-number", text = trimmed))?;
                Request::EditIfValid(Edit::Set(piece, key, number(value)))
            }
        })
    }
}

/// How a key that holds a number is labelled, and how its arrows step it.
pub struct NumberField {
    pub key: &'static str,
    pub label: String,
    pub help: String,
    step: f64,
    min: f64,
    /// An optional key shows "auto" while it is unset. This is the value that it steps up to.
    first_value: Option<f64>,
}

impl NumberField {
    pub fn new(key: &'static str, label: String, help: String) -> Self {
        Self { key, label, help, step: 1.0, min: 0.0, first_value: None }
    }

    pub fn step(self, step: f64) -> Self {
        Self { step, ..self }
    }

    pub fn min(self, min: f64) -> Self {
        Self { min, ..self }
    }

    pub fn optional(self, first_value: f64) -> Self {
        Self { first_value: Some(first_value), ..self }
    }

    /// The value after some steps up or down. Stepping an optional key below `min` unsets it.
    pub fn stepped(&self, value: Option<f64>, steps: i32) -> Option<f64> {
        match value {
            Some(value) if value <= self.min && steps < 0 && self.first_value.is_some() => None,
            Some(value) => Some((value + f64::from(steps) * self.step).max(self.min)),
            None => self.first_value.filter(|_| steps > 0),
        }
    }
}
