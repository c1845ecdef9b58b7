//! A word: what stands between two separators. It is a number, or a run of cells.

use super::characters::{is_invisible, plain};

/// One character of a word, or the two of `-1`, as one byte.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Cell {
    pub byte: u8,
    pub place: usize,
}

impl Cell {
    pub const MINUS_ONE: u8 = b'-';
    /// Nothing between two commas.
    pub const EMPTY: u8 = b',';
    /// A character that is not ASCII, or a `-` that does not start `-1`.
    pub const FOREIGN: u8 = 0xFF;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Word<'a> {
    pub text: &'a str,
    pub place: usize,
}

impl<'a> Word<'a> {
    /// The place just after it.
    pub fn end(self) -> usize {
        self.place + self.text.len()
    }

    pub fn cells(self) -> impl Iterator<Item = Cell> + use<'a> {
        let mut characters = self.text.char_indices().filter(|&(_, character)| !is_invisible(character)).peekable();
        std::iter::from_fn(move || {
            let (offset, character) = characters.next()?;
            let byte = match plain(character) {
                '-' if characters.next_if(|&(_, next)| plain(next) == '1').is_some() => Cell::MINUS_ONE,
                '-' => Cell::FOREIGN,
                ';' => Cell::EMPTY,
                ascii if ascii.is_ascii() => ascii as u8,
                _ => Cell::FOREIGN,
            };
            Some(Cell { byte, place: self.place + offset })
        })
    }

    /// Its value, if it is only digits. One that is too long gives `u64::MAX`, and so is past any limit.
    pub fn digits_value(self) -> Option<u64> {
        let mut value: u64 = 0;
        for cell in self.cells() {
            let digit = char::from(cell.byte).to_digit(10)?;
            value = value.saturating_mul(10).saturating_add(digit.into());
        }
        Some(value)
    }

    /// Its value, if it is written as numbers are. `011` is not: only a row of cells starts with a zero, or has more
    /// digits than a `u64` holds.
    pub fn number(self) -> Option<u64> {
        const MAX_DIGITS: usize = u64::MAX.ilog10() as usize;
        let starts_with_zero = self.cells().next()?.byte == b'0';
        let most_digits = if starts_with_zero { 1 } else { MAX_DIGITS };
        if self.cells().nth(most_digits).is_some() { None } else { self.digits_value() }
    }
}
