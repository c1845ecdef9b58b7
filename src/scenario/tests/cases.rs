//! Boards in source code, several in one input, and the inputs that are only numbers.

use itertools::Itertools as _;

use super::failure;
use crate::puzzle::{Board, Fault, Kind};
use crate::scenario::error::{Cause, Hint, Notice, ReadError};
use crate::scenario::{Loaded, MAX_BOARDS, cases, read, read_as_told};
use crate::testing::{boards, kind_named, released_puzzles};

fn read_case(bytes: &[u8], puzzle: Option<Kind>, number: usize) -> Result<Loaded, ReadError> {
    read_as_told(bytes, puzzle, Some(number), false)
}

fn judge_text(text: &str, puzzle: &str) -> String {
    read(text.as_bytes(), Kind::named(puzzle))
        .unwrap_or_else(|error| panic!("{text}\n{error:?}"))
        .scenario
        .search()
        .board
        .clone()
        .judge_text(false)
}

/// Each way in which a program keeps `input`.
fn kept(input: &str) -> Vec<String> {
    let behind = |mark: &str| input.lines().map(|line| format!("{mark}{line}\n")).join("");
    let quoted = |between: &str| input.lines().map(|line| format!("\"{line}\\n\"")).join(between);
    let mut ways = ["# ", "// ", "//", "-- ", "% ", ";; ", "    /// "].map(behind).to_vec();
    ways.extend([
        format!("/**\n{} */", behind(" * ")),
        format!("/*\n{input}*/"),
        format!("(*\n{input}*)"),
        format!("=begin\n{input}=end"),
        format!("data = \"\"\"\\\n{input}\"\"\""),
        format!("String input = {};", quoted(" +\n    ")),
        format!("const char *input = {};", quoted("\n    ")),
        format!("const input = `{input}`;"),
        format!("istringstream in(R\"({input})\");"),
        format!("sys.stdin = StringIO('{}')", input.replace('\n', "\\r\\n")),
    ]);
    ways
}

const PYTHON: &str = "from collections import deque\n# the four ways, and then the search\n\
    ways = [[0, 1], [1, 0], [0, -1], [-1, 0]]\ndx = [0, 1, 0, -1]\nif cell == '#': print(\"0\")  # 1 2\n";

#[test]
fn a_board_in_any_comment_or_string_reads_as_that_board_alone_and_in_a_program() {
    for (board, _) in boards(31, 12).filter(|(board, _)| released_puzzles().contains(&board.kind)) {
        for way in kept(&board.judge_text(true)) {
            for text in [way.clone(), format!("{PYTHON}{way}\nprint(bfs())\n")] {
                let found =
                    read(text.as_bytes(), Some(board.kind)).map(|loaded| loaded.scenario.search().board.clone());
                assert_eq!(found.as_ref(), Ok(&board), "{text}");
            }
        }
    }
}

#[test]
fn a_comment_mark_is_never_a_silent_column_of_walls() {
    assert_eq!(judge_text("# ####\n# o.o#\n# ####\n", ""), "3 4\n####\no.o#\n####\n");
    assert_eq!(judge_text("from a blog (k = 1)\n3 3\n...\n#o.\n#.o", ""), "3 3\n...\n#o.\n#.o\n");
    // Between spaced cells it may well be a wall.
    let spaced = read(b"# o . o\n# . . .", None).unwrap();
    assert_eq!(
        (spaced.scenario.search().board.clone().grid.cols(), spaced.notices),
        (4, vec![Notice::WallsLikeComment])
    );
    assert_eq!(read(b"# # # # #\n# R B O #\n# # # # #", None).unwrap().notices, []);
}

#[test]
fn an_error_in_a_commented_board_has_its_own_line_and_column() {
    let cause = Cause::UnknownCell { cell: 'x', kind: kind_named("maze") };
    assert_eq!(failure("\n// 2 3\n// 110\n// 0x1", "maze"), (cause.clone(), Some((4, 5))));
    assert_eq!(failure("import sys\nread(\"2 3\\n110\\n0x1\")", "maze"), (cause, Some((2, 18))));
    assert!(matches!(failure("3 3\nrows = ['111', '111']", "maze").0, Cause::RowCount { .. }));
}

