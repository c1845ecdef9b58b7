//! Files, read within the size limit and written whole or not at all.
#![cfg(not(target_arch = "wasm32"))]

use std::fs::{self, File};
use std::io::{self, Read, Write as _};
use std::path::Path;

use super::{Cause, MAX_FILE_BYTES, ReadError};

pub(crate) fn read_file(path: &Path) -> Result<Vec<u8>, ReadError> {
    let file = File::open(path).map_err(|error| Cause::Io(error.kind()))?;
    if file.metadata().is_ok_and(|metadata| metadata.len() > MAX_FILE_BYTES as u64) {
        return Err(Cause::FileTooLarge.into());
    }
    read_stream(file)
}

/// Stops one byte past the limit, so that an endless stream is refused too.
pub(crate) fn read_stream(stream: impl Read) -> Result<Vec<u8>, ReadError> {
    let mut bytes = Vec::new();
    stream.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes).map_err(|error| Cause::Io(error.kind()))?;
    if bytes.len() > MAX_FILE_BYTES { Err(Cause::FileTooLarge.into()) } else { Ok(bytes) }
}

/// Writes beside the target and then renames, so that a failure leaves the old file whole.
pub(crate) fn write_file(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // Renaming onto a symlink would replace the link, not the file it points to.
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let old = fs::metadata(&path).ok();
    match &old {
        Some(old) if old.is_dir() => return Err(io::ErrorKind::IsADirectory.into()),
        Some(old) if !old.is_file() || old.permissions().readonly() => {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        _ => {}
    }
    let create = |name: &Path| File::options().write(true).create_new(true).open(name);
    let mut file = tempfile::Builder::new().prefix(".bfscope-").make_in(path.parent().unwrap_or(&path), create)?;
    file.write_all(bytes)?;
    if let Some(old) = old {
        file.as_file().set_permissions(old.permissions())?;
    }
    file.as_file().sync_all()?;
    file.persist(&path).map(drop).map_err(|failure| failure.error)
}
