//! The temporary folder of one run. It is removed however bfscope ends, short of being killed outright.

use std::io;
use std::path::Path;

use super::Cleanup;

pub(super) struct TempFolder {
    folder: tempfile::TempDir,
    /// Dropped after the folder.
    _cleanup: Cleanup,
}

impl TempFolder {
    pub fn new() -> io::Result<Self> {
        let cleanup = Cleanup::pending();
        Ok(Self { folder: tempfile::Builder::new().prefix("bfscope-watch-").tempdir()?, _cleanup: cleanup })
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }
}