#[test]
fn k_apart_from_the_board_picks_the_puzzle_or_is_asked_about() {
    assert_eq!(judge_text("grid = [[0,1,1,0]], k = 2", ""), "1 4 2\n0110\n");
    assert_eq!(judge_text("import sys\nk = 3\ngrid = [[0,1],\n [1,0]]\nprint(f(grid, k))", ""), "2 2 3\n01\n10\n");
    assert_eq!(judge_text("K = 2\n2 1\n0 0", "monkey"), "2\n2 1\n0 0\n");
    assert_eq!(failure("[[0,1,1,0]]\n2", "walls"), (Cause::UnclearK(2), Some((2, 1))));
    assert_eq!(judge_text("[[0,1,0]]\n7", "walls"), "1 3\n010\n");
    // With one break the answer is 3, so that is what the 3 is.
    assert_eq!(judge_text("[[0,1,0]]\n3", "walls"), "1 3\n010\n");
    assert_eq!(failure("2 1\n0 0", "monkey").0, Cause::NotTheInputOf(kind_named("monkey")));
}

#[test]
fn each_of_several_boards_can_be_picked() {
    for kind in released_puzzles().filter(|kind| !kind.format().is_graph()) {
        let three: Vec<Board> = boards(32, 9)
            .map(|(board, _)| board)
            .filter(|board| board.kind == kind && board.grid.cols() > 2)
            .unique()
            .take(3)
            .collect();
        let texts = || three.iter().map(|board| board.judge_text(true));
        let in_a_row = match kind.name() {
            "knight" => format!("3\n{}", three.iter().flat_map(Board::row_texts).join("\n")),
            _ => texts().join("\n"),
        };
        let in_comments = format!("int main() {{}}\n{}", texts().map(|text| format!("/*\n{text}*/")).join("\n"));
        for text in [in_a_row, in_comments] {
            let picked = |number| {
                read_case(text.as_bytes(), Some(kind), number).map(|loaded| loaded.scenario.search().board.clone())
            };
            assert_eq!((1..=3).map(picked).collect::<Result<Vec<_>, _>>().as_ref(), Ok(&three), "{text}");
            assert_eq!(picked(4).unwrap_err().cause, Cause::NoSuchCase { given: 4, count: 3 });
        }
    }
    assert_eq!(cases(b"1 2\noo\n\n1 4\noo.x", None).iter().map(|case| case.line).collect_vec(), [1, 4]);
    assert_eq!(read_case(b"1 2\noo\n\n1 4\noo.x", None, 2).unwrap_err().position.unwrap().line, 5);
}

#[test]
fn what_is_written_decides_between_puzzles_that_share_their_cells() {
    for (text, puzzle) in [
        ("2 2 1\n00\n00", "walls"),
        ("2 2 2\n0 0\n0 0", "walls"),
        ("2 1 2\n0 1\n0 0\n", "tomatoes-3d"),
        ("2 2 1\n0 -1\n1 0", "tomatoes-3d"),
        ("1\n2 2\n0 0\n0 0", "monkey"),
        ("14442\n10\n3 2\n0 0 0\n1 0 0", "monkey"),
        ("1\n30\n9 21\n16 15", "knight"),
        ("Sample Input\n1 6 2\n4 0 3\n7 5 8\nSample Output\n-1", "tiles"),
        ("7576\n2 1\n1 -1", "tomatoes"),
        ("1\n2 1\n1 -1", "tomatoes"),
    ] {
        assert_eq!(
            read(text.as_bytes(), None).map(|loaded| loaded.scenario.kind().unwrap()),
            Ok(kind_named(puzzle)),
            "{text}"
        );
    }
}

