//! What one step of a search did, as far as that decides which lines of its code ran.

use std::ops::RangeInclusive;

use crate::search::{Attempt, Ending, Moment, PopOutcome};

/// The default step ran no line.
#[derive(Default)]
pub(crate) struct Step {
    /// How many starts it queued. Only the step before the first pop has any.
    pub(super) starts: usize,
    pub(super) outcomes: Vec<PopOutcome>,
    pub(super) attempts: Vec<Attempt>,
    pub(super) ending: Option<Ending>,
}

impl Step {
    /// The pop of `moment`, as far as it has come.
    pub fn of_pop(moment: &Moment<'_>) -> Self {
        Self {
            starts: if moment.pop.is_none() { moment.just_queued().len() } else { 0 },
            outcomes: moment.pop.iter().map(|pop| pop.outcome).collect(),
            attempts: moment.attempts().to_vec(),
            ending: moment.ending(),
        }
    }

    /// The move that was tried last, or the pop itself before any.
    pub fn of_move(moment: &Moment<'_>) -> Self {
        match moment.attempts().last() {
            Some(&last) => Self { attempts: vec![last], ending: moment.ending(), ..Self::default() },
            None => Self::of_pop(moment),
        }
    }

    /// Several whole pops, of which `moment` is the last.
    pub fn of_pops(moment: &Moment<'_>, pops: RangeInclusive<u32>) -> Self {
        let mut step = Self { ending: moment.ending(), ..Self::default() };
        for pop in pops.map(|pop| moment.recording.pop(pop)) {
            step.outcomes.push(pop.outcome);
            step.attempts.extend(pop.attempts);
        }
        step
    }

    /// How often the step ran the code before the loop: once if it queued the starts, and otherwise never.
    pub(super) fn setups(&self) -> usize {
        self.starts.min(1)
    }

    /// How many of the step's pops had one of these outcomes.
    pub(super) fn pops(&self, outcomes: &[PopOutcome]) -> usize {
        self.outcomes.iter().filter(|outcome| outcomes.contains(outcome)).count()
    }

    /// How many of the step's moves pass the test `counts`.
    pub(super) fn moves(&self, counts: impl Fn(&Attempt) -> bool) -> usize {
        self.attempts.iter().filter(|attempt| counts(attempt)).count()
    }
}
