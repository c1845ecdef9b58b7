//! Every released version of the file keeps opening, and keeps its meaning.

use super::failure;
use crate::program::events::{Cut, Exit};
use crate::scenario::error::Cause;
use crate::scenario::file::VERSION;
use crate::scenario::model::{Ask, Asking, Enlarged, Question, Shown, StepSize, View};
use crate::scenario::read;
use crate::search::Cursor;
use crate::testing::{fixture, kind_named};

#[test]
fn version_1_opens_whole_as_a_file_and_as_a_link() {
    let scenario = read(&fixture("version-1.ron"), None).unwrap().scenario;
    assert_eq!(scenario.search().board.judge_text(false), "3 4 2\n0110\n0010\n1100\n");
    assert_eq!(scenario.title.get("en"), "Every field");
    assert_eq!(scenario.title.get("ko"), "모든 항목");
    assert_eq!(scenario.notes.get("ko"), "One text for \"all\" languages.\nOn two lines.");
    assert_eq!(
        scenario.search().settings.flags(kind_named("walls").schema()),
        "--with forget-broken,drain --limit 12 --order RLDU"
    );
    assert!(!scenario.compare);
    assert_eq!(scenario.view, View::Stacked);
    assert_eq!(scenario.held, 1);
    assert_eq!(scenario.step, StepSize::Move);
    assert_eq!(scenario.cursor, Cursor { pop: 3, moves: Some(1) });
    let bookmarks: Vec<_> = scenario
        .bookmarks
        .iter()
        .map(|bookmark| {
            (
                bookmark.cursor,
                bookmark.view,
                bookmark.question.as_ref().and_then(Ask::kind),
                bookmark.note.get("ko"),
                bookmark.stale,
            )
        })
        .collect();
    assert_eq!(
        bookmarks,
        [
            (1.into(), Some(View::PerCell), Some(Question::NextPop), "처음", false),
            (2.into(), Some(View::Layers), Some(Question::Queued), "", false),
            (Cursor { pop: 4, moves: Some(2) }, None, Some(Question::Marked), "Second", true),
        ]
    );
    assert_eq!(read(&fixture("version-1.link"), None).unwrap().scenario, scenario);
}

/// A released file as Save would write it again: all the same, but for the number of its version.
fn resaved(version: u64) -> String {
    let released = String::from_utf8(fixture(&format!("version-{version}.ron"))).unwrap();
    released.replacen(&format!("version: {version},"), &format!("version: {VERSION},"), 1)
}

#[test]
fn version_2_opens_whole() {
    let scenario = read(&fixture("version-2.ron"), None).unwrap().scenario;
    assert_eq!(scenario.view, View::Slices);
    assert_eq!(scenario.bookmarks[0].view, Some(View::Slices));
    assert_eq!(scenario.to_ron(), resaved(2));
}

#[test]
fn version_4_opens_whole() {
    let scenario = read(&fixture("version-4.ron"), None).unwrap().scenario;
    assert_eq!(scenario.view, View::Tree);
    assert_eq!(scenario.bookmarks[0].view, Some(View::Layers));
    assert_eq!(scenario.to_ron(), resaved(4));
}

#[test]
fn versions_5_and_6_open_whole() {
    for version in [5, 6] {
        let scenario = read(&fixture(&format!("version-{version}.ron")), None).unwrap().scenario;
        let own = scenario.bookmarks[0].own_question().unwrap();
        assert_eq!(own.choices.len(), 2);
        assert_eq!(own.right_answer().get("ko"), "큐");
        assert_eq!(own.reason.get("en"), "Oldest first.");
        assert_eq!(scenario.to_ron(), resaved(version));
    }
}

#[test]
fn version_7_opens_whole_as_a_board_and_as_a_run() {
    let board = read(&fixture("version-7.ron"), None).unwrap().scenario;
    assert_eq!(board.asking, Some(Asking::Queued));
    let written_for = board.bookmarks[0].written_for.as_ref().unwrap();
    assert_eq!(written_for.flags(board.kind().unwrap().schema()), "--with drain --limit 9 --order RLDU");
    let staging = &board.bookmarks[0].staging;
    assert_eq!(
        itertools::join(staging.states().map(|state| format!("({})", state.0.join(", "))), " "),
        "(1, 2) (1, 1) (0, 0) (0, 1)"
    );
    assert_eq!((staging.enlarged, staging.search), (Some(Enlarged::Queue), Some(Shown::Correct)));
    assert_eq!(board.to_ron().into_bytes(), fixture("version-7.ron"));

    let saved = read(&fixture("version-7-run.ron"), None).unwrap().scenario;
    let run = &saved.program().unwrap().run;
    assert_eq!(saved.asking, Some(Asking::NextPop));
    assert_eq!(run.exit, Exit::TooMuchMemory(2048));
    assert_eq!(run.events.cut, Some(Cut::DiskFull));
    assert_eq!(saved.to_ron().into_bytes(), fixture("version-7-run.ron"));
}

#[test]
fn a_file_that_was_edited_past_its_version_opens_whole() {
    for (old, new) in [(1, 2), (1, 4), (2, 4), (1, 5), (4, 5), (3, 6)] {
        let saved = String::from_utf8(fixture(&format!("version-{new}.ron"))).unwrap();
        let edited = saved.replace(&format!("version: {new},"), &format!("version: {old},"));
        assert_ne!(edited, saved);
        assert_eq!(read(edited.as_bytes(), None).unwrap().scenario.to_ron(), resaved(new));
    }
}

/// If this fails because of a new field or value, give that a new version and a fixture, and then add it here.
#[test]
fn the_fields_and_values_are_those_of_the_released_versions() {
    let cases = [
        (
            "1, x: 0",
            "version puzzle title notes board places k order limit with compare view held pop moves step asking bookmarks",
        ),
        (
            "1, bookmarks: [(x: 0)]",
            "pop moves view question ask note stale written_for ghost path arrow enlarge search",
        ),
        (r#"1, bookmarks: [(enlarge: "x")]"#, "board visited queue code"),
        (r#"1, bookmarks: [(search: "x")]"#, "both correct changed"),
        ("1, bookmarks: [(written_for: (x: 0))]", "order limit with"),
        (r#"1, asking: "x""#, "next-pop queued marked own"),
        ("1, bookmarks: [(ask: (x: 0))]", "question choices right answer reason"),
        (r#"1, bookmarks: [(question: "x")]"#, "next-pop queued marked"),
        (r#"1, step: "x""#, "move pop depth"),
        (
            "3, x: 0",
            "version puzzle title notes compare view held pop step asking bookmarks \
             queue_line queue_name visited beside swap_axes language file source input output errors exit events",
        ),
        ("3, language: x", "python java cpp"),
        ("3, exit: x", "Running Status Signal TimedOut TooMuchOutput Stopped TooMuchMemory"),
    ];
    for (fields, released) in cases {
        // The error for an unknown name lists the names that are read in its place.
        let (cause, _) = failure(&format!("(version: {fields})"), "");
        assert_eq!(cause, Cause::UnknownName { given: "x".to_owned(), known: released.split(' ').collect() });
    }
}

#[test]
fn a_saved_run_that_says_it_is_running_has_stopped() {
    let text = String::from_utf8(fixture("version-3.ron")).unwrap().replace("exit: Status(0)", "exit: Running");
    assert_eq!(read(text.as_bytes(), None).unwrap().scenario.program().unwrap().run.exit, Exit::Stopped);
}
