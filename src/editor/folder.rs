//! The folder of custom missions.

use crate::storage::disk;
use std::path::{Path, PathBuf};

const MAX_STEM_CHARS: usize = 40;
/// Windows treats these file names as devices, whatever their extension.
const RESERVED_NAMES: [&str; 6] = ["con", "prn", "aux", "nul", "com", "lpt"];

pub fn folder(data_folder: &Path) -> PathBuf {
    data_folder.join("missions")
}

/// The files in a folder that have this extension, in order of name. Hidden ones are left out,
/// since they are usually a text editor's temporary files.
pub fn files(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let is_wanted = |path: &PathBuf| {
        path.extension().is_some_and(|found| found.eq_ignore_ascii_case(extension))
            && path.file_name().is_some_and(|name| !name.as_encoded_bytes().starts_with(b"."))
            && path.is_file()
    };
    let mut paths: Vec<_> = disk::files_in(folder).filter(is_wanted).collect();
    paths.sort();
    paths
}

/// An unused path in `folder` for a mission, made from the letters and digits of its name.
pub fn free_path(folder: &Path, name: &str) -> PathBuf {
    let name: String = name.to_lowercase().chars().take(MAX_STEM_CHARS).collect();
    let words = name.split(|letter: char| !letter.is_alphanumeric());
    let mut stem = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join("-");
    if stem.is_empty() {
        stem = "mission".into();
    } else if RESERVED_NAMES.contains(&stem.trim_end_matches(char::is_numeric)) {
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
