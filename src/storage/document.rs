//! A TOML file that a person may have edited. It tolerates invalid lines, and when a key is
//! changed, the rest of the text is written back exactly as it was.

use crate::content::{
    error::{FileError, parser_message},
    source::Source,
};
use toml::{Table, Value};
use toml_edit::{DocumentMut, Item, TableLike, TomlError};

/// A file with more invalid lines than this counts as damaged.
const MAX_BAD_LINES: usize = 50;
/// The parser reports an unclosed bracket or quote late. This is how far back to look for it.
const MAX_LINES_BACK: usize = 200;
const BYTE_ORDER_MARK: char = '\u{feff}';

/// A line that isn't TOML.
struct BadLine {
    original: String,
    /// What the parser gets instead: the line as it was probably meant, or else a comment.
    replacement: String,
}

#[derive(Default)]
pub struct Document {
    pub toml: DocumentMut,
    bad_lines: Vec<BadLine>,
    has_byte_order_mark: bool,
    has_windows_line_ends: bool,
}

impl Document {
    /// Adds to `errors` each line that it has to skip. Fails if skipping lines is not enough.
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
            let reported_line =
                lines.concat().bytes().take(byte).filter(|&byte| byte == b'\n').count();
            // The invalid line is the one that follows the longest prefix that parses.
            let mut earlier = (0..lines.len().min(reported_line + 1)).rev().take(MAX_LINES_BACK);
            let bad = earlier.find(|&line| parse_lines(&lines[..line]).is_ok());
            let Some(bad) = bad.filter(|_| document.bad_lines.len() < MAX_BAD_LINES) else {
                return Err(file.error_on_line(reported_line, parser_message(error.message())));
            };
            let error = parse_lines(&lines[..=bad]).err().unwrap_or(error);
            let original = lines[bad].clone();
            lines[bad] = guess_intended_line(&original);
            if parse_lines(&lines[..=bad]).is_err() {
                errors.push(file.error_on_line(bad, parser_message(error.message())));
                lines[bad] = format!("#: bad line {bad}\n");
            }
            document.bad_lines.push(BadLine { original, replacement: lines[bad].clone() });
        }
    }

    /// True for corruption rather than a typo: zero bytes, or invalid UTF-8 with no valid key at
    /// all.
    pub fn is_garbled(&self) -> bool {
        let has = |character| self.bad_lines.iter().any(|line| line.original.contains(character));
        has('\0') || has(char::REPLACEMENT_CHARACTER) && self.toml.is_empty()
    }

    pub fn has_bad_lines(&self) -> bool {
        !self.bad_lines.is_empty()
    }

    /// Writes the values that differ between `old` and `new`, and leaves the others as they are.
    pub fn apply_changes(&mut self, old: &Table, new: &Table) {
        apply_table_changes(self.toml.as_table_mut(), old, new);
    }

    pub fn text(&self) -> String {
        let mut text = String::from_iter(self.has_byte_order_mark.then_some(BYTE_ORDER_MARK));
        for line in self.toml.to_string().split_inclusive('\n') {
            let bad = self.bad_lines.iter().find(|bad| bad.replacement == line);
            text += bad.map_or(line, |bad| &bad.original);
        }
        if self.has_windows_line_ends { text.replace('\n', "\r\n") } else { text }
    }
}

/// Closes an open heading, or puts quotes round a value, as in `difficulty = hard`.
fn guess_intended_line(line: &str) -> String {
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

fn apply_table_changes(target: &mut dyn TableLike, old: &Table, new: &Table) {
    for (key, value) in new.iter().filter(|&(key, value)| old.get(key) != Some(value)) {
        // The file may spell the key in another letter case.
        let name_in_file =
            target.iter().map(|(name, _)| name).find(|name| name.eq_ignore_ascii_case(key));
        let name_in_file = name_in_file.unwrap_or(key).to_owned();
        let old = old.get(key).and_then(Value::as_table);
        match (value, target.get_mut(&name_in_file)) {
            (Value::Table(new), item) => {
                if item.is_none_or(|item| !item.is_table_like()) {
                    let mut table = toml_edit::Table::new();
                    table.set_implicit(true);
                    target.insert(&name_in_file, table.into());
                }
                if let Some(table) = target.get_mut(&name_in_file).and_then(Item::as_table_like_mut)
                {
                    apply_table_changes(table, old.unwrap_or(&Table::new()), new);
                }
            }
            (_, Some(Item::Value(existing))) => {
                let comments = existing.decor().clone();
                *existing = as_toml(value);
                *existing.decor_mut() = comments;
            }
            _ => {
                target.insert(&name_in_file, as_toml(value).into());
            }
        }
    }
}

fn as_toml(value: &Value) -> toml_edit::Value {
    value.to_string().parse().expect("a value prints as TOML")
}
