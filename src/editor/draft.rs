//! Unsaved work, kept in the data folder so that it survives a quit or a crash.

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
    /// The hash that the file had when the work began, to detect outside changes.
    #[serde(rename = "base")]
    pub file_hash: Option<u64>,
    pub text: String,
}

/// The file that holds one editor's draft. It is locked, so that other running editors skip it.
pub struct DraftFile {
    path: PathBuf,
    _lock: File,
}

impl DraftFile {
    pub fn create(data_folder: &Path) -> io::Result<Self> {
        let folder = data_folder.join("drafts");
        fs::create_dir_all(&folder)?;
        Self::lock(folder.join(format!("{}.json", disk::unique_stem())))
    }

    /// The drafts that no running editor has locked, newest first.
    pub fn abandoned(data_folder: &Path) -> impl Iterator<Item = (Self, Draft)> + use<> {
        folder::files(&data_folder.join("drafts"), "json").into_iter().rev().filter_map(|path| {
            let file = Self::lock(path).ok()?;
            let draft = serde_json::from_slice(&fs::read(&file.path).ok()?).ok()?;
            Some((file, draft))
        })
    }

    pub fn write(&self, draft: &Draft) -> io::Result<()> {
        disk::write(&self.path, &serde_json::to_vec(draft)?)
    }

    /// A failure is ignored, because its only effect is that the draft is offered again.
    pub fn delete(self) {
        for path in [&self.path, &self.path.with_extension("lock")] {
            let _ = fs::remove_file(path);
        }
    }

    fn lock(path: PathBuf) -> io::Result<Self> {
        let lock = File::create(path.with_extension("lock"))?;
        lock.try_lock()?;
        Ok(Self { path, _lock: lock })
    }
}
