//! Lessons in an order of their own, and finding one.

use std::fs;
use std::path::Path;

use egui::{Event, Key};
use itertools::Itertools as _;

use super::Tester;
use super::clicker::{presenting, slides};
use crate::app::action::Action;
use crate::app::command::FileCommand;
use crate::app::screen::Purpose;
use crate::scenario::{StepSize, bundled};
use crate::testing::en;

#[test]
fn a_clicker_alone_gives_each_class_and_stops_at_its_end() {
    let numbers =
        [&[1, 2, 3, 4, 5, 6, 8, 9][..], &[11, 12, 14, 20, 21, 25, 29, 33, 32], &[16, 17, 18, 19, 40, 41, 42, 43]];
    for (class, numbers) in bundled::CLASSES.iter().zip(numbers) {
        let mut state = presenting(bundled::first());
        state.apply(FileCommand::GiveClass(Some(class)));
        let met = slides(&mut state, StepSize::Pop).into_iter().map(|slide| slide.lesson).dedup().collect_vec();
        assert_eq!(met, numbers.iter().map(|number| bundled::COURSE.lessons()[number - 1].name()).collect_vec());
    }
}

/// Opens a folder of the lessons `a`, `b` and `c`, with this `order`.
fn teaching(order: &str, folder: &Path) -> Tester {
    for name in ["a", "b", "c"] {
        fs::write(folder.join(format!("{name}.ron")), r#"(version: 1, puzzle: "maze", board: ["11"])"#).unwrap();
    }
    fs::write(folder.join("_order.ron"), order).unwrap();
    let mut app = Tester::on("log-first");
    app.apply(FileCommand::Chosen(Purpose::Open, Some(folder.to_owned())));
    app
}

fn names(app: &Tester) -> String {
    app.state().player().courses().current().lessons().iter().map(|lesson| lesson.name()).join(" ")
}

#[test]
fn a_course_has_the_lessons_that_it_lists_first_however_the_list_is_saved() {
    for order in [r#"["c", "maze-stack", "A.ron"]"#, "\u{feff}c\r\n\r\nmaze-stack\r\na\r\n"] {
        let folder = tempfile::tempdir().unwrap();
        let mut app = teaching(order, folder.path());
        assert_eq!(names(&app), "c maze-stack a b", "{order}");
        app.apply(Action::NextLesson);
        app.apply(Action::NextLesson);
        assert_eq!(app.state().player().lesson().unwrap().name(), "a");
    }
}

#[test]
fn a_name_that_cannot_be_followed_is_told_and_costs_no_lesson() {
    let folder = tempfile::tempdir().unwrap();
    let mut app = teaching(r#"["c", "nowhere", "c"]"#, folder.path());
    assert_eq!(names(&app), "c a b");
    app.keys(&[Key::Escape]);
    app.apply(Action::Picker);
    assert!(app.says(&en!("error-no-such-lesson", name = "nowhere")));
}

#[test]
fn typing_in_lessons_finds_one_by_its_number_or_its_words_in_either_language() {
    let mut app = Tester::on("log-first");
    for (typed, found) in
        [("33", "coins-board-of-boards"), ("STACK instead", "maze-stack"), ("새로운 상태", "log-same-cell")]
    {
        app.apply(Action::Picker);
        app.event(Event::Text(typed.into()));
        app.keys(&[Key::Enter]);
        app.settle();
        assert_eq!((app.state().player().lesson().unwrap().name().as_str(), app.dialog()), (found, None));
    }
    app.apply(Action::Picker);
    app.event(Event::Text("99".into()));
    assert!(app.says(&en!("picker-none")));
}

#[test]
fn a_lesson_that_was_renumbered_or_replaced_is_found_from_its_old_place() {
    for (old, now) in [
        ("course/4-third-axis/10-tomatoes-floors.ron", "course/5-third-axis/27-tomatoes-floors.ron"),
        ("course/4-third-axis/15-log-forget-dir.ron", "boards/12-log-forget-dir.ron"),
    ] {
        assert_eq!(bundled::moved_from(Path::new(old)).unwrap().path, Path::new(now));
    }
}
