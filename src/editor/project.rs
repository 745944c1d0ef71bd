//! A document and its file: opening, saving, and keeping a draft of whatever is not yet saved.

use super::{
    document::Document,
    draft::{Draft, DraftFile},
    edit::Edit,
    folder,
    watch::Watch,
};
use crate::{
    content::{error::FileError, review::Piece, source::Source},
    msg,
    run::{file::is_run_file, setup::Stage},
    storage::disk,
    tr,
    words::Message,
};
use std::{
    fs, io,
    path::{self, Path, PathBuf},
};
use xxhash_rust::xxh3::xxh3_64;

/// The text of a new mission, which can be played and won as it is.
const TEMPLATE: &str = include_str!("template.toml");

pub struct Project {
    pub document: Document,
    data_folder: Option<PathBuf>,
    /// None until a new mission is first saved.
    file: Option<Watch>,
    /// The file's hash when it was last read or written, or None if it wasn't there.
    file_hash: Option<u64>,
    /// The text as it was last opened or saved. Any other text is unsaved work.
    saved_text: String,
    /// The document always uses LF. If the file used CRLF, saving converts it back.
    uses_crlf: bool,
    draft_file: Option<DraftFile>,
    /// The hash of the text that is in the draft file.
    draft_hash: Option<u64>,
    /// The hash of the last text that couldn't be written to the draft file.
    failed_draft_hash: Option<u64>,
}

#[derive(Debug)]
pub enum SaveError {
    /// Saving would overwrite what something else has written.
    ChangedOutside,
    Failed(Message),
}

impl Project {
    pub fn fresh(data_folder: Option<PathBuf>) -> Self {
        Self::copy_of(&new_mission_text(), data_folder)
    }

    /// Opens a file, or makes a copy of a built-in mission.
    pub fn of(stage: &Stage, data_folder: Option<PathBuf>) -> Result<Self, FileError> {
        match stage {
            Stage::File(path) => Self::open(path, data_folder),
            _ => {
                // The tutorial's prompts would be wrong for a changed copy of its mission.
                let text = stage.source(stage.default_seed(1))?.text;
                let copy = Edit::Unset(Piece::Mission, "tutorial").applied_to(&text);
                Ok(Self::copy_of(&copy.unwrap_or(text), data_folder))
            }
        }
    }

    /// A mission that has no file yet.
    fn copy_of(text: &str, data_folder: Option<PathBuf>) -> Self {
        let saved_text = with_lf_line_ends(text);
        Self {
            document: Document::new(Source::new(tr!("editor-this-mission"), &saved_text)),
            data_folder,
            file: None,
            file_hash: None,
            saved_text,
            uses_crlf: text.contains("\r\n"),
            draft_file: None,
            draft_hash: None,
            failed_draft_hash: None,
        }
    }

    /// Opens any text file, even one with errors. A missing file starts as a new mission.
    pub fn open(path: &Path, data_folder: Option<PathBuf>) -> Result<Self, FileError> {
        if is_run_file(path) {
            let cause = msg!("editor-file-is-run");
            return Err(FileError::in_file(path.display().to_string(), cause));
        }
        // Drafts are matched to files by path, so the same file must always have the same path.
        let full_path = path.canonicalize().or_else(|_| path::absolute(path));
        let file = Some(Watch::new(full_path.unwrap_or_else(|_| path.to_owned())));
        let text = read(path)?;
        let file_hash = text.as_deref().map(hash);
        let text = text.unwrap_or_else(new_mission_text);
        Ok(Self { file, file_hash, ..Self::copy_of(&text, data_folder) })
    }

    /// The newest draft of this project's file, or the newest of all if the project has no file.
    pub fn abandoned_draft(&self) -> Option<(DraftFile, Draft)> {
        DraftFile::abandoned(self.data_folder.as_ref()?)
            .find(|(_, draft)| self.file.is_none() || draft.path.as_deref() == self.path())
    }

    /// Restores a draft. Undoing that goes back to what the file holds now.
    pub fn restore(&mut self, draft_file: DraftFile, draft: Draft) {
        let data_folder = self.data_folder.clone();
        let opened = draft.path.and_then(|path| Self::open(&path, data_folder.clone()).ok());
        *self = opened.unwrap_or_else(|| Self::fresh(data_folder));
        self.document.replace(draft.text);
        self.file_hash = draft.file_hash;
        self.draft_file = Some(draft_file);
    }

    pub fn path(&self) -> Option<&Path> {
        self.file.as_ref().map(|file| file.path.as_path())
    }

    pub fn title(&self) -> String {
        let name = self.document.inspection().mission.as_ref().map(|mission| mission.name.clone());
        let stem = || Some(self.path()?.file_stem()?.to_string_lossy().into_owned());
        name.or_else(stem).unwrap_or_else(|| tr!("editor-untitled"))
    }

    pub fn has_changes(&self) -> bool {
        self.document.text() != self.saved_text
    }

    pub fn is_on_disk(&self) -> bool {
        self.file_hash.is_some()
    }

