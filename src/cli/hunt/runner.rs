//! Runs a learner's program once per board, for `hunt`.

use std::ffi::OsStr;
use std::io;
use std::path::Path;
use std::sync::{Mutex, MutexGuard};

use crate::cli::{Failure, spinner};
use crate::program::events::Exit;
use crate::program::run::{Executable, Finished, WINDOWS_NO_SUCH_PROGRAM, is_interrupted, shorten_errors};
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

/// How Python and Java report an error in a thread, which does not change the exit status.
const SIGNS_OF_THREAD_ERROR: [&str; 2] = ["Traceback", "Exception in thread"];

/// A message quotes only this much of an output that is not a number, which is about one line.
const MAX_QUOTED_CHARS: usize = 120;

pub(super) struct Runner<'a> {
    program: &'a Executable,
    /// The first word of the user's command.
    name: &'a OsStr,
    /// Whether the input gives K even where it is 1.
    always_k: bool,
    lang: Lang,
    totals: Mutex<RunTotals>,
    spinner: indicatif::ProgressBar,
}

/// What all the runs so far have used.
#[derive(Default)]
pub(super) struct RunTotals {
    pub runs: u32,
    /// The slowest of the runs that gave an answer.
    pub slowest: Option<TimedRun>,
    pub peak_bytes: u64,
}

pub(super) struct TimedRun {
    pub seconds: f64,
    pub board: Board,
}

impl<'a> Runner<'a> {
    pub fn new(program: &'a Executable, name: &'a OsStr, always_k: bool, lang: Lang) -> Self {
        Self { program, name, always_k, lang, totals: Mutex::default(), spinner: spinner() }
    }

    pub fn finish(self) -> RunTotals {
        std::mem::take(&mut self.totals())
    }

    fn totals(&self) -> MutexGuard<'_, RunTotals> {
        self.totals.lock().expect("nothing panics while it holds the lock")
    }

    fn show_progress(&self, board: &Board, is_shrinking: bool) {
        let id = if is_shrinking { "cli-program-shrinking" } else { "cli-program-running" };
        let mut totals = self.totals();
        totals.runs += 1;
        self.spinner.set_message(t!(self.lang, id, run = totals.runs, size = size_label(board)));
    }

    fn run_on(&self, input: &str) -> Result<Finished, Failure> {
        if is_interrupted() {
            return Err(Failure::Interrupted);
        }
        let finished = self.program.run(input).map_err(|error| self.failure_to_start(&error))?;
        match finished.exit {
            Exit::Stopped => Err(Failure::Interrupted),
            Exit::Status(WINDOWS_NO_SUCH_PROGRAM) => {
                Err(Failure::Refused(t!(self.lang, "cli-program-stub", program = self.name.display())))
            }
            _ => Ok(finished),
        }
    }

    fn failure_to_start(&self, error: &io::Error) -> Failure {
        let lang = self.lang;
        let program = self.name.display();
        let mut message = t!(lang, "cli-program-unstartable", program, cause = lang.io_error(error.kind()));
        if Path::new(self.name).is_file() && error.kind() != io::ErrorKind::StorageFull {
            message.push('\n');
            message += &t!(lang, "cli-program-interpreter", program);
        }
        Failure::Refused(message)
    }

    fn reply_of(&self, finished: &Finished, input: &Input) -> Result<Reply, Failure> {
        Ok(match finished.exit {
            Exit::Status(0) if !has_crashed_in_thread(finished) => reply_in(&finished.output, input),
            Exit::TimedOut => Reply::TimedOut,
            Exit::TooMuchOutput => Reply::EndlessOutput,
            Exit::TooMuchMemory(_) => Reply::TooMuchMemory,
            _ => {
                self.refuse_if_it_cannot_start(finished)?;
                Reply::Crashed { status: status_of(finished), last_words: shorten_errors(&finished.errors) }
            }
        })
    }

    fn add_to_totals(&self, finished: &Finished, reply: &Reply, board: &Board) {
        let mut totals = self.totals();
        totals.peak_bytes = totals.peak_bytes.max(finished.peak_bytes);
        let is_slowest = totals.slowest.as_ref().is_none_or(|slowest| finished.seconds > slowest.seconds);
        if matches!(reply, Reply::Answer(_)) && is_slowest {
            totals.slowest = Some(TimedRun { seconds: finished.seconds, board: board.clone() });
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
        let finished = self.run_on(&input.text(self.always_k))?;
        let reply = self.reply_of(&finished, input)?;
        self.add_to_totals(&finished, &reply, &input.board);
        Ok(Ran { reply, seconds: finished.seconds })
    }
}

fn has_crashed_in_thread(finished: &Finished) -> bool {
    finished.output.trim().is_empty() && SIGNS_OF_THREAD_ERROR.iter().any(|sign| finished.errors.contains(sign))
}

fn status_of(finished: &Finished) -> String {
    finished.status.map(|status| status.to_string()).unwrap_or_default()
}

/// Reads the answer to the input's last case.
fn reply_in(output: &str, input: &Input) -> Reply {
    let output = output.trim_start_matches('\u{feff}').trim();
    let last =
        if input.earlier.is_some() { output.split_once('\n').map(|(_, last)| last.trim()) } else { Some(output) };
    match last.and_then(|last| input.board.kind.schema().answer_in(last)) {
        Some(answer) => Reply::Answer(answer),
        None => Reply::NotANumber(output.chars().take(MAX_QUOTED_CHARS).collect()),
    }
}

/// The size of a board, such as `30×40`. For a number line it gives the two ends.
pub(super) fn size_label(board: &Board) -> String {
    if let Some(graph) = &board.graph {
        return format!("N = {}, M = {}", graph.vertex_count(), graph.edge_count());
    }
    let format = board.format();
    if format.is_line()
        && let Some([start, goal]) = board.ends()
    {
        return format!("{} → {}", start.col, goal.col);
    }

    let rows = board.rows();
    let cols = board.grid.cols();
    if format.has_floors() {
        format!("{}×{rows}×{cols}", board.floors)
    } else if format.has_k() {
        format!("{rows}×{cols}, K = {}", board.k)
    } else {
        format!("{rows}×{cols}")
    }
}
