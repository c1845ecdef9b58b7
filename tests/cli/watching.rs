//! `watch` on real programs. Each test needs a compiler, and says so if there is none.

use std::fs;
use std::io::Write as _;
use std::path::{Path, PathBuf};

use itertools::Itertools as _;
use serde_json::Value;
use tempfile::TempDir;

use crate::words::{assert_says, en};
use crate::{Ran, bfscope, command};

fn programs() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/programs")
}

/// The path of the file `name` in `folder`, as an argument for bfscope.
pub fn path_in(folder: &TempDir, name: &str) -> String {
    folder.path().join(name).to_str().unwrap().to_owned()
}

/// Whether a tool is installed. A missing one is reported, and fails the test if `BFSCOPE_TEST_ALL` is set.
pub fn has(tool: &str) -> bool {
    let version_flag = if tool == "pdftotext" { "-v" } else { "--version" };
    let is_there = std::process::Command::new(tool).arg(version_flag).output().is_ok_and(|ran| ran.status.success());
    if !is_there {
        assert!(std::env::var_os("BFSCOPE_TEST_ALL").is_none(), "{tool} is not installed");
        // Past the test harness, which hides what a passing test prints.
        std::io::stderr().write_all(format!("skipped a test: {tool} is not installed\n").as_bytes()).unwrap();
    }
    is_there
}

fn watch(program: &str, more: &[&str]) -> Ran {
    let source = programs().join(program);
    let input = source.with_extension("in");
    bfscope(&[&["watch", source.to_str().unwrap(), input.to_str().unwrap()], more].concat(), "")
}

/// Watches `source` under the name `name`, and checks that its folder is left as it was.
fn watch_text(name: &str, source: impl AsRef<[u8]>, input: &str) -> Ran {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    fs::write(&path, &source).unwrap();
    let ran = bfscope(&["watch", path.to_str().unwrap(), "--json"], input);
    assert_eq!(fs::read(path).unwrap().as_slice(), source.as_ref());
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    ran
}

pub fn json(ran: &Ran) -> Value {
    serde_json::from_str(&ran.out).unwrap_or_else(|_| panic!("{}", ran.err))
}

/// The values under `keys` of each object in `list`, spelt as in `expected.txt`.
fn spell_list(list: &Value, keys: [&str; 3]) -> String {
    let spell = |item: &Value| keys.map(|key| item[key].to_string().replace('"', "")).join(" ");
    list.as_array().unwrap().iter().map(spell).join("; ")
}

fn each_program_is_seen_as_expected(folder: &str) {
    for line in include_str!("../programs/expected.txt").lines().filter(|line| line.starts_with(folder)) {
        let (program, output, searches, observations) = line.split('|').map(str::trim).next_tuple().unwrap();
        let record = programs().join(format!("recorded/{}.ron", program.replace(['/', '.'], "-")));
        let mut flags = vec!["--json"];
        if std::env::var_os("UPDATE_SNAPSHOTS").is_some() {
            flags.extend(["--out", record.to_str().unwrap()]);
        }

        let ran = watch(program, &flags);
        let seen = json(&ran);
        assert_eq!(seen["output"].as_str().unwrap().split_whitespace().join(" "), output, "{program}");
        assert_eq!(spell_list(&seen["searches"], ["pops", "visited", "shape"]), searches, "{program}");
        assert_eq!(spell_list(&seen["observations"], ["kind", "line", "pop"]), observations, "{program}");
        assert_eq!(seen["exact"], true, "{program}");
        assert_eq!(seen["status"], 0, "{program}");
        assert_eq!(seen["complete"], true, "{program}");
        assert_eq!(ran.code, 0, "{program}");
    }
}

fn a_crash_keeps_the_run_and_names_its_line(program: &str, words: &str) {
    let ran = watch(program, &["--json"]);
    assert_eq!(ran.code, 1, "{}", ran.err);
    assert_says(&ran.err, words);
    assert!(json(&ran)["searches"][0]["pops"].as_u64() > Some(5));
    assert_ne!(json(&ran)["status"], 0);
}

#[test]
fn python_programs_are_watched() {
    if has("python3") {
        each_program_is_seen_as_expected("python/");
        a_crash_keeps_the_run_and_names_its_line("python/crash.py", &en!("seen-at", line = 15, seen = "IndexError"));
        let broken = watch_text("풀이.py", "x = 1\nif x\n", "");
        assert_eq!(broken.code, 2, "{}", broken.err);
        assert!(broken.err.contains("풀이.py\", line 2"), "{}", broken.err);
    }
}

#[test]
fn each_search_says_what_it_is_drawn_on() {
    if has("python3") {
        for (program, drawn_on) in [("maze", "board"), ("graph", "graph"), ("jugs", "tree"), ("two_halves", "line")] {
            let seen = json(&watch(&format!("python/{program}.py"), &["--json"]));
            assert_eq!(seen["searches"][0]["drawn_on"], drawn_on, "{program}");
        }
        let grid =
            "seen = [[1, 0]]\nq = [(0, 0)]\nwhile q:\n r, c = q.pop(0)\n if c == 0: seen[r][1] = 1; q.append((r, 1))";
        let search = &json(&watch_text("grid.py", grid, ""))["searches"][0];
        assert_eq!((&search["visited"], &search["drawn_on"]), (&"seen".into(), &Value::Null));
    }
}

