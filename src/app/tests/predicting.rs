//! A question never scores an answer that was on screen, and a note is never shown as true of another search.

use egui::Key;

use super::Tester;
use super::words::symbol_name;
use crate::app::action::Action;
use crate::app::command::{FileCommand, Request, WhatIfCommand};
use crate::app::document::{Document, NoteCommand, Origin};
use crate::app::lesson::StepCommand;
use crate::app::screen::{LongText, Prefs, TraceForm};
use crate::app::state::AppState;
use crate::picture::{Pane, Pointed, Spot};
use crate::scenario::{Ask, Question, Scenario, bundled};
use crate::search::Settings;
use crate::study::Choice;
use crate::testing::{ANY, FIRST_LOG, en, fixture, mentions, scenario};

fn on(scenario: Scenario) -> AppState {
    AppState::new(Document::new(scenario, Origin::Unsaved(None)), None, None, Prefs::default(), None)
}

fn on_lesson(name: &str) -> AppState {
    AppState::new(Document::of_lesson(bundled::named(name).unwrap()), None, None, Prefs::default(), None)
}

fn predicting_at(pop: u32) -> AppState {
    let mut state = on(scenario(FIRST_LOG, "log", ""));
    state.apply(StepCommand::Seek(pop.into()));
    state.apply(Action::Predict);
    state
}

fn what_if(state: &mut AppState, variation: &str) {
    let schema = state.scenario().kind().unwrap().schema();
    let mut settings = Settings::plain(schema);
    settings.set_variations(schema, &[variation]).unwrap();
    state.apply(WhatIfCommand::Set(settings));
}

fn answer_rightly(state: &mut AppState) {
    for choice in state.player().predict().open_question().unwrap().quiz.right.clone() {
        state.apply(StepCommand::Answer(choice));
    }
    if state.player().predict().is_asking() {
        state.apply(Action::Forward);
    }
}

fn open_question(state: &AppState) -> Option<(u32, Option<Question>)> {
    state.player().predict().open_question().map(|asking| (asking.quiz.revealed_at.pop, asking.quiz.kind()))
}

fn story(state: &AppState) -> String {
    state.narration().story().text()
}

#[test]
fn page_up_asks_about_a_pop_that_was_on_screen_without_scoring_it() {
    let mut state = predicting_at(5);
    state.apply(StepCommand::PreviousSlide);
    assert_eq!(open_question(&state).unwrap().0, 5);
    answer_rightly(&mut state);
    assert_eq!(state.player().predict().score(), None);

    state.apply(StepCommand::NextSlide);
    answer_rightly(&mut state);
    assert_eq!(state.player().predict().score(), Some((1, 1)));
}

#[test]
fn page_up_and_page_down_come_back_to_the_question_that_was_open() {
    let mut state = predicting_at(2);
    for _ in 0..6 {
        let asked = open_question(&state);
        state.apply(StepCommand::PreviousSlide);
        while open_question(&state).is_none_or(|(pop, _)| pop < asked.unwrap().0) {
            state.apply(StepCommand::NextSlide);
        }
        assert_eq!(open_question(&state), asked);
        state.apply(Action::OtherQuestion);
    }
}

#[test]
fn another_question_is_never_one_whose_answer_the_last_has_shown() {
    let mut state = predicting_at(1);
    for _ in 0..9 {
        let shown = state.cursor();
        state.apply(Action::OtherQuestion);
        assert!(state.player().predict().open_question().unwrap().quiz.asked_at >= shown, "{shown:?}");
    }
    answer_rightly(&mut state);
    assert_eq!(state.player().predict().score(), Some((1, 1)));
}

