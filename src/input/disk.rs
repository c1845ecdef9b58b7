//! Files, read within the size limit and written whole or not at all.
#![cfg(not(target_arch = "wasm32"))]

use std::fs::{self, File};
use std::io::{self, Read, Write as _};
use std::path::Path;

use super::decode::MAX_FILE_BYTES;
use super::error::FileError;

pub(crate) fn read_file(path: &Path) -> Result<Vec<u8>, FileError> {
    let file = File::open(path)?;
    if file.metadata().is_ok_and(|metadata| metadata.len() > MAX_FILE_BYTES as u64) {
        return Err(FileError::TooLarge);
    }
    read_stream(file)
}

/// Stops one byte past the limit, so that an endless stream is refused too.
pub(crate) fn read_stream(stream: impl Read) -> Result<Vec<u8>, FileError> {
    let mut bytes = Vec::new();
    stream.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > MAX_FILE_BYTES { Err(FileError::TooLarge) } else { Ok(bytes) }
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
        unless_unsupported(file.as_file().set_permissions(old.permissions()))?;
    }
    unless_unsupported(file.as_file().sync_all())?;
    file.persist(&path).map(drop).map_err(|failure| failure.error)
}

/// Network shares and memory sticks lack some operations, and files can be saved there all the same.
pub(crate) fn unless_unsupported(result: io::Result<()>) -> io::Result<()> {
    #[cfg(unix)]
    const CODES: &[i32] = &[libc::ENOTSUP, libc::ENOSYS, libc::ENOTTY, libc::EINVAL, libc::EPERM, libc::ENOLCK];
    #[cfg(windows)]
    const CODES: &[i32] = {
        use windows_sys::Win32::Foundation::{ERROR_INVALID_FUNCTION, ERROR_INVALID_PARAMETER, ERROR_NOT_SUPPORTED};
        &[ERROR_INVALID_FUNCTION as i32, ERROR_INVALID_PARAMETER as i32, ERROR_NOT_SUPPORTED as i32]
    };
    result.or_else(|error| {
        let is_unsupported = error.kind() == io::ErrorKind::Unsupported
            || error.raw_os_error().is_some_and(|code| CODES.contains(&code));
        if is_unsupported { Ok(()) } else { Err(error) }
    })
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;

    #[test]
    fn a_file_system_that_cannot_sync_is_no_failure_but_a_full_disk_is() {
        let sync = || File::open("/dev/null").unwrap().sync_all();
        assert!(sync().is_err());
        assert!(unless_unsupported(sync()).is_ok());
        assert!(unless_unsupported(fs::write("/dev/full", "x")).is_err());
    }
}
