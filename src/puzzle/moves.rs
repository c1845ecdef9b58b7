use std::fmt;

use arrayvec::ArrayVec;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Move {
    Up,
    Down,
    Left,
    Right,
    Turn,
}

impl Move {
    pub const SLIDES: &[Self] = &[Self::Up, Self::Down, Self::Left, Self::Right];

    /// The change of row and column.
    #[inline]
    pub fn delta(self) -> (i32, i32) {
        const DELTAS: [(i32, i32); 5] = [(-1, 0), (1, 0), (0, -1), (0, 1), (0, 0)];
        DELTAS[self as usize]
    }

    pub fn letter(self) -> char {
        ['U', 'D', 'L', 'R', 'T'][self as usize]
    }
}

/// Every move of a puzzle once, in the order that a pop tries them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct MoveOrder(ArrayVec<Move, 5>);

impl MoveOrder {
    pub fn new(moves: &[Move]) -> Self {
        Self(moves.iter().copied().collect())
    }

    /// `None` unless `letters` names each of `moves` exactly once.
    pub fn parse(letters: &str, moves: &[Move]) -> Option<Self> {
        let mut order = ArrayVec::new();
        for letter in letters.chars().map(|letter| letter.to_ascii_uppercase()) {
            let named = *moves.iter().find(|known| known.letter() == letter)?;
            if order.contains(&named) {
                return None;
            }
            order.push(named);
        }
        (order.len() == moves.len()).then_some(Self(order))
    }

    #[inline]
    pub fn moves(&self) -> &[Move] {
        &self.0
    }

    pub fn swapped(&self, a: usize, b: usize) -> Self {
        let mut order = self.clone();
        order.0.swap(a, b);
        order
    }

    /// Every order of the same moves, this one first.
    pub fn permutations(&self) -> Vec<Self> {
        use itertools::Itertools as _;
        let orders = self.0.iter().copied().permutations(self.0.len());
        orders.map(|moves| Self::new(&moves)).collect()
    }
}

impl fmt::Display for MoveOrder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|each| write!(f, "{}", each.letter()))
    }
}