#[test]
fn predict_goes_on_with_the_correct_search_when_the_changed_one_has_ended() {
    let mut state = on_lesson("log-forget-dir");
    let (right, changed) = state.searches().unwrap().compared().map(|(a, b)| (a.pops(), b.pops())).unwrap();
    assert!(changed + 1 < right);
    state.apply(StepCommand::Seek(changed.into()));
    state.apply(Action::Predict);
    assert_eq!(open_question(&state).map(|(pop, _)| pop), Some(changed + 1));
    assert!(story(&state).starts_with(&en!("side-keeps", axis = "the direction")), "{}", story(&state));
    answer_rightly(&mut state);
    assert_eq!(state.player().predict().score(), Some((1, 1)));
}

#[test]
fn the_sentence_says_when_it_is_about_the_correct_search() {
    let mut state = on(scenario(FIRST_LOG, "log", "forget-dir"));
    let changed = state.searches().unwrap().own().pops();
    state.apply(StepCommand::Seek((changed + 1).into()));
    let story = story(&state);
    let sentence = story.strip_prefix(&en!("side-keeps", axis = "the direction")).expect(&story);
    assert!(mentions(sentence, &en!("step-taken", pop = ANY, state = ANY, depth = ANY)), "{story}");
}

fn copied_link(state: &mut AppState) -> String {
    state.apply(FileCommand::CopyLinkFor(String::new()));
    let copied = state.take_requests().into_iter().find_map(|request| match request {
        Request::Copy { text, .. } => Some(text),
        _ => None,
    });
    copied.unwrap()
}

#[test]
fn a_link_that_is_copied_at_a_question_opens_at_that_question() {
    // The three kinds of question about the search, then one of a lesson, and then a teacher's own.
    let mut questions = vec![predicting_at(2), predicting_at(2), predicting_at(2), on_lesson("maze-first")];
    for (turns, state) in questions.iter_mut().take(3).enumerate() {
        for _ in 0..turns {
            state.apply(Action::OtherQuestion);
        }
    }
    questions.push(on(crate::scenario::read(&fixture("version-5.ron"), None).unwrap().scenario));
    for mut state in questions {
        while !state.player().predict().is_asking() {
            state.apply(Action::NextNote);
        }
        let mut opened = on_lesson("log-first");
        opened.apply(FileCommand::paste(copied_link(&mut state).into_bytes()));
        opened.tick(0.0);
        assert_eq!(story(&opened), story(&state));

        state.apply(Action::Forward);
        opened.apply(Action::Forward);
        assert_eq!(story(&opened), story(&state));
    }
}

#[test]
fn a_note_of_the_search_before_what_if_does_not_come_with_an_answer_or_a_path() {
    let lesson = r#"(version: 1, puzzle: "maze", board: ["111", "111"],
        bookmarks: [(pop: 3, question: "queued", note: "Nothing is queued twice."), (pop: 7, note: "Six pops did it.")])"#;
    let mut state = on(crate::scenario::read(lesson.as_bytes(), None).unwrap().scenario);
    what_if(&mut state, "mark-on-pop");
    state.apply(Action::NextNote);
    state.apply(Action::NextNote);
    assert!(state.player().predict().asking().unwrap().is_revealed);
    assert!(!story(&state).contains("Nothing is queued twice."), "{}", story(&state));

    state.apply(Action::Last);
    state.apply(NoteCommand::MoveHere(1));
    what_if(&mut state, "drain,mark-on-pop,unmarked-start");
    what_if(&mut state, "none");
    state.apply(Action::Path);
    assert!(!story(&state).contains("Six pops did it."), "{}", story(&state));
}

#[test]
fn a_step_back_into_a_lesson_brings_no_question_of_the_search_that_it_had_under_what_if() {
    let mut state = on_lesson("maze-first");
    state.apply(Action::Present);
    what_if(&mut state, "stack");
    while state.player().lesson().unwrap().name() == "maze-first" {
        state.apply(StepCommand::NextSlide);
    }
    for _ in 0..40 {
        state.apply(StepCommand::PreviousSlide);
        let searches = state.searches().unwrap();
        let Some(asking) = state.player().predict().asking().filter(|asking| !asking.is_own()) else { continue };
        let asked_anew =
            crate::study::Quiz::about(searches.own(), asking.quiz.revealed_at.pop, asking.quiz.kind().unwrap());
        assert_eq!(Some(&asking.quiz), asked_anew.as_ref());
    }
}

