//! Watched runs in the window.

use std::fs;
use std::sync::Arc;

use egui::Key;

use super::Tester;
use crate::app::command::{FileCommand, WatchCommand};
use crate::app::document::{Draft, NoteCommand};
use crate::app::program::Changed;
use crate::app::screen::{Dialog, Purpose};
use crate::picture::Pane;
use crate::program::events::{Exit, Run};
use crate::scenario::{Scenario, bundled, link};
use crate::testing::recorded_run;

fn on_run(program: &str) -> Tester {
    let mut tester = Tester::on("maze-first");
    tester.paste(&recorded_run(program).to_ron());
    tester
}

#[test]
fn an_observation_leads_to_its_pop_its_line_and_its_lesson_and_back() {
    let mut tester = on_run("python/marked_late.py");
    tester.keys(&[Key::W]);
    tester.click("Line 10, pop 7");
    assert!(tester.pop() == 7 && tester.says("marked at the pop and not at the push"));
    assert!(
        ["!", "pop", "push", "mark", "while"]
            .iter()
            .all(|word| tester.words_of(Pane::Code).contains(&word.to_string()))
    );
    tester.click("Lesson");
    assert_eq!(tester.state().player().lesson().unwrap().name(), "log-mark-on-pop");
    tester.click("Back to my program");
    assert!(tester.pop() == 7 && tester.state().session().is_run());
}

#[test]
fn a_run_that_is_set_aside_outlasts_a_cancelled_return_and_a_second_lesson() {
    let mut tester = on_run("python/marked_late.py");
    let own = tester.snapshot().subject;
    for name in ["watch-shared-rows", "log-mark-on-pop"] {
        tester.apply(WatchCommand::Explain(Arc::clone(bundled::named(name).unwrap())));
    }
    tester.apply(NoteCommand::SetTitle("Mine".into()));
    tester.click("Back to my program");
    tester.keys(&[Key::Escape]);
    tester.click("Back to my program");
    tester.apply(FileCommand::DiscardEdits);
    assert_eq!(tester.snapshot().subject, own);
}

#[test]
fn a_click_names_the_puzzle_and_then_d_goes_to_the_first_error_and_predict_and_notes_work() {
    let mut tester = on_run("python/wrong_end.py");
    assert!(!tester.says("error"));
    tester.click("Check as “Maze”");
    tester.keys(&[Key::D]);
    assert!(tester.pop() == 3 && tester.says("the first error is at pop 3"));
    tester.apply(crate::app::action::Action::Predict);
    assert!(
        tester.state().player().predict().is_asking()
            && tester.words_of(Pane::Code).iter().any(|word| word.contains("is hidden"))
    );
    tester.apply(crate::app::action::Action::AddBookmark);
    let draft = Draft::read(&tester.snapshot().to_ron()).unwrap().document;
    assert_eq!((draft.scenario().bookmarks.len(), &draft.scenario().subject), (1, &tester.snapshot().subject));
}

#[test]
fn a_crash_is_told_at_once_and_a_click_shows_its_whole_line_and_the_loop() {
    let run = Arc::clone(&recorded_run("python/maze.py").program().unwrap().run);
    let long = format!("x = [{}the_end]", "cell, ".repeat(12));
    let source = format!("{}{}{long}\n", run.source, "\n".repeat(200));
    let events =
        crate::program::events::Events::parse(&format!("{}error {} IndexError\n", run.events, source.lines().count()));
    let crashed = Run { source, events: events.unwrap(), exit: Exit::Status(1), ..Run::clone(&run) };
    let mut tester = Tester::on("maze-first");
    tester.paste(&Scenario::of_run(Arc::new(crashed)).to_ron());
    assert!(tester.pop() == 0 && tester.says("IndexError"));
    tester.click("Where it stopped");
    let words = tester.words_of(Pane::Code).concat();
    assert!(
        tester.pop() == 23 && ["stopped here", "the_end]", "popleft"].iter().all(|each| words.contains(each)),
        "{words}"
    );
}

#[test]
fn the_axes_can_be_swapped_and_that_is_saved() {
    let mut tester = on_run("python/islands.py");
    let order = |tester: &Tester| tester.state().searches().unwrap().own().projection().subscript_axes();
    assert_eq!(order(&tester), [0, 1]);
    tester.keys(&[Key::W]);
    tester.click("Swap rows and columns");
    assert_eq!(order(&tester), [1, 0]);
    assert!(tester.snapshot().to_ron().contains("swap_axes: true"));
}

