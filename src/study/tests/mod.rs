//! Comparing two searches, stepping through them, quizzes and random boards.

mod check;
mod findings;
mod hunt;
mod questions;

use fastrand::Rng;

use super::compare::{Divergence, Judgement};
use super::ending_of;
use super::hunt::solvable_board;
use super::searches::Searches;
use super::teach::{Choice, Quiz};
use crate::puzzle::{Board, Kind, Puzzle};
use crate::scenario::{Question, Scenario, StepSize, bundled};
use crate::search::{Cursor, Ending, MoveOutcome, PopOutcome, Recording, Settings};
use crate::testing::{FIRST_LOG, boards, fixture, kind_named, scenario, searched, settings};
use crate::text::{Lang, t};

/// The board `traces/<puzzle>/<name>.in` of the fixtures, searched with these variations.
fn fixture_scenario(path: &str, with: &str) -> Scenario {
    let (puzzle, _) = path.split_once('/').unwrap();
    let input = String::from_utf8(fixture(&format!("traces/{path}.in"))).unwrap();
    scenario(&input, puzzle, with)
}

fn compared(path: &str, with: &str) -> Searches {
    searched(&fixture_scenario(path, with))
}

/// The first pops of a search of `board` with random settings.
fn random_search(board: &Board, pops: u32, rng: &mut Rng) -> Recording {
    let mut recording = Recording::new(&Puzzle::new(board).unwrap(), &settings(board.kind, rng));
    recording.advance(pops);
    recording
}

#[test]
fn the_first_difference_is_told_apart_by_its_cause() {
    let how = |path, with| compared(path, with).difference().unwrap().how;
    assert!(matches!(how("log/shows-forget-dir", "forget-dir"), Divergence::SharesCell { .. }));
    assert!(matches!(how("log/shows-mark-refused-turn", "mark-refused-turn"), Divergence::StrayMark { .. }));
    assert!(matches!(how("log/shows-mark-on-pop", "mark-on-pop"), Divergence::Requeues(_)));
    assert!(matches!(how("log/shows-stack", "stack"), Divergence::OtherPop { .. }));
    assert!(matches!(
        how("log/shows-goal-ignores-dir", "goal-ignores-dir"),
        Divergence::OtherPopOutcome { changed: PopOutcome::Goal, .. }
    ));
    assert_eq!(how("log/solved", "drain"), Divergence::GoesOn);

    let Divergence::OtherRule { right, changed } = how("coins/shows-both-fall-wins", "both-fall-wins") else {
        panic!("the rules differ")
    };
    assert!(matches!(right.outcome, MoveOutcome::Refused(refusal) if refusal.name == "both-fall"));
    assert_eq!(changed.outcome, MoveOutcome::Wins);
}

#[test]
fn a_shared_cell_is_worded_with_the_state_that_marked_it() {
    let searches = compared("log/shows-forget-dir", "forget-dir");
    let Divergence::SharesCell { state, by } = searches.difference().unwrap().how else { panic!("a cell is shared") };
    let name = |state| Lang::En.state(searches.own().axes(), state);
    let expected = t!(Lang::En, "parting-shares-cell", state = name(state), other = name(by));
    assert_eq!(Lang::En.finding(&searches.first_error().unwrap()), expected);
}

#[test]
fn the_verdict_is_computed_for_the_board() {
    assert_eq!(
        compared("log/shows-stack", "stack").judgement(),
        Some(Judgement::WrongAnswer { right: 4, changed: 10 })
    );
    assert_eq!(
        compared("coins/shows-no-visited", "no-visited").judgement(),
        Some(Judgement::RightAnswer { answer: 4, right_pops: 8, changed_pops: 40 })
    );
    assert_eq!(compared("log/unsolved", "no-visited").judgement(), Some(Judgement::GaveUp { right: 0 }));
    assert_eq!(compared("log/unsolved", "drain").judgement(), Some(Judgement::NoDifference { answer: 0 }));
}

