//! A TOML file that is never left half written, and never overwritten when it can't be read.

use crate::content::problem::{Fault, Problem, Source};
use atomic_write_file::AtomicWriteFile;
use serde::{Serialize, de::DeserializeOwned};
use std::{
    error::Error,
    fs::{self, File},
    io::Write,
    path::{Path, PathBuf},
};

pub struct Kept<T> {
    path: PathBuf,
    /// As last read or written, or as last tried.
    value: T,
}

impl<T: Clone + Default + PartialEq + Serialize + DeserializeOwned> Kept<T> {
    pub fn open(path: PathBuf, warnings: &mut Vec<String>) -> Self {
        let mut kept = Self { path, value: T::default() };
        if let Err(why) = kept.lock() {
            warnings.push(kept.cannot_save(&why));
        }
        kept.value = kept.recover(warnings).unwrap_or_default();
        kept
    }

    pub fn value(&self) -> &T {
        &self.value
    }

    /// Writes `value` if it has changed, after `merge` has shown it what the file holds now.
    pub fn save(
        &mut self,
        value: &mut T,
        merge: impl FnOnce(&mut T, T),
        warnings: &mut Vec<String>,
    ) {
        if *value == self.value {
            return;
        }
        let written = self.lock().map_err(Box::from).and_then(|_held| {
            if let Some(on_disk) = self.recover(warnings) {
                merge(value, on_disk);
            }
            self.write(value)
        });
        if let Err(why) = written {
            warnings.push(self.cannot_save(&*why));
        }
        self.value = value.clone();
    }

    /// The file, or else its last good copy. A file that can't be read is moved out of harm's way.
    fn recover(&self, warnings: &mut Vec<String>) -> Option<T> {
        let problem = match self.path.exists().then(|| read(&self.path))? {
            Ok(value) => return Some(value),
            Err(problem) => problem,
        };
        let copy: Option<T> = read(&self.sibling("good")).ok();
        let aside = (1..)
            .map(|number| self.sibling(&format!("bad{number}")))
            .find(|path| !path.exists())?;
        let mut warning = problem.to_string().lines().next().unwrap_or_default().to_owned();
        if fs::rename(&self.path, &aside).is_ok() {
            warning += &format!("\nIt was set aside as {}.", aside.file_name()?.display());
            if let Some(Err(why)) = copy.as_ref().map(|copy| self.write(copy)) {
                warnings.push(self.cannot_save(&*why));
            }
        }
        warning +=
            if copy.is_some() { " The last good copy is in use." } else { " Starting afresh." };
        warnings.push(warning);
        copy
    }

    fn write(&self, value: &T) -> Result<(), Box<dyn Error>> {
        let text = toml::to_string(value)?;
        for path in [&self.path, &self.sibling("good")] {
            let mut file = AtomicWriteFile::open(path)?;
            file.write_all(text.as_bytes())?;
            file.commit()?;
        }
        Ok(())
    }

    /// Keeps other copies of the game out until it is dropped.
    fn lock(&self) -> std::io::Result<File> {
        self.path.parent().map_or(Ok(()), fs::create_dir_all)?;
        let file = File::create(self.sibling("lock"))?;
        file.lock()?;
        Ok(file)
    }

    fn sibling(&self, ending: &str) -> PathBuf {
        self.path.with_added_extension(ending)
    }

    fn cannot_save(&self, why: &dyn Error) -> String {
        format!("Can't save {}: {why}", self.path.display())
    }
}

fn read<T: DeserializeOwned>(path: &Path) -> Result<T, Problem> {
    let source = Source::read(path)?;
    if source.text.trim().is_empty() {
        return Err(Problem::in_file(source.name, "it is empty"));
    }
    toml::from_str(&source.text).map_err(|error| {
        let Fault { byte, cause } = error.into();
        source.problem_at(byte, cause)
    })
}
