//! Questions about searches: where two first differ, which board breaks one, what a learner's trace got wrong.

mod compare;
mod finding;
mod fingerprint;
mod hunt;
mod searches;
mod teach;
#[cfg(test)]
mod tests;
mod trace;

pub(crate) use compare::{Difference, Divergence, Judgement};
pub(crate) use finding::{Evidence, Finding, Mistake};
pub(crate) use fingerprint::fingerprint;
#[cfg(test)]
pub(crate) use hunt::random_board;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use hunt::{Caught, Defect, Input, Judge, JudgedProgram, Ran, Reply, Report};
pub(crate) use hunt::{Hunt, MAX_RANDOM_TRIES, Progress, Scope, open_board, solvable_board};
pub(crate) use searches::Searches;
pub(crate) use teach::{Absence, Choice, Cost, Quiz, Until, Variants, Way};
pub(crate) use trace::{
    Checked, FirstError, PopError, TraceError, Unnamed, Verdict, Withheld, check_trace, is_numbered_freely,
};

use crate::puzzle::{Board, Puzzle};
use crate::search::{Ending, Settings, Walk};

/// How a search of `board` ends; `None` if the board is not valid.
pub(crate) fn ending_of(board: &Board, settings: &Settings) -> Option<Ending> {
    Some(Walk::new(&Puzzle::new(board).ok()?, settings).finish())
}

/// What a program with these settings would print; `None` if it would never finish.
pub(crate) fn answer_of(board: &Board, settings: &Settings) -> Option<i64> {
    ending_of(board, settings)?.answer(board.kind.schema())
}

fn right_answer(board: &Board) -> Option<i64> {
    answer_of(board, &Settings::plain(board.kind.schema()))
}

/// The depth at which the correct search solves `board`, if it does.
fn right_depth(board: &Board) -> Option<u32> {
    ending_of(board, &Settings::plain(board.kind.schema()))?.depth()
}
