//! Atomic file writes. A crash or a power cut leaves either the old file or the new one, complete.

use crate::{content::error::io_message, msg, run::setup::random_bits, words::Message};
use atomic_write_file::AtomicWriteFile;
use std::{
    fs,
    io::{self, Write},
    iter,
    path::{Path, PathBuf},
    time::{Duration, SystemTime},
};

/// No write takes this long, so an older temporary file has been abandoned. If the clock jumps and
/// a file that is in use is removed, that write fails and is retried.
const MAX_TEMP_FILE_AGE: Duration = Duration::from_secs(600);
/// A longer chain of symbolic links is treated as a loop.
const MAX_LINKS: usize = 40;

/// Replaces a file atomically, following symbolic links. A device or a pipe can't be replaced, so
/// it is written to directly. A read-only file is refused.
pub fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    match path.metadata() {
        Ok(metadata) if !metadata.is_file() => return fs::write(path, bytes),
        Ok(metadata) if metadata.permissions().readonly() => {
            return Err(io::Error::new(io::ErrorKind::PermissionDenied, msg!("storage-read-only")));
        }
        Err(error) if error.kind() != io::ErrorKind::NotFound => return Err(error),
        _ => {}
    }
    let mut file = AtomicWriteFile::open(follow_links(path))?;
    file.write_all(bytes)?;
    file.commit()
}

/// Unlike `canonicalize`, it also follows a link to a file that isn't there yet.
pub fn follow_links(path: &Path) -> PathBuf {
    let follow = |link: &PathBuf| Some(link.parent()?.join(link.read_link().ok()?));
    iter::successors(Some(path.to_owned()), follow).take(MAX_LINKS).last().unwrap_or_default()
}

/// Also writes a backup, which is restored if something else damages the file.
pub fn write_with_backup(path: &Path, bytes: &[u8]) -> io::Result<()> {
    write(path, bytes)?;
    write(&backup_path(path), bytes)
}

pub fn backup_path(path: &Path) -> PathBuf {
    path.with_added_extension("good")
}

/// Copies a damaged file so that it can safely be overwritten, and returns the copy's path. An
/// identical earlier copy is reused, so that retries don't pile up copies.
pub fn copy_aside(path: &Path) -> io::Result<PathBuf> {
    let bytes = fs::read(path)?;
    let aside =
        damaged_file_path(path, |taken| fs::read(taken).is_ok_and(|theirs| theirs == bytes));
    write(&aside, &bytes).map(|()| aside)
}

/// Renames a damaged file, and returns its new path. Unlike copying, this works on a full disk.
pub fn move_aside(path: &Path) -> io::Result<PathBuf> {
    let aside = damaged_file_path(path, |_| false);
    fs::rename(path, &aside).map(|()| aside)
}

fn damaged_file_path(path: &Path, can_replace: impl Fn(&Path) -> bool) -> PathBuf {
    let mut names = (1..).map(|number| path.with_added_extension(format!("bad{number}")));
    names.find(|name| name.symlink_metadata().is_err() || can_replace(name)).unwrap_or_default()
}

/// What was done about a damaged file, after it was set aside.
pub enum Recovery {
    RestoredBackup,
    ResetToDefault,
    None,
}

/// Tells the player that a file is damaged, where it now is, and what is used in its place.
pub fn damage_warning(error: Message, aside: &Path, recovery: Recovery) -> Message {
    let name = aside.file_name().unwrap_or_default().to_string_lossy();
    match recovery {
        Recovery::RestoredBackup => msg!("storage-restored", error, name),
        Recovery::ResetToDefault => msg!("storage-reset", error, name),
        Recovery::None => msg!("storage-set-aside", error, name),
    }
}

/// A folder that can't be read counts as empty.
pub fn files_in(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}

/// Removes the temporary files of interrupted writes, which are named like `.progress.toml.Xy12Ab`.
pub fn remove_stale_temp_files(folder: &Path) {
    for path in files_in(folder) {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let is_temporary = name.starts_with('.')
            && (name.contains(".toml.") || name.contains(".run."))
            && path.extension().is_some_and(|random| random.len() == 6);
        // A file dated in the future was left while the clock was wrong, and is stale too.
        let time_from_now =
            |written: SystemTime| written.elapsed().unwrap_or_else(|early| early.duration());
        let age =
            || path.metadata().and_then(|metadata| metadata.modified()).map(time_from_now).ok();
        if is_temporary && age().is_some_and(|age| age > MAX_TEMP_FILE_AGE) {
            // A failure only wastes a little space, and the next launch tries again.
            let _ = fs::remove_file(&path);
        }
    }
}

/// A name for a new file: the time, and a random part in case two files get the same time.
pub fn unique_stem() -> String {
    format!("{}-{:08x}", jiff::Timestamp::now().strftime("%Y-%m-%d-%H%M%S"), random_bits() as u32)
}

pub fn cannot_save(path: &Path, error: &io::Error) -> Message {
    msg!("storage-cannot-save", path = path.display(), cause = io_message(error))
}