#[test]
fn as_many_boards_as_the_limit_are_listed_and_more_are_refused() {
    let board = "1 3\noo.\n";
    assert_eq!(cases(board.repeat(MAX_BOARDS).as_bytes(), None).len(), MAX_BOARDS);
    assert_eq!(failure(&board.repeat(MAX_BOARDS + 1), "").0, Cause::TooManyBoards);
}

#[test]
fn two_numbers_ask_which_puzzle_and_a_board_of_no_puzzle_gets_the_list() {
    for text in ["5 17", "예제 입력 1\n5 17\n예제 출력 1\n4", "1697\n5 17\n4"] {
        assert_eq!(failure(text, "").0, Cause::Ambiguous(vec![kind_named("seek"), kind_named("teleport")]), "{text}");
    }
    for text in ["2 3\nWLW\nLLW", "3 3\n5 7 2\n4 4 4\n9 1 3", "hello"] {
        let error = read(text.as_bytes(), None).unwrap_err();
        assert_eq!(error.hint, Some(Hint::Puzzles), "{text}");
    }
    let blocked = read(b"2 3\n001\n100", Kind::named("2178")).unwrap_err();
    assert_eq!(blocked.hint, Some(Hint::WithoutK(kind_named("walls"))));
    assert_eq!(judge_text("2 3\n001\n100\nk = 0", ""), "2 3 0\n001\n100\n");
}

#[test]
fn errors_in_numbers_tiles_and_floors_name_their_cause() {
    let knight = kind_named("knight");
    let tiles = kind_named("tiles");
    assert_eq!(failure("3\n8\n0 0\n7 0\n8\n1 1\n2 2", "knight").0, Cause::CaseCount { said: 3, found: 2 });
    assert_eq!(
        failure("1\n8\n0 0\n8 0", ""),
        (Cause::Fault(knight, Fault::OffBoard { row: 8, col: 0, side: 8 }), None)
    );
    assert_eq!(failure("1\n8\n0 0\n7", "knight").0, Cause::NotTheInputOf(knight));
    assert_eq!(failure("5 -1", "seek").0, Cause::NotTheInputOf(kind_named("seek")));
    assert!(matches!(failure("0 99999999999999999999999", "seek").0, Cause::Fault(_, Fault::TooManyStates { .. })));
    assert!(matches!(failure("1 2 3\n4 5 6\n7 7 0", "tiles"), (Cause::Fault(_, Fault::Count { .. }), Some((3, 3)))));
    assert_eq!(failure("1 2 3\n4 5 6\n7 8 9", "tiles").0, Cause::UnknownCell { cell: '9', kind: tiles });
    assert_eq!(failure("1 2 3\n4 0 5", "tiles").0, Cause::Fault(tiles, Fault::WrongSize { side: 3 }));
    assert_eq!(failure("2 2 2\n0 -1\n0 1\n0 0", "").0, Cause::RowCount { said: 4, found: 3 });
    assert_eq!(failure("2 2\nJF\n.x", "").0, Cause::UnknownCell { cell: 'x', kind: kind_named("fire") });
}

#[test]
fn the_code_of_a_solution_is_never_taken_for_its_input() {
    let no_board = [
        ("class A {\n  static int[][] d = {{0,1},{1,0},{0,-1},{-1,0}};\n  void f() {}\n}", ""),
        ("def f():\n    dx = [0, 1, 0, -1]", ""),
        ("def f():\n    q = [(0, 0)]", "seek"),
        ("def f():\n    goal = [[1,2,3],[4,5,6],[7,8,0]]\n    same = '123456780'", ""),
    ];
    for (text, puzzle) in no_board {
        assert_eq!(failure(text, puzzle).0, Cause::NoBoardInProgram, "{text}");
    }
    assert_eq!(judge_text("const input = `5 17`.split(\"\\n\");\nconst q = [[0, 0]];", "seek"), "5 17\n");
    assert_eq!(judge_text("class A { void f() {\ns = \"1 2\\n\" + // the size\n\"J.\\n\"; }}", ""), "1 2\nJ.\n");
    assert_eq!(
        failure("def f(): pass\n# 2 3\n# 110\n# 01", "maze"),
        (Cause::RowWidth { expected: 3, found: 2 }, Some((4, 4)))
    );
    assert_eq!(
        cases(b"def f(): pass\n# 5 17\n# 3 9\n# 20 2", None).iter().map(|case| case.line).collect_vec(),
        [2, 3, 4]
    );
}

