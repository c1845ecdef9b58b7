//! From an error in a trace to the cause that a teacher would name.

use itertools::Itertools as _;
use rustc_hash::FxHashMap;

use super::check::{FirstError, PopError};
use super::columns::can_be_hidden;
use crate::puzzle::{Puzzle, StateId, Transition};

/// `pops` has the state of each pop, if it is one.
pub(super) fn explained(
    puzzle: &Puzzle,
    first_error: FirstError,
    pops: impl Iterator<Item = Option<StateId>> + Clone,
) -> FirstError {
    match first_error.error {
        PopError::Missed { state, depth, via: Some(_) } => {
            let before = pops.take(first_error.pop as usize - 1).flatten();
            let twin = |axes: Vec<usize>| Some((twin_without(&axes, puzzle, state, before.clone())?, axes));
            let Some((twin, axes)) = forgettable_axes(puzzle).into_iter().find_map(twin) else { return first_error };
            FirstError { error: PopError::MissedBesideTwin { state, depth, twin, axes }, ..first_error }
        }
        PopError::WrongAnswer { printed, .. } => passed_goal(puzzle, printed, pops).unwrap_or(first_error),
        _ => first_error,
    }
}

/// The axes that learners leave out of visited: one that is no place, or those of one of two pieces.
fn forgettable_axes(puzzle: &Puzzle) -> Vec<Vec<usize>> {
    let axes = puzzle.axes();
    let pieces = axes.pieces().into_iter().rev().filter(|_| axes.is_pair()).map(|piece| vec![piece.row, piece.col]);
    axes.fields().iter().positions(can_be_hidden).map(|axis| vec![axis]).chain(pieces).collect()
}

/// The pop that differs from `missed` in these axes alone, unless two pops differ so: then visited has the axes.
fn twin_without(
    left_out: &[usize],
    puzzle: &Puzzle,
    missed: StateId,
    pops: impl Iterator<Item = StateId>,
) -> Option<StateId> {
    let key = |state: StateId| {
        let mut coords = puzzle.axes().coords(state);
        for &axis in left_out {
            coords.0[axis] = 0;
        }
        puzzle.axes().id(&coords.0)
    };
    let mut marked = FxHashMap::default();
    for state in pops {
        if *marked.entry(key(state)).or_insert(state) != state {
            return None;
        }
    }
    marked.get(&key(missed)).copied()
}

/// The first pop that solves the puzzle, if the program says there is no solution, or goes on to another goal and stops.
fn passed_goal(
    puzzle: &Puzzle,
    printed: i64,
    pops: impl Iterator<Item = Option<StateId>> + Clone,
) -> Option<FirstError> {
    let (rules, schema) = (puzzle.rules(), puzzle.schema());
    let solves = |(pop, state): (u32, Option<StateId>)| {
        let state = state?;
        let by = schema.moves.iter().copied().find(|&step| rules.attempt(state, step) == Transition::Wins);
        (rules.is_goal(state) || by.is_some()).then_some(FirstError { pop, error: PopError::GoalPassed { state, by } })
    };
    let (first, last) = ((1..).zip(pops.clone()).find_map(solves)?, (1..).zip(pops).last().and_then(solves));
    let stops_at_other = last.is_some_and(|last| last.error != first.error);
    (printed == schema.no_solution || stops_at_other).then_some(first)
}
