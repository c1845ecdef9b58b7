//! Watched runs in the window.

use std::fs;
use std::sync::Arc;

use egui::Key;

use super::Tester;
use super::words::puzzle_title;
use crate::app::action::Action;
use crate::app::command::{FileCommand, WatchCommand};
use crate::app::document::{Draft, NoteCommand};
use crate::app::program::Changed;
use crate::app::screen::{Dialog, Purpose};
use crate::app::state::AppState;
use crate::picture::Pane;
use crate::program::events::{Events, Exit, Run};
use crate::scenario::{Scenario, bundled, link};
use crate::testing::{ANY, en, recorded_run};

fn on_run(program: &str) -> Tester {
    let mut app = Tester::on("maze-first");
    app.paste(&recorded_run(program).to_ron());
    app
}

#[test]
fn an_observation_leads_to_its_pop_its_line_and_its_lesson_and_back() {
    let mut app = on_run("python/marked_late.py");
    app.keys(&[Key::W]);
    app.click(&en!("seen-place", line = 10, pop = 7));
    assert_eq!(app.pop(), 7);
    assert!(app.says(&en!("mistake-marked-late")));
    let code = app.words_of(Pane::Code);
    for word in ["!", &en!("source-pop"), &en!("source-push"), &en!("source-mark"), "while"] {
        assert!(code.iter().any(|shown| shown == word), "{word}");
    }
    app.click_message("seen-lesson");
    assert_eq!(app.state().player().lesson().unwrap().name(), "log-mark-on-pop");
    app.click_message("watch-return");
    assert_eq!(app.pop(), 7);
    assert!(app.state().session().is_run());
}

#[test]
fn a_run_that_is_set_aside_outlasts_a_cancelled_return_and_a_second_lesson() {
    let mut app = on_run("python/marked_late.py");
    let own = app.snapshot().subject;
    for name in ["watch-shared-rows", "log-mark-on-pop"] {
        app.apply(WatchCommand::Explain(Arc::clone(bundled::named(name).unwrap())));
    }
    app.apply(NoteCommand::SetTitle("Mine".into()));
    app.click_message("watch-return");
    app.keys(&[Key::Escape]);
    app.click_message("watch-return");
    app.apply(FileCommand::DiscardEdits);
    assert_eq!(app.snapshot().subject, own);
}

#[test]
fn a_click_names_the_puzzle_and_then_d_goes_to_the_first_error_and_predict_and_notes_work() {
    let mut app = on_run("python/wrong_end.py");
    assert!(app.state().searches().unwrap().first_error().is_none());
    assert!(!app.says(&en!("run-by-rules", puzzle = ANY)));
    app.click(&en!("offer-judge", puzzle = puzzle_title("maze")));
    app.keys(&[Key::D]);
    assert_eq!(app.pop(), 3);
    assert!(app.says(&en!("run-error-at", rules = ANY, pop = 3)));
    app.apply(Action::Predict);
    assert!(app.is_asking());
    assert!(app.words_of(Pane::Code).iter().any(|word| word.contains(&en!("output-hidden"))));
    app.apply(Action::AddBookmark);
    let draft = Draft::read(&app.snapshot().to_ron()).unwrap().document;
    assert_eq!((draft.scenario().bookmarks.len(), &draft.scenario().subject), (1, &app.snapshot().subject));
}

#[test]
fn a_crash_is_told_at_once_and_a_click_shows_its_whole_line_and_the_loop() {
    let run = Arc::clone(&recorded_run("python/maze.py").program().unwrap().run);
    let long = format!("x = [{}the_end]", "cell, ".repeat(12));
    let source = format!("{}{}{long}\n", run.source, "\n".repeat(200));
    let events = Events::parse(&format!("{}error {} IndexError\n", run.events, source.lines().count()));
    let crashed = Run { source, events: events.unwrap(), exit: Exit::Status(1), ..Run::clone(&run) };
    let mut app = Tester::on("maze-first");
    app.paste(&Scenario::of_run(Arc::new(crashed)).to_ron());
    assert_eq!(app.pop(), 0);
    assert!(app.says("IndexError"));
    app.click_message("offer-stop");
    let words = app.words_of(Pane::Code).concat();
    assert_eq!(app.pop(), 23);
    for expected in [&en!("source-stopped"), "the_end]", "popleft"] {
        assert!(words.contains(expected), "{expected} in {words}");
    }
}

#[test]
fn the_axes_can_be_swapped_and_that_is_saved() {
    let mut app = on_run("python/islands.py");
    let order = |app: &Tester| app.state().searches().unwrap().own().projection().subscript_axes();
    assert_eq!(order(&app), [0, 1]);
    app.keys(&[Key::W]);
    app.click_message("run-swap-axes");
    assert_eq!(order(&app), [1, 0]);
    assert!(app.snapshot().to_ron().contains("swap_axes: true"));
}

/// Waits in real time, since a program runs by the real clock.
fn wait(app: &mut Tester, is_reached: impl Fn(&AppState) -> bool) {
    app.until(|state| {
        std::thread::sleep(std::time::Duration::from_millis(2));
        is_reached(state)
    });
}