#[test]
fn a_board_that_two_puzzles_can_read_is_asked_about() {
    for (text, puzzles) in [
        ("k = 1\n2 2\n0 1\n0 0", ["walls", "monkey"]),
        ("2 2 1\n0 1\n0 0", ["walls", "tomatoes-3d"]),
        ("2 2 2 0 1 0 0", ["walls", "monkey"]),
    ] {
        assert_eq!(failure(text, "").0, Cause::Ambiguous(puzzles.map(kind_named).into()), "{text}");
    }
}

#[test]
fn k_is_read_however_a_site_or_a_person_names_it() {
    let grid = "[[0,1,1],[1,1,1],[1,0,0]]";
    for (text, k) in [
        (format!("grid =\n{grid}\nk =\n2\n"), 2),
        (format!("Input\r\ngrid =\r\n{grid}\r\nk =\r\n1\r\nOutput\r\n-1\r\nExpected\r\n-1\r\n"), 1),
        (format!("grid =\n\n{grid}\n\nk =\n\n0"), 0),
        (format!("grid =\n{grid}\nk =\n10\n"), 10),
        (format!("k =\n3\ngrid =\n{grid}\n"), 3),
        (format!("grid\n{grid}\nk\n2\n"), 2),
        (format!("{grid}\nk 2\n"), 2),
        (format!("{grid}\nK는 2\n"), 2),
        (format!("grid = {grid}\nk\t=\u{a0}2\n"), 2),
        (format!("{{\"grid\": {grid}, \"k\": 2}}"), 2),
        (format!("for (int k = 0; k < 4; k++) {{}}\nint K = 2;\nint[][] grid = {grid};"), 2),
    ] {
        let board = read(text.as_bytes(), None)
            .unwrap_or_else(|error| panic!("{text}: {error:?}"))
            .scenario
            .search()
            .board
            .clone();
        assert_eq!((board.kind.name(), board.k, board.grid.area()), ("walls", k, 9), "{text}");
    }
}

#[test]
fn each_of_several_cases_has_the_k_that_stands_with_it() {
    let case = |k| format!("grid =\n[[0,1,1],[1,1,1],[1,0,0]]\nk =\n{k}\n");
    let k_first = |k| format!("k = {k}\n3 3\n011\n111\n100\n");
    for text in [case(2) + &case(3), k_first(2) + &k_first(3)] {
        let k_of = |number| read_case(text.as_bytes(), None, number).unwrap().scenario.search().board.clone().k;
        assert_eq!([k_of(1), k_of(2)], [2, 3], "{text}");
    }
}

#[test]
fn a_number_that_would_change_the_answer_as_k_is_never_skipped() {
    let grid = "[[0,1,1],[1,1,1],[1,0,0]]";
    let rows = "011\n111\n100";
    for (text, number) in [
        (format!("3 3\n{rows}\n2\n"), 2),
        (format!("2\n3 3\n{rows}\n"), 2),
        (format!("grid =\n{grid}\nbreaks =\n2\n"), 2),
        (format!("grid = {grid}\nobstacles = 2\n"), 2),
        (format!("({grid}, 2, 4),"), 2),
        (format!("grid = {grid}\nbreaks = 2 # walls\n"), 2),
        (format!("{rows}\n벽 2개\n"), 2),
        (format!("def f(grid, n): pass\nprint(f({grid}, 2))"), 2),
    ] {
        assert_eq!(failure(&text, "walls").0, Cause::UnclearK(number), "{text}");
    }
    for text in [format!("{grid}\nk = 1\nk = 2\n"), format!("3 3 1\n{rows}\nk = 2\n")] {
        assert_eq!(failure(&text, "walls").0, Cause::TwoKs(1, 2), "{text}");
    }
    let two_cases = format!("{grid}\n2\n[[0,0],[1,1],[0,0]]\n0\n");
    assert_eq!(read_case(two_cases.as_bytes(), Kind::named("walls"), 1).unwrap_err().cause, Cause::UnclearK(2));
    let with_no_k = read_as_told(format!("3 3\n{rows}\n2\n").as_bytes(), Kind::named("walls"), None, true);
    assert_eq!(with_no_k.unwrap().scenario.search().board.clone().k, 1);
    for harmless in
        ["-1", "1", "답\n2", "오답 : 13", "Output: 4", "Example 2:", "Case: 2", "N = 3, M = 3", "예제 출력 2\n7"]
    {
        assert_eq!(judge_text(&format!("14442\n2.\n3 3\n{rows}\n{harmless}\n"), "walls"), format!("3 3\n{rows}\n"));
    }
}

