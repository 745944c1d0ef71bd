//! Whether a file that a command was asked to write can be written without destroying anything.

use crate::{
    run::file::{self, OpenError},
    storage::disk,
};
use atomic_write_file::AtomicWriteFile;
use std::{
    fs::File,
    io::Read,
    path::{self, Path, PathBuf},
};

const PNG_SIGNATURE: &[u8; 8] = b"\x89PNG\r\n\x1a\n";

#[derive(Clone, Copy)]
pub enum Output {
    Run,
    Picture,
}

impl Output {
    /// It may replace only an empty file or an earlier one of its kind, and none of the `taken`
    /// files, each of which comes with the reason.
    pub fn check(self, path: &Path, taken: &[(&Path, &str)]) -> Result<(), String> {
        let metadata = path.metadata().ok();
        match &metadata {
            Some(metadata) if metadata.is_dir() => return Err("it is a folder".into()),
            // A device or a pipe holds nothing that could be lost.
            Some(metadata) if !metadata.is_file() => return Ok(()),
            _ => {}
        }
        let target = resolved(path);
        if let Some((_, reason)) = taken.iter().find(|(other, _)| resolved(other) == target) {
            return Err((*reason).into());
        }
        match (metadata, self) {
            (None, _) => try_to_create(&target),
            (Some(metadata), _) if metadata.permissions().readonly() => {
                Err("it is read-only".into())
            }
            (Some(metadata), _) if metadata.len() == 0 => Ok(()),
            (Some(_), Self::Run) => expect_run(path).and_then(|()| try_to_create(&target)),
            (Some(_), Self::Picture) => expect_picture(path),
        }
    }
}

fn expect_run(path: &Path) -> Result<(), String> {
    file::read_label(path).map(drop).map_err(|error| match error {
        OpenError::Damaged(_) => "it exists, and is not a sound run file".into(),
        other => other.to_string(),
    })
}

fn expect_picture(path: &Path) -> Result<(), String> {
    let mut file =
        File::options().read(true).write(true).open(path).map_err(|it| it.to_string())?;
    let mut start = [0; PNG_SIGNATURE.len()];
    let is_picture = file.read_exact(&mut start).is_ok() && start == *PNG_SIGNATURE;
    if is_picture { Ok(()) } else { Err("it exists, and is not a PNG picture".into()) }
}

/// Finds a missing or protected folder, and leaves nothing behind.
fn try_to_create(path: &Path) -> Result<(), String> {
    AtomicWriteFile::open(path).and_then(AtomicWriteFile::discard).map_err(|why| why.to_string())
}

/// One spelling for every way to name a file, even one that is not there yet.
fn resolved(path: &Path) -> PathBuf {
    let target = disk::follow_links(&path::absolute(path).unwrap_or_default());
    let in_real_folder = || Some(target.parent()?.canonicalize().ok()?.join(target.file_name()?));
    target.canonicalize().ok().or_else(in_real_folder).unwrap_or(target)
}
