//! Reads what a learner's program printed at each pop, and works out what its numbers mean.

use std::mem::discriminant;

use arrayvec::ArrayVec;
use itertools::Itertools as _;

use super::check::{Checker, Finding, Printed};
use super::columns::MOST_COLUMNS;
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

struct Line {
    number: usize,
    values: ArrayVec<i64, MOST_COLUMNS>,
}

/// `puzzle` has the plain rules. `columns` is the user's own list, if they gave one.
pub(crate) fn check_trace(puzzle: &Puzzle, text: &str, columns: Option<&str>) -> Result<Checked, TraceError> {
    let axes = puzzle.axes();
    let given = columns.map(|list| Column::parse_list(list, axes).ok_or_else(|| TraceError::Columns(list.to_owned())));
    let given = given.transpose()?;

    let mut lines = numbered_lines(text)?;
    let answer = lines.pop_if(|last| last.values.len() == 1).map(|last| last.values[0]);
    // A lone number above the pops is an echo of the input or a title such as `Case 1`.
    let skipped_lines = lines.drain(..lines.iter().take_while(|line| line.values.len() == 1).count()).count();
    let first = lines.first().ok_or(TraceError::NoPops)?;
    let width = given.as_ref().map_or(first.values.len(), Vec::len);
    if let Some(odd) = lines.iter().find(|line| line.values.len() != width) {
        return Err(TraceError::Ragged { line: odd.number, expected: width, found: odd.values.len() });
    }
    let orders = given.map_or_else(|| Column::orders(width, axes), |columns| vec![columns]);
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

/// The lines that hold any number.
fn numbered_lines(text: &str) -> Result<Vec<Line>, TraceError> {
    let separator = if text.contains('\n') { '\n' } else { '\r' };
    let mut lines = Vec::new();
    for (number, line) in (1..).zip(text.split(separator)) {
        let mut values = ArrayVec::new();
        if numbers(line).try_for_each(|value| values.try_push(value)).is_err() {
            return Err(TraceError::Width { line: number, found: numbers(line).count() });
        }
        lines.extend((!values.is_empty()).then_some(Line { number, values }));
    }
    Ok(lines)
}

/// The numbers in a line such as `pop r1=3, c1=-1 (true)`. The digit in `r1=` is part of a name.
fn numbers(line: &str) -> impl Iterator<Item = i64> {
    const HUGE: i64 = 1 << 40;
    let mut at = 0;
    std::iter::from_fn(move || {
        loop {
            let start = at + line[at..].find(|each: char| each.is_ascii_alphanumeric())?;
            let is_number = line.as_bytes()[start].is_ascii_digit();
            let is_part = |byte: &u8| if is_number { byte.is_ascii_digit() } else { byte.is_ascii_alphabetic() };
            at = start + line[start..].bytes().take_while(is_part).count();
            let (before, word, after) = (&line[..start], &line[start..at], &line[at..]);
            if !is_number {
                match ["false", "true"].iter().position(|truth| word.eq_ignore_ascii_case(truth)) {
                    Some(value) => return Some(value as i64),
                    None => continue,
                }
            }
            let is_name =
                before.ends_with(|each: char| each.is_ascii_alphabetic()) && after.trim_start().starts_with(['=', ':']);
            // In `1-2-0` and `1--2` the dashes are punctuation.
            let is_negative = before
                .strip_suffix('-')
                .is_some_and(|rest| !rest.ends_with(|each: char| each.is_ascii_digit() || each == '-'));
            if !is_name {
                let size = word.parse().map_or(HUGE, |size: i64| size.min(HUGE));
                return Some(if is_negative { -size } else { size });
            }
        }
    })
}
