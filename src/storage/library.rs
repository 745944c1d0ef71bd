//! The player's runs: a file each, on one of several shelves.
//!
//! Every sitting writes a file of its own, and removes the one that it resumed only once it has
//! written all of that again. So two copies of the game never write the same file, and need no lock.
//! A file's name starts with a number that only goes up, since a clock can be wrong.

use super::{
    disk::{self, cannot_save, good_copy},
    progress::Progress,
};
use crate::{
    run::{
        file::{self, EXTENSION, Label, OpenError},
        recording::Recording,
    },
    sim::world::Outcome,
};
use std::{
    cmp::Reverse,
    collections::BTreeMap,
    fs, io,
    path::{Path, PathBuf},
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering::Relaxed},
    },
    time::SystemTime,
};

pub const MOST_SAVED: usize = 10;
/// Besides the bests.
pub const MOST_RECENT: usize = 50;
pub const MOST_TRY_OUTS: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RunCategory {
    /// Left in mid-mission. Continue offers the newest.
    Saved,
    /// Saves that Continue no longer offers. They are never pruned.
    Unfinished,
    Recent,
    /// Runs of a mission file that was then changed.
    TryOuts,
    /// By the player's choice, and never pruned.
    Kept,
}

impl RunCategory {
    pub const ALL: [Self; 5] =
        [Self::Saved, Self::Unfinished, Self::Recent, Self::TryOuts, Self::Kept];

    fn folder(self) -> &'static str {
        match self {
            Self::Saved => "saved",
            Self::Unfinished => "unfinished",
            Self::Recent => "recent",
            Self::TryOuts => "try-outs",
            Self::Kept => "kept",
        }
    }
}

#[derive(Clone, Debug)]
pub struct Entry {
    pub path: PathBuf,
    pub category: RunCategory,
    pub written: SystemTime,
    pub label: Label,
}

impl Entry {
    /// The best score in the player's progress for this run's mission and difficulty.
    pub fn score_to_beat(&self, progress: &Progress) -> Option<u64> {
        Some(progress.best(&self.label.record_name()?, self.label.difficulty)?.score)
    }
}

#[derive(Clone)]
pub struct Library {
    pub folder: PathBuf,
    /// The last that this copy of the game gave out, whose run may not be on the disk yet.
    last_number: Arc<AtomicU64>,
}

impl Library {
    pub fn new(folder: PathBuf) -> Self {
        Self { folder, last_number: Arc::default() }
    }

    /// A file name that no other sitting has.
    pub fn new_name(recording: &Recording) -> String {
        let stage = recording.setup.stage.id().unwrap_or("custom");
        format!("{stage}-{}.{EXTENSION}", disk::unique_stem())
    }

    /// The same, numbered after every run that there is.
    pub fn next_name(&self, recording: &Recording) -> String {
        let paths = RunCategory::ALL
            .into_iter()
            .flat_map(|category| disk::files_in(&self.category(category)));
        let highest = paths.filter_map(|path| number_of(&path)).max().unwrap_or(0);
        let number = highest.max(self.last_number.load(Relaxed)).saturating_add(1);
        self.last_number.store(number, Relaxed);
        format!("{number:06}_{}", Self::new_name(recording))
    }

    /// Writes a run, and then removes the earlier saves of it: under the same name, and `resumed`.
    pub fn put(
        &self,
        category: RunCategory,
        name: &str,
        recording: &Recording,
        resumed: Option<&Path>,
    ) -> Result<(), String> {
        let folder = self.category(category);
        let write =
            if category == RunCategory::Saved { disk::write_with_copy } else { disk::write };
        (fs::create_dir_all(&folder).and_then(|()| file::encode(recording)))
            .and_then(|bytes| write(&folder.join(name), &bytes))
            .map_err(|why| cannot_save(&folder, why))?;
        resumed.into_iter().for_each(remove);
        let others = [RunCategory::Saved, RunCategory::Unfinished, RunCategory::Recent];
        others
            .iter()
            .filter(|&&it| it != category)
            .for_each(|&it| remove(&self.category(it).join(name)));
        Ok(())
    }

