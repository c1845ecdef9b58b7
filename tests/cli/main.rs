//! The built program, as a script would use it.

#![expect(clippy::unwrap_used, reason = "a panic is how a test fails")]

mod code;
mod graphs;
mod idioms;
mod judging;
mod layers;
mod library;
mod limits;
mod mutants;
mod programs;
mod solving;
mod teaching;
mod watching;
mod words;

use std::path::PathBuf;
use std::time::Duration;

use assert_cmd::Command;

/// What one run of bfscope has left: its exit status, standard output and standard error.
struct Ran {
    code: i32,
    out: String,
    err: String,
}

fn fixtures() -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures")
}

/// bfscope in English, with no display and with a configuration of its own.
fn command() -> std::process::Command {
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_bfscope"));
    command.current_dir(fixtures()).args(["--lang", "en"]).env("BFSCOPE_CONFIG_DIR", env!("CARGO_TARGET_TMPDIR"));
    for display in ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"] {
        command.env_remove(display);
    }
    command
}

fn bfscope(args: &[&str], stdin: &str) -> Ran {
    let mut command = command();
    command.args(args);
    ran(command, stdin)
}

fn ran(command: std::process::Command, stdin: &str) -> Ran {
    let output = Command::from_std(command).write_stdin(stdin).output().unwrap();
    Ran {
        code: output.status.code().unwrap(),
        out: String::from_utf8(output.stdout).unwrap(),
        err: String::from_utf8(output.stderr).unwrap(),
    }
}

/// Waits for another process. It gives up only after far longer than any machine needs.
fn eventually(what: &str, is_so: impl Fn() -> bool) {
    const PAUSE: Duration = Duration::from_millis(10);
    const TRIES: u32 = 30_000;
    for _ in 0..TRIES {
        std::thread::sleep(PAUSE);
        if is_so() {
            return;
        }
    }
    panic!("never: {what}");
}
