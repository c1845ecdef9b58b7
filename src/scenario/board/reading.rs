//! What comes of matching a part of an input with a puzzle: a reading, or a mismatch.

use std::ops::Range;

use super::sheet::{NamedK, Part};
use crate::input;
use crate::puzzle::Board;
use crate::scenario::error::{Cause, Hint, ReadError};

pub(super) type Outcome = Result<Reading, Mismatch>;

/// A valid board, with what was assumed to get it.
pub(super) struct Reading {
    pub board: Board,
    /// The places from the board's first number to its last cell. The rest of the part is skipped.
    pub used: Range<usize>,
    pub k_source: KSource,
    /// The first row after a blank line, if nothing but the reader's guess joins it to the rows above.
    pub gap: Option<usize>,
    /// All the cases, if the input starts with their count. `board` is the first.
    pub counted_cases: Vec<CountedCase>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum KSource {
    /// The puzzle has no K, or the text gives none.
    Nowhere,
    SizeLine,
    Named(NamedK),
}

/// The numbers of one of the cases that a judge gives together.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct CountedCase {
    pub numbers: Vec<u64>,
    pub place: usize,
}

impl Reading {
    pub fn new(board: Board, used: Range<usize>) -> Self {
        Self { board, used, k_source: KSource::Nowhere, gap: None, counted_cases: Vec::new() }
    }

    /// The lines of `part` above and below the board, and what follows the board on its own last line.
    pub fn skipped<'a>(&self, part: Part<'a>) -> Vec<input::Line<'a>> {
        let mut skipped = Vec::new();
        for line in part.lines.iter().map(|line| line.source) {
            if line.end() <= self.used.start || line.place >= self.used.end {
                skipped.push(line);
            } else if line.holds(self.used.end) {
                skipped.extend(line.rest_from(self.used.end));
            }
        }
        skipped
    }
}

/// Why a part is not one board of one puzzle.
#[derive(Clone, Debug)]
pub(super) struct Mismatch {
    pub cause: Cause,
    pub place: Option<usize>,
    pub hint: Option<Hint>,
}

impl Mismatch {
    /// A fault that is about no one cell, as when a piece is missing, gets no place.
    pub fn at(place: usize, cause: Cause) -> Self {
        match &cause {
            Cause::Fault(_, fault) if fault.cell().is_none() => cause.into(),
            _ => Self { cause, place: Some(place), hint: None },
        }
    }

    /// Where another board starts, if that is what is wrong.
    pub fn second_board(&self) -> Option<usize> {
        if self.cause == Cause::SecondBoard { self.place } else { None }
    }

    /// With its line and column in `text`.
    pub fn into_error(self, text: &str) -> ReadError {
        let error = match self.place {
            Some(place) => self.cause.at(text, place),
            None => self.cause.into(),
        };
        ReadError { hint: self.hint, ..error }
    }
}

impl From<Cause> for Mismatch {
    fn from(cause: Cause) -> Self {
        Self { cause, place: None, hint: None }
    }
}

/// Whether it is a board, of one puzzle or of several.
pub(super) fn is_board(outcome: &Outcome) -> bool {
    matches!(outcome, Ok(_) | Err(Mismatch { cause: Cause::Ambiguous(_), .. }))
}
