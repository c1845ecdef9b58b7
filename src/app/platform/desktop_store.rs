//! The settings and the copies of unsaved edits, as files in the user's configuration folder.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use crate::input::disk;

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

    fn remove(self) -> io::Result<()> {
        let path = self.path.clone();
        let removed = fs::remove_file(&path);
        drop(self);
        fs::remove_file(path.with_extension("lock")).and(removed)
    }
}

#[derive(Default)]
pub(crate) struct Store {
    /// With none, nothing is kept.
    folder: Option<PathBuf>,
    draft: Option<Draft>,
    orphan: Option<Draft>,
}

impl Store {
    pub fn of_user() -> Self {
        let usual = || Some(directories::ProjectDirs::from("", "", "bfscope")?.config_dir().to_owned());
        std::env::var_os("BFSCOPE_CONFIG_DIR")
            .map(PathBuf::from)
            .or_else(usual)
            .map(Self::in_folder)
            .unwrap_or_default()
    }

    pub fn in_folder(folder: PathBuf) -> Self {
        Self { folder: Some(folder), ..Self::default() }
    }

    pub fn read_prefs(&self) -> Option<String> {
        read_text(&self.folder.as_ref()?.join("settings.ron"))
    }

    pub fn write_prefs(&self, text: &str) -> io::Result<()> {
        let Some(folder) = &self.folder else { return Ok(()) };
        fs::create_dir_all(folder)?;
        disk::write_file(&folder.join("settings.ron"), text.as_bytes())
    }

    /// `None` removes it.
    pub fn write_draft(&mut self, text: Option<&str>) -> io::Result<()> {
        let (Some(text), Some(folder)) = (text, &self.folder) else {
            return self.draft.take().map_or(Ok(()), Draft::remove);
        };
        let draft = match self.draft.take() {
            Some(draft) => draft,
            None => {
                let folder = folder.join("unsaved");
                fs::create_dir_all(&folder)?;
                let now = std::time::UNIX_EPOCH.elapsed().unwrap_or_default().as_nanos();
                Draft::lock(folder.join(format!("{now}-{}.ron", std::process::id())))?
            }
        };
        disk::write_file(&self.draft.insert(draft).path, text.as_bytes())
    }

    /// The newest draft that no running window owns and that `read` accepts.
    pub fn claim_orphan<T>(&mut self, read: impl Fn(&str) -> Option<T>) -> Option<T> {
        let paths = fs::read_dir(self.folder.as_ref()?.join("unsaved")).ok()?.flatten().map(|entry| entry.path());
        let drafts =
            itertools::sorted(paths.filter(|path| path.extension().is_some_and(|extension| extension == "ron")));
        let (content, orphan) =
            drafts.rev().find_map(|path| Some((read(&read_text(&path)?)?, Draft::lock(path).ok()?)))?;
        self.orphan = Some(orphan);
        Some(content)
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