fn has_ended(state: &AppState) -> bool {
    state.watching().unwrap().shown().is_some_and(|run| run.exit != Exit::Running)
}

/// Whether the program's source or its input has changed since it was run.
fn has_changed(state: &AppState) -> bool {
    state.watching().unwrap().changed().is_some()
}

#[test]
fn only_the_run_button_starts_a_program() {
    let folder = tempfile::tempdir().unwrap();
    let source = folder.path().join("a.py");
    let sign = folder.path().join("it ran");
    let text = format!("import os; os.mkdir({sign:?})\n{}", include_str!("../../../tests/programs/python/maze.py"));
    fs::write(&source, &text).unwrap();
    fs::write(folder.path().join("input.txt"), include_str!("../../../tests/programs/python/maze.in")).unwrap();
    let like = recorded_run("python/maze.py").program().unwrap().run.clone();
    let run = Run { source: text.clone(), name: source.display().to_string(), ..Run::clone(&like) };
    let scenario = Scenario::of_run(Arc::new(run));
    fs::write(folder.path().join("run.ron"), scenario.to_ron()).unwrap();

    let mut app = Tester::on("maze-first");
    for pasted in [text.clone(), source.display().to_string(), scenario.to_ron(), link::write("", &scenario).unwrap()] {
        app.paste(&pasted);
        app.apply(WatchCommand::RunAgain);
        assert!(app.state().watching().is_none());
    }
    for name in ["run.ron", "a.py"] {
        app.apply(FileCommand::Chosen(Purpose::Open, Some(folder.path().join(name))));
        assert!(app.state().watching().is_none());
    }
    assert!(matches!(app.dialog(), Some(Dialog::Watch(_))));
    assert!(app.says(&en!("watch-warning")));
    assert!(!sign.exists());

    app.click_message("watch-run");
    let before = app.snapshot().subject;
    wait(&mut app, |state| state.dialogs().front().is_some() || has_ended(state));
    if app.says(&en!("watch-install-python")) {
        assert_eq!(std::env::var_os("BFSCOPE_TEST_ALL"), None);
        assert_eq!(app.snapshot().subject, before);
        return;
    }
    assert!(sign.exists());
    assert_eq!(app.state().searches().unwrap().own().pops(), 23);

    fs::remove_dir(&sign).unwrap();
    fs::write(&source, text.replace("popleft", "pop")).unwrap();
    wait(&mut app, has_changed);
    assert!(!sign.exists());
    app.apply(NoteCommand::SetTitle("Mine".into()));
    app.click_message("watch-changed");
    wait(&mut app, |state| matches!(state.dialogs().front(), Some(Dialog::Unsaved)));
    app.keys(&[Key::Escape]);
    app.settle();
    assert!(app.state().watching().is_some_and(|watching| watching.changed().is_some()), "Cancel keeps the offer");
    app.apply(Action::Undo);
    fs::write(&source, text.replace("popleft", "pop").replace("mkdir", "fspath")).unwrap();
    app.apply(WatchCommand::RunAgain);
    wait(&mut app, has_ended);
    assert!(app.state().searches().unwrap().own().is_stack());

    fs::write(folder.path().join("input.txt"), "1 2\r\n11").unwrap();
    wait(&mut app, has_changed);
    app.click_message("watch-input-changed");
    wait(&mut app, has_ended);
    assert_eq!(app.snapshot().program().unwrap().run.input, "1 2\n11\n");

    fs::remove_file(folder.path().join("input.txt")).unwrap();
    app.apply(WatchCommand::RunAgain);
    wait(&mut app, has_changed);
    assert_eq!(app.state().watching().unwrap().changed(), Some(Changed::Input));
}

#[test]
fn another_array_can_be_shown_beside_visited_and_that_is_saved() {
    let mut app = on_run("python/grazing.py");
    app.keys(&[Key::W, Key::ArrowRight]);
    let is_shown = |app: &Tester| app.words_of(Pane::Visited).contains(&"came_from[2][4]".to_owned());
    assert!(is_shown(&app));
    app.click("came_from");
    assert!(!is_shown(&app));
    app.paste(&app.snapshot().to_ron());
    assert!(!is_shown(&app));
}

#[test]
fn the_panel_does_not_reassure_beside_a_wrong_answer() {
    let run = Arc::clone(&recorded_run("python/maze.py").program().unwrap().run);
    let mut app = Tester::on("maze-first");
    app.paste(&Scenario::of_run(Arc::new(Run { output: "11\n".into(), ..Run::clone(&run) })).to_ron());
    app.keys(&[Key::W]);
    assert!(app.says(&en!("seen-nothing")));
    app.apply(WatchCommand::JudgeBy(crate::puzzle::Kind::named("maze")));
    assert!(app.says(&en!("rule-answer", printed = 11, right = 10)));
    assert!(!app.says(&en!("seen-nothing")));
    app.click_message("run-other-problem");
    assert!(!app.says(&en!("rule-answer", printed = 11, right = 10)));
}
