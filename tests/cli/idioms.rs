//! One table of idioms holds for every language, so that the probes cannot drift apart.

use itertools::Itertools as _;
use serde_json::Value;

use crate::bfscope;
use crate::watching::{has, json, path_in};

const IDIOMS: &str = include_str!("../programs/idioms/idioms.txt");
const BOARD: &str = "3 4\n....\n.#..\n....\n";
/// The depth, the row and the column of each pop on that board, if the moves are up, down, left and right.
const TRACE: &str = "0 0 0\n1 1 0\n1 0 1\n2 2 0\n2 0 2\n3 2 1\n3 1 2\n3 0 3\n4 2 2\n4 1 3\n5 2 3\n";

fn each_idiom_gives_the_same_search(program: &str) {
    let source = format!("{}/tests/programs/idioms/{program}", env!("CARGO_MANIFEST_DIR"));
    let folder = tempfile::tempdir().unwrap();
    let run = path_in(&folder, "run.ron");
    for row in IDIOMS.lines().filter(|row| !row.is_empty() && !row.starts_with('#')) {
        let (idiom, visited, shape) = row.split('|').map(str::trim).collect_tuple().unwrap();
        let seen = json(&bfscope(&["watch", &source, "--json", "--out", &run], &format!("{idiom}\n{BOARD}")));
        assert_eq!(seen["searches"].as_array().unwrap().len(), 1, "{idiom}");
        assert_eq!(seen["searches"][0]["visited"], visited, "{idiom}");
        assert_eq!(seen["searches"][0]["shape"].to_string(), shape, "{idiom}");
        assert_eq!(seen["observations"], Value::Array(Vec::new()), "{idiom}");
        assert_eq!(seen["exact"], true, "{idiom}");
        assert_eq!(bfscope(&["trace", &run], "").out, TRACE, "{idiom}");
    }
}

#[test]
fn python_has_every_idiom() {
    if has("python3") {
        each_idiom_gives_the_same_search("idioms.py");
    }
}

#[test]
fn java_has_every_idiom() {
    if has("javac") {
        each_idiom_gives_the_same_search("Idioms.java");
    }
}

#[test]
fn cpp_has_every_idiom() {
    if has("g++") {
        each_idiom_gives_the_same_search("idioms.cpp");
    }
}
