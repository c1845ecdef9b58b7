//! A teacher with a clicker, and a class that predicts.

use egui::{Event, Key, Modifiers};
use egui_kittest::kittest::Queryable as _;
use itertools::Itertools as _;

use super::{Tester, primary_button};
use crate::app::action::Action;
use crate::app::command::{Command, FileCommand};
use crate::app::document::{Document, NoteCommand};
use crate::app::lesson::StepCommand;
use crate::app::screen::{Prefs, Purpose};
use crate::app::state::AppState;
use crate::picture::Pane;
use crate::scenario::{self, Bookmark, Question, StepSize, View, bundled};
use crate::search::Cursor;
use crate::study::Quiz;
use crate::testing::{boards, en, recorded, settings};

pub(super) fn presenting(lesson: &std::sync::Arc<scenario::Lesson>) -> AppState {
    let mut state = AppState::new(Document::of_lesson(lesson), None, None, Prefs::default(), None);
    state.apply(Action::Present);
    state
}

/// What the class sees between two presses of the clicker.
#[derive(Debug, PartialEq)]
pub(super) struct Slide {
    pub lesson: String,
    cursor: Cursor,
    view: View,
    is_asking: bool,
    pub story: String,
}

pub(super) fn slide(state: &AppState) -> Slide {
    Slide {
        lesson: state.player().lesson().map(|lesson| lesson.name()).unwrap_or_default(),
        cursor: state.cursor(),
        view: state.scenario().view,
        is_asking: state.player().predict().is_asking(),
        story: state.narration().story().text(),
    }
}

pub(super) fn asks(bookmark: &Bookmark) -> bool {
    bookmark.question.is_some() || bookmark.own_question().is_some()
}

/// Every slide from here to the end of the course.
pub(super) fn slides(state: &mut AppState, size: StepSize) -> Vec<Slide> {
    let mut seen = Vec::new();
    while seen.last() != Some(&slide(state)) {
        seen.push(slide(state));
        state.apply(StepCommand::SetSize(size));
        state.apply(StepCommand::NextSlide);
    }
    seen
}

#[test]
fn page_up_undoes_page_down_through_the_whole_course_and_no_step_size_skips_a_note_or_a_question() {
    let bookmarks =
        bundled::COURSE.lessons().iter().flat_map(|lesson| lesson.scenario.bookmarks.to_vec()).collect_vec();

    for &size in StepSize::ALL {
        let mut state = presenting(&bundled::COURSE.lessons()[0]);
        let seen = slides(&mut state, size);
        let questions = seen.iter().filter(|slide| slide.is_asking).count();
        assert_eq!(questions, bookmarks.iter().filter(|bookmark| asks(bookmark)).count(), "{size:?}");
        for bookmark in &bookmarks {
            let note = bookmark.note.get("en");
            assert!(seen.iter().any(|slide| slide.story.contains(note)), "{note}");
        }
        for expected in seen.iter().rev().skip(1) {
            if state.cursor() == Cursor::default() {
                let usual = state.player().lesson().unwrap().scenario.step;
                state.apply(StepCommand::SetSize(usual));
            }
            state.apply(StepCommand::PreviousSlide);
            assert_eq!(&slide(&state), expected, "{size:?}");
        }
    }
}

#[test]
fn page_up_meets_the_same_slides_when_the_way_there_was_skipped() {
    let seen = slides(&mut presenting(&bundled::COURSE.lessons()[0]), StepSize::Pop);
    let mut state = presenting(bundled::COURSE.lessons().iter().last().unwrap());
    state.apply(Action::Last);
    for expected in seen.iter().rev().skip(1) {
        state.apply(StepCommand::SetSize(StepSize::Pop));
        state.apply(StepCommand::PreviousSlide);
        let now = slide(&state);
        assert_eq!(now.lesson, expected.lesson);
        assert_eq!(now.cursor, expected.cursor, "{}", now.lesson);
        assert_eq!(now.view, expected.view);
    }
}

#[test]
fn page_up_brings_back_the_view_that_the_teacher_had_chosen() {
    let mut app = Tester::on("log-two-directions");
    app.apply(StepCommand::Seek(3.into()));
    app.apply(Command::SetView(View::PerCell));
    app.keys(&[Key::F5, Key::PageDown]);
    assert_eq!(app.state().scenario().view, View::Stacked);
    app.keys(&[Key::PageUp]);
    assert_eq!((app.pop(), app.state().scenario().view), (3, View::PerCell));
}

#[test]
fn a_key_clears_the_hover_until_the_mouse_moves() {
    let mut app = Tester::on("log-first");
    let cell = app.cell(Pane::Visited, 1, 1);
    for (event, is_pointed) in [
        (Event::PointerMoved(cell), true),
        (super::key_down(Modifiers::NONE, Key::PageDown), false),
        (Event::PointerMoved(cell + egui::Vec2::X), true),
    ] {
        app.event(event);
        assert_eq!(app.state().view_state().pointed.is_some(), is_pointed);
    }
}

