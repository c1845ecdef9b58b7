//! Reads the file to which a probe writes its events, while the file grows.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, BufRead as _, BufReader};
use std::path::Path;

use crate::program::events::{Audit, Events};
use crate::program::source::Language;

/// A probe can write millions of lines, so they are read in large blocks.
const BUFFER_BYTES: usize = 1 << 16;
/// The program's limits are checked between batches, so a batch must not take long.
const LINES_PER_BATCH: usize = 20_000;

pub(super) struct EventFile {
    reader: BufReader<File>,
    /// The start of a line whose end has not been written yet.
    line: Vec<u8>,
    audit: Audit,
    pub events: Events,
    /// The addresses of the `stack` record.
    pub stack: Option<String>,
    /// Whether the probe has said that it wrote all that it saw.
    pub has_end: bool,
}

impl EventFile {
    pub fn create(path: &Path, language: Language) -> io::Result<Self> {
        File::create(path)?;
        Ok(Self {
            reader: BufReader::with_capacity(BUFFER_BYTES, File::open(path)?),
            line: Vec::new(),
            events: Events::with_full_capacity(),
            audit: Audit::new(language),
            stack: None,
            has_end: false,
        })
    }

    /// Reads a batch of the lines that are there. Returns whether there may be more.
    pub fn read_some(&mut self, on_look: &mut impl FnMut(&str, &Events)) -> io::Result<bool> {
        for _ in 0..LINES_PER_BATCH {
            self.reader.read_until(b'\n', &mut self.line)?;
            if !self.line.ends_with(b"\n") {
                return Ok(false);
            }
            // Checking is much quicker than mending, and nearly every line is sound.
            let text = match str::from_utf8(&self.line) {
                Ok(text) => Cow::Borrowed(text),
                Err(_) => String::from_utf8_lossy(&self.line),
            };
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
