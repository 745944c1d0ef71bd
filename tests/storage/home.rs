//! A player's home folder, and things to put in it.

use starpicket::{
    content::difficulty::Difficulty,
    run::{
        Run,
        driver::Driver,
        setup::{Setup, Stage},
    },
    storage::{Folders, Profile, progress::Best},
};
use std::path::Path;

pub const SETTINGS: &str = "config/settings.toml";
pub const PROGRESS: &str = "data/progress.toml";

pub fn open(home: impl AsRef<Path>) -> Profile {
    let home = home.as_ref();
    Profile::open(Some(Folders { config: home.join("config"), data: home.join("data") }))
}

pub fn achieve(profile: &mut Profile, stage: &str, score: u64) {
    profile.progress.record(stage, Difficulty::Normal, Best { score, ..Best::default() });
}

pub fn score(profile: &Profile, stage: &str) -> Option<u64> {
    profile.progress.best(stage, Difficulty::Normal).map(|best| best.score)
}

/// Saves, and gives whatever the player would be told.
pub fn save(profile: &mut Profile) -> String {
    profile.save();
    profile.wait();
    profile.take_warnings().iter().map(ToString::to_string).collect::<Vec<_>>().join("\n")
}

/// Has run one tick.
pub fn short_run(stage: Stage) -> Run {
    let mut run = Run::start(Setup::new(stage, 1), Driver::people()).unwrap();
    run.fast_forward(1);
    run
}

pub fn make_read_only(path: &Path) {
    let mut permissions = path.metadata().unwrap().permissions();
    permissions.set_readonly(true);
    std::fs::set_permissions(path, permissions).unwrap();
}
