//! A TOML file of the player's. It is never left half written, and nothing in it is lost.

use super::{
    disk::{self, cannot_save, good_copy},
    document::Document,
};
use crate::content::{
    error::{FileError, SpanError},
    source::{MAX_FILE_BYTES, Source},
};
use serde::Serialize;
use std::{
    error::Error,
    fs::{self, File},
    io::{self, Read},
    path::Path,
};
use toml::{Spanned, Table, de::DeTable};
use toml_edit::DocumentMut;

/// What a file holds.
pub trait Stored: Default + Serialize {
    /// The first upgrades format 1 to 2, and so on. They edit the text, so comments stay.
    const MIGRATIONS: &[fn(&mut DocumentMut)];
    /// If so, a slip costs only the line that it is on. If not, it means that the file is damaged.
    const IS_EDITED_BY_HAND: bool;

    /// Notes in `slips` whatever it can't use.
    fn read(table: Spanned<DeTable>, slips: &mut Vec<SpanError>) -> Self;
}

/// A file in the present format.
#[derive(Default)]
struct Contents<T> {
    value: T,
    document: Document,
    slips: Vec<FileError>,
}

enum Unusable {
    Missing,
    Damaged(FileError),
    /// It may be perfectly good, so it is never written to. This says why.
    OutOfReach(String),
}

type Fallible<T> = Result<T, Box<dyn Error>>;

/// What the file holds, or else its last good copy, or else the default.
pub fn open<T: Stored>(path: &Path, warnings: &mut Vec<String>) -> T {
    // Where nothing can be written, the file can still be read.
    let _held = lock(path).inspect_err(|why| warnings.push(cannot_save(path, why)));
    path.parent().into_iter().for_each(disk::sweep);
    let contents = read_or_mend::<T>(path, warnings).unwrap_or_else(|why| {
        warnings.push(cannot_save(path, why));
        read(&good_copy(path)).unwrap_or_default()
    });
    warnings.extend(contents.slips.iter().map(|slip| format!("{slip}\nThat line is ignored.")));
    contents.value
}

/// Writes what `change` makes of the file as it is now, which a person or another copy of the game
/// may have changed since this one read it. Only the keys that differ are touched.
pub fn update<T: Stored>(
    path: &Path,
    change: impl FnOnce(&T) -> T,
    warnings: &mut Vec<String>,
) -> Result<(), String> {
    let try_to = || -> Fallible<()> {
        let _held = lock(path)?;
        let Contents { value, mut document, .. } = read_or_mend(path, warnings)?;
        let wanted = Table::try_from(change(&value))?;
        document.change(&Table::try_from(value)?, &wanted);
        // One key can change what another falls back on, as when a default key is freed.
        let so_far: T = value_of(&document, "", &mut Vec::new());
        document.change(&Table::try_from(so_far)?, &wanted);
        Ok(disk::write_with_copy(path, document.text().as_bytes())?)
    };
    try_to().map_err(|why| cannot_save(path, why))
}

/// Fails if the file must not be written over.
fn read_or_mend<T: Stored>(path: &Path, warnings: &mut Vec<String>) -> Fallible<Contents<T>> {
    let error = match read(path) {
        Ok(contents) => return Ok(contents),
        Err(Unusable::Missing) => return Ok(Contents::empty()),
        Err(Unusable::OutOfReach(why)) => return Err(why.into()),
        Err(Unusable::Damaged(error)) => error,
    };
    let where_to = disk::was_set_aside(&disk::copy_aside(path)?);
    let copy = read(&good_copy(path));
    if let Err(Unusable::Damaged(_)) = copy {
        disk::move_aside(&good_copy(path))?;
    }
    let sequel = if copy.is_ok() { "The last good copy is in use." } else { "Starting afresh." };
    let contents = copy.unwrap_or_else(|_| Contents::empty());
    disk::write_with_copy(path, contents.document.text().as_bytes())?;
    warnings.push(format!("{}: {}\n{where_to} {sequel}", error.file, error.cause));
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

fn read<T: Stored>(path: &Path) -> Result<Contents<T>, Unusable> {
    let file = read_text(path)?;
    let mut slips = Vec::new();
    let mut document = Document::parse(&file, &mut slips).map_err(Unusable::Damaged)?;
    upgrade::<T>(&mut document.toml)?;
    let value = value_of(&document, &file.name, &mut slips);
    slips.sort_by_key(|slip| slip.line.clone());

    let damage = |cause| Err(Unusable::Damaged(FileError::in_file(&file.name, cause)));
    if document.is_garbled() {
        damage("it is garbled")
    } else if document.has_bad_lines() && is_cut_short(&file, &good_copy(path)) {
        damage("it is cut short")
    } else if T::IS_EDITED_BY_HAND {
        Ok(Contents { value, document, slips })
    } else if file.text.trim().is_empty() {
        damage("it is empty")
    } else if let Some(FileError { line: Some((line, _)), cause, .. }) = slips.first() {
        damage(&format!("on line {line}, {cause}"))
    } else {
        Ok(Contents { value, document, slips })
    }
}

/// A stray byte in a comment harms nothing, so the text needn't be all UTF-8.
fn read_text(path: &Path) -> Result<Source, Unusable> {
    let mut bytes = Vec::new();
    match File::open(path).and_then(|file| file.take(MAX_FILE_BYTES).read_to_end(&mut bytes)) {
        Err(why) if why.kind() == io::ErrorKind::NotFound => Err(Unusable::Missing),
        Err(why) => Err(Unusable::OutOfReach(format!("it can't be read: {why}"))),
        Ok(length) if length as u64 == MAX_FILE_BYTES => {
            Err(Unusable::OutOfReach(format!("it is larger than {} MiB", MAX_FILE_BYTES >> 20)))
        }
        Ok(_) => Ok(Source::new(path.display().to_string(), String::from_utf8_lossy(&bytes))),
    }
}

/// A file that names no format is in the first.
fn upgrade<T: Stored>(toml: &mut DocumentMut) -> Result<(), Unusable> {
    let format = toml.get("format").and_then(|format| format.as_integer()).unwrap_or(1).max(1);
    let newer =
        || Unusable::OutOfReach("it is from a newer Star Picket, and is left as it is".into());
    for migrate in T::MIGRATIONS.get(format as usize - 1..).ok_or_else(newer)? {
        migrate(toml);
        toml["format"] = toml_edit::value(Contents::<T>::FORMAT);
    }
    Ok(())
}

fn value_of<T: Stored>(document: &Document, name: &str, slips: &mut Vec<FileError>) -> T {
    let (text, mut span_errors) = (Source::new(name, document.toml.to_string()), Vec::new());
    let (mut table, _) = DeTable::parse_recoverable(&text.text);
    table.get_mut().remove("format");
    let value = T::read(table, &mut span_errors);
    slips.extend(span_errors.into_iter().map(|error| text.error_at(error.byte, error.cause)));
    value
}

/// Whether it is the start of its good copy, and no more.
fn is_cut_short(file: &Source, copy: &Path) -> bool {
    read_text(copy)
        .is_ok_and(|it| it.text.len() > file.text.len() && it.text.starts_with(&file.text))
}

/// Keeps other copies of the game out until it is dropped.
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