#[test]
fn run_until_opens_on_a_trace_that_has_no_possible_state() {
    let mut app = Tester::on("log-first");
    let trace = LongText::new("0 9 9 0\n1 9 8 0\n");
    app.apply(WhatIfCommand::CheckTrace(TraceForm { trace, columns: "depth,row,col,dir".to_owned() }));
    assert_eq!(app.state().searches().unwrap().recordings()[1].pops(), 0);
    app.apply(StepCommand::Click(Some(Pointed::State(Spot { side: 1, state: 0, entry: None }))));
    app.apply(Action::Until);
    assert!(app.says(&en!("until-cell", piece = ANY, cell = "(0, 0)")));
}

#[test]
fn a_question_of_the_teachers_comes_back_when_its_kind_is_changed_back() {
    let mut state = on(crate::scenario::read(&fixture("version-5.ron"), None).unwrap().scenario);
    let written = state.scenario().bookmarks[1].question.clone();
    for other in [Some(Ask::Search(Question::Queued)), None] {
        state.apply(NoteCommand::SetQuestion(1, other));
    }
    state.apply(StepCommand::Seek(1.into()));
    state.apply(NoteCommand::MoveHere(1));
    state.apply(NoteCommand::SetQuestion(1, Some(Ask::Own(std::sync::Arc::default()))));
    assert_eq!(state.scenario().bookmarks[1].question, written);

    state.apply(NoteCommand::Delete(1));
    state.apply(NoteCommand::AddBookmark);
    state.apply(NoteCommand::SetQuestion(1, Some(Ask::Own(std::sync::Arc::default()))));
    assert_eq!(state.scenario().bookmarks[1].own_question().unwrap().question.get("en"), "");
}

#[test]
fn an_exported_question_has_its_choices() {
    let folder = tempfile::tempdir().unwrap();
    let own = String::from_utf8(fixture("version-5.ron")).unwrap();
    let of_search = scenario(FIRST_LOG, "log", "").to_ron();
    let none = en!("choice-none");
    let cases: [(&str, &[Key], &str); 2] = [(&own, &[Key::N], "A stack"), (&of_search, &[Key::P], &none)];
    for (index, (file, keys, choice)) in cases.into_iter().enumerate() {
        let mut app = Tester::on("log-first");
        app.paste(file);
        app.keys(keys);
        app.keys(&[Key::X]);
        app.click("SVG");
        app.click_message("export-go");
        let path = folder.path().join(format!("{index}.svg"));
        app.type_path(&path);
        let picture = std::fs::read_to_string(path).unwrap();
        let words = picture.split("</text>").filter_map(|part| part.rsplit('>').next()).collect::<Vec<_>>();
        assert!(words.iter().any(|line| line.contains(choice)), "{choice} in {words:?}");
    }
}

/// Whether a headline says that its state is never queued, popped or reached.
fn says_never(headline: &str) -> bool {
    let ids = ["why-never", "history-shared", "history-stray", "history-left-waiting", "history-never-reached"];
    ids.into_iter().any(|id| mentions(headline, &en!(id, other = ANY, pop = ANY, depth = ANY, queued = ANY)))
}

#[test]
fn a_click_in_fire_picks_whoever_comes_to_the_cell() {
    let mut app = Tester::on("log-first");
    app.paste("3 7\n#######\n#F.#J..\n#######");
    for pane in [Pane::Board, Pane::Visited] {
        for (col, who) in [(5, symbol_name("fire", "J")), (2, symbol_name("fire", "F"))] {
            for pop in [0, 1] {
                app.apply(StepCommand::Seek(pop.into()));
                app.click_cell(pane, 1, col);
                let headline = app.state().narration().story().headline;
                assert!(headline.contains(&who), "{pane:?} at pop {pop}: {headline}");
                assert!(!says_never(&headline), "{pane:?} at pop {pop}: {headline}");
            }
        }
    }
}

