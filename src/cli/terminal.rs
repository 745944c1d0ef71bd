//! The commands print through here, because files and their names come from
//! strangers, and a terminal would obey the control codes in them.

use crate::content::error::FileError;
use std::{
    borrow::Cow,
    io::{self, Write},
};

/// One line on standard output.
pub fn print(line: &str) -> io::Result<()> {
    writeln!(io::stdout(), "{}", escaped(line))
}

/// One line on standard error. If that is closed, there is nowhere left to say so.
pub fn warn(line: &str) {
    let _ = writeln!(io::stderr(), "{}", escaped(line));
}

pub fn print_error(prefix: &str, error: &FileError) {
    warn(&format!("{prefix}{}", error.headline()));
    error.excerpt().iter().for_each(|excerpt| warn(excerpt));
}

/// Standard output, for a writer that gives it whole lines.
pub struct Lines;

impl Write for Lines {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        String::from_utf8_lossy(bytes).lines().try_for_each(print)?;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        io::stdout().flush()
    }
}

/// The escapes are those of TOML and JSON, so a line of JSON keeps its meaning.
fn escaped(text: &str) -> Cow<'_, str> {
    let escape = |letter: char| {
        if is_control_code(letter) {
            format!("\\u{:04x}", u32::from(letter))
        } else {
            letter.to_string()
        }
    };
    if text.contains(is_control_code) { text.chars().map(escape).collect() } else { text.into() }
}

fn is_control_code(letter: char) -> bool {
    let breaks_or_reverses_line =
        matches!(letter, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    (letter.is_control() && letter != '\t') || breaks_or_reverses_line
}

/// "1 wave", or "2 waves". The terminal is always in English.
pub fn counted(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
