//! Finds the lines that are a board's size and rows. Lines above them are a title, and lines below an answer.
//!
//! When in doubt a line is a row: a wrong row ends in an error, but a dropped row in a wrong answer.

use super::layout::{Layout, StatedSize};
use crate::scenario::board::alphabet::{SYMBOLS, SYMBOLS_BESIDE_DIGITS};
use crate::scenario::board::line::{Line, Spacing};
use crate::scenario::board::sheet::{Number, Part};

/// A line narrower than this is more likely a number than a mistyped row.
const MIN_TELLING_WIDTH: usize = 3;

/// The first board of a part.
pub(super) struct Block<'a> {
    pub layout: Layout<'a>,
    part: Part<'a>,
    /// The index of the line below the rows.
    end: usize,
}

impl<'a> Block<'a> {
    /// `None` if no line looks like a row.
    pub fn find(part: Part<'a>) -> Option<Self> {
        let lines = part.lines;
        let start = (0..lines.len()).find(|&at| starts_board(&lines[at..]))?;
        let size = size_line(&lines[start..]);
        let first_row = if size.is_some() { start + 1 } else { start };
        let end = first_row + count_rows(&lines[first_row..], size);

        let number_above = start.checked_sub(1).and_then(|above| number_above_size(&lines[above..]));
        Some(Self { layout: Layout { size, number_above, rows: lines[first_row..end].into() }, part, end })
    }

    /// Where another board starts below this one, where there should be only an answer and words.
    pub fn second_board(&self) -> Option<usize> {
        let start = self.part.lines[self.second_board_line()?].place();

        // If this board's K is named above it, so is the next one's.
        let own = self.layout.places();
        if self.part.ks.first().is_some_and(|k| k.place < own.start)
            && let Some(k) = self.part.between(own.end..start).ks.last()
        {
            return Some(k.place);
        }
        Some(start)
    }

    /// The number that stands alone above the size of the second board.
    pub fn number_above_second_board(&self) -> Option<Number> {
        let line = self.second_board_line().filter(|&line| line > self.end)?;
        number_above_size(&self.part.lines[line - 1..])
    }

    fn second_board_line(&self) -> Option<usize> {
        let lines = self.part.lines;
        let found = (self.end..lines.len()).find(|&at| self.is_of_another_board(at))?;
        // Between boards that have no size line, one number is the K or the answer of the first.
        let is_its_size = |size: StatedSize| self.layout.size.is_some() || size.second.is_some();
        let has_size_above = found > self.end && size_line(&lines[found - 1..]).is_some_and(is_its_size);
        Some(if has_size_above { found - 1 } else { found })
    }

    fn is_of_another_board(&self, at: usize) -> bool {
        let lines = self.part.lines;
        let line = &lines[at];
        // Two numbers running may be rows.
        let follows_number = at > self.end && lines[at - 1].is_bare_answer();
        let is_answer = line.is_labelled_answer() || (line.is_bare_answer() && !follows_number);
        let is_row = line.looks_like_row() && (line.width() >= MIN_TELLING_WIDTH || line.is_all_symbols());
        (is_row && !is_answer) || (line.spacing() != Spacing::Packed && size_line(&lines[at..]).is_some())
    }
}