    /// Newest first, with any that have no number last. A damaged file is set aside, and its good
    /// copy takes its place.
    pub fn list(&self, categories: &[RunCategory], warnings: &mut Vec<String>) -> Vec<Entry> {
        let mut entries = Vec::new();
        for &category in categories {
            let paths: Vec<_> = disk::files_in(&self.category(category)).collect();
            for path in paths.into_iter().filter(|path| file::is_run_file(path)) {
                let Some(label) = label_or_mend(&path, warnings) else { continue };
                let Ok(written) = path.metadata().and_then(|it| it.modified()) else { continue };
                entries.push(Entry { path, category, written, label });
            }
        }
        entries
            .sort_by_cached_key(|it| Reverse((number_of(&it.path), it.written, it.path.clone())));
        entries
    }

    /// Moves a run to another shelf, and never over a file that is there.
    pub fn recategorise(&self, path: &Path, category: RunCategory) -> Result<(), String> {
        let folder = self.category(category);
        let mut target = folder.join(path.file_name().unwrap_or_default());
        while target.exists() {
            target.set_extension(format!("again.{EXTENSION}"));
        }
        (fs::create_dir_all(&folder).and_then(|()| fs::rename(path, &target)))
            .map(|()| remove(path))
            .map_err(|why| cannot_save(&target, why))
    }

    /// Brings the shelves within their caps. It removes only old replays and try-outs: never a
    /// save, a best, or what can't be read.
    pub fn prune(&self, progress: &Progress, warnings: &mut Vec<String>) {
        let entries =
            self.list(&[RunCategory::Saved, RunCategory::Recent, RunCategory::TryOuts], warnings);
        let on = |category| entries.iter().filter(move |entry| entry.category == category);
        for (rank, saved) in on(RunCategory::Saved).enumerate() {
            let mut newer = entries.iter().take_while(|other| other.path != saved.path);
            if rank >= MOST_SAVED || newer.any(|other| supersedes(other, saved)) {
                warnings.extend(self.recategorise(&saved.path, RunCategory::Unfinished).err());
            }
        }
        let bests = bests(on(RunCategory::Recent), progress);
        let ordinary = on(RunCategory::Recent).filter(|entry| !bests.contains(&&entry.path));
        let old = ordinary.skip(MOST_RECENT).chain(on(RunCategory::TryOuts).skip(MOST_TRY_OUTS));
        old.for_each(|entry| remove(&entry.path));
        RunCategory::ALL.into_iter().for_each(|category| disk::sweep(&self.category(category)));
    }

    fn category(&self, category: RunCategory) -> PathBuf {
        self.folder.join(category.folder())
    }
}

/// That which [`Library::next_name`] gave it.
fn number_of(path: &Path) -> Option<u64> {
    path.file_name()?.to_str()?.split_once('_')?.0.parse().ok()
}

/// A mission that the player has since won is not one that Continue should lead back to.
fn supersedes(later: &Entry, saved: &Entry) -> bool {
    let (won, left) = (&later.label, &saved.label);
    (won.outcome, won.marks.bot) == (Outcome::Won, false)
        && (won.record_name(), won.difficulty) == (left.record_name(), left.difficulty)
}

/// For each mission and difficulty, the best win and the best of the rest. A score above the
/// player's own record is somebody else's, so it stays too, but displaces neither.
fn bests<'a>(
    newest_first: impl Iterator<Item = &'a Entry>,
    progress: &Progress,
) -> Vec<&'a PathBuf> {
    let mut bests = BTreeMap::new();
    for entry in newest_first.filter(|it| !it.label.marks.bot && it.label.score > 0) {
        let Label { difficulty, outcome, score, .. } = entry.label;
        let is_own = entry.score_to_beat(progress) >= Some(score);
        let contest = (entry.label.record_name(), difficulty, outcome == Outcome::Won, is_own);
        let best = bests.entry(contest).or_insert(entry);
        // Of equal scores, the oldest is the best.
        if score >= best.label.score {
            *best = entry;
        }
    }
    bests.into_values().map(|entry| &entry.path).collect()
}

fn label_or_mend(path: &Path, warnings: &mut Vec<String>) -> Option<Label> {
    let error = match file::read_label(path) {
        Ok(label) => return Some(label),
        // Another copy of the game has just moved it.
        Err(OpenError::Unreadable(why)) if why.kind() == io::ErrorKind::NotFound => return None,
        Err(error) => error,
    };
    let (mut warning, mut mended) = (format!("{}: {error}", path.display()), None);
    if matches!(error, OpenError::Damaged(_))
        && let Ok(aside) = disk::move_aside(path)
    {
        let copy = good_copy(path);
        mended = file::read_label(&copy).ok().filter(|_| fs::rename(&copy, path).is_ok());
        warning += &format!("\n{}", disk::was_set_aside(&aside));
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
