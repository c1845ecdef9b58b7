//! One board, in each way that people write it, and with the mistakes that they make.

use itertools::Itertools as _;

use super::failure;
use crate::input::{FileError, MAX_FILE_BYTES, MAX_LINES, MAX_TEXT_BYTES, TextError};
use crate::puzzle::{Board, Fault, SizeLine};
use crate::scenario::error::{Cause, Notice};
use crate::scenario::{bundled, link, read};
use crate::testing::{FIRST_LOG, boards, fixture, grid_boards, kind_named};
use crate::text::Lang;

/// Every way of writing a board that keeps its size line.
fn disguises(board: &Board) -> Vec<String> {
    let clean = board.judge_text(true);
    let size = clean.lines().take(clean.lines().count() - board.row_texts().count()).join("\n");
    let is_spaced = board.format().size_line.is_spaced() || board.format().has_ends();
    let cells = |row: String| -> Vec<String> {
        if is_spaced { row.split(' ').map(Into::into).collect() } else { row.chars().map(Into::into).collect() }
    };
    let rows = |each: &dyn Fn(Vec<String>) -> String| board.row_texts().map(cells).map(each).collect::<Vec<_>>();
    let separated = |by: &'static str| format!("{size}\n{}", rows(&|cells| cells.join(by)).join("\n"));
    let full_width =
        |each: char| if each.is_ascii_graphic() { char::from_u32(each as u32 + 0xfee0).unwrap() } else { each };
    let other_case =
        |each: char| if each.is_lowercase() { each.to_ascii_uppercase() } else { each.to_ascii_lowercase() };
    vec![
        clean.replace('\n', "\r\n"),
        clean.replace('\n', "\r"),
        clean.trim_end().to_owned(),
        clean.replace('\n', " \t\n\n  "),
        clean.replace('\n', "\u{a0}\n\u{3000}\u{200b}"),
        clean.chars().map(full_width).collect(),
        clean.replace('\n', " "),
        format!("\"{}\"", clean.replace('\n', "\\n")),
        format!("```text\n{clean}```\n"),
        format!("예제 입력 1  복사\n{clean}예제 출력 1  복사\n1\n"),
        format!("Sample Input 1\n{clean}\nSample Output 1\n-1\n"),
        format!("## Board\nBOJ 1938\n{clean}답 : 10"),
        format!("{clean}=> 0\n"),
        format!("{clean}7\n"),
        format!("{clean}답 100\n"),
        format!("Input: {}=> 9", clean.replace('\n', " ")),
        separated(" "),
        separated("\t"),
        separated(", "),
        separated(";"),
        separated(",").replace('\n', ",,\n"),
        format!("{size}\nboard = [\n{}\n]", board.row_texts().map(|row| format!("    '{row}', // a row")).join("\n")),
        format!(
            "{size}\nint[][] map = new int[][]{{{}}};",
            rows(&|cells| format!("{{{}}}", cells.join(", "))).join(", ")
        ),
        if board.kind == kind_named("keys") { clean.clone() } else { clean.chars().map(other_case).collect() },
    ]
}

#[test]
fn every_disguise_of_a_board_reads_as_that_board() {
    for (board, _) in grid_boards(5, 60) {
        for text in disguises(&board) {
            let found = read(text.as_bytes(), Some(board.kind)).map(|loaded| loaded.scenario.search().board.clone());
            assert_eq!(found.as_ref(), Ok(&board), "{text}");
        }
    }
}

#[test]
fn a_board_with_no_size_line_reads_as_that_board() {
    let needs_no_numbers =
        |board: &Board| !matches!(board.format().size_line, SizeLine::KColsRows | SizeLine::ColsRowsFloors);
    for (board, _) in
        boards(6, 120).filter(|(board, _)| board.grid.rows() > 1 && board.k == 1 && needs_no_numbers(board))
    {
        let rows = || board.row_texts();
        let titled = format!("Sample Input 1\n{}\n답 : 3", rows().join("\n"));
        for text in [rows().join("\n"), titled, format!("[{}]", rows().map(|row| format!("\"{row}\"")).join(",\n"))] {
            assert_eq!(
                read(text.as_bytes(), Some(board.kind)).map(|loaded| loaded.scenario.search().board.clone()).as_ref(),
                Ok(&board),
                "{text}"
            );
        }
    }
}

#[test]
fn the_puzzle_is_recognised_or_is_among_those_offered() {
    for (board, _) in grid_boards(7, 100) {
        let text = board.judge_text(false);
        match read(text.as_bytes(), None) {
            Ok(loaded) => assert_eq!(loaded.scenario.search().board.clone(), board, "{text}"),
            Err(error) => assert!(
                matches!(&error.cause, Cause::Ambiguous(kinds) if kinds.contains(&board.kind)),
                "{text}{error:?}"
            ),
        }
    }
}