    pub fn save(&mut self) -> Result<(), SaveError> {
        match self.path().map(read) {
            Some(Ok(Some(text))) if Some(hash(&text)) != self.file_hash => {
                Err(SaveError::ChangedOutside)
            }
            _ => self.overwrite(),
        }
    }

    /// Saves even if the file was changed outside the editor.
    pub fn overwrite(&mut self) -> Result<(), SaveError> {
        match self.path() {
            Some(path) => self.write(path.to_owned()),
            None => self.save_copy(),
        }
    }

    /// Saves to a new file among the custom missions, which is this project's file from then on.
    pub fn save_copy(&mut self) -> Result<(), SaveError> {
        let no_home = || SaveError::Failed(msg!("storage-no-home"));
        let folder = folder::folder(self.data_folder.as_ref().ok_or_else(no_home)?);
        self.write(folder::free_path(&folder, &self.title()))
    }

    /// Loads the file again, as one undo step.
    pub fn reload(&mut self) -> Result<(), FileError> {
        if let Some(text) = self.path().map(read).transpose()?.flatten() {
            (self.file_hash, self.uses_crlf) = (Some(hash(&text)), text.contains("\r\n"));
            self.saved_text = with_lf_line_ends(&text);
            self.document.replace(self.saved_text.clone());
        }
        Ok(())
    }

    /// True if another program has saved the file since the last call.
    pub fn was_changed_outside(&mut self) -> bool {
        let Some(file) = &mut self.file else { return false };
        file.has_changed()
            && matches!(read(&file.path), Ok(Some(text)) if Some(hash(&text)) != self.file_hash)
    }

    /// Brings the draft up to date. Every call retries, but a failure is returned only once for
    /// each version of the text, so that the author isn't warned over and over.
    pub fn update_draft(&mut self) -> io::Result<()> {
        if !self.has_changes() {
            self.delete_draft();
            return Ok(());
        }
        let text_hash = hash(self.document.text());
        if self.draft_hash == Some(text_hash) {
            return Ok(());
        }
        match self.write_draft() {
            Ok(()) => self.draft_hash = Some(text_hash),
            Err(_) if self.failed_draft_hash == Some(text_hash) => {}
            Err(error) => {
                self.failed_draft_hash = Some(text_hash);
                return Err(error);
            }
        }
        Ok(())
    }

    fn write_draft(&mut self) -> io::Result<()> {
        let draft = Draft {
            title: self.title(),
            // JSON can't hold a path that isn't UTF-8. It is better to lose the path than the
            // draft.
            path: self.path().filter(|path| path.to_str().is_some()).map(Path::to_owned),
            file_hash: self.file_hash,
            text: self.document.text().to_owned(),
        };
        let draft_file = match (self.draft_file.take(), &self.data_folder) {
            (Some(draft_file), _) => draft_file,
            (None, Some(folder)) => DraftFile::create(folder)?,
            (None, None) => return Err(io::Error::other(msg!("editor-no-home"))),
        };
        self.draft_file.insert(draft_file).write(&draft)
    }

    /// Like [`Self::update_draft`], but always reports a failure. Call it before leaving the
    /// editor.
    pub fn force_draft(&mut self) -> io::Result<()> {
        (self.draft_hash, self.failed_draft_hash) = (None, None);
        self.update_draft()
    }

    /// Treats the current text as saved, because it was saved or because its author discarded it.
    pub fn mark_as_saved(&mut self) {
        self.saved_text = self.document.text().to_owned();
        self.delete_draft();
    }

    fn delete_draft(&mut self) {
        self.draft_hash = None;
        if let Some(draft_file) = self.draft_file.take() {
            draft_file.delete();
        }
    }

    fn write(&mut self, path: PathBuf) -> Result<(), SaveError> {
        let text = self.document.text().replace('\n', if self.uses_crlf { "\r\n" } else { "\n" });
        let written = match path.metadata() {
            Ok(_) if read(&path).is_err() => Err(io::Error::other(msg!("editor-file-not-mission"))),
            _ => (path.parent().map_or(Ok(()), fs::create_dir_all))
                .and_then(|()| disk::write(&path, text.as_bytes())),
        };
        written.map_err(|error| SaveError::Failed(disk::cannot_save(&path, &error)))?;
        let path = path.canonicalize().unwrap_or(path);
        (self.file_hash, self.file) = (Some(hash(&text)), Some(Watch::new(path)));
        self.mark_as_saved();
        Ok(())
    }
}

/// The template, with a name and a briefing in the author's language.
fn new_mission_text() -> String {
    let edit = Edit::Together(vec![
        Edit::Set(Piece::Mission, "name", tr!("editor-new-name").into()),
        Edit::Set(Piece::Mission, "briefing", tr!("editor-new-briefing").into()),
    ]);
    edit.applied_to(TEMPLATE).unwrap_or_else(|| TEMPLATE.to_owned())
}

/// The file's text, or None if there is no such file.
fn read(path: &Path) -> Result<Option<String>, FileError> {
    path.exists().then(|| Source::read(path).map(|source| source.text)).transpose()
}

fn hash(text: &str) -> u64 {
    xxh3_64(text.as_bytes())
}

fn with_lf_line_ends(text: &str) -> String {
    text.replace("\r\n", "\n")
}
