//! What every page is given for one pass over its widgets.

use super::{
    bottom_bar,
    field::{Field, NumberField},
    request::Request,
};
use crate::{
    content::{load::Inspection, mission::Mission, review::Piece},
    editor::edit::{Edit, number},
    geometry::collision::Rect,
    tr,
    ui::{fields::TextInput, widgets::Ui},
};

pub struct PageContext<'a> {
    pub inspection: &'a Inspection,
    pub mission: &'a Mission,
    pub text_input: &'a mut Option<TextInput<Field>>,
    pub requests: &'a mut Vec<Request>,
    /// The help for the widget that the mouse is over.
    pub hover_help: Option<String>,
}

impl PageContext<'_> {
    pub fn edit(&mut self, edit: Edit) {
        self.requests.push(Request::Edit(edit));
    }

    /// Shows the help for the widget under the mouse, or these hints if there is none.
    pub fn show_help_or(&self, ui: &mut Ui, hints: &[String]) {
        match &self.hover_help {
            Some(help) => bottom_bar::help(ui, help, &[]),
            None => bottom_bar::help(ui, "", hints),
        }
    }

    pub fn number_field(
        &mut self,
        ui: &mut Ui,
        area: Rect,
        piece: Piece,
        field: NumberField,
        value: Option<impl Into<f64>>,
    ) {
        let value = value.map(Into::into);
        // In every language the number is written as the file has it, since it is typed that way.
        let text = value.map_or_else(|| tr!("editor-auto"), |value| number(value).to_string());
        let target = Field::Number(piece, field.key);
        let steps = ui.number_field(area, &field.label, &text, target, self.text_input);
        if steps != 0 {
            self.requests.push(Request::EditIfValid(match field.stepped(value, steps) {
                Some(value) => Edit::Set(piece, field.key, number(value)),
                None => Edit::Unset(piece, field.key),
            }));
        }
        if ui.is_over(area) {
            self.hover_help = Some(field.help);
        }
    }
}
