//! Works out what the numbers of a learner's trace mean, and has it judged.

use std::cmp::Reverse;
use std::mem::discriminant;

use itertools::Itertools as _;

use super::causes::explained;
use super::check::{Checker, FirstError, Fit, PopError};
use super::columns::{Column, Reading};
use super::frontier::Arrivals;
use super::lines::{LineForm, Printout, TraceError};
use super::reader::Reader;
use crate::puzzle::Puzzle;
use crate::search::{Recording, Settings};
use crate::study::answer_of;

/// A reading stays in question while it fits at most this many lines worse than the best.
const SLACK_LINES: usize = 2;
/// Readings are told apart on the first lines only: there can be hundreds of them.
const SAMPLE_LINES: usize = 300;

/// How a trace was read, and what is wrong with it.
pub(crate) struct Checked {
    /// Whose rules the pops were held to.
    pub puzzle: Puzzle,
    pub reading: Reading,
    pub pops: u32,
    pub answer: Option<i64>,
    pub right_answer: Option<i64>,
    pub first_error: Option<FirstError>,
    /// The error's line in the trace, unless it is about the trace's end.
    pub error_line: Option<u32>,
    /// The pop at which the window shows the error. Of a trace it has only the pops that are states.
    pub shown_at: u32,
    /// How many pops repeat an earlier state, and the first of them.
    pub repeats: Option<(u32, u32)>,
    /// How many lines were taken for the program's other output.
    pub skipped_lines: usize,
    /// Most of its pops follow from earlier ones, which the rows of a board hardly do.
    pub is_coherent: bool,
}

/// A trace, read and judged.
pub(crate) struct Trace {
    printout: Printout,
    arrivals: Arrivals,
    pub checked: Checked,
}

impl Trace {
    /// The trace as a search to scrub, as far as its pops are states.
    pub fn into_recording(self, puzzle: &Puzzle) -> (Recording, Checked) {
        let error_pop = self.checked.first_error.as_ref().map_or(u32::MAX, |first_error| first_error.pop);
        let (mut states, mut depths) = (Vec::new(), Vec::new());
        let reader = Reader::new(puzzle, &self.arrivals, &self.printout, &self.checked.reading, usize::MAX);
        for (pop, printed) in (1..).zip(reader.pops()) {
            match puzzle.axes().id(&printed.coords.0) {
                Some(state) => states.push(state),
                // Before the first error, a pop outside the array is a piece that has fallen off.
                None if pop < error_pop => continue,
                None => break,
            }
            depths.extend(printed.depth.and_then(|depth| u32::try_from(depth).ok()));
        }
        drop(self.printout);
        let depths = if depths.len() == states.len() { depths.as_slice() } else { &[] };
        (Recording::of_trace(puzzle, &states, depths), self.checked)
    }
}

/// A reading, and what is wrong with the trace if it is the right one.
struct Judged {
    reading: Reading,
    fit: Fit,
    first_error: Option<FirstError>,
    repeats: Option<(u32, u32)>,
}

impl Judged {
    fn error_pop(&self) -> u32 {
        self.first_error.as_ref().map_or(u32::MAX, |first_error| first_error.pop)
    }
}

/// `puzzle` has the plain rules. `columns` is the user's own list, if they gave one.
pub(crate) fn check_trace(puzzle: &Puzzle, text: &str, columns: Option<&str>) -> Result<Trace, TraceError> {
    let parse =
        |list: &str| Column::parse_list(list, puzzle.axes()).ok_or_else(|| TraceError::Columns(list.to_owned()));
    let given = columns.map(parse).transpose()?;
    let printout = Printout::read(text, given.as_ref().map(Vec::len), LineForm::of(puzzle))?;
    check_pops(puzzle, printout, given)
}

