//! Runs a program under its probe, and finds out how it has ended.

use std::fs::{self, File};
use std::io::{self, BufRead as _, BufReader, Write as _};
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;

use super::backend::Ending;
use super::build::{Built, native};
use super::executable::Running;
use super::interrupt::is_interrupted;
use super::job::RunError;
use crate::program::events::{BUDGET, Exit};
use crate::program::source::Language;

/// The size of a block of events. A disk that cannot take one more counts as full.
const BLOCK_BYTES: usize = 1 << 16;

/// A source with one of these may read its input from a file, and not from standard input.
const SIGNS_OF_FILES: [&str; 8] = ["open(", "open (", "File", "fstream", "fileinput", "read_text", "mmap", "Resource"];

impl Built {
    fn path_of_records(&self) -> PathBuf {
        self.program.temp_folder.join("events")
    }

    /// Makes the file that the probe writes to, and opens it for reading.
    pub(super) fn new_file_of_records(&self) -> io::Result<File> {
        File::create(self.path_of_records())?;
        File::open(self.path_of_records())
    }

    /// Runs the program to its end, or until `stop` is set. `on_output` is given what it prints, a piece at a time.
    pub(super) fn watch(mut self, stop: &AtomicBool, mut on_output: impl FnMut(&[u8])) -> Result<Ending, RunError> {
        // Python and Java are asked to stop by its removal, which works with no signals and on a full disk.
        let go_path = self.program.temp_folder.join("go");
        File::create(&go_path)?;
        self.program.set_variable("BFSCOPE_EVENTS", self.path_of_records());
        self.program.set_variable("BFSCOPE_BUDGET", BUDGET.to_string());
        self.program.set_variable("BFSCOPE_ALLOWANCE", self.job.allowance.to_string());
        self.program.set_variable("BFSCOPE_GO", &go_path);

        let mut running = self.program.start(&self.job.input)?;
        let mut bytes_given = 0;
        let exit = loop {
            if let Some(exit) = running.poll(stop)? {
                break exit;
            }
            if let new @ [_, ..] = &running.process.output()[bytes_given..] {
                on_output(new);
                bytes_given += new.len();
            }
            running.process.pause();
        };
        self.let_probe_finish(&mut running, &go_path)?;

        // Asked before `finish`, which makes room by removing the files that the program wrote.
        let is_disk_full = !has_room(&self.program.temp_folder.join("room"));
        let ignores_input = !running.has_read_standard_input() && !may_open_files(&self.job.source.text);
        let finished = running.finish(exit)?;
        Ok(Ending {
            exit: finished.exit,
            output: finished.output,
            errors: finished.errors,
            ignores_input,
            is_disk_full,
            stop_line: self.line_of_stop(finished.exit),
        })
    }

    /// Asks a program that is still running to end, and gives its probe time to write its last events.
    fn let_probe_finish(&self, running: &mut Running<'_>, go_path: &Path) -> io::Result<()> {
        match self.job.source.language {
            Language::Python | Language::Java => fs::remove_file(go_path)?,
            Language::Cpp => running.process.signal(),
        }
        running.process.wait_briefly()
    }

    /// The line at which a signal has stopped a C++ program. Only the files of its build can tell that.
    fn line_of_stop(&self, exit: Exit) -> Option<u32> {
        if self.job.source.language != Language::Cpp || matches!(exit, Exit::Status(_)) || is_interrupted() {
            return None;
        }
        native::line_in(&stack_in(&self.path_of_records())?, &self.job.source.name, &self.program.temp_folder)
    }
}

/// The addresses of the `stack` record in a probe's file.
fn stack_in(path: &Path) -> Option<String> {
    let mut records = BufReader::new(File::open(path).ok()?);
    let mut line = Vec::new();
    while records.read_until(b'\n', &mut line).ok()? > 0 {
        if let Some(addresses) = line.strip_prefix(b"stack ") {
            return Some(String::from_utf8_lossy(addresses).trim_end().to_owned());
        }
        line.clear();
    }
    None
}

/// Whether a block of events could still be written to a new file at `path`.
fn has_room(path: &Path) -> bool {
    File::create(path).and_then(|mut file| file.write_all(&[0; BLOCK_BYTES])).is_ok()
}

fn may_open_files(source: &str) -> bool {
    SIGNS_OF_FILES.iter().any(|sign| source.contains(sign))
}
