//! A text as a list of classified lines of cells. One line of source code may give several.

use std::ops::Range;

use arrayvec::ArrayVec;

use super::cells::{Alphabet, scan};
use super::classify::{Class, LineContent, classify, leading_numbers};
use super::unwrap::unwrap;
use crate::puzzle::Symbol;
use crate::scenario::error::{Cause, ReadError};

/// The most lines that a text may have. The rows of a very tall board count as one.
pub(crate) const MAX_LINES: usize = 1_000_000;

/// After this many lines, rows of one shape are kept as one line. The largest file can have 33 million.
const MAX_SEPARATE_ROWS: usize = 100_000;

pub(super) struct Lines<'a> {
    pub alphabet: &'a Alphabet,
    text: &'a str,
    /// The cells of all the lines, end to end, and which of them start a word.
    cells: Vec<u8>,
    starts_word: Vec<bool>,
    stored: Vec<StoredLine>,
}

#[derive(Clone)]
struct StoredLine {
    text: Range<usize>,
    first_cell: usize,
    width: usize,
    rows: usize,
    class: Class,
    follows_blank: bool,
}

#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    pub cells: &'a [u8],
    pub starts_word: &'a [bool],
    pub class: Class,
    pub follows_blank: bool,
    /// How many rows it stands for. `cells` are those of the first.
    pub rows: usize,
}

impl Line<'_> {
    pub fn width(self) -> usize {
        self.cells.len()
    }

    pub fn is_all_symbols(self) -> bool {
        matches!(self.class.content, LineContent::Symbols | LineContent::Heading)
    }

    pub fn looks_like_row(self) -> bool {
        matches!(self.class.content, LineContent::Symbols | LineContent::MostlySymbols)
    }

    pub fn is_words(self) -> bool {
        matches!(self.class.content, LineContent::Prose | LineContent::Heading)
    }

    pub fn leading_numbers(self) -> (ArrayVec<u64, 3>, ArrayVec<usize, 3>) {
        leading_numbers(self.cells, self.starts_word)
    }

    pub fn has_shape_of(self, other: Self) -> bool {
        self.width() == other.width() && self.class.spacing == other.class.spacing
    }
}

impl<'a> Lines<'a> {
    fn new(text: &'a str, alphabet: &'a Alphabet) -> Self {
        Self { alphabet, text, cells: Vec::new(), starts_word: Vec::new(), stored: Vec::new() }
    }

    /// Unwraps `text`, and classifies each piece of it that holds a cell.
    pub fn of_text(text: &'a str, alphabet: &'a Alphabet) -> Result<Self, Cause> {
        let mut lines = Self::new(text, alphabet);
        unwrap(text, alphabet, |piece, follows_blank| {
            let stored = lines.scan(piece, follows_blank);
            let has_cells = stored.width > 0;
            if has_cells {
                lines.push(stored);
            }
            (lines.len() <= MAX_LINES).then_some(has_cells)
        })
        .ok_or(Cause::TooManyLines)?;
        Ok(lines)
    }

    /// The rows that `text` was joined from, the empty ones too.
    pub fn of_rows(text: &'a str, rows: &[String], alphabet: &'a Alphabet) -> Self {
        let (mut lines, mut start) = (Self::new(text, alphabet), 0);
        for row in rows {
            let stored = lines.scan(start..start + row.len(), false);
            lines.push(stored);
            start += row.len();
        }
        lines
    }

    /// Adds the cells of a part of the text, and classifies them.
    #[inline(always)]
    fn scan(&mut self, span: Range<usize>, follows_blank: bool) -> StoredLine {
        let (text, first_cell) = (&self.text[span.clone()], self.cells.len());
        // A row as the judge writes it is by far the commonest line, and its bytes are its cells.
        let class = if self.alphabet.is_packed_row(text) {
            for (index, cell) in text.bytes().enumerate() {
                self.cells.push(cell);
                self.starts_word.push(index == 0);
            }
            Class::of_packed_row(text.as_bytes())
        } else if self.add_spaced_row(text.trim_end().as_bytes()) {
            Class::SPACED_ROW
        } else {
            for cell in scan(text) {
                self.cells.push(cell.byte);
                self.starts_word.push(cell.starts_word);
            }
            classify(text, &self.cells[first_cell..], &self.starts_word[first_cell..], self.alphabet)
        };
        StoredLine { text: span, first_cell, width: self.cells.len() - first_cell, rows: 1, class, follows_blank }
    }

