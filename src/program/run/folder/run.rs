//! The folder of one run. Laying out a mirror takes time, so it serves again if it can be put back as it was.

use std::collections::HashMap;
use std::fs::{self, File};
use std::io::{self, Write as _};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use tempfile::{NamedTempFile, TempDir, TempPath};
use walkdir::{DirEntry, WalkDir};

use super::layout::{Entry, Layout};
use super::temp::TempFolder;

/// The date of the input, from the Unix epoch on. A write gives a file the present time, which tells it from this.
const INPUT_DATE: Duration = Duration::from_secs(1_000_000_000);

pub(crate) struct RunFolder {
    top: TempDir,
    working_folder: PathBuf,
    /// Apart from the names that the input has in the folder, since the program may write to one of those.
    standard_input: TempPath,
    /// What was laid out, with the date of each file.
    laid_out: HashMap<PathBuf, Option<SystemTime>>,
}

/// A file that the program made or changed.
pub(crate) struct Written {
    pub path: PathBuf,
    pub bytes: u64,
}

impl RunFolder {
    pub fn new(parent: &TempFolder, layout: &Layout) -> io::Result<Self> {
        let top = tempfile::Builder::new().prefix("run-").tempdir_in(parent.path())?;
        let working_folder = top.path().join(&layout.working_folder).components().collect();
        let standard_input = NamedTempFile::new_in(parent.path())?.into_temp_path();
        let mut folder = Self { top, working_folder, standard_input, laid_out: HashMap::new() };
        fs::create_dir_all(&folder.working_folder)?;
        folder.set_input("")?;
        for (path, entry) in &layout.entries {
            folder.lay_out(&folder.top().join(path), entry)?;
        }
        folder.laid_out = folder.walk().map(|entry| (entry.path().to_owned(), date_of(&entry))).collect();
        Ok(folder)
    }

    fn lay_out(&self, path: &Path, entry: &Entry) -> io::Result<()> {
        let made = match entry {
            Entry::Folder => fs::create_dir_all(path),
            Entry::Input => fs::hard_link(self.input_file(), path),
            Entry::Copy(original) => copy(original, path),
            Entry::Link(original) => link(original, path),
        };
        // `input.txt` exists already. A file of the user's that is gone or forbidden would be so for the program too.
        let harmless = [io::ErrorKind::AlreadyExists, io::ErrorKind::NotFound, io::ErrorKind::PermissionDenied];
        match made {
            Err(error) if harmless.contains(&error.kind()) => Ok(()),
            made => made,
        }
    }

    pub fn top(&self) -> &Path {
        self.top.path()
    }

    pub fn working_folder(&self) -> &Path {
        &self.working_folder
    }

    fn input_file(&self) -> PathBuf {
        self.working_folder.join(Layout::INPUT_FILE)
    }

    pub fn open_standard_input(&self) -> io::Result<File> {
        File::open(&self.standard_input)
    }

    pub fn set_input(&self, input: &str) -> io::Result<()> {
        fs::write(&self.standard_input, input)?;
        let mut file = File::create(self.input_file())?;
        file.write_all(input.as_bytes())?;
        file.set_modified(SystemTime::UNIX_EPOCH + INPUT_DATE)
    }

    /// The files that the program has made or changed so far.
    pub fn written(&self) -> Vec<Written> {
        let files = self.walk().filter(|entry| entry.file_type().is_file() && !self.is_as_laid_out(entry));
        files
            .filter_map(|entry| Some(Written { bytes: entry.metadata().ok()?.len(), path: entry.into_path() }))
            .collect()
    }

    /// Removes the files that a run has added. `None` if it did more than add files.
    pub fn put_back(self) -> Option<Self> {
        let mut untouched = 0;
        for entry in self.walk() {
            if self.is_as_laid_out(&entry) {
                untouched += 1;
            } else {
                fs::remove_file(entry.path()).ok()?;
            }
        }
        (untouched == self.laid_out.len()).then_some(self)
    }

    fn is_as_laid_out(&self, entry: &DirEntry) -> bool {
        self.laid_out.get(entry.path()) == Some(&date_of(entry))
    }

    /// Everything in the folder. The walk never follows a link, so it stays out of the user's folders.
    fn walk(&self) -> impl Iterator<Item = DirEntry> + use<> {
        WalkDir::new(self.top()).min_depth(1).into_iter().flatten()
    }
}

/// When a file was last changed. `None` for a folder or a link.
fn date_of(entry: &DirEntry) -> Option<SystemTime> {
    if !entry.file_type().is_file() {
        return None;
    }
    entry.metadata().ok()?.modified().ok()
}

/// Copies a file with its date, so that a write is seen however soon it comes.
fn copy(original: &Path, path: &Path) -> io::Result<()> {
    let mut from = File::open(original)?;
    let metadata = from.metadata()?;
    let mut to = File::create_new(path)?;
    io::copy(&mut from, &mut to)?;
    to.set_permissions(metadata.permissions())?;
    to.set_modified(metadata.modified()?)
}

#[cfg(unix)]
fn link(original: &Path, path: &Path) -> io::Result<()> {
    std::os::unix::fs::symlink(original, path)
}

/// Symbolic links need a privilege there. The program may not need the file, so one that cannot be had is left out.
#[cfg(windows)]
#[expect(clippy::unnecessary_wraps, reason = "the Unix function of this name can fail")]
fn link(original: &Path, path: &Path) -> io::Result<()> {
    let linked = if original.is_dir() { junction::create(original, path) } else { fs::hard_link(original, path) };
    if let Err(error) = linked {
        log::debug!("left out {original:?}: {error}");
    }
    Ok(())
}
