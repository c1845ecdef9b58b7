//! Which lines are the size, the rows, a title and an answer.
//!
//! When in doubt a line is a row: a wrong row ends in an error, a dropped one in a wrong answer.

use std::ops::Range;

use super::super::Cause;
use super::cells::scan;
use super::lines::{Lines, Spacing};
use super::sorts::{
    could_be_row, holds_row, is_all_cells, is_labelled_number, is_mostly_cells, is_one_number, is_prose, is_same_shape,
    leading_numbers, only_numbers,
};
use super::table::Flaw;

/// The numbers of a size line, as written.
#[derive(Clone, Copy, Debug)]
pub(super) struct Size {
    pub line: usize,
    pub first: u64,
    pub second: Option<u64>,
    pub breaks: Option<u64>,
}

impl Size {
    fn new(line: usize, numbers: &[u64]) -> Self {
        Self { line, first: numbers[0], second: numbers.get(1).copied(), breaks: numbers.get(2).copied() }
    }

    pub fn sides(self) -> (u64, u64) {
        (self.first, self.second.unwrap_or(self.first))
    }

    fn area(self) -> u64 {
        self.sides().0.saturating_mul(self.sides().1)
    }

    /// Which number counts the columns depends on the puzzle, and that is not known yet.
    fn has_side(self, cells: usize) -> bool {
        self.sides().0 == cells as u64 || self.sides().1 == cells as u64
    }
}

pub(super) struct Extent {
    pub size: Option<Size>,
    pub rows: Range<usize>,
    line_count: usize,
}

impl Extent {
    /// `None` if no line looks like a row. Cuts up a board that was written on one line.
    pub fn find(lines: &mut Lines<'_>) -> Result<Option<Self>, Flaw> {
        let Some(start) = (0..lines.len()).find(|&line| opens_board(lines, line)) else { return Ok(None) };
        let size = size_at(lines, start);
        let first = start + usize::from(size.is_some());
        let rows = first..end_of_rows(lines, first, size);
        if let Some(line) = second_board(lines, &rows) {
            return Err(Flaw::on(line, Cause::SecondBoard));
        }
        let (size, rows) = if rows.len() == 1 { unfold(lines, first, size) } else { (size, rows) };
        Ok(Some(Self { size, rows, line_count: lines.len() }))
    }

    pub fn skipped(&self) -> impl Iterator<Item = usize> + use<> {
        (0..self.size.map_or(self.rows.start, |size| size.line)).chain(self.rows.end..self.line_count)
    }
}

/// The size at `line`, if rows follow it and it cannot be one of them.
fn size_at(lines: &Lines<'_>, line: usize) -> Option<Size> {
    let next = Some(line + 1).filter(|&next| next < lines.len())?;
    let size = Size::new(line, &only_numbers(lines, line)?);
    let width = lines.width(next);
    let is_size = match (size.second.is_some(), is_all_cells(lines, line)) {
        (true, false) => true,
        (true, true) => lines.spacing(line) == Spacing::Mixed || (size.area() == 1 && width == 1),
        (false, false) => lines.width(line) < 3 || !is_same_shape(lines, line, next),
        (false, true) => size.first > 1 && (size.has_side(width) || size.area() == width as u64),
    };
    // Even a first row that is past recognising must not make its size line pass for a title.
    let is_row = |at: usize| at < lines.len() && size.has_side(lines.width(at)) && !is_prose(lines, at);
    let leads_rows = is_mostly_cells(lines, next) || is_row(next) || (size.second.is_some() && is_row(next + 1));
    (is_size && leads_rows).then_some(size)
}

fn opens_board(lines: &Lines<'_>, line: usize) -> bool {
    let is_size_of_rows = |at: usize| size_at(lines, at).is_some_and(|size| size.has_side(lines.width(at + 1)));
    if let Some(size) = size_at(lines, line) {
        // A problem's number may stand above the real size line.
        return size.second.is_some() || !is_size_of_rows(line + 1);
    }
    let next = line + 1;
    if next == lines.len() {
        return is_mostly_cells(lines, line);
    }
    let is_above_size = is_size_of_rows(next) && lines.width(line) != lines.width(next + 1);
    let is_like_next =
        could_be_row(lines, line, next) || (holds_row(lines, line, lines.width(next)) && !is_size_of_rows(next));
    let is_row = is_mostly_cells(lines, line) || (is_like_next && is_mostly_cells(lines, next));
    is_row && !is_above_size && !(is_one_number(lines, line) && !is_all_cells(lines, line) && is_prose(lines, next))
}

