//! Scenario files and links: saving, opening, and what is said of a damaged one.

use std::fs;

use base64::Engine as _;
use fastrand::Rng;

use super::failure;
use crate::input::{FileError, MAX_FILE_BYTES, decode, decode_lossy, disk};
use crate::puzzle::{Board, Fault};
use crate::scenario::error::Cause;
use crate::scenario::model::{Ask, Asking, Bookmark, OwnQuestion, Question, Scenario, StepSize, View};
use crate::scenario::subject::{BoardSearch, Subject};
use crate::scenario::wording::Wording;
use crate::scenario::{Enlarged, Format, Shown, StagedState, Staging, comments_of, format_of, link, read};
use crate::search::Cursor;
use crate::testing::{FIRST_LOG, boards, fixture, kind_named, settings};
use crate::text::{Lang, t};

/// A few pieces that are hard to quote, or that look like a scenario's own syntax.
fn random_text(rng: &mut Rng) -> String {
    let parts = [
        "\"", "'", "\\", "\n", "\r", "\t", "\0", "\u{7f}", "\u{301}", "\u{feff}", "한글", "😀", "\n```\n", "*/", "//",
        "#v1.", "{", ")", " board: ", "a",
    ];
    (0..rng.u8(..5)).map(|_| rng.choice(parts).unwrap()).collect()
}

fn random_wording(rng: &mut Rng) -> Wording {
    if rng.bool() {
        return Wording::Plain(random_text(rng));
    }
    Wording::ByLanguage((0..rng.u8(..3)).map(|_| (random_text(rng), random_text(rng))).collect())
}

fn random_view(board: &Board, rng: &mut Rng) -> View {
    *rng.choice(View::of(&board.kind.schema().axes)).unwrap()
}

fn random_cursor(pop: u32, rng: &mut Rng) -> Cursor {
    Cursor { pop, moves: rng.bool().then(|| rng.u32(..5)) }
}

fn random_question(rng: &mut Rng) -> Option<Ask> {
    if rng.u8(..4) > 0 {
        return Question::ALL.get(rng.usize(..4)).copied().map(Ask::Search);
    }
    let choices: Vec<_> = (0..rng.u8(..4)).map(|_| random_wording(rng)).collect();
    let own = OwnQuestion {
        right: choices.len() / 2,
        choices,
        question: random_wording(rng),
        answer: random_wording(rng),
        reason: random_wording(rng),
    };
    Some(Ask::Own(own.into()))
}

fn random_staging(board: &Board, rng: &mut Rng) -> Staging {
    let axes = board.kind.schema().axes.fields().len();
    let state = |rng: &mut Rng| StagedState((0..axes).map(|_| rng.i64(0..9).to_string()).collect());
    Staging {
        ghost: rng.bool().then(|| state(rng)),
        path: rng.bool().then(|| state(rng)),
        arrow: rng.bool().then(|| [state(rng), state(rng)]),
        enlarged: rng.choice(Enlarged::ALL).copied().filter(|_| rng.bool()),
        search: rng.choice(Shown::ALL).copied().filter(|_| rng.bool()),
    }
}

fn random_bookmark(board: &Board, pop: u32, rng: &mut Rng) -> Bookmark {
    Bookmark {
        cursor: random_cursor(pop, rng),
        view: rng.bool().then(|| random_view(board, rng)),
        note: random_wording(rng),
        question: random_question(rng),
        staging: random_staging(board, rng),
        stale: rng.bool(),
        written_for: None,
    }
}

fn random_scenario(board: &Board, rng: &mut Rng) -> Scenario {
    let asking = *rng.choice(Asking::ALL).unwrap();
    Scenario {
        asking: rng.bool().then_some(asking),
        title: random_wording(rng),
        notes: random_wording(rng),
        subject: Subject::Board(BoardSearch { board: board.clone(), settings: settings(board.kind, rng) }),
        compare: rng.bool(),
        view: random_view(board, rng),
        held: rng.usize(..2),
        cursor: random_cursor(rng.u32(..3), rng),
        step: *rng.choice(StepSize::ALL).unwrap(),
        bookmarks: (0..rng.u32(..4)).map(|pop| random_bookmark(board, pop, rng)).collect::<Vec<_>>().into(),
    }
}

#[test]
fn saving_then_loading_changes_nothing_as_a_file_or_as_a_link() {
    for (board, mut rng) in boards(10, 60) {
        let scenario = random_scenario(&board, &mut rng);
        let link = link::write("https://example.org/bfs/#old", &scenario).unwrap();
        for (text, format) in [(scenario.to_ron(), Format::Scenario), (link, Format::Link)] {
            let loaded = read(text.as_bytes(), None).unwrap_or_else(|error| panic!("{error:?}\n{text}"));
            assert_eq!(loaded.scenario, scenario, "{text}");
            assert_eq!(loaded.format, format, "{text}");
        }
    }
}

