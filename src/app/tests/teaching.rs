//! The bundled course, Predict, What if, traces and bookmarks, as a teacher uses them.

use egui::accesskit::Toggled;
use egui::{Event, Key, Modifiers};
use egui_kittest::kittest::{NodeT as _, Queryable as _};

use super::Tester;
use super::clicker::asks;
use crate::app::action::Action;
use crate::app::command::WhatIfCommand;
use crate::app::document::{NoteCommand, Origin};
use crate::app::lesson::StepCommand;
use crate::app::platform::Store;
use crate::picture::Pane;
use crate::scenario::{Bookmark, Lesson, View, bundled};
use crate::study::Searches;
use crate::testing::{ANY, en, fixture};
use crate::text::Lang;

/// A bookmark at the start may have no note of its own, and only stage the opening one.
fn noted_bookmarks(lesson: &Lesson) -> Vec<Bookmark> {
    let is_opening = |bookmark: &&Bookmark| bookmark.cursor.pop == 0 && bookmark.note.get("en").is_empty();
    lesson.scenario.bookmarks.iter().filter(|bookmark| !is_opening(bookmark)).cloned().collect()
}

/// The harness panics on a missing glyph, and a missing message fails an assertion in `Lang`.
#[test]
fn one_key_walks_the_whole_course_in_both_languages_and_shows_every_note() {
    for lang in Lang::ALL {
        let mut app = Tester::new("graph-queue", lang, Store::default());
        app.keys(&[Key::F5]);
        for lesson in bundled::COURSE.lessons() {
            assert_eq!(app.state().session().origin(), &Origin::of(lesson));
            app.keys(&[Key::R, Key::Escape, Key::C, Key::C]);
            for bookmark in noted_bookmarks(lesson) {
                let note = bookmark.note.get(lang.code());
                app.keys(&[Key::N]);
                if asks(&bookmark) {
                    assert!(app.state().view_state().hides_future, "{}", lesson.name());
                    assert!(!app.state().narration().story().text().contains(note), "{}", lesson.name());
                    app.keys(&[Key::N]);
                }
                assert!(app.harness.query_by_label_contains(note).is_some(), "{}: {note}", lesson.name());
            }
            assert!(app.state().session().is_at_end(), "{}", lesson.name());
            assert!(app.state().scenario().bookmarks.iter().all(|bookmark| !bookmark.stale), "{}", lesson.name());
            app.keys(&[Key::N]);
        }
    }
}

#[test]
fn a_clicker_alone_meets_every_note_of_the_course() {
    let mut app = Tester::on("graph-queue");
    app.keys(&[Key::F5]);
    for lesson in bundled::COURSE.lessons() {
        assert_eq!(app.state().session().origin(), &Origin::of(lesson));
        let bookmarks = noted_bookmarks(lesson);
        let mut seen = Vec::new();
        for _ in 0..500 {
            if app.state().session().is_at_end() && !app.is_asking() {
                break;
            }
            app.keys(&[Key::PageDown]);
            let pop = app.pop();
            let detail = app.state().narration().story().text();
            for bookmark in bookmarks.iter().filter(|bookmark| detail.contains(bookmark.note.get("en"))) {
                seen.push((pop, bookmark));
            }
        }
        seen.dedup();
        assert!(bookmarks.iter().all(|bookmark| bookmark.note.get("en").len() > 20), "{}", lesson.name());
        assert!(!bookmarks.is_empty(), "{}", lesson.name());
        let expected: Vec<_> = bookmarks.iter().map(|bookmark| (bookmark.cursor.pop, bookmark)).collect();
        assert_eq!(seen, expected, "{}", lesson.name());
        app.keys(&[Key::PageDown]);
    }
}

#[test]
fn predicting_hides_the_future_keeps_a_score_and_explains_a_wrong_answer() {
    let mut app = Tester::on("log-first");
    app.keys(&[Key::P]);
    assert!(app.says(&en!("question-queued")));
    assert!(app.says(&en!("counter-alone", pop = 1)));
    app.keys(&[Key::Num3, Key::ArrowRight]);
    let reason = en!("reason-queued", moves = app.move_names("R"));
    assert!(app.says(&format!("{} {reason}", en!("quiz-right"))));
    assert!(app.says(&en!("quiz-score", right = 1, asked = 1)));

    app.keys(&[Key::ArrowRight]);
    let left = app.move_names("L");
    app.click(&left);
    app.keys(&[Key::Num1, Key::Num3, Key::ArrowRight]);
    let correction = en!("correction-marked", step = left, state = app.state_name(&[1, 0, 0]), pop = 0);
    assert!(app.says(&format!("{correction} {}", en!("quiz-score", right = 1, asked = 2))));

    app.keys(&[Key::ArrowRight]);
    assert!(app.says(&en!("question-marked", step = ANY)));
    app.keys(&[Key::P]);
    assert!(app.says(&en!("counter", pop = 2, pops = 20)));
    assert!(app.says(&en!("quiz-final-score", right = 1, asked = 2)));
}

