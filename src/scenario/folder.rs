//! Reads a folder on disk as a course.

use std::path::Path;
use std::{fs, io};

use walkdir::WalkDir;

use super::course::Course;
use super::error::{Cause, ReadError};
use crate::input::FileError;
use crate::input::disk::read_file;

pub(crate) fn read_course(folder: &Path) -> Result<Course, ReadError> {
    let io_error = |error: io::Error| ReadError::from(FileError::from(error));
    let folder = fs::read_dir(folder).and_then(|_| folder.canonicalize()).map_err(io_error)?;
    let is_shown = |entry: &walkdir::DirEntry| !entry.file_name().as_encoded_bytes().starts_with(b".");
    let walk = WalkDir::new(&folder).min_depth(1).follow_links(true).into_iter().filter_entry(is_shown);
    // It may be a home folder, dropped by mistake.
    let entries: Vec<_> = walk.take(10 * Course::MAX_FILES + 1).collect();
    if entries.len() > 10 * Course::MAX_FILES {
        return Err(Cause::FolderTooLarge.into());
    }
    let files = entries.into_iter().filter_map(|entry| match entry {
        Ok(entry) if entry.file_type().is_file() && Course::wants(entry.file_name().as_ref()) => {
            Some((entry.path().to_owned(), read_file(entry.path()).map_err(ReadError::from)))
        }
        Ok(_) => None,
        Err(error) => Some((error.path()?.to_owned(), Err(io_error(error.into())))),
    });
    Course::read(folder, true, files)
}