#[test]
fn java_programs_are_watched() {
    if has("javac") {
        each_program_is_seen_as_expected("java/");
        a_crash_keeps_the_run_and_names_its_line(
            "java/Crash.java",
            &en!("seen-at", line = 31, seen = "java.lang.ArrayIndexOutOfBounds"),
        );
        let broken =
            watch_text("a b.java", "class Main {\n public static void main(String[] a) {\n  int x = y;\n }\n}", "");
        assert_eq!(broken.code, 2, "{}", broken.err);
        assert!(broken.err.contains("a b.java:3"), "{}", broken.err);
        assert_says(&watch_text("Solution.java", "class Solution {}", "").err, &en!("watch-no-main"));
    }
}

#[test]
fn cpp_programs_are_watched() {
    if has("g++") {
        each_program_is_seen_as_expected("cpp/");
        let words = if cfg!(target_os = "linux") {
            en!("seen-at", line = 25, seen = "what()")
        } else {
            en!("run-was-after", line = 21)
        };
        a_crash_keeps_the_run_and_names_its_line("cpp/crash.cpp", &words);
        let broken = watch_text("a.cpp", "int main() {\n  int a[2];\n  a[0] = y;\n}", "");
        assert_eq!(broken.code, 2, "{}", broken.err);
        assert!(broken.err.contains("a.cpp:3"), "{}", broken.err);
        assert!(!broken.err.contains("probe"), "{}", broken.err);
        assert_says(&watch_text("a.cpp", "int solution() { return 1; }", "").err, &en!("watch-no-main"));
    }
}

#[test]
fn a_source_reads_the_same_however_it_was_saved_or_named() {
    if has("python3") {
        let source = format!("# 미로 탐색: 가장 짧은 길을 찾습니다\n{}", include_str!("../programs/python/maze.py"));
        let input = include_str!("../programs/python/maze.in");
        let clean = watch_text("a.py", &source, input).out;
        let utf16 = format!("\u{feff}{source}").encode_utf16().flat_map(u16::to_le_bytes).collect_vec();
        let cp949 = encoding_rs::EUC_KR.encode(&source.replace('\n', "\r\n")).0.into_owned();
        for (name, bytes) in [("a.py", utf16), ("A.PY", cp949), ("-answer.txt", source.into_bytes())] {
            assert_eq!(watch_text(name, bytes, input).out, clean, "{name}");
        }
    }
}

#[test]
fn a_saved_run_traces_and_exports_and_is_no_board() {
    if has("python3") {
        let folder = tempfile::tempdir().unwrap();
        let run = path_in(&folder, "run.ron");
        let picture = path_in(&folder, "run.svg");
        assert_eq!(watch("python/maze.py", &["--out", &run]).out, "10\n");
        let ours = bfscope(&["trace", "--puzzle", "maze"], include_str!("../programs/python/maze.in")).out;
        assert!(bfscope(&["trace", &run], "").out.starts_with(&ours));
        assert!(ours.lines().count() > 20);
        assert_eq!(bfscope(&["export", &run, "--pop", "3", "--out", &picture], "").code, 0);
        assert!(fs::read_to_string(picture).unwrap().contains("popleft"));
        let solved = bfscope(&["solve", &run], "");
        assert_eq!(solved.code, 2, "{}", solved.err);
        assert_says(&solved.err, &en!("error-run-has-no-board"));
    }
}

#[test]
fn what_cannot_be_watched_is_refused_with_the_reason() {
    let unknown = watch_text("notes.txt", "hello", "");
    assert_eq!(unknown.code, 2, "{}", unknown.err);
    assert_says(&unknown.err, &en!("watch-which-language"));
    for (program, advice) in [
        ("python/maze.py", "watch-install-python"),
        ("java/Maze.java", "watch-install-java"),
        ("cpp/maze.cpp", "watch-install-cpp"),
    ] {
        let mut watch = command();
        watch.arg("watch").arg(programs().join(program)).arg("--json").stdin(std::process::Stdio::null());
        let ran = watch.env("PATH", env!("CARGO_TARGET_TMPDIR")).output().unwrap();
        assert_eq!(ran.status.code(), Some(2), "{program}");
        assert_says(&String::from_utf8_lossy(&ran.stderr), &en!(advice));
    }
}

