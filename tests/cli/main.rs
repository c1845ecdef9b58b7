//! The built program, as a script would use it.

#![expect(clippy::unwrap_used, reason = "a panic is how a test fails")]

mod code;
mod judging;
mod layers;
mod library;
mod limits;
mod mutants;
mod programs;
mod solving;
mod teaching;
mod watching;

use std::path::PathBuf;

use assert_cmd::Command;

struct Ran {
    code: i32,
    out: String,
    err: String,
}

fn fixtures() -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures")
}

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
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Ran { code: output.status.code().unwrap(), out, err }
}

/// Waits for another process. It gives up only after far longer than any machine needs.
fn eventually(what: &str, is_so: impl Fn() -> bool) {
    let pause = |_| std::thread::sleep(std::time::Duration::from_millis(10));
    assert!((0..30_000).map(pause).any(|()| is_so()), "never: {what}");
}
