//! A passage: the places of a part of a text that is read by itself.

use std::ops::Range;

/// The most lines that a passage may have. A board of 100 floors of 100 rows has a tenth as many.
pub(crate) const MAX_LINES: usize = 100_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Form {
    /// All of the text.
    Whole,
    /// A comment, or a string that is written as it stands.
    Block,
    /// String literals that follow one another.
    Quoted,
    /// An array of rows.
    Array,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Passage {
    pub form: Form,
    /// Where it starts, with its opening mark.
    pub place: usize,
    /// Its lines, without comment marks and quotes.
    pub lines: Vec<Range<usize>>,
    /// The number that follows an array, as in `solve([[0, 1], [1, 0]], 2)`.
    pub(super) next_argument: Option<Range<usize>>,
}

impl Passage {
    pub(super) fn new(form: Form, place: usize, lines: Vec<Range<usize>>) -> Self {
        Self { form, place, lines, next_argument: None }
    }

    /// Where its last line ends.
    pub fn end(&self) -> usize {
        self.lines.last().map_or(self.place, |line| line.end)
    }
}
