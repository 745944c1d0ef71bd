//! What is kept between launches: settings, progress and runs.

pub mod disk;
mod document;
mod file;
pub mod library;
pub mod progress;
pub mod settings;
mod typed_settings;
mod writer;

use crate::{run::recording::Recording, words::Message};
use library::{Entry, Library, RunCategory};
use progress::Progress;
use settings::Settings;
use std::{
    path::{Path, PathBuf},
    sync::{Arc, Mutex, PoisonError},
};
use writer::{Target, WriterThread};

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
    writer: WriterThread,
    library: Library,
    /// Each file, and its value as last read or sent to be written.
    settings: (PathBuf, Settings),
    progress: (PathBuf, Progress),
    /// As last read or really written. What differs from these is what the player has changed.
    settings_on_disk: Arc<Mutex<Settings>>,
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
            writer: WriterThread::start(),
            library: Library::new(data.join("runs")),
            settings_on_disk: Arc::new(Mutex::new(settings.clone())),
            settings: (settings_path, settings.clone()),
            progress: (progress_path, progress.clone()),
        };
        Self { settings, progress, data_folder: Some(data), warnings, store: Some(store) }
    }

    /// Has whatever has changed written, and returns at once.
    pub fn save(&mut self) {
        let Some(store) = &mut self.store else { return };
        if self.settings != store.settings.1 {
            store.settings.1 = self.settings.clone();
            let ((path, new), old) = (store.settings.clone(), store.settings_on_disk.clone());
            store.writer.give(Target::Settings, move |warnings| {
                let mut old = old.lock().unwrap_or_else(PoisonError::into_inner);
                let change = |theirs: &Settings| theirs.with_changes(&old, &new);
                file::update(&path, change, warnings).map(|()| old.clone_from(&new))
            });
        }
        if self.progress != store.progress.1 {
            store.progress.1 = self.progress.clone();
            let (path, ours) = store.progress.clone();
            store.writer.give(Target::Progress, move |warnings| {
                file::update(&path, |theirs| ours.merged(theirs), warnings)
            });
        }
    }

    /// A file name for a run that is newer than every other, if runs are kept.
    pub fn name_run(&self, recording: &Recording) -> Option<String> {
        self.store.as_ref().map(|store| store.library.next_name(recording))
    }

    /// Has a run written, and returns at once. See [`Library::put`].
    pub fn put_run(
        &self,
        category: RunCategory,
        name: String,
        run: Recording,
        resumed: Option<PathBuf>,
    ) {
        let Some(Store { writer, library, .. }) = &self.store else { return };
        let library = library.clone();
        writer.give(Target::Run(name.clone()), move |_| {
            library.put(category, &name, &run, resumed.as_deref())
        });
    }

    /// Has old replays removed, and returns at once.
    pub fn prune_runs(&self) {
        let Some(Store { writer, library, .. }) = &self.store else { return };
        let (library, progress) = (library.clone(), self.progress.clone());
        writer.give(Target::Pruning, move |warnings| {
            library.prune(&progress, warnings);
            Ok(())
        });
    }

    /// Moves a run to another shelf.
    pub fn recategorise_run(&mut self, path: &Path, category: RunCategory) {
        self.wait();
        let moved = self.store.as_ref().map(|store| store.library.recategorise(path, category));
        self.warnings.extend(moved.and_then(Result::err));
    }

    /// The runs on these shelves, newest first, once all that is being written is there.
    pub fn runs(&mut self, categories: &[RunCategory]) -> Vec<Entry> {
        self.wait();
        let store = self.store.as_ref();
        store.map_or_else(Vec::new, |store| store.library.list(categories, &mut self.warnings))
    }

    /// Returns once everything is on the disk. Dropping it waits too.
    pub fn wait(&self) {
        self.store.iter().for_each(|store| store.writer.wait());
    }

    pub fn add_warnings(&mut self, words: impl IntoIterator<Item = String>) {
        self.warnings.extend(words);
    }

    /// What the player has yet to be told.
    pub fn take_warnings(&mut self) -> Vec<Message> {
        self.warnings.extend(self.store.iter().flat_map(|store| store.writer.warnings()));
        self.warnings.drain(..).map(Message::verbatim).collect()
    }
}
