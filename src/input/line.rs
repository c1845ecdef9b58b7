//! A line: one list of words. It is a line of the text, or what one pair of brackets or quotes holds.

use std::borrow::Cow;
use std::ops::Range;

use itertools::Either::{Left, Right};

use super::characters::{is_invisible, plain};
use super::word::{Cell, Word};

/// What stands between the words of a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Separators {
    /// As a program splits its input, where any other character may be a cell.
    Spaces,
    /// Spaces, and the punctuation of a JSON array.
    Json,
    /// All that people put between cells: spaces, commas, semicolons, bars, quotes and brackets.
    Any,
}

impl Separators {
    /// The length of the separator that `text` starts with.
    #[inline]
    fn len_at(self, text: &str) -> Option<usize> {
        const END_OF_DOS_FILE: char = '\x1a';
        let first = text.chars().next()?;
        let is_separator = match self {
            Self::Spaces => first.is_whitespace(),
            Self::Json => first.is_whitespace() || matches!(first, '[' | ']' | ',' | '"'),
            Self::Any => match plain(first) {
                '\\' if text.starts_with("\\t") || text.starts_with("\\\"") => return Some(2),
                ' ' | '\t'..='\r' | ',' | ';' | '|' | END_OF_DOS_FILE => true,
                '"' | '\'' | '`' | '[' | ']' | '{' | '}' | '(' | ')' => true,
                _ => false,
            },
        };
        is_separator.then_some(first.len_utf8())
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Line<'a> {
    pub text: &'a str,
    pub place: usize,
    pub follows_blank: bool,
    pub(super) separators: Separators,
}

/// The cells of a line's words, end to end.
pub(crate) struct Cells<'a> {
    pub bytes: Cow<'a, [u8]>,
    pub word_count: usize,
}

impl<'a> Line<'a> {
    /// A line that a person wrote, with any separators.
    pub fn new(text: &'a str, place: usize) -> Self {
        Self { text, place, follows_blank: false, separators: Separators::Any }
    }

    /// The place just after it.
    pub fn end(self) -> usize {
        self.place + self.text.len()
    }

    pub fn holds(self, place: usize) -> bool {
        (self.place..self.end()).contains(&place)
    }

    /// The part of it that lies between two places.
    pub fn part(self, places: Range<usize>) -> Self {
        Self { text: &self.text[places.start - self.place..places.end - self.place], place: places.start, ..self }
    }

    /// The part of it from its first word that starts at `place` or later. `None` if no word does.
    pub fn rest_from(self, place: usize) -> Option<Self> {
        let first = self.words().find(|word| word.place >= place)?;
        Some(self.part(first.place..self.end()))
    }

    /// Whether it is a JSON array in a program's input.
    pub fn is_list(self) -> bool {
        self.separators == Separators::Json
    }

    pub fn words(self) -> impl Iterator<Item = Word<'a>> + use<'a> {
        Words { line: self, done: 0 }
    }

    /// The value of each word, if they are all digits.
    pub fn numbers(self) -> Option<Vec<u64>> {
        self.words().map(Word::digits_value).collect()
    }

    /// What a program would take for the items of a row: the words of a list or a spaced line, or else the characters.
    pub fn items(self) -> impl Iterator<Item = &'a str> + use<'a> {
        if self.is_list() || self.text.contains(char::is_whitespace) {
            Left(self.words().map(|word| word.text))
        } else {
            Right(self.text.split_inclusive(|_| true))
        }
    }

