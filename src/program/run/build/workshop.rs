//! What the builds of all languages have in common: a folder to work in, and calling a tool there.

use std::ffi::{OsStr, OsString};
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::sync::atomic::AtomicBool;
use std::time::Duration;
use std::{fs, io};

use include_dir::Dir;

use crate::program::events::Exit;
use crate::program::run::folder::TempFolder;
use crate::program::run::job::{Job, Limits, RunError};
use crate::program::run::process::{Finished, Process};

const TOOL_LIMITS: Limits = Limits { time: Duration::from_secs(120), memory_mebibytes: 8192, ..Limits::USUAL };

pub(super) struct Workshop<'a> {
    pub job: &'a Job,
    pub source: &'a str,
    pub wants_probe: bool,
    pub folder: TempFolder,
    /// The user's folder, where the source and the files that it needs lie.
    pub beside: PathBuf,
    stop: &'a AtomicBool,
}

pub(super) struct Compiled {
    pub command: Vec<OsString>,
    pub has_probe: bool,
}

impl<'a> Workshop<'a> {
    pub fn new(job: &'a Job, source: &'a str, wants_probe: bool, stop: &'a AtomicBool) -> io::Result<Self> {
        let mut beside = std::path::absolute(&job.path)?;
        beside.pop();
        Ok(Self { job, source, wants_probe, folder: TempFolder::new()?, beside, stop })
    }

    pub fn write(&self, name: &str, text: &str) -> io::Result<()> {
        fs::write(self.folder.join(name), text)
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

    /// `None` if there is no such tool.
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