/// The K of each board that a program has for `walls`, or why it is refused.
fn ks_in_program(body: &str) -> Vec<Result<u32, Cause>> {
    let program = format!("def solve(grid, k=1):\n    return 0\n{body}");
    let walls = Kind::named("walls");
    let k_of = |case: &crate::scenario::Case| case.load(walls).map(|loaded| loaded.scenario.search().board.k);
    cases(program.as_bytes(), walls).iter().map(|case| k_of(case).map_err(|error| error.cause)).collect()
}

#[test]
fn an_array_has_the_k_of_its_own_call() {
    let calls = r#"print(solve(["011", "111", "110"], k=3))
print(solve(["011", "111", "110"], k=2))"#;
    assert_eq!(ks_in_program(calls), [Ok(3), Ok(2)]);
}

#[test]
fn a_default_k_does_not_hide_another_that_would_change_the_answer() {
    assert_eq!(ks_in_program(r#"print(solve(["011", "111", "110"], 3))"#), [Err(Cause::UnclearK(3))]);
    assert_eq!(ks_in_program("k = 3\ngrid = ['011', '111', '110']"), [Err(Cause::TwoKs(1, 3))]);
}

#[test]
fn no_input_beside_one_of_knight_is_passed_over() {
    let knight = "2\n8\n0 0\n7 0\n100\n0 0\n30 50\n";
    let log = crate::testing::FIRST_LOG;
    for (first, second, count) in [(knight, knight.replace("30", "31").as_str(), 4), (knight, log, 3), (log, knight, 3)]
    {
        let text = format!("{first}next one\n{second}");
        let program = format!("import sys\nprint(\"\"\"{text}\"\"\")\n");
        for input in [text, program] {
            assert_eq!(read(input.as_bytes(), None).unwrap_err().cause, Cause::SecondBoard, "{input}");
            assert_eq!(cases(input.as_bytes(), None).len(), count, "{input}");
        }
    }
}

#[test]
fn two_inputs_of_knight_with_nothing_between_them_are_cases_when_the_puzzle_is_named_too() {
    // The first lines could also pass for a mistyped board with rows.
    let text = b"3\n4\n3 2\n3 2\n10\n4 9\n5 0\n4\n1 2\n3 2\n1\n10\n5 6\n1 0\n";
    for puzzle in [None, Kind::named("knight")] {
        assert_eq!(read(text, puzzle).unwrap_err().cause, Cause::SecondBoard);
        let lines = cases(text, puzzle).iter().map(|case| case.line).collect_vec();
        assert_eq!(lines, [2, 5, 8, 11]);
    }
}

#[test]
fn a_mistyped_sample_beside_a_good_one_is_a_case_with_its_error() {
    let good = crate::testing::FIRST_LOG;
    let mistyped = good.replacen("B0000", "B0x00", 1);
    let program = format!("import sys\nprint(\"\"\"{good}\"\"\")\nprint(\"\"\"{mistyped}\"\"\")\n");
    let error = read_case(program.as_bytes(), None, 2).unwrap_err();
    assert_eq!(error.cause, Cause::UnknownCell { cell: 'x', kind: kind_named("log") });
}
