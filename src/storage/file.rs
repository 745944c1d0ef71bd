//! Reads and updates the player's TOML files. A damaged file is set aside and restored from its
//! backup, and a file that might be valid is never overwritten.

use super::{
    disk::{self, Recovery, backup_path, cannot_save},
    document::Document,
};
use crate::{
    content::{
        error::{FileError, SpanError, io_message},
        source::{MAX_FILE_BYTES, Source},
    },
    msg,
    words::Message,
};
use serde::Serialize;
use std::{
    fs::{self, File},
    io::{self, Read},
    path::Path,
};
use toml::{Spanned, Table, de::DeTable};
use toml_edit::DocumentMut;

/// A value that is stored as one TOML file.
pub trait Stored: Default + Serialize {
    /// The first upgrades format 1 to 2, and so on. They edit the text, so comments are kept.
    const MIGRATIONS: &[fn(&mut DocumentMut)];
    /// In a file that people edit, only the line with an error is ignored. In any other file, an
    /// error means that the file is damaged.
    const IS_EDITED_BY_HAND: bool;

    /// Adds to `errors` whatever it can't use.
    fn read(table: Spanned<DeTable>, errors: &mut Vec<SpanError>) -> Self;
}

/// A file that has been read, and upgraded to the current format.
#[derive(Default)]
struct Contents<T> {
    value: T,
    document: Document,
    ignored_lines: Vec<FileError>,
}

enum ReadError {
    Missing,
    Damaged(FileError),
    /// The file may be valid, so it must not be overwritten.
    Unreadable(Message),
}

/// Reads the file. If that fails it uses the backup, and if that fails too, the default.
pub fn open<T: Stored>(path: &Path, warnings: &mut Vec<Message>) -> T {
    // Locking fails in a read-only folder, but the file can still be read.
    let _lock = lock(path).inspect_err(|error| warnings.push(cannot_save(path, error)));
    if let Some(folder) = path.parent() {
        disk::remove_stale_temp_files(folder);
    }
    let contents = read_or_recover::<T>(path, warnings).unwrap_or_else(|error| {
        warnings.push(cannot_save(path, &error));
        read(&backup_path(path)).unwrap_or_default()
    });
    let warn = |error: &FileError| msg!("settings-line-ignored", error = error.message());
    warnings.extend(contents.ignored_lines.iter().map(warn));
    contents.value
}

/// Reads the file again, applies `change`, and writes the keys that differ. Reading it again keeps
/// any changes that a person, or another copy of the game, has made in the meantime.
pub fn update<T: Stored>(
    path: &Path,
    change: impl FnOnce(&T) -> T,
    warnings: &mut Vec<Message>,
) -> Result<(), Message> {
    let try_update = || -> io::Result<()> {
        let to_table = |value: T| Table::try_from(value).map_err(io::Error::other);
        let _lock = lock(path)?;
        let Contents { value, mut document, .. } = read_or_recover(path, warnings)?;
        let wanted = to_table(change(&value))?;
        document.apply_changes(&to_table(value)?, &wanted);
        // Changing one value can change the default of another, as when a binding frees a key.
        // A second pass writes those out.
        let first_pass = value_of(&document, "", &mut Vec::new());
        document.apply_changes(&to_table(first_pass)?, &wanted);
        disk::write_with_backup(path, document.text().as_bytes())
    };
    try_update().map_err(|error| cannot_save(path, &error))
}

/// Fails if the file must not be overwritten.
fn read_or_recover<T: Stored>(path: &Path, warnings: &mut Vec<Message>) -> io::Result<Contents<T>> {
    let damage = match read(path) {
        Ok(contents) => return Ok(contents),
        Err(ReadError::Missing) => return Ok(Contents::empty()),
        Err(ReadError::Unreadable(cause)) => return Err(io::Error::other(cause)),
        Err(ReadError::Damaged(error)) => FileError { line: None, ..error },
    };
    let aside = disk::copy_aside(path)?;
    let backup = read(&backup_path(path));
    if let Err(ReadError::Damaged(_)) = backup {
        disk::move_aside(&backup_path(path))?;
    }
    let (contents, recovery) = match backup {
        Ok(contents) => (contents, Recovery::RestoredBackup),
        Err(_) => (Contents::empty(), Recovery::ResetToDefault),
    };
    disk::write_with_backup(path, contents.document.text().as_bytes())?;
    warnings.push(disk::damage_warning(damage.message(), &aside, recovery));
    Ok(contents)
}

impl<T: Stored> Contents<T> {
    const FORMAT: i64 = T::MIGRATIONS.len() as i64 + 1;

    fn empty() -> Self {
        let mut contents = Self::default();
        contents.document.toml["format"] = toml_edit::value(Self::FORMAT);
        contents
    }
}

