//! A document and its file: opening, saving, and keeping a draft of whatever is not yet saved.

use super::{
    document::Document,
    draft::{Draft, Slot},
    edit::Edit,
    folder,
    watch::Watch,
};
use crate::{
    content::{error::FileError, review::Piece, source::Source},
    run::{file::is_run_file, setup::Stage},
    storage::disk,
};
use std::{
    fs, io,
    path::{self, Path, PathBuf},
};
use xxhash_rust::xxh3::xxh3_64;

/// What a new mission starts as: one that can be played, and won, at once.
const STARTER: &str = include_str!("starter.toml");

pub struct Project {
    pub document: Document,
    data_folder: Option<PathBuf>,
    /// None until a new mission is first saved.
    file: Option<Watch>,
    /// The file's hash when it was last read or written, or None if it wasn't there.
    base: Option<u64>,
    /// The text that leaving would not lose.
    kept: String,
    /// The document has plain line ends; a file that had Windows's gets them back.
    uses_crlf: bool,
    slot: Option<Slot>,
    /// The hash of the text that the draft holds, and of the last that couldn't be written.
    drafted: Option<u64>,
    failed_draft: Option<u64>,
}

#[derive(Debug)]
pub enum SaveError {
    /// Saving would overwrite what something else has written.
    ChangedOutside,
    Failed(String),
}

impl Project {
    pub fn fresh(data_folder: Option<PathBuf>) -> Self {
        Self::copy_of(STARTER, data_folder)
    }

    /// A file, or a copy of a mission that is built in.
    pub fn of(stage: &Stage, data_folder: Option<PathBuf>) -> Result<Self, FileError> {
        match stage {
            Stage::File(path) => Self::open(path, data_folder),
            _ => {
                // The first mission's prompts are about that mission alone.
                let text = stage.source(stage.default_seed(1))?.text;
                let copy = Edit::Unset(Piece::Mission, "tutorial").applied_to(&text);
                Ok(Self::copy_of(&copy.unwrap_or(text), data_folder))
            }
        }
    }

    /// A mission that has no file yet.
    fn copy_of(text: &str, data_folder: Option<PathBuf>) -> Self {
        let kept = with_plain_line_ends(text);
        Self {
            document: Document::new(Source::new("this mission", &kept)),
            data_folder,
            file: None,
            base: None,
            kept,
            uses_crlf: text.contains("\r\n"),
            slot: None,
            drafted: None,
            failed_draft: None,
        }
    }

    /// Any text opens, whatever is wrong in it. A file that isn't there starts as a new mission.
    pub fn open(path: &Path, data_folder: Option<PathBuf>) -> Result<Self, FileError> {
        if is_run_file(path) {
            let cause = "a file whose name ends in .run is a run, and the editor opens missions";
            return Err(FileError::in_file(path.display().to_string(), cause));
        }
        // However it was named, a draft of it must be recognised.
        let whole = path.canonicalize().or_else(|_| path::absolute(path));
        let file = Some(Watch::new(whole.unwrap_or_else(|_| path.to_owned())));
        let text = read(path)?;
        let base = text.as_deref().map(hash);
        Ok(Self { file, base, ..Self::copy_of(text.as_deref().unwrap_or(STARTER), data_folder) })
    }

    /// The newest unsaved work: on this project's file if it has one, or else on anything.
    pub fn abandoned_draft(&self) -> Option<(Slot, Draft)> {
        Slot::abandoned(self.data_folder.as_ref()?)
            .find(|(_, draft)| self.file.is_none() || draft.path.as_deref() == self.path())
    }

    /// Takes up a draft, as a step that undoes to the file as it now is.
    pub fn restore(&mut self, slot: Slot, draft: Draft) {
        let data_folder = self.data_folder.clone();
        let opened = draft.path.and_then(|path| Self::open(&path, data_folder.clone()).ok());
        *self = opened.unwrap_or_else(|| Self::fresh(data_folder));
        self.document.replace(draft.text);
        (self.base, self.slot) = (draft.base, Some(slot));
    }

    pub fn path(&self) -> Option<&Path> {
        self.file.as_ref().map(|file| file.path.as_path())
    }

    pub fn title(&self) -> String {
        let name = self.document.inspection().mission.as_ref().map(|mission| mission.name.clone());
        let stem = || Some(self.path()?.file_stem()?.to_string_lossy().into_owned());
        name.or_else(stem).unwrap_or_else(|| "Untitled".into())
    }

    pub fn has_changes(&self) -> bool {
        self.document.text() != self.kept
    }

