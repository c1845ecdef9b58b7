//! One axis of a state: its name, its length and its meaning.

use crate::puzzle::format::{Look, Size};
use crate::puzzle::phrase::Phrase;

/// What a field means. The views and the wording are chosen by this alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    /// The row of the piece with this number, counted from 0. `Col` is its column.
    Row(usize),
    Col(usize),
    /// A third direction in space. It comes before the row and the column.
    Floor,
    /// The tile on one cell of a square board. Each tile is on exactly one cell.
    Tile,
    /// Which of several fronts the state belongs to, and what that front leaves on the cells that it takes. The fronts
    /// share one visited, so it lacks this axis, which must be the last.
    Front(&'static [&'static Look]),
    /// One of a few values, each with a name.
    Choice(&'static [Phrase]),
    /// How much of a budget is used. `{count}` stands for the value.
    Counter(Phrase),
    /// A bit for each thing that is held, lettered from `a`.
    Mask(&'static MaskWords),
    /// A vertex of a graph.
    Vertex,
    /// Just a number.
    Plain,
}

/// How to word a mask: after a state's cell in a sentence, and above a layer of visited. Each pair has the words for an
/// empty mask, and then for any other, where `{letters}` stands for the bits that are set.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct MaskWords {
    pub after_cell: [Phrase; 2],
    pub over_layer: [Phrase; 2],
}

/// One number of a state.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Field {
    pub name: String,
    pub role: Role,
    /// Its values run from 0 to one less than this.
    pub len: u64,
    /// What it holds, where its role does not say: "the direction". For the row of one of two pieces, that piece.
    pub meaning: Option<Phrase>,
}

impl Field {
    pub fn new(name: &str, role: Role, len: u64) -> Self {
        Self { name: name.to_owned(), role, len, meaning: None }
    }

    pub fn meaning(self, meaning: Phrase) -> Self {
        Self { meaning: Some(meaning), ..self }
    }

    /// The row and the column of a piece that can be anywhere on the board.
    pub fn cell([row, col]: [&str; 2], piece: usize, size: Size) -> [Self; 2] {
        [Self::new(row, Role::Row(piece), size.rows), Self::new(col, Role::Col(piece), size.cols)]
    }

    /// What its values are called, if they have names.
    pub fn value_names(&self) -> Option<Vec<Phrase>> {
        match self.role {
            Role::Choice(names) => Some(names.to_vec()),
            Role::Front(looks) => Some(looks.iter().map(|look| look.name).collect()),
            _ => None,
        }
    }

    /// The piece whose row or column it is.
    pub fn piece(&self) -> Option<usize> {
        if let Role::Row(piece) | Role::Col(piece) = self.role { Some(piece) } else { None }
    }
}
