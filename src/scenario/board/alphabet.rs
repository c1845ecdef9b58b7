//! The cells that make a line look like a row, worked out from the puzzles' formats.

use std::sync::LazyLock;

use crate::input::Cell;
use crate::puzzle::{Kind, Symbol};

const _: () = assert!(Cell::MINUS_ONE == Symbol::MINUS_ONE, "a cell's byte is looked up as a symbol's");

/// The symbols of all the puzzles together, so that a row with another puzzle's symbol in it is an error and not a title.
pub(super) static SYMBOLS: LazyLock<Alphabet> = LazyLock::new(|| Alphabet::of(sized_kinds()));

/// The symbols of the puzzles that have a digit among their cells.
pub(super) static SYMBOLS_BESIDE_DIGITS: LazyLock<Alphabet> = LazyLock::new(|| {
    Alphabet::of(sized_kinds().filter(|kind| kind.format().symbols.iter().any(|symbol| symbol.byte.is_ascii_digit())))
});

/// The puzzles whose input is a size line and rows.
pub(super) fn sized_kinds() -> impl Iterator<Item = Kind> {
    Kind::ALL.iter().copied().filter(|&kind| is_sized(kind))
}

pub(super) fn is_sized(kind: Kind) -> bool {
    let format = kind.format();
    !format.has_ends() && !format.is_graph() && format.fixed_side().is_none()
}

/// A set of cells, in either letter case.
pub(super) struct Alphabet([bool; 256]);

impl Alphabet {
    fn of(kinds: impl Iterator<Item = Kind>) -> Self {
        let mut is_symbol = [false; 256];
        for symbol in kinds.flat_map(|kind| kind.format().symbols) {
            is_symbol[usize::from(symbol.byte.to_ascii_lowercase())] = true;
            is_symbol[usize::from(symbol.byte.to_ascii_uppercase())] = true;
        }
        // A row with an empty cell is still a row, and gets an error that says so.
        is_symbol[usize::from(Cell::EMPTY)] = true;
        Self(is_symbol)
    }

    #[inline]
    pub fn contains(&self, cell: u8) -> bool {
        self.0[usize::from(cell)]
    }

    /// How many of `cells` are symbols.
    pub fn count(&self, cells: &[u8]) -> usize {
        cells.iter().filter(|&&cell| self.contains(cell)).count()
    }

    /// Whether `cell` is a symbol such as `#` or `1`, which unlike a letter is seldom part of a word.
    pub fn is_non_letter(&self, cell: u8) -> bool {
        self.contains(cell) && !cell.is_ascii_alphabetic() && cell != Cell::EMPTY
    }
}
