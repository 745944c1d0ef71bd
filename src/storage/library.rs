//! The player's runs: a file each, on one of three shelves.
//!
//! Every sitting writes a file of its own, and removes the one that it resumed only once it has
//! written all of that again. So two copies of the game never write the same file, and need no lock.

use super::disk::{self, cannot_save, good_copy};
use crate::{
    run::{
        file::{self, EXTENSION, Label, Rejection},
        recording::Recording,
    },
    sim::world::Outcome,
};
use std::{
    cmp::Reverse,
    collections::BTreeMap,
    fs, io,
    path::{Path, PathBuf},
    time::SystemTime,
};

pub const MOST_SAVED: usize = 10;
/// Besides the best of each mission and difficulty.
pub const MOST_RECENT: usize = 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shelf {
    /// Left in mid-mission. Continue offers the newest.
    Saved,
    Recent,
    /// By the player's choice, and never pruned.
    Kept,
}

impl Shelf {
    pub const ALL: [Self; 3] = [Self::Saved, Self::Recent, Self::Kept];

    fn folder(self) -> &'static str {
        match self {
            Self::Saved => "saved",
            Self::Recent => "recent",
            Self::Kept => "kept",
        }
    }
}

#[derive(Clone, Debug)]
pub struct Entry {
    pub path: PathBuf,
    pub shelf: Shelf,
    pub written: SystemTime,
    pub label: Label,
    /// Whether no run of its mission and difficulty, played by hand, scored more.
    pub is_best: bool,
}

#[derive(Clone)]
pub struct Library {
    pub folder: PathBuf,
}

impl Library {
    /// A file name that no other sitting has, or will have.
    pub fn new_name(recording: &Recording) -> String {
        let now = jiff::Timestamp::now().strftime("%Y-%m-%d-%H%M%S-%6f");
        let stage = recording.setup.stage.id().unwrap_or("custom");
        format!("{now}-{stage}-{}.{EXTENSION}", std::process::id())
    }

    /// Writes a run, and then removes the earlier saves of it: under the same name, and `resumed`.
    pub fn put(
        &self,
        shelf: Shelf,
        name: &str,
        recording: &Recording,
        resumed: Option<&Path>,
    ) -> Result<(), String> {
        let (folder, saved) = (self.shelf(shelf), self.shelf(Shelf::Saved));
        let write = if shelf == Shelf::Saved { disk::write_with_copy } else { disk::write };
        (fs::create_dir_all(&folder).and_then(|()| file::encode(recording)))
            .and_then(|bytes| write(&folder.join(name), &bytes))
            .map_err(|why| cannot_save(&folder, why))?;
        resumed.filter(|path| path.parent() == Some(&saved)).into_iter().for_each(remove);
        if shelf != Shelf::Saved {
            remove(&saved.join(name));
        }
        Ok(())
    }

    /// Newest first. A damaged file is set aside, and its good copy takes its place.
    pub fn list(&self, shelves: &[Shelf], warnings: &mut Vec<String>) -> Vec<Entry> {
        let mut entries = Vec::new();
        for &shelf in shelves {
            let paths: Vec<_> = disk::files_in(&self.shelf(shelf)).collect();
            for path in paths.into_iter().filter(|path| file::is_run_file(path)) {
                let Some(label) = label_or_mend(&path, warnings) else { continue };
                let Ok(written) = path.metadata().and_then(|it| it.modified()) else { continue };
                entries.push(Entry { path, shelf, written, label, is_best: false });
            }
        }
        entries.sort_by_cached_key(|entry| Reverse((entry.written, entry.path.clone())));
        mark_bests(&mut entries);
        entries
    }

    /// Moves a run to another shelf, and never over a file that is there.
    pub fn shelve(&self, path: &Path, shelf: Shelf) -> Result<(), String> {
        let folder = self.shelf(shelf);
        let mut target = folder.join(path.file_name().unwrap_or_default());
        while target.exists() {
            target.set_extension(format!("again.{EXTENSION}"));
        }
        (fs::create_dir_all(&folder).and_then(|()| fs::rename(path, &target)))
            .map(|()| remove(path))
            .map_err(|why| cannot_save(&target, why))
    }

    /// Brings the shelves within their caps. What can't be read is never removed.
    pub fn prune(&self, warnings: &mut Vec<String>) {
        let entries = self.list(&Shelf::ALL, warnings);
        let on = |shelf| entries.iter().filter(move |entry| entry.shelf == shelf);
        for (place, saved) in on(Shelf::Saved).enumerate() {
            if place >= MOST_SAVED || entries.iter().any(|other| supersedes(other, saved)) {
                warnings.extend(self.shelve(&saved.path, Shelf::Recent).err());
            }
        }
        let entries = self.list(&[Shelf::Recent, Shelf::Kept], warnings);
        let ordinary = entries.iter().filter(|it| it.shelf == Shelf::Recent && !it.is_best);
        ordinary.skip(MOST_RECENT).for_each(|entry| remove(&entry.path));
        Shelf::ALL.into_iter().for_each(|shelf| disk::sweep(&self.shelf(shelf)));
    }

    fn shelf(&self, shelf: Shelf) -> PathBuf {
        self.folder.join(shelf.folder())
    }
}

/// A mission that the player has since won is not one that Continue should lead back to.
fn supersedes(later: &Entry, saved: &Entry) -> bool {
    let (won, left) = (&later.label, &saved.label);
    (won.outcome, won.marks.bot) == (Outcome::Won, false)
        && later.written > saved.written
        && won.stage.is_some()
        && (&won.stage, won.difficulty) == (&left.stage, left.difficulty)
}

/// Of equal scores, the oldest is the best.
fn mark_bests(newest_first: &mut [Entry]) {
    let mut bests = BTreeMap::new();
    for (place, Entry { label, shelf, .. }) in newest_first.iter().enumerate() {
        let counts = *shelf != Shelf::Saved && !label.marks.bot && label.score > 0;
        if let Some(stage) = label.stage.clone().filter(|_| counts) {
            let best = bests.entry((stage, label.difficulty)).or_insert((0, place));
            *best = (label.score, place).max(*best);
        }
    }
    bests.into_values().for_each(|(_, place)| newest_first[place].is_best = true);
}

fn label_or_mend(path: &Path, warnings: &mut Vec<String>) -> Option<Label> {
    let rejection = match file::read_label(path) {
        Ok(label) => return Some(label),
        // Another copy of the game has just moved it.
        Err(Rejection::Unreadable(why)) if why.kind() == io::ErrorKind::NotFound => return None,
        Err(rejection) => rejection,
    };
    let (mut warning, mut mended) = (format!("{}: {rejection}", path.display()), None);
    if matches!(rejection, Rejection::Damaged(_))
        && let Ok(where_to) = disk::set_aside(path)
    {
        let copy = good_copy(path);
        mended = file::read_label(&copy).ok().filter(|_| fs::rename(&copy, path).is_ok());
        warning += &format!("\n{where_to}");
        warning.extend(mended.is_some().then_some(" The last good copy is in use."));
    }
    warnings.push(warning);
    mended
}

/// With its good copy. One that can't be removed now is tried again by the next pruning.
fn remove(path: &Path) {
    for path in [&good_copy(path), path] {
        let _ = fs::remove_file(path);
    }
}
