//! Chooses, of all the ways to read a trace's columns, the one that the learner meant.

use std::cmp::Reverse;
use std::mem::discriminant;

use itertools::Itertools as _;

use super::check::{Checker, FirstError, Fit, Repeats};
use super::columns::Reading;
use super::lines::{Printout, TraceError};
use super::reader::Reader;
use crate::puzzle::Axes;

/// A reading stays in question while it fits at most this many lines worse than the best.
const SLACK_LINES: u32 = 2;
/// Readings are told apart on the first lines only: there can be hundreds of them.
pub(super) const SAMPLE_LINES: usize = 300;

/// A reading, and what is wrong with the trace if it is the right one.
pub(super) struct Judged {
    pub reading: Reading,
    pub fit: Fit,
    pub first_error: Option<FirstError>,
    pub repeats: Option<Repeats>,
}

impl Judged {
    fn error_pop(&self) -> u32 {
        self.first_error.as_ref().map_or(u32::MAX, |first_error| first_error.pop)
    }

    /// Whether its columns are as documented, and it gets past the start and nearly to the pop `furthest`.
    fn fits_as_documented(&self, furthest: u32) -> bool {
        self.reading.is_documented() && self.error_pop() > 1 && furthest - self.error_pop() <= SLACK_LINES
    }

    fn columns_and_error(&self, axes: &Axes) -> Option<(String, FirstError)> {
        Some((self.reading.column_list(axes), self.first_error.clone()?))
    }
}

/// The likeliest of `readings`, of which there is at least one. It fails if several fit and find different errors.
pub(super) fn best_reading(
    checker: &Checker<'_>,
    printout: &Printout,
    readings: Vec<Reading>,
    answer: Option<i64>,
) -> Result<Judged, TraceError> {
    let ranked = rank(checker, printout, readings);
    let judged = judge_likely(checker, printout, ranked, answer);
    choose(judged, checker.puzzle.axes())
}

/// Each reading with how well it fits the first lines, the best first.
fn rank(checker: &Checker<'_>, printout: &Printout, readings: Vec<Reading>) -> Vec<(Fit, Reading)> {
    let mut ranked = Vec::new();
    for reading in readings {
        let fit = checker.fit(Reader::new(checker.puzzle, checker.arrivals, printout, &reading, SAMPLE_LINES).pops());
        ranked.push((fit, reading));
    }
    ranked.sort_by_key(|(fit, _)| Reverse(fit.score));

    // Without one axis, nearly any trace can pass for the same few states popped again and again.
    let whole = ranked.iter().filter(|(_, reading)| reading.hidden.is_none() && reading.is_documented());
    let new_states = whole.map(|(fit, _)| fit.new_states).max().unwrap_or(0);
    ranked.retain(|(fit, reading)| reading.hidden.is_none() || fit.new_states >= new_states);
    ranked
}

/// Judges the whole trace under the readings that fit about as well as the best, up to the first that finds no error.
fn judge_likely(
    checker: &Checker<'_>,
    printout: &Printout,
    ranked: Vec<(Fit, Reading)>,
    answer: Option<i64>,
) -> Vec<Judged> {
    let (best_fit, _) = ranked[0];
    let least_score = best_fit.score.saturating_sub(Fit::OF_RIGHT_LINE * SLACK_LINES as usize);
    let mut likely = Vec::new();
    for (fit, reading) in ranked {
        // A wrong start alone must not put the documented reading out of the question.
        let allowance = if reading.is_documented() { Fit::OF_START } else { 0 };
        if fit.score + allowance < least_score {
            continue;
        }
        let (first_error, repeats) =
            checker.check(Reader::new(checker.puzzle, checker.arrivals, printout, &reading, usize::MAX).pops(), answer);
        let judged = Judged { reading, fit, first_error, repeats };
        if fit.score < least_score && judged.error_pop() != 1 {
            continue;
        }
        let is_flawless = judged.first_error.is_none();
        likely.push(judged);
        if is_flawless {
            break;
        }
    }
    likely
}

/// A reading with no error, or else the documented one if it fits, or else what those that get furthest agree on.
fn choose(likely: Vec<Judged>, axes: &Axes) -> Result<Judged, TraceError> {
    let furthest = likely.iter().map(Judged::error_pop).max().unwrap_or(0);
    let rival = documented_rival(&likely, furthest).and_then(|judged| judged.columns_and_error(axes));
    let mut best =
        likely.into_iter().max_set_by_key(|judged| (judged.fits_as_documented(furthest), judged.error_pop()));

    let mut verdicts = best
        .iter()
        .filter_map(|judged| judged.columns_and_error(axes))
        .unique_by(|(columns, _)| columns.clone())
        .unique_by(|(_, first_error)| discriminant(&first_error.error))
        .collect_vec();
    verdicts.extend(rival);
    if verdicts.len() > 1 && !best[0].fits_as_documented(furthest) {
        return Err(TraceError::Ambiguous(verdicts));
    }
    Ok(best.swap_remove(0))
}

/// A documented reading that fits well after a wrong start, if no reading gets more than a line or two further.
/// So small a lead may be owed to chance.
fn documented_rival(likely: &[Judged], furthest: u32) -> Option<&Judged> {
    let is_close = (2..=1 + SLACK_LINES).contains(&furthest);
    if !is_close || likely.iter().any(|judged| judged.fits_as_documented(furthest)) {
        return None;
    }
    let best_score = likely.iter().map(|judged| judged.fit.score).max().unwrap_or(0);
    likely.iter().find(|judged| judged.reading.is_documented() && judged.fit.score + Fit::OF_START > best_score)
}
