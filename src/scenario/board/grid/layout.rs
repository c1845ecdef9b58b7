//! The size and the rows of a board as they are written, before any puzzle has given them a meaning.

use std::borrow::Cow;
use std::ops::Range;

use crate::scenario::board::line::{Line, Spacing};
use crate::scenario::board::sheet::Number;

/// The numbers of a size line. Which of them counts the rows depends on the puzzle.
#[derive(Clone, Copy)]
pub(super) struct StatedSize {
    pub place: usize,
    pub first: u64,
    pub second: Option<u64>,
    /// K, or the number of floors.
    pub third: Option<u64>,
}

impl StatedSize {
    pub fn new(place: usize, numbers: &[u64]) -> Self {
        Self { place, first: numbers[0], second: numbers.get(1).copied(), third: numbers.get(2).copied() }
    }

    pub fn sides(self) -> (u64, u64) {
        (self.first, self.second.unwrap_or(self.first))
    }

    pub fn is_two_sides(self) -> bool {
        self.second.is_some() && self.third.is_none()
    }

    pub fn area(self) -> u64 {
        let (first, second) = self.sides();
        first.saturating_mul(second)
    }

    pub fn has_side(self, cells: usize) -> bool {
        self.first == cells as u64 || self.second == Some(cells as u64)
    }

    /// With `k`, which stands before it, as its third number.
    pub fn after_k(self, k: Number) -> Self {
        Self { place: k.place, third: Some(k.value), ..self }
    }
}

#[derive(Clone)]
pub(in crate::scenario::board) struct Layout<'a> {
    pub(super) size: Option<StatedSize>,
    /// A number alone on the line above a size of two sides: a K, or the number of a problem.
    pub(super) number_above: Option<Number>,
    /// Never empty.
    pub(super) rows: Cow<'a, [Line<'a>]>,
}

impl<'a> Layout<'a> {
    pub fn of_rows(rows: impl Into<Cow<'a, [Line<'a>]>>) -> Self {
        Self { size: None, number_above: None, rows: rows.into() }
    }

    pub(super) fn third_number(&self) -> Option<u64> {
        self.size?.third
    }

    pub(super) fn is_spaced(&self) -> bool {
        self.rows[0].spacing() == Spacing::Spaced
    }

    /// The place of its first number or cell.
    pub(super) fn place(&self) -> usize {
        self.size.map_or_else(|| self.rows[0].place(), |size| size.place)
    }

    pub(super) fn places(&self) -> Range<usize> {
        self.place()..self.rows[self.rows.len() - 1].source.end()
    }

    /// The index of the first row after a blank line, which may start another board. There is no such doubt if the board
    /// has a size line, or a blank line between every two rows.
    pub(super) fn gap(&self) -> Option<usize> {
        let follows_blank = |row: &usize| self.rows[*row].source.follows_blank;
        let mut later_rows = 1..self.rows.len();
        if self.size.is_some() || later_rows.clone().all(|row| follows_blank(&row)) {
            return None;
        }
        later_rows.find(follows_blank)
    }
}