#[test]
fn a_cells_tip_gives_the_reason_that_its_headline_gives() {
    let mut app = Tester::on("log-first");
    app.apply(FileCommand::paste(scenario("11101\n00100\n00111", "maze", "").to_ron().into_bytes()));
    for (row, col) in [(0, 4), (2, 3), (1, 0), (0, 0)] {
        let pointer = app.cell(Pane::Board, row, col);
        let tip = app.tip_at(pointer);
        app.drag(&[pointer]);
        let headline = app.state().narration().story().headline;
        let (_, reason) = headline.split_once(": ").unwrap();
        assert!(tip.contains(reason), "{headline} and {tip}");
    }
}

#[test]
fn a_click_answers_a_question_about_the_fires_moves() {
    for pane in [Pane::Board, Pane::Visited] {
        let mut app = Tester::on("log-first");
        app.paste("3 7\n#######\n#F.#J..\n#######");
        app.keys(&[Key::P, Key::T]);
        assert_eq!(open_question(app.state()), Some((1, Some(Question::Queued))));
        app.click_cell(pane, 1, 2);
        let asking = app.state().player().predict().open_question().unwrap();
        assert_eq!((asking.picks.len(), &asking.picks), (1, &asking.quiz.right), "{pane:?}");
    }
}

#[test]
fn a_lessons_question_that_page_up_comes_to_from_its_answer_does_not_score() {
    let mut state = on_lesson("maze-first");
    state.apply(StepCommand::Seek(u32::MAX.into()));
    for _ in 0..4 {
        state.apply(StepCommand::PreviousSlide);
    }
    answer_rightly(&mut state);
    assert_eq!(state.player().predict().score(), None);
}

#[test]
fn predict_says_that_the_changed_search_has_ended() {
    let mut state = on_lesson("walls-forget-broken");
    let last = state.searches().unwrap().own().pops();
    state.apply(StepCommand::Seek((last - 1).into()));
    state.apply(Action::Predict);
    state.apply(Action::Forward);
    assert!(mentions(&story(&state), &en!("side-ended-changed", ending = ANY)), "{}", story(&state));
}

#[test]
fn a_picture_of_a_repeated_question_does_not_say_that_it_does_not_count() {
    let mut state = predicting_at(5);
    state.apply(StepCommand::PreviousSlide);
    assert!(story(&state).contains(&en!("quiz-repeat")));
    assert!(!state.narration().story_without_buttons().text().contains(&en!("quiz-repeat")));
}

#[test]
fn a_teachers_question_is_not_judged_by_the_key_of_another_search() {
    let lesson = r#"(version: 5, puzzle: "maze", board: ["111", "111"],
        bookmarks: [(pop: 3, ask: (question: "Does a cell wait twice?", choices: ["No", "Yes"], right: 1))])"#;
    let answered = |variation, choice| {
        let mut state = on(crate::scenario::read(lesson.as_bytes(), None).unwrap().scenario);
        what_if(&mut state, variation);
        state.apply(Action::NextNote);
        state.apply(StepCommand::Answer(Choice::Nth(choice)));
        assert!(state.player().predict().asking().unwrap().is_revealed);
        (state.narration().story().headline, state.player().predict().score())
    };
    let answer = en!("quiz-answer", answer = "1)  No");
    assert_eq!(answered("none", 0), (format!("{} {answer}.", en!("quiz-right")), Some((1, 1))));
    assert_eq!(answered("none", 1), (format!("{} {answer}.", en!("quiz-wrong")), Some((0, 1))));
    let unjudged = (en!("quiz-stale-answer", answer = "1)  No") + ".", None);
    assert_eq!(answered("mark-on-pop", 0), unjudged);
    assert_eq!(answered("mark-on-pop", 1), unjudged);
}
