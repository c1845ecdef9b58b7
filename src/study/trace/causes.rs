//! From an error in a trace to the cause that a teacher would name.

use itertools::Itertools as _;
use rustc_hash::FxHashMap;

use super::check::{FirstError, PopError};
use super::columns::can_be_hidden;
use crate::puzzle::{Axes, Puzzle, StateId, Transition};

/// `first_error`, or the cause behind it if that can be told. `pops` has the state of each pop, if it is one.
pub(super) fn explained(
    puzzle: &Puzzle,
    first_error: FirstError,
    pops: impl Iterator<Item = Option<StateId>> + Clone,
) -> FirstError {
    match first_error.error {
        PopError::Missed { state, depth, via: Some(_) } => {
            let before = pops.take(first_error.pop as usize - 1).flatten();
            for axes in forgettable_axes(puzzle) {
                if let Some(twin) = twin_without(&axes, puzzle, state, before.clone()) {
                    return FirstError {
                        error: PopError::MissedBesideTwin { state, depth, twin, axes },
                        ..first_error
                    };
                }
            }
            first_error
        }
        PopError::WrongAnswer { printed, .. } => passed_goal(puzzle, printed, pops).unwrap_or(first_error),
        _ => first_error,
    }
}

/// The axes that learners leave out of visited: one that is no place, or those of one of two pieces.
fn forgettable_axes(puzzle: &Puzzle) -> Vec<Vec<usize>> {
    let axes = puzzle.axes();
    let mut groups = axes.fields().iter().positions(can_be_hidden).map(|axis| vec![axis]).collect_vec();
    if axes.is_pair() {
        groups.extend(axes.pieces().into_iter().rev().map(|piece| vec![piece.row, piece.col]));
    }
    groups
}

/// The pop that differs from `missed` in these axes alone, unless two pops differ so: then visited has the axes.
fn twin_without(
    left_out: &[usize],
    puzzle: &Puzzle,
    missed: StateId,
    pops: impl Iterator<Item = StateId>,
) -> Option<StateId> {
    let key = |state| cell_without(left_out, puzzle.axes(), state);
    let mut marked = FxHashMap::default();
    for state in pops {
        if *marked.entry(key(state)).or_insert(state) != state {
            return None;
        }
    }
    marked.get(&key(missed)).copied()
}

/// The cell that `state` has in a visited that lacks these axes.
fn cell_without(left_out: &[usize], axes: &Axes, state: StateId) -> Option<StateId> {
    let mut coords = axes.coords(state);
    for &axis in left_out {
        coords.0[axis] = 0;
    }
    axes.id(&coords.0)
}

/// The first pop that solves the puzzle, if the program says that there is no solution, or stops at another goal.
fn passed_goal(
    puzzle: &Puzzle,
    printed: i64,
    pops: impl Iterator<Item = Option<StateId>> + Clone,
) -> Option<FirstError> {
    let solves = |(pop, state): (u32, Option<StateId>)| goal_passed_at(puzzle, pop, state?);
    let first = (1..).zip(pops.clone()).find_map(solves)?;
    let last = (1..).zip(pops).last().and_then(solves);
    let stops_at_other = last.is_some_and(|last| last.error != first.error);
    (printed == puzzle.schema().no_solution || stops_at_other).then_some(first)
}

/// The error of going on after `pop`, if its `state` is the goal or has a winning move.
fn goal_passed_at(puzzle: &Puzzle, pop: u32, state: StateId) -> Option<FirstError> {
    let rules = puzzle.rules();
    let by = puzzle.schema().moves.iter().copied().find(|&step| rules.attempt(state, step) == Transition::Wins);
    (rules.is_goal(state) || by.is_some()).then_some(FirstError { pop, error: PopError::GoalPassed { state, by } })
}
