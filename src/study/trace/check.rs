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

#[derive(Clone, Copy, Default)]
pub(crate) struct Fit {
    /// A line that is right adds 3.
    pub score: usize,
    /// How many pops are a state that an earlier one leads to, for the first time.
    pub new_states: usize,
}

impl Fit {
    /// What a first line that is right adds.
    pub const OF_START: usize = 12;
}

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
        let (mut frontier, mut fit) = (Frontier::new(self.puzzle, self.arrivals), Fit::default());
        for (index, printed) in pops.enumerate() {
            // A program nearly always gets its start right, so that line weighs the most.
            let weight = if index == 0 { Fit::OF_START / 3 } else { 1 };
            let Some(state) = self.possible(&printed) else {
                fit.score += weight * 2 * usize::from(frontier.may_stray_to(&printed.coords));
                continue;
            };
            let reached = frontier.reached.get(state).copied();
            let depth = reached.map(|reached| reached.depth).or(printed.depth.and_then(|depth| depth.try_into().ok()));
            frontier.expand(state, depth.unwrap_or(0), 0);
            if let Some(Reached { depth, is_popped, .. }) = reached {
                fit.score +=
                    weight * (2 + usize::from(printed.depth.is_none_or(|printed| printed == i64::from(depth))));
                fit.new_states += usize::from(!is_popped);
            }
        }
        fit
    }

    /// The first error, and the count and the first of the repeated pops before it.
    pub fn check(
        &self,
        pops: impl ExactSizeIterator<Item = Printed> + Clone,
        answer: Option<i64>,
    ) -> (Option<FirstError>, Option<(u32, u32)>) {
        let (count, mut in_trace) = (pops.len() as u32, Bits::new(self.puzzle.axes().id_count()));
        for state in pops.clone().filter_map(|printed| self.possible(&printed)) {
            in_trace.insert(state);
        }
        let (mut frontier, mut repeats) = (Frontier::new(self.puzzle, self.arrivals), None);
        let is_answer_right = answer.is_some() && answer == self.right_answer;
        let has_costs = self.puzzle.schema().has_costs();
        for (pop, printed) in (1..).zip(pops) {
            match self.judge_pop(&mut frontier, &printed, &in_trace, is_answer_right) {
                // With costs, a right program pops an outdated entry and drops it.
                Ok(Some((_, reached)))
                    if reached.is_popped && has_costs && printed.depth != Some(reached.depth.into()) => {}
                Ok(Some((_, reached))) if reached.is_popped => repeats.get_or_insert((0, pop)).0 += 1,
                Ok(Some((state, reached))) => frontier.expand(state, reached.depth, pop),
                Ok(None) => {}
                Err(error) => return (Some(FirstError { pop, error }), repeats),
            }
        }
        let error = self.judge_end(&mut frontier, &in_trace, count, answer);
        (error.map(|error| FirstError { pop: count + 1, error }), repeats)
    }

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
        match frontier.overdue(self.puzzle.axes().front_of(state), depth.min(self.limit.unwrap_or(u32::MAX)), in_trace)
        {
            Some((waiting, other)) if in_trace.contains(waiting) => {
                Err(PopError::OutOfOrder { state, depth, waiting, waiting_depth: other.depth })
            }
            Some(missed) => Err(self.missed(missed)),
            None => match printed.depth.filter(|printed| *printed != i64::from(depth)) {
                Some(printed) => Err(PopError::WrongDepth { state, printed, depth }),
                None => Ok(Some((state, reached))),
            },
        }
    }

    fn missed(&self, (state, reached): (StateId, Reached)) -> PopError {
        PopError::Missed { state, depth: reached.depth, via: reached.via(self.puzzle.schema()) }
    }

    fn judge_end(
        &self,
        frontier: &mut Frontier<'_>,
        in_trace: &Bits,
        pops: u32,
        answer: Option<i64>,
    ) -> Option<PopError> {
        let wrong_answer = answer.zip(self.right_answer).filter(|(printed, right)| printed != right);
        let missed = match frontier.goal {
            _ if frontier.has_answer => None,
            // A program that tests for the goal on queueing it stops there, or when that depth is done.
            Some(goal) => {
                let reached = frontier.reached[goal];
                let via = reached.via(self.puzzle.schema());
                let went_on = via.is_some_and(|(pop, _)| pop < pops);
                let is_free = u32::from(via.is_some_and(|(_, step)| step.is_free));
                let went_as_deep = frontier.deepest >= reached.depth + is_free;
                let is_missed = if answer.is_some() { wrong_answer.is_some() && went_on } else { went_as_deep };
                is_missed.then_some((goal, reached))
            }
            // The last front is the one that looks for the way out. A program may stop the others when it likes.
            None => frontier.overdue(
                self.puzzle.axes().fronts().len().saturating_sub(1),
                self.limit.unwrap_or(u32::MAX),
                in_trace,
            ),
        };
        let missed = missed.map(|missed| self.missed(missed));
        missed.or(wrong_answer.map(|(printed, right)| PopError::WrongAnswer { printed, right }))
    }
}