#[test]
fn only_the_run_button_starts_a_program() {
    let folder = tempfile::tempdir().unwrap();
    let (source, sign) = (folder.path().join("a.py"), folder.path().join("it ran"));
    let text = format!("import os; os.mkdir({sign:?})\n{}", include_str!("../../../tests/programs/python/maze.py"));
    fs::write(&source, &text).unwrap();
    fs::write(folder.path().join("input.txt"), include_str!("../../../tests/programs/python/maze.in")).unwrap();
    let like = recorded_run("python/maze.py").program().unwrap().run.clone();
    let run = Run { source: text.clone(), name: source.display().to_string(), ..Run::clone(&like) };
    let scenario = Scenario::of_run(Arc::new(run));
    fs::write(folder.path().join("run.ron"), scenario.to_ron()).unwrap();

    let mut tester = Tester::on("maze-first");
    for pasted in [text.clone(), source.display().to_string(), scenario.to_ron(), link::write("", &scenario).unwrap()] {
        tester.paste(&pasted);
        tester.apply(WatchCommand::RunAgain);
        assert!(tester.state().watching().is_none());
    }
    for name in ["run.ron", "a.py"] {
        tester.apply(FileCommand::Chosen(Purpose::Open, Some(folder.path().join(name))));
        assert!(tester.state().watching().is_none());
    }
    assert!(matches!(tester.dialog(), Some(Dialog::Watch(_))) && tester.says("no sandbox") && !sign.exists());

    tester.click("Run");
    let before = tester.snapshot().subject;
    let has_ended = |state: &crate::app::state::AppState| {
        state.watching().unwrap().shown().is_some_and(|run| run.exit != Exit::Running)
    };
    let wait = |tester: &mut Tester, is_reached: &dyn Fn(&crate::app::state::AppState) -> bool| {
        tester.until(|state| {
            std::thread::sleep(std::time::Duration::from_millis(2));
            is_reached(state)
        });
    };
    wait(&mut tester, &|state| state.dialogs().front().is_some() || has_ended(state));
    if tester.says("Python 3 is not installed") {
        return assert!(std::env::var_os("BFSCOPE_TEST_ALL").is_none() && tester.snapshot().subject == before);
    }
    assert!(sign.exists() && tester.state().searches().unwrap().own().pops() == 23);

    fs::remove_dir(&sign).unwrap();
    fs::write(&source, text.replace("popleft", "pop")).unwrap();
    wait(&mut tester, &|state| state.watching().unwrap().changed().is_some());
    assert!(!sign.exists());
    tester.apply(NoteCommand::SetTitle("Mine".into()));
    tester.click("The source has changed: run again");
    wait(&mut tester, &|state| matches!(state.dialogs().front(), Some(Dialog::Unsaved)));
    tester.keys(&[Key::Escape]);
    tester.settle();
    assert!(tester.state().watching().is_some_and(|watching| watching.changed().is_some()), "Cancel keeps the offer");
    tester.apply(crate::app::action::Action::Undo);
    fs::write(&source, text.replace("popleft", "pop").replace("mkdir", "fspath")).unwrap();
    tester.apply(WatchCommand::RunAgain);
    wait(&mut tester, &has_ended);
    assert!(tester.state().searches().unwrap().own().is_stack());

    fs::write(folder.path().join("input.txt"), "1 2\r\n11").unwrap();
    wait(&mut tester, &|state| state.watching().unwrap().changed().is_some());
    tester.click("The input has changed: run again");
    wait(&mut tester, &has_ended);
    assert_eq!(tester.snapshot().program().unwrap().run.input, "1 2\n11\n");

    fs::remove_file(folder.path().join("input.txt")).unwrap();
    tester.apply(WatchCommand::RunAgain);
    wait(&mut tester, &|state| state.watching().unwrap().changed().is_some());
    assert_eq!(tester.state().watching().unwrap().changed(), Some(Changed::Input));
}

#[test]
fn another_array_can_be_shown_beside_visited_and_that_is_saved() {
    let mut tester = on_run("python/grazing.py");
    tester.keys(&[Key::W, Key::ArrowRight]);
    let is_shown = |tester: &Tester| tester.words_of(Pane::Visited).contains(&"came_from[2][4]".to_owned());
    assert!(is_shown(&tester));
    tester.click("came_from");
    assert!(!is_shown(&tester));
    tester.paste(&tester.snapshot().to_ron());
    assert!(!is_shown(&tester));
}

#[test]
fn the_panel_does_not_reassure_beside_a_wrong_answer() {
    let run = Arc::clone(&recorded_run("python/maze.py").program().unwrap().run);
    let mut tester = Tester::on("maze-first");
    tester.paste(&Scenario::of_run(Arc::new(Run { output: "11\n".into(), ..Run::clone(&run) })).to_ron());
    tester.keys(&[Key::W]);
    assert!(tester.says("None of the usual mistakes"));
    tester.apply(WatchCommand::JudgeBy(crate::puzzle::Kind::named("maze")));
    assert!(tester.says("prints 11 instead of 10") && !tester.says("None of the usual mistakes"));
    tester.click("It is another problem");
    assert!(!tester.says("prints 11 instead of 10"));
}
