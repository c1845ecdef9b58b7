//! Runs a program under its probe, and reads its events while it runs.

use std::fs::{self, File};
use std::io::{self, Write as _};
use std::path::Path;
use std::sync::atomic::AtomicBool;

use super::build::{Built, native};
use super::event_file::EventFile;
use super::executable::Running;
use super::interrupt::is_interrupted;
use super::job::RunError;
use crate::input::decode_lossy;
use crate::program::events::{BUDGET, Cut, Events, Exit, Run};
use crate::program::source::Language;

/// What a probe may spend on looks at its containers. More finds more of the changes that it missed, and slows the run.
const ALLOWANCE: u32 = 50_000;
/// A look costs Python more, and so it gets fewer.
const PYTHON_ALLOWANCE: u32 = 15_000;

/// The size of a block of events. A disk that cannot take one more counts as full.
const BLOCK_BYTES: usize = 1 << 16;

/// A source with one of these may read its input from a file, and not from standard input.
const SIGNS_OF_FILES: [&str; 8] = ["open(", "open (", "File", "fstream", "fileinput", "read_text", "mmap", "Resource"];

impl Built {
    /// Setting `stop` ends the program.
    /// `progress` is called often, with the number of events and a way to get the run so far.
    pub fn watch(self, stop: &AtomicBool, progress: impl FnMut(u32, &dyn Fn() -> Run)) -> Result<Run, RunError> {
        let allowance = if self.job.source.language == Language::Python { PYTHON_ALLOWANCE } else { ALLOWANCE };
        self.watch_closely(allowance, stop, progress, |_, _| {})
    }

    /// `allowance` is what the probe may spend on looks. `on_look` gets each of those, and the events up to it.
    pub fn watch_closely(
        mut self,
        allowance: u32,
        stop: &AtomicBool,
        mut progress: impl FnMut(u32, &dyn Fn() -> Run),
        mut on_look: impl FnMut(&str, &Events),
    ) -> Result<Run, RunError> {
        let events_path = self.program.temp_folder.join("events");
        let mut file = EventFile::create(&events_path, self.job.source.language)?;
        file.events.is_unwatched = !self.has_probe;
        // Python and Java are asked to stop by its removal, which works with no signals and on a full disk.
        let go_path = self.program.temp_folder.join("go");
        File::create(&go_path)?;
        self.program.set_variable("BFSCOPE_EVENTS", &events_path);
        self.program.set_variable("BFSCOPE_BUDGET", BUDGET.to_string());
        self.program.set_variable("BFSCOPE_ALLOWANCE", allowance.to_string());
        self.program.set_variable("BFSCOPE_GO", &go_path);

        let mut running = self.program.start(&self.job.input)?;
        let exit = loop {
            let has_more = file.read_some(&mut on_look)?;
            if let Some(exit) = running.poll(stop)? {
                break exit;
            }
            progress(file.events.len(), &|| {
                let output = decode_lossy(&running.process.output()).into_owned();
                Run { output, events: file.events.clone(), ..self.empty_run() }
            });
            if !has_more {
                running.process.pause();
            }
        };
        self.let_probe_finish(&mut running, &go_path)?;

        // Asked before `finish`, which makes room by removing the files that the program wrote.
        let is_disk_full = !has_room(&self.program.temp_folder.join("room"));
        file.events.ignores_input = !running.has_read_standard_input() && !may_open_files(&self.job.source.text);
        let finished = running.finish(exit)?;
        while !is_interrupted() && file.read_some(&mut on_look)? {}

        let EventFile { mut events, stack, has_end, .. } = file;
        if !has_end && !events.is_unwatched && !events.is_full {
            events.cut = Some(if is_disk_full { Cut::DiskFull } else { Cut::SuddenEnd });
        }
        if let Some(stack) = stack {
            self.note_line_of_stop(&stack, &mut events);
        }
        if !matches!(finished.exit, Exit::Status(_)) {
            events.stop_after_last_event();
        }
        Ok(Run { output: finished.output, errors: finished.errors, exit: finished.exit, events, ..self.empty_run() })
    }

    /// Asks a program that is still running to end, and gives its probe time to write its last events.
    fn let_probe_finish(&self, running: &mut Running<'_>, go_path: &Path) -> io::Result<()> {
        match self.job.source.language {
            Language::Python | Language::Java => fs::remove_file(go_path)?,
            Language::Cpp => running.process.signal(),
        }
        running.process.wait_briefly()
    }

    /// Finds the line at which a C++ program stopped, from the addresses of its `stack`.
    fn note_line_of_stop(&self, stack: &str, events: &mut Events) {
        if let Some(line) = native::line_in(stack, &self.job.source.name, &self.program.temp_folder)
            && let Some(stop) = &mut events.stop
        {
            stop.line = Some(line);
            stop.is_exact = true;
        }
    }

    /// The run before anything has happened.
    pub fn empty_run(&self) -> Run {
        Run {
            language: self.job.source.language,
            name: self.job.source.name.clone(),
            source: self.job.source.text.clone(),
            input: self.job.input.clone(),
            output: String::new(),
            errors: String::new(),
            exit: Exit::Running,
            events: Events::default(),
        }
    }
}

/// Whether a block of events could still be written to a new file at `path`.
fn has_room(path: &Path) -> bool {
    File::create(path).and_then(|mut file| file.write_all(&[0; BLOCK_BYTES])).is_ok()
}

fn may_open_files(source: &str) -> bool {
    SIGNS_OF_FILES.iter().any(|sign| source.contains(sign))
}
