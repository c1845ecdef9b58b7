use std::ops::RangeInclusive;

use super::{AxisName, Move, Variation, Variations};

/// What a cell or a piece is, as far as a picture cares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Look {
    Floor,
    Wall,
    Tree,
    /// A slot with nothing in it.
    Gap,
    Key(u8),
    Door(u8),
    Exit,
    Hole,
    Unripe,
    Ripe,
    Log,
    LogGoal,
    /// Counted from 0.
    Coin(u8),
    /// 0 is red and 1 is blue.
    Marble(u8),
    Walker,
}

impl Look {
    /// Whether the rules draw it, as a piece or a goal, so that its cell is plain floor.
    pub fn is_piece(self) -> bool {
        matches!(self, Self::Log | Self::LogGoal | Self::Coin(_) | Self::Marble(_) | Self::Walker)
    }
}

/// How many cells of a board may hold a symbol.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Supply {
    Any,
    AtLeastOne,
    Exactly(usize),
    /// Three, in a straight line.
    Bar,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Symbol {
    pub byte: u8,
    pub look: Look,
    pub supply: Supply,
}

impl Symbol {
    /// The byte that stands for the two characters `-1`.
    pub const MINUS_ONE: u8 = b'-';

    pub const fn new(byte: u8, look: Look, supply: Supply) -> Self {
        Self { byte, look, supply }
    }

    pub const fn any(byte: u8, look: Look) -> Self {
        Self::new(byte, look, Supply::Any)
    }

    /// As the judge writes it.
    pub fn spelling(self) -> String {
        match self.byte {
            Self::MINUS_ONE => "-1".to_owned(),
            byte => char::from(byte).to_string(),
        }
    }
}

/// What the edge of every board must be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Frame {
    Anything,
    /// The top left and bottom right cells are free.
    OpenCorners,
    WalledRim,
}

/// The first line of the judge's input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SizeLine {
    /// `N`, for a square board.
    Side,
    RowsCols,
    RowsColsBreaks,
    /// `cols rows`, with spaces between the cells too.
    ColsRows,
}

/// All that holds for every board of a puzzle.
#[derive(Debug)]
pub(crate) struct Spec {
    pub name: &'static str,
    /// Its number on Baekjoon Online Judge.
    pub problem: &'static str,
    pub size_line: SizeLine,
    /// The floor, then the wall, then all the others.
    pub symbols: &'static [Symbol],
    pub frame: Frame,
    pub axes: &'static [AxisName],
    /// In their default order.
    pub moves: &'static [Move],
    pub limit: Option<u32>,
    /// Added to the depth of the goal, to give the answer.
    pub answer_offset: i64,
    pub no_solution: i64,
    /// Beyond those that every puzzle has.
    pub own_variations: &'static [Variation],
    pub judge_sides: RangeInclusive<u32>,
    pub judge_promises_solution: bool,
    /// A small board on which moves are both made and refused.
    pub example: &'static [&'static str],
}

impl Spec {
    pub fn floor(&self) -> u8 {
        self.symbols[0].byte
    }

    pub fn wall(&self) -> u8 {
        self.symbols[1].byte
    }

    /// The symbols that are neither floor nor wall.
    pub fn things(&self) -> &'static [Symbol] {
        &self.symbols[2..]
    }

    pub fn symbol(&self, byte: u8) -> Option<Symbol> {
        self.symbols.iter().copied().find(|symbol| symbol.byte == byte)
    }

    /// The symbol that `byte` means, in the other letter case too unless that means another.
    pub fn symbol_in_either_case(&self, byte: u8) -> Option<Symbol> {
        let mut symbols = self.symbols.iter().copied();
        self.symbol(byte).or_else(|| symbols.find(|symbol| symbol.byte.eq_ignore_ascii_case(&byte)))
    }

    pub fn has_breaks(&self) -> bool {
        self.size_line == SizeLine::RowsColsBreaks
    }

    /// Whether a state is two pieces on two cells.
    pub fn is_paired(&self) -> bool {
        self.axes.len() == 4
    }

    /// `visited[row][col][dir]`, less the axes that `with` forgets.
    pub fn array_shape(&self, with: Variations) -> String {
        let kept = self.axes.iter().filter(|axis| !with.has(Variation::Forget(**axis)));
        kept.fold("visited".to_owned(), |shape, axis| format!("{shape}[{}]", axis.as_str()))
    }

    /// Every variation that applies, the most telling first.
    pub fn variations(&self) -> impl Iterator<Item = Variation> + use<> {
        let (board_axes, other_axes) = self.axes.split_at(2);
        let forget = |axes: &'static [AxisName]| axes.iter().copied().map(Variation::Forget);
        let of_the_loop = [Variation::Stack, Variation::MarkOnPop, Variation::NoVisited, Variation::UnmarkedStart];
        let own = self.own_variations.iter().copied();
        forget(other_axes).chain(own).chain(of_the_loop).chain(forget(board_axes))
    }
}
