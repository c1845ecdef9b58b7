//! No work is lost.

use std::fs;
use std::path::{Path, PathBuf};

use egui::{Event, Key, Modifiers, ViewportCommand, ViewportEvent, ViewportId};

use super::words::puzzle_title;
use super::{Tester, key_down, primary_button};
use crate::app::action::Action;
use crate::app::command::{Command, FileCommand, WhatIfCommand};
use crate::app::document::{NoteCommand, Origin};
use crate::app::screen::{Dialog, Purpose};
use crate::picture::Pane;
use crate::scenario::{self, Scenario};
use crate::testing::{ANY, en, kind_named, scenario};

const COINS: &str = r#"(version: 1, puzzle: "coins", board: ["oo"])"#;

fn file_with(folder: &tempfile::TempDir, name: &str, text: &str) -> PathBuf {
    let path = folder.path().join(name);
    fs::write(&path, text).unwrap();
    path
}

fn saved(path: &Path) -> Scenario {
    scenario::read(&fs::read(path).unwrap(), None).unwrap().scenario
}

fn opened(path: &Path) -> Tester {
    let mut app = Tester::on("log-first");
    app.apply(FileCommand::Chosen(Purpose::Open, Some(path.to_owned())));
    app
}

#[test]
fn save_asks_before_it_replaces_what_another_program_wrote() {
    let folder = tempfile::tempdir().unwrap();
    let path = file_with(&folder, "a.ron", COINS);
    let mut app = opened(&path);
    app.apply(NoteCommand::SetTitle("Mine".into()));
    let theirs = COINS.replace("oo", "o.o");
    fs::write(&path, &theirs).unwrap();

    app.chord(Modifiers::COMMAND, Key::S);
    assert_eq!(fs::read_to_string(&path).unwrap(), theirs);
    assert!(app.says(&en!("file-changed", file = ANY)));
    app.click_message("path-replace");
    assert_eq!(saved(&path).title.get("en"), "Mine");

    app.apply(NoteCommand::SetTitle("Mine again".into()));
    app.chord(Modifiers::COMMAND, Key::S);
    assert_eq!(saved(&path).title.get("en"), "Mine again", "its own last save is no change");
}

#[test]
fn closing_a_minimised_window_asks_about_unsaved_edits() {
    let mut app = Tester::on("log-first");
    app.apply(NoteCommand::SetTitle("Mine".into()));
    let mut input = egui::RawInput::default();
    let window = input.viewports.entry(ViewportId::ROOT).or_default();
    window.minimized = Some(true);
    window.events = vec![ViewportEvent::Close];

    // For a hidden window, eframe calls `logic` and not `ui`.
    let ctx = app.harness.ctx.clone();
    let mut frame = eframe::Frame::_new_kittest();
    let output = ctx.run_logic(&input, |ctx| eframe::App::logic(app.harness.state_mut(), ctx, &mut frame));
    let commands = output.viewport_commands.get(&ViewportId::ROOT).cloned().unwrap_or_default();
    assert!(commands.contains(&ViewportCommand::CancelClose));
    assert!(commands.contains(&ViewportCommand::Minimized(false)));
    assert!(app.says(&en!("dialog-unsaved")));
}

#[test]
fn save_as_writes_the_open_files_comments_and_not_those_of_the_file_it_replaces() {
    let folder = tempfile::tempdir().unwrap();
    let other = file_with(&folder, "b.ron", &format!("// theirs\n{COINS}"));
    let mut app = opened(&file_with(&folder, "a.ron", &format!("// mine\n{COINS}")));
    for path in [other, folder.path().join("new.ron")] {
        app.apply(FileCommand::Chosen(Purpose::Save, Some(path.clone())));
        assert!(fs::read_to_string(path).unwrap().starts_with("// mine\n(\n"));
    }
}

