//! `solve`, `trace` and the other subcommands that need no program, run as a user runs them.

use std::fs;
use std::io::Read as _;
use std::process::Stdio;

use super::{Ran, bfscope, command, fixtures};
use crate::words::{assert_says, en, suggested_arguments};

/// Checks that a run has printed no answer, has ended with `code`, and has said `words`.
#[track_caller]
fn assert_only_says(ran: &Ran, code: i32, words: &str) {
    assert_eq!(ran.code, code, "{}", ran.err);
    assert_eq!(ran.out, "", "{}", ran.err);
    assert_says(&ran.err, words);
}

fn index(folder: &str) -> Vec<Vec<String>> {
    let text = fs::read_to_string(fixtures().join(folder).join("index.tsv")).unwrap();
    text.lines().skip(1).map(|line| line.split('\t').map(Into::into).collect()).collect()
}

#[test]
fn every_trace_matches_byte_for_byte() {
    let rows = index("traces");
    assert_eq!(rows.len(), 52);
    for row in rows {
        let [puzzle, board, with, answer, _, trace] = row.as_slice() else { panic!("{row:?}") };
        let run =
            |subcommand| bfscope(&[subcommand, &format!("traces/{board}"), "--puzzle", puzzle, "--with", with], "");
        assert_eq!(run("trace").out, fs::read_to_string(fixtures().join("traces").join(trace)).unwrap(), "{trace}");
        assert_eq!(run("solve").out, format!("{answer}\n"), "{trace}");
    }
}

#[test]
fn every_trace_of_the_later_puzzles_matches_byte_for_byte() {
    let rows = index("more-traces");
    assert_eq!(rows.len(), 13);
    for row in rows {
        let [input, puzzle, order, with, answers, trace] = row.as_slice() else { panic!("{row:?}") };
        let input = format!("more-traces/{input}");
        let mut flags = vec!["--puzzle", puzzle, "--with", with];
        if order != "-" {
            flags.extend(["--order", order]);
        }
        let run = |subcommand: &str| bfscope(&[&[subcommand, &input][..], &flags].concat(), "");
        assert_eq!(
            run("trace").out,
            fs::read_to_string(fixtures().join("more-traces").join(trace)).unwrap(),
            "{trace}"
        );
        assert_eq!(run("solve").out, answers.replace(' ', "\n") + "\n", "{trace}");
    }
}

