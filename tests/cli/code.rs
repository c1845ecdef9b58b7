//! The programs that `code` prints. Under `watch`, each must make the pops of the built-in search.

use std::fs;

use bfscope::Problem;
use itertools::Itertools as _;

use crate::bfscope;
use crate::watching::{has, json, path_in};

/// Small boards on which every variation ends, and most make other pops than the right search.
const BOARDS: [(&str, &str); 5] = [
    ("graph", "6 6 1 6\n1 2\n3 1\n2 3\n2 4\n3 5\n5 6\n"),
    ("maze", "3 3\n111\n101\n111\n"),
    ("log", "4\nB001\nB000\nB000\n0EEE\n"),
    ("walls", "3 3 1\n010\n011\n010\n"),
    ("coins", "3 5\n#####\n#o.o.\n#.###\n"),
];

/// The variations that `bfscope list` gives for a puzzle with these axes.
fn variations_of(puzzle: &str, axes: &[&str]) -> Vec<String> {
    let list = bfscope(&["list"], "").out;
    // The second section has a heading, and then a row for each variation.
    let rows = list.split("\n\n").nth(1).unwrap().lines().skip(1);

    let mut names = Vec::new();
    for row in rows.filter(|row| applies_to(row, puzzle)) {
        match row.split_whitespace().next().unwrap() {
            "forget-AXIS" => names.extend(axes.iter().map(|axis| format!("forget-{axis}"))),
            name => names.push(name.to_owned()),
        }
    }
    names
}

/// A variation's row ends with its puzzles in brackets, unless all puzzles have it.
fn applies_to(row: &str, puzzle: &str) -> bool {
    let Some(row) = row.strip_suffix(')') else { return true };
    let (_, puzzles) = row.rsplit_once('(').unwrap();
    puzzles.split(", ").contains(&puzzle)
}

/// The flags for each variation of `puzzle` alone, then for some that meet in the code, and last for the right search.
fn searches_of(puzzle: &str, axes: &[&str]) -> Vec<String> {
    let variations = variations_of(puzzle, axes);
    assert!(variations.len() >= 6, "{puzzle}: {variations:?}");
    let combinations: &[&str] = match puzzle {
        "graph" => &["--limit 2", "--with stack,drain"],
        "maze" => &["--limit 3", "--with stack,drain", "--with forget-row,forget-col"],
        "log" => &["--with unmarked-turn,drain", "--with goal-ignores-dir,mark-refused-turn,mark-on-pop --order LDRUT"],
        "walls" => &["--with stack --order RLDU"],
        _ => &["--with wall-stops-both,both-fall-wins", "--limit 1"],
    };

    let mut searches = variations.iter().map(|name| format!("--with {name} --limit 5")).collect_vec();
    searches.extend(combinations.iter().map(|&flags| flags.to_owned()));
    searches.push(String::new());
    searches
}

/// One search of the board in the file `input`.
struct Search<'a> {
    puzzle: &'a str,
    axes: &'a [&'a str],
    input: &'a str,
    flags: &'a str,
}

impl Search<'_> {
    /// What a subcommand prints for this search.
    fn output_of(&self, subcommand: &[&str]) -> String {
        let mut args = subcommand.to_vec();
        args.extend([self.input, "--puzzle", self.puzzle]);
        args.extend(self.flags.split_whitespace());
        let ran = bfscope(&args, "");
        assert_eq!(ran.code, 0, "{} {}: {}", self.puzzle, self.flags, ran.err);
        ran.out
    }

    /// A line of the built-in search's trace, without the axes that its visited forgets.
    fn without_forgotten_axes(&self, line: &str) -> String {
        let mut numbers = line.split(' ');
        let mut kept = vec![numbers.next().unwrap()];
        for (axis, number) in self.axes.iter().zip_eq(numbers) {
            if !self.flags.contains(&format!("forget-{axis}")) {
                kept.push(number);
            }
        }
        kept.join(" ")
    }

    /// Writes the search as a program to `source`, watches that into `run`, and compares the answer and the pops.
    fn assert_program_matches(&self, language: &str, source: &str, run: &str) {
        let Self { puzzle, flags, .. } = self;
        fs::write(source, self.output_of(&["code", "--language", language])).unwrap();
        let watched = bfscope(&["watch", source, self.input, "--out", run, "--json"], "");
        assert_eq!(watched.code, 0, "{puzzle} {flags}: {}", watched.err);
        let seen = json(&watched);
        assert_eq!(seen["output"].as_str().unwrap().trim(), self.output_of(&["solve"]).trim(), "{puzzle} {flags}");

        let program_trace = bfscope(&["trace", run], "").out;
        let mut own_pops = self.output_of(&["trace"]).lines().map(str::to_owned).collect_vec();
        // The trace of a run has only the axes that its visited array keeps.
        let has_array = !seen["searches"][0]["shape"].is_null();
        if has_array {
            own_pops = own_pops.iter().map(|line| self.without_forgotten_axes(line)).collect();
        }

        // After a single pop, nothing tells an item's axes from its depth.
        let width = if own_pops.len() == 1 { 1 } else { 1 + self.axes.len() };
        let cut = |line: &str| line.split(' ').take(width).join(" ");
        assert_eq!(
            program_trace.lines().map(cut).collect_vec(),
            own_pops.iter().map(|line| cut(line)).collect_vec(),
            "{puzzle} {flags}"
        );
    }
}

/// Watches every `every`th search, counting back from the right one.
fn programs_match_pop_for_pop(language: &str, file: &str, every: usize) {
    let folder = tempfile::tempdir().unwrap();
    let source = path_in(&folder, file);
    let input = path_in(&folder, "input.txt");
    let run = path_in(&folder, "run.ron");
    for (puzzle, board) in BOARDS {
        fs::write(&input, board).unwrap();
        let axes = Problem::parse(board, Some(puzzle)).unwrap().axes();
        for flags in searches_of(puzzle, &axes).iter().rev().step_by(every) {
            Search { puzzle, axes: &axes, input: &input, flags }.assert_program_matches(language, &source, &run);
        }
    }
}

/// A compiler takes seconds for each program, so all of them are compiled only if every test is asked for.
fn some_or_all() -> usize {
    if std::env::var_os("BFSCOPE_TEST_ALL").is_some() { 1 } else { 8 }
}

#[test]
fn python_programs_match_pop_for_pop() {
    if has("python3") {
        programs_match_pop_for_pop("python", "main.py", 1);
    }
}

#[test]
fn java_programs_match_pop_for_pop() {
    if has("java") {
        programs_match_pop_for_pop("java", "Main.java", some_or_all());
    }
}

#[test]
fn cpp_programs_match_pop_for_pop() {
    if has("g++") {
        programs_match_pop_for_pop("cpp", "main.cpp", some_or_all());
    }
}

#[test]
fn another_puzzle_is_refused_with_the_names_of_the_four() {
    let ran = bfscope(&["code", "keys-bitmask", "--language", "java"], "");
    assert_eq!(ran.code, 2);
    assert_eq!(ran.out, "");
    assert!(ran.err.contains("maze, log, walls, coins"), "{}", ran.err);
}
