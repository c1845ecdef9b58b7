//! Step 3: finds the size line and the rows. Lines above them are a title, and lines below an answer.
//!
//! When in doubt a line is a row: a wrong row ends in an error, but a dropped row in a wrong answer.

use std::ops::Range;

use super::classify::{Number, Spacing, is_answer, leading_numbers};
use super::formats::Formats;
use super::k::AssignedK;
use super::lines::{CellError, Line, Lines};
use super::size::StatedSize;
use crate::puzzle::SizeLine;
use crate::scenario::error::Cause;

pub(super) struct BoardLayout {
    pub size: Option<StatedSize>,
    pub rows: Range<usize>,
}

impl BoardLayout {
    /// `None` if no line looks like a row. A board that is written on one line is split into several.
    pub fn find(lines: &mut Lines<'_>, formats: &Formats) -> Result<Option<Self>, CellError> {
        if let Some(layout) = Self::with_three_numbers_in_front(lines, formats)? {
            return Ok(Some(layout));
        }
        let k_line = match formats.unusual_size_line() {
            Some(SizeLine::Fixed(side)) => return Self::of_fixed_size(lines, side as usize),
            Some(SizeLine::KColsRows) => (0..lines.len()).find(|&at| is_k_line(lines, at)),
            _ => None,
        };
        let start = k_line.map(|line| line + 1).or_else(|| (0..lines.len()).find(|&at| starts_board(lines, at)));
        let Some(start) = start else { return Ok(None) };
        let size = size_line(lines, start);
        let first = start + usize::from(size.is_some());
        let rows = first..end_of_rows(lines, first, size, formats);
        if let Some(line) = second_board(lines, rows.end, size.is_some()) {
            let has_own_k = k_line.is_some() && line > rows.end && is_k_line(lines, line - 1);
            // If this board's K is named above it, so is the next one's.
            let names_k = |at: &usize| AssignedK::find(lines.text(*at)).is_some();
            let named_k = (0..start).find(names_k).and_then(|_| (rows.end..line).rfind(names_k));
            let line = named_k.unwrap_or(line - usize::from(has_own_k));
            return Err(CellError { cause: Cause::SecondBoard, line, cell: 0 });
        }
        let mut layout = if rows.len() == 1 { split_only_row(lines, first, size)? } else { Self { size, rows } };
        if let Some((size, line)) = layout.size.as_mut().zip(k_line) {
            (size.line, size.third) = (line, lines.at(line).leading_numbers().0.pop());
        }
        Ok(Some(layout))
    }

    /// For `K cols rows` or `cols rows floors` and then all the cells, on one line.
    fn with_three_numbers_in_front(lines: &mut Lines<'_>, formats: &Formats) -> Result<Option<Self>, CellError> {
        let size_on = |at: usize| {
            let line = lines.at(at);
            let (numbers, ends) = line.leading_numbers();
            let (size, floors) = match (formats.unusual_size_line()?, &numbers[..]) {
                (SizeLine::KColsRows, &[k, cols, rows]) => (StatedSize::new(at, &[cols, rows, k]), 1),
                (SizeLine::ColsRowsFloors, &[_, _, floors]) => (StatedSize::new(at, &numbers), floors),
                _ => return None,
            };
            let cells = (line.width() - ends[2]) as u64;
            let is_alone = (at + 1..lines.len())
                .map(|below| lines.at(below))
                .all(|below| below.class.number != Number::No || below.class.spacing != Spacing::Spaced);
            (cells > 0 && size.area().saturating_mul(floors) == cells && is_alone).then_some((size, ends[2]))
        };
        let first_numeric = (0..lines.len().min(10)).find(|&at| !lines.at(at).is_words() && lines.at(at).width() > 1);
        let Some((size, end)) = first_numeric.and_then(size_on) else { return Ok(None) };
        lines.split(size.line, |cell| cell == end)?;
        Ok(Some(Self { size: Some(size), rows: size.line + 1..size.line + 2 }))
    }

    /// For a square board that has no size line: its rows, or all its cells on one line.
    fn of_fixed_size(lines: &Lines<'_>, side: usize) -> Result<Option<Self>, CellError> {
        let is_row = |line: Line<'_>| line.width() >= side && line.cells.iter().all(u8::is_ascii_digit);
        let starts_board = |at: usize| {
            let (line, next) = (lines.at(at), lines.get(at + 1).filter(|&next| is_row(next)));
            is_row(line)
                && (line.width() == side * side
                    || next.is_some_and(|next| line.width() == side || next.has_shape_of(line)))
        };
        let Some(first) = (0..lines.len()).find(|&at| starts_board(at)) else { return Ok(None) };
        let height = if lines.at(first).width() == side * side { 1 } else { side };
        let could_be_row = |&at: &usize| {
            is_row(lines.at(at)) || lines.at(at).class.spacing == Spacing::Spaced && !lines.at(at).is_words()
        };
        let count = (first..lines.len()).take_while(could_be_row).count();
        let end = first + if count.is_multiple_of(height) { height } else { count };
        if let Some(line) = (end..lines.len()).find(|&at| starts_board(at)) {
            return Err(CellError { cause: Cause::SecondBoard, line, cell: 0 });
        }
        let size = (height == 1).then(|| StatedSize::new(first, &[side as u64]));
        Ok(Some(Self { size, rows: first..end }))
    }