fn read<T: Stored>(path: &Path) -> Result<Contents<T>, ReadError> {
    let file = read_text(path)?;
    let mut errors = Vec::new();
    let mut document = Document::parse(&file, &mut errors).map_err(ReadError::Damaged)?;
    upgrade::<T>(&mut document.toml)?;
    let value = value_of(&document, &file.name, &mut errors);
    errors.sort_by_key(|error| error.line.clone());

    let damage = |cause| Err(ReadError::Damaged(FileError::in_file(&file.name, cause)));
    if document.is_garbled() {
        damage(msg!("storage-garbled"))
    } else if document.has_bad_lines() && is_truncated(&file, &backup_path(path)) {
        damage(msg!("storage-truncated"))
    } else if T::IS_EDITED_BY_HAND {
        Ok(Contents { value, document, ignored_lines: errors })
    } else if file.text.trim().is_empty() {
        damage(msg!("storage-empty"))
    } else if let Some(FileError { line: Some((line, _)), cause, .. }) = errors.first() {
        damage(msg!("storage-bad-line", line = *line, cause = cause.clone()))
    } else {
        Ok(Contents { value, document, ignored_lines: errors })
    }
}

/// Invalid UTF-8 is tolerated, because it may only be in a comment.
fn read_text(path: &Path) -> Result<Source, ReadError> {
    let mut bytes = Vec::new();
    match File::open(path).and_then(|file| file.take(MAX_FILE_BYTES).read_to_end(&mut bytes)) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Err(ReadError::Missing),
        Err(error) => {
            Err(ReadError::Unreadable(msg!("storage-unreadable", cause = io_message(&error))))
        }
        Ok(length) if length as u64 == MAX_FILE_BYTES => {
            Err(ReadError::Unreadable(msg!("storage-too-large", max = MAX_FILE_BYTES >> 20)))
        }
        Ok(_) => Ok(Source::new(path.display().to_string(), String::from_utf8_lossy(&bytes))),
    }
}

/// Runs the migrations that the file needs. A file with no `format` key is in format 1.
fn upgrade<T: Stored>(toml: &mut DocumentMut) -> Result<(), ReadError> {
    let format = toml.get("format").and_then(|format| format.as_integer()).unwrap_or(1).max(1);
    let newer = || ReadError::Unreadable(msg!("storage-newer-format"));
    for migrate in T::MIGRATIONS.get(format as usize - 1..).ok_or_else(newer)? {
        migrate(toml);
        toml["format"] = toml_edit::value(Contents::<T>::FORMAT);
    }
    Ok(())
}

fn value_of<T: Stored>(document: &Document, name: &str, errors: &mut Vec<FileError>) -> T {
    let (text, mut span_errors) = (Source::new(name, document.toml.to_string()), Vec::new());
    let (mut table, _) = DeTable::parse_recoverable(&text.text);
    table.get_mut().remove("format");
    let value = T::read(table, &mut span_errors);
    errors.extend(span_errors.into_iter().map(|error| text.error_at(error.byte, error.cause)));
    value
}

/// True if the file is only the beginning of its backup.
fn is_truncated(file: &Source, backup: &Path) -> bool {
    read_text(backup)
        .is_ok_and(|whole| whole.text.len() > file.text.len() && whole.text.starts_with(&file.text))
}

/// Makes other copies of the game wait until the returned file is dropped.
fn lock(path: &Path) -> io::Result<File> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    let file = File::create(path.with_added_extension("lock"))?;
    file.lock()?;
    Ok(file)
}

#[test]
fn a_file_gets_the_migrations_after_its_own_format_and_keeps_its_comments() {
    #[derive(Default, Serialize)]
    struct Twice;
    impl Stored for Twice {
        const MIGRATIONS: &[fn(&mut DocumentMut)] =
            &[|toml| toml["two"] = true.into(), |toml| toml["three"] = true.into()];
        const IS_EDITED_BY_HAND: bool = true;

        fn read(_: Spanned<DeTable>, _: &mut Vec<SpanError>) -> Self {
            Self
        }
    }
    let upgraded = |text: &str| {
        let mut toml = text.parse().unwrap();
        upgrade::<Twice>(&mut toml).ok().map(|()| toml.to_string())
    };
    let from_1 = "a = 1 # mine\ntwo = true\nformat = 3\nthree = true\n";
    assert_eq!(upgraded("a = 1 # mine").unwrap(), from_1);
    assert_eq!(upgraded("format = 2").unwrap(), "format = 3\nthree = true\n");
    assert_eq!(upgraded("format = 3\n").unwrap(), "format = 3\n");
    assert_eq!(upgraded("format = 4"), None);
}
