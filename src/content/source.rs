//! A text file that people type, with the name that errors call it by.

use super::error::FileError;
use std::{fs::File, io::Read, path::Path};

/// The largest mission or script that is read.
pub const MAX_FILE_BYTES: u64 = 32 << 20;

#[derive(Clone, Debug)]
pub struct Source {
    /// What errors call it: a path, as it was typed.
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
            .map_err(|why| FileError::in_file(&name, format!("can't be read: {why}")))?;
        if text.len() as u64 > MAX_FILE_BYTES {
            let cause = format!("it is larger than the limit of {} MiB", MAX_FILE_BYTES >> 20);
            return Err(FileError::in_file(name, cause));
        }
        Ok(Self::new(name, text.trim_start_matches('\u{feff}')))
    }

    /// A problem on the line that holds this byte.
    pub fn error_at(&self, byte: usize, cause: impl Into<String>) -> FileError {
        let before = self.text.bytes().take(byte);
        self.error_on_line(before.filter(|&byte| byte == b'\n').count(), cause)
    }

    /// A problem on this line, counted from 0.
    pub fn error_on_line(&self, line: usize, cause: impl Into<String>) -> FileError {
        let text = self.text.lines().nth(line).unwrap_or_default().trim();
        FileError {
            line: Some((line + 1, text.chars().take(120).collect())),
            ..FileError::in_file(&self.name, cause)
        }
    }
}
