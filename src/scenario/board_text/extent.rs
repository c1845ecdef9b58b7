//! Which lines are the size, the rows, a title and an answer.
//!
//! When in doubt a line is a row: a wrong row ends in an error, a dropped one in a wrong answer.

use std::ops::Range;

use arrayvec::ArrayVec;

use super::super::Cause;
use super::cells::{FOREIGN, count_known, scan};
use super::lines::{Lines, Spacing};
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

/// The whole numbers that a line starts with, at most three, each with the cells used up so far.
fn leading_numbers(lines: &Lines<'_>, line: usize) -> ArrayVec<(u64, usize), 3> {
    let (mut numbers, mut used) = (ArrayVec::new(), 0);
    let mut cells = scan(lines.text(line)).peekable();
    while let Some(first) = cells.next().filter(|_| !numbers.is_full()) {
        let rest = std::iter::from_fn(|| cells.next_if(|cell| !cell.starts_word));
        let word: String = std::iter::once(first).chain(rest).take(20).map(|cell| char::from(cell.byte)).collect();
        let is_plain = first.byte.is_ascii_digit() && (first.byte != b'0' || word.len() == 1) && word.len() < 20;
        let Some(number) = word.parse().ok().filter(|_| is_plain) else { break };
        used += word.len();
        numbers.push((number, used));
    }
    numbers
}

/// The line's numbers, if it holds nothing else.
fn only_numbers(lines: &Lines<'_>, line: usize) -> Option<ArrayVec<u64, 3>> {
    let numbers = Some(line).filter(|&line| lines.width(line) < 60).map(|line| leading_numbers(lines, line))?;
    (numbers.last()?.1 == lines.width(line)).then(|| numbers.iter().map(|&(number, _)| number).collect())
}

fn is_all_cells(lines: &Lines<'_>, line: usize) -> bool {
    count_known(lines.row(line)) == lines.width(line)
}

fn is_same_shape(lines: &Lines<'_>, a: usize, b: usize) -> bool {
    lines.width(a) == lines.width(b) && lines.spacing(a) == lines.spacing(b)
}

/// Words such as `Sample Input`, `답` or `## Board`, which only happen to share letters with cells.
fn is_prose(lines: &Lines<'_>, line: usize) -> bool {
    const LABELS: [&[u8]; 6] = [b"input", b"output", b"sample", b"example", b"answer", b"case"];
    let (row, after_size) = (lines.row(line), cells_after_size(lines, line));
    let is_drawn = |byte: &u8| b"01.#-".contains(byte);
    if count_known(after_size) == after_size.len() {
        let heading = lines.text(line).trim_start().trim_start_matches('#').strip_prefix(' ');
        let is_word = |word: &str| word.trim().chars().all(|each| each.is_alphabetic() || each == ' ');
        return row[0] == b'#' && lines.spacing(line) == Spacing::Mixed && heading.is_some_and(is_word);
    }
    let head = row[..row.len().min(60)].to_ascii_lowercase();
    LABELS.iter().any(|label| head.windows(label.len()).any(|part| part == *label))
        || (row.contains(&FOREIGN) && count_known(row) * 2 <= row.len() && lines.text(line).contains(is_foreign_letter))
        || (!row.iter().any(is_drawn)
            && row.iter().any(|byte| *byte != row[0])
            && count_known(row) * 4 < row.len() * 3 + 2)
}

fn is_foreign_letter(each: char) -> bool {
    each.is_alphabetic() && !super::cells::plain(each).is_ascii()
}

/// A board on one line starts with its size, whose digits are no cells.
fn cells_after_size<'a>(lines: &'a Lines<'_>, line: usize) -> &'a [u8] {
    let has_words = lines.spacing(line) != Spacing::Packed;
    let used = has_words.then(|| leading_numbers(lines, line).last().map(|&(_, used)| used)).flatten();
    &lines.row(line)[used.filter(|&used| used < lines.width(line)).unwrap_or(0)..]
}

fn is_mostly_cells(lines: &Lines<'_>, line: usize) -> bool {
    let row = cells_after_size(lines, line);
    count_known(row) * 4 >= row.len() * 3 && !is_prose(lines, line)
}

/// Such as `답 10` and `=> 1`.
fn is_labelled_number(lines: &Lines<'_>, line: usize) -> bool {
    let row = lines.row(line);
    let Some(start) = scan(lines.text(line)).skip(1).position(|cell| cell.starts_word) else { return false };
    let (label, number) = row.split_at(start + 1);
    let words = scan(lines.text(line)).filter(|cell| cell.starts_word).take(3).count();
    words == 2 && count_known(label) == 0 && (number == b"-" || number.iter().all(u8::is_ascii_digit))
}

fn could_be_row(lines: &Lines<'_>, line: usize, neighbour: usize) -> bool {
    let is_twin = lines.width(line) == lines.width(neighbour) && is_all_cells(lines, line);
    let is_half_cells = || count_known(lines.row(line)) * 2 >= lines.width(line) && !is_labelled_number(lines, line);
    is_twin || (!is_prose(lines, line) && (is_same_shape(lines, line, neighbour) || is_half_cells()))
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
    let is_row = is_mostly_cells(lines, line) || (could_be_row(lines, line, next) && is_mostly_cells(lines, next));
    is_row && !is_above_size && !(is_one_number(lines, line) && !is_all_cells(lines, line) && is_prose(lines, next))
}

fn end_of_rows(lines: &Lines<'_>, first: usize, size: Option<Size>) -> usize {
    let width = lines.width(first);
    let promised = size.map(|size| match size.sides() {
        _ if size.area() == width as u64 => 1,
        (cols, rows) if cols == width as u64 => rows,
        (rows, _) => rows,
    });
    let mut has_coin_or_hole = false;
    let is_end = |&line: &usize| {
        has_coin_or_hole |= lines.row(line - 1).iter().any(|byte| byte.eq_ignore_ascii_case(&b'o'));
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
            !could_be_row(lines, line, first) && !interrupts
        }
    };
    (first + 1..lines.len()).find(is_end).unwrap_or(lines.len())
}

fn is_one_number(lines: &Lines<'_>, line: usize) -> bool {
    lines.row(line) == b"-" || only_numbers(lines, line).is_some_and(|numbers| numbers.len() == 1)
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
        let holds_all_other_digits = |&(_, used): &(Size, usize)| {
            let is_no_cell = |byte: &u8| (b'2'..=b'9').contains(byte);
            let (head, tail) = lines.row(line).split_at(used);
            head.iter().any(is_no_cell) && !tail.iter().any(is_no_cell) && used < 12
        };
        if let Some((found, used)) = readings.clone().find(fits).or_else(|| readings.find(holds_all_other_digits)) {
            lines.split(line, |cell, _| cell == used);
            (size, line) = (Some(found), line + 1);
        }
    }
    let words = scan(lines.text(line)).filter(|cell| cell.starts_word).count();
    let has_word_per_row = words > 1 && words < lines.width(line);
    let count = if has_word_per_row { lines.split(line, |_, starts_word| starts_word) } else { 1 };
    (size, line..line + count)
}
