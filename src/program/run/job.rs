//! What to run, within which limits, and why it could not be run.

use std::ffi::OsString;
use std::io;
use std::path::PathBuf;
use std::time::Duration;

use crate::input::FileError;
use crate::program::source::{Language, Source, with_plain_line_ends};

/// The usual [`Job::allowance`].
const ALLOWANCE: u32 = 50_000;
/// A look costs Python more, and so it gets fewer.
const PYTHON_ALLOWANCE: u32 = 15_000;

/// One run of a learner's source on one input.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Job {
    pub source: Source,
    /// As [`Job::judges_text`] gives it.
    pub input: String,
    /// The arguments for the program itself, and not for its compiler.
    pub arguments: Vec<OsString>,
    pub limits: Limits,
    /// What the probe may spend on looks at its containers. More finds more of what it has missed, and slows the run.
    pub allowance: u32,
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

/// Why a program could not be built or started.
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
    /// The temporary folder could not be used, or a process could not be started.
    Io(io::ErrorKind),
    Stopped,
}

impl From<io::Error> for RunError {
    fn from(error: io::Error) -> Self {
        Self::Io(error.kind())
    }
}

impl Job {
    /// A saved run holds its input, and must stay within the size that can be opened.
    pub const MAX_INPUT_BYTES: usize = 16 << 20;

    pub fn new(source: Source, input: &str) -> Self {
        let allowance = if source.language == Language::Python { PYTHON_ALLOWANCE } else { ALLOWANCE };
        Self { source, input: Self::judges_text(input), arguments: Vec::new(), limits: Limits::USUAL, allowance }
    }

    /// An input as judges give it: with no byte order mark, and each line ended by LF, the last one too.
    pub fn judges_text(input: &str) -> String {
        let mut text = with_plain_line_ends(input.trim_start_matches('\u{feff}'));
        if !text.is_empty() && !text.ends_with('\n') {
            text.push('\n');
        }
        text
    }
}
