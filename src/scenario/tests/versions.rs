//! Every released version of the file keeps opening, and keeps its meaning.

use super::failure;
use crate::program::events::{Cut, Exit};
use crate::puzzle::Board;
use crate::scenario::error::Cause;
use crate::scenario::model::{Ask, Asking, Bookmark, Question, Scenario, StepSize, View};
use crate::scenario::read;
use crate::search::Cursor;
use crate::testing::{fixture, kind_named};

#[test]
fn version_1_opens_whole_as_a_file_and_as_a_link() {
    let scenario = read(&fixture("version-1.ron"), None).unwrap().scenario;
    assert_eq!(scenario.board.judge_text(false), "3 4 2\n0110\n0010\n1100\n");
    assert_eq!((scenario.title.get("en"), scenario.title.get("ko")), ("Every field", "모든 항목"));
    assert_eq!(scenario.notes.get("ko"), "One text for \"all\" languages.\nOn two lines.");
    assert_eq!(
        scenario.settings.flags(kind_named("walls").schema()),
        "--with forget-broken,drain --limit 12 --order RLDU"
    );
    assert_eq!(
        (scenario.compare, scenario.view, scenario.held, scenario.step),
        (false, View::Stacked, 1, StepSize::Move)
    );
    assert_eq!(scenario.cursor, Cursor { pop: 3, moves: Some(1) });
    let bookmarks: Vec<_> = scenario
        .bookmarks
        .iter()
        .map(|each| {
            (each.cursor, each.view, each.question.as_ref().and_then(Ask::kind), each.note.get("ko"), each.stale)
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

#[test]
fn version_2_opens_whole_and_only_a_file_that_names_slices_needs_it() {
    let mut scenario = read(&fixture("version-2.ron"), None).unwrap().scenario;
    assert_eq!((scenario.view, scenario.bookmarks[0].view), (View::Slices, Some(View::Slices)));
    assert_eq!(scenario.to_ron().into_bytes(), fixture("version-2.ron"));
    (scenario.view, scenario.bookmarks_mut()[0].view) = (View::Layers, None);
    assert!(scenario.to_ron().contains("version: 1,"));
}

#[test]
fn version_4_opens_whole_and_only_a_file_that_names_the_tree_needs_it() {
    let mut scenario = read(&fixture("version-4.ron"), None).unwrap().scenario;
    assert_eq!((scenario.view, scenario.bookmarks[0].view), (View::Tree, Some(View::Layers)));
    assert_eq!(scenario.to_ron().into_bytes(), fixture("version-4.ron"));
    scenario.view = View::Layers;
    assert!(scenario.to_ron().contains("version: 1,"));
}

#[test]
fn versions_5_and_6_open_whole_and_only_a_file_with_a_teachers_question_needs_them() {
    for (name, without) in [("version-5.ron", "version: 1,"), ("version-6.ron", "version: 3,")] {
        let mut scenario = read(&fixture(name), None).unwrap().scenario;
        let own = scenario.bookmarks[0].own_question().unwrap();
        assert_eq!((own.choices.len(), own.right_answer().get("ko"), own.reason.get("en")), (2, "큐", "Oldest first."));
        assert_eq!(scenario.to_ron().into_bytes(), fixture(name));
        scenario.bookmarks_mut().iter_mut().for_each(|each| each.question = None);
        assert!(scenario.to_ron().contains(without));
    }
}

#[test]
fn version_7_opens_whole_as_a_board_and_as_a_run() {
    let board = read(&fixture("version-7.ron"), None).unwrap().scenario;
    assert_eq!(board.asking, Some(Asking::Queued));
    let written_for = board.bookmarks[0].written_for.as_ref().unwrap();
    assert_eq!(written_for.flags(board.kind().schema()), "--with drain --limit 9 --order RLDU");
    assert_eq!(board.to_ron().into_bytes(), fixture("version-7.ron"));

    let saved = read(&fixture("version-7-run.ron"), None).unwrap().scenario;
    let run = &saved.program.as_ref().unwrap().run;
    assert_eq!(saved.asking, Some(Asking::NextPop));
    assert_eq!(run.exit, Exit::TooMuchMemory(2048));
    assert_eq!(run.events.cut, Some(Cut::DiskFull));
    assert_eq!(saved.to_ron().into_bytes(), fixture("version-7-run.ron"));
}

#[test]
fn a_file_is_saved_as_the_first_version_that_had_its_view() {
    let versions = View::ALL.iter().map(|&view| {
        // A view that the board opens with anyway is not written, so it stands in a bookmark.
        let mut scenario = Scenario::new(Board::example(kind_named("coins")));
        scenario.bookmarks_mut().push(Bookmark { view: Some(view), ..Bookmark::default() });
        format!("{} {}", view.name(), scenario.to_ron().lines().nth(1).unwrap().trim_matches(|c: char| !c.is_numeric()))
    });
    assert_eq!(
        versions.collect::<Vec<_>>(),
        ["layers 1", "stacked 1", "slices 2", "nested 1", "matrix 1", "slice 1", "per-cell 1", "tree 4"]
    );
}

#[test]
fn a_run_is_saved_as_version_3_with_any_view() {
    let run = read(&fixture("version-3.ron"), None).unwrap().scenario;
    for &view in View::ALL {
        assert!(Scenario { view, ..run.clone() }.to_ron().contains("version: 3,"), "{view:?}");
    }
}

#[test]
fn a_file_that_was_edited_past_its_version_opens_and_is_saved_as_the_version_that_it_needs() {
    for (old, new) in [(1, 2), (1, 4), (2, 4), (1, 5), (4, 5), (3, 6)] {
        let saved = String::from_utf8(fixture(&format!("version-{new}.ron"))).unwrap();
        let edited = saved.replace(&format!("version: {new},"), &format!("version: {old},"));
        assert_ne!(edited, saved);
        assert_eq!(read(edited.as_bytes(), None).unwrap().scenario.to_ron(), saved);
    }
}

/// If this fails because of a new field or value, give that a new version and a fixture, and then add it here.
#[test]
fn the_fields_and_values_are_those_of_the_released_versions() {
    let cases = [
        (
            "1, x: 0",
            "version puzzle title notes board k order limit with compare view held pop moves step asking bookmarks",
        ),
        ("1, bookmarks: [(x: 0)]", "pop moves view question ask note stale written_for"),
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
    assert_eq!(read(text.as_bytes(), None).unwrap().scenario.program.unwrap().run.exit, Exit::Stopped);
}