#[test]
fn confirming_a_stale_bookmark_is_an_edit_that_can_be_undone() {
    let mut app = Tester::on("log-first");
    app.paste(r#"(version: 1, puzzle: "coins", board: ["oo"], bookmarks: [(pop: 1, stale: true)])"#);
    app.keys(&[Key::L]);
    app.click_message("lesson-confirm");
    assert!(app.is_unsaved());
    assert!(!app.snapshot().bookmarks[0].stale);
    app.apply(Action::Undo);
    assert!(!app.is_unsaved());
    assert!(app.snapshot().bookmarks[0].stale);
}

#[test]
fn trying_a_mistake_and_resetting_leaves_a_long_lessons_bookmarks_fresh() {
    let mut app = Tester::on("log-first");
    let mut long = scenario(&format!("{}\n", "1".repeat(90)).repeat(90), "maze", "");
    long.bookmarks_mut().push(scenario::Bookmark { cursor: 5000.into(), ..Default::default() });
    let plain = long.search().settings.clone();
    let stack = scenario("11", "maze", "stack").search().settings.clone();
    // With no frame in between, the first search has not ended when the second begins.
    let bytes = Ok(long.to_ron().into_bytes());
    app.state_mut().apply(FileCommand::Received { origin: Origin::Unsaved(None), bytes, purpose: Purpose::Open });
    app.apply(WhatIfCommand::Set(stack));
    app.until_searched();
    assert!(app.snapshot().bookmarks[0].stale);

    app.state_mut().apply(WhatIfCommand::Set(plain));
    assert!(!app.snapshot().bookmarks[0].stale);
    assert!(!app.is_unsaved());
}

#[test]
fn what_is_typed_in_the_same_frame_as_a_key_counts() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("lesson.ron");
    let text = |text: &str| Event::Text(text.to_owned());
    let mut app = Tester::on("log-first");
    app.apply(Dialog::Path(Purpose::Save, folder.path().join("les").display().to_string()));
    app.in_one_frame([text("son.ron"), key_down(Modifiers::NONE, Key::Enter)]);
    assert!(path.exists());
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);

    let g = key_down(Modifiers::NONE, Key::G);
    let enter = key_down(Modifiers::NONE, Key::Enter);
    app.in_one_frame([g, text("g"), key_down(Modifiers::NONE, Key::Num1), text("12"), enter]);
    assert_eq!(app.pop(), 12);

    app.keys(&[Key::M]);
    app.settle();
    app.in_one_frame([text("Look"), key_down(Modifiers::COMMAND, Key::S)]);
    assert_eq!(saved(&path).bookmarks[0].note.get("en"), "Look");

    let click = [true, false].map(|pressed| primary_button(egui::pos2(600.0, 3.0), pressed));
    for (leave, expected) in [(vec![key_down(Modifiers::NONE, Key::Escape)], "Look!"), (click.into(), "Look!!")] {
        app.click_message("lesson-note");
        app.keys(&[Key::End]);
        app.in_one_frame([text("!")].into_iter().chain(leave));
        assert_eq!(app.snapshot().bookmarks[0].note.get("en"), expected);
        assert!(!app.harness.ctx.text_edit_focused());
        assert!(app.state().workspace().panel().is_some());
    }
}

#[test]
fn export_leaves_the_open_question_and_the_position_alone() {
    let mut app = Tester::on("log-first");
    app.keys(&[Key::ArrowRight, Key::P, Key::T]);
    let cursor = app.state().cursor();
    app.keys(&[Key::X]);
    app.click_message("cancel");
    assert!(app.says(&en!("question-queued")));
    assert_eq!(app.state().cursor(), cursor);
}

#[test]
fn text_typed_over_a_bundled_lesson_replaces_it_in_both_languages_but_a_teachers_own_translation_stays() {
    let mut app = Tester::on("log-corners");
    app.apply(NoteCommand::SetTitle("Monday".into()));
    app.apply(NoteCommand::SetNotes("Watch".into()));
    app.apply(NoteCommand::SetNote(0, "Here".into()));
    let Scenario { title, notes, bookmarks, .. } = app.snapshot();
    assert_eq!([title.get("ko"), notes.get("ko"), bookmarks[0].note.get("ko")], ["Monday", "Watch", "Here"]);

    app.apply(Action::Language);
    app.apply(NoteCommand::SetTitle("월요일".into()));
    assert_eq!([app.snapshot().title.get("en"), app.snapshot().title.get("ko")], ["Monday", "월요일"]);
}

