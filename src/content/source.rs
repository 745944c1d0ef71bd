//! A text file's contents, and the name that errors show for it.

use super::error::{FileError, SpanError, io_message};
use crate::{msg, words::Message};
use serde::de::DeserializeOwned;
use std::{fs::File, io::Read, path::Path};

/// The largest mission or script that is read.
pub const MAX_FILE_BYTES: u64 = 32 << 20;
/// An error shows no more of its line than this.
const MAX_EXCERPT_CHARS: usize = 120;

#[derive(Clone, Debug)]
pub struct Source {
    /// The name that errors show. It is usually the path, as the user typed it.
    pub name: String,
    pub text: String,
}

impl Source {
    pub fn new(name: impl Into<String>, text: impl Into<String>) -> Self {
        Self { name: name.into(), text: text.into() }
    }

    pub fn read(path: &Path) -> Result<Self, FileError> {
        let name = path.display().to_string();
        let mut text = String::new();
        File::open(path)
            .and_then(|file| file.take(MAX_FILE_BYTES + 1).read_to_string(&mut text))
            .map_err(|error| {
            FileError::in_file(&name, msg!("error-unreadable", cause = io_message(&error)))
        })?;
        if text.len() as u64 > MAX_FILE_BYTES {
            let cause = msg!("error-file-too-large", max = MAX_FILE_BYTES >> 20);
            return Err(FileError::in_file(name, cause));
        }
        Ok(Self::new(name, text.trim_start_matches('\u{feff}')))
    }

    pub fn parse_toml<T: DeserializeOwned>(&self) -> Result<T, FileError> {
        let parsed = toml::from_str(&self.text).map_err(SpanError::from);
        parsed.map_err(|error| self.error_at(error.byte, error.cause))
    }

    /// An error on the line that holds this byte.
    pub fn error_at(&self, byte: usize, cause: Message) -> FileError {
        let before = self.text.bytes().take(byte);
        self.error_on_line(before.filter(|&byte| byte == b'\n').count(), cause)
    }

    /// An error on this line, counted from 0.
    pub fn error_on_line(&self, line: usize, cause: Message) -> FileError {
        let text = self.text.lines().nth(line).unwrap_or_default().trim();
        FileError {
            line: Some((line + 1, text.chars().take(MAX_EXCERPT_CHARS).collect())),
            ..FileError::in_file(&self.name, cause)
        }
    }
}
