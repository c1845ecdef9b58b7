//! A teacher's own questions.

use egui::{Event, Key};
use itertools::Itertools as _;

use super::Tester;
use super::clicker::{presenting, slide, slides};
use crate::app::action::Action;
use crate::app::command::FileCommand;
use crate::app::document::{NoteCommand, QuestionText};
use crate::app::lesson::StepCommand;
use crate::app::state::AppState;
use crate::scenario::{StepSize, bundled};
use crate::testing::{ANY, en, fixture, mentions};

fn opened() -> AppState {
    let mut state = presenting(bundled::first());
    state.apply(FileCommand::paste(fixture("version-5.ron")));
    state
}

#[test]
fn the_clicker_asks_and_then_reveals_each_even_at_the_start_and_page_up_undoes_that() {
    for &size in StepSize::ALL {
        let seen = slides(&mut opened(), size).into_iter().map(|slide| slide.story).collect_vec();
        let answer = en!("quiz-answer", answer = ANY);
        let asked = seen.into_iter().filter(|story| story.contains('?') || mentions(story, &answer)).collect_vec();
        let expected = [
            "What holds the states that wait?".to_owned(),
            en!("quiz-answer", answer = "2)  A queue") + ". Oldest first.",
            "How deep is the goal?".to_owned(),
            format!("Two more pops. {}.", en!("quiz-answer", answer = 3)),
        ];
        assert_eq!(asked, expected, "{size:?}");
    }
    for has_trail in [true, false] {
        let seen = slides(&mut opened(), StepSize::Pop);
        let mut state = opened();
        if has_trail {
            drop(slides(&mut state, StepSize::Pop));
        } else {
            state.apply(StepCommand::Seek(u32::MAX.into()));
        }
        for expected in seen.iter().rev().skip(1) {
            state.apply(StepCommand::PreviousSlide);
            assert_eq!(&slide(&state), expected, "{has_trail}");
        }
    }
}

#[test]
fn a_choice_is_judged_and_counts_once() {
    let mut app = Tester::on("log-first");
    app.apply(FileCommand::paste(fixture("version-5.ron")));
    app.keys(&[Key::N, Key::T, Key::End]);
    assert_eq!(app.pop(), 0);
    assert!(app.says("What holds"));
    let answer = en!("quiz-answer", answer = "2)  A queue");
    let score = en!("quiz-score", right = 0, asked = 1);
    app.click("1)  A stack");
    assert!(app.says(&format!("{} {answer}.", en!("quiz-wrong"))));
    assert!(app.says(&score));
    app.keys(&[Key::ArrowLeft, Key::Num2]);
    assert!(app.says(&format!("{} {answer}.", en!("quiz-right"))));
    assert!(app.says(&score));
    app.keys(&[Key::ArrowLeft, Key::Escape]);
    assert_eq!(app.pop(), 0);
    assert!(!app.is_asking());
}

/// Types over all that is in the field that the message `field_id` names.
fn fill(app: &mut Tester, field_id: &str, text: &str) {
    app.click_message(field_id);
    app.chord(egui::Modifiers::COMMAND, Key::A);
    app.event(Event::Text(text.to_owned()));
}

#[test]
fn one_is_written_in_the_notes_panel_in_two_languages() {
    let mut app = Tester::on("log-first");
    app.keys(&[Key::ArrowRight, Key::M, Key::Escape]);
    app.click_message("ask-nothing");
    app.click_message("ask-own");
    app.event(Event::Text("How many wait?".to_owned()));
    fill(&mut app, "lesson-answer", "One");
    app.click_message("lesson-add-choice");
    assert!(app.says(&en!("lesson-blank-choice", number = 2)));
    app.event(Event::Text("Two".to_owned()));
    assert!(!app.says(&en!("lesson-blank-choice", number = ANY)));
    app.click(&en!("lesson-right", number = 2));
    app.click_message("lesson-translate");
    app.keys(&[Key::K]);
    fill(&mut app, "lesson-question", "몇 개가 기다리나요?");
    let saved = crate::scenario::read(app.snapshot().to_ron().as_bytes(), None).unwrap().scenario;
    let own = saved.bookmarks[0].own_question().unwrap();
    assert_eq!([own.question.get("en"), own.question.get("ko")], ["How many wait?", "몇 개가 기다리나요?"]);
    assert_eq!([own.choices[0].get("en"), own.right_answer().get("ko")], ["One", "Two"]);
}

#[test]
fn play_stops_at_a_question_that_lies_behind_a_note() {
    let mut state = opened();
    state.apply(StepCommand::Seek(1.into()));
    state.apply(NoteCommand::AddBookmark);
    state.apply(NoteCommand::Delete(0));
    state.apply(StepCommand::Seek(0.into()));
    state.apply(Action::Play);
    state.tick(60.0);
    assert_eq!(state.cursor().pop, 2);
    assert!(state.player().predict().is_asking());
}

#[test]
fn a_step_back_never_asks_one_that_has_been_deleted_or_undone() {
    for undoes in [false, true] {
        let mut state = opened();
        state.apply(NoteCommand::SetQuestionText(0, QuestionText::Question, "Gone?".into()));
        state.apply(Action::Forward);
        assert_eq!(state.narration().story().headline, "Gone?");
        state.apply(Action::Forward);
        if undoes {
            state.apply(Action::Undo);
        } else {
            state.apply(NoteCommand::Delete(0));
        }
        state.apply(Action::Back);
        assert_ne!(state.narration().story().headline, "Gone?");
    }
}
