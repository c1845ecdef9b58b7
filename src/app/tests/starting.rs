//! The first screen, and later starts.

use std::path::Path;

use egui::Key;

use super::Tester;
use crate::app::action::Action;
use crate::app::command::{Command, FileCommand};
use crate::app::lesson::StepCommand;
use crate::app::platform::Store;
use crate::app::screen::Purpose;
use crate::scenario::{View, bundled};
use crate::testing::en;
use crate::text::Lang;

/// A start with nothing to open, and the settings in `folder`.
fn start(folder: &Path) -> Tester {
    Tester::new("", Lang::En, Store::in_folder(folder.to_owned()))
}

fn lesson_name(app: &Tester) -> String {
    app.state().player().lesson().unwrap().name()
}

#[test]
fn the_first_screen_plays_by_itself_and_a_key_still_makes_the_first_step() {
    let mut app = Tester::on("");
    app.apply(Command::SystemMotion { is_reduced: false });
    assert!(app.says(&en!("welcome")));
    app.until(|state| state.view_state().motion.is_some_and(|motion| motion.to.pop == 3));
    app.keys(&[Key::ArrowRight]);
    assert_eq!(app.pop(), 1);
    assert!(!app.says(&en!("welcome")));
}

#[test]
fn the_first_screen_leads_into_the_course_and_comes_again_until_the_user_has_done_something() {
    let folder = tempfile::tempdir().unwrap();
    start(folder.path()).until_autosaved();
    let mut app = start(folder.path());
    app.click_message("offer-course");
    assert_eq!(lesson_name(&app), "graph-queue");
}

#[test]
fn a_later_start_opens_the_class_the_lesson_the_pop_and_the_view_that_were_left() {
    let folder = tempfile::tempdir().unwrap();
    let mut app = start(folder.path());
    app.apply(FileCommand::GiveClass(bundled::class_named("first-class")));
    app.apply(FileCommand::OpenLesson(bundled::named("maze-stack").unwrap().clone()));
    app.apply(StepCommand::Seek(3.into()));
    app.apply(Command::SetView(View::Tree));
    app.until_autosaved();

    let mut app = start(folder.path());
    assert_eq!((lesson_name(&app).as_str(), app.pop(), app.state().scenario().view), ("maze-stack", 3, View::Tree));
    assert!(!app.is_unsaved());
    app.apply(Action::NextLesson);
    assert_eq!(lesson_name(&app), "log-same-cell");
}

#[test]
fn a_later_start_opens_a_pasted_board_or_a_file_and_does_without_a_file_that_has_gone() {
    let folder = tempfile::tempdir().unwrap();
    let mut app = start(folder.path());
    app.paste("1 3\noo.");
    app.until_autosaved();
    let mut app = start(folder.path());
    assert_eq!(app.rows(), "oo.");

    let path = folder.path().join("mine.ron");
    std::fs::write(&path, r#"(version: 1, puzzle: "maze", title: "Mine", board: ["11"])"#).unwrap();
    app.apply(FileCommand::Chosen(Purpose::Open, Some(path.clone())));
    app.until_autosaved();
    assert_eq!(start(folder.path()).title(), "Mine");

    std::fs::remove_file(path).unwrap();
    let mut app = start(folder.path());
    assert!(app.says(&en!("welcome")));
    assert_eq!(app.dialog(), None);
}