#[test]
fn a_question_whose_answer_is_unclear_is_refused() {
    let cause =
        |fields: &str| read(file(&format!("bookmarks: [(pop: 1, {fields})]")).as_bytes(), None).unwrap_err().cause;
    for rest in [r#"choices: ["a", "b"]"#, r#"choices: ["a"], right: 2"#, r#"choices: ["a"], right: 0"#, "right: 1"] {
        assert_eq!(cause(&format!(r#"ask: (question: "?", {rest})"#)), Cause::BadChoices(1));
    }
    assert_eq!(cause(r#"question: "queued", ask: (question: "?")"#), Cause::TwoQuestions(1));
}

fn file(fields: &str) -> String {
    format!(
        "// 통나무\n(\n  version: 1, puzzle: \"log\",\n  board: [\"B0E\", /* 둘째 */ \"B0E\", \"B0E\"],\n  {fields}\n)"
    )
}

#[test]
fn scenario_errors_point_at_the_field_or_the_cell() {
    let worded = |text: &str| Lang::En.read_error(&read(text.as_bytes(), None).unwrap_err());
    let suggestion = |given: &str, nearest: &str| t!(Lang::En, "error-did-you-mean", given, nearest);
    let at_line_5 = |column: u32, cause: String| t!(Lang::En, "error-at", line = 5, column, cause);
    assert_eq!(worded(&file("titel: \"x\"")), at_line_5(3, suggestion("titel", "title")));
    assert!(worded(&file("bookmarks: [(pop: 1, veiw: \"layers\")]")).ends_with(&suggestion("veiw", "view")));
    assert!(worded(&file("with: [\"forget-dri\"]")).ends_with(&suggestion("forget-dri", "forget-dir")));
    let no_such_view = t!(Lang::En, "error-unknown-name", given = "matrix", known = "layers");
    assert!(worded(&file("view: \"matrix\"")).starts_with(&at_line_5(9, no_such_view)));
    assert_eq!(worded(&file("limit: \"ten\"")), at_line_5(10, t!(Lang::En, "error-limit", given = "ten")));
    let deep = "[(".repeat(100_000);
    for text in [file(&format!("title: {deep}")), format!("(title: {deep}")] {
        assert!(matches!(failure(&text, "").0, Cause::Syntax(_)));
    }
    assert_eq!(failure(&file("title: \"matrix\", bookmarks: [(pop: 1, view: \"matrix\")]"), "").1, Some((5, 47)));
    assert_eq!(
        failure(&file("").replace("*/ \"B0E", "*/ \"BxE"), ""),
        (Cause::UnknownCell { cell: 'x', kind: kind_named("log") }, Some((4, 29)))
    );
    assert!(matches!(
        failure(&file("").replace("*/ \"B0E", "*/ \"0BE"), ""),
        (Cause::Fault(_, Fault::NotStraight { .. }), Some((4, 12)))
    ));
    assert_eq!(
        failure(&file("later: true").replace("version: 1", "version: 99"), ""),
        (Cause::Version(99), Some((3, 12)))
    );
    for version in [0, 3, 6] {
        let text = file("").replace("version: 1", &format!("version: {version}"));
        assert_eq!(failure(&text, ""), (Cause::Version(version), Some((3, 12))));
    }
    assert_eq!(failure("(version: 1, puzzle: \"log\")", "").0, Cause::MissingField("board"));
    assert!(read(format!("\u{feff}```ron\n{}\n```", file("")).as_bytes(), None).is_ok());
}

#[test]
fn a_bad_link_says_what_is_wrong_with_it() {
    let good = String::from_utf8(fixture("version-1.link")).unwrap();
    let packed = |bytes: &[u8]| {
        base64::engine::general_purpose::URL_SAFE_NO_PAD.encode(miniz_oxide::deflate::compress_to_vec_zlib(bytes, 1))
    };
    assert_eq!(failure(&good[..good.len() - 9], "").0, Cause::LinkDamaged);
    assert_eq!(failure("https://example.org/#", "").0, Cause::LinkDamaged);
    assert_eq!(failure(&good.replace("#v1.", "#v2."), "").0, Cause::LinkVersion(2));
    assert_eq!(failure(&format!("#v1.{}", "A".repeat(link::MAX_CHARS + 1)), "").0, Cause::LinkTooLarge);
    let bomb = packed(&vec![b' '; link::MAX_UNPACKED_BYTES + 1]);
    assert!(bomb.len() < link::MAX_CHARS);
    assert_eq!(failure(&format!("#v1.{bomb}"), "").0, Cause::LinkTooLarge);
}

#[test]
fn a_write_that_fails_leaves_the_old_file_whole_and_nothing_else() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("lesson.ron");
    disk::write_file(&path, b"old").unwrap();
    let mut permissions = fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();

    assert_eq!(disk::write_file(&path, b"new").unwrap_err().kind(), std::io::ErrorKind::PermissionDenied);
    assert!(disk::write_file(&folder.path().join("missing/lesson.ron"), b"new").is_err());
    assert!(disk::write_file(folder.path(), b"new").is_err());
    assert_eq!(fs::read(&path).unwrap(), b"old");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[cfg(unix)]
#[test]
fn saving_through_a_symlink_writes_the_file_that_it_points_to() {
    let folder = tempfile::tempdir().unwrap();
    let real = folder.path().join("real.ron");
    let link = folder.path().join("link.ron");
    fs::write(&real, "old").unwrap();
    std::os::unix::fs::symlink(&real, &link).unwrap();
    disk::write_file(&link, b"new").unwrap();
    assert_eq!(fs::read(real).unwrap(), b"new");
    assert!(link.is_symlink());
}

#[test]
fn a_scenario_copied_from_a_web_page_opens_with_its_no_break_spaces() {
    let text = file("title: \"a b\"").replace(' ', "\u{a0}");
    assert_eq!(read(text.as_bytes(), None).unwrap().scenario.title.get("en"), "a\u{a0}b");
}

fn opened(text: &str) -> Scenario {
    read(text.as_bytes(), None).unwrap_or_else(|error| panic!("{error:?}\n{text}")).scenario
}

#[test]
fn a_limit_of_none_is_no_limit_however_it_is_spelled() {
    let limit =
        |field| opened(&format!(r#"(version: 1, puzzle: "coins", board: ["oo"], {field})"#)).search().settings.limit;
    assert_eq!(["limit: None", r#"limit: "none""#, r#"limit: Some("none")"#].map(limit), [None; 3]);
    assert_eq!(["", "limit: 3", "limit: Some(3)"].map(limit), [Some(10), Some(3), Some(3)]);
}

#[test]
fn none_is_refused_where_the_default_would_say_the_opposite() {
    let walls = |field: &str| format!("(version: 1, puzzle: \"walls\", board: [\"010\"],\n{field})");
    for (field, column) in [("k", 4), ("compare", 10)] {
        assert_eq!(failure(&walls(&format!("{field}: None")), ""), (Cause::UnclearNone(field), Some((2, column))));
    }
    let scenario = opened(&walls("k: Some(2), compare: Some(false)"));
    assert_eq!(scenario.search().board.k, 2);
    assert!(!scenario.compare);
    let harmless = "k: None, title: None, notes: None, order: None, view: None, held: None, moves: None, step: None";
    assert_eq!(opened(&file(harmless)), opened(&file("")));
}

#[test]
fn a_comment_or_a_title_that_mentions_a_version_or_an_address_is_not_a_link() {
    let link = link::write("https://example.org/", &opened(&file("pop: 1"))).unwrap();
    for comment in ["// see #v2 later\n", "/* #v1.2 */", &format!("// from {link}\n")] {
        assert_eq!(opened(&format!("{comment}{}", file(""))), opened(&file("")));
    }
    for title in ["case #v2", "#v2", "case #v1.2", "case #v2. hard", "https://example.org/1938#sample"] {
        assert_eq!(opened(&format!("{title}\n{FIRST_LOG}")), opened(FIRST_LOG));
    }
    assert_eq!(link::fragment("case #v2.txt"), None);
}

#[test]
fn a_link_opens_from_a_sentence_and_wherever_its_data_is_wrapped() {
    let scenario = opened(&file(""));
    let link = link::write("https://example.org/", &scenario).unwrap();
    for text in [format!("(see: {link})."), format!("[lesson]({link})"), format!("<{link}>")] {
        assert_eq!(opened(&text), scenario);
    }
    for at in "https://example.org/#v1.".len()..link.len() {
        assert_eq!(opened(&format!("{}\r\n {}", &link[..at], &link[at..])), scenario);
    }
}

#[test]
fn comments_nest() {
    let text = format!("/* a /* b */ \"c */\n{}", file("title: \"/* no comment\" // last"));
    assert_eq!(format_of(text.as_bytes()), Some(Format::Scenario));
    assert_eq!(opened(&text).title.get("en"), "/* no comment");
    assert_eq!(comments_of(text.as_bytes()), "// /* a /* b */ \"c */\n// 통나무\n// /* 둘째 */\n// last\n");
    assert_eq!(failure(&file("/* /* */ held: */ held: 3"), "").1, Some((5, 27)));
    assert!(matches!(failure(&format!("/* /* */ {}", file("").replace("/* 둘째 */", "")), "").0, Cause::Syntax(_)));
}

#[test]
fn a_saved_file_has_a_row_a_line_and_no_field_at_its_default() {
    let saved = r#"(
    version: 7,
    puzzle: "log",
    title: {
        "ko": "통나무's \\' \"turn\"\n",
    },
    board: [
        "B0E",
        "B0E",
        "B0E",
    ],
    with: ["forget-dir", "drain"],
    bookmarks: [
        (
            pop: 0,
            question: "queued",
        ),
    ],
)
"#;
    assert_eq!(opened(saved).to_ron(), saved);
}

#[test]
fn many_bookmarks_and_a_long_note_open_whole() {
    let mut scenario = opened(FIRST_LOG);
    scenario.notes = Wording::Plain("줄\\'\n".repeat(200_000));
    let bookmark = |pop| Bookmark { cursor: Cursor { pop, moves: None }, ..Bookmark::default() };
    *scenario.bookmarks_mut() = (0..).take(Scenario::MAX_BOOKMARKS).map(bookmark).collect();
    assert!(opened(&scenario.to_ron()) == scenario);
}

#[test]
fn cp949_opens_with_only_a_little_korean() {
    // In CP949, 치 is also a character of UTF-8, so the word far below it has to decide.
    let far_apart = format!("치\n{}답\n", "0101\n".repeat(100_000));
    for text in ["답", "답: 9\n", "K는 2", "똠", "ㅋㅋ", "①", "■□", "0\u{3000}1", "幅", &far_apart] {
        assert!(decode(&encoding_rs::EUC_KR.encode(text).0).is_ok_and(|read| read == text), "{text:.9}");
    }
}

#[test]
fn binary_and_damaged_files_are_refused_rather_than_read_as_nonsense() {
    let damaged = ["예제 입력\n".as_bytes(), b"\xff\n", FIRST_LOG.as_bytes()].concat();
    for bytes in [&damaged[..], b"\xff\xd8\xff\xe0JFIF", b"\x7fELF\x02\x01\0\0\0\0", b"caf\xe9 \n"] {
        assert_eq!(decode(bytes), Err(FileError::NotText));
    }
}

#[test]
fn a_programs_output_is_read_in_either_korean_encoding() {
    let text = "첫째 줄\n오류: 범위를 벗어남\n끝 \0\0\0";
    for bytes in [text.as_bytes(), &encoding_rs::EUC_KR.encode(text).0] {
        assert_eq!(decode_lossy(bytes), text);
    }
}

#[test]
fn more_bookmarks_than_the_limit_are_refused() {
    let bookmarks = itertools::join((0..=Scenario::MAX_BOOKMARKS).map(|pop| format!("(pop: {pop})")), ",");
    let text = format!(r#"(version: 1, puzzle: "maze", board: ["11"], bookmarks: [{bookmarks}])"#);
    assert_eq!(failure(&text, "").0, Cause::TooManyBookmarks);
}

#[test]
fn a_file_that_could_not_be_opened_again_is_not_written() {
    // Each is written as six bytes.
    let scenario = Scenario { notes: Wording::Plain("\u{7f}".repeat(MAX_FILE_BYTES / 6)), ..opened(FIRST_LOG) };
    assert_eq!(scenario.to_file("").unwrap_err().kind(), std::io::ErrorKind::FileTooLarge);
}

#[test]
fn a_comment_ends_at_a_lone_carriage_return() {
    let text = "// mine\n(version: 1, // why\npuzzle: \"maze\", board: [\"11\"])\n";
    let old_mac = text.replace('\n', "\r");
    assert_eq!(opened(&old_mac), opened(text));
    assert_eq!(comments_of(old_mac.as_bytes()), comments_of(text.as_bytes()));
}

#[test]
fn a_scenario_with_any_character_missing_is_never_taken_for_a_bare_board() {
    let text = "// A\n(version: 1, puzzle: \"coins\", board: [\"oo\", \"..\"], with: [\"stack\"])";
    for at in 0..text.len() {
        let damaged = [&text[..at], &text[at + 1..]].concat();
        assert_ne!(read(damaged.as_bytes(), None).map(|loaded| loaded.format), Ok(Format::Board), "{damaged}");
    }
}
