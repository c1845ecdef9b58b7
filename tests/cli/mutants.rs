//! A default `hunt` of right programs, and of wrong ones that are made from them.

use std::io::Write as _;
use std::path::{Path, PathBuf};
use std::time::Instant;

use itertools::Itertools as _;

use super::watching::has;
use super::{Ran, bfscope};
use crate::words::{assert_says, en};

const MUTANTS: &str = include_str!("../programs/solutions/mutants.txt");

struct Mutant {
    puzzle: &'static str,
    name: &'static str,
    source: String,
}

fn right_program(puzzle: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/programs/solutions/{puzzle}.py"))
}

fn right_source(puzzle: &str) -> String {
    std::fs::read_to_string(right_program(puzzle)).unwrap().replace('\r', "")
}

impl Mutant {
    /// Reads a line such as `puzzle | name | old => new && old => new`, and makes its changes to the right program.
    fn parse(line: &'static str) -> Self {
        let (puzzle, name, changes) = line.splitn(3, " | ").collect_tuple().unwrap();
        let mut source = right_source(puzzle);
        for change in changes.replace(r"\n", "\n").split(" && ") {
            let (old, new) = change.split_once(" => ").unwrap();
            assert!(source.contains(old), "{puzzle} {name}: no {old:?}");
            source = source.replace(old, new);
        }
        Self { puzzle, name, source }
    }

    fn unchanged(puzzle: &'static str) -> Self {
        Self { puzzle, name: "right", source: right_source(puzzle) }
    }
}

fn mutants() -> Vec<Mutant> {
    MUTANTS.lines().filter(|line| !line.is_empty() && !line.starts_with('#')).map(Mutant::parse).collect()
}

fn hunt(puzzle: &str, source: &str, flags: &[&str]) -> Ran {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("main.py");
    std::fs::write(&file, source).unwrap();
    bfscope(&[&["hunt", "--puzzle", puzzle], flags, &["--", file.to_str().unwrap()]].concat(), "")
}

#[test]
fn a_mutant_of_each_puzzle_is_caught_on_a_board_that_the_right_program_solves() {
    let all = mutants();
    assert!(all.len() >= 100);
    assert_eq!(all.iter().map(|mutant| mutant.puzzle).unique().count(), 14);
    if !has("python3") {
        return;
    }

    // The fourth of each is a wrong answer on a small board, so that no clock decides the test.
    let some = all.chunk_by(|a, b| a.puzzle == b.puzzle).map(|of_puzzle| &of_puzzle[3]);
    for Mutant { puzzle, name, source } in some {
        let ran = hunt(puzzle, source, &[]);
        assert_eq!(ran.code, 1, "{puzzle} {name}: {}", ran.err);
        let right = assert_cmd::Command::new("python3").arg(right_program(puzzle)).write_stdin(ran.out).output();
        let right = String::from_utf8(right.unwrap().stdout).unwrap();
        assert!(ran.err.contains(&format!("Correct answer: {}.", right.trim())), "{puzzle} {name}: {}", ran.err);
    }
}

#[test]
#[ignore = "takes half an hour"]
fn every_mutant_is_caught_and_no_right_program_is_blamed_on_five_seeds() {
    let mut programs = mutants();
    let puzzles = programs.iter().map(|mutant| mutant.puzzle).dedup().collect_vec();
    programs.extend(puzzles.into_iter().map(Mutant::unchanged));

    let mut wrong_verdicts = Vec::new();
    for (seed, Mutant { puzzle, name, source }) in (1..=5).cartesian_product(&programs) {
        let began = Instant::now();
        let ran = hunt(puzzle, source, &["--seed", &seed.to_string()]);
        let seconds = began.elapsed().as_secs_f64();
        let verdict = ran.err.lines().next().unwrap_or_default();
        writeln!(std::io::stderr(), "{seed} {puzzle} {name}: exit {} in {seconds:.1} s. {verdict}", ran.code).unwrap();

        let expected_code = match *name {
            "right" => 0,
            _ => 1,
        };
        if ran.code != expected_code {
            wrong_verdicts.push((seed, puzzle, name));
        }
    }
    assert_eq!(wrong_verdicts, []);
}

#[test]
fn a_mistake_that_changes_only_the_pops_is_named_from_the_run() {
    let source = "from collections import deque
m, n = map(int, input().split())
box = [list(map(int, input().split())) for _ in range(n)]
queue = deque((r, c, 0) for r in range(n) for c in range(m) if box[r][c] == 1)
seen, days = [[False] * m for _ in range(n)], 0
while queue:
    r, c, day = queue.popleft()
    if seen[r][c]:
        continue
    seen[r][c], days = True, day
    for y, x in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
        if 0 <= y < n and 0 <= x < m and box[y][x] == 0 and not seen[y][x]:
            queue.append((y, x, day + 1))
print(days if all(seen[r][c] or box[r][c] for r in range(n) for c in range(m)) else -1)";
    if has("python3") {
        let late = hunt("tomatoes", source, &["--boards", "19"]);
        assert_eq!(late.code, 0, "{}", late.err);
        assert!(late.err.contains("main.py:10: "), "{}", late.err);
        let right = hunt("tomatoes", &right_source("tomatoes"), &["--boards", "19"]);
        assert_eq!(right.code, 0, "{}", right.err);
        assert!(!right.err.contains("main.py:"), "{}", right.err);
    }
}

#[test]
fn the_users_own_boards_come_first_and_a_bad_one_is_refused() {
    if !has("python3") {
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in [("1.in", "7 2\n1 0 0 0 0 0 0\n0 0 0 0 0 0 0\n"), ("1.out", "7\n"), ("notes.txt", "hello")] {
        std::fs::write(folder.path().join(name), text).unwrap();
    }
    let source = right_source("tomatoes").replace("else days", "else days % 7");
    let path = folder.path().to_str().unwrap();
    let ran = hunt("tomatoes", &source, &["--boards", "1", "--also", path]);
    assert_eq!(ran.code, 1, "{}", ran.err);
    assert!(ran.err.contains("1.in."), "{}", ran.err);
    assert!(ran.err.contains("notes.txt"), "{}", ran.err);
    assert!(!ran.err.contains("1.out"), "{}", ran.err);
    assert_eq!(hunt("tomatoes", &source, &["--boards", "1"]).code, 0);
    assert_eq!(hunt("tomatoes", &source, &["--also", &format!("{path}/notes.txt")]).code, 2);
}

#[test]
fn a_source_file_stands_for_its_command_and_a_bare_function_is_recognised() {
    let folder = tempfile::tempdir().unwrap();
    for (language, name, tool) in [("java", "Main.java", "javac"), ("cpp", "풀이 1.cpp", "g++")] {
        let file = folder.path().join(name);
        let source = bfscope(&["code", "log-first", "--language", language, "--with", "forget-dir"], "").out;
        std::fs::write(&file, source).unwrap();
        if has(tool) {
            let ran = bfscope(&["hunt", "--puzzle", "log", "--", file.to_str().unwrap()], "");
            assert_eq!(ran.code, 1, "{}", ran.err);
            assert_says(&ran.err, &en!("same-answers", flags = "--with forget-dir"));
        }
    }
    if has("python3") {
        let ran = hunt("maze", "def solution(board):\n    return 1\n", &[]);
        assert_eq!(ran.code, 1, "{}", ran.err);
        assert_says(&ran.err, &en!("cli-program-function", name = "solution"));
    }
}
