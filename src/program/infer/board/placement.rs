//! Which values of a state are its row and its column. Names such as `x` and `y` are never trusted.

use itertools::Itertools as _;
use rustc_hash::FxHashMap;

use super::board_fit::{Fit, Samples};
use super::rectangles::Rectangle;
use super::usage::Usage;
use crate::program::events::Events;
use crate::puzzle::{Puzzle, Role, StateId};

/// A puzzle that the program solves, and the state in it of each entry.
pub(crate) struct Known {
    pub puzzle: Puzzle,
    pub states: Vec<Option<StateId>>,
}

/// Each number is a place among the values of a state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Placement {
    pub floor: Option<usize>,
    pub cell: [usize; 2],
    pub second_cell: Option<[usize; 2]>,
    /// 1 if the program counts rows and columns from 1.
    pub offset: i64,
}

impl Placement {
    pub fn swapped(self) -> Self {
        let swap = |[row, col]: [usize; 2]| [col, row];
        Self { cell: swap(self.cell), second_cell: self.second_cell.map(swap), ..self }
    }

    /// The places that are on the board, in the order that the pictures need, each with its role.
    pub fn roles(self) -> impl Iterator<Item = (usize, Role)> {
        let cells = std::iter::once(self.cell).chain(self.second_cell).enumerate();
        let cells = cells.flat_map(|(piece, [row, col])| [(row, Role::Row(piece)), (col, Role::Col(piece))]);
        self.floor.map(|floor| (floor, Role::Floor)).into_iter().chain(cells)
    }

    /// With no board to go by: the two neighbouring subscripts that span the most.
    pub fn widest(usage: &Usage) -> Option<Self> {
        let first = (0..usage.used.len().checked_sub(1)?)
            .rev()
            .max_by_key(|&first| usage.used[first] * usage.used[first + 1])?;
        Some(Self::at([first, first + 1], 0).with_second_piece(usage))
    }

    fn at(cell: [usize; 2], offset: i64) -> Self {
        Self { floor: None, cell, second_cell: None, offset }
    }

    /// An array declared as `[n][m][n][m]` is for two pieces.
    fn with_second_piece(self, usage: &Usage) -> Self {
        let is_pair =
            matches!(usage.declared[..], [a, b, c, d] if (a, b) == (c, d)) && self.cell[0] / 2 == self.cell[1] / 2;
        let cell = self.cell.map(|place| place % 2);
        if is_pair { Self { cell, second_cell: Some(cell.map(|place| place + 2)), ..self } } else { self }
    }

    /// From pairs of a state's values and the same state in `puzzle`.
    pub fn of_known_states(puzzle: &Puzzle, pairs: &[(&[i64], StateId)]) -> Option<Self> {
        let axes = puzzle.axes();
        let pairs = pairs.iter().map(|&(own, state)| (own, axes.coords(state).0)).collect_vec();
        let width = pairs.first()?.0.len();
        [0, 1].into_iter().find_map(|offset| {
            let mut free = (0..width).collect_vec();
            let mut place_of = |role: Role| {
                let axis = axes.fields().iter().position(|field| field.role == role)?;
                let offset = if role == Role::Floor { 0 } else { offset };
                let index =
                    free.iter().position(|&place| pairs.iter().all(|(own, real)| own[place] == real[axis] + offset))?;
                Some(free.remove(index))
            };
            let floor = place_of(Role::Floor);
            let mut cell_of = |piece| Some([place_of(Role::Row(piece))?, place_of(Role::Col(piece))?]);
            let (cell, second_cell) = (cell_of(0)?, cell_of(1).filter(|_| width == 4));
            (floor.is_some() == axes.has_floors()).then_some(Self { floor, cell, second_cell, offset })
        })
    }

