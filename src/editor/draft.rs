//! Unsaved work, kept in the data folder so that it outlives a quit or a crash.

use super::folder;
use crate::storage::disk;
use serde::{Deserialize, Serialize};
use std::{
    fs::{self, File},
    io,
    path::{Path, PathBuf},
};

#[derive(Serialize, Deserialize)]
pub struct Draft {
    pub title: String,
    /// The file that it will be saved to, if it has one yet.
    pub path: Option<PathBuf>,
    /// A hash of that file as the work started from it.
    pub base: Option<u64>,
    pub text: String,
}

/// Where one editor keeps its draft. It is locked, so that no other offers it while that one runs.
pub struct Slot {
    path: PathBuf,
    _lock: File,
}

impl Slot {
    pub fn create(data_folder: &Path) -> io::Result<Self> {
        let folder = data_folder.join("drafts");
        fs::create_dir_all(&folder)?;
        Self::claim(folder.join(format!("{}.json", disk::unique_stem())))
    }

    /// The drafts that no running editor has, newest first.
    pub fn abandoned(data_folder: &Path) -> impl Iterator<Item = (Self, Draft)> + use<> {
        folder::files(&data_folder.join("drafts"), "json").into_iter().rev().filter_map(|path| {
            let slot = Self::claim(path).ok()?;
            let draft = serde_json::from_slice(&fs::read(&slot.path).ok()?).ok()?;
            Some((slot, draft))
        })
    }

    pub fn write(&self, draft: &Draft) -> io::Result<()> {
        disk::write(&self.path, &serde_json::to_vec(draft)?)
    }

    /// A draft that can't be removed is only offered once more.
    pub fn clear(self) {
        for path in [&self.path, &self.path.with_extension("lock")] {
            let _ = fs::remove_file(path);
        }
    }

    fn claim(path: PathBuf) -> io::Result<Self> {
        let lock = File::create(path.with_extension("lock"))?;
        lock.try_lock()?;
        Ok(Self { path, _lock: lock })
    }
}
