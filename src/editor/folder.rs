//! The folder of custom missions.

use crate::storage::disk;
use std::path::{Path, PathBuf};

const LONGEST_STEM: usize = 40;
/// Windows takes these for devices, whatever follows the dot.
const DEVICES: [&str; 6] = ["con", "prn", "aux", "nul", "com", "lpt"];

pub fn folder(data_folder: &Path) -> PathBuf {
    data_folder.join("missions")
}

/// The files in a folder that have this extension, in order of name. Hidden ones are left out,
/// since they are text editors' scratch.
pub fn files(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let is_wanted = |path: &PathBuf| {
        path.extension().is_some_and(|its| its.eq_ignore_ascii_case(extension))
            && path.file_name().is_some_and(|name| !name.as_encoded_bytes().starts_with(b"."))
            && path.is_file()
    };
    let mut paths: Vec<_> = disk::files_in(folder).filter(is_wanted).collect();
    paths.sort();
    paths
}

/// A path in `folder` that nothing has yet. Only a name's letters and digits get into it.
pub fn free_path(folder: &Path, name: &str) -> PathBuf {
    let name: String = name.to_lowercase().chars().take(LONGEST_STEM).collect();
    let words = name.split(|letter: char| !letter.is_alphanumeric());
    let mut stem = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join("-");
    if stem.is_empty() {
        stem = "mission".into();
    } else if DEVICES.contains(&stem.trim_end_matches(char::is_numeric)) {
        stem += "-mission";
    }
    let mut path = folder.join(format!("{stem}.toml"));
    for number in 2.. {
        if path.symlink_metadata().is_err() {
            break;
        }
        path = folder.join(format!("{stem}-{number}.toml"));
    }
    path
}
