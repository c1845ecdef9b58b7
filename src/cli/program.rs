//! Runs a learner's program once per board: no shell, capped output, and nothing left running.

use std::ffi::OsString;
use std::io::{self, Read, Write as _};
use std::process::{ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};

use super::{Failure, spinner};
use crate::puzzle::{Board, Schema};
use crate::scenario::decode_lossy;
use crate::study::{Program, Reply};
use crate::text::{Lang, t};

const MAX_OUTPUT_BYTES: usize = 1 << 20;
const KEPT_ERROR_BYTES: usize = 4096;
/// How long to wait for a pipe to close once its writers are dead.
const PIPE_GRACE: Duration = Duration::from_secs(2);

/// The exit code of the stand-in for `python3` that only points to the Microsoft Store.
const WINDOWS_NO_SUCH_PROGRAM: i32 = 9009;

static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);

pub(super) struct Runner<'a> {
    command: &'a [OsString],
    timeout: Duration,
    always_k: bool,
    lang: Lang,
    runs: u32,
    spinner: indicatif::ProgressBar,
}

/// The program and all that it starts. They die when this is dropped, whatever the reason.
struct ProcessTree(Box<dyn ChildWrapper>);

impl Drop for ProcessTree {
    fn drop(&mut self) {
        // Either fails only when there is nobody left to kill.
        let _ = self.0.start_kill();
        let _ = self.0.wait();
    }
}

impl<'a> Runner<'a> {
    pub fn new(command: &'a [OsString], timeout: Duration, always_k: bool, lang: Lang) -> Self {
        // The program has a process group of its own, which the terminal's Ctrl+C does not reach.
        ctrlc::set_handler(|| IS_INTERRUPTED.store(true, Ordering::Relaxed)).expect("nothing else handles signals");
        Self { command, timeout, always_k, lang, runs: 0, spinner: spinner() }
    }

    /// How many runs there were.
    pub fn finish(self) -> u32 {
        self.runs
    }

    fn spawn(&self) -> io::Result<ProcessTree> {
        let mut command = CommandWrap::with_new(&self.command[0], |command| {
            command.args(&self.command[1..]).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        });
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        command.spawn().map(ProcessTree)
    }

    fn cannot_run(&self, error: &io::Error) -> Failure {
        Failure::Refused(t!(
            self.lang,
            "cli-program-unstartable",
            program = self.command[0].display(),
            cause = self.lang.io_error(error.kind())
        ))
    }
}

impl Program for Runner<'_> {
    type Stop = Failure;

    fn run(&mut self, board: &Board, is_shrinking: bool) -> Result<Reply, Failure> {
        self.runs += 1;
        let id = if is_shrinking { "cli-program-shrinking" } else { "cli-program-running" };
        self.spinner.set_message(t!(
            self.lang,
            id,
            run = self.runs,
            rows = board.grid.rows(),
            cols = board.grid.cols()
        ));

        let mut processes = self.spawn().map_err(|error| self.cannot_run(&error))?;
        let (stdin, input) = (processes.0.stdin().take(), board.judge_text(self.always_k));
        // A program is free not to read all of its input.
        std::thread::spawn(move || stdin.map(|mut stdin| stdin.write_all(input.as_bytes())));
        let (stdout, stderr) = (
            in_background(processes.0.stdout().take(), read_head),
            in_background(processes.0.stderr().take(), read_ends),
        );

        let (deadline, mut output) = (Instant::now() + self.timeout, None);
        let status = loop {
            output = output.or_else(|| stdout.try_recv().ok());
            let status = processes.0.try_wait().map_err(|error| self.cannot_run(&error))?;
            match status {
                _ if IS_INTERRUPTED.load(Ordering::Relaxed) => return Err(Failure::Interrupted),
                _ if output.as_ref().is_some_and(|output| output.len() > MAX_OUTPUT_BYTES) => {
                    return Ok(Reply::EndlessOutput);
                }
                Some(status) => break status,
                None if Instant::now() > deadline => return Ok(Reply::TimedOut),
                None => std::thread::sleep(Duration::from_millis(1)),
            }
        };
        drop(processes);
        if cfg!(windows) && status.code() == Some(WINDOWS_NO_SUCH_PROGRAM) {
            return Err(Failure::Refused(t!(self.lang, "cli-program-stub", program = self.command[0].display())));
        }
        let output = output.or_else(|| stdout.recv_timeout(PIPE_GRACE).ok()).unwrap_or_default();
        Ok(reply(board.kind.schema(), status, &output, || stderr.recv_timeout(PIPE_GRACE).unwrap_or_default()))
    }
}

