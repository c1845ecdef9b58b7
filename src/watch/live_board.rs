//! Finds the array in which a program keeps its board, so that the board can be drawn as the program changes it.

use itertools::Itertools as _;

use super::Run;
use super::array_log::ArrayLog;
use super::events::EventId;
use super::rectangles::Rectangle;
use super::subscripts::Key;
use super::value::Value;

/// How many cells of a large board are compared.
const SAMPLES: usize = 4000;

pub(super) struct LiveBoard {
    pub log: ArrayLog,
    /// For each subscript: 0 if it is the floor, 1 for the row and 2 for the column.
    sides: Vec<usize>,
    /// 1 if the array counts rows and columns from 1.
    offset: i64,
    /// Likewise for the board that is drawn.
    drawn_offset: i64,
    /// Per search: the first event that is about its test case.
    pub case_starts: Vec<EventId>,
}

/// A board of the input, and the first pop of the search on it.
pub(super) struct Original<'a> {
    pub board: &'a Rectangle<'a>,
    /// How many rows a floor has, if there are floors.
    pub height: Option<usize>,
    pub first_pop: EventId,
}

impl LiveBoard {
    /// If the array is like the original, at its first pop or else when it is first written to: how much so, and the
    /// best way to lay it on the board.
    pub fn fitted(log: ArrayLog, original: &Original<'_>, drawn_offset: i64, run: &Run) -> Option<(usize, Self)> {
        let sides =
            Some(if original.height.is_some() { 0..3 } else { 1..3 }).filter(|sides| sides.len() == log.used.len())?;
        let samples = samples(original);
        let mut board = Self { log, sides: Vec::new(), offset: 0, drawn_offset, case_starts: Vec::new() };
        let ways = sides.clone().permutations(sides.len()).cartesian_product([0, 1]).collect_vec();
        let scored = ways.into_iter().rev().filter_map(|way| {
            (board.sides, board.offset) = way.clone();
            Some((board.score(&samples, original.first_pop, run)?, way))
        });
        let (score, way) = scored.max_by_key(|(score, _)| *score)?;
        (board.sides, board.offset) = way;
        Some((score, board))
    }

    /// How many of the `samples` the array has, if that is enough.
    fn score(&self, samples: &[([i64; 3], &str)], first_pop: EventId, run: &Run) -> Option<usize> {
        let first_use = self.log.versions().first()?;
        let held = |place: [i64; 3]| {
            let key = self.key(place, 0)?;
            let filled = || {
                let fill = first_use.fill(&run.events)?;
                Some((fill.get(fill.index(&key)?), false))
            };
            self.log.held(&key, first_pop, run).map(|held| (held.value, held.written_by.is_some())).or_else(filled)
        };
        let matching = samples.iter().filter_map(|&(place, text)| {
            held(place)
                .filter(|&(value, _)| run.events.spelled(value) == text)
                .map(|(_, is_written)| (text, is_written))
        });
        let matching = matching.collect_vec();
        let (commonest, count) =
            samples.iter().map(|sample| sample.1).counts().into_iter().max_by_key(|&(text, count)| (count, text))?;
        let rare_matching = matching.iter().filter(|(text, _)| *text != commonest).count();
        // A blank visited with its starts marked looks like an empty board with those starts on it.
        let starts_blank =
            first_use.fill(&run.events).is_none_or(|fill| fill.runs().all(|(_, value)| value.number() == Some(0)));
        let may_be_visited =
            starts_blank && matching.iter().all(|&(text, is_written)| text == "1" || text == "0" && !is_written);
        let is_alike = 4 * matching.len() >= 3 * samples.len() && 2 * rare_matching >= samples.len() - count;
        (is_alike && !may_be_visited).then_some(matching.len())
    }

    /// `place` is a floor, a row and a column, which count from `from`.
    fn key(&self, place: [i64; 3], from: i64) -> Option<Key> {
        self.sides.iter().map(|&side| Value::of(place[side] + if side == 0 { 0 } else { self.offset - from })).collect()
    }

    /// The subscripts for a floor, a row and a column of the board that is drawn.
    pub fn key_of_drawn(&self, place: [i64; 3]) -> Option<Key> {
        self.key(place, self.drawn_offset)
    }
}

/// Some cells, each with its floor, row and column.
fn samples<'a>(original: &Original<'a>) -> Vec<([i64; 3], &'a str)> {
    let (cols, rows) = (original.board.cols, original.board.rows());
    let height = original.height.unwrap_or(rows);
    let place = |index: usize| [index / cols / height, index / cols % height, index % cols].map(|side| side as i64);
    let cells = original.board.cells().enumerate().step_by((rows * cols / SAMPLES) | 1);
    cells.map(|(index, text)| (place(index), text)).collect()
}
