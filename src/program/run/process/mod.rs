//! A running program or compiler: no shell, within its limits, and nothing left running.

mod meter;
mod pipes;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod tree;

use std::io;
use std::process::{Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::Receiver;
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::{Duration, Instant};

use self::meter::Meter;
pub(crate) use self::pipes::shorten_errors;
use self::pipes::{in_background, read_ends, read_head};
use self::tree::ProcessTree;
use super::folder::TempFolder;
use super::interrupt::is_interrupted;
use super::job::Limits;
use crate::input::decode_lossy;
use crate::program::events::Exit;

/// The exit code of the stand-in for `python3` that only points to the Microsoft Store.
pub(crate) const WINDOWS_NO_SUCH_PROGRAM: i32 = 9009;

/// How long to wait for a pipe to close once its writers are dead. Only one that escaped can keep it open.
const PIPE_GRACE: Duration = Duration::from_secs(5);

/// The pause between polls is the time so far divided by this, so the end of a run is seen at most 5% late.
const PAUSE_DIVISOR: u32 = 20;
/// Below this, polling would keep a core busy.
const SHORTEST_PAUSE: Duration = Duration::from_micros(250);
/// Above this, a program could get far past its limits between two polls.
const LONGEST_PAUSE: Duration = Duration::from_millis(4);

/// The time that a program gets to end by itself, once it has been asked to. Its probe has only a buffer to write.
const TIME_TO_END: Duration = Duration::from_secs(1);

/// Options for every JVM, which it repeats on standard error. They may hold a proxy's password, and no judge has them.
const JAVA_OPTIONS: [&str; 3] = ["JAVA_TOOL_OPTIONS", "_JAVA_OPTIONS", "JDK_JAVA_OPTIONS"];

/// Python prints UTF-8 whatever the system's encoding, and leaves no cache beside what it imports.
const PYTHON_OPTIONS: [(&str, &str); 3] =
    [("PYTHONUTF8", "1"), ("PYTHONIOENCODING", "utf-8"), ("PYTHONDONTWRITEBYTECODE", "1")];

/// The process and all that it has started are killed when this is dropped, whatever the reason.
pub(super) struct Process<'a> {
    tree: ProcessTree<'a>,
    limits: Limits,
    meter: Meter,
    began: Instant,
    status: Option<ExitStatus>,
    output: Arc<Mutex<Vec<u8>>>,
    output_end: Receiver<()>,
    errors: Receiver<Vec<u8>>,
}

/// What a process has printed and used, and how it ended.
pub(crate) struct Finished {
    pub exit: Exit,
    /// As the system words it, if the program ended by itself.
    pub status: Option<ExitStatus>,
    pub output: String,
    /// The start and the end of its standard error.
    pub errors: String,
    /// Time on a processor. Waiting for one does not count.
    pub seconds: f64,
    pub peak_bytes: u64,
}

impl<'a> Process<'a> {
    pub fn start(mut command: Command, limits: Limits, owner: &'a TempFolder) -> io::Result<Self> {
        for name in JAVA_OPTIONS {
            command.env_remove(name);
        }
        if let Some(folders) = absolute_python_path() {
            command.env("PYTHONPATH", folders);
        }
        command.envs(PYTHON_OPTIONS).stdout(Stdio::piped()).stderr(Stdio::piped());
        let began = Instant::now();
        let mut tree = ProcessTree::spawn(command, owner)?;

        let output = Arc::new(Mutex::new(Vec::new()));
        let kept = Arc::clone(&output);
        let output_end =
            in_background(tree.child.stdout().take(), move |pipe| read_head(pipe, limits.output_bytes, &kept));
        let errors = in_background(tree.child.stderr().take(), read_ends);
        Ok(Self { tree, limits, meter: Meter::default(), began, status: None, output, output_end, errors })
    }

    /// How it has ended, or why it must be stopped. Setting `stop` is one such reason.
    pub fn poll(&mut self, stop: &AtomicBool) -> io::Result<Option<Exit>> {
        if stop.load(Ordering::Relaxed) || is_interrupted() {
            return Ok(Some(Exit::Stopped));
        }
        if let Some(status) = self.try_wait()? {
            return Ok(Some(exit_of(status)));
        }
        if self.output().len() > self.limits.output_bytes {
            return Ok(Some(Exit::TooMuchOutput));
        }
        self.measure();
        Ok(self.meter.passed_limit(&self.limits))
    }

    fn measure(&mut self) {
        let elapsed = self.began.elapsed();
        self.meter.record(self.tree.usage(elapsed), elapsed);
    }

    fn try_wait(&mut self) -> io::Result<Option<ExitStatus>> {
        if self.status.is_none() {
            self.status = self.tree.try_wait()?;
        }
        Ok(self.status)
    }

    /// Sleeps until it is time to poll again. Most runs are short, and their end should be seen at once.
    pub fn pause(&self) {
        std::thread::sleep((self.began.elapsed() / PAUSE_DIVISOR).clamp(SHORTEST_PAUSE, LONGEST_PAUSE));
    }

    pub fn output(&self) -> MutexGuard<'_, Vec<u8>> {
        self.output.lock().expect("nothing panics while it holds the lock")
    }

    /// Sends SIGTERM, where the system has signals.
    pub fn signal(&self) {
        if self.status.is_none() {
            self.tree.signal();
        }
    }

    /// Waits for a program that has been asked to end, for no longer than [`TIME_TO_END`] of its own time.
    pub fn wait_briefly(&mut self) -> io::Result<()> {
        let deadline = self.meter.time() + TIME_TO_END;
        while self.try_wait()?.is_none() && self.meter.time() < deadline {
            self.measure();
            if self.meter.is_far_past_memory(&self.limits) {
                break;
            }
            self.pause();
        }
        Ok(())
    }

    /// Kills what is left of it. `exit` is what [`Self::poll`] gave.
    pub fn finish(mut self, exit: Exit) -> Finished {
        self.measure();
        drop(self.tree);
        let _ = self.output_end.recv_timeout(PIPE_GRACE);
        let errors = self.errors.recv_timeout(PIPE_GRACE).unwrap_or_default();
        let output = self.output.lock().expect("nothing panics while it holds the lock");
        let is_too_long = output.len() > self.limits.output_bytes;
        Finished {
            exit: if is_too_long { Exit::TooMuchOutput } else { exit },
            status: self.status,
            output: decode_lossy(&output[..output.len().min(self.limits.output_bytes)]).into_owned(),
            errors: decode_lossy(&errors).into_owned(),
            seconds: self.meter.working_time().as_secs_f64(),
            peak_bytes: self.meter.peak_bytes(),
        }
    }
}

/// The user means a folder such as `.` from where they are, and the program starts elsewhere.
fn absolute_python_path() -> Option<std::ffi::OsString> {
    let folders = std::env::var_os("PYTHONPATH")?;
    let absolute = std::env::split_paths(&folders).filter_map(|folder| std::path::absolute(folder).ok());
    std::env::join_paths(absolute).ok()
}

fn exit_of(status: ExitStatus) -> Exit {
    #[cfg(unix)]
    if let Some(signal) = std::os::unix::process::ExitStatusExt::signal(&status) {
        return Exit::Signal(signal);
    }
    Exit::Status(status.code().unwrap_or(-1))
}