#[test]
fn a_program_with_no_search_or_no_end_is_a_finding() {
    if has("python3") {
        let idle = watch_text("a.py", "print(input())", "hello\n");
        assert_eq!(idle.code, 1);
        assert_eq!(json(&idle)["output"], "hello\n");
        assert_eq!(json(&idle)["searches"], Value::Array(Vec::new()));
        let endless = watch("python/endless.py", &["--json", "--timeout", "3"]);
        assert_eq!(endless.code, 1, "{}", endless.err);
        assert_says(&endless.err, &en!("run-timed-out"));
        assert!(json(&endless)["searches"][0]["pops"].as_u64() > Some(100));
        assert!(json(&endless)["status"].is_null());
        let chatty = watch_text("a.py", "while True:\n    print('x' * 9999)", "");
        assert_eq!(chatty.code, 1, "{}", chatty.err);
        assert_says(&chatty.err, &en!("run-too-much-output", limit = 8));
    }
}

#[test]
fn a_run_with_no_search_says_why() {
    if has("python3") {
        assert_says(
            &watch("python/recursion.py", &["--json"]).err,
            &en!("run-no-search-recursion", function = "visit", line = 5),
        );
        assert_says(&watch("python/early_return.py", &["--json"]).err, &en!("run-no-search-ended", line = 8));
        let unpopped = watch_text("a.py", "q = [1]\nwhile len(q) > 1:\n    q.append(q.pop(0))\n", "");
        assert_says(&unpopped.err, &en!("run-no-search-unpopped", line = 1, queue = "q"));
    }
    if has("g++") {
        let source =
            "int seen[9];\nvoid go(int v) {\n  seen[v] = 1;\n  if (v < 8) go(v + 1);\n}\nint main() { go(0); }";
        assert_says(&watch_text("a.cpp", source, "").err, &en!("run-no-search-recursion", function = "go", line = 2));
    }
}

#[test]
fn the_detail_of_a_pop_has_the_real_length_of_the_queue_and_the_values_written() {
    let run = programs().join("recorded/cpp-in_degree-cpp.ron");
    let ran = bfscope(&["trace", run.to_str().unwrap(), "--json", "--detail"], "");
    let second: Value = serde_json::from_str(ran.out.lines().nth(1).unwrap()).unwrap();
    assert_eq!(second["waiting"], 1);
    assert_eq!(second["writes"], serde_json::json!([{"name": "needs", "at": [4], "value": 1}]));
}

#[test]
fn a_change_that_was_missed_on_a_large_input_is_told_and_nothing_is_concluded() {
    if has("python3") {
        let source = include_str!("../programs/python/marked_late.py")
            .replace("deque([(0, 0", "deque(maxlen=60, iterable=[(0, 0");
        let board = |side: usize| format!("{side} {side}\n{}", format!("{}\n", "1".repeat(side)).repeat(side));
        let small = json(&watch_text("a.py", &source, &board(3)));
        assert_eq!(small["exact"], true);
        assert_eq!(small["observations"][0]["kind"], "marked-late");
        let large = watch_text("a.py", &source, &board(100));
        assert_eq!(json(&large)["exact"], false);
        assert_eq!(json(&large)["observations"], Value::Array(Vec::new()));
        assert_says(&large.err, &en!("run-doubt", name = "q"));
    }
}

#[test]
fn an_input_that_the_program_never_reads_is_not_taken_for_its_board() {
    if has("python3") {
        let folder = tempfile::tempdir().unwrap();
        let source = path_in(&folder, "a.py");
        let run = path_in(&folder, "run.ron");
        let offers_maze = |text: &str| {
            fs::write(&source, text).unwrap();
            bfscope(&["watch", &source, "--out", &run], "2 2\n11\n11\n").err.contains("--puzzle maze")
        };
        let reading = include_str!("../programs/python/sentinel.py");
        assert!(offers_maze(reading));
        assert!(!offers_maze(&reading.replace("input().split()", "'22'").replace("input()", "'11'")));
    }
}

#[test]
fn a_state_that_cannot_be_set_up_on_the_board_is_drawn_in_motion_without_pieces() {
    // The swap copies a tile over the blank, so the boards that follow have none.
    const SWAPS_WRONGLY: &str = "from collections import deque
start = ''.join(open(0).read().split())
seen = {start}
q = deque([start])
while q:
    board = q.popleft()
    blank = max(0, board.find('0'))
    for to in (blank - 3, blank + 3):
        if 0 <= to < 9:
            tiles = list(board)
            tiles[blank] = tiles[to]
            tiles[to] = tiles[blank]
            after = ''.join(tiles)
            if after not in seen:
                seen.add(after)
                q.append(after)
print(-1)
";
    if !has("python3") {
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    let [source, input, run, gif] = ["a.py", "a.in", "a.ron", "a.gif"].map(|name| path_in(&folder, name));
    fs::write(&source, SWAPS_WRONGLY).unwrap();
    fs::write(&input, "1 0 3\n4 2 5\n7 8 6\n").unwrap();
    bfscope(&["watch", &source, &input, "--puzzle", "tiles", "--out", &run], "");
    let exported = bfscope(&["export", &run, "--pop", "2", "--motion", "--out", &gif], "");
    assert_eq!(exported.code, 0, "{}", exported.err);
}
