//! Which values of a state are its row and its column. Names such as `x` and `y` are never trusted.

use itertools::Itertools as _;

use super::usage::Usage;
use crate::puzzle::{Axes, Puzzle, Role, StateId};

/// A program counts rows and columns from 0 or from 1. The plainer way comes first, since the first wins a tie.
pub(super) const OFFSETS: [i64; 2] = [0, 1];
/// A state of two pieces is a row and a column for each, and nothing else.
const WIDTH_OF_TWO_PIECES: usize = 4;

/// A puzzle that the program solves, and the state in it of each entry.
pub(crate) struct Known {
    pub puzzle: Puzzle,
    pub states: Vec<Option<StateId>>,
}

/// Where a state has its floor, its row and its column. Each number but `offset` is a place among the state's values.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Placement {
    pub floor: Option<usize>,
    pub cell: [usize; 2],
    pub second_cell: Option<[usize; 2]>,
    /// 1 if the program counts rows and columns from 1.
    pub offset: i64,
}

impl Placement {
    /// The same with rows and columns exchanged.
    pub fn swapped(self) -> Self {
        let swap = |[row, col]: [usize; 2]| [col, row];
        Self { cell: swap(self.cell), second_cell: self.second_cell.map(swap), ..self }
    }

    /// The places that are on the board, in the order that the pictures need, each with its role.
    pub fn roles(self) -> Vec<(usize, Role)> {
        let mut roles = Vec::new();
        if let Some(floor) = self.floor {
            roles.push((floor, Role::Floor));
        }
        roles.extend([(self.cell[0], Role::Row(0)), (self.cell[1], Role::Col(0))]);
        if let Some([row, col]) = self.second_cell {
            roles.extend([(row, Role::Row(1)), (col, Role::Col(1))]);
        }
        roles
    }

    /// With no board to go by: the two neighbouring subscripts that span the most.
    pub fn widest(usage: &Usage) -> Option<Self> {
        let first = (0..usage.used.len().checked_sub(1)?)
            .rev()
            .max_by_key(|&first| usage.used[first] * usage.used[first + 1])?;
        Some(Self::at([first, first + 1], 0).with_second_piece(usage))
    }

    /// One piece on a board without floors.
    pub(super) fn at(cell: [usize; 2], offset: i64) -> Self {
        Self { floor: None, cell, second_cell: None, offset }
    }

    /// An array declared as `[n][m][n][m]` is for two pieces.
    pub(super) fn with_second_piece(self, usage: &Usage) -> Self {
        let is_pair =
            matches!(usage.declared[..], [a, b, c, d] if (a, b) == (c, d)) && self.cell[0] / 2 == self.cell[1] / 2;
        let cell = self.cell.map(|place| place % 2);
        if is_pair { Self { cell, second_cell: Some(cell.map(|place| place + 2)), ..self } } else { self }
    }

    /// The placement that agrees with all `pairs`, each the values of a state and the same state in `puzzle`.
    pub fn of_known_states(puzzle: &Puzzle, pairs: &[(&[i64], StateId)]) -> Option<Self> {
        OFFSETS.into_iter().find_map(|offset| Self::of_known_states_with_offset(puzzle.axes(), pairs, offset))
    }

    fn of_known_states_with_offset(axes: &Axes, pairs: &[(&[i64], StateId)], offset: i64) -> Option<Self> {
        let pairs = pairs.iter().map(|&(own, state)| (own, axes.coords(state).0)).collect_vec();
        let (first_state, _) = pairs.first()?;
        let width = first_state.len();

        // Each role takes the first place that no other has, and that agrees with the puzzle in every pair.
        let mut free = (0..width).collect_vec();
        let mut take_place = |role: Role, offset: i64| {
            let axis = axes.fields().iter().position(|field| field.role == role)?;
            let index =
                free.iter().position(|&place| pairs.iter().all(|(own, real)| own[place] == real[axis] + offset))?;
            Some(free.remove(index))
        };
        let floor = take_place(Role::Floor, 0);
        let mut take_cell =
            |piece| Some([take_place(Role::Row(piece), offset)?, take_place(Role::Col(piece), offset)?]);
        let cell = take_cell(0)?;
        let second_cell = if width == WIDTH_OF_TWO_PIECES { take_cell(1) } else { None };
        (floor.is_some() == axes.has_floors()).then_some(Self { floor, cell, second_cell, offset })
    }
}
