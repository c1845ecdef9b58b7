//! Reads a learner's trace, has it judged, and gathers what was found.

use super::causes::explained;
use super::check::{Checker, FirstError, Fit, PopError, Repeats};
use super::choice::{Judged, SAMPLE_LINES, best_reading};
use super::columns::{Column, Reading};
use super::frontier::Arrivals;
use super::lines::{LineForm, Printout, TraceError};
use super::reader::Reader;
use crate::puzzle::Puzzle;
use crate::search::{Recording, Settings};
use crate::study::answer_of;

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
    pub repeats: Option<Repeats>,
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
        let mut states = Vec::new();
        let mut depths = Vec::new();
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

/// Reads and judges a printed trace. `puzzle` has the plain rules. `columns` is the user's own list, if they gave one.
pub(crate) fn check_trace(puzzle: &Puzzle, text: &str, columns: Option<&str>) -> Result<Trace, TraceError> {
    let given = match columns {
        Some(list) => {
            Some(Column::parse_list(list, puzzle.axes()).ok_or_else(|| TraceError::Columns(list.to_owned()))?)
        }
        None => None,
    };
    let printout = Printout::read(text, given.as_ref().map(Vec::len), &LineForm::of(puzzle))?;
    check_pops(puzzle, printout, given)
}

/// Judges pops that are rows of numbers. Unless the columns are `given`, it works out which is which.
pub(super) fn check_pops(puzzle: &Puzzle, printout: Printout, given: Option<Vec<Column>>) -> Result<Trace, TraceError> {
    let axes = puzzle.axes();
    let schema = puzzle.schema();
    let has_number_for_word = printout.answer == Some(schema.no_solution);
    let wanted_word = if has_number_for_word { schema.no_solution_word } else { None };
    let answer = if printout.has_word { Some(schema.no_solution) } else { printout.answer };

    let width = printout.width;
    let orders = match given {
        Some(columns) => vec![columns],
        // The vertices of a graph are often popped in the order of their numbers, and are no count of the pops for that.
        None if axes.is_graph() && width == 2 => Column::orders_beside(None, width, axes),
        None => Column::orders_beside(printout.counter_column(), width, axes),
    };
    if orders.is_empty() {
        return Err(TraceError::Width { line: printout.line_of(1).unwrap_or(1) as usize, found: width });
    }

    let settings = Settings::plain(schema);
    let arrivals = Arrivals::new(puzzle);
    let right_answer = answer_of(puzzle.board(), &settings);
    let checker = Checker { puzzle, limit: settings.limit, right_answer, arrivals: &arrivals };
    let readings = Reading::all(orders, axes, printout.pops().next().unwrap_or_default());
    let Judged { reading, fit, first_error, repeats } = best_reading(&checker, &printout, readings, answer)?;
    log::debug!("read the trace as {reading:?}");

    let pops = printout.pops().len();
    let first_error = first_error
        .or(wanted_word.map(|word| FirstError { pop: pops as u32 + 1, error: PopError::NumberForWord(word) }));
    let (first_error, shown_at) = match first_error {
        Some(first_error) => {
            let reader = Reader::new(puzzle, &arrivals, &printout, &reading, first_error.pop as usize);
            let states = reader.pops().map(|printed| axes.id(&printed.coords.0));
            let first_error = explained(puzzle, first_error, states.clone());
            let states_shown = states.take(first_error.pop as usize).flatten().count();
            (Some(first_error), states_shown)
        }
        None => (None, 0),
    };
    let checked = Checked {
        puzzle: puzzle.clone(),
        shown_at: shown_at as u32,
        error_line: first_error.as_ref().and_then(|first_error| printout.line_of(first_error.pop)),
        pops: pops as u32,
        right_answer,
        reading,
        answer: if wanted_word.is_some() { None } else { answer },
        first_error,
        repeats,
        skipped_lines: printout.skipped_lines,
        is_coherent: is_coherent(fit, pops),
    };
    Ok(Trace { printout, arrivals, checked })
}

/// Whether about two in three of the sampled pops are new states that earlier pops lead to.
fn is_coherent(fit: Fit, pops: usize) -> bool {
    pops > 1 && 3 * fit.new_states + 1 >= 2 * pops.min(SAMPLE_LINES)
}
