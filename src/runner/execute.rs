//! Runs a built program, and reads its events while it runs.

use std::fs::{self, File};
use std::io::{self, BufRead as _, BufReader, Read as _};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use super::build::EVENTS_FILE;
use super::process::{PIPE_GRACE, ProcessTree, in_background, read_ends};
use super::{Built, Job, RunError, is_interrupted};
use crate::scenario::decode_lossy;
use crate::watch::{BUDGET, Events, Exit, Run};

/// How long a probe gets to write its last events.
const FLUSH_GRACE: Duration = Duration::from_millis(500);

/// The probe's file, which grows as it is read.
struct EventFile {
    reader: BufReader<File>,
    /// The start of a line whose end has not been written yet.
    line: Vec<u8>,
    events: Events,
    /// The addresses of the `stack` record.
    stack: Option<String>,
}

impl EventFile {
    /// Reads a batch of the lines that are there. Returns whether there may be more.
    fn read_some(&mut self) -> io::Result<bool> {
        for _ in 0..20_000 {
            self.reader.read_until(b'\n', &mut self.line)?;
            if !self.line.ends_with(b"\n") {
                return Ok(false);
            }
            let text = String::from_utf8_lossy(&self.line);
            let line = text.trim_end_matches(['\r', '\n']);
            match line.strip_prefix("stack ") {
                Some(addresses) => self.stack = Some(addresses.to_owned()),
                // A program that corrupts its own memory may garble a line.
                None => _ = self.events.read(line),
            }
            self.line.clear();
        }
        Ok(true)
    }
}

impl Built {
    /// Setting `stop` ends the program. `progress` is called often, with the number of events and a way to get the run so far.
    pub fn run(self, stop: &AtomicBool, mut progress: impl FnMut(u32, &dyn Fn() -> Run)) -> Result<Run, RunError> {
        // The program gets a folder of its own, so that it can neither import nor overwrite the probe.
        let (folder, events_path) = (self.temp_folder.path().join("run"), self.temp_folder.path().join(EVENTS_FILE));
        fs::create_dir(&folder)?;
        fs::write(folder.join("input.txt"), &self.job.input)?;
        let reader = BufReader::with_capacity(1 << 16, File::open(&events_path)?);
        let mut file = EventFile { reader, line: Vec::new(), events: Events::with_full_capacity(), stack: None };

        let mut command = Command::new(&self.command[0]);
        command.args(&self.command[1..]).current_dir(&folder);
        command.env("BFSCOPE_EVENTS", &events_path).env("BFSCOPE_BUDGET", BUDGET.to_string());
        command.stdin(File::open(folder.join("input.txt"))?).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut program = ProcessTree::spawn(command)?;
        let output = Arc::new(Mutex::new(Vec::new()));
        let output_end = in_background(program.0.stdout().take(), collect_into(Arc::clone(&output)));
        let errors = in_background(program.0.stderr().take(), read_ends);
        let output = || output.lock().expect("nothing panics while it holds the lock");

        let deadline = Instant::now() + self.job.timeout;
        let exit = loop {
            let has_more = file.read_some()?;
            match program.0.try_wait()? {
                _ if stop.load(Ordering::Relaxed) || is_interrupted() => break Exit::Stopped,
                _ if output().len() > Job::MAX_OUTPUT_BYTES => break Exit::TooMuchOutput,
                Some(status) => break exit_of(status),
                None if Instant::now() > deadline => break Exit::TimedOut,
                None => {
                    progress(file.events.len(), &|| self.to_run(Exit::Running, &output(), &[], file.events.clone()));
                }
            }
            if !has_more {
                std::thread::sleep(Duration::from_millis(4));
            }
        };
        program.end(FLUSH_GRACE);
        while !is_interrupted() && file.read_some()? {}
        if let (Some(stop), Some(line)) = (&mut file.events.stop, file.stack.and_then(|stack| self.line_in(&stack))) {
            (stop.line, stop.is_exact) = (Some(line), true);
        }
        let _ = output_end.recv_timeout(PIPE_GRACE);
        Ok(self.to_run(exit, &output(), &errors.recv_timeout(PIPE_GRACE).unwrap_or_default(), file.events))
    }

    /// The run before anything has happened.
    pub fn empty_run(&self) -> Run {
        self.to_run(Exit::Running, &[], &[], Events::default())
    }

    fn to_run(&self, exit: Exit, output: &[u8], errors: &[u8], events: Events) -> Run {
        Run {
            language: self.language,
            name: self.job.name(),
            source: self.source.clone(),
            input: decode_lossy(&self.job.input).into_owned(),
            output: decode_lossy(&output[..output.len().min(Job::MAX_OUTPUT_BYTES)]).into_owned(),
            errors: decode_lossy(errors).into_owned(),
            exit,
            events,
            puzzle: self.job.puzzle,
        }
    }
}

/// Past the limit it reads on and keeps nothing, so that the program is not blocked while it is being stopped.
fn collect_into(output: Arc<Mutex<Vec<u8>>>) -> impl FnOnce(std::process::ChildStdout) {
    move |mut pipe| {
        let mut chunk = vec![0; 1 << 16];
        while let Ok(len @ 1..) = pipe.read(&mut chunk)
            && let Ok(mut output) = output.lock()
        {
            if output.len() <= Job::MAX_OUTPUT_BYTES {
                output.extend_from_slice(&chunk[..len]);
            }
        }
    }
}

fn exit_of(status: ExitStatus) -> Exit {
    #[cfg(unix)]
    if let Some(signal) = std::os::unix::process::ExitStatusExt::signal(&status) {
        return Exit::Signal(signal);
    }
    Exit::Status(status.code().unwrap_or(-1))
}
