//! The files of this computer. A browser has `web_disk.rs` in its place.

use std::io;
use std::path::Path;

use crate::input::disk;
use crate::scenario::{self, Course, ReadError};

/// How many bytes reading `path` will take. A pipe or a device may never end.
pub(crate) fn size(path: &Path) -> usize {
    match path.metadata() {
        Ok(file) if file.is_file() || file.is_dir() => file.len().try_into().unwrap_or(usize::MAX),
        Ok(_) => usize::MAX,
        Err(_) => 0,
    }
}

pub(crate) fn read(path: &Path) -> Result<Vec<u8>, ReadError> {
    Ok(disk::read_file(path)?)
}

pub(crate) fn read_course(folder: &Path) -> Result<Course, ReadError> {
    scenario::read_course(folder)
}

pub(crate) fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    disk::write_file(path, bytes)
}
