mod check;
mod findings;
mod hunt;
mod questions;

use super::compare::Judgement;
use super::ending_of;
use super::hunt::solvable_board;
use super::searches::Searches;
use super::teach::{Choice, Quiz};
use crate::puzzle::{Board, Kind};
use crate::scenario::{Question, Scenario, StepSize, bundled};
use crate::search::{Cursor, Settings};
use crate::testing::{FIRST_LOG, boards, fixture, kind_named, scenario, searched, settings};
use crate::text::Lang;

fn compared(board: &str, with: &str) -> Searches {
    searched(&scenario(
        &String::from_utf8(fixture(&format!("traces/{board}.in"))).unwrap(),
        board.split('/').next().unwrap(),
        with,
    ))
}

#[test]
fn the_first_difference_is_worded_by_its_cause() {
    for (board, with, words) in [
        ("log/shows-forget-dir", "forget-dir", "vertical had marked the same cell"),
        ("log/shows-mark-refused-turn", "mark-refused-turn", "a refused move had marked it"),
        ("log/shows-mark-on-pop", "mark-on-pop", "is queued a second time"),
        ("log/shows-stack", "stack", "the newest"),
        ("log/shows-goal-ignores-dir", "goal-ignores-dir", "takes this state for the goal"),
        ("log/solved", "drain", "the changed one goes on"),
        ("coins/shows-both-fall-wins", "both-fall-wins", "both coins would fall"),
    ] {
        let searches = compared(board, with);
        let sentence = Lang::En.finding(&searches.first_error().unwrap());
        assert!(
            sentence.contains(words) || sentence.replace("horizontal", "vertical").contains(words),
            "{with}: {sentence}"
        );
    }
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
        let (mut at_once, mut bit_by_bit) = (Searches::new(&scenario).unwrap(), Searches::new(&scenario).unwrap());
        at_once.advance(600);
        (0..200).for_each(|_| bit_by_bit.advance(3));
        assert_eq!(at_once.difference(), bit_by_bit.difference());
        let Some((right, changed)) = at_once.compared() else { continue };
        let agreed =
            at_once.difference().map_or(right.pops().min(changed.pops()), |found| found.cursor.pop.saturating_sub(1));
        assert!((1..=agreed).all(|pop| right.pop(pop) == changed.pop(pop)));
        assert!(at_once.difference().is_some() || right.pops() == changed.pops());
    }
}

#[test]
fn stepping_back_undoes_stepping_forward_in_every_size() {
    for (bundled, &size) in itertools::iproduct!(bundled::COURSE.lessons().iter(), StepSize::ALL) {
        let (searches, mut cursor) = (searched(&bundled.scenario), Cursor::default());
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
        let mut recording = crate::search::Recording::new(
            &crate::puzzle::Puzzle::new(&board).unwrap(),
            &settings(board.kind, &mut rng),
        );
        recording.advance(12);
        for (pop, &question) in itertools::iproduct!(1..=recording.pops(), Question::ALL) {
            let Some(quiz) = Quiz::about(&recording, pop, question) else { continue };
            assert!(quiz.asked_at < quiz.revealed_at && quiz.is_right(&quiz.right, &recording));
            assert!(quiz.right.iter().all(|right| quiz.choices.contains(right)));
            if let (Some(Question::Marked), [Choice::State(state)]) = (quiz.kind(), quiz.right.as_slice()) {
                assert!(
                    recording.at(quiz.asked_at).mark_for(*state).is_none()
                        && recording.at(quiz.revealed_at).mark_for(*state).is_some()
                );
            }
            for &wrong in quiz.choices.iter().filter(|each| !quiz.right.contains(each) && **each != Choice::NoMove) {
                assert!(
                    !quiz.is_right(&[wrong], &recording) && Lang::Ko.correction(&recording, &quiz, &[wrong]).is_some()
                );
            }
        }
    }
}

#[test]
fn a_random_board_is_solvable_and_follows_from_its_seed() {
    for &kind in Kind::ALL {
        let like = Board::blank(kind, 6, 7);
        let board = solvable_board(&like, 5).unwrap();
        assert!(ending_of(&board, &Settings::plain(kind.schema())).unwrap().depth().unwrap() > 1);
        assert!(
            kind.format().is_line() || (board.grid.rows(), board.grid.cols()) == (like.grid.rows(), like.grid.cols())
        );
        assert_eq!(solvable_board(&like, 5).as_ref(), Some(&board));
        assert_ne!(solvable_board(&like, 6), Some(board));
    }
    assert_eq!(solvable_board(&Board::blank(kind_named("log"), 2, 2), 1), None);
}