/// Judges pops that are rows of numbers. Unless the columns are `given`, it works out which is which.
pub(super) fn check_pops(puzzle: &Puzzle, printout: Printout, given: Option<Vec<Column>>) -> Result<Trace, TraceError> {
    let axes = puzzle.axes();
    let schema = puzzle.schema();
    let wanted_word = schema.no_solution_word.filter(|_| printout.answer == Some(schema.no_solution));
    let answer = if printout.has_word { Some(schema.no_solution) } else { printout.answer };

    let width = printout.width;
    let orders =
        given.map_or_else(|| Column::orders_beside(printout.counter_column(), width, axes), |columns| vec![columns]);
    if orders.is_empty() {
        return Err(TraceError::Width { line: printout.line_of(1).unwrap_or(1) as usize, found: width });
    }
    let settings = Settings::plain(schema);
    let (arrivals, right_answer) = (Arrivals::new(puzzle), answer_of(puzzle.board(), &settings));
    let checker = Checker { puzzle, limit: settings.limit, right_answer, arrivals: &arrivals };
    let readings = Reading::all(orders, axes, printout.pops().next().unwrap_or_default());
    let Judged { reading, fit, first_error, repeats } =
        choose(judge_likely(&checker, &printout, readings, answer), puzzle)?;
    log::debug!("read the trace as {reading:?}");

    let pops = printout.pops().len();
    let first_error = first_error
        .or(wanted_word.map(|word| FirstError { pop: pops as u32 + 1, error: PopError::NumberForWord(word) }));
    let (first_error, shown_at) = first_error.map_or((None, 0), |first_error| {
        let reader = Reader::new(puzzle, &arrivals, &printout, &reading, first_error.pop as usize);
        let states = reader.pops().map(|printed| axes.id(&printed.coords.0));
        let first_error = explained(puzzle, first_error, states.clone());
        let count = states.take(first_error.pop as usize).flatten().count();
        (Some(first_error), count)
    });
    let checked = Checked {
        puzzle: puzzle.clone(),
        shown_at: shown_at as u32,
        error_line: first_error.as_ref().and_then(|first_error| printout.line_of(first_error.pop)),
        pops: pops as u32,
        right_answer,
        reading,
        answer: answer.filter(|_| wanted_word.is_none()),
        first_error,
        repeats,
        skipped_lines: printout.skipped_lines,
        is_coherent: pops > 1 && 3 * fit.new_states + 1 >= 2 * pops.min(SAMPLE_LINES),
    };
    Ok(Trace { printout, arrivals, checked })
}

/// The readings that fit about as well as any, the best first, up to the first that finds no error.
fn judge_likely(
    checker: &Checker<'_>,
    printout: &Printout,
    readings: Vec<Reading>,
    answer: Option<i64>,
) -> Vec<Judged> {
    let Checker { puzzle, arrivals, .. } = checker;
    let fit = |reading: Reading| {
        (checker.fit(Reader::new(puzzle, arrivals, printout, &reading, SAMPLE_LINES).pops()), reading)
    };
    let mut fitted = readings.into_iter().map(fit).sorted_by_key(|(fit, _)| Reverse(fit.score)).collect_vec();
    // Without one axis, nearly any trace can pass for the same few states popped again and again.
    let whole = fitted.iter().filter(|(_, reading)| reading.hidden.is_none() && reading.is_documented());
    let new_states = whole.map(|(fit, _)| fit.new_states).max().unwrap_or(0);
    fitted.retain(|(fit, reading)| reading.hidden.is_none() || fit.new_states >= new_states);
    let least = fitted[0].0.score.saturating_sub(3 * SLACK_LINES);
    // A wrong start alone must not put the documented reading out of the question.
    let least_of = |reading: &Reading| least.saturating_sub(if reading.is_documented() { Fit::OF_START } else { 0 });
    let judged = fitted.into_iter().filter(|(fit, reading)| fit.score >= least_of(reading)).map(|(fit, reading)| {
        let (first_error, repeats) =
            checker.check(Reader::new(puzzle, arrivals, printout, &reading, usize::MAX).pops(), answer);
        Judged { reading, fit, first_error, repeats }
    });
    let judged = judged.filter(|each| each.fit.score >= least || each.error_pop() == 1);
    judged.take_while_inclusive(|judged| judged.first_error.is_some()).collect()
}

/// A reading with no error, or else the documented one if it fits, or else what those that get furthest agree on.
fn choose(judged: Vec<Judged>, puzzle: &Puzzle) -> Result<Judged, TraceError> {
    let furthest = judged.iter().map(Judged::error_pop).max().unwrap_or(0);
    let fits_as_documented = |each: &Judged| {
        each.reading.is_documented() && each.error_pop() > 1 && furthest - each.error_pop() <= SLACK_LINES as u32
    };
    // A reading that gets only a line or two further than the documented one may owe that to chance.
    let is_close = (2..=1 + SLACK_LINES as u32).contains(&furthest) && !judged.iter().any(fits_as_documented);
    let best_score = judged.iter().map(|each| each.fit.score).max().unwrap_or(0);
    let fits_after_start = |each: &Judged| each.fit.score + Fit::OF_START > best_score;
    let rival = judged.iter().find(|each| is_close && each.reading.is_documented() && fits_after_start(each));
    let rival = rival.and_then(|each| Some((each.reading.column_list(puzzle.axes()), each.first_error.clone()?)));
    let mut best = judged.into_iter().max_set_by_key(|each| (fits_as_documented(each), each.error_pop()));
    let verdicts =
        best.iter().filter_map(|each| Some((each.reading.column_list(puzzle.axes()), each.first_error.clone()?)));
    let verdicts =
        verdicts.unique_by(|(list, _)| list.clone()).unique_by(|(_, first_error)| discriminant(&first_error.error));
    match verdicts.chain(rival).collect_vec() {
        verdicts if verdicts.len() > 1 && !fits_as_documented(&best[0]) => Err(TraceError::Ambiguous(verdicts)),
        _ => Ok(best.swap_remove(0)),
    }
}
