//! When a program is judged, and when it is not.

use std::sync::Arc;

use super::{answering, judged_as, run_of, verdict, walk};
use crate::program::events::Run;
use crate::scenario::Scenario;
use crate::study::{Verdict, Withheld};
use crate::testing::{ANY, en, kind_named, mentions, recorded_run, searched};
use crate::text::Lang;

fn printing(output: &str, program: &str) -> Scenario {
    Scenario::of_run(Arc::new(Run { output: output.into(), ..Run::clone(&run_of(&recorded_run(program))) }))
}

#[test]
fn a_puzzle_that_only_fits_is_offered_and_judges_nothing() {
    let searches = searched(&printing("23\n", "python/maze.py"));
    assert_eq!(searches.verdict().offers(), [kind_named("maze")]);
    assert_eq!(searches.first_error_at(), None);
    assert_eq!(Lang::En.verdict_on_run(&searches), None);
    assert_eq!(searches.recordings().len(), 1);
}

#[test]
fn a_program_that_tests_after_the_pop_is_not_wrong_for_what_it_queues() {
    assert_eq!(verdict("maze", recorded_run("python/tested_late.py")), Some(None));
    // Its answer is still judged, after the last of its own pops.
    assert_eq!(verdict("maze", printing("7\n", "python/tested_late.py")), Some(Some(27)));
}

#[test]
fn a_state_off_the_board_is_not_drawn_on_it() {
    let searches = searched(&recorded_run("python/tested_late.py"));
    assert_eq!(Lang::En.state(searches.own().axes(), searches.own().popped(5).state), "(0, -1)");
}

#[test]
fn a_state_is_no_repeat_once_visited_has_been_cleared() {
    let searches = searched(&recorded_run("python/cleared.py"));
    assert_eq!(searches.watched().unwrap().observations(), []);
    assert!((1..=searches.pops()).all(|pop| !searches.own().is_repeat(searches.own().popped(pop).id)));
}

#[test]
fn a_verdict_that_is_withheld_says_why() {
    let why = |puzzle, scenario| match judged_as(puzzle, scenario).verdict() {
        Verdict::Withheld(_, why) => Some(*why),
        _ => None,
    };
    let corridor = walk("2 3", &["0 0", "0 1", "0 2", "1 2"]);
    assert_eq!(why("log", recorded_run("python/maze.py")), Some(Withheld::OtherInput));
    assert_eq!(why("maze", answering(&(corridor + "1 1 9 9\n"), "2 3\n111\n001\n", "4")), Some(Withheld::NotExact));
    let long = format!("0 1 0 0\n{}", "1 1 0 0\n3 1 0 0\n".repeat(Verdict::MAX_POPS + 1));
    assert_eq!(why("maze", answering(&long, "2 3\n111\n001\n", "4")), Some(Withheld::TooManyPops));
}

#[test]
fn an_answer_that_could_not_be_read_is_not_called_right() {
    let searches = judged_as("maze", printing("the answer is 3\n", "python/maze.py"));
    let verdict = &Lang::En.verdict_on_run(&searches).unwrap()[0];
    assert!(mentions(verdict, &en!("run-clean-but-unread", rules = ANY)), "{verdict}");
}

#[test]
fn several_test_cases_are_not_judged_as_one() {
    let events = walk("8 8", &["0 0", "1 2"]) + &walk("8 8", &["4 4", "5 6"]);
    let searches = judged_as("knight", answering(&events, "2\n8\n0 0\n1 2\n8\n4 4\n5 6\n", "1\n1\n"));
    assert!(matches!(searches.verdict(), Verdict::Withheld(_, Withheld::SeveralSearches)));
}

#[test]
fn a_list_of_cells_is_not_taken_for_the_board() {
    let events = walk("101 101", &["2 2", "3 2", "3 1"]);
    assert!(searched(&answering(&events, "3 4 5\n3 2\n2 2\n3 1\n2 3\n1 1\n", "")).own().world().map().is_none());
}