    pub fn has_third_number(&self) -> bool {
        self.size.is_some_and(|size| size.third.is_some())
    }

    pub fn first_line(&self) -> usize {
        self.size.map_or(self.rows.start, |size| size.line)
    }

    /// The first row after a blank line, which may start another board. There is no such doubt if the board has a size
    /// line, or a blank line between every two rows.
    pub fn gap(&self, lines: &Lines<'_>) -> Option<usize> {
        let mut later_rows = self.rows.start + 1..self.rows.end;
        let follows_blank = |row| lines.at(row).follows_blank;
        let is_in_doubt = self.size.is_none() && !later_rows.clone().all(follows_blank);
        if is_in_doubt { later_rows.find(|&row| follows_blank(row)) } else { None }
    }
}

/// Whether line `at` is one number, above a size line of two.
fn is_k_line(lines: &Lines<'_>, at: usize) -> bool {
    let is_two_sides = |size: StatedSize| size.second.is_some() && size.third.is_none();
    lines.at(at).class.number == Number::Bare
        && lines.at(at).cells != b"-"
        && size_line(lines, at + 1).is_some_and(is_two_sides)
}

/// Whether line `at` is a board's size line or its first row.
fn starts_board(lines: &Lines<'_>, at: usize) -> bool {
    let next_is_size = || size_line(lines, at + 1).is_some_and(|size| size.has_side(lines.at(at + 2).width()));
    if let Some(size) = size_line(lines, at) {
        // A problem's number may stand above the real size line.
        return size.second.is_some() || !next_is_size();
    }
    let line = lines.at(at);
    let Some(next) = lines.get(at + 1) else { return line.looks_like_row() };
    let is_like_next = || could_be_row(lines, line, next) || (holds_row(lines, line, next.width()) && !next_is_size());
    let is_row = line.looks_like_row() || (next.looks_like_row() && is_like_next());
    let is_title = || {
        let is_problem_number = line.class.number == Number::Bare && !line.is_all_symbols() && next.is_words();
        is_problem_number || (next_is_size() && line.width() != lines.at(at + 2).width())
    };
    is_row && !is_title()
}

/// The size on line `at`, if that line holds only numbers, cannot be a row itself, and has rows below it.
fn size_line(lines: &Lines<'_>, at: usize) -> Option<StatedSize> {
    let (next, line) = (lines.get(at + 1)?, lines.at(at));
    if line.class.spacing == Spacing::Packed && line.class.number != Number::Bare {
        return None;
    }
    let (numbers, ends) = line.leading_numbers();
    let size = (ends.last() == Some(&line.width())).then(|| StatedSize::new(at, &numbers))?;
    // Each arm's comment gives size lines that it accepts.
    let is_no_row = match (size.second.is_some(), line.is_all_symbols()) {
        // `4 6`
        (true, false) => true,
        // `10 10`, or `1 1` above a single cell
        (true, true) => line.class.spacing == Spacing::Mixed || (size.area() == 1 && next.width() == 1),
        // `5`, but not the mistyped row `121`
        (false, false) => line.width() < 3 || !line.has_shape_of(next),
        // `10` above ten cells, or a hundred
        (false, true) => size.first > 1 && (size.has_side(next.width()) || size.area() == next.width() as u64),
    };
    // Even a first row that is mistyped past recognition must not make its size line pass for a title.
    let fits_size = |row: Line<'_>| size.has_side(row.width()) && !row.is_words();
    let has_rows =
        next.looks_like_row() || fits_size(next) || (size.second.is_some() && lines.get(at + 2).is_some_and(fits_size));
    (is_no_row && has_rows).then_some(size)
}

/// The first line below the rows, which start at line `first`.
fn end_of_rows(lines: &Lines<'_>, first: usize, size: Option<StatedSize>, formats: &Formats) -> usize {
    let (top, width) = (lines.at(first), lines.at(first).width());
    let promised_rows = size.map_or(0, |size| match size.sides() {
        _ if size.area() == width as u64 => 1,
        (cols, rows) if cols == width as u64 => rows,
        (rows, _) => rows,
    });
    let span_without_digits = formats.span_without_digits(lines.cells(&(first..lines.len())));
    let (mut cells_above, mut rows_above) = (width, 1);
    for at in first + 1..lines.len() {
        let line = lines.at(at);
        let allows_digits = !span_without_digits.contains(&cells_above);
        let is_promised = rows_above < promised_rows;
        let is_row = if allows_digits && line.is_all_symbols() && line.has_shape_of(top) {
            true
        } else if line.class.number == Number::Bare {
            let is_short_row = line.is_all_symbols() && (is_promised || (size.is_none() && line.width() * 2 > width));
            let is_mistyped_row = line.has_shape_of(top) && (is_promised || (size.is_none() && width > 2));
            allows_digits && (is_short_row || is_mistyped_row)
        } else if !is_promised && size_line(lines, at).is_some() {
            false
        } else {
            could_be_row(lines, line, top)
                || (is_promised && lines.get(at + 1).is_some_and(|next| next.has_shape_of(top)))
                || ((is_promised || size.is_none()) && holds_row(lines, line, width))
        };
        if !is_row {
            return at;
        }
        cells_above += line.width() * line.rows;
        rows_above += line.rows as u64;
    }
    lines.len()
}

