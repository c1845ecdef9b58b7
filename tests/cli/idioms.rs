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

/// Watches a program that counts to 3 with a queue in an array. It is saved with a BOM and with CRLF.
fn the_queue_is_found_among_wide_characters(name: &str, lines: &[&str]) {
    let folder = tempfile::tempdir().unwrap();
    let source = path_in(&folder, name);
    let run = path_in(&folder, "run.ron");
    std::fs::write(&source, format!("\u{feff}{}\r\n", lines.join("\r\n"))).unwrap();
    json(&bfscope(&["watch", &source, "--json", "--out", &run], ""));
    assert_eq!(bfscope(&["trace", &run], "").out, "0 0\n1 1\n2 2\n3 3\n");
}

#[test]
fn python_counts_positions_as_the_finder_does() {
    let lines = [
        "큐 = [0] * 9; 앞 = 0; 뒤 = 1; 큐[0] = 0  # 🙂",
        "\x0c",
        "while 앞 < 뒤:",
        "\t글 = '''🙂\u{2028}",
        "한'''; 수 = \\",
        "큐[",
        "앞]; 앞 += 1",
        "\tif 수 < 3: 큐[뒤] = 수 + 1; 뒤 += 1",
    ];
    if has("python3") {
        the_queue_is_found_among_wide_characters("wide.py", &lines);
    }
}

#[test]
fn java_counts_positions_as_the_finder_does() {
    let lines = [
        "class Wide { // 🙂",
        "\tpublic static void main(String[] 말) {",
        "\t\tint[] 큐 = new int[9]; int 앞 = 0, 뒤 = 1; 큐[0] = 0;",
        "\t\twhile (앞 < 뒤) { String 글 = \"🙂\\u0041\"; int 수 = 큐[",
        "앞++]; if (수 < 3) 큐[뒤++] = 수 + 1; } } }",
    ];
    if has("javac") {
        the_queue_is_found_among_wide_characters("Wide.java", &lines);
    }
}
