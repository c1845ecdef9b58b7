//! Judges a list of pops against the rules, without caring in which order the moves were tried.
//!
//! Each pop must be a state that an earlier pop leads to, and no state may still be waiting at a
//! smaller depth. By induction every depth is then a shortest distance.

use super::frontier::{Arrivals, Frontier};
use super::reached::Reached;
use crate::puzzle::{Axes, Coords, Move, Puzzle, StateId};
use crate::search::Bits;

/// One line of a trace.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Printed {
    pub coords: Coords,
    pub depth: Option<i64>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct FirstError {
    /// Counted from 1; one past the last pop for what is wrong with the trace's end.
    pub pop: u32,
    pub error: PopError,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum PopError {
    Impossible(Coords),
    Unreachable(StateId),
    /// Another front has its cell by then: `rival`, at `rival_depth`.
    Overtaken {
        state: StateId,
        depth: u32,
        rival: StateId,
        rival_depth: u32,
    },
    OutOfOrder {
        state: StateId,
        depth: u32,
        waiting: StateId,
        waiting_depth: u32,
    },
    WrongDepth {
        state: StateId,
        printed: i64,
        depth: u32,
    },
    /// `via` is the pop and the move that lead to it; a start has none.
    Missed {
        state: StateId,
        depth: u32,
        via: Option<(u32, Move)>,
    },
    /// A missed state whose mark `twin` seems to have taken. They differ in these axes alone.
    MissedBesideTwin {
        state: StateId,
        depth: u32,
        twin: StateId,
        axes: Vec<usize>,
    },
    /// The goal is popped, or a state that wins `by` a move, and the program takes no notice.
    GoalPassed {
        state: StateId,
        by: Option<Move>,
    },
    WrongAnswer {
        printed: i64,
        right: i64,
    },
    /// It prints a number for "no solution", where the judge wants this word.
    NumberForWord(&'static str),
}

impl PopError {
    /// The state that is wrong, or missing.
    pub fn state(&self, axes: &Axes) -> Option<StateId> {
        match self {
            Self::Impossible(coords) => axes.id(&coords.0),
            Self::Unreachable(state)
            | Self::Overtaken { state, .. }
            | Self::WrongDepth { state, .. }
            | Self::MissedBesideTwin { state, .. }
            | Self::GoalPassed { state, .. }
            | Self::Missed { state, .. } => Some(*state),
            Self::OutOfOrder { waiting, .. } => Some(*waiting),
            Self::WrongAnswer { .. } | Self::NumberForWord(_) => None,
        }
    }
}

/// The pops of a state that was popped before. They cost time, but are no error.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Repeats {
    pub count: u32,
    pub first_pop: u32,
}

/// How well a trace follows the rules under one reading of its columns.
#[derive(Clone, Copy, Default)]
pub(crate) struct Fit {
    /// The sum of what each line adds. More is better.
    pub score: usize,
    /// How many pops are a state that an earlier one leads to, for the first time.
    pub new_states: usize,
}

impl Fit {
    /// What a line adds if an earlier pop leads to its state, and its depth is right.
    pub const OF_RIGHT_LINE: usize = 3;
    /// What a line adds if only its state is right, or if a right program may pop it though it is no state.
    const OF_LIKELY_LINE: usize = 2;
    /// A program nearly always gets its start right, so the first line counts as this many.
    const START_WEIGHT: usize = 4;
    /// What a first line that is right adds.
    pub const OF_START: usize = Self::START_WEIGHT * Self::OF_RIGHT_LINE;
}

/// Holds pops to the rules of one puzzle.
pub(super) struct Checker<'a> {
    pub puzzle: &'a Puzzle,
    pub limit: Option<u32>,
    pub right_answer: Option<i64>,
    pub arrivals: &'a Arrivals,
}

