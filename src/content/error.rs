//! Errors that point into a text file.

mod library_errors;
mod shorten;
mod spelling;

pub use library_errors::{io_message, parser_message, through_serde};
pub use shorten::{shorten_name, shorten_text};
pub use spelling::{unknown_name, with_suggestion};

use crate::{msg, words::Message};
use std::fmt;

/// An error at a byte offset in a text, before it is known which file that text came from.
#[derive(Debug)]
pub struct SpanError {
    pub byte: usize,
    pub cause: Message,
    /// True if the error is that a required key is absent.
    pub is_missing_key: bool,
}

impl SpanError {
    pub fn at(byte: usize, cause: Message) -> Self {
        Self { byte, cause, is_missing_key: false }
    }

    /// An error that one more key would mend.
    pub fn for_missing_key(byte: usize, cause: Message) -> Self {
        Self { byte, cause, is_missing_key: true }
    }
}

impl From<toml::de::Error> for SpanError {
    fn from(error: toml::de::Error) -> Self {
        Self {
            byte: error.span().map_or(0, |span| span.start),
            cause: parser_message(error.message()),
            is_missing_key: library_errors::missing_key(error.message()).is_some(),
        }
    }
}

/// An error in a named file. `Display` writes it in English, for the command line.
#[derive(Debug)]
pub struct FileError {
    pub file: String,
    /// The line's number, counted from 1, and its text.
    pub line: Option<(usize, String)>,
    pub cause: Message,
}

impl FileError {
    pub fn in_file(file: impl Into<String>, cause: Message) -> Self {
        Self { file: file.into(), line: None, cause }
    }

    /// The headline, and the excerpt under it if there is one.
    pub fn message(&self) -> Message {
        let headline = self.headline();
        match self.excerpt() {
            Some(excerpt) => msg!("error-with-excerpt", headline, excerpt),
            None => headline,
        }
    }

    /// The whole message, in the player's language.
    pub fn translated(&self) -> String {
        self.message().translated()
    }

    pub fn translated_cause(&self) -> String {
        self.cause.translated()
    }

    /// The file, the line's number and the cause.
    pub fn headline(&self) -> Message {
        let (file, cause) = (&self.file, self.cause.clone());
        match self.line {
            Some((line, _)) => msg!("error-on-line", file, line, cause),
            None => msg!("error-in-file", file, cause),
        }
    }

    /// The line that has the error, to show under the headline.
    pub fn excerpt(&self) -> Option<String> {
        self.line.as_ref().map(|(number, text)| format!(" {number:>4} | {text}"))
    }
}

impl fmt::Display for FileError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.message().fmt(out)
    }
}

impl std::error::Error for FileError {}
