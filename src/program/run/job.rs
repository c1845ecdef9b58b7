//! What to run, within which limits, and why it could not be run.

use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::input::{FileError, decode, disk};
use crate::program::source::Language;
use crate::puzzle::Kind;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Job {
    pub path: PathBuf,
    /// The Python that the user named. If none, the first that is installed.
    pub interpreter: Option<OsString>,
    /// For the program itself.
    pub arguments: Vec<OsString>,
    /// As [`Job::judges_text`] gives it.
    pub input: String,
    /// The file that the input came from. Running again reads it again.
    pub input_file: Option<PathBuf>,
    pub limits: Limits,
    pub puzzle: Option<Kind>,
}

/// Past any of these a program is stopped.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Limits {
    /// Time on a processor or asleep. Waiting for a processor does not count.
    pub time: Duration,
    pub memory_mebibytes: u32,
    pub output_bytes: usize,
}

impl Limits {
    pub const USUAL: Self = Self {
        // Long enough for the judge's largest input under the probe.
        time: Duration::from_secs(30),
        // Judges allow 128 to 1024.
        memory_mebibytes: 2048,
        // With this, the input and the events, a saved run is within the size that can be opened.
        output_bytes: 8 << 20,
    };

    /// As much as the most generous judges give. Systems give 1 to 8.
    pub const STACK_MEBIBYTES: u32 = 512;
}

#[derive(Debug)]
pub(crate) enum RunError {
    Source(FileError),
    SourceTooLarge,
    Input(PathBuf, FileError),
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
    pub const MAX_SOURCE_BYTES: usize = 1 << 20;
    pub const MAX_INPUT_BYTES: usize = 16 << 20;

    pub fn new(path: PathBuf, input: &str) -> Self {
        Self {
            path,
            interpreter: None,
            arguments: Vec::new(),
            input: Self::judges_text(input),
            input_file: None,
            limits: Limits::USUAL,
            puzzle: None,
        }
    }

    /// An input as judges give it: with no byte order mark, and each line ended by LF, the last one too.
    pub fn judges_text(input: &str) -> String {
        let mut text = with_plain_line_ends(input.trim_start_matches('\u{feff}'));
        if !text.is_empty() && !text.ends_with('\n') {
            text.push('\n');
        }
        text
    }

    /// The source as it is now, with plain line ends.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn read_source(path: &Path) -> Result<(String, Language), RunError> {
        let bytes = disk::read_file(path).map_err(RunError::Source)?;
        if bytes.len() > Self::MAX_SOURCE_BYTES {
            return Err(RunError::SourceTooLarge);
        }
        let text = with_plain_line_ends(&decode(&bytes).map_err(RunError::Source)?);
        let language = Language::of_path(path).or_else(|| Language::of_source(&text));
        Ok((text, language.ok_or(RunError::UnknownLanguage)?))
    }

    /// The same job, with what its input's file holds now.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn with_input_read_again(self) -> Result<Self, RunError> {
        let Some(path) = &self.input_file else { return Ok(self) };
        let unreadable = |error| RunError::Input(path.clone(), error);
        let bytes = disk::read_file(path).map_err(unreadable)?;
        let input = Self::judges_text(&decode(&bytes).map_err(unreadable)?);
        Ok(Self { input, ..self })
    }

    pub fn name(&self) -> String {
        self.path.file_name().unwrap_or_default().to_string_lossy().into_owned()
    }
}

fn with_plain_line_ends(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}
