//! What the builds of all languages have in common: a folder to work in, and calling a tool there.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::atomic::AtomicBool;
use std::time::Duration;
use std::{fs, io};

use include_dir::Dir;

use crate::program::events::Exit;
use crate::program::probe::idioms;
use crate::program::run::folder::TempFolder;
use crate::program::run::job::{Limits, RunError};
use crate::program::run::process::{Finished, Process};
use crate::program::source::{Language, Source};

/// Far more than a compiler needs for a solution. They only stop one that would never end.
const TOOL_LIMITS: Limits = Limits { time: Duration::from_secs(120), memory_mebibytes: 8192, ..Limits::USUAL };

/// What a build may use of this computer, besides its compilers.
#[derive(Clone, Debug, Default)]
pub(crate) struct Host {
    /// The folder with the other files that the source needs, such as its own modules.
    pub folder: PathBuf,
    /// The Python that the user named. If none, the first that is installed.
    pub python: Option<OsString>,
}

impl Host {
    /// The host of a source at this path, whose other files lie beside it.
    pub fn beside(source: &Path) -> Self {
        Self { folder: source.parent().unwrap_or(source).to_owned(), python: None }
    }
}

/// Whether a program is built with its probe.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Mode {
    Watched,
    Plain,
}

/// One build that is under way: its source, and the folder in which the tools work.
pub(super) struct Workshop<'a> {
    /// The name of the source's file.
    pub name: &'a str,
    pub source: &'a str,
    pub python: Option<&'a OsString>,
    pub folder: TempFolder,
    /// The user's folder, where the source and the files that it needs lie.
    pub beside: PathBuf,
    mode: Mode,
    stop: &'a AtomicBool,
}

/// The result of a build.
pub(super) struct Compiled {
    pub command: Vec<OsString>,
    pub has_probe: bool,
}

impl<'a> Workshop<'a> {
    pub fn new(source: &'a Source, host: &'a Host, mode: Mode, stop: &'a AtomicBool) -> io::Result<Self> {
        Ok(Self {
            name: &source.name,
            source: &source.text,
            python: host.python.as_ref(),
            mode,
            folder: TempFolder::new()?,
            beside: std::path::absolute(Path::new(".").join(&host.folder))?,
            stop,
        })
    }

    pub fn wants_probe(&self) -> bool {
        self.mode == Mode::Watched
    }

    pub fn write(&self, name: &str, text: &str) -> io::Result<()> {
        fs::write(self.folder.join(name), text)
    }

    /// Writes the source, and its idioms for a patcher that is not in Rust.
    pub fn write_source(&self, language: Language) -> io::Result<()> {
        // The patchers must count the same bytes as the listing does.
        let source = self.source.trim_start_matches('\u{feff}');
        if self.wants_probe() {
            self.write("idioms.txt", &idioms::list(source, language))?;
        }
        self.write("source.txt", source)
    }

    /// Writes a probe's files into the subfolder `name`, which may be empty.
    pub fn write_probe(&self, probe: &Dir<'_>, name: &str) -> io::Result<()> {
        let folder = self.folder.join(name);
        fs::create_dir_all(&folder)?;
        probe.extract(folder)
    }

    pub fn path(&self, name: &str) -> OsString {
        self.folder.join(name).into()
    }

    /// Runs a tool in the folder until it ends. `None` if there is no such tool.
    pub fn call<S: AsRef<OsStr>>(&self, tool: impl AsRef<OsStr>, args: &[S]) -> Result<Option<Finished>, RunError> {
        let mut command = Command::new(tool);
        command.args(args).current_dir(self.folder.path()).stdin(Stdio::null());
        // A compiler that is killed leaves its temporary files, so they go where they are removed.
        command.env("TMPDIR", self.folder.path()).env("BFSCOPE_BESIDE", &self.beside);
        let mut process = match Process::start(command, TOOL_LIMITS, &self.folder) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
            started => started?,
        };
        loop {
            match process.poll(self.stop)? {
                None => process.pause(),
                Some(Exit::Stopped) => return Err(RunError::Stopped),
                Some(exit @ (Exit::Status(_) | Exit::Signal(_))) => return Ok(Some(process.finish(exit))),
                Some(_) => return Err(RunError::CompileTimedOut),
            }
        }
    }

    /// Whether a call succeeds. A Mac and Windows have stand-ins for missing tools, which fail whatever they are asked.
    pub fn succeeds(&self, tool: impl AsRef<OsStr>, args: &[&str]) -> Result<bool, RunError> {
        Ok(self.call(tool, args)?.is_some_and(|finished| finished.exit == Exit::Status(0)))
    }
}