/// The number that is the first of `lines`, if the second is a size of two sides.
fn number_above_size(lines: &[Line<'_>]) -> Option<Number> {
    let value = lines[0].lone_number()?;
    size_line(&lines[1..])?.is_two_sides().then(|| Number { value, place: lines[0].place() })
}

/// Whether the first of `lines` is a board's size line or its first row.
fn starts_board(lines: &[Line<'_>]) -> bool {
    let [line, next, ..] = lines else { return lines[0].looks_like_row() };
    let size = size_line(lines);
    if size.is_some_and(|size| size.second.is_some()) {
        return true;
    }
    // A number above a size is a K or a title, and so is what stands above that.
    let is_above_k = number_above_size(&lines[1..]).is_some() && is_size_of_next(&lines[2..]);
    if number_above_size(lines).is_some() || is_above_k {
        return false;
    }
    let next_is_size = is_size_of_next(&lines[1..]);
    if size.is_some() {
        return !next_is_size;
    }

    let is_like_next = could_be_row(line, next) || (holds_row(line, next.width()) && !next_is_size);
    let is_row = line.looks_like_row() || (next.looks_like_row() && is_like_next);
    let is_problem_number = line.is_bare_answer() && !line.is_all_symbols() && next.is_words();
    let is_title = next_is_size && line.width() != lines[2].width();
    is_row && !is_problem_number && !is_title
}

/// Whether the first of `lines` is a size line, one of whose sides is the width of the second.
fn is_size_of_next(lines: &[Line<'_>]) -> bool {
    size_line(lines).is_some_and(|size| size.has_side(lines[1].width()))
}

/// The size that the first of `lines` states, if that holds only numbers, cannot be a row itself, and has rows below it.
fn size_line(lines: &[Line<'_>]) -> Option<StatedSize> {
    let [line, next, further @ ..] = lines else { return None };
    let numbers = line.leading_numbers();
    if numbers.len() != line.word_count || line.is_named_k() {
        return None;
    }
    let size = StatedSize::new(line.place(), &numbers);

    // Each arm's comment gives size lines that it accepts.
    let is_no_row = match size.second {
        // `10 10`, or `1 1` above a single cell
        Some(_) if line.is_all_symbols() => line.spacing() == Spacing::Mixed || (size.area() == 1 && next.width() == 1),
        // `4 6`
        Some(_) => true,
        // `10` above ten cells, or a hundred
        None if line.is_all_symbols() => {
            size.first > 1 && (size.has_side(next.width()) || size.area() == next.width() as u64)
        }
        // `5`, but not the mistyped row `121`
        None => line.width() < MIN_TELLING_WIDTH || !line.has_shape_of(next),
    };
    // Even a first row that is mistyped past recognition must not make its size line pass for a title.
    let fits_size = |row: &Line<'_>| size.has_side(row.width()) && !row.is_words();
    let has_rows =
        next.looks_like_row() || fits_size(next) || (size.second.is_some() && further.first().is_some_and(fits_size));
    (is_no_row && has_rows).then_some(size)
}

/// How many of `lines` are rows. The first is one.
fn count_rows(lines: &[Line<'_>], size: Option<StatedSize>) -> usize {
    let top = &lines[0];
    let promised_rows = size.map(|size| promised_rows(size, top.width()));
    let mut digits = Digits::Unknown;
    for at in 1..lines.len() {
        digits = digits.after(&lines[at - 1]);
        let expectation = match promised_rows {
            None => Expectation::NoSize,
            Some(rows) if (at as u64) < rows => Expectation::Row,
            Some(_) => Expectation::End,
        };
        if !is_next_row(&lines[at..], top, expectation, digits) {
            return at;
        }
    }
    lines.len()
}

/// How many lines a size promises, if the first is `width` cells wide.
fn promised_rows(size: StatedSize, width: usize) -> u64 {
    match size.sides() {
        _ if size.area() == width as u64 => 1,
        (cols, rows) if cols == width as u64 => rows,
        (rows, _) => rows,
    }
}

/// What the size line leads one to expect after the rows so far.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Expectation {
    Row,
    End,
    NoSize,
}

/// Whether a board has digits among its cells, going by its rows so far. If not, a number below it is its answer.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Digits {
    Unknown,
    Seen,
    RuledOut,
}

impl Digits {
    fn after(self, row: &Line<'_>) -> Self {
        if self == Self::Seen || row.cells.iter().any(u8::is_ascii_digit) {
            Self::Seen
        } else if SYMBOLS_BESIDE_DIGITS.count(&row.cells) < SYMBOLS.count(&row.cells) {
            Self::RuledOut
        } else {
            self
        }
    }
}

/// Whether the first of `lines` is one more row of the board that starts with `top`.
fn is_next_row(lines: &[Line<'_>], top: &Line<'_>, expectation: Expectation, digits: Digits) -> bool {
    let line = &lines[0];
    if digits != Digits::RuledOut && line.is_all_symbols() && line.has_shape_of(top) {
        return true;
    }
    if line.is_bare_answer() {
        return digits != Digits::RuledOut && is_number_a_row(line, top, expectation);
    }
    if expectation != Expectation::Row && size_line(lines).is_some() {
        return false;
    }
    let is_between_rows = expectation == Expectation::Row && lines.get(1).is_some_and(|next| next.has_shape_of(top));
    could_be_row(line, top) || is_between_rows || (expectation != Expectation::End && holds_row(line, top.width()))
}

/// Whether a line that could be the answer is more likely a row that is too short, or mistyped.
fn is_number_a_row(line: &Line<'_>, top: &Line<'_>, expectation: Expectation) -> bool {
    match expectation {
        Expectation::Row => line.is_all_symbols() || line.has_shape_of(top),
        Expectation::End => false,
        Expectation::NoSize => {
            let is_short_row = line.is_all_symbols() && line.width() * 2 > top.width();
            is_short_row || (line.has_shape_of(top) && top.width() >= MIN_TELLING_WIDTH)
        }
    }
}

/// Whether `line` may be a row, perhaps a mistyped one, of the board that `row` is in.
fn could_be_row(line: &Line<'_>, row: &Line<'_>) -> bool {
    if line.is_all_symbols() && line.width() == row.width() {
        return true;
    }
    let is_half_symbols = SYMBOLS.count(&line.cells) * 2 >= line.width();
    !line.is_words() && (line.has_shape_of(row) || (is_half_symbols && !line.is_labelled_answer()))
}

/// Whether `line` starts or ends with a whole row of `width` cells, as `111 <- the exit` does.
fn holds_row(line: &Line<'_>, width: usize) -> bool {
    let is_row = |cells: &[u8]| {
        let non_letters = cells.iter().filter(|&&cell| SYMBOLS.is_non_letter(cell)).count();
        SYMBOLS.count(cells) == width && non_letters * 2 > width
    };
    (MIN_TELLING_WIDTH..=line.width()).contains(&width)
        && (is_row(&line.cells[..width]) || is_row(&line.cells[line.width() - width..]))
}