/// Whether `line` may be a row, perhaps a mistyped one, of the board that `row` is in.
fn could_be_row(lines: &Lines<'_>, line: Line<'_>, row: Line<'_>) -> bool {
    if line.is_all_symbols() && line.width() == row.width() {
        return true;
    }
    let is_labelled = line.class.number == Number::Labelled;
    let sets_k = is_labelled && line.cells[0].eq_ignore_ascii_case(&b'k');
    let is_half_symbols = || lines.alphabet.count(line.cells) * 2 >= line.width();
    !line.is_words() && !sets_k && (line.has_shape_of(row) || (!is_labelled && is_half_symbols()))
}

/// Whether `line` starts or ends with a whole row of `width` cells, as `111 <- the exit` does.
fn holds_row(lines: &Lines<'_>, line: Line<'_>, width: usize) -> bool {
    let is_row = |cells: &[u8]| {
        let non_letters = cells.iter().filter(|&&cell| lines.alphabet.is_non_letter(cell)).count();
        lines.alphabet.count(cells) == width && non_letters * 2 > width
    };
    (3..=line.width()).contains(&width) && (is_row(&line.cells[..width]) || is_row(&line.cells[line.width() - width..]))
}

/// Where another board starts among the lines from `below` on, which should be only an answer and words.
fn second_board(lines: &Lines<'_>, below: usize, first_has_size: bool) -> Option<usize> {
    let is_board = |&at: &usize| {
        let line = lines.at(at);
        let is_answer = match line.class.number {
            Number::No => false,
            // Two numbers running may be rows.
            Number::Bare => at == below || lines.at(at - 1).class.number != Number::Bare,
            Number::Labelled => true,
        };
        let is_row = !is_answer && line.looks_like_row() && (line.width() > 2 || line.is_all_symbols());
        is_row || (line.class.spacing != Spacing::Packed && size_line(lines, at).is_some())
    };
    let found = (below..lines.len()).find(is_board)?;
    // Between boards that have no size line, one number is the K or the answer of the first.
    let is_its_size = |size: StatedSize| first_has_size || size.second.is_some();
    Some(if found > below && size_line(lines, found - 1).is_some_and(is_its_size) { found - 1 } else { found })
}

/// Splits a board that is written on one line, such as `2 3 oo. ### 1`, into its size, its rows and its answer.
fn split_only_row(
    lines: &mut Lines<'_>,
    mut first: usize,
    mut size: Option<StatedSize>,
) -> Result<BoardLayout, CellError> {
    if size.is_none()
        && let Some((found, end)) = leading_size(lines, first)
    {
        lines.split(first, |cell| cell == end)?;
        (size, first) = (Some(found), first + 1);
    }
    // Where every cell is a word, nothing shows where a row ends.
    let count = if lines.at(first).starts_word.contains(&false) { lines.split(first, |_| true)? } else { 1 };
    let last = lines.at(first + count - 1);
    let ends_with_answer = size.is_some_and(|size| size.first == count as u64 - 1)
        && is_answer(last.cells)
        && last.width() != lines.at(first).width();
    Ok(BoardLayout { size, rows: first..first + count - usize::from(ends_with_answer) })
}

/// The size that line `at` starts with, and the count of its digits.
fn leading_size(lines: &Lines<'_>, at: usize) -> Option<(StatedSize, usize)> {
    let Line { cells, starts_word, .. } = lines.at(at);
    let (numbers, ends) = leading_numbers(cells, starts_word);
    let counts = [2, 3, 1].into_iter().filter(|&count| count <= ends.len() && ends[count - 1] < cells.len());
    let readings = counts.map(|count| (StatedSize::new(at, &numbers[..count]), ends[count - 1]));
    let fits = |&(size, end): &(StatedSize, usize)| {
        size.area() == (cells.len() - end) as u64 && (size.second.is_some() || size.first > 1)
    };
    // A size that does not fit is still a size if it has a digit that no row can hold, and the rest of the line has
    // none. The last word is let off, as it may be the answer.
    let has_digit = |cells: &[u8]| cells.iter().any(|&cell| cell.is_ascii_digit() && !lines.alphabet.contains(cell));
    let last_word_len = lines.text(at).split_whitespace().next_back().map_or(0, str::len);
    let has_the_only_digits = |&(_, end): &(StatedSize, usize)| {
        let (head, tail) = cells.split_at(end);
        end < 12
            && has_digit(head)
            && !(has_digit(tail) && has_digit(&tail[..tail.len().saturating_sub(last_word_len)]))
    };
    readings.clone().find(fits).or_else(|| readings.clone().find(has_the_only_digits))
}
