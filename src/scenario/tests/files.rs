use std::fs;

use base64::Engine as _;
use fastrand::Rng;

use super::failure;
use crate::puzzle::{Board, Fault, Kind};
use crate::scenario::{Bookmark, Cause, Format, Question, Scenario, StepSize, View, Wording, disk, link, read};
use crate::search::Cursor;
use crate::testing::{boards, fixture, settings};
use crate::text::Lang;

fn random_scenario(board: Board, rng: &mut Rng) -> Scenario {
    let parts = [
        "\"", "'", "\\", "\n", "\r", "\t", "\0", "\u{7f}", "\u{301}", "\u{feff}", "한글", "😀", "\n```\n", "*/", "//",
        "#v1.", "{", ")", " board: ", "a",
    ];
    let text = |rng: &mut Rng| (0..rng.u8(..5)).map(|_| rng.choice(parts).unwrap()).collect::<String>();
    let wording = |rng: &mut Rng| match rng.bool() {
        true => Wording::Plain(text(rng)),
        false => Wording::ByLanguage((0..rng.u8(..3)).map(|_| (text(rng), text(rng))).collect()),
    };
    let view = |rng: &mut Rng| *rng.choice(View::of(board.kind)).unwrap();
    let cursor = |pop, rng: &mut Rng| Cursor { pop, moves: rng.bool().then(|| rng.u8(..5)) };
    let bookmark = |pop, rng: &mut Rng| Bookmark {
        cursor: cursor(pop, rng),
        view: rng.bool().then(|| view(rng)),
        note: wording(rng),
        question: Question::ALL.get(rng.usize(..4)).copied(),
        stale: rng.bool(),
    };
    Scenario {
        title: wording(rng),
        notes: wording(rng),
        settings: settings(board.kind, rng),
        compare: rng.bool(),
        view: view(rng),
        held: rng.usize(..2),
        cursor: cursor(rng.u32(..3), rng),
        step: *rng.choice(StepSize::ALL).unwrap(),
        bookmarks: (0..rng.u32(..4)).map(|pop| bookmark(pop, rng)).collect(),
        board: board.clone(),
    }
}

#[test]
fn saving_then_loading_changes_nothing_as_a_file_or_as_a_link() {
    for (board, mut rng) in boards(10, 60) {
        let scenario = random_scenario(board, &mut rng);
        let link = link::write("https://example.org/bfs/#old", &scenario).unwrap();
        for (text, format) in [(scenario.to_ron(), Format::Scenario), (link, Format::Link)] {
            let loaded = read(text.as_bytes(), None).unwrap_or_else(|error| panic!("{error:?}\n{text}"));
            assert_eq!((&loaded.scenario, loaded.format), (&scenario, format), "{text}");
        }
    }
}

#[test]
fn version_1_opens_whole_as_a_file_and_as_a_link() {
    let scenario = read(&fixture("version-1.ron"), None).unwrap().scenario;
    assert_eq!(scenario.board.judge_text(false), "3 4 2\n0110\n0010\n1100\n");
    assert_eq!((scenario.title.get("en"), scenario.title.get("ko")), ("Every field", "모든 항목"));
    assert_eq!(scenario.notes.get("ko"), "One text for \"all\" languages.\nOn two lines.");
    assert_eq!(scenario.settings.flags(Kind::Walls), "--with forget-broken,drain --limit 12 --order RLDU");
    assert_eq!(
        (scenario.compare, scenario.view, scenario.held, scenario.step),
        (false, View::Stacked, 1, StepSize::Move)
    );
    assert_eq!(scenario.cursor, Cursor { pop: 3, moves: Some(1) });
    let bookmarks: Vec<_> = scenario
        .bookmarks
        .iter()
        .map(|each| (each.cursor.key(), each.view, each.question, each.note.get("ko"), each.stale))
        .collect();
    assert_eq!(
        bookmarks,
        [
            ((1, u8::MAX), Some(View::PerCell), Some(Question::NextPop), "처음", false),
            ((2, u8::MAX), Some(View::Layers), Some(Question::Queued), "", false),
            ((4, 2), None, Some(Question::Marked), "Second", true),
        ]
    );
    assert_eq!(read(&fixture("version-1.link"), None).unwrap().scenario, scenario);
}

fn file(fields: &str) -> String {
    format!(
        "// 통나무\n(\n  version: 1, puzzle: \"log\",\n  board: [\"B0E\", /* 둘째 */ \"B0E\", \"B0E\"],\n  {fields}\n)"
    )
}

#[test]
fn scenario_errors_point_at_the_field_or_the_cell() {
    let worded = |text: &str| Lang::En.read_error(&read(text.as_bytes(), None).unwrap_err());
    assert_eq!(worded(&file("titel: \"x\"")), "line 5, column 3: “titel” is not known; did you mean “title”?");
    assert!(worded(&file("bookmarks: [(pop: 1, veiw: \"layers\")]")).ends_with("did you mean “view”?"));
    assert!(worded(&file("with: [\"forget-dri\"]")).ends_with("did you mean “forget-dir”?"));
    assert!(worded(&file("view: \"matrix\"")).starts_with("line 5, column 9: “matrix” is not one of: layers"));
    assert!(worded(&file("limit: \"ten\"")).starts_with("line 5, column 10: the limit “ten”"));
    assert!(worded(&file(&format!("title: {}", "[".repeat(100_000)))).contains("brackets are open"));
    assert_eq!(
        failure(&file("").replace("*/ \"B0E", "*/ \"BxE"), ""),
        (Cause::UnknownCell { cell: 'x', kind: Kind::Log }, Some((4, 29)))
    );
    assert!(matches!(
        failure(&file("").replace("*/ \"B0E", "*/ \"0BE"), ""),
        (Cause::Fault(_, Fault::NotStraight { .. }), Some((4, 12)))
    ));
    assert_eq!(
        failure(&file("later: true").replace("version: 1", "version: 2"), ""),
        (Cause::Version(2), Some((3, 12)))
    );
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
    assert_eq!((fs::read(&path).unwrap(), fs::read_dir(folder.path()).unwrap().count()), (b"old".to_vec(), 1));
}

#[cfg(unix)]
#[test]
fn saving_through_a_symlink_writes_the_file_that_it_points_to() {
    let folder = tempfile::tempdir().unwrap();
    let [real, link] = ["real.ron", "link.ron"].map(|name| folder.path().join(name));
    fs::write(&real, "old").unwrap();
    std::os::unix::fs::symlink(&real, &link).unwrap();
    disk::write_file(&link, b"new").unwrap();
    assert_eq!((fs::read(real).unwrap(), link.is_symlink()), (b"new".to_vec(), true));
}

#[test]
fn a_scenario_copied_from_a_web_page_opens_with_its_no_break_spaces() {
    let text = file("title: \"a b\"").replace(' ', "\u{a0}");
    assert_eq!(read(text.as_bytes(), None).unwrap().scenario.title.get("en"), "a\u{a0}b");
}
