//! The moves of a puzzle, and the orders in which a search can try them.

use std::fmt;

use itertools::Itertools as _;

use super::phrase::Phrase;

/// One way to go on from a state. A puzzle's moves each have a letter of their own.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Move {
    pub letter: char,
    /// The change of row and column, for a move that is a step on the board.
    pub rows: i8,
    pub cols: i8,
    /// The change of floor.
    pub floors: i8,
    /// Whether the move adds nothing to the depth.
    pub is_free: bool,
    /// For an edge of a graph: the vertex that it leads to.
    pub vertex: Option<u32>,
    pub name: &'static Phrase,
}

impl Move {
    pub const UP: Self = Self::new('U', &Phrase::new("Up", "위")).by(-1, 0);
    pub const DOWN: Self = Self::new('D', &Phrase::new("Down", "아래")).by(1, 0);
    pub const LEFT: Self = Self::new('L', &Phrase::new("Left", "왼쪽")).by(0, -1);
    pub const RIGHT: Self = Self::new('R', &Phrase::new("Right", "오른쪽")).by(0, 1);
    /// Stands for all the edges of a graph. Each is this move, [`Self::leading_to`] a neighbour.
    pub const EDGE: Self = Self::new('E', &Phrase::new("Each neighbour", "각 이웃"));
    pub const STEPS: [Self; 4] = [Self::UP, Self::DOWN, Self::LEFT, Self::RIGHT];

    pub const fn new(letter: char, name: &'static Phrase) -> Self {
        Self { letter, rows: 0, cols: 0, floors: 0, is_free: false, vertex: None, name }
    }

    /// The same move, as a step of so many rows down and columns to the right.
    pub const fn by(self, rows: i8, cols: i8) -> Self {
        Self { rows, cols, ..self }
    }

    /// For an edge, the one to `state`. Any other move stays as it is.
    #[inline]
    pub fn leading_to(self, state: u32) -> Self {
        Self { vertex: (self.letter == Self::EDGE.letter).then_some(state), ..self }
    }

    /// What the move adds to the depth.
    #[inline]
    pub fn cost(self) -> u32 {
        u32::from(!self.is_free)
    }

    /// False for a move that keeps the row and the column.
    pub fn is_step(self) -> bool {
        self.rows != 0 || self.cols != 0
    }
}

impl PartialEq for Move {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.letter == other.letter && self.vertex == other.vertex
    }
}

impl Eq for Move {}

/// Every move of a puzzle once, in the order that a pop tries them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct MoveOrder(Vec<Move>);

impl MoveOrder {
    /// Five moves have 120 orders, which can all be tried. Six have 720.
    const MAX_PERMUTED_MOVES: usize = 5;

    pub fn new(moves: &[Move]) -> Self {
        Self(moves.to_vec())
    }

    /// `None` unless `letters` names each of `moves` exactly once.
    pub fn parse(letters: &str, moves: &[Move]) -> Option<Self> {
        let mut order = Vec::new();
        for letter in letters.chars() {
            let step = moves.iter().find(|step| step.letter.eq_ignore_ascii_case(&letter))?;
            if order.contains(step) {
                return None;
            }
            order.push(*step);
        }
        (order.len() == moves.len()).then_some(Self(order))
    }

    /// The order nearest to that of `moves` in which the first of each pair comes before the second.
    /// `None` if the pairs contradict each other.
    pub fn satisfying(moves: &[Move], pairs: &[[Move; 2]]) -> Option<Self> {
        let mut left = moves.to_vec();
        let mut order = Vec::new();
        while !left.is_empty() {
            let must_wait = |step: &Move| pairs.iter().any(|[first, second]| second == step && left.contains(first));
            let next = left.iter().position(|step| !must_wait(step))?;
            order.push(left.remove(next));
        }
        Some(Self(order))
    }

    pub fn moves(&self) -> &[Move] {
        &self.0
    }

    pub fn swapped(&self, a: usize, b: usize) -> Self {
        let mut order = self.clone();
        order.0.swap(a, b);
        order
    }

    /// Orders of the same moves, beginning with this one and ending with its reverse. Up to five moves, it is every
    /// permutation. More have too many, so it is then each rotation of this order, forwards and backwards.
    pub fn alternatives(&self) -> Vec<Self> {
        let count = self.0.len();
        if count <= Self::MAX_PERMUTED_MOVES {
            return self.0.iter().copied().permutations(count).map(Self).collect();
        }
        let forwards = (0..count).map(|first| self.0.iter().copied().cycle().skip(first).take(count).collect_vec());
        let backwards = forwards.clone().rev().update(|moves| moves.reverse());
        forwards.chain(backwards).map(Self).collect()
    }
}

impl fmt::Display for MoveOrder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|step| write!(f, "{}", step.letter))
    }
}
