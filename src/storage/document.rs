//! The text of a TOML file that a person may have edited. It can be read in spite of bad lines, and
//! changed key by key, and all else comes out as it went in.

use crate::content::{
    error::{FileError, reword},
    source::Source,
};
use toml::{Table, Value};
use toml_edit::{DocumentMut, Item, TableLike, TomlError};

/// A file with more bad lines than this is not worth reading on in.
const MOST_BAD_LINES: usize = 50;
/// An unclosed bracket or quote is looked for this many lines before the place where it shows.
const LONGEST_VALUE: usize = 200;
const BYTE_ORDER_MARK: char = '\u{feff}';

/// A line that isn't TOML.
struct BadLine {
    typed: String,
    /// What takes its place in memory: the line as it was probably meant, or else a comment.
    stand_in: String,
}

#[derive(Default)]
pub struct Document {
    pub toml: DocumentMut,
    bad_lines: Vec<BadLine>,
    has_byte_order_mark: bool,
    has_windows_line_ends: bool,
}

impl Document {
    /// Notes in `problems` each line that it has to leave out. Fails if it finds no way round them.
    pub fn parse(file: &Source, errors: &mut Vec<FileError>) -> Result<Self, FileError> {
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
                return Err(file.error_on_line(shown_at, reword(error.message())));
            };
            let error = parse_lines(&lines[..=bad]).err().unwrap_or(error);
            let typed = lines[bad].clone();
            lines[bad] = guess(&typed);
            if parse_lines(&lines[..=bad]).is_err() {
                errors.push(file.error_on_line(bad, reword(error.message())));
                lines[bad] = format!("#: bad line {bad}\n");
            }
            document.bad_lines.push(BadLine { typed, stand_in: lines[bad].clone() });
        }
    }

    /// Whether it is something that nobody typed: zeros, or bytes that aren't text and nothing else.
    pub fn is_garbled(&self) -> bool {
        let has = |letter| self.bad_lines.iter().any(|line| line.typed.contains(letter));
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
            let bad = self.bad_lines.iter().find(|bad| bad.stand_in == line);
            text += bad.map_or(line, |bad| &bad.typed);
        }
        if self.has_windows_line_ends { text.replace('\n', "\r\n") } else { text }
    }
}

/// Closes an open heading, or puts quotes round a value, as in `difficulty = hard`.
fn guess(line: &str) -> String {
    let (code, comment) = line.split_at(line.find(" #").unwrap_or(line.len() - 1));
    match code.split_once('=') {
        Some((key, value)) => {
            let value = toml_edit::Value::from(value.trim().trim_matches(['"', '\'']));
            format!("{key}= {value}{comment}")
        }
        None => format!("{}]{comment}", code.trim_end()),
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
