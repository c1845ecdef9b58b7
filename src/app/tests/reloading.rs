//! A lesson stays in its course, a file keeps its name, and a note comes back with its search.

use std::path::Path;

use egui::Key;

use super::{Tester, WINDOW};
use crate::app::action::Action;
use crate::app::command::{FileCommand, Request, WhatIfCommand};
use crate::app::document::{NoteCommand, Origin};
use crate::app::lesson::StepCommand;
use crate::app::place::{KeptCourse, Place};
use crate::app::platform::Store;
use crate::app::screen::Purpose;
use crate::app::window::{App, Launch};
use crate::scenario::{Course, Scenario, bundled, link};
use crate::testing::{en, scenario};
use crate::text::Lang;

fn lesson(title: &str) -> String {
    format!(
        r#"(version: 5, puzzle: "maze", title: "{title}", board: ["111", "111", "111"],
            bookmarks: [(pop: 2, note: "In {title}"), (pop: 3, ask: (question: "Which?", choices: ["a", "b"], right: 1))])"#
    )
}

fn folder() -> FileCommand {
    let file = |name: &str| (Path::new("term").join(format!("1 {name}.ron")), Ok(lesson(name).into_bytes()));
    FileCommand::ReceivedCourse("term".into(), Ok(["A", "B", "C"].map(file).into()))
}

/// A window on lesson B of a course that came to a browser.
fn in_course(store: Store) -> Tester {
    let mut app = Tester::new("log-first", Lang::En, store);
    app.apply(folder());
    app.apply(Action::NextLesson);
    app
}

fn next_lesson(mut app: Tester) -> String {
    app.apply(Action::NextLesson);
    app.apply(FileCommand::DiscardEdits);
    app.title().to_owned()
}

fn suggested_name(app: &mut Tester) -> String {
    let state = app.state_mut();
    state.apply(Action::SaveAs);
    let requests = state.take_requests();
    let [Request::AskPath(_, name)] = &requests[..] else { panic!("{requests:?}") };
    name.clone()
}

fn what_if(app: &mut Tester, variations: &str) {
    app.apply(WhatIfCommand::Set(scenario("11", "maze", variations).search().settings.clone()));
    app.until_searched();
}

fn stale_notes(app: &Tester) -> usize {
    app.state().scenario().bookmarks.iter().filter(|bookmark| bookmark.stale).count()
}

#[test]
fn a_lesson_that_is_saved_elsewhere_keeps_its_name_and_its_place() {
    let elsewhere = tempfile::tempdir().unwrap();
    let mut app = in_course(Store::default());
    assert_eq!(suggested_name(&mut app), "1 B.ron");
    app.apply(FileCommand::Chosen(Purpose::Save, Some(elsewhere.path().join("copy.ron"))));
    assert_eq!(app.state().prefs().recent().len(), 1);
    assert_eq!(next_lesson(app), "C");
}

#[test]
fn a_link_to_a_lesson_opens_in_its_course() {
    let copied = link::write("", &in_course(Store::default()).snapshot()).unwrap();
    let mut app = Tester::on("log-first");
    app.apply(folder());
    app.paste(&copied);
    assert_eq!(suggested_name(&mut app), "1 B.ron");
    assert_eq!(next_lesson(app), "C");
}

#[test]
fn the_course_goes_on_from_a_board_that_breaks_a_lessons_search() {
    let mut app = in_course(Store::default());
    what_if(&mut app, "stack");
    app.apply(WhatIfCommand::StartHunt);
    app.until(|state| !state.scenario().is_lesson());
    assert_eq!(next_lesson(app), "C");
}

#[test]
fn recovered_edits_keep_their_name_their_place_and_a_later_what_if() {
    let kept = tempfile::tempdir().unwrap();
    let store = || Store::in_folder(kept.path().to_owned());
    let mut crashed = in_course(store());
    crashed.apply(NoteCommand::SetTitle("Edited".into()));
    crashed.until_autosaved();
    what_if(&mut crashed, "stack");
    crashed.until_autosaved();
    drop(crashed);

    let mut app = Tester::new("log-first", Lang::En, store());
    app.apply(folder());
    app.apply(FileCommand::Recover(true));
    assert_eq!(app.title(), "Edited");
    assert!(app.state().scenario().is_changed());
    what_if(&mut app, "");
    assert_eq!(stale_notes(&app), 0);
    assert_eq!(suggested_name(&mut app), "1 B.ron");
    assert_eq!(next_lesson(app), "C");
}

