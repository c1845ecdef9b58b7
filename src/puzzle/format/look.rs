//! How cells and pieces are named and drawn.

use crate::puzzle::phrase::Phrase;

/// The shapes that the pictures can draw on a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Figure {
    Floor,
    /// Fills its cell.
    Block,
    Disc,
    Dot,
    /// A disc with a leaf.
    Fruit,
    Flame,
    Pit,
    Flag,
    Door,
    Key,
    /// Three cells long.
    Bar,
    BarOutline,
}

/// A colour of the theme.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Paint {
    Floor,
    /// Between floor and wall.
    Shade,
    Wall,
    Ink,
    Goal,
    Green,
    Lime,
    Brown,
    Blue,
    Pink,
    Red,
    /// The colour of one bit of a mask. A cell in it pales once that bit is set.
    Bit(u8),
}

/// What a cell or a piece is called, and how it is drawn.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Look {
    /// `{label}` stands for the label.
    pub name: Phrase,
    pub figure: Figure,
    pub paint: Paint,
    /// Written on the figure.
    pub label: &'static str,
    /// True if `Depict` draws it, as a piece or a goal. The cell where the board's text has it is drawn as floor.
    pub is_piece: bool,
    /// What its cell turns into when the search marks it.
    pub once_marked: Option<&'static Self>,
}

impl Look {
    pub const FLOOR: &Self = &Self::cell(Figure::Floor, Paint::Floor, Phrase::new("free cell", "빈칸"));
    pub const WALL: &Self = &Self::cell(Figure::Block, Paint::Wall, Phrase::new("wall", "벽"));
    pub const EXIT: &Self = &Self::cell(Figure::Flag, Paint::Goal, Phrase::new("exit", "출구"));
    pub const GOAL: &Self = &Self::piece(Figure::Flag, Paint::Goal, Phrase::new("goal", "목표"));
    pub const WALKER: &Self = &Self::piece(Figure::Disc, Paint::Blue, Phrase::new("start", "시작점"));

    pub const fn cell(figure: Figure, paint: Paint, name: Phrase) -> Self {
        Self { name, figure, paint, label: "", is_piece: false, once_marked: None }
    }

    pub const fn piece(figure: Figure, paint: Paint, name: Phrase) -> Self {
        Self { is_piece: true, ..Self::cell(figure, paint, name) }
    }

    pub const fn labelled(self, label: &'static str) -> Self {
        Self { label, ..self }
    }
}
