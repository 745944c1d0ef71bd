//! What every page works with, and the fields that stand for a mission's keys.

use super::{palette::INFO, request::Request};
use crate::{
    content::{load::Inspection, mission::Mission, review::Piece},
    editor::edit::{Edit, number},
    geometry::collision::Rect,
    ui::{
        fields::Entry,
        widgets::{SMALL, Ui},
    },
    view::theme::TEXT,
    words::numbers::decimal,
};

/// What is being typed into.
#[derive(Clone, Copy, PartialEq)]
pub enum Target {
    Name,
    /// One of its lines.
    Briefing(usize),
    Number(Piece, &'static str),
    /// A line of the file.
    Line(usize),
}

impl Target {
    pub fn request(self, typed: &str, inspection: &Inspection) -> Result<Request, String> {
        let set = |key, text: &str| Request::Edit(Edit::Set(Piece::Mission, key, text.into()));
        Ok(match self {
            Self::Name if typed.trim().is_empty() => return Err("A mission needs a name.".into()),
            Self::Name => set("name", typed.trim()),
            Self::Briefing(index) => {
                let briefing = inspection.mission.iter().flat_map(|it| it.briefing.trim().lines());
                let mut lines: Vec<_> = briefing.collect();
                lines.resize(lines.len().max(index + 1), "");
                lines[index] = typed;
                set("briefing", lines.join("\n").trim())
            }
            Self::Line(index) => Request::Edit(Edit::Line(index, vec![typed.into()])),
            Self::Number(piece, key) => Request::Tune(match typed.trim() {
                "" | Dial::UNSET => Edit::Unset(piece, key),
                typed => {
                    let value = typed.parse::<f64>();
                    let complaint = |_| format!("\"{typed}\" is not a number, such as 12 or 0.5.");
                    Edit::Set(piece, key, number(value.map_err(complaint)?))
                }
            }),
        })
    }
}

/// A key that holds a number, and how it steps.
pub struct Dial {
    pub key: &'static str,
    pub label: &'static str,
    pub help: &'static str,
    pub step: f64,
    pub least: f64,
    /// For a key that the game decides when it is left out: the value that it first steps to.
    pub first: Option<f64>,
}

impl Dial {
    const UNSET: &str = "auto";

    pub const fn new(key: &'static str, label: &'static str, help: &'static str) -> Self {
        Self { key, label, help, step: 1.0, least: 0.0, first: None }
    }

    pub const fn stepping(self, step: f64, least: f64) -> Self {
        Self { step, least, ..self }
    }

    pub const fn optional(self, first: f64) -> Self {
        Self { first: Some(first), ..self }
    }
}

pub struct Bench<'a> {
    pub inspection: &'a Inspection,
    pub mission: &'a Mission,
    pub entry: &'a mut Option<Entry<Target>>,
    pub requests: &'a mut Vec<Request>,
    /// About whatever the mouse is on.
    pub help: Option<&'static str>,
}

impl Bench<'_> {
    pub fn edit(&mut self, edit: Edit) {
        self.requests.push(Request::Edit(edit));
    }

    /// Shows the help, if there is any, in place of the page's hints.
    pub fn explain(&self, ui: &mut Ui) -> bool {
        self.help.map(|help| ui.canvas.paragraph(help, INFO, SMALL.coloured(TEXT))).is_some()
    }

    pub fn dial(
        &mut self,
        ui: &mut Ui,
        area: Rect,
        (piece, dial): (Piece, &Dial),
        value: Option<impl Into<f64>>,
    ) {
        let value = value.map(Into::into);
        let shown = value.map_or(Dial::UNSET.into(), |value| match value.fract() {
            0.0 => value.to_string(),
            _ => decimal(value as f32),
        });
        let target = Target::Number(piece, dial.key);
        let steps = ui.number_field(area, (dial.label, &shown), target, self.entry);
        if ui.is_over(area) {
            self.help = Some(dial.help);
        }
        let stepped = match value {
            _ if steps == 0 => return,
            Some(value) if value <= dial.least && steps < 0 && dial.first.is_some() => None,
            Some(value) => Some((value + f64::from(steps) * dial.step).max(dial.least)),
            None => dial.first.filter(|_| steps > 0),
        };
        self.requests.push(Request::Tune(match stepped {
            Some(value) => Edit::Set(piece, dial.key, number(value)),
            None => Edit::Unset(piece, dial.key),
        }));
    }
}
