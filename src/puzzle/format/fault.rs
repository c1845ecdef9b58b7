//! What can be wrong with a board that has been read.

use super::grid::Cell;
use super::symbols::Symbol;

/// Why a board cannot be searched, although each of its cells is a symbol of the puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    /// Too many or too few of a piece. `at` is the first one too many.
    Count {
        symbol: Symbol,
        found: usize,
        at: Option<Cell>,
    },
    NotStraight {
        symbol: Symbol,
        at: Cell,
    },
    BlockedCorner {
        at: Cell,
    },
    OpenRim {
        at: Cell,
    },
    /// The puzzle has boards of one size only.
    WrongSize {
        side: u32,
    },
    /// A start or a goal that was given as numbers.
    OffBoard {
        row: u64,
        col: u64,
        side: u64,
    },
    TooManyStates {
        cells: u64,
        limit: u64,
    },
}

impl Fault {
    pub fn cell(&self) -> Option<Cell> {
        match *self {
            Self::Count { at, .. } => at,
            Self::NotStraight { at, .. } | Self::BlockedCorner { at } | Self::OpenRim { at } => Some(at),
            Self::WrongSize { .. } | Self::OffBoard { .. } | Self::TooManyStates { .. } => None,
        }
    }
}
