//! Questions about searches: where two first differ, which board breaks one, what a learner's trace got wrong.

mod check;
mod columns;
mod compare;
mod fingerprint;
mod frontier;
mod hunt;
#[cfg(not(target_arch = "wasm32"))]
mod probes;
#[cfg(not(target_arch = "wasm32"))]
mod program_hunt;
mod quiz;
mod random;
mod scope;
mod searches;
mod shrink;
#[cfg(test)]
mod tests;
mod trace;
mod trace_lines;

pub(crate) use check::PopError;
pub(crate) use columns::{Unnamed, is_numbered_freely};
pub(crate) use compare::{Difference, DifferenceFinder, Divergence, Judgement};
pub(crate) use fingerprint::fingerprint;
pub(crate) use hunt::{Hunt, Progress};
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use program_hunt::{Caught, Program, ProgramHunt, Reply};
pub(crate) use quiz::{Choice, Quiz};
#[cfg(test)]
pub(crate) use random::random_board;
pub(crate) use random::{MAX_RANDOM_TRIES, open_board, solvable_board};
pub(crate) use scope::Scope;
pub(crate) use searches::Searches;
pub(crate) use trace::{Checked, Trace, check_trace};
pub(crate) use trace_lines::TraceError;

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
