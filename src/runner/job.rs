//! What to run, and why it could not be run.

use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::puzzle::Kind;
use crate::scenario::{self, ReadError, decode};
use crate::source::Language;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Job {
    pub path: PathBuf,
    pub input: Vec<u8>,
    pub timeout: Duration,
    pub puzzle: Option<Kind>,
}

#[derive(Debug)]
pub(crate) enum RunError {
    Source(ReadError),
    SourceTooLarge,
    InputTooLarge,
    UnknownLanguage,
    NotInstalled(Language),
    /// The compiler's own words.
    Compile(String),
    CompileTimedOut,
    NoMain,
    /// The temporary folder, or starting a process.
    Io(io::ErrorKind),
    Stopped,
}

impl From<io::Error> for RunError {
    fn from(error: io::Error) -> Self {
        Self::Io(error.kind())
    }
}

impl Job {
    /// Long enough for the judge's largest input under the probe.
    pub const USUAL_TIMEOUT: Duration = Duration::from_secs(30);
    pub const MAX_SOURCE_BYTES: usize = 1 << 20;
    /// With this, the output and the events, a saved run is within the size that can be opened.
    pub const MAX_INPUT_BYTES: usize = 16 << 20;
    pub const MAX_OUTPUT_BYTES: usize = 8 << 20;

    /// The source as it is now, with plain line ends.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn read_source(path: &Path) -> Result<(String, Language), RunError> {
        let bytes = scenario::disk::read_file(path).map_err(RunError::Source)?;
        if bytes.len() > Self::MAX_SOURCE_BYTES {
            return Err(RunError::SourceTooLarge);
        }
        let text = decode(&bytes).map_err(RunError::Source)?.replace("\r\n", "\n").replace('\r', "\n");
        let language = Language::of_path(path).or_else(|| Language::of_source(&text));
        Ok((text, language.ok_or(RunError::UnknownLanguage)?))
    }

    pub fn name(&self) -> String {
        self.path.file_name().unwrap_or_default().to_string_lossy().into_owned()
    }
}
