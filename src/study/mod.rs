//! Questions about searches: where two first differ, which board breaks one, what a learner's trace got wrong.

mod absence;
mod causes;
mod check;
mod columns;
mod compare;
mod cost;
mod fingerprint;
mod frontier;
mod hunt;
#[cfg(not(target_arch = "wasm32"))]
mod judge;
mod quiz;
mod random;
mod reached;
mod reader;
mod scope;
mod searches;
mod shrink;
#[cfg(test)]
mod tests;
mod trace;
mod trace_lines;
mod until;
mod variants;
mod verdict;

pub(crate) use absence::Absence;
pub(crate) use check::{Finding, PopError};
pub(crate) use columns::{Unnamed, is_numbered_freely};
pub(crate) use compare::{Difference, DifferenceFinder, Divergence, Judgement};
pub(crate) use cost::Cost;
pub(crate) use fingerprint::fingerprint;
pub(crate) use hunt::{Hunt, Progress};
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use judge::{Caught, Defect, Input, Judge, JudgedProgram, Ran, Reply, Report};
pub(crate) use quiz::{Choice, Quiz};
#[cfg(test)]
pub(crate) use random::random_board;
pub(crate) use random::{MAX_RANDOM_TRIES, open_board, solvable_board};
pub(crate) use scope::Scope;
pub(crate) use searches::Searches;
pub(crate) use trace::{Checked, Trace, check_trace};
pub(crate) use trace_lines::{MAX_TRACE_BYTES, MAX_TRACE_LINES, TraceError};
pub(crate) use until::{Until, Way};
pub(crate) use variants::Variants;
pub(crate) use verdict::{Verdict, Withheld};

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
