//! The settings and the copies of unsaved edits, as files in the user's configuration folder.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use crate::input::disk;

const SETTINGS_FILE: &str = "settings.ron";
const DRAFTS_FOLDER: &str = "unsaved";

/// A draft, and the lock that shows a running window to own it. A crash lets go of the lock.
struct Draft {
    path: PathBuf,
    _lock: File,
}

impl Draft {
    fn lock(path: PathBuf) -> io::Result<Self> {
        let lock = File::create(path.with_extension("lock"))?;
        disk::unless_unsupported(lock.try_lock().map_err(Into::into))?;
        Ok(Self { path, _lock: lock })
    }

    /// Picks a name in `folder` that no other window has. The names sort by their age.
    fn create_in(folder: &Path) -> io::Result<Self> {
        fs::create_dir_all(folder)?;
        let now = std::time::UNIX_EPOCH.elapsed().unwrap_or_default().as_nanos();
        Self::lock(folder.join(format!("{now}-{}.ron", std::process::id())))
    }

    fn remove(self) -> io::Result<()> {
        let path = self.path.clone();
        let removed = fs::remove_file(&path);
        drop(self);
        fs::remove_file(path.with_extension("lock")).and(removed)
    }
}

#[derive(Default)]
pub(crate) struct Store {
    /// Without a folder, nothing is kept.
    folder: Option<PathBuf>,
    /// This window's own draft.
    draft: Option<Draft>,
    /// The draft of a window that has gone, while this one offers to recover it.
    orphan: Option<Draft>,
}

impl Store {
    /// The store in `BFSCOPE_CONFIG_DIR`, or else in the system's usual folder.
    pub fn of_user() -> Self {
        if let Some(folder) = std::env::var_os("BFSCOPE_CONFIG_DIR") {
            return Self::in_folder(folder.into());
        }
        match directories::ProjectDirs::from("", "", "bfscope") {
            Some(folders) => Self::in_folder(folders.config_dir().to_owned()),
            None => Self::default(),
        }
    }

    pub fn in_folder(folder: PathBuf) -> Self {
        Self { folder: Some(folder), ..Self::default() }
    }

    pub fn read_prefs(&self) -> Option<String> {
        read_text(&self.folder.as_ref()?.join(SETTINGS_FILE))
    }

    pub fn write_prefs(&self, text: &str) -> io::Result<()> {
        let Some(folder) = &self.folder else { return Ok(()) };
        fs::create_dir_all(folder)?;
        disk::write_file(&folder.join(SETTINGS_FILE), text.as_bytes())
    }

    /// Writes this window's draft, or removes it if there is no `text`.
    pub fn write_draft(&mut self, text: Option<&str>) -> io::Result<()> {
        let Some(folder) = &self.folder else { return Ok(()) };
        let Some(text) = text else { return self.draft.take().map_or(Ok(()), Draft::remove) };
        let draft = match self.draft.take() {
            Some(draft) => draft,
            None => Draft::create_in(&folder.join(DRAFTS_FOLDER))?,
        };
        disk::write_file(&self.draft.insert(draft).path, text.as_bytes())
    }

    /// The newest draft that no running window owns and that `read` accepts.
    pub fn claim_orphan<T>(&mut self, read: impl Fn(&str) -> Option<T>) -> Option<T> {
        let entries = fs::read_dir(self.folder.as_ref()?.join(DRAFTS_FOLDER)).ok()?;
        let mut paths: Vec<PathBuf> = entries.flatten().map(|entry| entry.path()).collect();
        paths.retain(|path| path.extension().is_some_and(|extension| extension == "ron"));
        paths.sort();

        for path in paths.into_iter().rev() {
            if let Some(text) = read_text(&path)
                && let Some(content) = read(&text)
                && let Ok(orphan) = Draft::lock(path)
            {
                self.orphan = Some(orphan);
                return Some(content);
            }
        }
        None
    }

    pub fn remove_orphan(&mut self) {
        if let Some(Err(error)) = self.orphan.take().map(Draft::remove) {
            log::warn!("the recovered edits will be offered again: {error}");
        }
    }
}

fn read_text(path: &Path) -> Option<String> {
    String::from_utf8(disk::read_file(path).ok()?).ok()
}
