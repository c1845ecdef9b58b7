//! What a browser has in place of `disk.rs`: it reads no paths, and a file that it writes is a download.

use std::io;
use std::path::Path;

use wasm_bindgen::prelude::*;

use crate::input::FileError;
use crate::scenario::{Course, ReadError};

// Defined in src/app/platform/page/page.js.
#[wasm_bindgen(raw_module = "./page.js")]
extern "C" {
    fn download(name: &str, bytes: &[u8]);
}

pub(crate) fn size(_path: &Path) -> usize {
    0
}

/// A page can read only the files that it is handed.
pub(crate) fn read(_path: &Path) -> Result<Vec<u8>, ReadError> {
    Err(FileError::Io(io::ErrorKind::NotFound).into())
}

pub(crate) fn read_course(_folder: &Path) -> Result<Course, ReadError> {
    Err(FileError::Io(io::ErrorKind::NotFound).into())
}

#[expect(clippy::unnecessary_wraps, reason = "the desktop's function of this name can fail")]
pub(crate) fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    download(&path.to_string_lossy(), bytes);
    Ok(())
}
