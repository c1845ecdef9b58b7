//! A teacher's own folder of lessons.

use std::fs;
use std::path::Path;

use egui::{Key, Modifiers};
use egui_kittest::kittest::Queryable as _;
use itertools::Itertools as _;

use super::Tester;
use crate::app::action::Action;
use crate::app::command::FileCommand;
use crate::app::document::NoteCommand;
use crate::app::lesson::StepCommand;
use crate::app::screen::Purpose;
use crate::scenario::{Cause, Course, bundled};
use crate::testing::{ANY, en};
use crate::text::Lang;

fn lesson(title: &str) -> String {
    format!(
        r#"(version: 1, puzzle: "maze", title: "{title}", board: ["11"], bookmarks: [(pop: 1, note: "In {title}")])"#
    )
}

fn write(folder: &Path, files: &[(&str, String)]) {
    for (name, text) in files {
        let path = folder.join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
}

/// A folder of four lessons, A to D, with a damaged file and some that are no lessons.
fn term() -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    let files = [
        ("10 Costs/a.RON", lesson("D")),
        ("10 Costs/_title.ron", r#"{"en": "Weights", "ko": "가중치"}"#.to_owned()),
        ("2 Queues/10.ron.txt", lesson("C")),
        ("2 Queues/9.ron", format!("\u{feff}{}\r\n", lesson("B"))),
        ("2 Queues/broken.ron", "(version: 1, puzle".to_owned()),
        ("1 intro.ron", lesson("A")),
        ("notes.txt", "not a lesson".to_owned()),
        (".git/x.ron", "hidden".to_owned()),
    ];
    write(folder.path(), &files);
    folder
}

fn teaching(folder: &Path) -> Tester {
    let mut app = Tester::on("log-first");
    app.apply(FileCommand::Chosen(Purpose::Open, Some(folder.to_owned())));
    app
}

/// The titles that are met when `command` is given often enough to cross the whole course.
fn titles_after(app: &mut Tester, command: &StepCommand) -> String {
    let mut titles = Vec::new();
    for _ in 0..14 {
        app.apply(command.clone());
        titles.push(app.title().to_owned());
    }
    titles.dedup();
    titles.concat()
}

fn press(app: &mut Tester, key: Key, times: usize) {
    for _ in 0..times {
        app.keys(&[key]);
        app.settle();
    }
}

#[test]
fn a_folder_is_taught_in_the_order_of_its_names_and_a_damaged_file_is_named() {
    let folder = term();
    let mut app = teaching(folder.path());
    let cause = en!("error-at", line = 1, column = ANY, cause = ANY);
    assert!(app.says(&en!("course-damaged", file = format!("{ANY}broken.ron"), cause)));
    assert_eq!(app.state().player().courses().own().unwrap().damaged().count(), 1);
    assert_eq!(titles_after(&mut app, &StepCommand::NextSlide), "ABCD");
    assert_eq!(titles_after(&mut app, &StepCommand::PreviousSlide), "DCBA");
    app.keys(&[Key::N, Key::N]);
    assert_eq!((app.title(), app.state().prefs().recent().len()), ("B", 1));
    app.keys(&[Key::O]);
    let bundled_chapter = bundled::COURSE.chapter_of(&bundled::COURSE.lessons()[0], "en");
    for words in ["Queues", "Weights", "broken.ron", &bundled_chapter] {
        assert!(app.says(words), "{words}");
    }
}

#[test]
fn a_lesson_that_is_saved_into_the_folder_takes_its_place_in_the_course() {
    let folder = term();
    let mut app = teaching(folder.path());
    app.apply(NoteCommand::SetTitle("Edited".to_owned()));
    app.chord(Modifiers::COMMAND, Key::S);
    assert!(fs::read_to_string(folder.path().join("1 intro.ron")).unwrap().contains("Edited"));
    app.apply(NoteCommand::SetTitle("New".to_owned()));
    app.apply(FileCommand::Chosen(Purpose::Save, Some(folder.path().join("3 more.ron"))));
    let course = app.state().player().courses().own().unwrap();
    assert_eq!(course.lessons().iter().map(|lesson| lesson.scenario.title.get("en")).join(" "), "Edited B C New D");
    app.apply(Action::NextLesson);
    assert_eq!(app.title(), "D");
}

#[test]
fn an_untitled_lesson_has_one_name_in_the_list_and_in_the_top_bar() {
    let folder = tempfile::tempdir().unwrap();
    write(folder.path(), &[("3 warm-up.ron", lesson(""))]);
    let mut app = teaching(folder.path());
    let puzzle_and_size = Lang::En.title(app.state().scenario());
    assert!(app.says("warm-up"));
    assert!(!app.says(&puzzle_and_size));
    app.apply(NoteCommand::SetTitle("Mine".to_owned()));
    assert_eq!(app.state().narration().title(), "Mine");
}

#[test]
fn a_folder_that_cannot_be_a_course_or_would_lose_an_edit_changes_nothing() {
    let empty = tempfile::tempdir().unwrap();
    let folder = term();
    let mut app = teaching(empty.path());
    assert!(app.says_error(&en!("error-no-lessons")));
    assert!(app.state().player().courses().own().is_none());
    write(empty.path(), &[("a.ron", "2 2\n11\n11".to_owned())]);
    let cause = en!("error-not-a-scenario");
    assert!(teaching(empty.path()).says(&format!("a.ron{ANY}{cause}")));

    let mut app = Tester::on("log-first");
    app.apply(NoteCommand::SetTitle("Mine".to_owned()));
    app.apply(FileCommand::Chosen(Purpose::Open, Some(folder.path().to_owned())));
    app.click_message("cancel");
    assert_eq!(app.title(), "Mine");
    assert!(app.state().player().courses().own().is_none());

    for number in 0..=Course::MAX_FILES {
        fs::write(empty.path().join(format!("{number}.ron")), "").unwrap();
    }
    assert_eq!(crate::scenario::read_course(empty.path()).unwrap_err().cause, Cause::FolderTooLarge);
}

#[test]
fn a_folder_that_a_browser_was_given_is_taught_too() {
    let files = ["b", "a"].map(|name| (Path::new("term").join(format!("{name}.ron")), Ok(lesson(name).into_bytes())));
    let mut app = Tester::on("log-first");
    app.apply(FileCommand::ReceivedCourse("term".into(), Ok(files.into())));
    assert_eq!(app.title(), "a");
    app.keys(&[Key::N, Key::N]);
    assert_eq!(app.title(), "b");
}

#[test]
fn export_makes_a_worksheet_and_keeps_its_numbers_for_the_key() {
    let folder = tempfile::tempdir().unwrap();
    let mut app = Tester::on("log-first");
    app.keys(&[Key::X]);
    app.click_message("export-worksheet");
    app.click_message("export-go");
    app.type_path(&folder.path().join("sheet"));
    app.keys(&[Key::X]);
    app.click_message("export-key");
    app.click_message("export-go");
    app.type_path(&folder.path().join("key"));
    let sheet = fs::read(folder.path().join("sheet.pdf")).unwrap();
    let key = fs::read(folder.path().join("key.pdf")).unwrap();
    assert!(sheet.starts_with(b"%PDF"));
    assert!(key.starts_with(b"%PDF"));
    assert_ne!(sheet, key);
    app.keys(&[Key::P, Key::X]);
    assert!(app.says("PNG"));
    assert!(!app.says(&en!("export-worksheet")));
}

#[test]
fn the_arrow_keys_go_through_the_list_of_lessons_in_order_and_keep_the_chosen_one_in_sight() {
    let mut app = Tester::on("maze-first");
    for (key, times) in [(Key::O, 1), (Key::ArrowRight, 11), (Key::ArrowLeft, 1), (Key::Enter, 1)] {
        press(&mut app, key, times);
    }
    assert_eq!(app.title(), bundled::named("log-two-directions").unwrap().scenario.title.get("en"));
    press(&mut app, Key::O, 1);
    press(&mut app, Key::ArrowDown, 7);
    let chosen = app.harness.get_by(|node| node.is_focused()).rect();
    assert!(app.harness.ctx.content_rect().contains_rect(chosen), "{chosen:?}");
}
