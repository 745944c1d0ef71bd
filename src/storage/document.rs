//! The text of a TOML file that a person may have edited. It can be read in spite of bad lines, and
//! changed key by key, and all else comes out as it went in.

use crate::content::problem::{Problem, Source, reword};
use toml::{Table, Value};
use toml_edit::{DocumentMut, Item, TableLike, TomlError};

/// While the document is in memory, a comment that starts like this stands in for a bad line.
const STAND_IN: &str = "#: bad line ";
/// A file with more bad lines than this is not worth reading on in.
const MOST_BAD_LINES: usize = 50;
/// An unclosed bracket or quote is looked for this many lines before the place where it shows.
const LONGEST_VALUE: usize = 200;
const BYTE_ORDER_MARK: char = '\u{feff}';

#[derive(Default)]
pub struct Document {
    pub toml: DocumentMut,
    bad_lines: Vec<String>,
    has_byte_order_mark: bool,
    has_windows_line_ends: bool,
}

impl Document {
    /// Notes each line that isn't TOML in `problems`. Fails if it finds no way round them.
    pub fn parse(file: &Source, problems: &mut Vec<Problem>) -> Result<Self, Problem> {
        let text = file.text.trim_start_matches(BYTE_ORDER_MARK);
        let mut document = Self {
            has_byte_order_mark: text.len() < file.text.len(),
            has_windows_line_ends: text.contains("\r\n"),
            ..Self::default()
        };
        let mut lines: Vec<_> = text.lines().map(|line| format!("{line}\n")).collect();
        loop {
            let error = match parse_lines(&lines) {
                Ok(toml) => return Ok(Self { toml, ..document }),
                Err(error) => error,
            };
            let byte = error.span().map_or(0, |span| span.start);
            let shown_at = lines.concat().bytes().take(byte).filter(|&it| it == b'\n').count();
            // The bad line is the one after the longest stretch that is good.
            let mut earlier = (0..lines.len().min(shown_at + 1)).rev().take(LONGEST_VALUE);
            let bad = earlier.find(|&line| parse_lines(&lines[..line]).is_ok());
            let Some(bad) = bad.filter(|_| document.bad_lines.len() < MOST_BAD_LINES) else {
                return Err(file.problem_on_line(shown_at, reword(error.message())));
            };
            let error = parse_lines(&lines[..=bad]).err().unwrap_or(error);
            problems.push(file.problem_on_line(bad, reword(error.message())));
            let stand_in = format!("{STAND_IN}{}\n", document.bad_lines.len());
            document.bad_lines.push(std::mem::replace(&mut lines[bad], stand_in));
        }
    }

    /// Whether it is something that nobody typed: zeros, or bytes that aren't text and nothing else.
    pub fn is_garbled(&self) -> bool {
        let has = |letter| self.bad_lines.iter().any(|line| line.contains(letter));
        has('\0') || has(char::REPLACEMENT_CHARACTER) && self.toml.is_empty()
    }

    pub fn has_bad_lines(&self) -> bool {
        !self.bad_lines.is_empty()
    }

    /// Sets each value that differs from `old` to `new`, and no other.
    pub fn change(&mut self, old: &Table, new: &Table) {
        change_table(self.toml.as_table_mut(), old, new);
    }

    pub fn text(&self) -> String {
        let mut text = String::from_iter(self.has_byte_order_mark.then_some(BYTE_ORDER_MARK));
        for line in self.toml.to_string().split_inclusive('\n') {
            let number = line.strip_prefix(STAND_IN).and_then(|it| it.trim().parse::<usize>().ok());
            text += number.and_then(|number| self.bad_lines.get(number)).map_or(line, |it| it);
        }
        if self.has_windows_line_ends { text.replace('\n', "\r\n") } else { text }
    }
}

fn parse_lines(lines: &[String]) -> Result<DocumentMut, TomlError> {
    lines.concat().parse()
}

fn change_table(written: &mut dyn TableLike, old: &Table, new: &Table) {
    for (key, value) in new.iter().filter(|&(key, value)| old.get(key) != Some(value)) {
        let as_typed = written.iter().map(|(it, _)| it).find(|it| it.eq_ignore_ascii_case(key));
        let as_typed = as_typed.unwrap_or(key).to_owned();
        let old = old.get(key).and_then(Value::as_table);
        match (value, written.get_mut(&as_typed)) {
            (Value::Table(new), item) => {
                if item.is_none_or(|item| !item.is_table_like()) {
                    let mut table = toml_edit::Table::new();
                    table.set_implicit(true);
                    written.insert(&as_typed, table.into());
                }
                if let Some(table) = written.get_mut(&as_typed).and_then(Item::as_table_like_mut) {
                    change_table(table, old.unwrap_or(&Table::new()), new);
                }
            }
            (_, Some(Item::Value(typed))) => {
                let comments = typed.decor().clone();
                *typed = as_toml(value);
                *typed.decor_mut() = comments;
            }
            _ => drop(written.insert(&as_typed, as_toml(value).into())),
        }
    }
}

fn as_toml(value: &Value) -> toml_edit::Value {
    value.to_string().parse().expect("a value prints as TOML")
}