fn reply(schema: &Schema, status: ExitStatus, output: &[u8], errors: impl FnOnce() -> Vec<u8>) -> Reply {
    if output.len() > MAX_OUTPUT_BYTES {
        return Reply::EndlessOutput;
    }
    if !status.success() {
        return Reply::Crashed { status: status.to_string(), last_words: gist(&decode_lossy(&errors())) };
    }
    let output = decode_lossy(output);
    let output = output.trim_start_matches('\u{feff}').trim();
    schema.answer_in(output).map_or_else(|| Reply::NotANumber(output.chars().take(120).collect()), Reply::Answer)
}

/// Both ends of a long report: Java names the cause first, and Python last.
fn gist(errors: &str) -> String {
    const END_LINES: usize = 4;
    let mut lines: Vec<&str> = errors.trim().lines().collect();
    if lines.len() > 2 * END_LINES + 1 {
        lines.splice(END_LINES..lines.len() - END_LINES, ["…"]);
    }
    itertools::join(lines.iter().map(|line| format!("  {}", line.replace(char::is_control, " "))), "\n")
}

fn in_background<R: Read + Send + 'static>(pipe: Option<R>, read: fn(R) -> Vec<u8>) -> Receiver<Vec<u8>> {
    let (sender, receiver) = channel();
    std::thread::spawn(move || sender.send(pipe.map(read).unwrap_or_default()));
    receiver
}

/// Up to one byte more than is allowed. A broken pipe ends the output like a closed one.
fn read_head(pipe: impl Read) -> Vec<u8> {
    let mut bytes = Vec::new();
    let _ = pipe.take(MAX_OUTPUT_BYTES as u64 + 1).read_to_end(&mut bytes);
    bytes
}

/// Keeps the start and the end, cut between characters. It reads all, so that a program that logs a lot is never blocked.
fn read_ends(mut pipe: impl Read) -> Vec<u8> {
    let (mut kept, mut chunk) = (Vec::new(), [0; KEPT_ERROR_BYTES]);
    while let Ok(len @ 1..) = pipe.read(&mut chunk) {
        kept.extend_from_slice(&chunk[..len]);
        if kept.len() > 2 * KEPT_ERROR_BYTES {
            // In UTF-8 and CP949 alike, a byte below `0` is a whole character.
            let is_whole = |byte: &u8| *byte < b'0';
            let head = kept[..KEPT_ERROR_BYTES].iter().rposition(is_whole).unwrap_or(0);
            let tail = kept.len() - KEPT_ERROR_BYTES;
            kept.drain(head..kept[tail..].iter().position(is_whole).map_or(tail, |found| tail + found));
        }
    }
    kept
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn long_korean_errors_are_never_cut_inside_a_character() {
        for (padding, encoding) in itertools::iproduct!(0..4, [encoding_rs::UTF_8, encoding_rs::EUC_KR]) {
            let text = "x".repeat(padding) + &"오류: 범위를 벗어남\n".repeat(5000);
            let kept = read_ends(&*encoding.encode(&text).0);
            assert!(kept.len() <= 2 * KEPT_ERROR_BYTES);
            assert!(
                decode_lossy(&kept).chars().all(|each| "x오류: 범위를 벗어남\n".contains(each)),
                "{padding} {encoding:?}"
            );
        }
    }
}
