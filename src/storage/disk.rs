//! Writing files so that being killed, or losing power, leaves the old one or the new one, whole.

use atomic_write_file::AtomicWriteFile;
use std::{
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
    time::Duration,
};

/// No write takes this long, so a temporary file this old belongs to nobody.
const STALE: Duration = Duration::from_secs(600);

pub fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // A link is written through, and a device or a pipe written to; neither is replaced.
    let path = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    if path.exists() && !path.is_file() {
        return fs::write(path, bytes);
    }
    let mut file = AtomicWriteFile::open(path)?;
    file.write_all(bytes)?;
    file.commit()
}

/// Leaves a copy beside it, for the day that something else damages the file.
pub fn write_with_copy(path: &Path, bytes: &[u8]) -> io::Result<()> {
    write(path, bytes)?;
    write(&good_copy(path), bytes)
}

pub fn good_copy(path: &Path) -> PathBuf {
    path.with_added_extension("good")
}

/// Moves a damaged file out of harm's way, and gives a sentence that says so.
pub fn set_aside(path: &Path) -> io::Result<String> {
    let mut names = (1..).map(|number| path.with_added_extension(format!("bad{number}")));
    let aside = names.find(|name| !name.exists()).unwrap_or_default();
    fs::rename(path, &aside)?;
    Ok(format!("It was set aside as {}.", aside.file_name().unwrap_or_default().display()))
}

/// Nothing, if the folder can't be read.
pub fn files_in(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}

/// Removes what writes that were killed left behind, which are named like `.progress.toml.Xy12Ab`.
pub fn sweep(folder: &Path) {
    for path in files_in(folder) {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let is_temporary = name.starts_with('.')
            && (name.contains(".toml.") || name.contains(".run."))
            && path.extension().is_some_and(|random| random.len() == 6);
        let age = || path.metadata().ok()?.modified().ok()?.elapsed().ok();
        if is_temporary && age().is_some_and(|age| age > STALE) {
            // It only wastes a little room, and the next launch will try again.
            let _ = fs::remove_file(&path);
        }
    }
}

pub fn cannot_save(path: &Path, why: impl std::fmt::Display) -> String {
    format!("Can't save {}: {why}", path.display())
}