#[test]
fn every_encoding_reads_alike() {
    let titled = format!("예제 입력 1\n{FIRST_LOG}");
    let with_nul = format!("가는 길\n{FIRST_LOG}");
    let walled = "5 6\n####.#\n#o....\n#...#.\n#...o#\n#.####\n";
    for (text, puzzle) in [(&*titled, "log"), (&with_nul, "log"), (walled, "coins"), ("5 17", "seek")] {
        let utf16 = |bom: &str, bytes: fn(u16) -> [u8; 2]| {
            format!("{bom}{text}").encode_utf16().flat_map(bytes).collect::<Vec<u8>>()
        };
        let expected = read(text.as_bytes(), Some(kind_named(puzzle))).unwrap();
        for bytes in [
            utf16("\u{feff}", u16::to_le_bytes),
            utf16("\u{feff}", u16::to_be_bytes),
            encoding_rs::EUC_KR.encode(text).0.into_owned(),
        ] {
            let loaded = read(&bytes, Some(kind_named(puzzle))).unwrap();
            assert_eq!((&loaded.scenario, &loaded.notices), (&expected.scenario, &expected.notices), "{text}");
        }
        for without_bom in [utf16("", u16::to_le_bytes), utf16("", u16::to_be_bytes)] {
            assert_eq!(read(&without_bom, None).unwrap_err().cause, Cause::File(FileError::NotText), "{text}");
        }
    }
    assert_eq!(read(b"\x89PNG\r\n\x1a\n\0\0\0\0", None).unwrap_err().cause, Cause::File(FileError::NotText));
}

#[test]
fn a_row_that_is_damaged_added_or_lost_is_never_read_silently() {
    for (board, mut rng) in
        boards(8, 100).filter(|(board, _)| board.grid.rows() > 2 && board.grid.cols() > 2 && !board.format().has_ends())
    {
        let lines: Vec<String> = board.judge_text(false).lines().map(Into::into).collect();
        let top = lines.len() - board.grid.rows() as usize;
        for (row, has_size) in itertools::iproduct!([top, top + 1, lines.len() - 1], [true, false]) {
            let line = &lines[row];
            let at = rng.usize(..line.len());
            let mut changes = vec![
                vec![format!("{}x{}", &line[..at], &line[at + 1..])],
                vec![line[..line.len() - 1].trim_end_matches('-').to_owned()],
            ];
            if has_size {
                changes.extend([vec![line.clone(), line.clone()], vec![]]);
            }
            for change in changes {
                let text = lines[if has_size { 0 } else { top }..row]
                    .iter()
                    .chain(&change)
                    .chain(&lines[row + 1..])
                    .join("\n");
                assert!(read(text.as_bytes(), Some(board.kind)).is_err(), "{text}");
            }
        }
    }
}

#[test]
fn errors_name_the_cause_and_the_position() {
    assert_eq!(
        failure("2 3\r\n.o.\r\n\r\n o 가 .", ""),
        (Cause::UnknownCell { cell: '가', kind: kind_named("coins") }, Some((4, 4)))
    );
    assert_eq!(failure("2 4\n.o.\no..", ""), (Cause::ColCount { said: 4, found: 3 }, Some((1, 1))));
    assert_eq!(failure("2 3\n0 0 -1\n1 0 0", ""), (Cause::RowCount { said: 3, found: 2 }, Some((1, 1))));
    assert_eq!(failure("2 2 1\noo\n..", ""), (Cause::StrayK(kind_named("coins")), Some((1, 1))));
    assert_eq!(failure("oo\n..\n\n.o\no.", ""), (Cause::SecondBoard, Some((4, 1))));
    assert_eq!(failure("2 2\n11\n11\nSample Input 2\n2 2\n10\n11", "maze"), (Cause::SecondBoard, Some((5, 1))));
    assert_eq!(failure("2 2\n11\n11\n11", "maze").0, Cause::RowCount { said: 2, found: 3 });
    assert_eq!(
        failure("3 2\nwhat\n11\n11", "maze"),
        (Cause::UnknownCell { cell: 'w', kind: kind_named("maze") }, Some((2, 1)))
    );
    assert_eq!(failure("o,,o\n.,,#", ""), (Cause::EmptyCell, Some((1, 3))));
    assert_eq!(failure("hello\nworld\n", "").0, Cause::NoBoard);
    assert!(matches!(failure("3 5\n#####\n#RBO.\n#####", ""), (Cause::Fault(_, Fault::OpenRim { .. }), Some((3, 5)))));
    assert!(matches!(failure("2 2\n11\n10", "maze"), (Cause::Fault(_, Fault::BlockedCorner { .. }), Some((3, 2)))));
}

