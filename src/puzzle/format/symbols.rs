//! How the judge writes a puzzle's boards: the size line, and a symbol for each kind of cell.

use std::ops::RangeInclusive;

use super::look::Look;
use super::size::Size;
use crate::input;

/// How many cells of a board may hold a symbol.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Supply {
    Any,
    AtLeastOne,
    /// A goal. If no cell holds it, it is under the start.
    AtMostOne,
    Exactly(usize),
    /// Exactly three, side by side in a row or a column. They are one long piece.
    Bar,
}

/// One kind of cell.
#[derive(Clone, Copy, Debug, Eq)]
pub(crate) struct Symbol {
    pub byte: u8,
    pub look: &'static Look,
    pub supply: Supply,
}

impl Symbol {
    /// The byte that stands for the two characters `-1`.
    pub const MINUS_ONE: u8 = input::Cell::MINUS_ONE;

    pub const fn new(byte: u8, look: &'static Look, supply: Supply) -> Self {
        Self { byte, look, supply }
    }

    pub const fn any(byte: u8, look: &'static Look) -> Self {
        Self::new(byte, look, Supply::Any)
    }

    /// The symbol as the judge writes it.
    pub fn spelling(self) -> String {
        match self.byte {
            Self::MINUS_ONE => "-1".to_owned(),
            byte => char::from(byte).to_string(),
        }
    }
}

impl PartialEq for Symbol {
    fn eq(&self, other: &Self) -> bool {
        self.byte == other.byte && self.supply == other.supply && self.look.figure == other.look.figure
    }
}

/// What the edge of every board must be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Border {
    Anything,
    /// The top left and bottom right cells are free.
    OpenCorners,
    Walled,
}

/// The numbers that the judge's input starts with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SizeLine {
    /// `N`, for a square board.
    Side,
    RowsCols,
    /// K is a budget, and is 1 where it is left out.
    RowsColsK,
    ColsRows,
    /// K on a line of its own, and then `cols rows`.
    KColsRows,
    /// The floors follow one another.
    ColsRowsFloors,
    /// There is none: the board is always this many cells wide and high.
    Fixed(u32),
    /// The start and the goal, as places on a number line. No rows follow.
    LineEnds,
    /// The number of cases, and for each the side of an empty board, the start and the goal. No rows follow.
    SquareEnds,
    /// `N M`, perhaps with a start and a goal. The edges follow.
    Graph,
}

impl SizeLine {
    pub fn has_cols_first(self) -> bool {
        matches!(self, Self::ColsRows | Self::KColsRows | Self::ColsRowsFloors)
    }

    /// Whether the judge writes spaces between the cells.
    pub fn is_spaced(self) -> bool {
        self.has_cols_first() || matches!(self, Self::Fixed(_))
    }
}

/// A sort of board that catches wrong programs: `bait` can be reached, and only `barrier` keeps it from being solved.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Trap {
    pub bait: u8,
    pub barrier: u8,
}

/// How a puzzle's boards are written. Reading, printing, generating, shrinking and editing follow from it.
#[derive(Debug)]
pub(crate) struct BoardFormat {
    pub size_line: SizeLine,
    /// The floor, then the wall if there is one, then all the others.
    pub symbols: &'static [Symbol],
    pub border: Border,
    /// The sides of the boards that the judge gives. For a number line, the places of the start and the goal.
    pub judge_sides: RangeInclusive<u32>,
    pub judge_ks: RangeInclusive<u32>,
    pub judge_max_floors: u32,
    pub judge_promises_solution: bool,
    pub trap: Option<Trap>,
    /// A small board on which moves are both made and refused. An empty row stands between two floors.
    pub example: &'static [&'static str],
}

impl BoardFormat {
    /// The usual format: a line `rows cols`, and then any board of these symbols.
    pub const fn new(
        symbols: &'static [Symbol],
        judge_sides: RangeInclusive<u32>,
        example: &'static [&'static str],
    ) -> Self {
        Self {
            size_line: SizeLine::RowsCols,
            symbols,
            border: Border::Anything,
            judge_sides,
            judge_ks: 1..=1,
            judge_max_floors: 1,
            judge_promises_solution: false,
            trap: None,
            example,
        }
    }

    pub fn floor(&self) -> u8 {
        self.symbols[0].byte
    }

    pub fn wall(&self) -> Option<Symbol> {
        self.symbols.get(1).copied().filter(|symbol| symbol.supply == Supply::Any)
    }

    /// The symbols that are neither floor nor wall.
    pub fn things(&self) -> &'static [Symbol] {
        if self.wall().is_some() { &self.symbols[2..] } else { &self.symbols[1..] }
    }

    pub fn symbol(&self, byte: u8) -> Option<Symbol> {
        self.symbols.iter().copied().find(|symbol| symbol.byte == byte)
    }

    /// The symbol that `byte` means, in the other letter case too unless that means another.
    pub fn symbol_in_either_case(&self, byte: u8) -> Option<Symbol> {
        let mut symbols = self.symbols.iter().copied();
        self.symbol(byte).or_else(|| symbols.find(|symbol| symbol.byte.eq_ignore_ascii_case(&byte)))
    }

    pub fn has_k(&self) -> bool {
        matches!(self.size_line, SizeLine::RowsColsK | SizeLine::KColsRows)
    }

    pub fn has_floors(&self) -> bool {
        self.size_line == SizeLine::ColsRowsFloors
    }

    /// Whether a board is just a start and a goal, which the judge gives as numbers.
    pub fn has_ends(&self) -> bool {
        matches!(self.size_line, SizeLine::LineEnds | SizeLine::SquareEnds)
    }

    pub fn is_line(&self) -> bool {
        self.size_line == SizeLine::LineEnds
    }

    pub fn is_graph(&self) -> bool {
        self.size_line == SizeLine::Graph
    }

    pub fn is_square(&self) -> bool {
        matches!(self.size_line, SizeLine::Side | SizeLine::SquareEnds | SizeLine::Fixed(_))
    }

    /// The size of the judge's largest input.
    pub fn largest(&self) -> Size {
        let side = u64::from(*self.judge_sides.end());
        let rows = if self.is_line() || self.is_graph() { 1 } else { side };
        let cols = if self.is_line() { side + 1 } else { side };
        Size { rows, cols, floors: self.judge_max_floors.into(), k: (*self.judge_ks.end()).into() }
    }

    pub fn fixed_side(&self) -> Option<u32> {
        if let SizeLine::Fixed(side) = self.size_line { Some(side) } else { None }
    }
}
