//! Works out what the numbers of a learner's trace mean, and has it judged.

use std::mem::discriminant;

use itertools::Itertools as _;

use super::check::{Checker, Finding, Printed};
use super::trace_lines::{Line, Printout};
use super::{Column, Reading, answer_of};
use crate::puzzle::{Coords, Puzzle};
use crate::search::{Recording, Settings, walk};

/// Readings are told apart on the first lines only: there can be hundreds of them.
const SAMPLE_LINES: usize = 300;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum TraceError {
    NoPops,
    /// Lines of `found` numbers cannot be states of this puzzle.
    Width {
        line: usize,
        found: usize,
    },
    Ragged {
        line: usize,
        expected: usize,
        found: usize,
    },
    Columns(String),
    /// These column orders fit equally well, and do not agree on what is wrong.
    Ambiguous(Vec<String>),
}

/// A trace, read and judged.
#[derive(Clone, Debug)]
pub(crate) struct Checked {
    pub reading: Reading,
    pub pops: Vec<Printed>,
    pub answer: Option<i64>,
    pub right_answer: Option<i64>,
    pub finding: Option<Finding>,
    /// How many pops repeat an earlier state, and the first of them.
    pub repeats: Option<(u32, u32)>,
    /// How many lines were taken for the program's other output.
    pub skipped_lines: usize,
}

impl Checked {
    /// The plain search in the move order that follows the trace the longest.
    pub fn likeliest_settings(&self, puzzle: &Puzzle) -> Settings {
        let plain = Settings::plain(puzzle.board().kind);
        let agreement = |settings: &Settings| {
            let both = walk(puzzle, settings).zip(&self.pops).take(SAMPLE_LINES);
            both.take_while(|(ours, theirs)| puzzle.axes().coords(ours.entry.state) == theirs.coords).count()
        };
        let orders = plain.order.permutations().into_iter().rev();
        orders.map(|order| Settings { order, ..plain.clone() }).max_by_key(agreement).unwrap_or(plain)
    }

    /// The trace as a search to scrub, as far as its pops are states.
    pub fn recording(&self, puzzle: &Puzzle, settings: &Settings) -> Recording {
        let as_entry = |pop: &Printed| {
            Some((puzzle.axes().state(&pop.coords)?, pop.depth.and_then(|depth| depth.try_into().ok())))
        };
        let error_pop = self.finding.as_ref().map_or(usize::MAX, |finding| finding.pop as usize);
        let pops = self.pops.iter().enumerate().map(|(index, pop)| (index, as_entry(pop)));
        // Before the first error, a pop outside the array is a piece that has fallen off.
        let pops = pops.filter(|(index, entry)| entry.is_some() || index + 1 >= error_pop);
        let pops: Vec<_> = pops.map_while(|(_, entry)| entry).collect();
        Recording::of_pops(puzzle.clone(), settings.clone(), &pops)
    }
}

/// `puzzle` has the plain rules. `columns` is the user's own list, if they gave one.
pub(crate) fn check_trace(puzzle: &Puzzle, text: &str, columns: Option<&str>) -> Result<Checked, TraceError> {
    let axes = puzzle.axes();
    let given = columns.map(|list| Column::parse_list(list, axes).ok_or_else(|| TraceError::Columns(list.to_owned())));
    let given = given.transpose()?;

    let printout = Printout::read(text, given.as_ref().map(Vec::len))?;
    let Printout { pops: ref lines, answer, skipped_lines } = printout;
    let (first, width) = (&lines[0], lines[0].values.len());
    let orders =
        given.map_or_else(|| Column::orders_beside(printout.counter_column(), width, axes), |columns| vec![columns]);
    if orders.is_empty() {
        return Err(TraceError::Width { line: first.number, found: width });
    }

    let documented = orders[0].clone();
    let settings = Settings::plain(puzzle.board().kind);
    let checker = Checker { puzzle, limit: settings.limit, right_answer: answer_of(puzzle.board(), &settings) };
    let read = |reading: &Reading, most: usize| -> Vec<Printed> {
        let printed = |(line, (coords, depth)): (&Line, (Coords, _))| {
            let meant = axes.state(&coords).map(|state| axes.coords(puzzle.rules().meant_by(state)));
            Printed { line: line.number, coords: meant.unwrap_or(coords), depth }
        };
        lines.iter().take(most).map(|line| (line, reading.read(&line.values, axes))).map(printed).collect()
    };
    let readings = Reading::all(orders, axes, &first.values);
    let fitting = readings.into_iter().max_set_by_key(|reading| checker.fit(&read(reading, SAMPLE_LINES)));
    let judged = fitting.into_iter().map(|reading| {
        let (finding, repeats) = checker.check(&read(&reading, usize::MAX), answer);
        (reading, finding, repeats)
    });
    let judged = judged.take_while_inclusive(|(_, finding, _)| finding.is_some());
    let mut best = judged.max_set_by_key(|(_, finding, _)| finding.as_ref().map_or(u32::MAX, |finding| finding.pop));

    let sort = |finding: &Option<Finding>| finding.as_ref().map(|finding| discriminant(&finding.mistake));
    let lists: Vec<String> = best.iter().map(|(reading, ..)| reading.column_list()).unique().collect();
    // The documented order wins a tie, provided that it reads the start rightly.
    let is_documented = best[0].0.columns == documented && best[0].1.as_ref().is_none_or(|finding| finding.pop > 1);
    if lists.len() > 1 && !is_documented && !best.iter().map(|(_, finding, _)| sort(finding)).all_equal() {
        return Err(TraceError::Ambiguous(lists));
    }
    let (reading, finding, repeats) = best.swap_remove(0);
    Ok(Checked {
        pops: read(&reading, usize::MAX),
        reading,
        answer,
        right_answer: checker.right_answer,
        finding,
        repeats,
        skipped_lines,
    })
}