#[test]
fn rows_joined_across_a_blank_line_are_noted_when_nothing_else_could_tell() {
    assert_eq!(
        read(b"11\n11\n\n11\n11", Some(kind_named("maze"))).unwrap().notices,
        [Notice::JoinedAcrossGap { line: 4 }]
    );
    assert_eq!(read(b"11\r\n\r\n11\r\n\r\n11", Some(kind_named("maze"))).unwrap().notices, []);
}

#[test]
fn the_limits_are_refused_by_name() {
    let wide = |cols: usize| format!("oo{}", ".".repeat(cols - 2));
    assert!(read(wide(8192).as_bytes(), None).is_ok());
    for text in [wide(8193), "1 1 99999999999\n0".to_owned(), "4000000000 4000000000\noo".to_owned()] {
        let error = read(text.as_bytes(), None).unwrap_err();
        assert!(matches!(error.cause, Cause::Fault(_, Fault::TooManyStates { limit: 67_108_864, .. })), "{error:?}");
    }
    assert_eq!(read(&vec![b' '; MAX_FILE_BYTES + 1], None).unwrap_err().cause, Cause::File(FileError::TooLarge));
}

#[test]
fn no_mutation_of_a_valid_file_panics_and_whatever_opens_is_valid() {
    let splices = [
        "\n",
        "\r",
        " ",
        "\"",
        "'",
        "(",
        ")",
        "[",
        "]",
        "-",
        "-1",
        "0",
        "1",
        "99999999999999999999",
        "가",
        "＝",
        "\\",
        "\\n",
        "=",
        ";",
        ":",
        "//",
        "/*",
        "r#\"",
        "```",
        "#v1.",
        "\u{feff}",
    ];
    let mut samples: Vec<Vec<u8>> =
        boards(9, 1).flat_map(|(board, _)| disguises(&board)).map(String::into_bytes).collect();
    let link = link::write("", &bundled::first().scenario).unwrap().into_bytes();
    samples.extend([fixture("version-1.ron"), fixture("messy/utf16.txt"), link].into_iter().cycle().take(90));
    let mut rng = fastrand::Rng::with_seed(9);
    let mut opened = 0;
    for mut bytes in samples.into_iter().cycle().take(8000) {
        for _ in 0..rng.u8(1..4) {
            let start = rng.usize(..=bytes.len());
            let insert = if rng.u8(..8) == 0 { vec![rng.u8(..)] } else { rng.choice(splices).unwrap().into() };
            bytes.splice(start..bytes.len().min(start + rng.usize(..4)), insert);
        }
        match read(&bytes, None) {
            Ok(loaded) => opened += loaded.scenario.search().board.clone().validate().map(|()| 1).unwrap(),
            Err(error) => assert!(Lang::ALL.iter().all(|lang| !lang.read_error(&error).is_empty())),
        }
    }
    assert!((200..6000).contains(&opened), "{opened} opened");
}

#[test]
fn rows_are_found_inside_calls_tables_and_pages_copied_as_one_line() {
    for text in [
        "print(solution([[1,1,1],[1,0,1],[0,1,1]]))",
        r#"vector<string> g{"111","101","011"};"#,
        "vector<vector<int>> g{{1,1,1},{1,0,1},{0,1,1}};",
        "let g = vec![vec![1,1,1], vec![1,0,1], vec![0,1,1]];",
        "arrayOf(\n  intArrayOf(1, 1, 1),\n  intArrayOf(1, 0, 1),\n  intArrayOf(0, 1, 1)\n)",
        "[[1,1,1], # the start\n [1,0,1],\n [0,1,1]]  # 10 points",
        "| 1 | 1 | 1 |\n|---|---|---|\n| 1 | 0 | 1 |\n| 0 | 1 | 1 |",
        "Sample Input: 111\n101\n011",
        "1 1 1\n1 0 1\n0 1 1 (마지막 줄)",
        "3 3 111 101 011 5",
        "예제 입력 1 복사 3 3 111 101 011 예제 출력 1 복사 5",
    ] {
        let board = read(text.as_bytes(), Some(kind_named("maze")))
            .map(|loaded| loaded.scenario.search().board.clone().judge_text(false));
        assert_eq!(board.as_deref(), Ok("3 3\n111\n101\n011\n"), "{text}");
    }
}

#[test]
fn a_row_that_shares_its_line_with_words_is_an_error_and_not_a_title() {
    for (text, line) in [("111\n001\n111 <- 도착 지점", 3), ("출발은 여기 111\n001\n111", 1), ("1O1\n111\n001", 1)]
    {
        assert!(matches!(failure(text, "maze"), (Cause::UnknownCell { .. }, Some((at, _))) if at == line), "{text}");
    }
}

