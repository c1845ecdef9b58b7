//! Runs a learner's program once per board, for `hunt`.

use std::ffi::OsString;
use std::sync::{Mutex, MutexGuard};
use std::time::Duration;

use super::{Failure, spinner};
use crate::puzzle::Board;
use crate::runner::{Cleanup, End, Measured, WINDOWS_NO_SUCH_PROGRAM, is_interrupted, measure, shorten_errors};
use crate::scenario::decode_lossy;
use crate::study::{Input, JudgedProgram, Ran, Reply};
use crate::text::{Lang, t};

pub(super) struct Runner<'a> {
    command: &'a [OsString],
    timeout: Duration,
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
    pub fn new(command: &'a [OsString], timeout: Duration, always_k: bool, lang: Lang) -> Self {
        Self { command, timeout, always_k, lang, totals: Mutex::default(), spinner: spinner() }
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
}

impl JudgedProgram for Runner<'_> {
    type Stop = Failure;

    fn run(&self, input: &Input, is_shrinking: bool) -> Result<Ran, Failure> {
        let (lang, program, _cleanup) = (self.lang, self.command[0].display(), Cleanup::pending());
        if is_interrupted() {
            return Err(Failure::Interrupted);
        }
        self.show_progress(&input.board, is_shrinking);
        let Measured { end, seconds, peak_bytes } = measure(self.command, input.text(self.always_k), self.timeout)
            .map_err(|error| {
                let failure = t!(lang, "cli-program-unstartable", program, cause = lang.io_error(error.kind()));
                let is_file = std::path::Path::new(&self.command[0]).is_file();
                let advice = is_file.then(|| t!(lang, "cli-program-interpreter", program));
                Failure::Refused(itertools::join(std::iter::once(failure).chain(advice), "\n"))
            })?;
        let reply = match end {
            End::Interrupted => return Err(Failure::Interrupted),
            End::TimedOut => Reply::TimedOut,
            End::EndlessOutput => Reply::EndlessOutput,
            End::Exited { status, .. } if cfg!(windows) && status.code() == Some(WINDOWS_NO_SUCH_PROGRAM) => {
                return Err(Failure::Refused(t!(lang, "cli-program-stub", program)));
            }
            End::Exited { status, output, .. } if status.success() => reply_in(&decode_lossy(&output), input),
            End::Exited { status, errors, .. } => {
                Reply::Crashed { status: status.to_string(), last_words: shorten_errors(&decode_lossy(&errors)) }
            }
        };
        let mut totals = self.totals();
        totals.peak_bytes = totals.peak_bytes.max(peak_bytes);
        if matches!(reply, Reply::Answer(_)) && totals.slowest.as_ref().is_none_or(|(most, _)| seconds > *most) {
            totals.slowest = Some((seconds, input.board.clone()));
        }
        Ok(Ran { reply, seconds })
    }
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
