//! What is kept between launches: settings, progress and runs.

pub mod disk;
mod document;
mod file;
pub mod library;
pub mod progress;
pub mod settings;
mod settings_parser;
mod writer;

use crate::{msg, run::recording::Recording, words::Message};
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
    /// The platform's standard folders, or None if the user has no home folder.
    pub fn of_user() -> Option<Self> {
        let folders = directories::ProjectDirs::from("", "", "starpicket")?;
        Some(Self { config: folders.config_dir().into(), data: folders.data_dir().into() })
    }
}

/// Everything that is stored for one player. The default profile reads and writes no files.
#[derive(Default)]
pub struct Profile {
    pub settings: Settings,
    pub progress: Progress,
    pub data_folder: Option<PathBuf>,
    warnings: Vec<Message>,
    store: Option<Store>,
}

struct Store {
    writer: WriterThread,
    library: Library,
    settings: TrackedFile<Settings>,
    progress: TrackedFile<Progress>,
    /// The settings as they were last read or successfully written. Whatever differs from these is
    /// a change by the player that still has to be written.
    settings_on_disk: Arc<Mutex<Settings>>,
}

#[derive(Clone)]
struct TrackedFile<T> {
    path: PathBuf,
    /// The value that was last read or queued for writing, so that an unchanged one is skipped.
    value: T,
}

impl Profile {
    pub fn open(folders: Option<Folders>) -> Self {
        let Some(Folders { config, data }) = folders else {
            return Self { warnings: vec![msg!("storage-no-home")], ..Self::default() };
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
            settings: TrackedFile { path: settings_path, value: settings.clone() },
            progress: TrackedFile { path: progress_path, value: progress.clone() },
        };
        Self { settings, progress, data_folder: Some(data), warnings, store: Some(store) }
    }

    /// Queues any changed settings and progress for writing, and returns at once.
    pub fn save(&mut self) {
        let Some(store) = &mut self.store else { return };
        if self.settings != store.settings.value {
            store.settings.value = self.settings.clone();
            let TrackedFile { path, value: new } = store.settings.clone();
            let old = store.settings_on_disk.clone();
            store.writer.queue(Target::Settings, move |warnings| {
                let mut old = old.lock().unwrap_or_else(PoisonError::into_inner);
                let change = |theirs: &Settings| theirs.with_changes(&old, &new);
                file::update(&path, change, warnings).map(|()| old.clone_from(&new))
            });
        }
        if self.progress != store.progress.value {
            store.progress.value = self.progress.clone();
            let TrackedFile { path, value: ours } = store.progress.clone();
            store.writer.queue(Target::Progress, move |warnings| {
                file::update(&path, |theirs| ours.merged(theirs), warnings)
            });
        }
    }

    /// A file name that marks a run as the newest, or None if this profile stores nothing.
    pub fn name_run(&self, recording: &Recording) -> Option<String> {
        self.store.as_ref().map(|store| store.library.next_name(recording))
    }

    /// Queues a run for writing, and returns at once. See [`Library::put`].
    pub fn put_run(
        &self,
        category: RunCategory,
        name: String,
        run: Recording,
        resumed: Option<PathBuf>,
    ) {
        let Some(Store { writer, library, .. }) = &self.store else { return };
        let library = library.clone();
        writer.queue(Target::Run(name.clone()), move |_| {
            library.put(category, &name, &run, resumed.as_deref())
        });
    }

    /// Queues the removal of old replays, and returns at once.
    pub fn prune_runs(&self) {
        let Some(Store { writer, library, .. }) = &self.store else { return };
        let (library, progress) = (library.clone(), self.progress.clone());
        writer.queue(Target::Pruning, move |warnings| {
            library.prune(&progress, warnings);
            Ok(())
        });
    }

    /// Moves a run's file to another category's folder.
    pub fn recategorise_run(&mut self, path: &Path, category: RunCategory) {
        self.wait();
        let moved = self.store.as_ref().map(|store| store.library.recategorise(path, category));
        self.warnings.extend(moved.and_then(Result::err));
    }

    /// Waits for any queued writes, and then lists the runs in these categories, newest first.
    pub fn runs(&mut self, categories: &[RunCategory]) -> Vec<Entry> {
        self.wait();
        let store = self.store.as_ref();
        store.map_or_else(Vec::new, |store| store.library.list(categories, &mut self.warnings))
    }

    /// Blocks until every queued write has been tried. Dropping the profile does the same.
    pub fn wait(&self) {
        if let Some(store) = &self.store {
            store.writer.wait();
        }
    }

    /// The warnings that have not been shown yet.
    pub fn take_warnings(&mut self) -> Vec<Message> {
        self.warnings.extend(self.store.iter().flat_map(|store| store.writer.warnings()));
        std::mem::take(&mut self.warnings)
    }
}