#[test]
fn a_click_that_dismisses_a_menu_does_nothing_else() {
    let mut app = Tester::on("log-first");
    app.click_action(Action::Edit);
    for menu in ["edit-new", "menu-more"] {
        app.click_message(menu);
        app.click_cell(Pane::Board, 2, 3);
        assert!(!app.is_unsaved(), "{menu}");
    }
    app.click_cell(Pane::Board, 2, 3);
    assert!(app.is_unsaved());
}

#[test]
fn which_puzzle_offers_only_what_the_board_can_be_and_says_why_not_the_others() {
    let rows = en!("error-at-line", line = 1, cause = en!("error-row-count", said = 3, found = ANY));
    let corner = en!("fault-blocked-corner", puzzle = ANY, cell = ANY, floor = ANY);
    for (text, kind, why_not) in [
        ("3 2\n0 0 0\n0 0 1", kind_named("tomatoes"), format!("{}: {rows}", puzzle_title("maze"))),
        ("3 2\n01\n11\n00", kind_named("walls"), corner),
    ] {
        let mut app = Tester::on("log-first");
        app.paste(text);
        assert!(app.says(&why_not), "{text}");
        app.keys(&[Key::Enter]);
        assert_eq!(app.snapshot().kind().unwrap(), kind);
    }
}

#[test]
fn a_form_that_fails_comes_back_as_it_was_filled_in() {
    let mut app = Tester::on("log-first");
    app.keys(&[Key::X]);
    app.click("GIF");
    let Some(Dialog::Export(mut form)) = app.dialog() else { panic!("no form") };
    form.from = 9;
    form.to = 2;
    app.apply(Dialog::Export(form));
    app.click_message("export-go");
    assert!(app.says_error(&en!("export-backwards", from = ANY, to = ANY)));
    app.click_message("ok");
    assert_eq!(app.dialog(), Some(Dialog::Export(form)));

    for purpose in [Purpose::Open, Purpose::Save] {
        let typed = Dialog::Path(purpose, "no/such/folder.ron".to_owned());
        app.apply(typed.clone());
        app.keys(&[Key::Enter]);
        app.click_message("ok");
        assert_eq!(app.dialog(), Some(typed));
    }
}

#[test]
fn a_bookmark_that_is_added_and_deleted_leaves_nothing_to_save() {
    let mut app = Tester::on("");
    app.paste(COINS);
    app.apply(NoteCommand::AddBookmark);
    assert!(app.is_unsaved());
    app.apply(NoteCommand::Delete(0));
    assert!(!app.is_unsaved());
}

#[test]
fn a_large_save_is_cancelled_before_it_writes_or_not_at_all() {
    let mut app = Tester::on("");
    let folder = tempfile::tempdir().unwrap();
    app.paste(&scenario(&format!("{}\n", "1".repeat(600)).repeat(600), "maze", "").to_ron());
    app.settle();
    let cancelled = folder.path().join("a.ron");
    let wanted = folder.path().join("b.ron");
    app.state_mut().apply(FileCommand::Chosen(Purpose::Save, Some(cancelled.clone())));
    app.apply(Command::Cancel);
    let state = app.state_mut();
    state.apply(FileCommand::Chosen(Purpose::Save, Some(wanted.clone())));
    while state.is_busy() && state.can_cancel() {
        state.tick(0.0);
    }
    assert!(state.is_busy());
    app.apply(Command::Cancel);
    assert!(wanted.exists());
    assert!(!cancelled.exists());
    assert_eq!(app.state().session().origin(), &Origin::ScenarioFile(wanted));
}
