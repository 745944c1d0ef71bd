//! A TOML file that is never left half written, and never overwritten when it can't be read.

use super::disk::{self, cannot_save, good_copy};
use crate::content::problem::{Fault, Problem, Source};
use serde::{
    Serialize,
    de::{DeserializeOwned, IntoDeserializer},
};
use std::{
    error::Error,
    fs::{self, File},
    io,
    path::Path,
};
use toml::de::DeTable;

/// Goes up when this version of the game would misread a file, or fail to.
const FORMAT: i64 = 1;

enum Reading<T> {
    Missing,
    Good(T),
    Damaged(Problem),
    Newer,
}

/// What the file holds, or else its last good copy, or else the default.
pub fn open<T: Default + Serialize + DeserializeOwned>(
    path: &Path,
    warnings: &mut Vec<String>,
) -> T {
    // Where nothing can be written, the file can still be read.
    let held = lock(path).inspect_err(|why| warnings.push(cannot_save(path, why)));
    path.parent().into_iter().for_each(disk::sweep);
    let (value, is_writable) = recover(path, warnings);
    warnings.extend(is_writable.err().filter(|_| held.is_ok()).map(|why| cannot_save(path, why)));
    value.unwrap_or_default()
}

/// Writes what `change` makes of the file as it is now, which another copy of the game may have
/// written since this one read it.
pub fn update<T: Serialize + DeserializeOwned>(
    path: &Path,
    change: impl FnOnce(Option<T>) -> T,
    warnings: &mut Vec<String>,
) {
    let written = lock(path).map_err(Box::from).and_then(|_held| {
        let (on_disk, is_writable) = recover(path, warnings);
        is_writable.and_then(|()| write(path, &change(on_disk)))
    });
    warnings.extend(written.err().map(|why| cannot_save(path, why)));
}

type Written = Result<(), Box<dyn Error>>;

/// Gives the best value that there is, and whether the file may now be written over.
fn recover<T: Serialize + DeserializeOwned>(
    path: &Path,
    warnings: &mut Vec<String>,
) -> (Option<T>, Written) {
    let copy_path = good_copy(path);
    let problem = match read(path) {
        Reading::Missing => return (None, Ok(())),
        Reading::Good(_) if is_cut_short(path, &copy_path) => {
            Problem::in_file(path.display().to_string(), "it is cut short")
        }
        Reading::Good(value) => return (Some(value), Ok(())),
        Reading::Damaged(problem) => problem,
        Reading::Newer => {
            return (None, Err("it is from a newer Star Picket, and is left as it is".into()));
        }
    };
    let copy = match read(&copy_path) {
        Reading::Good(copy) => Some(copy),
        _ => None,
    };
    let mut warning = problem.to_string().lines().next().unwrap_or_default().to_owned() + "\n";
    let mended = disk::set_aside(path).map_err(Box::from).and_then(|where_to| {
        warning += &format!("{where_to} ");
        match &copy {
            Some(copy) => write(path, copy),
            None if copy_path.exists() => Ok(disk::set_aside(&copy_path).map(drop)?),
            None => Ok(()),
        }
    });
    warning += if copy.is_some() { "The last good copy is in use." } else { "Starting afresh." };
    warnings.push(warning);
    (copy, mended)
}

/// A file that was cut between two lines is still valid TOML. Only its copy shows the loss.
fn is_cut_short(path: &Path, copy_path: &Path) -> bool {
    let (Ok(file), Ok(copy)) = (Source::read(path), Source::read(copy_path)) else { return false };
    copy.text.strip_prefix(&file.text).is_some_and(|lost| !lost.trim().is_empty())
}

fn write(path: &Path, value: &impl Serialize) -> Written {
    let text = format!("format = {FORMAT}\n{}", toml::to_string(value)?);
    Ok(disk::write_with_copy(path, text.as_bytes())?)
}

/// Keeps other copies of the game out until it is dropped.
fn lock(path: &Path) -> io::Result<File> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    let file = File::create(path.with_added_extension("lock"))?;
    file.lock()?;
    Ok(file)
}

fn read<T: DeserializeOwned>(path: &Path) -> Reading<T> {
    match path.exists().then(|| Source::read(path)) {
        None => Reading::Missing,
        Some(Err(problem)) => Reading::Damaged(problem),
        Some(Ok(source)) => parse(&source.text)
            .unwrap_or_else(|fault| Reading::Damaged(source.problem_at(fault.byte, fault.cause))),
    }
}

fn parse<T: DeserializeOwned>(text: &str) -> Result<Reading<T>, Fault> {
    if text.trim().is_empty() {
        return Err(Fault::at(0, "it is empty"));
    }
    let mut document = DeTable::parse(text)?;
    // One that a player wrote by hand needn't say.
    let format = document.get_mut().remove("format");
    let format = format.map(|it| serde::Deserialize::deserialize(it.into_deserializer()));
    Ok(match format.transpose()?.unwrap_or(FORMAT) {
        ..=FORMAT => Reading::Good(T::deserialize(document.into_deserializer())?),
        _ => Reading::Newer,
    })
}