#[test]
fn notes_that_were_saved_under_what_if_are_fresh_once_it_is_unticked() {
    let mut app = in_course(Store::default());
    what_if(&mut app, "stack");
    assert_eq!(stale_notes(&app), 2);
    let mut opened = Tester::on("log-first");
    opened.paste(&app.snapshot().to_ron());
    assert_eq!(stale_notes(&opened), 2);
    what_if(&mut opened, "");
    assert_eq!(stale_notes(&opened), 0);
}

/// Reloads the page as a browser does. `republished` changes the lessons' files in between.
fn reloaded(app: &Tester, link: Option<&str>, republished: impl Fn(&str) -> String) -> Tester {
    let course = app.state().player().courses().own().map(|open| {
        let course = KeptCourse::read(&KeptCourse::text_of(open).unwrap()).unwrap();
        let changed = |bytes| Ok(republished(str::from_utf8(bytes).unwrap()).into_bytes());
        let files: Vec<_> = course.contents().map(|(path, bytes)| (path.to_owned(), changed(bytes))).collect();
        Course::read(course.folder().to_owned(), false, files).unwrap()
    });
    reloaded_with(app, link, course)
}

fn reloaded_with(app: &Tester, link: Option<&str>, course: Option<Course>) -> Tester {
    let kept = Place::read(&app.state().place().unwrap().text(), link, course.as_ref()).unwrap();
    let launch = Launch { course, lang: Some(Lang::En), ..Launch::default() };
    Tester::of(WINDOW, 1.0, |ctx| App::reloaded(ctx, kept, launch, Store::default()))
}

fn reload(app: &Tester) -> Tester {
    reloaded(app, None, str::to_owned)
}

fn story(app: &Tester) -> String {
    app.state().narration().story().text()
}

#[test]
fn a_reload_keeps_the_course_the_name_and_a_what_if_that_can_be_unticked() {
    let mut app = in_course(Store::default());
    what_if(&mut app, "stack");
    let mut app = reload(&reload(&app));
    assert_eq!(stale_notes(&app), 2);
    what_if(&mut app, "");
    assert_eq!(stale_notes(&app), 0);
    assert_eq!(suggested_name(&mut app), "1 B.ron");
    assert_eq!(next_lesson(app), "C");
}

#[test]
fn a_reload_takes_a_lesson_as_it_is_published_now() {
    let mut app = in_course(Store::default());
    app.apply(StepCommand::GoToBookmark(1));
    app.apply(StepCommand::AnswerNth(0));
    let mut app = reloaded(&app, None, |file| file.replace("right: 1", "right: 2"));
    app.apply(StepCommand::GoToBookmark(1));
    app.apply(StepCommand::AnswerNth(1));
    assert_eq!(app.title(), "B");
    assert_eq!(app.state().player().predict().score(), Some((1, 1)));
}

#[test]
fn a_reload_keeps_each_question_with_its_picks_and_the_score() {
    for starts in [Action::NextNote, Action::Predict] {
        let mut app = in_course(Store::default());
        app.apply(starts);
        for _ in 0..4 {
            for command in [StepCommand::AnswerNth(1), StepCommand::NextSlide] {
                app.apply(command);
                let after = reload(&app);
                assert_eq!(story(&after), story(&app));
                assert_eq!(after.state().player().predict().progress(), app.state().player().predict().progress());
            }
        }
        assert!(app.state().player().predict().score().is_some());
    }
}