    /// The best way to lay the states on one of `boards`, with that board's index and the height of its floors.
    pub fn on_boards(boards: &[Rectangle<'_>], usage: &Usage, events: &Events) -> Option<(Self, usize, usize)> {
        /// Trying every order of more values would take long, and no board has them.
        const MAX_WIDTH: usize = 6;
        let width = usage.used.len().min(MAX_WIDTH);
        let largest =
            boards.iter().enumerate().sorted_by_key(|(_, board)| std::cmp::Reverse(board.rows() * board.cols));
        let mut options = Vec::new();
        for (index, board) in largest.take(4) {
            let cells = board.cells().collect_vec();
            let own_fit = Samples::of(board, None).fit_in_program(events);
            let heights = std::iter::once(board.rows())
                .chain(board.floor_heights.iter().copied().filter(|_| usage.used.len() == 3));
            for (height, [row, col], offset) in itertools::iproduct!(
                heights,
                (0..width).array_combinations().flat_map(|[a, b]| [[a, b], [b, a]]),
                [0, 1]
            ) {
                let floor = (height < board.rows()).then(|| 3 - row - col);
                let placement = Self { floor, ..Self::at([row, col], offset) };
                let score = placement.score(board, &cells, height, usage, own_fit.as_ref());
                options.extend(score.map(|score| (score, placement, index, height)));
            }
        }
        let (_, placement, index, height) = options.into_iter().rev().max_by_key(|option| option.0)?;
        Some((placement.with_second_piece(usage), index, height))
    }

    /// Whether the rows of `board` are rather the coordinates of the states, as where an input lists the filled cells.
    fn are_listed_in(self, board: &Rectangle<'_>, cells: &[&str], usage: &Usage) -> bool {
        let pair = |row: &[&str]| Some([row[0].parse::<i64>().ok()?, row[1].parse().ok()?]);
        let rows = cells.chunks_exact(board.cols).take(2000).filter(|_| board.cols <= 3).filter_map(pair).collect_vec();
        let is_listed = |(_, state): &&(_, Vec<i64>)| {
            let [row, col] = self.cell.map(|place| state[place]);
            [[row, col], [col, row], [row + 1, col + 1], [col + 1, row + 1]].iter().any(|pair| rows.contains(pair))
        };
        rows.iter().flatten().any(|&value| value > 1)
            && 2 * usage.samples.iter().filter(is_listed).count() > usage.samples.len()
    }

    /// Whether a state is in row or column 0, and yet none is on the far side of a border around the board.
    fn counts_from_zero(self, sides: [(usize, i64); 2], usage: &Usage) -> bool {
        let is_at_zero = |(_, state): &(_, Vec<i64>)| self.cell.iter().any(|&place| state[place] == 0);
        usage.samples.iter().any(is_at_zero) && sides.iter().all(|&(place, side)| usage.used[place] <= side)
    }

    /// `None` if the states do not fit on `board` this way. `own_fit` is that of the program's own array of the
    /// board. Its offset counts for most, with a visited of the board's size. Its order only settles a tie.
    fn score(
        self,
        board: &Rectangle<'_>,
        cells: &[&str],
        height: usize,
        usage: &Usage,
        own_fit: Option<&Fit>,
    ) -> Option<i64> {
        let sides = [(self.cell[0], height as i64), (self.cell[1], board.cols as i64)];
        let floors = (board.rows() / height) as i64;
        // A program may search a border of its own around the board.
        let fits = sides.iter().all(|&(place, side)| usage.used[place] <= side + 2 * self.offset)
            && self.floor.is_none_or(|floor| usage.used[floor] <= floors);
        let spare = sides.map(|(place, side)| usage.declared.get(place).map(|declared| declared - side));
        let own_offset = own_fit.map(|fit| fit.offset);
        // A row or two to spare hint at counting from 1, but many programs have them only to be safe.
        let known_offset = own_offset.or(self.counts_from_zero(sides, usage).then_some(0));
        let is_to_measure = |spare: i64| match known_offset {
            Some(0) if self.offset == 0 => (0..=2).contains(&spare),
            Some(0) => false,
            _ => spare == self.offset || spare == 2 * self.offset,
        };
        let is_declared = spare[0] == spare[1] && spare[0].is_some_and(is_to_measure);
        let is_too_small = spare.iter().flatten().any(|&spare| spare < self.offset);
        if !fits || is_too_small || !(is_declared || board.is_announced && !self.are_listed_in(board, cells, usage)) {
            return None;
        }
        // A search keeps to some symbols and off others. Laid the wrong way, it strays over all of them.
        let symbol_under = |(_, state): &(_, Vec<i64>)| {
            let [row, col] = self.cell.map(|place| state[place] - self.offset);
            let top = self.floor.map_or(0, |floor| state[floor].max(0)) * height as i64;
            let is_on_board = (0..height as i64).contains(&row) && (0..board.cols as i64).contains(&col);
            let cell = is_on_board.then(|| cells.get(((top + row) * board.cols as i64 + col) as usize)).flatten();
            cell.copied()
        };
        let mut entered = FxHashMap::<Option<&str>, i64>::default();
        for sample in &usage.samples {
            *entered.entry(symbol_under(sample)).or_default() += 1;
        }
        // Where the walls look the same both ways, the symbol of the start does not.
        let start = usage.samples.first().and_then(symbol_under);
        let (symbols, like_start) =
            (cells.iter().take(400).unique().count(), cells.iter().filter(|&&cell| Some(cell) == start));
        let unique_start = 8 * i64::from(symbols <= 8 && like_start.take(2).count() == 1);
        let (samples, off_board) = (usage.samples.len().max(1) as i64, entered.remove(&None).unwrap_or(0));
        let commonest = entered.values().copied().max().unwrap_or(0);
        let same_symbol = if symbols <= 4 { 40 * commonest / samples } else { 0 };
        let reach =
            sides.iter().map(|&(place, side)| 30 * (usage.used[place] - self.offset).min(side) / side).sum::<i64>();
        let [first, second] = if own_fit.is_some_and(Fit::is_transposed) { self.swapped().cell } else { self.cell };
        let usual_order = 6 * i64::from(first + 1 == second) + 2 * i64::from(first.abs_diff(second) == 1);
        let whole_floors = 20 * i64::from(self.floor.is_some());
        let like_own_array = 100 * i64::from(own_offset == Some(self.offset));
        (2 * off_board <= samples || is_declared).then_some(
            100 * i64::from(is_declared)
                + like_own_array
                + same_symbol
                + unique_start
                + reach
                + usual_order
                + whole_floors
                - 60 * off_board / samples
                - self.offset,
        )
    }
}
