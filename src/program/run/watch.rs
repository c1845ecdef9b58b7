//! Runs a program under its probe, and reads its events while it runs.

use std::borrow::Cow;
use std::fs::{self, File};
use std::io::{self, BufRead as _, BufReader, Write as _};
use std::path::Path;
use std::sync::atomic::AtomicBool;

use super::build::{Built, native};
use super::interrupt::is_interrupted;
use super::job::RunError;
use crate::input::decode_lossy;
use crate::program::events::{Audit, BUDGET, Cut, Events, Exit, Run};
use crate::program::source::Language;

/// The probe's file, which grows as it is read.
struct EventFile {
    reader: BufReader<File>,
    /// The start of a line whose end has not been written yet.
    line: Vec<u8>,
    events: Events,
    audit: Audit,
    /// The addresses of the `stack` record.
    stack: Option<String>,
    /// Whether the probe has said that it wrote all that it saw.
    has_end: bool,
}

impl EventFile {
    fn create(path: &Path, language: Language) -> io::Result<Self> {
        File::create(path)?;
        let reader = BufReader::with_capacity(1 << 16, File::open(path)?);
        let (events, audit) = (Events::with_full_capacity(), Audit::new(language));
        Ok(Self { reader, line: Vec::new(), events, audit, stack: None, has_end: false })
    }

    /// Reads a batch of the lines that are there. Returns whether there may be more.
    fn read_some(&mut self, on_look: &mut impl FnMut(&str, &Events)) -> io::Result<bool> {
        for _ in 0..20_000 {
            self.reader.read_until(b'\n', &mut self.line)?;
            if !self.line.ends_with(b"\n") {
                return Ok(false);
            }
            // Checking is much quicker than mending, and nearly every line is sound.
            let text = str::from_utf8(&self.line).map_or_else(|_| String::from_utf8_lossy(&self.line), Cow::Borrowed);
            let line = text.trim_end_matches(['\r', '\n']);
            // A program that corrupts its own memory may garble a line, which is then skipped.
            if let Some(look) = line.strip_prefix("look ") {
                self.audit.look(look, &mut self.events);
                on_look(look, &self.events);
            } else if let Some(addresses) = line.strip_prefix("stack ") {
                self.stack = Some(addresses.to_owned());
            } else if line == "end" {
                self.has_end = true;
            } else {
                self.events.read(line);
            }
            self.line.clear();
        }
        Ok(true)
    }
}

impl Built {
    /// Setting `stop` ends the program. `progress` is called often, with the number of events and a way to get the run so far.
    pub fn watch(self, stop: &AtomicBool, progress: impl FnMut(u32, &dyn Fn() -> Run)) -> Result<Run, RunError> {
        // A look costs Python more, and so it gets fewer.
        let allowance = if self.job.source.language == Language::Python { 15_000 } else { 50_000 };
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
        match self.job.source.language {
            Language::Python | Language::Java => fs::remove_file(&go_path)?,
            Language::Cpp => running.process.signal(),
        }
        running.process.wait_briefly()?;
        // Asked before `finish`, which makes room by removing the files that the program wrote.
        let is_disk_full = !has_room(&self.program.temp_folder.join("room"));
        file.events.ignores_input = !running.has_read_standard_input() && !may_open_files(&self.job.source.text);
        let finished = running.finish(exit)?;
        while !is_interrupted() && file.read_some(&mut on_look)? {}

        let EventFile { mut events, stack, has_end, .. } = file;
        if !has_end && !events.is_unwatched && !events.is_full {
            events.cut = Some(if is_disk_full { Cut::DiskFull } else { Cut::SuddenEnd });
        }
        let line = stack.and_then(|stack| native::line_in(&stack, &self.job.source.name, &self.program.temp_folder));
        if let (Some(stop), Some(line)) = (&mut events.stop, line) {
            stop.line = Some(line);
            stop.is_exact = true;
        }
        if !matches!(finished.exit, Exit::Status(_)) {
            events.stop_after_last_event();
        }
        Ok(Run { output: finished.output, errors: finished.errors, exit: finished.exit, events, ..self.empty_run() })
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
    File::create(path).and_then(|mut file| file.write_all(&[0; 1 << 16])).is_ok()
}

fn may_open_files(source: &str) -> bool {
    ["open(", "open (", "File", "fstream", "fileinput", "read_text", "mmap", "Resource"]
        .iter()
        .any(|sign| source.contains(sign))
}