#[test]
fn a_link_far_into_a_search_reloads_where_it_points_even_before_that_is_recorded() {
    let mut long = scenario(&format!("{}\n", "1".repeat(300)).repeat(300), "maze", "");
    long.cursor = 60_000.into();
    let address = link::write("", &long).unwrap();
    let mut app = Tester::on("log-first");
    let state = app.state_mut();
    let origin = Origin::Address(address.clone());
    state.apply(FileCommand::Received { origin, bytes: Ok(address.clone().into_bytes()), purpose: Purpose::Open });
    while state.is_busy() {
        state.tick(0.0);
    }
    assert!(app.pop() < 60_000);

    let mut after = reloaded(&app, Some(&address), str::to_owned);
    after.until_searched();
    assert_eq!(after.pop(), 60_000);
    assert!(Place::read(&app.state().place().unwrap().text(), None, None).is_none());
}

#[test]
fn a_course_that_a_reload_has_lost_is_asked_for() {
    let published = Course::read("site".into(), false, [("site/X.ron".into(), Ok(lesson("X").into_bytes()))]).unwrap();
    for other in [None, Some(published)] {
        let mut app = reloaded_with(&in_course(Store::default()), None, other);
        assert_eq!(app.title(), "B");
        assert!(app.says(&en!("course-lost")));
    }
}

#[test]
fn a_recovered_lesson_of_a_folder_is_in_its_course_and_saves_to_its_file() {
    let kept = tempfile::tempdir().unwrap();
    let term = tempfile::tempdir().unwrap();
    let store = || Store::in_folder(kept.path().to_owned());
    for name in ["A", "B"] {
        std::fs::write(term.path().join(format!("{name}.ron")), lesson(name)).unwrap();
    }
    let mut crashed = Tester::new("log-first", Lang::En, store());
    crashed.apply(FileCommand::Chosen(Purpose::Open, Some(term.path().to_owned())));
    crashed.apply(NoteCommand::SetTitle("Edited".into()));
    crashed.until_autosaved();
    drop(crashed);

    let mut app = Tester::new("log-first", Lang::En, store());
    app.apply(FileCommand::Recover(true));
    assert_eq!(app.state().session().document().comments(), "");
    app.apply(Action::Save);
    assert!(std::fs::read_to_string(term.path().join("A.ron")).unwrap().contains("Edited"));
    assert_eq!(next_lesson(app), "B");
}

#[test]
fn a_reload_keeps_a_teachers_question_that_is_open_while_predict_is_on() {
    let mut app = in_course(Store::default());
    app.apply(StepCommand::GoToBookmark(1));
    app.apply(Action::Predict);
    assert!(story(&reload(&app)).starts_with("Which?"));
}

#[test]
fn a_question_about_the_correct_search_does_not_follow_into_a_lesson_without_it() {
    let alone = Scenario { compare: false, ..bundled::named("walls-forget-broken").unwrap().scenario.clone() };
    let files = [("term/1.ron", alone.to_ron()), ("term/2.ron", lesson("B"))];
    let mut app = Tester::on("log-first");
    let files = files.map(|(path, ron)| (path.into(), Ok(ron.into())));
    app.apply(FileCommand::ReceivedCourse("term".into(), Ok(files.into())));
    app.apply(WhatIfCommand::Compare(true));
    app.keys(&[Key::End, Key::ArrowLeft, Key::P]);
    // The last pop's answer, and then the next lesson.
    app.apply(StepCommand::NextSlide);
    app.apply(StepCommand::NextSlide);
    assert_eq!(app.title(), "B");
    app.apply(StepCommand::PreviousSlide);
    let state = app.state();
    assert!(state.player().predict().asking().is_none_or(|asking| asking.is_about(state.searches().unwrap())));
    assert!(!state.scenario().compare);
}

#[test]
fn a_reload_stays_in_the_class_that_is_being_given() {
    let mut app = Tester::on("log-first");
    app.apply(FileCommand::GiveClass(bundled::class_named("first-class")));
    app.apply(FileCommand::OpenLesson(bundled::named("maze-stack").unwrap().clone()));
    let reloaded = Place::read(&app.state().place().unwrap().text(), None, None).unwrap();
    let mut app = Tester::of(WINDOW, 1.0, |ctx| App::reloaded(ctx, reloaded, Launch::default(), Store::default()));
    app.apply(Action::NextLesson);
    assert_eq!(app.state().player().lesson().unwrap().name(), "log-same-cell");
}
