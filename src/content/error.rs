//! Errors that point into a text file, and the wording of their suggestions.

mod spelling;

use itertools::Itertools;
use std::fmt;

/// In bytes. A message may quote a name, and a name may be as long as its file.
const LONGEST_CAUSE: usize = 600;

/// An error at a byte offset in a text, before it is known which file that text came from.
#[derive(Debug)]
pub struct SpanError {
    pub byte: usize,
    pub cause: String,
}

impl SpanError {
    pub fn at(byte: usize, cause: impl Into<String>) -> Self {
        Self { byte, cause: abridged(&cause.into(), LONGEST_CAUSE) }
    }
}

impl From<toml::de::Error> for SpanError {
    fn from(error: toml::de::Error) -> Self {
        Self::at(error.span().map_or(0, |span| span.start), reword(error.message()))
    }
}

#[derive(Debug)]
pub struct FileError {
    pub file: String,
    /// The line's number, from 1, and its text.
    pub line: Option<(usize, String)>,
    pub cause: String,
}

impl FileError {
    pub fn in_file(file: impl Into<String>, cause: impl Into<String>) -> Self {
        Self { file: file.into(), line: None, cause: abridged(&cause.into(), LONGEST_CAUSE) }
    }

    /// All of it, in the player's language.
    pub fn translated(&self) -> String {
        self.to_string()
    }

    pub fn translated_cause(&self) -> String {
        self.cause.clone()
    }

    /// Where it is and what it is.
    pub fn headline(&self) -> String {
        let Self { file, line, cause } = self;
        match line {
            Some((number, _)) => format!("{file}:{number}: {cause}"),
            None => format!("{file}: {cause}"),
        }
    }

    /// The line at fault, to show under the headline.
    pub fn excerpt(&self) -> Option<String> {
        self.line.as_ref().map(|(number, text)| format!(" {number:>4} | {text}"))
    }
}

impl fmt::Display for FileError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.headline())?;
        self.excerpt().iter().try_for_each(|excerpt| write!(out, "\n{excerpt}"))
    }
}

impl std::error::Error for FileError {}

/// "1 wave", or "2 waves".
pub fn counted(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// A text of more than `most` bytes loses its middle.
fn abridged(text: &str, most: usize) -> String {
    if text.len() <= most {
        return text.to_owned();
    }
    let head = &text[..text.floor_char_boundary(most / 2)];
    let tail = &text[text.ceil_char_boundary(text.len() - most / 2)..];
    format!("{head}…{tail}")
}

/// Says that `name` is not known, with the nearest name that is, or else some of the choices.
pub fn unknown<'a>(what: &str, name: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    const LISTED: usize = 16;
    const LONGEST_NAME: usize = 120;
    let shown = |name: &str| abridged(name, LONGEST_NAME);
    let known: Vec<_> = known.into_iter().collect();
    let unknown = format!("unknown {what} `{}`", shown(name));
    match spelling::nearest(name, &known) {
        Some(nearest) => format!("{unknown}; did you mean `{}`?", shown(nearest)),
        None if (1..=LISTED).contains(&known.len()) => {
            format!("{unknown}; there are: {}", known.into_iter().map(shown).join(", "))
        }
        None => unknown,
    }
}

/// Serde answers a misspelling with every name that it knows; the nearest is more use.
pub fn reword(message: &str) -> String {
    let mut quoted = message.split('`').skip(1).step_by(2);
    match (message.split(" `").next(), quoted.next()) {
        (Some("unknown field"), Some(name)) => unknown("key", name, quoted),
        (Some("unknown variant"), Some(name)) => unknown("name", name, quoted),
        (Some("missing field"), Some(name)) => format!("the key `{name}` is missing"),
        (
            Some("invalid basic string, expected" | "invalid literal string, expected"),
            Some(quote),
        ) => {
            format!("this text needs a closing {quote}")
        }
        _ if message.contains("map, expected a sequence") => {
            "expected a list, not a table; a heading that repeats has double brackets".to_owned()
        }
        _ => match message.split_once("expected struct ") {
            Some((found, _)) => format!("{found}expected a table"),
            None => message.trim().replace("expected a sequence", "expected a list"),
        },
    }
}