/// The first bookmark's pop, its Korean note, and whether it is stale.
fn first_bookmark(app: &Tester) -> (u32, &str, bool) {
    let bookmark = &app.state().scenario().bookmarks[0];
    (bookmark.cursor.pop, bookmark.note.get("ko"), bookmark.stale)
}

#[test]
fn a_korean_note_is_typed_goes_stale_with_an_edit_and_recovers_with_undo() {
    let mut app = Tester::on("log-first");
    app.keys(&[Key::ArrowRight, Key::ArrowRight, Key::M]);
    app.settle();
    app.event(Event::Text("여기서 회전".into()));
    app.keys(&[Key::Escape, Key::E]);
    assert_eq!(first_bookmark(&app), (2, "여기서 회전", false));

    app.settle();
    app.click_cell(Pane::Board, 0, 2);
    assert_eq!(first_bookmark(&app), (2, "여기서 회전", true));
    app.chord(Modifiers::COMMAND, Key::Z);
    assert_eq!(first_bookmark(&app), (2, "여기서 회전", false));
}

#[test]
fn a_mistake_runs_beside_the_right_search_and_a_board_that_breaks_it_is_found() {
    let mut app = Tester::on("log-first");
    app.click_action(Action::WhatIf);
    app.click(&en!("title-forget", axis = "the direction"));
    app.keys(&[Key::D]);
    let horizontal = app.state_name(&[1, 1, 1]);
    let vertical = app.state_name(&[1, 1, 0]);
    assert!(app.says(&en!("parting-shares-cell", state = horizontal, other = vertical)));
    assert_eq!(app.state().searches().unwrap().own().projection().axes().cells(), 5 * 5);

    app.click_message("what-if-hunt");
    app.until(|state| !state.player().jobs().hunter.is_running());
    assert!(app.state().scenario().search().board.grid.area() < 25);
    assert!(app.state().searches().and_then(Searches::judgement).unwrap().is_wrong());
}

#[test]
fn a_pasted_trace_opens_at_its_first_error() {
    let mut app = Tester::on("log-first");
    app.paste(&String::from_utf8(fixture("traces/log/shows-forget-dir.in")).unwrap());
    app.paste(&String::from_utf8(fixture("traces/log/shows-forget-dir.forget-dir.trace")).unwrap());
    let places = [en!("check-at-pop", pop = ANY, line = ANY), en!("check-at-end", pop = ANY)];
    assert!(places.iter().any(|place| app.says(place)));
    assert!(app.says_a_state_is_missed());
    app.click_message("offer-close-trace");
    assert_eq!(app.state().searches().unwrap().recordings().len(), 1);
}

#[test]
fn a_paste_that_passes_for_a_board_or_starts_wrongly_is_offered_as_a_trace() {
    for (trace, verdict) in [
        ("0 0 0\n1 1 0\n1 0 1\n", en!("check-clean", count = 3)),
        ("0 0 1 0\n1 1 1 0\n1 0 0 0\n2 1 0 0\n", en!("trace-ambiguous")),
    ] {
        let mut app = Tester::on("log-first");
        app.paste("2 2 1\n00\n00");
        app.paste(trace);
        app.click_message("trace-offer");
        assert!(app.says_error(&verdict), "{trace}");
        assert_eq!(app.kind().name(), "walls", "{trace}");
    }
    let mut app = Tester::on("maze-first");
    app.paste("1 0 3\n4 2 5\n7 8 6");
    assert!(app.state().dialogs().front().is_none());
    assert_eq!(app.kind().name(), "tiles");
}

#[test]
fn a_mistyped_board_is_not_taken_for_a_trace_that_stops_after_its_start() {
    let mut app = Tester::on("maze-first");
    app.paste("5\nB0011\nB0x00\nB0000\n11000\nEEE00\n");
    assert!(app.says(&en!("error-unknown-cell", cell = "x", puzzle = "log", known = ANY)));
    assert!(!app.state().session().has_trace());
}