impl Checker<'_> {
    fn possible(&self, printed: &Printed) -> Option<StateId> {
        self.puzzle.axes().id(&printed.coords.0).filter(|&state| self.puzzle.rules().is_possible(state))
    }

    /// How well the pops follow the rules, under one reading of the trace's columns.
    pub fn fit(&self, pops: impl Iterator<Item = Printed>) -> Fit {
        let mut frontier = Frontier::new(self.puzzle, self.arrivals);
        let mut fit = Fit::default();
        for (index, printed) in pops.enumerate() {
            let weight = if index == 0 { Fit::START_WEIGHT } else { 1 };
            let Some(state) = self.possible(&printed) else {
                if frontier.may_stray_to(&printed.coords) {
                    fit.score += weight * Fit::OF_LIKELY_LINE;
                }
                continue;
            };
            let Some(&reached) = frontier.reached.get(state) else {
                let depth = printed.depth.and_then(|depth| depth.try_into().ok());
                frontier.expand(state, depth.unwrap_or(0), 0);
                continue;
            };
            frontier.expand(state, reached.depth, 0);

            let is_depth_right = printed.depth.is_none_or(|depth| depth == i64::from(reached.depth));
            fit.score += weight * if is_depth_right { Fit::OF_RIGHT_LINE } else { Fit::OF_LIKELY_LINE };
            if !reached.is_popped {
                fit.new_states += 1;
            }
        }
        fit
    }

    /// The first error, and the repeated pops before it.
    pub fn check(
        &self,
        pops: impl ExactSizeIterator<Item = Printed> + Clone,
        answer: Option<i64>,
    ) -> (Option<FirstError>, Option<Repeats>) {
        let count = pops.len() as u32;
        let mut in_trace = Bits::new(self.puzzle.axes().id_count());
        for state in pops.clone().filter_map(|printed| self.possible(&printed)) {
            in_trace.insert(state);
        }

        let mut frontier = Frontier::new(self.puzzle, self.arrivals);
        let mut repeats = None;
        let is_answer_right = answer.is_some() && answer == self.right_answer;
        let has_costs = self.puzzle.schema().has_costs();
        for (pop, printed) in (1..).zip(pops) {
            let (state, reached) = match self.judge_pop(&mut frontier, &printed, &in_trace, is_answer_right) {
                Ok(Some(popped)) => popped,
                Ok(None) => continue,
                Err(error) => return (Some(FirstError { pop, error }), repeats),
            };
            // With costs, a right program pops an outdated entry and drops it.
            let is_outdated = has_costs && printed.depth != Some(reached.depth.into());
            if !reached.is_popped {
                frontier.expand(state, reached.depth, pop);
            } else if !is_outdated {
                repeats.get_or_insert(Repeats { count: 0, first_pop: pop }).count += 1;
            }
        }
        let error = self.judge_end(&mut frontier, &in_trace, count, answer);
        (error.map(|error| FirstError { pop: count + 1, error }), repeats)
    }

    /// The state that a line pops. `None` for a pop that is allowed, but is no part of the search.
    fn judge_pop(
        &self,
        frontier: &mut Frontier<'_>,
        printed: &Printed,
        in_trace: &Bits,
        is_answer_right: bool,
    ) -> Result<Option<(StateId, Reached)>, PopError> {
        let Some(state) = self.possible(printed) else {
            let may_stray = frontier.may_stray_to(&printed.coords);
            return if may_stray { Ok(None) } else { Err(PopError::Impossible(printed.coords.clone())) };
        };
        let reached = *frontier.reached.get(state).ok_or(PopError::Unreachable(state))?;
        if let Some((rival, rival_depth)) = self.arrivals.overtaker(self.puzzle.axes(), state, reached.depth) {
            // A right program may queue such a state, and test it only when it is popped.
            let error = PopError::Overtaken { state, depth: reached.depth, rival, rival_depth };
            return if is_answer_right { Ok(None) } else { Err(error) };
        }
        // Once it has its answer a program may expand what it likes, so depths mean little.
        let has_passed_goal = frontier.goal.is_some_and(|goal| frontier.reached[goal].depth < reached.depth);
        if reached.is_popped || frontier.has_answer || (is_answer_right && has_passed_goal) {
            return Ok(Some((state, reached)));
        }

        let depth = reached.depth;
        let front = self.puzzle.axes().front_of(state);
        if let Some((waiting, other)) = frontier.overdue(front, depth.min(self.depth_limit()), in_trace) {
            return Err(if in_trace.contains(waiting) {
                PopError::OutOfOrder { state, depth, waiting, waiting_depth: other.depth }
            } else {
                self.missed(waiting, other)
            });
        }
        match printed.depth {
            Some(printed) if printed != i64::from(depth) => Err(PopError::WrongDepth { state, printed, depth }),
            _ => Ok(Some((state, reached))),
        }
    }

    fn depth_limit(&self) -> u32 {
        self.limit.unwrap_or(u32::MAX)
    }

    fn missed(&self, state: StateId, reached: Reached) -> PopError {
        let via = reached.via(self.puzzle.schema()).map(|(pop, step)| (pop, step.leading_to(state)));
        PopError::Missed { state, depth: reached.depth, via }
    }

    /// What is wrong with stopping after `pops` pops and printing `answer`.
    fn judge_end(
        &self,
        frontier: &mut Frontier<'_>,
        in_trace: &Bits,
        pops: u32,
        answer: Option<i64>,
    ) -> Option<PopError> {
        let wrong_answer = match (answer, self.right_answer) {
            (Some(printed), Some(right)) if printed != right => Some(PopError::WrongAnswer { printed, right }),
            _ => None,
        };
        if frontier.has_answer {
            return wrong_answer;
        }
        let Some(goal) = frontier.goal else {
            // The last front is the one that looks for the way out. A program may stop the others when it likes.
            let last_front = self.puzzle.axes().fronts().len().saturating_sub(1);
            let overdue = frontier.overdue(last_front, self.depth_limit(), in_trace);
            return overdue.map(|(state, reached)| self.missed(state, reached)).or(wrong_answer);
        };

        // A program that tests for the goal on queueing it stops there, or when that depth is done.
        let reached = frontier.reached[goal];
        let via = reached.via(self.puzzle.schema());
        let is_missed = if answer.is_some() {
            let went_on = via.is_some_and(|(pop, _)| pop < pops);
            wrong_answer.is_some() && went_on
        } else if via.is_some_and(|(_, step)| step.is_free) {
            frontier.deepest > reached.depth
        } else {
            frontier.deepest >= reached.depth
        };
        if is_missed { Some(self.missed(goal, reached)) } else { wrong_answer }
    }
}
