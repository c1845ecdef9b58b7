//! Finds a square board of digits that has no size line: its rows, or all its cells on one line.

use super::build::read_layout;
use super::layout::{Layout, StatedSize};
use crate::puzzle::Kind;
use crate::scenario::board::line::{Line, Spacing};
use crate::scenario::board::reading::{Mismatch, Outcome};
use crate::scenario::board::sheet::Part;
use crate::scenario::error::Cause;

pub(in crate::scenario::board) fn read_fixed(part: Part<'_>, kind: Kind, side: usize) -> Outcome {
    let lines = from_first_board(part.lines, side).ok_or(Cause::NoBoard)?;
    let is_on_one_line = lines[0].width() == side * side;
    let height = if is_on_one_line { 1 } else { side };

    // Rows that do not make whole boards are all taken, so that the error counts them.
    let count = lines.iter().take_while(|line| is_row(line, side) || is_mistyped_row(line)).count();
    let (rows, below) = lines.split_at(if count.is_multiple_of(height) { height } else { count });
    if let Some(second) = from_first_board(below, side) {
        return Err(Mismatch::at(second[0].place(), Cause::SecondBoard));
    }

    let size = is_on_one_line.then(|| StatedSize::new(rows[0].place(), &[side as u64]));
    read_layout(&Layout { size, ..Layout::of_rows(rows) }, kind, None)
}

fn from_first_board<'a>(lines: &'a [Line<'a>], side: usize) -> Option<&'a [Line<'a>]> {
    (0..lines.len()).map(|at| &lines[at..]).find(|rest| starts_board(rest, side))
}

fn starts_board(lines: &[Line<'_>], side: usize) -> bool {
    let line = &lines[0];
    let is_next_row = |next: &Line<'_>| is_row(next, side) && (line.width() == side || next.has_shape_of(line));
    is_row(line, side) && (line.width() == side * side || lines.get(1).is_some_and(is_next_row))
}

fn is_mistyped_row(line: &Line<'_>) -> bool {
    let digits = line.cells.iter().filter(|cell| cell.is_ascii_digit()).count();
    line.spacing() == Spacing::Spaced && (!line.is_words() || digits * 2 > line.width())
}

fn is_row(line: &Line<'_>, side: usize) -> bool {
    line.width() >= side && line.is_numbers()
}
