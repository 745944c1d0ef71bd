//! What is kept between launches: settings and progress.

mod file;
pub mod progress;
pub mod settings;

use file::Kept;
use progress::Progress;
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
    /// For the player to be told.
    pub warnings: Vec<String>,
    pub data_folder: Option<PathBuf>,
    files: Option<(Kept<Settings>, Kept<Progress>)>,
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
        let settings = Kept::<Settings>::open(config.join("settings.toml"), &mut warnings);
        let progress = Kept::<Progress>::open(data.join("progress.toml"), &mut warnings);
        Self {
            settings: settings.value().clone(),
            progress: progress.value().clone(),
            warnings,
            data_folder: Some(data),
            files: Some((settings, progress)),
        }
    }

    /// Writes whatever has changed.
    pub fn save(&mut self) {
        let Some((settings, progress)) = &mut self.files else { return };
        settings.save(&mut self.settings, |_, _| {}, &mut self.warnings);
        // Another copy of the game may have saved since this one read.
        progress.save(&mut self.progress, Progress::absorb, &mut self.warnings);
    }
}
