//! Runs a learner's program once per board, for `hunt`.

use std::ffi::OsStr;
use std::sync::{Mutex, MutexGuard};

use super::{Failure, spinner};
use crate::program::events::Exit;
use crate::program::run::{Finished, Program, WINDOWS_NO_SUCH_PROGRAM, is_interrupted, shorten_errors};
use crate::puzzle::Board;
use crate::study::{Input, JudgedProgram, Ran, Reply};
use crate::text::{Lang, t};

/// How interpreters and shells say, in lower case, that they cannot read a program or find what it needs.
const SIGNS_OF_NO_START: [&str; 10] = [
    "syntaxerror",
    "syntax error",
    "indentationerror",
    "importerror",
    "modulenotfounderror",
    "compilation failed",
    "cannot find module",
    "could not find or load",
    "not found",
    "no such file",
];

pub(super) struct Runner<'a> {
    program: &'a Program,
    /// The first word of the user's command.
    name: &'a OsStr,
    always_k: bool,
    lang: Lang,
    totals: Mutex<RunTotals>,
    spinner: indicatif::ProgressBar,
}

/// Of all runs so far.
#[derive(Default)]
pub(super) struct RunTotals {
    pub runs: u32,
    /// Among those that answered.
    pub slowest: Option<(f64, Board)>,
    pub peak_bytes: u64,
}

impl<'a> Runner<'a> {
    pub fn new(program: &'a Program, name: &'a OsStr, always_k: bool, lang: Lang) -> Self {
        Self { program, name, always_k, lang, totals: Mutex::default(), spinner: spinner() }
    }

    pub fn finish(self) -> RunTotals {
        std::mem::take(&mut self.totals())
    }

    fn totals(&self) -> MutexGuard<'_, RunTotals> {
        self.totals.lock().expect("nothing panics while it holds the lock")
    }

    fn show_progress(&self, board: &Board, is_shrinking: bool) {
        let (id, mut totals) =
            (if is_shrinking { "cli-program-shrinking" } else { "cli-program-running" }, self.totals());
        totals.runs += 1;
        self.spinner.set_message(t!(self.lang, id, run = totals.runs, size = size_label(board)));
    }

    fn run_on(&self, input: &str) -> Result<Finished, Failure> {
        let (lang, program) = (self.lang, self.name.display());
        if is_interrupted() {
            return Err(Failure::Interrupted);
        }
        let finished = self.program.run(input).map_err(|error| {
            let failure = t!(lang, "cli-program-unstartable", program, cause = lang.io_error(error.kind()));
            let is_file = std::path::Path::new(self.name).is_file() && error.kind() != std::io::ErrorKind::StorageFull;
            let advice = is_file.then(|| t!(lang, "cli-program-interpreter", program));
            Failure::Refused(itertools::join(std::iter::once(failure).chain(advice), "\n"))
        })?;
        match finished.exit {
            Exit::Stopped => Err(Failure::Interrupted),
            Exit::Status(WINDOWS_NO_SUCH_PROGRAM) => Err(Failure::Refused(t!(lang, "cli-program-stub", program))),
            _ => Ok(finished),
        }
    }

    /// A script with a syntax error fails on every board, and none of them is the cause.
    fn refuse_if_it_cannot_start(&self, crashed: &Finished) -> Result<(), Failure> {
        let errors = crashed.errors.to_lowercase();
        if !SIGNS_OF_NO_START.iter().any(|sign| errors.contains(sign)) || self.run_on("")?.errors != crashed.errors {
            return Ok(());
        }
        let message = t!(self.lang, "cli-program-always-fails", status = status_of(crashed));
        Err(Failure::Refused(format!("{message}\n{}", shorten_errors(&crashed.errors))))
    }

    /// Whether it prints on `input` what it prints on no input, as it would if it read a sample of its own.
    pub fn seems_to_ignore(&self, input: &Input) -> Result<bool, Failure> {
        Ok(self.run_on("")?.output == self.run_on(&input.text(self.always_k))?.output)
    }
}

impl JudgedProgram for Runner<'_> {
    type Stop = Failure;

    fn run(&self, input: &Input, is_shrinking: bool) -> Result<Ran, Failure> {
        self.show_progress(&input.board, is_shrinking);
        let finished = &self.run_on(&input.text(self.always_k))?;
        // The error of a thread does not change the exit status.
        let has_lost_thread = finished.output.trim().is_empty()
            && ["Traceback", "Exception in thread"].iter().any(|sign| finished.errors.contains(sign));
        let reply = match finished.exit {
            Exit::Status(0) if !has_lost_thread => reply_in(&finished.output, input),
            Exit::TimedOut => Reply::TimedOut,
            Exit::TooMuchOutput => Reply::EndlessOutput,
            Exit::TooMuchMemory(_) => Reply::TooMuchMemory,
            _ => {
                self.refuse_if_it_cannot_start(finished)?;
                Reply::Crashed { status: status_of(finished), last_words: shorten_errors(&finished.errors) }
            }
        };
        let mut totals = self.totals();
        totals.peak_bytes = totals.peak_bytes.max(finished.peak_bytes);
        let is_slowest = totals.slowest.as_ref().is_none_or(|(most, _)| finished.seconds > *most);
        if matches!(reply, Reply::Answer(_)) && is_slowest {
            totals.slowest = Some((finished.seconds, input.board.clone()));
        }
        Ok(Ran { reply, seconds: finished.seconds })
    }
}

fn status_of(finished: &Finished) -> String {
    finished.status.map(|status| status.to_string()).unwrap_or_default()
}

fn reply_in(output: &str, input: &Input) -> Reply {
    let output = output.trim_start_matches('\u{feff}').trim();
    let last =
        if input.earlier.is_some() { output.split_once('\n').map(|(_, last)| last.trim()) } else { Some(output) };
    let answer = last.and_then(|last| input.board.kind.schema().answer_in(last));
    answer.map_or_else(|| Reply::NotANumber(output.chars().take(120).collect()), Reply::Answer)
}

/// Such as `30×40`, or a number line's two ends.
pub(super) fn size_label(board: &Board) -> String {
    let (format, rows, cols) = (board.format(), board.rows(), board.grid.cols());
    match board.ends().filter(|_| format.is_line()) {
        Some([start, goal]) => format!("{} → {}", start.col, goal.col),
        None if format.has_floors() => format!("{}×{rows}×{cols}", board.floors),
        None if format.has_k() => format!("{rows}×{cols}, K = {}", board.k),
        None => format!("{rows}×{cols}"),
    }
}
