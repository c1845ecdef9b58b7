//! Says what one line of an input looks like, with no regard to its neighbours.

use std::borrow::Cow;

use super::alphabet::SYMBOLS;
use crate::input::{self, Cell, Word, plain};

/// A size line has at most two sides, and K or the floors.
pub(super) const MAX_SIZE_NUMBERS: usize = 3;

/// No row holds one of these words, though most of their letters are symbols.
const LABELS: [&[u8]; 7] = [b"input", b"output", b"sample", b"example", b"answer", b"case", b"boj"];
/// A label is looked for only in so many cells at the start of a line, which spares going through long rows.
const LABEL_REACH: usize = 60;

#[derive(Clone)]
pub(super) struct Line<'a> {
    pub source: input::Line<'a>,
    pub cells: Cow<'a, [u8]>,
    pub word_count: usize,
    content: Content,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Content {
    Symbols,
    /// At least three cells in four are symbols, not counting a size at the start.
    MostlySymbols,
    /// A Markdown heading whose letters all happen to be symbols, such as `## Board`.
    Heading,
    Prose,
    /// The name or the value of a K that is given by name.
    NamedK,
    Other,
}

/// As in `101`, `1 0 1` and `10 1`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Spacing {
    Packed,
    Spaced,
    Mixed,
}

impl<'a> Line<'a> {
    pub fn new(source: input::Line<'a>) -> Self {
        let cells = source.cell_bytes();
        let mut line = Self { source, cells: cells.bytes, word_count: cells.word_count, content: Content::Other };
        line.content = line.classify();
        line
    }

    pub fn of_named_k(source: input::Line<'a>) -> Self {
        Self { content: Content::NamedK, ..Self::new(source) }
    }

    /// The place of its first cell.
    pub fn place(&self) -> usize {
        self.source.place_of_cell(0)
    }

    pub fn width(&self) -> usize {
        self.cells.len()
    }

    pub fn spacing(&self) -> Spacing {
        match self.word_count {
            1 => Spacing::Packed,
            words if words == self.width() => Spacing::Spaced,
            _ => Spacing::Mixed,
        }
    }

    pub fn has_shape_of(&self, other: &Self) -> bool {
        self.width() == other.width() && self.spacing() == other.spacing()
    }

    pub fn is_all_symbols(&self) -> bool {
        matches!(self.content, Content::Symbols | Content::Heading)
    }

    pub fn looks_like_row(&self) -> bool {
        matches!(self.content, Content::Symbols | Content::MostlySymbols)
    }

    pub fn is_words(&self) -> bool {
        matches!(self.content, Content::Prose | Content::Heading | Content::NamedK)
    }

    pub fn is_named_k(&self) -> bool {
        self.content == Content::NamedK
    }

    /// Whether it is only digits, and no K that is given by name.
    pub fn is_numbers(&self) -> bool {
        !self.is_named_k() && self.cells.iter().all(u8::is_ascii_digit)
    }

    /// The number that is all of the line.
    pub fn lone_number(&self) -> Option<u64> {
        if self.word_count == 1 && !self.is_named_k() { self.source.words().next()?.number() } else { None }
    }

    /// Whether it is one number or `-1`, as an answer is.
    pub fn is_bare_answer(&self) -> bool {
        self.lone_number().is_some() || *self.cells == [Cell::MINUS_ONE]
    }

    /// Whether it is a word and a number, as `답 10` is.
    pub fn is_labelled_answer(&self) -> bool {
        let Some(number) = self.source.words().nth(1).filter(|_| self.word_count == 2) else { return false };
        let (label, number) = self.cells.split_at(self.width() - number.cells().count());
        SYMBOLS.count(label) == 0 && (number == [Cell::MINUS_ONE] || number.iter().all(u8::is_ascii_digit))
    }

    /// The numbers at its start that could be a size.
    pub fn leading_numbers(&self) -> Vec<u64> {
        self.source.words().take(MAX_SIZE_NUMBERS).map_while(Word::number).collect()
    }

    /// The cells after its first `count` words.
    pub fn cells_after_words(&self, count: usize) -> &[u8] {
        &self.cells[self.source.words().take(count).flat_map(Word::cells).count()..]
    }

    fn classify(&self) -> Content {
        if self.has_label() {
            return Content::Prose;
        }
        let symbols = SYMBOLS.count(&self.cells);
        if symbols == self.width() {
            return if self.is_heading() { Content::Heading } else { Content::Symbols };
        }

        // A board on one line starts with its size, whose digits need not be symbols.
        let after_size = self.cells_after_words(self.leading_numbers().len());
        let cells = if after_size.is_empty() { &self.cells } else { after_size };
        let cell_symbols = SYMBOLS.count(cells);
        if cell_symbols < cells.len() && (self.is_only_letters(symbols) || self.is_foreign_text(symbols)) {
            Content::Prose
        } else if cell_symbols * 4 >= cells.len() * 3 {
            Content::MostlySymbols
        } else {
            Content::Other
        }
    }

    fn has_label(&self) -> bool {
        let start = &self.cells[..self.width().min(LABEL_REACH)];
        let has = |label: &&[u8]| start.windows(label.len()).any(|part| part.eq_ignore_ascii_case(label));
        start.iter().any(u8::is_ascii_alphabetic) && LABELS.iter().any(has)
    }

    fn is_heading(&self) -> bool {
        if self.spacing() != Spacing::Mixed || !self.cells.starts_with(b"#") {
            return false;
        }
        let title = self.source.text.trim_start().trim_start_matches('#').strip_prefix(' ');
        title.is_some_and(|title| title.trim().chars().all(|letter| letter.is_alphabetic() || letter == ' '))
    }

    /// Whether it has no symbol but letters, and those are about three cells in four at most. One letter over and over
    /// is a row, as `XXX` is.
    fn is_only_letters(&self, symbols: usize) -> bool {
        symbols * 4 < self.width() * 3 + 2
            && self.cells.iter().any(|&cell| cell != self.cells[0])
            && !self.cells.iter().any(|&cell| SYMBOLS.is_non_letter(cell))
    }

    /// Whether it has letters that are not ASCII, and at most half of it is symbols.
    fn is_foreign_text(&self, symbols: usize) -> bool {
        symbols * 2 <= self.width()
            && self.source.text.contains(|letter: char| !plain(letter).is_ascii() && letter.is_alphabetic())
    }
}
