//! The files of `content/`, embedded in the binary.

use super::source::Source;
use include_dir::{Dir, File, include_dir};
use std::sync::LazyLock;

static UNITS: Dir = include_dir!("$CARGO_MANIFEST_DIR/content/units");
static MISSIONS: Dir = include_dir!("$CARGO_MANIFEST_DIR/content/missions");

/// The campaign's ids, in order. A mission's file is named `NN-id.toml`.
pub static CAMPAIGN: LazyLock<Vec<&str>> =
    LazyLock::new(|| MISSIONS.files().map(mission_id).collect());

pub fn campaign_mission(id: &str) -> Option<Source> {
    MISSIONS.files().find(|file| mission_id(file) == id).map(|file| source("missions", file))
}

pub fn units() -> impl Iterator<Item = Source> {
    UNITS.files().map(|file| source("units", file))
}

pub fn rules() -> Source {
    Source::new("content/rules.toml", include_str!("../../content/rules.toml"))
}

/// `01-first-watch.toml` has the id `first-watch`.
fn mission_id(file: &'static File) -> &'static str {
    let stem = file.path().file_stem().and_then(|stem| stem.to_str()).unwrap_or_default();
    stem.split_once('-').map_or(stem, |(_, id)| id)
}

fn source(folder: &str, file: &File) -> Source {
    let name = format!("content/{folder}/{}", file.path().display());
    Source::new(name, String::from_utf8_lossy(file.contents()))
}
