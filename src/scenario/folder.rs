//! Reads a folder on disk as a course.

use std::path::Path;
use std::{fs, io};

use walkdir::{DirEntry, WalkDir};

use super::course::{Course, CourseFile};
use super::error::{Cause, ReadError};
use crate::input::FileError;
use crate::input::disk::read_file;

/// No more files and folders than this are looked at: it may be a home folder, dropped by mistake.
/// It leaves room for other files beside the scenarios.
const MAX_ENTRIES: usize = 10 * Course::MAX_FILES;

pub(crate) fn read_course(folder: &Path) -> Result<Course, ReadError> {
    let folder = fs::read_dir(folder).and_then(|_| folder.canonicalize()).map_err(read_error)?;
    let is_shown = |entry: &DirEntry| !entry.file_name().as_encoded_bytes().starts_with(b".");
    let walk = WalkDir::new(&folder).min_depth(1).follow_links(true).into_iter().filter_entry(is_shown);
    let entries: Vec<_> = walk.take(MAX_ENTRIES + 1).collect();
    if entries.len() > MAX_ENTRIES {
        return Err(Cause::FolderTooLarge.into());
    }
    Course::read(folder, true, entries.into_iter().filter_map(course_file))
}

/// `None` for an entry that is no part of the course.
fn course_file(entry: walkdir::Result<DirEntry>) -> Option<CourseFile> {
    match entry {
        Ok(entry) if entry.file_type().is_file() && Course::wants(entry.file_name().as_ref()) => {
            Some((entry.path().to_owned(), read_file(entry.path()).map_err(ReadError::from)))
        }
        Ok(_) => None,
        Err(error) => Some((error.path()?.to_owned(), Err(read_error(error.into())))),
    }
}

fn read_error(error: io::Error) -> ReadError {
    FileError::from(error).into()
}