#[test]
fn every_control_of_every_panel_and_dialog_has_a_name_in_both_languages() {
    for lang in Lang::ALL {
        let mut app = Tester::new("walls-forget-broken", lang, Store::default());
        let plain = [Key::E, Key::W, Key::L, Key::O, Key::R, Key::G, Key::X, Key::F1].map(|key| (Modifiers::NONE, key));
        for (modifiers, key) in plain.into_iter().chain([Key::L, Key::W].map(|key| (Modifiers::SHIFT, key))) {
            app.chord(modifiers, key);
            app.settle();
            assert!(app.state().workspace().panel().is_some() || app.state().dialogs().front().is_some(), "{key:?}");
            let controls = app.harness.query_all_by(|node| node.data().supports_action(egui::accesskit::Action::Focus));
            let unnamed = controls
                .map(|control| control.accesskit_node())
                .find(|node| node.label().or(node.value()).is_none_or(|name| name.is_empty()));
            assert_eq!(unnamed.map(|node| node.role()), None, "{key:?}");
            app.keys(&[Key::Escape]);
            app.settle();
        }
    }
}

#[test]
fn while_predicting_neither_the_end_nor_the_notes_can_be_seen() {
    let mut app = Tester::on("log-corners");
    app.keys(&[Key::P, Key::End, Key::L]);
    assert_eq!(app.pop(), 1);
    assert!(!app.says(&en!("lesson-note")));
}

#[test]
fn a_bookmark_cannot_be_moved_onto_another_and_undo_keeps_a_true_stale_flag() {
    let mut app = Tester::on("log-corners");
    let state = app.state_mut();
    let before = bundled::named("log-corners").unwrap().scenario.clone();
    state.apply(StepCommand::Seek(before.bookmarks[0].cursor));
    state.apply(NoteCommand::MoveHere(1));
    assert_eq!(state.scenario().bookmarks, before.bookmarks);

    state.apply(NoteCommand::SetTitle("x".into()));
    state.apply(WhatIfCommand::Set(crate::search::Settings { limit: Some(1), ..before.search().settings.clone() }));
    state.apply(Action::Undo);
    assert!(state.scenario().bookmarks.iter().all(|bookmark| bookmark.stale));
}

#[test]
fn each_of_twelve_moves_has_an_answer_button_inside_a_narrow_window() {
    let mut app = Tester::on("");
    app.harness.set_size(egui::vec2(700.0, 720.0));
    app.paste("*^@*^^*^*^^^**^^^^^*$");
    app.keys(&[Key::P, Key::ArrowRight, Key::ArrowRight]);
    assert!(app.says(&en!("question-queued")));
    let hops = &app.kind().schema().moves;
    assert_eq!(hops.len(), 12);
    for label in hops.iter().map(|&hop| Lang::En.phrase(*hop.name)).chain([en!("choice-none")]) {
        assert!(app.harness.ctx.content_rect().contains_rect(app.harness.get_by_label(&label).rect()), "{label}");
    }
}

#[test]
fn a_bookmark_after_more_moves_than_its_pop_has_stands_at_the_end_of_that_pop() {
    let mut app = Tester::on("");
    let bookmarks = r#"(pop: 1, moves: 9, question: "queued", note: "Late"), (pop: 2)"#;
    app.paste(&format!(r#"(version: 1, puzzle: "maze", board: ["111"], pop: 1, bookmarks: [{bookmarks}])"#));
    let before = app.snapshot().bookmarks;
    assert!(app.says("Late"));
    assert_eq!(app.state().session().bookmarks_here().next(), Some((0, &before[0])));

    // Another bookmark here would be hidden by it.
    app.apply(NoteCommand::AddBookmark);
    app.apply(NoteCommand::MoveHere(1));
    assert_eq!(app.snapshot().bookmarks, before);

    app.click_action(Action::Lesson);
    let labels = [en!("lesson-pop", pop = 1) + " +9", en!("lesson-pop", pop = 2)];
    let rows = labels.map(|label| app.harness.get_by_label(&label).accesskit_node().toggled());
    assert_eq!(rows, [Some(Toggled::True), Some(Toggled::False)]);
    app.apply(Action::Back);
    assert!(app.says(&en!("question-queued")));
}

#[test]
fn a_bookmark_that_shares_its_moment_can_still_take_the_view_on_screen() {
    let mut app = Tester::on("");
    let bookmarks = "(pop: 1, moves: 9), (pop: 1)";
    app.paste(&format!(r#"(version: 1, puzzle: "maze", board: ["111"], pop: 1, bookmarks: [{bookmarks}])"#));
    for index in [0, 1] {
        app.apply(NoteCommand::MoveHere(index));
    }
    let bookmarks: Vec<_> =
        app.snapshot().bookmarks.iter().map(|bookmark| (bookmark.cursor.moves, bookmark.view)).collect();
    assert_eq!(bookmarks, [(Some(9), None), (None, Some(View::Wave))]);
}