#[test]
fn a_k_beside_the_board_is_used_and_told() {
    let rows = "[[0,1,1],[1,1,1],[1,0,0]]";
    for text in [
        format!("Input: grid = {rows}, k = 2\nOutput: 4"),
        format!("k=2\n{rows}"),
        format!("int K = 2, grid = {rows}"),
        format!("{rows}\nk: 2"),
    ] {
        let loaded =
            read(text.as_bytes(), Some(kind_named("walls"))).unwrap_or_else(|error| panic!("{text}: {error:?}"));
        assert_eq!(loaded.scenario.search().board.clone().judge_text(false), "3 3 2\n011\n111\n100\n", "{text}");
        assert!(matches!(loaded.notices.last(), Some(Notice::KFromText { k: 2, .. })));
    }
}

#[test]
fn a_number_under_a_board_with_no_digits_is_its_answer() {
    for text in ["o.\n.o\n10", "o\no\n1"] {
        for puzzle in [None, Some(kind_named("coins"))] {
            let loaded = read(text.as_bytes(), puzzle).unwrap();
            assert_eq!(loaded.scenario.search().board.clone().grid.rows(), 2, "{text}");
            assert!(matches!(&loaded.notices[..], [Notice::Skipped(position)] if position.line == 3), "{text}");
        }
    }
    // Each of these starts with symbols that a puzzle with no digits has too.
    for (text, kind) in [("BBB\n100\nEEE", kind_named("log")), ("#.\n10", kind_named("keys"))] {
        assert_eq!(
            read(text.as_bytes(), None).map(|loaded| loaded.scenario.search().board.clone().kind),
            Ok(kind),
            "{text}"
        );
    }
}

#[test]
fn titles_made_of_other_letters_and_digits_are_skipped_whatever_puzzles_exist() {
    for title in ["JF", "J", "234", "78", "BOJ", "BOJ 1600"] {
        let loaded = read(format!("{title}\n2 3\noo.\n###").as_bytes(), None).unwrap();
        assert_eq!(loaded.scenario.search().board.clone().judge_text(false), "2 3\noo.\n###\n", "{title}");
    }
}

#[test]
fn an_empty_cell_is_named_on_one_line_and_between_wide_commas() {
    assert_eq!(failure("o#o,,.", ""), (Cause::EmptyCell, Some((1, 5))));
    assert_eq!(failure("o，，o\n.，.，#", ""), (Cause::EmptyCell, Some((1, 3))));
}

#[test]
fn skipped_lines_keep_their_line_and_column() {
    let loaded =
        read("Sample\r\n\r\nInput\r\n3 3 111 101 011 5 => 5\r\nOutput".as_bytes(), Some(kind_named("maze"))).unwrap();
    let positions = loaded.notices.iter().map(|notice| match notice {
        Notice::Skipped(position) => (position.line, position.column),
        other => panic!("{other:?}"),
    });
    assert_eq!(positions.collect_vec(), [(1, 1), (3, 1), (4, 17), (4, 19), (5, 1)]);
}

#[test]
fn the_tallest_board_opens_whole_and_its_errors_keep_their_lines() {
    let rows = MAX_LINES - 2;
    let maze = Some(kind_named("maze"));
    let tall = |last_rows: &str| format!("{rows} 2\n{}{last_rows}", "11\n".repeat(rows - 2));
    let loaded = read(tall("01\n11\n9\n").as_bytes(), maze).unwrap();
    assert_eq!(loaded.scenario.search().board.clone().judge_text(false), tall("01\n11\n"));
    assert!(matches!(&*loaded.notices, [Notice::Skipped(position)] if position.line == rows + 2));

    assert_eq!(failure(&tall("1a\n11\n"), "maze").1, Some((rows, 2)));
    assert_eq!(failure(&tall("111\n11\n"), "maze").1, Some((rows, 3)));
    assert_eq!(failure(&loaded.scenario.to_ron().replace("\"01\"", "\"0a\""), "maze").1, Some((rows + 3, 11)));

    let coins = format!("o\no\n{}", ".\n".repeat(rows));
    assert!(matches!(failure(&coins, ""), (Cause::Fault(_, Fault::TooManyStates { .. }), None)));
}

#[test]
fn a_text_past_a_limit_is_refused_by_that_limit() {
    for line in ["x\n", "1\r\n", "[1],[11],", "11 "] {
        assert_eq!(failure(&line.repeat(MAX_LINES + 3), "").0, Cause::Text(TextError::TooManyLines), "{line:?}");
    }
    assert_eq!(failure(&"1".repeat(MAX_TEXT_BYTES + 1), "").0, Cause::Text(TextError::TooLarge));
}
