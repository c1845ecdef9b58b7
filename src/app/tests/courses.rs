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
use crate::scenario::{Cause, Course};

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

fn title(app: &Tester) -> &str {
    app.state().scenario().title.get("en")
}

#[test]
fn a_folder_is_taught_in_the_order_of_its_names_and_a_damaged_file_is_named() {
    let folder = term();
    let mut app = teaching(folder.path());
    assert!(app.says("broken.ron: line 1") && app.state().player().courses().own().unwrap().damaged().count() == 1);
    let mut titles_after = |command: StepCommand| {
        let press = |_| {
            app.apply(command.clone());
            title(&app).to_owned()
        };
        (0..14).map(press).dedup().join("")
    };
    assert_eq!(titles_after(StepCommand::NextSlide), "ABCD");
    assert_eq!(titles_after(StepCommand::PreviousSlide), "DCBA");
    app.keys(&[Key::N, Key::N]);
    assert_eq!((title(&app), app.state().prefs().recent().len()), ("B", 1));
    app.keys(&[Key::O]);
    assert!(["Queues", "Weights", "broken.ron", "The queue"].iter().all(|words| app.says(words)));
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
    assert_eq!(course.lessons().iter().map(|each| each.scenario.title.get("en")).join(" "), "Edited B C New D");
    app.apply(Action::NextLesson);
    assert_eq!(title(&app), "D");
}

#[test]
fn an_untitled_lesson_has_one_name_in_the_list_and_in_the_top_bar() {
    let folder = tempfile::tempdir().unwrap();
    write(folder.path(), &[("3 warm-up.ron", lesson(""))]);
    let mut app = teaching(folder.path());
    assert!(app.says("warm-up") && !app.says("Maze 1×2"));
    app.apply(NoteCommand::SetTitle("Mine".to_owned()));
    assert_eq!(app.state().narration().title(), "Mine");
}

#[test]
fn a_folder_that_cannot_be_a_course_or_would_lose_an_edit_changes_nothing() {
    let (empty, folder) = (tempfile::tempdir().unwrap(), term());
    let mut app = teaching(empty.path());
    assert!(app.says("holds no scenario") && app.state().player().courses().own().is_none());
    write(empty.path(), &[("a.ron", "2 2\n11\n11".to_owned())]);
    assert!(teaching(empty.path()).says("a.ron: it is not a scenario"));

    let mut app = Tester::on("log-first");
    app.apply(NoteCommand::SetTitle("Mine".to_owned()));
    app.apply(FileCommand::Chosen(Purpose::Open, Some(folder.path().to_owned())));
    app.click("Cancel");
    assert!(title(&app) == "Mine" && app.state().player().courses().own().is_none());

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
    assert_eq!(title(&app), "a");
    app.keys(&[Key::N, Key::N]);
    assert_eq!(title(&app), "b");
}

#[test]
fn export_makes_a_worksheet_and_keeps_its_numbers_for_the_key() {
    let (folder, mut app) = (tempfile::tempdir().unwrap(), Tester::on("log-first"));
    app.keys(&[Key::X]);
    app.click("Worksheet");
    app.click("Export");
    app.type_path(&folder.path().join("sheet"));
    app.keys(&[Key::X]);
    app.click("Answer key");
    app.click("Export");
    app.type_path(&folder.path().join("key"));
    let [sheet, key] = ["sheet.pdf", "key.pdf"].map(|name| fs::read(folder.path().join(name)).unwrap());
    assert!(sheet.starts_with(b"%PDF") && key.starts_with(b"%PDF") && sheet != key);
    app.keys(&[Key::P, Key::X]);
    assert!(app.says("PNG") && !app.says("Worksheet"));
}

#[test]
fn the_arrow_keys_go_through_the_list_of_lessons_in_order_and_keep_the_chosen_one_in_sight() {
    let mut app = Tester::on("maze-first");
    let press = |app: &mut Tester, key, times| {
        for _ in 0..times {
            app.keys(&[key]);
            app.settle();
        }
    };
    for (key, times) in [(Key::O, 1), (Key::ArrowRight, 11), (Key::ArrowLeft, 1), (Key::Enter, 1)] {
        press(&mut app, key, times);
    }
    assert_eq!(title(&app), "One cell, two states");
    press(&mut app, Key::O, 1);
    press(&mut app, Key::ArrowDown, 7);
    let chosen = app.0.get_by(|node| node.is_focused()).rect();
    assert!(app.0.ctx.content_rect().contains_rect(chosen), "{chosen:?}");
}
