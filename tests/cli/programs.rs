//! `hunt` and `check` on a learner's program, end to end.

use std::fs::File;
use std::path::Path;
use std::process::Command;
use std::sync::LazyLock;

use super::{Ran, bfscope, command, eventually};
use crate::words::{assert_says, en, suggested_arguments};

/// The path of a compiled solution to the log puzzle, which makes the mistake that its first argument names.
static LEARNER: LazyLock<String> = LazyLock::new(compile_learner);

fn compile_learner() -> String {
    // A test runner may give each test a process of its own.
    let program =
        format!("{}/learner-{}{}", env!("CARGO_TARGET_TMPDIR"), std::process::id(), std::env::consts::EXE_SUFFIX);
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/programs/learner.rs");
    let compiled = Command::new("rustc").args(["--edition", "2024", "-Dwarnings", source, "-o", &program]).status();
    assert!(compiled.unwrap().success());
    program
}

fn hunt(mistake: &str) -> Ran {
    bfscope(&["hunt", "--puzzle", "log", "--timeout", "60", "--", &LEARNER, mistake], "")
}

/// What the learner's program prints for `board`.
fn learner(args: &[&str], board: &str) -> String {
    let output = assert_cmd::Command::new(&*LEARNER).args(args).write_stdin(board).output().unwrap();
    String::from_utf8(output.stdout).unwrap()
}

/// Runs `solve` on the file and the flags of the command that a hunt suggests in its last line.
fn solve_as_suggested(hunt: &Ran) -> Ran {
    let suggested = suggested_arguments(&hunt.err);
    let (file, flags) = suggested.split_at(suggested.find(" --").unwrap());
    let mut args = vec!["solve", file.trim_matches(['"', '\''])];
    args.extend(flags.split_whitespace());
    bfscope(&args, "")
}

fn check(board: &str, trace: &str) -> Ran {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, board).unwrap();
    bfscope(&["check", file.path().to_str().unwrap(), "-"], trace)
}

#[test]
fn a_right_program_passes_the_hunt_and_the_check() {
    let ran = hunt("none");
    assert_eq!(ran.code, 0, "{}", ran.err);
    assert_eq!(ran.out, "", "{}", ran.err);
    assert_says(&ran.err, &en!("cli-program-passed"));
    assert_says(&ran.err, &en!("cli-program-totals"));
    assert_says(&ran.err, &en!("cli-program-limits", seconds = 2, megabytes = 128));

    let board = "5\nB0011\nB0000\nB0000\n11000\nEEE00\n";
    let ran = check(board, &learner(&["none", "trace"], board));
    assert_eq!(ran.code, 0);
    assert_eq!(ran.out, en!("check-clean", count = 20) + "\n");
    assert_says(&ran.err, &en!("assumed-columns", columns = "col,row,dir,depth", base = 1));
    assert_says(&ran.err, &en!("assumed-choice", axis = "dir", value = 1, name = "vertical"));
}

#[test]
fn a_wrong_program_gets_a_board_a_name_for_its_mistake_and_the_pop_where_it_goes_wrong() {
    for (mistake, variation, error) in [
        ("flat-visited", "forget-dir", "rule-missed-beside-twin"),
        ("no-corners", "turn-ignores-corners", "rule-unreachable"),
    ] {
        let ran = hunt(mistake);
        assert_eq!(ran.code, 1, "{}", ran.err);
        assert!(ran.out.starts_with("4\n"), "{}", ran.err);
        assert_says(&ran.err, &en!("same-answers", flags = format!("--with {variation}")));
        assert_ne!(learner(&[mistake], &ran.out), bfscope(&["solve"], &ran.out).out);

        assert_eq!(solve_as_suggested(&ran).out, learner(&[mistake], &ran.out));

        let checked = check(&ran.out, &learner(&[mistake, "trace"], &ran.out));
        assert_eq!(checked.code, 1, "{}{}", checked.out, checked.err);
        assert_says(&checked.out, &en!(error));
    }
}

#[test]
fn each_way_of_not_answering_is_reported_as_such_with_the_board() {
    for (mistake, side, words) in [
        ("crashes", '5', "index out of bounds".to_owned()),
        ("chatters", '4', en!("cli-program-endless")),
        ("explains", '4', en!("cli-program-not-a-number", output = "\"the answer is")),
    ] {
        let ran = hunt(mistake);
        assert_eq!(ran.code, 1, "{mistake}: {}", ran.err);
        assert!(ran.out.starts_with(side), "{mistake}: {}", ran.err);
        assert_says(&ran.err, &words);
    }
}

/// The program's own child holds this lock for as long as it lives.
fn assert_grandchild_ran_and_is_gone(lock: &Path) {
    assert!(lock.with_extension("started").exists());
    eventually("the grandchild is gone", || File::open(lock).unwrap().try_lock().is_ok());
}

#[test]
fn a_time_out_is_reported_and_leaves_no_grandchild() {
    let folder = tempfile::tempdir().unwrap();
    let lock = folder.path().join("lock");
    let ran =
        bfscope(&["hunt", "--puzzle", "log", "--timeout", "0.5", "--", &LEARNER, "hangs", lock.to_str().unwrap()], "");
    assert_eq!(ran.code, 1, "{}", ran.err);
    assert!(ran.out.starts_with("4\n"), "{}", ran.err);
    assert_says(&ran.err, &en!("cli-program-timed-out", seconds = 0.5));
    assert_grandchild_ran_and_is_gone(&lock);
}

#[cfg(unix)]
#[test]
fn ctrl_c_leaves_no_grandchild() {
    let folder = tempfile::tempdir().unwrap();
    let lock = folder.path().join("lock");
    let mut hunt = command()
        .args(["hunt", "--puzzle", "log", "--timeout", "100", "--", &LEARNER, "hangs"])
        .arg(&lock)
        .spawn()
        .unwrap();
    eventually("the grandchild runs", || lock.with_extension("started").exists());
    let signalled = Command::new("sh").args(["-c", &format!("kill -INT {}", hunt.id())]).status();
    assert!(signalled.unwrap().success());
    assert_eq!(hunt.wait().unwrap().code(), Some(130));
    assert_grandchild_ran_and_is_gone(&lock);
}