fn end_of_rows(lines: &Lines<'_>, first: usize, size: Option<Size>) -> usize {
    let width = lines.width(first);
    let promised = size.map(|size| match size.sides() {
        _ if size.area() == width as u64 => 1,
        (cols, rows) if cols == width as u64 => rows,
        (rows, _) => rows,
    });
    let (mut has_o, mut has_digit) = (false, false);
    let is_end = |&line: &usize| {
        has_o |= lines.row(line - 1).iter().any(|byte| byte.eq_ignore_ascii_case(&b'o'));
        has_digit |= lines.row(line - 1).iter().any(u8::is_ascii_digit);
        // Under coins or marbles a number cannot be a row.
        let has_coin_or_hole = has_o && !has_digit;
        let is_owed = promised.is_some_and(|rows| ((line - first) as u64) < rows);
        if is_same_shape(lines, line, first) && is_all_cells(lines, line) && !has_coin_or_hole {
            false
        } else if is_one_number(lines, line) {
            let is_short_row =
                is_all_cells(lines, line) && (is_owed || (size.is_none() && lines.width(line) * 2 > width));
            let is_mistyped_row = is_same_shape(lines, line, first) && (is_owed || (size.is_none() && width > 2));
            has_coin_or_hole || !(is_short_row || is_mistyped_row)
        } else if !is_owed && size_at(lines, line).is_some() {
            true
        } else {
            let interrupts = is_owed && line + 1 < lines.len() && is_same_shape(lines, line + 1, first);
            let hides_row = (is_owed || size.is_none()) && holds_row(lines, line, width);
            !could_be_row(lines, line, first) && !interrupts && !hides_row
        }
    };
    (first + 1..lines.len()).find(is_end).unwrap_or(lines.len())
}

/// The first line below the rows that is more than an answer or prose.
fn second_board(lines: &Lines<'_>, rows: &Range<usize>) -> Option<usize> {
    let is_lone_number =
        |line: usize| is_one_number(lines, line) && !(line > rows.end && is_one_number(lines, line - 1));
    let found = (rows.end..lines.len()).find(|&line| {
        size_at(lines, line).is_some_and(|size| size.second.is_some())
            || !is_lone_number(line)
                && !is_labelled_number(lines, line)
                && is_mostly_cells(lines, line)
                && (lines.width(line) > 2 || is_all_cells(lines, line))
    })?;
    Some(if found > rows.end && size_at(lines, found - 1).is_some() { found - 1 } else { found })
}

/// Cuts the only row into its size and its rows, where it holds them.
fn unfold(lines: &mut Lines<'_>, mut line: usize, mut size: Option<Size>) -> (Option<Size>, Range<usize>) {
    let spacing = lines.spacing(line);
    if size.is_none() && spacing != Spacing::Packed {
        let numbers = leading_numbers(lines, line);
        let values: Vec<u64> = numbers.iter().map(|&(number, _)| number).collect();
        let readings = [2, 3, 1].into_iter().filter(|&count| count <= numbers.len());
        let readings = readings.map(|count| (Size::new(line, &values[..count]), numbers[count - 1].1));
        let mut readings = readings.filter(|&(_, used)| used < lines.width(line));
        let fits = |&(size, used): &(Size, usize)| {
            size.area() == (lines.width(line) - used) as u64 && (size.second.is_some() || size.first > 1)
        };
        // The last word may be the answer.
        let last_word = lines.text(line).split_whitespace().next_back().map_or(0, str::len);
        let holds_all_other_digits = |&(_, used): &(Size, usize)| {
            let is_no_cell = |byte: &u8| (b'2'..=b'9').contains(byte);
            let (head, tail) = lines.row(line).split_at(used);
            head.iter().any(is_no_cell)
                && !tail[..tail.len() - last_word.min(tail.len())].iter().any(is_no_cell)
                && used < 12
        };
        if let Some((found, used)) = readings.clone().find(fits).or_else(|| readings.find(holds_all_other_digits)) {
            lines.split(line, |cell, _| cell == used);
            (size, line) = (Some(found), line + 1);
        }
    }
    let words = scan(lines.text(line)).filter(|cell| cell.starts_word).count();
    let has_word_per_row = words > 1 && words < lines.width(line);
    let count = if has_word_per_row { lines.split(line, |_, starts_word| starts_word) } else { 1 };
    let last = line + count - 1;
    let has_answer = size.is_some_and(|size| size.sides().0 + 1 == count as u64)
        && is_one_number(lines, last)
        && lines.width(last) != lines.width(line);
    (size, line..line + count - usize::from(has_answer))
}