#[test]
fn present_ends_when_full_screen_does() {
    let mut state = presenting(bundled::first());
    for _ in 0..2 {
        state.apply(Command::LeftFullScreen);
        assert!(!state.workspace().is_presenting());
    }
}

#[test]
fn every_question_has_at_least_two_choices() {
    let mut asked = 0;
    for (board, mut rng) in boards(8, 12) {
        let recording = recorded(&board, &settings(board.kind, &mut rng));
        for (pop, &question) in itertools::iproduct!(1..=recording.pops().min(6), Question::ALL) {
            match Quiz::about(&recording, pop, question) {
                Some(quiz) => assert!(quiz.choices.len() >= 2),
                None => assert!(recording.pop(pop).attempts.is_empty()),
            }
            asked += 1;
        }
    }
    assert!(asked > 300);
}

#[test]
fn a_question_counts_once_and_cannot_be_got_round() {
    let mut app = Tester::on("log-corners");
    app.keys(&[Key::P]);
    let asked = app.state().cursor();
    app.keys(&[Key::End, Key::D, Key::G]);
    app.event(Event::Text("9".into()));
    app.keys(&[Key::Enter]);
    assert_eq!(app.state().cursor(), asked);
    assert!(app.is_asking());

    app.keys(&[Key::Num1, Key::N]);
    assert_eq!((app.pop(), app.state().player().predict().score()), (1, Some((0, 1))));
    app.keys(&[Key::ArrowLeft, Key::Num1, Key::Num3, Key::ArrowRight, Key::N]);
    assert!(app.pop() <= 2);
    assert!(app.is_asking());
    assert_eq!(app.state().player().predict().score(), Some((0, 1)));

    app.apply(Action::NextLesson);
    assert!(app.says(&en!("quiz-final-score", right = 0, asked = 1)));
}

#[test]
fn a_double_click_on_next_note_does_not_answer_the_question_and_the_button_stays_put() {
    let mut app = Tester::on("log-corners");
    let button = app.harness.get_by_label(&en!("action-next-note")).rect();
    let pos = button.center();
    app.event(Event::PointerMoved(pos));
    for pressed in [true, false, true, false] {
        app.harness.event(primary_button(pos, pressed));
    }
    app.settle();
    assert!(app.is_asking());
    assert_eq!(app.harness.get_by_label(&en!("offer-reveal")).rect(), button);
}

/// Saves to `path`, and returns the pop and the view at which that file opens.
fn save(app: &mut Tester, path: &std::path::Path) -> (u32, View) {
    app.apply(FileCommand::Chosen(Purpose::Save, Some(path.to_owned())));
    let scenario = scenario::read(&std::fs::read(path).unwrap(), None).unwrap().scenario;
    (scenario.cursor.pop, scenario.view)
}

#[test]
fn a_lesson_opens_at_its_start_wherever_it_was_saved_unless_its_author_says_otherwise() {
    let mut app = Tester::on("log-two-directions");
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.ron");
    app.keys(&[Key::N, Key::N, Key::N]);
    assert_eq!((app.pop(), app.snapshot().view), (4, View::Stacked));
    assert_eq!(save(&mut app, &path), (0, View::Layers));

    app.keys(&[Key::L]);
    app.click_message("lesson-opens-at-start");
    app.click_message("lesson-open-here");
    assert!(app.is_unsaved());
    app.keys(&[Key::End]);
    assert_eq!(save(&mut app, &path), (4, View::Stacked));

    // As an old file is, it is opened at its pop and keeps it.
    app.apply(FileCommand::Chosen(Purpose::Open, Some(path.clone())));
    assert_eq!(app.pop(), 4);
    app.apply(NoteCommand::SetTitle("again".into()));
    app.keys(&[Key::Home]);
    assert_eq!(save(&mut app, &path), (4, View::Stacked));
}

#[test]
fn predict_keeps_a_notes_open_question_shows_each_opening_note_and_lets_page_up_out_of_a_lesson() {
    let mut state = presenting(bundled::named("coins-both-fall").unwrap());
    state.apply(Action::NextNote);
    let asked = slide(&state);
    state.apply(Action::Predict);
    assert!(state.player().predict().is_asking());
    assert_eq!(state.cursor(), asked.cursor);

    state.apply(Action::NextLesson);
    assert!(slide(&state).story.contains(state.scenario().notes.get("en")));
    state.apply(StepCommand::NextSlide);
    state.apply(Action::First);
    state.apply(StepCommand::PreviousSlide);
    state.apply(StepCommand::PreviousSlide);
    assert_eq!(slide(&state).lesson, "coins-both-fall");
}

#[test]
fn the_teachers_next_key_puts_the_rules_away() {
    let mut app = Tester::on("walls-forget-broken");
    app.keys(&[Key::F, Key::R, Key::PageDown]);
    assert_eq!((app.dialog(), app.pop()), (None, 0));
    app.keys(&[Key::R, Key::N]);
    assert!(app.dialog().is_none());
    assert!(app.pop() > 0);
}
