//! Notices when a file is saved. It looks at the path, not at an open file, so it makes no
//! difference whether an editor writes in place or renames a new file over the old.

use std::{
    path::{Path, PathBuf},
    time::SystemTime,
};

/// When a file was last written and how long it is, or None if it doesn't exist.
pub type FileStamp = Option<(SystemTime, u64)>;

pub fn stamp(path: &Path) -> FileStamp {
    let metadata = path.metadata().ok()?;
    Some((metadata.modified().ok()?, metadata.len()))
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

    /// Returns true once for each save. It waits until two calls in a row see the same stamp,
    /// because the first may have caught the file half written.
    pub fn has_changed(&mut self) -> bool {
        let now = stamp(&self.path);
        let has_changed = now == self.last_seen && now != self.reported;
        self.last_seen = now;
        if has_changed {
            self.reported = now;
        }
        has_changed
    }
}