#[test]
fn two_searches_agree_up_to_their_first_difference_however_they_were_recorded() {
    for (board, mut rng) in boards(11, 40) {
        let scenario = Scenario::of_search(board.clone(), settings(board.kind, &mut rng));
        let mut at_once = Searches::new(&scenario).unwrap();
        at_once.advance(600);
        let mut bit_by_bit = Searches::new(&scenario).unwrap();
        for _ in 0..200 {
            bit_by_bit.advance(3);
        }
        assert_eq!(at_once.difference(), bit_by_bit.difference());

        let Some((right, changed)) = at_once.compared() else { continue };
        let agreed = match at_once.difference() {
            Some(difference) => difference.cursor.pop.saturating_sub(1),
            None => {
                assert_eq!(right.pops(), changed.pops());
                right.pops()
            }
        };
        for pop in 1..=agreed {
            assert_eq!(right.pop(pop), changed.pop(pop));
        }
    }
}

#[test]
fn stepping_back_undoes_stepping_forward_in_every_size() {
    for (bundled, &size) in itertools::iproduct!(bundled::COURSE.lessons().iter(), StepSize::ALL) {
        let searches = searched(&bundled.scenario);
        let mut cursor = Cursor::default();
        while cursor != searches.pops().into() {
            let next = searches.step_forward(cursor, size);
            assert!(next > cursor);
            if size != StepSize::Depth || searches.compared().is_none() {
                assert_eq!(searches.step_back(next, size), cursor, "{} {size:?}", bundled.name());
            }
            cursor = next;
        }
    }
    let first = searched(&scenario(FIRST_LOG, "log", ""));
    let depth_ends =
        std::iter::successors(Some(Cursor::default()), |&at| Some(first.step_forward(at, StepSize::Depth)));
    assert_eq!(depth_ends.take(5).map(|at| at.pop).collect::<Vec<_>>(), [0, 1, 2, 4, 8]);
}

#[test]
fn a_quiz_offers_its_answer_and_can_explain_every_wrong_one() {
    for (board, mut rng) in boards(12, 25) {
        let recording = random_search(&board, 12, &mut rng);
        for (pop, &question) in itertools::iproduct!(1..=recording.pops(), Question::ALL) {
            let Some(quiz) = Quiz::about(&recording, pop, question) else { continue };
            assert!(quiz.asked_at < quiz.revealed_at);
            assert!(quiz.is_right(&quiz.right, &recording));
            assert!(quiz.right.iter().all(|right| quiz.choices.contains(right)));
            if let (Some(Question::Marked), [Choice::State(state)]) = (quiz.kind(), quiz.right.as_slice()) {
                assert!(recording.at(quiz.asked_at).mark_for(*state).is_none());
                assert!(recording.at(quiz.revealed_at).mark_for(*state).is_some());
            }
            for &wrong in
                quiz.choices.iter().filter(|&&choice| !quiz.right.contains(&choice) && choice != Choice::NoMove)
            {
                assert!(!quiz.is_right(&[wrong], &recording));
                assert!(Lang::Ko.correction(&recording, &quiz, &[wrong]).is_some());
            }
        }
    }
}

#[test]
fn a_random_board_is_solvable_and_follows_from_its_seed() {
    for &kind in Kind::ALL {
        let like = Board::blank(kind, 6, 7);
        let board = solvable_board(&like, 5).unwrap();
        let ending = ending_of(&board, &Settings::plain(kind.schema())).unwrap();
        assert!(ending.depth().is_some_and(|depth| depth > 1) || ending == Ending::Counted { pops: 7 });
        if !kind.format().is_line() {
            assert_eq!(board.grid.rows(), like.grid.rows());
            assert_eq!(board.grid.cols(), like.grid.cols());
        }
        assert_eq!(solvable_board(&like, 5).as_ref(), Some(&board));
        assert_ne!(solvable_board(&like, 6), Some(board));
    }
    assert_eq!(solvable_board(&Board::blank(kind_named("log"), 2, 2), 1), None);
}
