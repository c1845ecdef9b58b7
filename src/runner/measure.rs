//! Runs a command on one input as a judge does, and measures its time and memory.

use std::ffi::OsString;
use std::io::{self, Write as _};
use std::process::{Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};

use wait4::ResUse;

use super::is_interrupted;
use super::process::{PIPE_GRACE, ProcessTree, in_background, read_ends, read_head};

const MAX_OUTPUT_BYTES: usize = 1 << 20;

pub(crate) enum End {
    Exited { status: ExitStatus, output: Vec<u8>, errors: Vec<u8> },
    TimedOut,
    EndlessOutput,
    Interrupted,
}

pub(crate) struct Measured {
    pub end: End,
    /// Of the processor, so that waiting for one does not count.
    pub seconds: f64,
    pub peak_bytes: u64,
}

pub(crate) fn measure(words: &[OsString], input: String, timeout: Duration) -> io::Result<Measured> {
    let mut command = Command::new(&words[0]);
    command.args(&words[1..]).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let (began, mut program) = (Instant::now(), ProcessTree::spawn(command)?);
    let stdin = program.0.stdin().take();
    // A program is free not to read all of its input.
    std::thread::spawn(move || stdin.map(|mut stdin| stdin.write_all(input.as_bytes())));
    let stdout = in_background(program.0.stdout().take(), |pipe| read_head(pipe, MAX_OUTPUT_BYTES));
    let stderr = in_background(program.0.stderr().take(), read_ends);

    let (mut output, mut cut_short, mut seen_peak) = (None, None, 0);
    let is_endless = |output: &Option<Vec<u8>>| output.as_ref().is_some_and(|output| output.len() > MAX_OUTPUT_BYTES);
    let ResUse { status, rusage } = loop {
        seen_peak = seen_peak.max(peak_so_far(program.0.id()));
        if let Some(usage) = try_wait(&mut program)? {
            break usage;
        }
        output = output.or_else(|| stdout.try_recv().ok());
        if cut_short.is_none() {
            cut_short = if is_interrupted() {
                Some(End::Interrupted)
            } else if is_endless(&output) {
                Some(End::EndlessOutput)
            } else {
                (began.elapsed() > timeout).then_some(End::TimedOut)
            };
        } else {
            // It fails only if the program has just ended.
            let _ = program.0.start_kill();
        }
        std::thread::sleep(Duration::from_millis(1));
    };
    // A program that uses several cores gets no more time than passed.
    let seconds = (rusage.utime + rusage.stime).min(began.elapsed()).as_secs_f64();
    // Linux counts what bfscope itself held when it started the program, unless the program outgrew that.
    let peak_bytes = if rusage.maxrss > peak_so_far(std::process::id()) { rusage.maxrss } else { seen_peak };
    drop(program);
    let end = cut_short.unwrap_or_else(|| match output.or_else(|| stdout.recv_timeout(PIPE_GRACE).ok()) {
        output if is_endless(&output) => End::EndlessOutput,
        output => {
            let errors = stderr.recv_timeout(PIPE_GRACE).unwrap_or_default();
            End::Exited { status, output: output.unwrap_or_default(), errors }
        }
    });
    Ok(Measured { end, seconds, peak_bytes })
}

#[cfg(unix)]
fn try_wait(program: &mut ProcessTree) -> io::Result<Option<ResUse>> {
    wait4::try_wait4_pid(program.0.id())
}

#[cfg(windows)]
#[expect(unsafe_code, reason = "the job object hides the child, which alone knows what it used")]
fn try_wait(program: &mut ProcessTree) -> io::Result<Option<ResUse>> {
    // SAFETY: asking a child whether it has ended changes nothing that the job object relies on.
    let child = unsafe { program.0.try_inner_child_mut() };
    wait4::Wait4::try_wait4(child.ok_or(io::ErrorKind::Unsupported)?)
}

/// The most memory that a live process has held. 0 where the system is not Linux.
fn peak_so_far(process: u32) -> u64 {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).unwrap_or_default();
    let kilobytes =
        status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.trim_end_matches("kB").trim().parse().ok());
    kilobytes.unwrap_or(0_u64) << 10
}
