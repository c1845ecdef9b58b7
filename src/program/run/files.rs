//! A learner's program and its input as files on this computer.

use std::path::{Path, PathBuf};

use super::job::{Job, Limits, RunError};
#[cfg(not(target_arch = "wasm32"))]
use crate::input::{FileError, MAX_SOURCE_BYTES, decode, disk};
use crate::program::source::Source;

/// All that is needed to run a program again after its files have been edited.
#[derive(Clone, Debug)]
pub(crate) struct ProgramFiles {
    pub source: PathBuf,
    pub input: String,
    /// The file that `input` came from, if that can be read again.
    pub input_file: Option<PathBuf>,
    pub limits: Limits,
}

#[cfg(not(target_arch = "wasm32"))]
impl ProgramFiles {
    /// The job, with what the files hold now.
    pub fn read(&self) -> Result<Job, RunError> {
        let input = self.read_input()?;
        Ok(Job { limits: self.limits, ..Job::new(read_source(&self.source)?, &input) })
    }

    pub fn read_input(&self) -> Result<String, RunError> {
        let Some(path) = &self.input_file else { return Ok(self.input.clone()) };
        read_text(path).map_err(|error| RunError::Input(path.clone(), error))
    }
}

#[cfg(not(target_arch = "wasm32"))]
pub(crate) fn read_source(path: &Path) -> Result<Source, RunError> {
    let text = read_text(path).map_err(RunError::Source)?;
    if text.len() > MAX_SOURCE_BYTES {
        return Err(RunError::SourceTooLarge);
    }
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    Source::new(&name, &text).ok_or(RunError::UnknownLanguage)
}

#[cfg(not(target_arch = "wasm32"))]
fn read_text(path: &Path) -> Result<String, FileError> {
    Ok(decode(&disk::read_file(path)?)?.into_owned())
}
