//! `watch` and `hunt` run a program as a judge would, and leave the user's folder as it was.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use itertools::Itertools as _;
use serde_json::Value;
use tempfile::TempDir;
use walkdir::WalkDir;

use crate::watching::{has, json};
use crate::words::{assert_says, en};
use crate::{Ran, command, ran};

pub const MAZE: &str = include_str!("../programs/python/maze.py");
pub const BOARD: &str = include_str!("../programs/python/maze.in");

/// A student's folder.
pub struct Folder(TempDir);

impl Folder {
    pub fn with(files: &[(&str, &str)]) -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        for (name, text) in files {
            folder.write(name, text);
        }
        folder
    }

    fn copy_of(original: &Path) -> Self {
        let folder = Self::with(&[]);
        for (name, bytes) in contents(original) {
            folder.write(name, bytes);
        }
        folder
    }

    pub fn write(&self, name: impl AsRef<Path>, bytes: impl AsRef<[u8]>) {
        let path = self.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    pub fn command(&self, args: &str) -> std::process::Command {
        let mut command = command();
        command.current_dir(self.path()).args(args.split(' '));
        command
    }

    /// Runs bfscope in it, and checks that nothing in it has changed.
    pub fn run(&self, args: &str, input: &str) -> Ran {
        let before = contents(self.path());
        let ran = ran(self.command(args), input);
        assert_eq!(contents(self.path()), before, "{args}");
        ran
    }

    fn assert_right(&self, program: &str) {
        let ran = self.run(&format!("hunt --puzzle maze --boards 6 -- {program}"), "");
        assert_eq!(ran.code, 0, "{program}: {}", ran.err);
        assert_says(&ran.err, &en!("cli-program-passed", count = 6));
    }
}

fn contents(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let files = WalkDir::new(folder).into_iter().map(Result::unwrap).filter(|entry| entry.file_type().is_file());
    files.map(|file| (file.path().strip_prefix(folder).unwrap().to_owned(), fs::read(file.path()).unwrap())).collect()
}

