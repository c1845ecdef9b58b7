//! Puts a run together from a backend's news, in the same way for every backend.

use std::borrow::Cow;
use std::io::BufRead as _;

use super::backend::{Ending, News};
use super::job::Job;
use crate::input::decode_lossy;
use crate::program::events::{Audit, Cut, Events, Exit, Run};

/// A run as far as its news has been taken in. Each record is read and audited once, when it comes.
pub(crate) struct LiveRun {
    run: Run,
    audit: Audit,
    /// The start of a record whose end has not come yet.
    line: Vec<u8>,
    /// As bytes, since news may end in the middle of a character.
    printed: Vec<u8>,
    /// Whether the probe has said that it wrote all that it saw.
    has_end: bool,
}

impl LiveRun {
    /// The run of `job` before anything has happened.
    pub fn new(job: &Job) -> Self {
        let run = Run {
            language: job.source.language,
            name: job.source.name.clone(),
            source: job.source.text.clone(),
            input: job.input.clone(),
            output: String::new(),
            errors: String::new(),
            exit: Exit::Running,
            events: Events::with_full_capacity(),
        };
        Self { run, audit: Audit::new(job.source.language), line: Vec::new(), printed: Vec::new(), has_end: false }
    }

    pub fn events(&self) -> &Events {
        &self.run.events
    }

    pub fn printed_bytes(&self) -> usize {
        self.printed.len()
    }

    pub fn has_ended(&self) -> bool {
        self.run.exit != Exit::Running
    }

    /// A copy of a run that is still going.
    pub fn so_far(&self) -> Run {
        Run { output: decode_lossy(&self.printed).into_owned(), ..self.run.clone() }
    }

    /// The whole run, once it has ended.
    pub fn into_run(self) -> Run {
        self.run
    }

    pub fn take_in(&mut self, news: News) {
        match news {
            News::Started { has_probe } => self.run.events.is_unwatched = !has_probe,
            News::Records(records) => self.read(&records),
            News::Printed(printed) => self.printed.extend(printed),
            News::Ended(ending) => self.end(ending),
        }
    }

    fn read(&mut self, mut records: &[u8]) {
        let mut line = std::mem::take(&mut self.line);
        while records.read_until(b'\n', &mut line).is_ok() && line.ends_with(b"\n") {
            // Checking is much quicker than mending, and nearly every line is sound.
            let text = match str::from_utf8(&line) {
                Ok(text) => Cow::Borrowed(text),
                Err(_) => String::from_utf8_lossy(&line),
            };
            self.read_record(text.trim_end_matches(['\r', '\n']));
            line.clear();
        }
        self.line = line;
    }

    /// A program that corrupts its own memory may garble a record, which is then skipped.
    fn read_record(&mut self, record: &str) {
        if let Some(look) = record.strip_prefix("look ") {
            self.audit.look(look, &mut self.run.events);
        } else if record == "end" {
            self.has_end = true;
        } else {
            self.run.events.read(record);
        }
    }

    fn end(&mut self, ending: Ending) {
        let events = &mut self.run.events;
        events.ignores_input = ending.ignores_input;
        if !self.has_end && !events.is_unwatched && !events.is_full {
            events.cut = Some(if ending.is_disk_full { Cut::DiskFull } else { Cut::SuddenEnd });
        }
        if let Some(stop) = &mut events.stop
            && ending.stop_line.is_some()
        {
            stop.line = ending.stop_line;
            stop.is_exact = true;
        }
        if !matches!(ending.exit, Exit::Status(_)) {
            events.stop_after_last_event();
        }

        self.run.exit = ending.exit;
        self.run.output = ending.output;
        self.run.errors = ending.errors;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::program::source::Source;

    const RECORDS: &str = "site 0 push-back 3 큐\n0 7 '가 1\n0 7 '나 2\n";

    fn started() -> LiveRun {
        let mut run = LiveRun::new(&Job::new(Source::new("main.py", "").unwrap(), ""));
        run.take_in(News::Started { has_probe: true });
        run
    }

    fn ending() -> Ending {
        Ending {
            exit: Exit::Status(0),
            output: String::new(),
            errors: String::new(),
            ignores_input: false,
            is_disk_full: false,
            stop_line: None,
        }
    }

    #[test]
    fn news_may_end_in_the_middle_of_a_record_or_a_character() {
        let mut run = started();
        for byte in RECORDS.bytes() {
            run.take_in(News::Records(vec![byte]));
            run.take_in(News::Printed(vec![byte]));
        }
        assert_eq!(*run.events(), Events::parse(RECORDS).unwrap());
        assert_eq!(run.so_far().output, RECORDS);
    }

    #[test]
    fn events_may_be_missing_unless_the_probe_has_written_its_end() {
        let cases = [("end\n", true, None), ("", false, Some(Cut::SuddenEnd)), ("end", true, Some(Cut::DiskFull))];
        for (last_record, is_disk_full, cut) in cases {
            let mut run = started();
            run.take_in(News::Records(format!("{RECORDS}{last_record}").into()));
            run.take_in(News::Ended(Ending { is_disk_full, ..ending() }));
            assert_eq!(run.into_run().events.cut, cut);
        }
    }
}