    /// Adds the cells of a row of three or more symbols with one space between them. Adds nothing for any other text.
    fn add_spaced_row(&mut self, mut text: &[u8]) -> bool {
        let first_cell = self.cells.len();
        let is_row = loop {
            let (cell, rest) = match text {
                [Symbol::MINUS_ONE, b'1', rest @ ..] => (Symbol::MINUS_ONE, rest),
                [cell, rest @ ..] if self.alphabet.stands_for_itself(*cell) => (*cell, rest),
                _ => break false,
            };
            self.cells.push(cell);
            match rest {
                [b' ', rest @ ..] => text = rest,
                _ => break rest.is_empty() && self.cells.len() - first_cell > 2,
            }
        };
        if is_row {
            self.starts_word.resize(self.cells.len(), true);
        } else {
            self.cells.truncate(first_cell);
        }
        is_row
    }

    /// One more row of a very tall board is only counted.
    #[inline(always)]
    fn push(&mut self, stored: StoredLine) {
        let shape =
            |stored: &StoredLine| (stored.class.content, stored.class.spacing, stored.width, stored.follows_blank);
        let is_tall = self.len() > MAX_SEPARATE_ROWS && stored.class.content == LineContent::Symbols;
        match self.stored.last_mut() {
            Some(last) if is_tall && shape(last) == shape(&stored) => last.rows += 1,
            _ => self.stored.push(stored),
        }
    }

    /// Cuts a line before each word whose first cell's index `cuts_at` accepts, and returns the number of parts.
    /// The parts keep the class and the text of the whole.
    pub fn split(&mut self, line: usize, cuts_at: impl Fn(usize) -> bool) -> Result<usize, CellError> {
        let whole = self.stored[line].clone();
        let cuts = (1..whole.width).filter(|&cell| self.starts_word[whole.first_cell + cell] && cuts_at(cell));
        let edges: Vec<usize> = [0].into_iter().chain(cuts.take(MAX_LINES)).chain([whole.width]).collect();
        if edges.len() > MAX_LINES + 1 {
            return Err(CellError { cause: Cause::TooManyLines, line, cell: 0 });
        }
        let part = |&[from, to]: &[usize; 2]| StoredLine {
            first_cell: whole.first_cell + from,
            width: to - from,
            ..whole.clone()
        };
        self.stored.splice(line..=line, edges.array_windows().map(part));
        Ok(edges.len() - 1)
    }

    pub fn len(&self) -> usize {
        self.stored.len()
    }

    pub fn at(&self, line: usize) -> Line<'_> {
        let StoredLine { first_cell, width, rows, class, follows_blank, .. } = self.stored[line];
        let span = first_cell..first_cell + width;
        Line { cells: &self.cells[span.clone()], starts_word: &self.starts_word[span], class, follows_blank, rows }
    }

    pub fn get(&self, line: usize) -> Option<Line<'_>> {
        (line < self.len()).then(|| self.at(line))
    }

    /// The cells of several lines, end to end.
    pub fn cells(&self, lines: &Range<usize>) -> &[u8] {
        let first_cell = |line: usize| self.stored.get(line).map_or(self.cells.len(), |stored| stored.first_cell);
        &self.cells[first_cell(lines.start)..first_cell(lines.end)]
    }

    /// How many rows several lines stand for.
    pub fn row_count(&self, lines: &Range<usize>) -> usize {
        self.stored[lines.clone()].iter().map(|stored| stored.rows).sum()
    }

    pub fn whole_text(&self) -> &'a str {
        self.text
    }

    pub fn text(&self, line: usize) -> &'a str {
        &self.text[self.stored[line].text.clone()]
    }

    /// Where in the text one of a line's cells starts, or with no `cell` the line itself. In bytes.
    pub fn offset(&self, line: usize, cell: Option<usize>) -> usize {
        let start = self.stored[line].text.start;
        let first_part = self.stored.partition_point(|stored| stored.text.start < start);
        if first_part == line && cell.is_none() {
            return start;
        }
        let cells_before = self.cells(&(first_part..line)).len() + cell.unwrap_or(0);
        start + scan(&self.text[start..]).nth(cells_before).map_or(0, |found| found.offset)
    }

    /// The character that a cell was written as.
    pub fn spelling(&self, line: usize, cell: usize) -> char {
        self.text[self.offset(line, Some(cell))..].chars().next().unwrap_or_default()
    }

    /// Gives an error its line and column in the text, unless it is about no one cell, as when a piece is missing.
    pub fn locate(&self, CellError { cause, line, cell }: CellError) -> ReadError {
        match &cause {
            Cause::Fault(_, fault) if fault.cell().is_none() => cause.into(),
            _ => cause.at(self.text, self.offset(line, Some(cell))),
        }
    }
}

/// An error at one cell of one of the [`Lines`].
pub(super) struct CellError {
    pub cause: Cause,
    pub line: usize,
    pub cell: usize,
}
