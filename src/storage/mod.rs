//! What is kept between launches: settings, progress and runs.

pub mod disk;
mod file;
pub mod library;
pub mod progress;
mod scribe;
pub mod settings;

use library::Library;
use progress::Progress;
use scribe::Scribe;
use settings::Settings;
use std::path::PathBuf;

pub struct Folders {
    pub config: PathBuf,
    pub data: PathBuf,
}

impl Folders {
    /// The platform's own, if the user has a home.
    pub fn of_user() -> Option<Self> {
        let folders = directories::ProjectDirs::from("", "", "starpicket")?;
        Some(Self { config: folders.config_dir().into(), data: folders.data_dir().into() })
    }
}

/// The default keeps nothing, and touches no file.
#[derive(Default)]
pub struct Profile {
    pub settings: Settings,
    pub progress: Progress,
    pub data_folder: Option<PathBuf>,
    warnings: Vec<String>,
    store: Option<Store>,
}

struct Store {
    scribe: Scribe,
    library: Library,
    /// Each file, and its value as last read or sent to be written.
    settings: (PathBuf, Settings),
    progress: (PathBuf, Progress),
}

impl Profile {
    pub fn open(folders: Option<Folders>) -> Self {
        let Some(Folders { config, data }) = folders else {
            return Self {
                warnings: vec!["Can't save: there is no home folder.".into()],
                ..Self::default()
            };
        };
        let mut warnings = Vec::new();
        let (settings_path, progress_path) =
            (config.join("settings.toml"), data.join("progress.toml"));
        let settings: Settings = file::open(&settings_path, &mut warnings);
        let progress: Progress = file::open(&progress_path, &mut warnings);
        let store = Store {
            scribe: Scribe::start(),
            library: Library { folder: data.join("runs") },
            settings: (settings_path, settings.clone()),
            progress: (progress_path, progress.clone()),
        };
        Self { settings, progress, data_folder: Some(data), warnings, store: Some(store) }
    }

    /// Has whatever has changed written, and returns at once.
    pub fn save(&mut self) {
        let Some(Store { scribe, settings, progress, .. }) = &mut self.store else { return };
        if self.settings != settings.1 {
            let (path, new) = (settings.0.clone(), self.settings.clone());
            let old = std::mem::replace(&mut settings.1, new.clone());
            let change = move |theirs: Option<Settings>| {
                theirs.and_then(|theirs| theirs.with_changes(&old, &new)).unwrap_or(new)
            };
            scribe.give(move |warnings| file::update(&path, change, warnings));
        }
        if self.progress != progress.1 {
            progress.1 = self.progress.clone();
            let (path, mut ours) = progress.clone();
            let change = move |theirs: Option<Progress>| {
                ours.absorb(theirs.unwrap_or_default());
                ours
            };
            scribe.give(move |warnings| file::update(&path, change, warnings));
        }
    }

    /// Has something done to the player's runs, and returns at once.
    pub fn tend_runs(&self, job: impl FnOnce(&Library, &mut Vec<String>) + Send + 'static) {
        if let Some(store) = &self.store {
            let library = store.library.clone();
            store.scribe.give(move |warnings| job(&library, warnings));
        }
    }

    /// The runs on these shelves, newest first, once all that is being written is there.
    pub fn runs(&mut self, shelves: &[library::Shelf]) -> Vec<library::Entry> {
        self.wait();
        let store = self.store.as_ref();
        store.map_or_else(Vec::new, |store| store.library.list(shelves, &mut self.warnings))
    }

    /// Returns once everything is on the disk. Dropping it waits too.
    pub fn wait(&self) {
        self.store.iter().for_each(|store| store.scribe.wait());
    }

    pub fn tell(&mut self, words: impl IntoIterator<Item = String>) {
        self.warnings.extend(words);
    }

    /// What the player has yet to be told.
    pub fn take_warnings(&mut self) -> Vec<String> {
        self.warnings.extend(self.store.iter().flat_map(|store| store.scribe.warnings()));
        std::mem::take(&mut self.warnings)
    }
}