#[test]
fn a_case_and_a_puzzle_can_be_picked_by_number() {
    let knight = "more-traces/knight.in";
    assert_eq!(bfscope(&["solve", knight, "--case", "2"], "").out, "2\n");
    assert_eq!(
        bfscope(&["trace", knight], "").err,
        format!("{}\n{}\n", en!("notice-first-case", count = 3), en!("cli-other-case"))
    );
    assert_eq!(bfscope(&["solve"], "2\n4\n0 0\n1 2\n4\n0 0\n4 4").out, "");
    assert_eq!(["1697", "13549"].map(|number| bfscope(&["solve", "--puzzle", number], "5 17").out), ["4\n", "2\n"]);
    assert_says(&bfscope(&["solve", "--puzzle", "2206"], "1 2 3\n00").err, &en!("error-unwanted-k", problem = 2206));
    assert_says(&bfscope(&["solve", "messy/two-boards.txt"], "").err, &en!("cli-ask-case"));
    assert!(
        bfscope(&["trace", "--json", "--puzzle", "teleport", "--order", "JRL", "--with", "drain"], "4 6")
            .out
            .contains(r#""fate":"outdated","moves":[]"#)
    );
}

#[test]
fn every_messy_file_gives_its_result() {
    let wording = |file: &str| match file {
        "size-disagrees.txt" => en!("error-row-count", said = 7, found = 6),
        "extra-row.txt" => en!("error-row-count", said = 4, found = 5),
        "short-row.txt" => en!("error-at-line", line = 5, cause = en!("error-row-width", found = 5, expected = 6)),
        "unknown-cell.txt" => en!("error-at", line = 4, column = 4, cause = en!("error-unknown-cell", cell = "x")),
        "bent-log.txt" => en!("fault-not-straight", cell = "B"),
        "three-coins.txt" => en!("fault-count", found = 3),
        "two-boards.txt" => en!("error-at-line", line = 9, cause = en!("error-second-board")),
        "only-0-and-1.txt" => {
            format!("{}\n{}", en!("error-ambiguous", puzzles = "maze, tomatoes, walls"), en!("cli-ask-puzzle"))
        }
        "empty.txt" => en!("error-no-board"),
        other => panic!("{other}"),
    };
    for row in index("messy") {
        let ran = bfscope(&["solve", &format!("messy/{}", row[0])], "");
        if row[1].starts_with("error") {
            assert_only_says(&ran, 2, &wording(&row[0]));
        } else {
            assert_eq!((ran.code, ran.out.trim_end()), (0, row[1].as_str()), "{}", row[0]);
        }
    }
    assert_eq!(
        bfscope(&["solve", "messy/answer-below.txt"], "").err,
        en!("notice-skipped", line = 8, text = "답 : 5") + "\n"
    );
}

#[test]
fn the_output_formats_are_fixed() {
    assert_eq!(bfscope(&["solve", "--path"], "1 3\n.oo").out, "1\nR\n");
    assert_eq!(bfscope(&["solve", "-", "--path"], "1 1 0").code, 2);
    let json = bfscope(&["trace", "--json", "--order", "ULRD"], "1 4\n#oo.").out;
    let first = concat!(
        r#"{"pop":1,"depth":0,"state":[0,1,0,2],"fate":"expanded","moves":["#,
        r#"{"move":"U","outcome":"refused","reason":"both-fall"},{"move":"L","outcome":"queued","state":[0,1,0,1]},"#,
        r#"{"move":"R","outcome":"queued","state":[0,2,0,3]},{"move":"D","outcome":"refused","reason":"both-fall"}]}"#,
    );
    assert_eq!(json.lines().next(), Some(first));
    let list = bfscope(&["list"], "").out;
    assert!(["marbles", "forget-AXIS", "wall-stops-both", "log-first"].iter().all(|name| list.contains(name)));
}

#[test]
fn flags_override_a_scenario() {
    assert_eq!(bfscope(&["solve", "coins-eleven-presses"], "").out, "-1\n");
    assert_eq!(bfscope(&["solve", "coins-eleven-presses", "--limit", "none"], "").out, "11\n");
    assert_eq!(bfscope(&["solve", "log-forget-dir"], "").out, "0\n");
    assert_eq!(bfscope(&["solve", "log-forget-dir", "--with", "none"], "").out, "4\n");
}

#[test]
fn giving_up_is_a_finding_and_prints_no_answer() {
    let ran = bfscope(&["solve", "log-no-solution", "--with", "no-visited"], "");
    assert_only_says(&ran, 1, &en!("ending-gave-up"));
}

#[test]
fn bad_usage_names_its_cause() {
    for (args, words) in [
        ("solve log-frist", en!("cli-did-you-mean", name = "log-first")),
        ("solve log-first --order UDLR", en!("error-order", letters = "TURDL")),
        ("solve log-first --limit -1", en!("error-limit", given = "-1")),
        ("solve log-first --with both-fall-wins", en!("error-other-variation", given = "both-fall-wins")),
        ("solve messy", "messy: ".to_owned()),
        ("--with stack solve", en!("cli-subcommand-first")),
        ("hunt --puzzle log", en!("cli-hunt-nothing-changed")),
        ("hunt --puzzle log -- ./no-such-program", en!("cli-program-unstartable", program = "./no-such-program")),
        ("export log-first --out x.jpg", en!("cli-export-format", file = "x.jpg")),
        ("export log-full-size --out x.gif", en!("export-too-long", from = 0, to = 299)),
        ("export log-first --out no-folder/x.png", en!("io-not-found")),
        ("check log-first messy/empty.txt", en!("trace-no-pops")),
    ] {
        let ran = bfscope(&args.split(' ').collect::<Vec<_>>(), "");
        assert_only_says(&ran, 2, &words);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn with_no_display_the_window_says_what_to_do() {
    let ran = bfscope(&[], "");
    assert_only_says(&ran, 2, &en!("cli-no-display"));
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let mut child = command()
        .args(["trace", "coins-full-size", "--json"])
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
fn hunt_prints_only_a_board_and_the_same_one_for_the_same_seed() {
    let hunt = || bfscope(&["hunt", "--puzzle", "coins", "--limit", "11", "--seed", "3"], "");
    let ran = hunt();
    assert_eq!((ran.code, &ran.out), (1, &hunt().out));
    assert_eq!(["10", "11"].map(|limit| bfscope(&["solve", "--limit", limit], &ran.out).out), ["-1\n", "11\n"]);
    let harmless = bfscope(&["hunt", "--puzzle", "log", "--with", "drain", "--boards", "200"], "");
    assert_eq!(harmless.code, 0);
    assert_eq!(harmless.out, "");
    assert_says(&harmless.err, &en!("hunt-nothing", count = 200));
}

#[test]
fn export_writes_each_format() {
    let folder = tempfile::tempdir().unwrap();
    for (name, signature) in [("a.png", &b"\x89PNG"[..]), ("a.SVG", b"<svg"), ("a.gif", b"GIF89a")] {
        let path = folder.path().join(name);
        assert_eq!(
            bfscope(&["export", "coins-merged", "--view", "visited", "--out", path.to_str().unwrap()], "").code,
            0
        );
        assert!(fs::read(path).unwrap().starts_with(signature));
    }
}

#[test]
fn a_control_character_in_a_file_name_or_a_flag_never_reaches_the_terminal() {
    for args in [&["solve", "a\x1b]0;x\x07.txt"][..], &["export", "log-first", "--out", "\x1b[2J.jpg"], &["--\x07"]] {
        let ran = bfscope(args, "");
        assert_eq!(ran.code, 2);
        assert!(!ran.err.contains(['\x1b', '\x07']), "{:?}", ran.err);
    }
}

#[cfg(unix)]
#[test]
fn the_line_to_see_a_found_board_works_in_a_shell_and_only_the_newest_boards_are_kept() {
    let folder = tempfile::Builder::new().prefix("it's (a) $HOME & ").tempdir().unwrap();
    let kept = folder.path().join("found-boards");
    fs::create_dir(&kept).unwrap();
    for old in 0..30 {
        fs::write(kept.join(format!("log-{old}.txt")), "").unwrap();
    }
    let hunt = ["hunt", "--puzzle", "log", "--with", "forget-dir"];
    let told = command().env("BFSCOPE_CONFIG_DIR", folder.path()).args(hunt).output().unwrap().stderr;
    let told = String::from_utf8(told).unwrap();
    let line = suggested_arguments(&told);

    let script = ["-c", &format!("\"$0\" solve {line}"), env!("CARGO_BIN_EXE_bfscope")];
    assert!(std::process::Command::new("sh").args(script).output().unwrap().status.success(), "{line}");
    assert_eq!(fs::read_dir(kept).unwrap().count(), 20);
}

#[cfg(target_os = "linux")]
#[test]
fn a_search_that_goes_in_circles_in_a_huge_array_ends_within_a_gibibyte() {
    let folder = tempfile::tempdir().unwrap();
    let board = format!("20 20 160000\n{}", format!("{}\n", "0".repeat(20)).repeat(20));
    fs::write(folder.path().join("board.txt"), board).unwrap();
    for (subcommand, code) in [("solve", 1), ("export --out a.svg", 0)] {
        let script = format!("ulimit -v 1048576 && exec \"$0\" {subcommand} board.txt --with no-visited");
        let mut shell = std::process::Command::new("sh");
        let ran =
            shell.current_dir(folder.path()).args(["-c", &script, env!("CARGO_BIN_EXE_bfscope")]).output().unwrap();
        assert_eq!(ran.status.code(), Some(code), "{}", String::from_utf8_lossy(&ran.stderr));
    }
}

#[test]
fn a_bare_export_has_no_words_above_the_figure_and_a_gif_in_motion_has_frames_between_its_pops() {
    let folder = tempfile::tempdir().unwrap();
    let export = |name: &str, flags: &[&str]| {
        let path = folder.path().join(name);
        let ran = bfscope(&[&["export", "maze-first", "--out", path.to_str().unwrap()], flags].concat(), "");
        assert_eq!(ran.code, 0, "{}", ran.err);
        fs::read(path).unwrap()
    };
    let has_headline = |svg: Vec<u8>| String::from_utf8(svg).unwrap().contains("Pop 2 takes");
    assert!(has_headline(export("a.svg", &["--pop", "2"])));
    assert!(!has_headline(export("b.svg", &["--pop", "2", "--bare"])));

    let frames = |gif: Vec<u8>| gif::DecodeOptions::new().read_info(&gif[..]).unwrap().into_iter().count();
    assert_eq!(frames(export("a.gif", &["--from", "0", "--to", "1"])), 2);
    assert!(frames(export("b.gif", &["--from", "0", "--to", "1", "--motion"])) > 50);
}

#[test]
fn a_lesson_that_opens_on_a_mistake_and_ends_on_the_correct_search_is_solved_correctly() {
    let solved = |args: &[&str]| bfscope(&[&["solve"], args].concat(), "").out;
    assert_eq!(solved(&["log-same-cell"]), "5\n");
    assert_eq!(solved(&["coins-board-of-boards"]), "4\n");
    assert_eq!(solved(&["coins-board-of-boards", "--with", "forget-r2,forget-c2"]), "5\n");
    assert_eq!(solved(&["maze-stack"]), "13\n");
}
