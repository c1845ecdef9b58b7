//! The player alone, with no window.

use std::fmt::Write as _;
use std::sync::Arc;

use super::courses::Courses;
use super::player::{Player, PlayerEvent};
use super::remark::Remark;
use super::stepping::StepCommand;
use crate::app::document::{Document, NoteCommand, Origin, Session};
use crate::program::events::Events;
use crate::scenario::{Program, Scenario, Subject, bundled};
use crate::search::Cursor;
use crate::study::Searches;
use crate::testing::{FIRST_LOG, scenario};
use crate::text::Lang;

fn player_of(document: Document) -> Player {
    Player::new(Session::new(document), Courses::default())
}

fn on_a_board() -> Player {
    player_of(Document::new(scenario(FIRST_LOG, "log", ""), Origin::Unsaved(None)))
}

/// Does what the app does: opens the lessons that the player asks for. Returns what it has said.
fn serve(player: &mut Player) -> Vec<Remark> {
    let mut remarks = Vec::new();
    while let Some(event) = player.next_event() {
        match event {
            PlayerEvent::Say(remark) => remarks.push(remark),
            PlayerEvent::Dismiss => {}
            PlayerEvent::Open(document, arrival) => _ = player.show(Session::new(*document), arrival),
        }
    }
    remarks
}

/// What a class sees: the lesson, the moment, and whether a question is open.
fn place(player: &Player) -> (String, Cursor, bool) {
    (player.lesson().unwrap().name(), player.cursor(), player.predict().is_asking())
}

#[test]
fn each_slide_back_undoes_a_slide_forward_even_between_lessons() {
    let lessons = bundled::COURSE.lessons();
    let mut player = player_of(Document::of_lesson(&lessons[0]));
    let mut passed = Vec::new();
    while player.lesson().as_ref() != Some(&lessons[2]) {
        passed.push(place(&player));
        player.apply(StepCommand::NextSlide);
        serve(&mut player);
    }
    while let Some(earlier) = passed.pop() {
        player.apply(StepCommand::PreviousSlide);
        serve(&mut player);
        assert_eq!(place(&player), earlier);
    }
}

#[test]
fn the_player_stays_until_it_is_shown_the_next_lesson() {
    let lessons = bundled::COURSE.lessons();
    let mut player = player_of(Document::of_lesson(&lessons[0]));
    player.next_lesson();
    let Some(PlayerEvent::Open(document, _)) = player.next_event() else { panic!("it asks for a lesson") };
    assert_eq!(document.scenario(), &lessons[1].scenario);
    assert_eq!(player.lesson().as_ref(), Some(&lessons[0]));
}

#[test]
fn the_last_lesson_leads_nowhere() {
    let mut player = player_of(Document::of_lesson(bundled::COURSE.lessons().last().unwrap()));
    player.next_lesson();
    assert_eq!(serve(&mut player), [Remark::NoMoreLessons]);
}

#[test]
fn predict_refuses_to_look_ahead() {
    let mut player = on_a_board();
    player.toggle_predict();
    let asked_at = player.cursor();
    player.apply(StepCommand::Seek(9.into()));
    assert_eq!(serve(&mut player), [Remark::HiddenWhilePredicting]);
    assert_eq!(player.cursor(), asked_at);
}

#[test]
fn another_search_ends_the_selection_the_hunt_and_the_score_but_a_new_title_does_not() {
    let stack = scenario(FIRST_LOG, "log", "stack").search().clone();
    let mut player = on_a_board();
    // Two states wait after this pop, so Predict asks which of them is next.
    player.seek(2.into());
    player.toggle_predict();
    let right = player.predict().open_question().unwrap().quiz.right[0];
    player.apply(StepCommand::Answer(right));
    player.select_next();
    let (jobs, _) = player.jobs_mut();
    jobs.hunter.start(&stack, 1);

    player.change(|session| NoteCommand::SetTitle("Mine".into()).apply(session, Lang::En, false)).unwrap();
    assert!(player.selection().is_any());
    assert!(player.jobs().hunter.is_running());
    assert_eq!(serve(&mut player), []);

    player.change(|session| session.search_with(stack.settings, true));
    assert!(!player.selection().is_any());
    assert!(!player.jobs().hunter.is_running());
    assert_eq!(serve(&mut player), [Remark::FinalScore { right: 1, asked: 1 }]);
}

/// A program that has made so many pops in a binary tree, whose root has the number `root`.
fn tree_program(root: u32, pops: u32) -> Program {
    let mut records = format!("site 0 push-back 1 q\nsite 1 pop-front 2 q\nsite 2 push-back 3 q\n0 0 {root}\n");
    for node in 0..pops {
        let left = root + 2 * node + 1;
        writeln!(records, "1 0 {}\n2 0 {left}\n2 0 {}", root + node, left + 1).unwrap();
    }
    program_of(&records)
}

fn program_of(records: &str) -> Program {
    let any_run = &bundled::PROGRAMS.lessons()[0].scenario.program().unwrap().run;
    Program::new(Arc::new(any_run.with_events(Events::parse(records).unwrap())))
}

fn follow(player: &mut Player, program: Program) {
    let searches = Searches::of_program(&program, true);
    player.follow_run(program, searches);
}

/// A program that has walked so many cells along the second row of an array that is far too large.
fn row_program(pops: u32) -> Program {
    let mut records = "site 0 push-back 1 q\nsite 1 pop-front 2 q\nsite 2 write 3 seen r c\nsite 3 push-back 4 q\n\
                       array 1 0 999 999\n2 1 1 0 1\n0 0 1 0\n"
        .to_owned();
    for col in 0..pops {
        let next = col + 1;
        writeln!(records, "1 0 1 {col}\n2 1 1 {next} 1\n3 0 1 {next}").unwrap();
    }
    program_of(&records)
}

#[test]
fn the_selection_stays_on_its_state_when_a_run_reaches_further_into_its_array() {
    let scenario = Scenario::about(Subject::Run(row_program(20)));
    let mut player = player_of(Document::new(scenario, Origin::Unsaved(None)));
    player.seek(3.into());
    player.select_next();
    let before = player.selection().selected().unwrap().state;

    follow(&mut player, row_program(40));
    let after = player.selection().selected().unwrap().state;
    assert_ne!(after, before);
    assert_eq!(after, player.searches().unwrap().own().popped(3).state);
    assert_eq!(player.selection().route().unwrap().states.last(), Some(&after));
}

#[test]
fn a_run_that_grows_keeps_the_selection_the_question_and_the_score_unless_its_past_changes() {
    let scenario = Scenario::about(Subject::Run(tree_program(0, 5)));
    let mut player = player_of(Document::new(scenario, Origin::Unsaved(None)));
    player.seek(2.into());
    player.toggle_predict();
    let right = player.predict().open_question().unwrap().quiz.right[0];
    player.apply(StepCommand::Answer(right));
    player.select_next();

    follow(&mut player, tree_program(0, 9));
    assert_eq!(player.searches().unwrap().pops(), 9);
    assert!(player.selection().is_any());
    assert!(player.predict().asking().unwrap().is_revealed);
    assert_eq!(serve(&mut player), []);

    follow(&mut player, tree_program(100, 12));
    assert!(!player.selection().is_any());
    assert_eq!(serve(&mut player), [Remark::FinalScore { right: 1, asked: 1 }]);
}