/// Each row of a language's `cases.txt` under `watch`, and its `maze` under `hunt`.
fn each_case_runs_as_at_the_judge(language: &str, maze: &str) {
    let folder = Folder::copy_of(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/programs/judged").join(language));
    let cases = fs::read_to_string(folder.path().join("cases.txt")).unwrap();
    for row in cases.lines().filter(|row| !row.is_empty() && !row.starts_with('#')) {
        let (file, input, output, pops, says) = row.split('|').map(str::trim).collect_tuple().unwrap();
        let ran = folder.run(&format!("watch {file} --json"), &input.replace(r"\n", "\n"));
        let seen = json(&ran);
        assert_eq!(seen["output"].as_str().unwrap().split_whitespace().join(" "), output, "{file}: {}", ran.err);
        assert_eq!(seen["searches"][0]["pops"].as_u64(), pops.parse().ok(), "{file}: {}", ran.err);
        assert_eq!(seen["complete"], true, "{file}: {}", ran.err);
        if says.is_empty() {
            assert_eq!(seen["status"], 0, "{file}: {}", ran.err);
        } else {
            assert!(ran.err.contains(says), "{file}: {}", ran.err);
        }
    }
    folder.assert_right(maze);
}

#[test]
fn python_runs_as_at_the_judge() {
    if has("python3") {
        each_case_runs_as_at_the_judge("python", "maze.py");
    }
}

#[test]
fn java_runs_as_at_the_judge() {
    if has("javac") {
        each_case_runs_as_at_the_judge("java", "maze.java");
    }
}

#[test]
fn c_and_cpp_run_as_at_the_judge() {
    if has("g++") {
        each_case_runs_as_at_the_judge("cpp", "maze.cpp");
    }
}

#[test]
fn python_is_built_the_same_when_the_command_names_the_interpreter() {
    let source = format!("import sys\nsys.stdin = open(sys.argv[1] + '.in')\n{MAZE}");
    let folder = Folder::with(&[("a.py", &source), ("barn.in", BOARD)]);
    for python in ["python3", "pypy3"].into_iter().filter(|python| has(python)) {
        folder.assert_right(&format!("{python} a.py barn"));
    }
}

const MAZE_IN_JAVASCRIPT: &str = r#"
module.exports = (text) => {
  const rows = text.trim().split("\n").slice(1).map((row) => [...row]);
  const queue = [[0, 0, 1]];
  for (const [r, c, steps] of queue) {
    if (r === rows.length - 1 && c === rows[0].length - 1) return steps;
    for (const [y, x] of [[r + 1, c], [r - 1, c], [r, c + 1], [r, c - 1]]) {
      if (rows[y]?.[x] !== "1") continue;
      rows[y][x] = "0";
      queue.push([y, x, steps + 1]);
    }
  }
};"#;

/// A script that solves the maze in the file that the expression `file` names, and then runs the code `write`.
fn script(file: &str, write: &str) -> String {
    format!(
        "const fs = require('fs');\n\
         const answer = String(require('../lib/maze')(fs.readFileSync({file}, 'utf8')));\n\
         {write}"
    )
}

#[test]
fn a_command_finds_its_files_and_reads_the_board_under_any_name() {
    if !has("node") {
        return;
    }
    let prints = "console.log(answer);";
    let deep = "const down = (n) => (n ? 1 + down(n - 1) : 0);\nif (process.env.ONLINE_JUDGE && down(200000)) ";
    let reads_more = "console.log(fs.readFileSync('words.txt', 'utf8') === 'kept' ? answer : 0);";
    let folder = Folder::with(&[
        ("lib/maze.js", MAZE_IN_JAVASCRIPT),
        ("week/beside.js", &script("__dirname + '/input.txt'", prints)),
        ("week/named.js", &script("'./res/예제.txt'", "fs.writeFileSync('output.txt', answer);")),
        ("week/deep.js", &script("'/dev/stdin'", &format!("{deep}{prints}"))),
        ("week/words.js", &script("0", reads_more)),
        ("week/traces.js", &format!("require('fs').writeFileSync('trace.txt', '');\n{}", script("0", prints))),
        ("week/input.txt", BOARD),
        ("res/예제.txt", BOARD),
        ("output.txt", "my notes"),
        ("words.txt", "kept"),
    ]);
    for name in ["beside", "named", "words", "traces"] {
        folder.assert_right(&format!("node week/{name}.js"));
    }
    if cfg!(unix) {
        folder.assert_right("node week/deep.js");
    }
}

#[cfg(unix)]
#[test]
fn a_command_that_does_not_name_its_files_changes_none_of_the_users() {
    if !has("node") || !has("g++") {
        return;
    }
    let script = "const fs = require('fs');\nconst res = ['src', 'week', 'res'].join('/');\n\
                  fs.writeFileSync(__dirname + '/debug' + '.log', 'x');\n\
                  fs.writeFileSync(res + '/output.txt', String(require('./maze')(fs.readFileSync(res + '/input.txt', 'utf8'))));";
    let folder = Folder::with(&[
        ("maze.js", MAZE_IN_JAVASCRIPT),
        ("a.js", script),
        ("debug.log", "kept"),
        ("src/week/res/input.txt", BOARD),
        ("src/week/res/output.txt", "my notes"),
        ("a.cpp", include_str!("../programs/cpp/maze.cpp")),
    ]);
    folder.assert_right("node a");
    let compiled =
        std::process::Command::new("g++").args(["a.cpp", "-o", "sol.out"]).current_dir(folder.path()).status();
    assert!(compiled.unwrap().success());
    folder.assert_right("sh -c ./sol.out");
}

#[test]
fn python_imports_from_the_folders_around_it_and_tries_several_names_for_its_input() {
    if has("python3") {
        let imports = "import os, sys\nsys.path.append(os.path.dirname(os.path.dirname(os.path.abspath(__file__))))\n\
                       sys.path.append('../lib')\nimport lib.one, two\n\
                       for name in ('input.txt', 'maze.in'): sys.stdin = open(name)";
        let source = format!("{imports}\n{MAZE}");
        let files = [("bfs/a.py", source.as_str()), ("bfs/maze.in", BOARD), ("lib/one.py", ""), ("lib/two.py", "")];
        Folder::with(&files).assert_right("bfs/a.py");
    }
}

#[test]
fn a_crash_on_every_board_or_in_a_thread_gets_its_board_and_its_error() {
    let thread = "import threading\nthreading.Thread(target=lambda: [][0]).start()";
    let folder = Folder::with(&[("a.js", "require('fs').readFileSync(0); [][-1][0]"), ("a.py", thread)]);
    for (program, tool, error) in [("node a.js", "node", "TypeError"), ("a.py", "python3", "IndexError")] {
        if !has(tool) {
            continue;
        }
        let ran = folder.run(&format!("hunt --puzzle maze --boards 1 -- {program}"), "");
        assert_eq!(ran.code, 1, "{program}: {}", ran.err);
        assert!(ran.err.contains(error), "{program}: {}", ran.err);
    }
}

#[test]
fn a_command_that_reads_a_sample_by_its_absolute_path_is_told_so() {
    if has("node") {
        let folder = Folder::with(&[("answer", "7")]);
        folder.write(
            "a.js",
            format!("console.log(require('fs').readFileSync({:?}, 'utf8'));", folder.path().join("answer")),
        );
        let ran = folder.run("hunt --puzzle maze --boards 1 -- node a.js", "");
        assert_says(&ran.err, &en!("cli-program-unread-input"));
    }
}

#[test]
fn the_program_gets_the_text_that_bfscope_shows() {
    if !has("python3") {
        return;
    }
    let folder = Folder::with(&[("a.py", "import sys\nprint(sys.stdin.buffer.read().hex())")]);
    let utf16 = "\u{feff}1 미로\r\n2\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect_vec();
    let cp949 = encoding_rs::EUC_KR.encode("1 미로\n2").0.into_owned();
    for bytes in ["\u{feff}1 미로\n2\n".into(), "1 미로\r\n2".into(), "1 미로\r2\r".into(), utf16, cp949] {
        folder.write("in.txt", &bytes);
        let seen = json(&folder.run("watch a.py in.txt --json", ""));
        assert_eq!(seen["output"].as_str().unwrap().trim(), "3120ebafb8eba19c0a320a", "{bytes:?}");
    }
}

#[test]
fn a_program_prints_in_utf_8_and_a_run_holds_no_options_of_the_users_java() {
    let java = r#"class A { public static void main(String[] a) { System.out.println("큐 🙂"); } }"#;
    let folder = Folder::with(&[("a.py", "print('큐 🙂')"), ("A.java", java)]);
    for (file, tool) in [("a.py", "python3"), ("A.java", "javac")] {
        if !has(tool) {
            continue;
        }
        let mut watch = folder.command(&format!("watch {file} --out run.ron"));
        watch.env("PYTHONIOENCODING", "cp949").env("LC_ALL", "C").env("JAVA_TOOL_OPTIONS", "-Dproxy.password=secret");
        assert_eq!(ran(watch, "").out.trim(), "큐 🙂", "{file}");
        assert!(!fs::read_to_string(folder.path().join("run.ron")).unwrap().contains("secret"));
    }
}

#[test]
fn a_syntax_error_is_not_blamed_on_a_board() {
    let folder = Folder::with(&[("a.py", "if x\n"), ("b.py", "import no_such_module\n"), ("a.js", "if (\n")]);
    for (program, tool, words) in [
        ("a.py", "python3", "SyntaxError"),
        ("python3 a.py", "python3", "SyntaxError"),
        ("b.py", "python3", "ModuleNotFoundError"),
        ("node a.js", "node", "SyntaxError"),
    ] {
        if has(tool) {
            let ran = folder.run(&format!("hunt --puzzle maze -- {program}"), "");
            assert_eq!(ran.code, 2, "{program}: {}", ran.err);
            assert_eq!(ran.out, "", "{program}: {}", ran.err);
            assert!(ran.err.contains(words), "{program}: {}", ran.err);
        }
    }
}

#[test]
fn a_source_in_cp949_is_hunted_as_it_is_watched() {
    if has("python3") {
        let folder = Folder::with(&[]);
        folder.write("a.py", encoding_rs::EUC_KR.encode(&format!("# 미로 탐색: 가장 짧은 길을 찾습니다\n{MAZE}")).0);
        folder.assert_right("a.py");
    }
}

#[test]
fn several_programs_are_refused() {
    let folder = Folder::with(&[("a.py", MAZE), ("b.py", "print(0)"), ("c.js", ""), ("d.js", "")]);
    for programs in ["a.py b.py", "python3 -u a.py b.py", "node c.js d.js"] {
        let ran = folder.run(&format!("hunt --puzzle maze -- {programs}"), "");
        assert_eq!(ran.code, 2, "{programs}");
        assert_says(&ran.err, &en!("cli-program-several"));
    }
}

#[test]
fn out_replaces_only_a_saved_run() {
    let lesson = include_str!("../fixtures/version-1.ron");
    let folder = Folder::with(&[("a.py", MAZE), ("other.py", MAZE), ("in.txt", BOARD), ("lesson.ron", lesson)]);
    for kept in ["a.py", "other.py", "in.txt", "lesson.ron"] {
        let ran = folder.run(&format!("watch a.py --out {kept}"), BOARD);
        assert_eq!(ran.code, 2, "{kept}");
        assert_says(&ran.err, &en!("watch-out-is-no-run", file = kept));
    }
    if has("python3") {
        folder.write("run.ron", include_str!("../fixtures/version-3.ron"));
        assert_eq!(ran(folder.command("watch a.py in.txt --out run.ron"), "").code, 0);
        assert!(fs::read_to_string(folder.path().join("run.ron")).unwrap().contains(r#"file: "a.py""#));
    }
}

#[test]
fn a_program_that_the_probe_does_not_fit_says_that_it_ran_unwatched() {
    let python = format!("print({})", ["1"; 700].join(" + "));
    let java = "class A { public static void main(String[] a) { int bfscope = 700; int[] b = {0}; b[0] = bfscope; \
                System.out.println(b[0]); } }";
    let cpp = "#include <cstdio>\nint bfscope = 700;\nint main() { printf(\"%d\", bfscope); }";
    let folder = Folder::with(&[("a.py", &python), ("A.java", java), ("a.cpp", cpp)]);
    for (file, tool) in [("a.py", "python3"), ("A.java", "javac"), ("a.cpp", "g++")] {
        if !has(tool) {
            continue;
        }
        let ran = folder.run(&format!("watch {file} --json"), "");
        assert_eq!(json(&ran)["output"].as_str().map(str::trim), Some("700"), "{file}");
        assert_eq!(json(&ran)["searches"], Value::Array(Vec::new()), "{file}");
        assert_says(&ran.err, &en!("run-unwatched"));
    }
}

/// A folder with a maze in each language, and with shell scripts in `tools` that stand in for the tools of these names.
#[cfg(unix)]
fn with_tools(tools: &[(&str, &str)]) -> Folder {
    use std::os::unix::fs::PermissionsExt as _;
    let folder = Folder::copy_of(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/programs/judged/cpp"));
    folder.write("a.py", MAZE);
    folder.write("Maze.java", include_str!("../programs/java/Maze.java"));
    folder.write("bits.cpp", format!("#include <bits/stdc++.h>\n{}", include_str!("../programs/cpp/maze.cpp")));
    for (name, script) in tools {
        let path = folder.path().join("tools").join(name);
        folder.write(&path, format!("#!/bin/sh\n{script}\n"));
        fs::set_permissions(path, fs::Permissions::from_mode(0o755)).unwrap();
    }
    folder
}

/// Watches `file` with the folder's own tools first on the path, and `rest_of_path` after them.
#[cfg(unix)]
fn watch_with_tools(folder: &Folder, file: &str, rest_of_path: &str) -> Ran {
    let mut watch = folder.command(&format!("watch {file} --json"));
    watch.env("PATH", format!("{}:{rest_of_path}", folder.path().join("tools").display()));
    ran(watch, include_str!("../programs/cpp/maze.in"))
}

#[cfg(unix)]
#[test]
fn a_stand_in_for_a_tool_and_an_old_java_get_the_advice_on_what_to_install() {
    let stand_in = "echo 'No developer tools were found.' >&2; exit 1";
    let on_a_mac = with_tools(&[("python3", stand_in), ("java", stand_in), ("g++", stand_in), ("clang++", stand_in)]);
    let java_8 =
        r#"[ "$1" = -version ] && echo 'openjdk version "1.8.0_402"' >&2 && exit; echo 'No main class' >&2; exit 1"#;
    let with_old_java = with_tools(&[("java", java_8)]);
    for (folder, file, advice) in [
        (&on_a_mac, "a.py", "watch-install-python"),
        (&on_a_mac, "Maze.java", "watch-install-java"),
        (&on_a_mac, "bits.cpp", "watch-install-cpp"),
        (&with_old_java, "Maze.java", "watch-install-java"),
    ] {
        let ran = watch_with_tools(folder, file, "");
        assert_eq!(ran.code, 2, "{advice}");
        assert_says(&ran.err, &en!(advice));
    }
}

#[cfg(unix)]
#[test]
fn a_compiler_with_apples_defaults_compiles_what_a_judge_does() {
    if has("clang++") {
        let folder = with_tools(&[("g++", r#"exec clang++ -stdlib=libc++ -std=gnu++98 "$@""#)]);
        let ran = watch_with_tools(&folder, "bits.cpp", &std::env::var("PATH").unwrap_or_default());
        assert_eq!(ran.code, 0, "{}", ran.err);
    }
}
