//! Takes apart a board that is written on one line, such as `2 3 oo. ### 1`: its size, its rows and its answer.

use super::layout::{Layout, StatedSize};
use crate::input::{Cell, MAX_LINES, TextError};
use crate::scenario::board::alphabet::SYMBOLS;
use crate::scenario::board::line::{Line, MAX_SIZE_NUMBERS, Spacing};
use crate::scenario::board::reading::Mismatch;
use crate::scenario::error::Cause;

/// How many numbers a size may have, the commonest first.
const SIZE_LENGTHS: [usize; MAX_SIZE_NUMBERS] = [2, 3, 1];
/// Leading numbers with more digits than this together are rows of digits, and no size.
const MAX_SIZE_DIGITS: usize = 11;

/// `layout` with its only row taken apart. One with several rows stays as it is.
pub(super) fn taken_apart(layout: Layout<'_>) -> Result<Layout<'_>, Mismatch> {
    let [line] = &*layout.rows else { return Ok(layout) };
    if let Some(empty) = line.cells.iter().position(|&cell| cell == Cell::EMPTY) {
        return Err(Mismatch::at(line.source.place_of_cell(empty), Cause::EmptyCell));
    }

    let mut size = layout.size;
    let mut cells = line.clone();
    if size.is_none()
        && let Some(length) = size_length(line)
        && let Some(rest) = after_words(line, length)
    {
        size = Some(StatedSize::new(line.place(), &line.leading_numbers()[..length]));
        cells = rest;
    }

    let mut rows = rows_of(cells)?;
    if size.is_some_and(|size| ends_with_answer(&rows, size)) {
        rows.pop();
    }
    Ok(Layout { size, number_above: layout.number_above, rows: rows.into() })
}

/// `layout` as `K cols rows` and then just that many cells, if it is one such line.
pub(super) fn with_k_first<'a>(layout: &Layout<'a>) -> Option<Layout<'a>> {
    let [line] = &*layout.rows else { return None };
    let &[k, cols, rows] = line.leading_numbers().as_slice() else { return None };
    let size = StatedSize::new(line.place(), &[cols, rows, k]);
    let cells = after_words(line, MAX_SIZE_NUMBERS)?;
    // `[0, 1, 1, 0]` is a row.
    let is_list = line.source.text.contains(['[', '{']);
    let fits = layout.size.is_none() && !is_list && size.area() == cells.width() as u64;
    fits.then(|| Layout { size: Some(size), number_above: None, rows: vec![cells].into() })
}

fn after_words<'a>(line: &Line<'a>, count: usize) -> Option<Line<'a>> {
    let next = line.source.words().nth(count)?;
    Some(Line::new(line.source.part(next.place..line.source.end())))
}

/// A row for each word. Where every cell is a word, nothing shows where a row ends, and the line stays whole.
fn rows_of(line: Line<'_>) -> Result<Vec<Line<'_>>, Mismatch> {
    if line.spacing() != Spacing::Mixed {
        return Ok(vec![line]);
    }
    if line.word_count > MAX_LINES {
        return Err(Cause::Text(TextError::TooManyLines).into());
    }
    Ok(line.source.words().map(|word| Line::new(line.source.part(word.place..word.end()))).collect())
}

fn ends_with_answer(rows: &[Line<'_>], size: StatedSize) -> bool {
    let [first, .., last] = rows else { return false };
    size.first == rows.len() as u64 - 1 && last.is_bare_answer() && last.width() != first.width()
}

/// How many of the numbers that `line` starts with are its size.
fn size_length(line: &Line<'_>) -> Option<usize> {
    let numbers = line.leading_numbers();
    let lengths = SIZE_LENGTHS.into_iter().filter(|&length| length <= numbers.len() && length < line.word_count);
    let fitting =
        lengths.clone().find(|&length| counts_cells(&numbers[..length], line.cells_after_words(length).len()));
    fitting.or_else(|| lengths.clone().find(|&length| has_the_only_digits(line, length)))
}

fn counts_cells(size: &[u64], cells: usize) -> bool {
    let cells = Some(cells as u64);
    match *size {
        [side] => side > 1 && side.checked_mul(side) == cells,
        [first, second] => first.checked_mul(second) == cells,
        // The third is K, or the floors.
        [first, second, third] => {
            let area = first.checked_mul(second);
            area == cells || area.and_then(|area| area.checked_mul(third)) == cells
        }
        _ => false,
    }
}

/// A size that does not fit is still a size if it has a digit that no row can hold, and the rest of the line has none.
/// The last word is let off, as it may be the answer.
fn has_the_only_digits(line: &Line<'_>, size_length: usize) -> bool {
    let has_odd_digit = |cells: &[u8]| cells.iter().any(|&cell| cell.is_ascii_digit() && !SYMBOLS.contains(cell));
    let size_end = line.width() - line.cells_after_words(size_length).len();
    let last_word_start = line.width() - line.cells_after_words(line.word_count - 1).len();
    size_end <= MAX_SIZE_DIGITS
        && has_odd_digit(&line.cells[..size_end])
        && !has_odd_digit(&line.cells[size_end..last_word_start])
}
