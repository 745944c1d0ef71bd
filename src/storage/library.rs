//! The player's runs: one file each, in a folder for each category.
//!
//! A resumed run is written to a new file, and the old file is removed only after that succeeds. So
//! two copies of the game never write the same file, and need no lock. Files are ordered by a
//! number at the start of their names, because the clock can be wrong.

use super::{
    disk::{self, Recovery, backup_path, cannot_save},
    progress::Progress,
};
use crate::{
    content::error::FileError,
    run::{
        file::{self, EXTENSION, Label, OpenError},
        recording::Recording,
    },
    sim::world::Outcome,
    words::Message,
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

pub const MAX_SAVED: usize = 10;
/// Best runs are kept as well, and don't count towards this.
pub const MAX_RECENT: usize = 50;
pub const MAX_TRY_OUTS: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RunCategory {
    /// Runs that were left in mid-mission. The title's Continue button resumes the newest.
    Saved,
    /// Saves that Continue no longer offers. They are never pruned.
    Unfinished,
    Recent,
    /// Runs of a mission file that has since been edited.
    TryOuts,
    /// Runs that the player chose to keep. They are never pruned.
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
        Some(progress.best(&self.label.score_key()?, self.label.difficulty)?.score)
    }
}

#[derive(Clone)]
pub struct Library {
    pub folder: PathBuf,
    /// The last file number that this process used. That file may not have been written yet.
    last_number: Arc<AtomicU64>,
}

impl Library {
    pub fn new(folder: PathBuf) -> Self {
        Self { folder, last_number: Arc::default() }
    }

    /// A unique file name for a run.
    pub fn new_name(recording: &Recording) -> String {
        let stage = recording.setup.stage.id().unwrap_or("custom");
        format!("{stage}-{}.{EXTENSION}", disk::unique_stem())
    }

    /// A unique file name that starts with a higher number than any existing run has.
    pub fn next_name(&self, recording: &Recording) -> String {
        let paths = RunCategory::ALL
            .into_iter()
            .flat_map(|category| disk::files_in(&self.folder_of(category)));
        let highest = paths.filter_map(|path| file_number(&path)).max().unwrap_or(0);
        let number = highest.max(self.last_number.load(Relaxed)).saturating_add(1);
        self.last_number.store(number, Relaxed);
        format!("{number:06}_{}", Self::new_name(recording))
    }

    /// Writes a run. Then it removes the run's older copies: `resumed`, and any file of the same
    /// name in another category.
    pub fn put(
        &self,
        category: RunCategory,
        name: &str,
        recording: &Recording,
        resumed: Option<&Path>,
    ) -> Result<(), Message> {
        let folder = self.folder_of(category);
        let write =
            if category == RunCategory::Saved { disk::write_with_backup } else { disk::write };
        (fs::create_dir_all(&folder).and_then(|()| file::encode(recording)))
            .and_then(|bytes| write(&folder.join(name), &bytes))
            .map_err(|error| cannot_save(&folder, &error))?;
        resumed.into_iter().for_each(remove);
        let others = [RunCategory::Saved, RunCategory::Unfinished, RunCategory::Recent];
        for other in others.into_iter().filter(|&other| other != category) {
            remove(&self.folder_of(other).join(name));
        }
        Ok(())
    }

    /// Lists runs newest first, with unnumbered files last. A damaged file is set aside, and
    /// restored from its backup if it has one.
    pub fn list(&self, categories: &[RunCategory], warnings: &mut Vec<Message>) -> Vec<Entry> {
        let mut entries = Vec::new();
        for &category in categories {
            let paths: Vec<_> = disk::files_in(&self.folder_of(category)).collect();
            for path in paths.into_iter().filter(|path| file::is_run_file(path)) {
                let Some(label) = read_label_or_recover(&path, warnings) else { continue };
                let Ok(written) = path.metadata().and_then(|file| file.modified()) else {
                    continue;
                };
                entries.push(Entry { path, category, written, label });
            }
        }
        entries.sort_by_cached_key(|entry| {
            Reverse((file_number(&entry.path), entry.written, entry.path.clone()))
        });
        entries
    }

