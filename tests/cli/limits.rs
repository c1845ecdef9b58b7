//! A program that goes too far is stopped and keeps its run, and nothing outlives bfscope.

use crate::judging::{BOARD, Folder, MAZE};
use crate::watching::{has, json};
use crate::words::{assert_says, en};
use crate::{bfscope, ran};

/// Each has a queue that only grows, by large items.
const EATERS: [(&str, &str, &str); 3] = [
    (
        "a.py",
        "python3",
        "q = [0]\nkept = []\nwhile q:\n    x = q.pop(0)\n    kept.append(b'x' * 500000)\n    q.append(x + 1)",
    ),
    (
        "A.java",
        "javac",
        "import java.util.*;\nclass A { public static void main(String[] a) { Queue<Integer> q = new ArrayDeque<>();\n\
         List<byte[]> kept = new ArrayList<>(); q.add(0); while (true) { q.add(q.poll() + 1); kept.add(new byte[500000]); } } }",
    ),
    (
        "a.cpp",
        "g++",
        "#include <queue>\n#include <string>\n#include <vector>\nstd::vector<std::string> kept;\n\
         int main() { std::queue<int> q; q.push(0);\nfor (;;) { q.push(q.front() + 1); q.pop(); kept.emplace_back(500000, 'x'); } }",
    ),
];

#[test]
fn a_program_that_eats_memory_is_stopped_and_its_run_is_kept() {
    for (file, _, source) in EATERS.into_iter().filter(|(_, tool, _)| has(tool)) {
        let folder = Folder::with(&[(file, source)]);
        let ran = ran(folder.command(&format!("watch {file} --json --memory 200 --out run.ron")), "");
        assert_says(&ran.err, &en!("run-too-much-memory", limit = 200));
        assert_eq!(json(&ran)["status"], serde_json::Value::Null, "{file}");
        let saved = folder.path().join("run.ron");
        assert!(bfscope(&["trace", saved.to_str().unwrap()], "").out.lines().count() > 50, "{file}");
    }
}

#[cfg(unix)]
#[test]
fn a_hunt_counts_the_memory_of_what_the_command_starts() {
    if has("python3") {
        let eater = "import time\ninput()\nkept = b'x' * (300 << 20)\ntime.sleep(3600)";
        let folder = Folder::with(&[("eat", eater), ("run", "python3 eat\nexit")]);
        let ran = folder.run("hunt --puzzle maze --boards 1 --memory 100 --timeout 600 -- sh run", "");
        assert_eq!(ran.code, 1, "{}", ran.err);
        assert_says(&ran.err, &en!("cli-program-memory", limit = 100));
    }
}

/// As on Windows, which has no such signal.
#[cfg(unix)]
#[test]
fn a_time_out_has_its_line_though_the_program_hears_no_signal() {
    if has("python3") {
        let source = "import signal\nsignal.signal(signal.SIGTERM, signal.SIG_IGN)\nprint('hi')\nwhile True: pass\n";
        let ran = Folder::with(&[("a.py", source)]).run("watch a.py --json --timeout 2", "");
        assert_says(&ran.err, &en!("run-was-at", line = 4));
        assert_eq!(json(&ran)["output"], "hi\n");
    }
    if has("g++") {
        let source = "#include <csignal>\n#include <queue>\nint main() { signal(SIGTERM, SIG_IGN); std::queue<int> q; q.push(0);\n\
                      q.pop();\nfor (volatile int i = 0;; i = 0) {} }";
        let ran = Folder::with(&[("a.cpp", source)]).run("watch a.cpp --json --timeout 1", "");
        assert_says(&ran.err, en!("run-was-after", line = 4, words = "").trim_end());
    }
}

/// A limit on the size of its files stands in for a full disk.
#[cfg(unix)]
#[test]
fn a_recording_that_could_not_be_written_to_its_end_is_not_complete() {
    if has("python3") {
        let source = format!("import resource\nresource.setrlimit(resource.RLIMIT_FSIZE, (400, 400))\n{MAZE}");
        let ran = Folder::with(&[("a.py", &source)]).run("watch a.py --json", BOARD);
        assert_eq!(json(&ran)["output"], "10\n");
        assert_eq!(json(&ran)["complete"], false);
        assert_says(&ran.err, &en!("run-sudden-end"));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn neither_ctrl_c_nor_a_kill_leaves_a_process_or_a_file() {
    use std::fs;
    use std::os::unix::fs::PermissionsExt as _;

    use crate::eventually;

    for signal in ["INT", "KILL"].into_iter().filter(|_| has("python3")) {
        let temporary = tempfile::tempdir().unwrap();
        let source = "import os, subprocess\n\
                      children = [subprocess.Popen(['sleep', '600'], start_new_session=own) for own in (False, True)]\n\
                      open('pids', 'w').write(f'{os.getpid()} {children[0].pid} {children[1].pid}.')\n\
                      while True: pass";
        let folder = Folder::with(&[("a.py", source)]);
        let mut watch = folder.command("watch a.py --json --timeout 3600");
        let mut watch = watch.env("TMPDIR", temporary.path()).stdin(std::process::Stdio::null()).spawn().unwrap();
        let read_pids = || {
            let file =
                walkdir::WalkDir::new(&temporary).into_iter().flatten().find(|file| file.file_name() == "pids")?;
            Some(fs::read_to_string(file.path()).ok()?.strip_suffix('.')?.to_owned())
        };
        eventually("the program runs", || read_pids().is_some());
        let pids = read_pids().unwrap();
        let own_folder = fs::read_dir(&temporary).unwrap().next().unwrap().unwrap();
        assert_eq!(own_folder.metadata().unwrap().permissions().mode() & 0o777, 0o700);

        std::process::Command::new("sh").args(["-c", &format!("kill -{signal} {}", watch.id())]).status().unwrap();
        assert_eq!(watch.wait().unwrap().code(), (signal == "INT").then_some(130));
        // An orphan that nobody has reaped has no command line.
        let is_running = |pid: &str| fs::read(format!("/proc/{pid}/cmdline")).is_ok_and(|line| !line.is_empty());
        eventually("the processes are gone", || !pids.split(' ').any(is_running));
        eventually("the folder is gone", || fs::read_dir(&temporary).unwrap().count() == 0);
    }
}