    /// Each cell with its place. [`Self::cell_bytes`] is quicker where no place is needed.
    pub fn cells(self) -> impl Iterator<Item = Cell> + use<'a> {
        self.words().flat_map(Word::cells)
    }

    pub fn cell_bytes(self) -> Cells<'a> {
        if let Some(cells) = judges_row(self.text.as_bytes()) {
            return cells;
        }
        let mut bytes = Vec::new();
        let mut word_count = 0;
        for word in self.words() {
            bytes.extend(word.cells().map(|cell| cell.byte));
            word_count += 1;
        }
        Cells { bytes: bytes.into(), word_count }
    }

    /// Where a cell is, or where the line is if it has no such cell.
    pub fn place_of_cell(self, index: usize) -> usize {
        self.cells().nth(index).map_or(self.place, |cell| cell.place)
    }

    /// The character that a cell was written as.
    pub fn spelling_of_cell(self, index: usize) -> char {
        self.text[self.place_of_cell(index) - self.place..].chars().next().unwrap_or_default()
    }
}

/// Whether a byte is one of those that nearly all boards are made of. Each is a cell by itself, and never a separator.
fn is_usual_cell(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'#' | b'.')
}

/// A shortcut for a row as a judge writes it, packed or spaced, since a board may have a million cells. It gives what
/// going through the words would give, and `None` for any other line.
fn judges_row(text: &[u8]) -> Option<Cells<'_>> {
    if !text.is_empty() && text.iter().all(|&byte| is_usual_cell(byte)) {
        return Some(Cells { bytes: text.into(), word_count: 1 });
    }

    let mut bytes = Vec::with_capacity(text.len().div_ceil(2));
    let mut rest = text;
    loop {
        let (cell, after) = match rest {
            [] => return Some(Cells { word_count: bytes.len(), bytes: bytes.into() }),
            [b'-', b'1', after @ ..] => (Cell::MINUS_ONE, after),
            [cell, after @ ..] if is_usual_cell(*cell) => (*cell, after),
            _ => return None,
        };
        bytes.push(cell);
        rest = match after {
            [b' ', after @ ..] => after,
            [] => after,
            _ => return None,
        };
    }
}

struct Words<'a> {
    line: Line<'a>,
    /// How many of the line's bytes have been read.
    done: usize,
}

impl<'a> Words<'a> {
    fn word(&self, span: Range<usize>) -> Word<'a> {
        Word { place: self.line.place + span.start, text: &self.line.text[span] }
    }

    /// Where the next word starts, or the line ends.
    fn end_of_gap(&self) -> usize {
        let mut end = self.done;
        loop {
            let rest = &self.line.text[end..];
            end += match self.line.separators.len_at(rest) {
                Some(len) => len,
                None if rest.starts_with(is_invisible) => rest.ceil_char_boundary(1),
                None => return end,
            };
        }
    }

    /// The last comma of a gap such as `,,`. It stands for a spreadsheet's empty cell, and passing over that would
    /// shift the rest of the row.
    fn empty_cell(&self, gap: Range<usize>) -> Option<Word<'a>> {
        let is_comma = |character: char| matches!(plain(character), ',' | ';');
        if self.line.separators != Separators::Any || gap.start == 0 || gap.len() < 2 {
            return None;
        }
        let text = &self.line.text[gap.clone()];
        let is_only_commas = text.chars().all(|character| is_comma(character) || plain(character) == ' ');
        if !is_only_commas || text.matches(is_comma).count() < 2 {
            return None;
        }
        let (offset, comma) = text.rmatch_indices(is_comma).next()?;
        Some(self.word(gap.start + offset..gap.start + offset + comma.len()))
    }
}

impl<'a> Iterator for Words<'a> {
    type Item = Word<'a>;

    fn next(&mut self) -> Option<Word<'a>> {
        let Line { text, separators, .. } = self.line;
        let start = self.end_of_gap();
        if start == text.len() {
            return None;
        }
        if let Some(empty) = self.empty_cell(self.done..start) {
            self.done = start;
            return Some(empty);
        }

        // A row of a board is one long word, and bytes are quicker to pass over than characters.
        let rest = start + text[start..].bytes().take_while(|&byte| is_usual_cell(byte)).count();
        let mut offsets = text[rest..].char_indices().map(|(offset, _)| rest + offset);
        self.done = offsets.find(|&offset| separators.len_at(&text[offset..]).is_some()).unwrap_or(text.len());
        Some(self.word(start..self.done))
    }
}