    /// Moves a run to another category, renaming it if its name is taken there.
    pub fn recategorise(&self, path: &Path, category: RunCategory) -> Result<(), Message> {
        let folder = self.folder_of(category);
        if path.parent() == Some(&folder) {
            return Ok(());
        }
        let mut target = folder.join(path.file_name().unwrap_or_default());
        while target.exists() {
            target.set_extension(format!("again.{EXTENSION}"));
        }
        (fs::create_dir_all(&folder).and_then(|()| fs::rename(path, &target)))
            .map(|()| remove(path))
            .map_err(|error| cannot_save(&target, &error))
    }

    /// Enforces each category's limit. It deletes only old replays and try-outs, and never a save,
    /// a best run or a file that it can't read.
    pub fn prune(&self, progress: &Progress, warnings: &mut Vec<Message>) {
        let entries =
            self.list(&[RunCategory::Saved, RunCategory::Recent, RunCategory::TryOuts], warnings);
        let in_category = |category| entries.iter().filter(move |entry| entry.category == category);
        for (rank, saved) in in_category(RunCategory::Saved).enumerate() {
            let mut newer = entries.iter().take_while(|other| other.path != saved.path);
            if rank >= MAX_SAVED || newer.any(|other| supersedes(other, saved)) {
                warnings.extend(self.recategorise(&saved.path, RunCategory::Unfinished).err());
            }
        }
        let bests = best_runs(in_category(RunCategory::Recent), progress);
        let ordinary =
            in_category(RunCategory::Recent).filter(|entry| !bests.contains(&&entry.path));
        let old =
            ordinary.skip(MAX_RECENT).chain(in_category(RunCategory::TryOuts).skip(MAX_TRY_OUTS));
        old.for_each(|entry| remove(&entry.path));
        RunCategory::ALL
            .into_iter()
            .for_each(|category| disk::remove_stale_temp_files(&self.folder_of(category)));
    }

    fn folder_of(&self, category: RunCategory) -> PathBuf {
        self.folder.join(category.folder())
    }
}

/// The number that [`Library::next_name`] put at the start of the file's name.
fn file_number(path: &Path) -> Option<u64> {
    path.file_name()?.to_str()?.split_once('_')?.0.parse().ok()
}

/// Continue should not offer a save of a mission that the player has since won.
fn supersedes(later: &Entry, saved: &Entry) -> bool {
    let (won, left) = (&later.label, &saved.label);
    (won.outcome, won.marks.bot) == (Outcome::Won, false)
        && (won.score_key(), won.difficulty) == (left.score_key(), left.difficulty)
}

/// For each mission and difficulty, the best win and the best run that was not a win. A score above
/// the player's record must be somebody else's run, so such runs are ranked separately.
fn best_runs<'a>(
    newest_first: impl Iterator<Item = &'a Entry>,
    progress: &Progress,
) -> Vec<&'a PathBuf> {
    let mut bests = BTreeMap::new();
    for entry in newest_first.filter(|entry| !entry.label.marks.bot && entry.label.score > 0) {
        let Label { difficulty, outcome, score, .. } = entry.label;
        let is_own = entry.score_to_beat(progress) >= Some(score);
        let ranking = (entry.label.score_key(), difficulty, outcome == Outcome::Won, is_own);
        let best = bests.entry(ranking).or_insert(entry);
        // Of equal scores, the oldest is the best.
        if score >= best.label.score {
            *best = entry;
        }
    }
    bests.into_values().map(|entry| &entry.path).collect()
}

fn read_label_or_recover(path: &Path, warnings: &mut Vec<Message>) -> Option<Label> {
    let error = match file::read_label(path) {
        Ok(label) => return Some(label),
        // Another copy of the game has just moved it.
        Err(OpenError::Unreadable(error)) if error.kind() == io::ErrorKind::NotFound => {
            return None;
        }
        Err(error) => error,
    };
    let is_damaged = matches!(error, OpenError::Damaged(_));
    let warning = FileError::in_file(path.display().to_string(), error.message()).message();
    if is_damaged && let Ok(aside) = disk::move_aside(path) {
        let backup = backup_path(path);
        let label = file::read_label(&backup).ok().filter(|_| fs::rename(&backup, path).is_ok());
        let recovery = if label.is_some() { Recovery::RestoredBackup } else { Recovery::None };
        warnings.push(disk::damage_warning(warning, &aside, recovery));
        return label;
    }
    warnings.push(warning);
    None
}

/// Removes a run and its backup. A failure is ignored, because the next pruning tries again.
fn remove(path: &Path) {
    for path in [&backup_path(path), path] {
        let _ = fs::remove_file(path);
    }
}
