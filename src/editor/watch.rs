//! Notices when a file is saved. It looks at the path, not at an open file, so it makes no
//! difference whether an editor writes in place or renames a new file over the old.

use std::{
    path::{Path, PathBuf},
    time::SystemTime,
};

/// When a file was last written and how long it is, or None if it isn't there.
pub type FileStamp = Option<(SystemTime, u64)>;

pub fn stamp(path: &Path) -> FileStamp {
    let facts = path.metadata().ok()?;
    Some((facts.modified().ok()?, facts.len()))
}

pub struct Watch {
    pub path: PathBuf,
    reported: FileStamp,
    last_seen: FileStamp,
}

impl Watch {
    pub fn new(path: PathBuf) -> Self {
        let stamp = stamp(&path);
        Self { path, reported: stamp, last_seen: stamp }
    }

    /// True once for each save, at the second look that finds the file the same, since the first
    /// may have caught it half written or moved aside.
    pub fn has_changed(&mut self) -> bool {
        let now = stamp(&self.path);
        let has_settled = std::mem::replace(&mut self.last_seen, now) == now;
        has_settled && std::mem::replace(&mut self.reported, now) != now
    }
}
