//! The temporary folder of one program. It and the processes that it owns go however bfscope ends.

use std::io;
use std::path::{Path, PathBuf};

#[cfg(unix)]
use super::keeper::Keeper;
use crate::program::run::interrupt::Cleanup;

/// A folder that is removed when this is dropped. The order of the fields matters, since they are dropped in it.
pub(crate) struct TempFolder {
    /// Windows needs none for the processes, which end with their job object.
    #[cfg(unix)]
    keeper: std::sync::Mutex<Keeper>,
    folder: tempfile::TempDir,
    _cleanup: Cleanup,
}

impl TempFolder {
    pub fn new() -> io::Result<Self> {
        let cleanup = Cleanup::pending();
        let mut builder = tempfile::Builder::new();
        // Only the user may look into it.
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
        let folder = builder.prefix("bfscope-").tempdir()?;
        Ok(Self {
            #[cfg(unix)]
            keeper: Keeper::of(folder.path())?.into(),
            folder,
            _cleanup: cleanup,
        })
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }

    pub fn join(&self, name: impl AsRef<Path>) -> PathBuf {
        self.path().join(name)
    }

    /// Has the processes of `group` ended if bfscope is killed, until [`Self::disown`].
    #[cfg(unix)]
    pub fn own(&self, group: u32) {
        self.keeper.lock().expect("nothing panics while it holds the lock").add_group(group);
    }

    #[cfg(unix)]
    pub fn disown(&self, group: u32) {
        self.keeper.lock().expect("nothing panics while it holds the lock").remove_group(group);
    }
}
