//! The states of a watched program as things to draw.

use rustc_hash::FxHashMap;

use crate::puzzle::{Axes, Cell, Figure, Goal, Look, Map, Paint, Phrase, Piece, Puzzle, StateId, World};

/// The pieces of a program whose puzzle is not known.
const PLAIN_LOOKS: [&Look; 2] = [
    &Look::piece(Figure::Disc, Paint::Blue, Phrase::new("piece 1", "1번 말")),
    &Look::piece(Figure::Disc, Paint::Pink, Phrase::new("piece 2", "2번 말")),
];

/// A program's state may be far off the board, or no number at all. Its piece is drawn no further away than this.
const FURTHEST_CELL: i64 = 1 << 24;

#[derive(Clone)]
pub(crate) struct ProgramWorld {
    pub axes: Axes,
    /// The board of the program's first search.
    pub map: Option<Map>,
    pub likeness: Option<Likeness>,
}

/// What a program's states look like in a puzzle that bfscope knows.
#[derive(Clone)]
pub(crate) struct Likeness {
    pub puzzle: Puzzle,
    /// From the program's states to the puzzle's.
    pub states: FxHashMap<StateId, StateId>,
    /// How many cells the board has been moved down and to the right, to line up with the program's visited.
    pub offset: i32,
}

impl Likeness {
    fn moved(&self, pieces: Vec<Piece>) -> Vec<Piece> {
        pieces.into_iter().map(|piece| Piece { cell: piece.cell.offset(self.offset, self.offset), ..piece }).collect()
    }

    fn looks_at_start(&self) -> Vec<&'static Look> {
        let Some(&start) = self.puzzle.rules().starts().first() else { return Vec::new() };
        self.puzzle.pieces(start).iter().map(|piece| piece.look).collect()
    }
}

impl ProgramWorld {
    /// A piece on each row and column that the state has.
    fn pieces_by_values(&self, state: StateId) -> Vec<Piece> {
        let values = self.axes.coords(state).0;
        let place = |axis: usize| values[axis].clamp(-1, FURTHEST_CELL) as i32;
        let floor = if self.axes.has_floors() { place(0).max(0) as u32 } else { 0 };
        let mut looks = match &self.likeness {
            Some(likeness) if self.axes.is_pair() => likeness.looks_at_start(),
            _ => Vec::new(),
        };
        looks.extend(PLAIN_LOOKS);
        let cells = self.axes.pieces().into_iter().map(|piece| Cell::new(place(piece.row), place(piece.col)));
        cells.zip(looks).map(|(cell, look)| Piece { floor, ..Piece::new(look, cell) }).collect()
    }
}

impl World for ProgramWorld {
    fn axes(&self) -> &Axes {
        &self.axes
    }

    fn map(&self) -> Option<&Map> {
        self.map.as_ref()
    }

    fn pieces(&self, state: StateId) -> Vec<Piece> {
        if let Some(likeness) = &self.likeness
            && let Some(&real) = likeness.states.get(&state)
        {
            return likeness.moved(likeness.puzzle.pieces(real));
        }
        self.pieces_by_values(state)
    }

    fn goals(&self) -> Vec<Piece> {
        match &self.likeness {
            Some(likeness) => likeness.moved(likeness.puzzle.goals()),
            None => Vec::new(),
        }
    }

    fn goal(&self) -> Goal {
        self.likeness.as_ref().map_or(Goal::State, |likeness| likeness.puzzle.goal())
    }

    /// Always false, unless the program solves a puzzle that bfscope knows.
    fn is_goal(&self, state: StateId) -> bool {
        let Some(likeness) = &self.likeness else { return false };
        if let Some(&real) = likeness.states.get(&state) {
            return likeness.puzzle.is_goal(real);
        }
        // With more axes than a row and a column, the cell alone does not tell.
        if self.axes.fields().len() != 2 {
            return false;
        }
        let cell = self.pieces_by_values(state).first().map(|piece| piece.cell);
        self.goals().iter().any(|goal| Some(goal.cell) == cell)
    }

    fn is_possible(&self, _: StateId) -> bool {
        true
    }

    fn uses_value(&self, _: usize, _: u32) -> bool {
        true
    }
}
