//! Works out what the numbers of a learner's trace mean, and has it judged.

use std::borrow::Cow;
use std::mem::discriminant;

use itertools::Itertools as _;

use super::answer_of;
use super::check::{Checker, Finding, PopError, Printed};
use super::columns::{Column, Reading, Unnamed, max_columns};
use super::frontier::Arrivals;
use super::trace_lines::{Printout, TraceError, with_tiles_apart};
use crate::puzzle::Puzzle;
use crate::search::{Recording, Settings};

/// Readings are told apart on the first lines only: there can be hundreds of them.
const SAMPLE_LINES: usize = 300;

/// How a trace was read, and what is wrong with it.
#[derive(Clone, Debug)]
pub(crate) struct Checked {
    pub reading: Reading,
    pub pops: u32,
    pub answer: Option<i64>,
    pub right_answer: Option<i64>,
    pub finding: Option<Finding>,
    /// The finding's line in the trace, unless it is about the trace's end.
    pub finding_line: Option<u32>,
    /// How many of the pops up to the finding are states. The window shows only those.
    pub states_to_finding: u32,
    /// How many pops repeat an earlier state, and the first of them.
    pub repeats: Option<(u32, u32)>,
    /// How many lines were taken for the program's other output.
    pub skipped_lines: usize,
}

/// A trace, read and judged.
pub(crate) struct Trace {
    printout: Printout,
    arrivals: Arrivals,
    pub checked: Checked,
}

impl Trace {
    fn pops(&self, puzzle: &Puzzle) -> impl Iterator<Item = Printed> {
        read_pops(puzzle, &self.arrivals, &self.printout, &self.checked.reading)
    }

    /// The trace as a search to scrub, as far as its pops are states.
    pub fn into_recording(self, puzzle: &Puzzle) -> (Recording, Checked) {
        let error_pop = self.checked.finding.as_ref().map_or(u32::MAX, |finding| finding.pop);
        let (mut states, mut depths) = (Vec::new(), Vec::new());
        for (pop, printed) in (1..).zip(self.pops(puzzle)) {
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

fn read_pops(
    puzzle: &Puzzle,
    arrivals: &Arrivals,
    printout: &Printout,
    reading: &Reading,
) -> impl ExactSizeIterator<Item = Printed> + Clone {
    let (axes, last_front) = (puzzle.axes(), puzzle.axes().fronts().len().saturating_sub(1));
    let last_search_begins = (reading.unnamed == Some(Unnamed::InTurn)).then(|| {
        let start = puzzle.rules().starts().pop()?;
        printout
            .pops()
            .rposition(|numbers| axes.id(&reading.read(numbers, axes).0.0) == Some(start - last_front as u32))
    });
    printout.pops().enumerate().map(move |(index, numbers)| {
        let (mut coords, depth) = reading.read(numbers, axes);
        if reading.unnamed.is_some() {
            let front = match last_search_begins {
                Some(first) => usize::from(first.is_some_and(|first| index >= first)) * last_front,
                None => axes.id(&coords.0).map_or(last_front, |state| arrivals.owner(axes, state)),
            };
            coords.0[axes.fields().len() - 1] = front as i64;
        }
        let meant = axes.id(&coords.0).map(|state| axes.coords(puzzle.rules().state_meant_by(state)));
        Printed { coords: meant.unwrap_or(coords), depth }
    })
}

/// `puzzle` has the plain rules. `columns` is the user's own list, if they gave one.
pub(crate) fn check_trace(puzzle: &Puzzle, text: &str, columns: Option<&str>) -> Result<Trace, TraceError> {
    let axes = puzzle.axes();
    let given = columns.map(|list| Column::parse_list(list, axes).ok_or_else(|| TraceError::Columns(list.to_owned())));
    let given = given.transpose()?;

    let text = if axes.tiles_across().is_some() {
        with_tiles_apart(text, axes.fields().len()).into()
    } else {
        Cow::from(text)
    };
    let mut printout = Printout::read(&text, given.as_ref().map(Vec::len), max_columns(axes))?;
    let (no_solution, word) = (Some(puzzle.schema().no_solution), puzzle.schema().no_solution_word);
    let wanted_word = word.filter(|_| printout.answer == no_solution);
    if word.is_some_and(|word| text.contains(word)) {
        printout.answer = no_solution;
    }
    let Printout { width, answer, skipped_lines, .. } = printout;
    let orders =
        given.map_or_else(|| Column::orders_beside(printout.counter_column(), width, axes), |columns| vec![columns]);
    if orders.is_empty() {
        return Err(TraceError::Width { line: printout.line_numbers[0] as usize, found: width });
    }

    let documented = orders[0].clone();
    let settings = Settings::plain(puzzle.schema());
    let (arrivals, right_answer) = (Arrivals::new(puzzle), answer_of(puzzle.board(), &settings));
    let checker = Checker { puzzle, limit: settings.limit, right_answer, arrivals: &arrivals };
    let readings = Reading::all(orders, axes, printout.pops().next().unwrap_or_default());
    let fit = |reading: &Reading| checker.fit(read_pops(puzzle, &arrivals, &printout, reading).take(SAMPLE_LINES));
    let judged = readings.into_iter().max_set_by_key(fit).into_iter().map(|reading| {
        let (finding, repeats) = checker.check(read_pops(puzzle, &arrivals, &printout, &reading), answer);
        (reading, finding, repeats)
    });
    let judged = judged.take_while_inclusive(|(_, finding, _)| finding.is_some());
    let mut best = judged.max_set_by_key(|(_, finding, _)| finding.as_ref().map_or(u32::MAX, |finding| finding.pop));

    let sort = |finding: &Option<Finding>| finding.as_ref().map(|finding| discriminant(&finding.error));
    let lists: Vec<String> = best.iter().map(|(reading, ..)| reading.column_list(axes)).unique().collect();
    // The documented order wins a tie, provided that it reads the start rightly.
    let is_documented = best[0].0.columns == documented && best[0].1.as_ref().is_none_or(|finding| finding.pop > 1);
    if lists.len() > 1 && !is_documented && !best.iter().map(|(_, finding, _)| sort(finding)).all_equal() {
        return Err(TraceError::Ambiguous(lists));
    }
    let (reading, finding, repeats) = best.swap_remove(0);
    let pops = printout.line_numbers.len() as u32;
    let finding = finding.or(wanted_word.map(|word| Finding { pop: pops + 1, error: PopError::NumberForWord(word) }));
    log::debug!("read the trace as {reading:?}, the best of the column orders {lists:?}");
    let error_pop = finding.as_ref().map_or(0, |finding| finding.pop as usize);
    let to_finding = read_pops(puzzle, &arrivals, &printout, &reading).take(error_pop);
    let checked = Checked {
        states_to_finding: to_finding.filter(|printed| axes.id(&printed.coords.0).is_some()).count() as u32,
        finding_line: error_pop.checked_sub(1).and_then(|index| printout.line_numbers.get(index).copied()),
        pops,
        right_answer,
        reading,
        answer: answer.filter(|_| wanted_word.is_none()),
        finding,
        repeats,
        skipped_lines,
    };
    Ok(Trace { printout, arrivals, checked })
}