    pub fn is_on_disk(&self) -> bool {
        self.base.is_some()
    }

    pub fn save(&mut self) -> Result<(), SaveError> {
        match self.path().map(read) {
            Some(Ok(Some(text))) if Some(hash(&text)) != self.base => {
                Err(SaveError::ChangedOutside)
            }
            _ => self.overwrite(),
        }
    }

    /// Saves, whatever text the file holds now.
    pub fn overwrite(&mut self) -> Result<(), SaveError> {
        match self.path() {
            Some(path) => self.write(path.to_owned()),
            None => self.save_copy(),
        }
    }

    /// Saves to a new file among the custom missions, which is this project's file from then on.
    pub fn save_copy(&mut self) -> Result<(), SaveError> {
        let no_home = || SaveError::Failed("Can't save: there is no home folder.".into());
        let folder = folder::folder(self.data_folder.as_ref().ok_or_else(no_home)?);
        self.write(folder::free_path(&folder, &self.title()))
    }

    /// Takes the file as it now is, as a step that can be undone.
    pub fn reload(&mut self) -> Result<(), FileError> {
        if let Some(text) = self.path().map(read).transpose()?.flatten() {
            (self.base, self.uses_crlf) = (Some(hash(&text)), text.contains("\r\n"));
            self.kept = with_plain_line_ends(&text);
            self.document.replace(self.kept.clone());
        }
        Ok(())
    }

    /// Whether something else has saved the file since this was last asked.
    pub fn was_changed_outside(&mut self) -> bool {
        let Some(file) = &mut self.file else { return false };
        file.has_changed()
            && matches!(read(&file.path), Ok(Some(text)) if Some(hash(&text)) != self.base)
    }

    /// Brings the draft up to date. It keeps trying, but fails only once for each text.
    pub fn keep_draft(&mut self) -> io::Result<()> {
        if !self.has_changes() {
            self.clear_draft();
            return Ok(());
        }
        let now = hash(self.document.text());
        if self.drafted == Some(now) {
            return Ok(());
        }
        match self.write_draft() {
            Ok(()) => self.drafted = Some(now),
            Err(why) if self.failed_draft.replace(now) != Some(now) => return Err(why),
            Err(_) => {}
        }
        Ok(())
    }

    fn write_draft(&mut self) -> io::Result<()> {
        let draft = Draft {
            title: self.title(),
            // JSON can't hold every path. The work matters more than where it was to go.
            path: self.path().filter(|path| path.to_str().is_some()).map(Path::to_owned),
            base: self.base,
            text: self.document.text().to_owned(),
        };
        let slot = match (self.slot.take(), &self.data_folder) {
            (Some(slot), _) => slot,
            (None, Some(folder)) => Slot::create(folder)?,
            (None, None) => return Err(io::Error::other("there is no home folder")),
        };
        self.slot.insert(slot).write(&draft)
    }

    /// The same for leaving, when a failure matters even if it has been told before.
    pub fn force_draft(&mut self) -> io::Result<()> {
        (self.drafted, self.failed_draft) = (None, None);
        self.keep_draft()
    }

    /// Counts the text as one that needs no keeping: it was saved, or its author gave it up.
    pub fn mark_as_kept(&mut self) {
        self.kept = self.document.text().to_owned();
        self.clear_draft();
    }

    fn clear_draft(&mut self) {
        self.drafted = None;
        self.slot.take().into_iter().for_each(Slot::clear);
    }

    fn write(&mut self, path: PathBuf) -> Result<(), SaveError> {
        let text = self.document.text().replace('\n', if self.uses_crlf { "\r\n" } else { "\n" });
        let written = match path.metadata() {
            Ok(_) if read(&path).is_err() => Err(io::Error::other("it no longer holds a mission")),
            _ => (path.parent().map_or(Ok(()), fs::create_dir_all))
                .and_then(|()| disk::write(&path, text.as_bytes())),
        };
        written.map_err(|why| SaveError::Failed(disk::cannot_save(&path, why)))?;
        let path = path.canonicalize().unwrap_or(path);
        (self.base, self.file) = (Some(hash(&text)), Some(Watch::new(path)));
        self.mark_as_kept();
        Ok(())
    }
}

fn read(path: &Path) -> Result<Option<String>, FileError> {
    path.exists().then(|| Source::read(path).map(|source| source.text)).transpose()
}

fn hash(text: &str) -> u64 {
    xxh3_64(text.as_bytes())
}

fn with_plain_line_ends(text: &str) -> String {
    text.replace("\r\n", "\n")
}
