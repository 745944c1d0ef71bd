//! Writing files so that being killed, or losing power, leaves the old one or the new one, whole.

use crate::run::setup::random_bits;
use atomic_write_file::AtomicWriteFile;
use std::{
    fs,
    io::{self, Write},
    iter,
    path::{Path, PathBuf},
    time::{Duration, SystemTime},
};

/// No write takes this long, so a temporary file this old belongs to nobody. If the clock has
/// jumped and it does, that write fails and is tried again.
const STALE: Duration = Duration::from_secs(600);
/// Links that lead to links, any more often than this, go round in a circle.
const MOST_LINKS: usize = 40;

/// A link is written through, and a device or a pipe written to. A read-only file is left alone.
pub fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    match path.metadata() {
        Ok(facts) if !facts.is_file() => return fs::write(path, bytes),
        Ok(facts) if facts.permissions().readonly() => {
            return Err(io::Error::new(io::ErrorKind::PermissionDenied, "it is read-only"));
        }
        Err(why) if why.kind() != io::ErrorKind::NotFound => return Err(why),
        _ => {}
    }
    let mut file = AtomicWriteFile::open(follow_links(path))?;
    file.write_all(bytes)?;
    file.commit()
}

/// Unlike `canonicalize`, it also follows a link to a file that isn't there yet.
pub fn follow_links(path: &Path) -> PathBuf {
    let follow = |link: &PathBuf| Some(link.parent()?.join(link.read_link().ok()?));
    iter::successors(Some(path.to_owned()), follow).take(MOST_LINKS).last().unwrap_or_default()
}

/// Leaves a copy beside it, for the day that something else damages the file.
pub fn write_with_copy(path: &Path, bytes: &[u8]) -> io::Result<()> {
    write(path, bytes)?;
    write(&good_copy(path), bytes)
}

pub fn good_copy(path: &Path) -> PathBuf {
    path.with_added_extension("good")
}

/// Keeps a copy of a damaged file, which may then be written over. However often that fails and
/// this is called again, it makes only one. Gives the copy.
pub fn copy_aside(path: &Path) -> io::Result<PathBuf> {
    let bytes = fs::read(path)?;
    let aside = name_aside(path, |taken| fs::read(taken).is_ok_and(|theirs| theirs == bytes));
    write(&aside, &bytes).map(|()| aside)
}

/// Renames a damaged file, which needs no room on the disk. Gives its new path.
pub fn move_aside(path: &Path) -> io::Result<PathBuf> {
    let aside = name_aside(path, |_| false);
    fs::rename(path, &aside).map(|()| aside)
}

fn name_aside(path: &Path, can_replace: impl Fn(&Path) -> bool) -> PathBuf {
    let mut names = (1..).map(|number| path.with_added_extension(format!("bad{number}")));
    names.find(|name| name.symlink_metadata().is_err() || can_replace(name)).unwrap_or_default()
}

pub fn was_set_aside(aside: &Path) -> String {
    format!("It was set aside as {}.", aside.file_name().unwrap_or_default().display())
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
        // One that is dated in the future was left while the clock was wrong.
        let apart =
            |written: SystemTime| written.elapsed().unwrap_or_else(|early| early.duration());
        let age = || path.metadata().and_then(|it| it.modified()).map(apart).ok();
        if is_temporary && age().is_some_and(|age| age > STALE) {
            // It only wastes a little room, and the next launch will try again.
            let _ = fs::remove_file(&path);
        }
    }
}

/// For a new file's name: the time, and something random in case the clock repeats itself.
pub fn unique_stem() -> String {
    format!("{}-{:08x}", jiff::Timestamp::now().strftime("%Y-%m-%d-%H%M%S"), random_bits() as u32)
}

pub fn cannot_save(path: &Path, why: impl std::fmt::Display) -> String {
    format!("Can't save {}: {why}", path.display())
}
