//! Scores every way to lay a program's states on a board of its input, and picks the best.
//!
//! Each piece of evidence gives points. The weights were tuned on real programs, and what matters is how they compare:
//! what the program declares outweighs where its states go, and that outweighs the order of its subscripts.

use std::cmp::Reverse;

use itertools::Itertools as _;
use rustc_hash::FxHashMap;

use super::board_fit::{Fit, Samples};
use super::placement::{OFFSETS, Placement};
use super::rectangles::Rectangle;
use super::usage::Usage;
use crate::program::events::Events;

/// Visited is declared with the board's size. That is seldom chance, so it outweighs any one sign from the states.
const DECLARED_SIZE_POINTS: i64 = 100;
/// Rows and columns count from where they do in the program's own array of the board, which is as sure a sign.
const SAME_OFFSET_POINTS: i64 = 100;
/// Times the share of states on the symbol that most are on. A search keeps to some symbols and off others, but laid
/// the wrong way it strays over all of them.
const SAME_SYMBOL_POINTS: i64 = 40;
/// Times the share of a side that the states span, for each side. It matches the longer subscript to the longer side.
const SPAN_POINTS: i64 = 30;
/// The board divides into floors that the third subscript fits. This wins over one tall board that fits as well.
const FLOORS_POINTS: i64 = 20;
/// The start is on a symbol that stands only once. Where the walls look the same both ways, this does not. It is just
/// enough to outweigh the usual order of subscripts.
const UNIQUE_START_POINTS: i64 = 8;
/// The subscripts are in the order of the program's own array, or else row before column. It only settles a near tie.
const USUAL_ORDER_POINTS: i64 = 6;
/// The row and the column are neighbours among the subscripts, in either order. It settles a closer tie still.
const ADJACENT_POINTS: i64 = 2;
/// Times the share of states that are off the board. It is no veto, since a program may search a border of its own.
const OFF_BOARD_PENALTY: i64 = 60;
/// For counting from 1. It is the least that there is, so that counting from 0 wins when all else is equal.
const OFFSET_PENALTY: i64 = 1;

/// Only this many values of a state are tried. Trying every order of more would take long, and no board has them.
const MAX_WIDTH: usize = 6;
/// Only this many rectangles are tried, the largest first. Each takes time, and small ones are rarely the board.
const MAX_BOARDS: usize = 4;
/// A state on a board with floors has a floor, a row and a column.
const WIDTH_WITH_FLOORS: usize = 3;
/// A program that counts from 0 may declare up to this many spare rows and columns, only to be safe.
const MAX_SPARE: i64 = 2;
/// The symbols of a board are counted in this many cells. A few rows show them, and the count is made for each way.
const CELLS_FOR_SYMBOLS: usize = 400;
/// With more symbols than this, the floor is no single symbol, and [`SAME_SYMBOL_POINTS`] would be given by chance.
const MAX_SYMBOLS_FOR_FLOOR: usize = 4;
/// More symbols than this are heights or counts, and one of those may stand once by chance.
const MAX_SYMBOLS_FOR_START: usize = 8;
/// A list of coordinates has a row, a column and at most one more value on each line.
const MAX_LIST_COLS: usize = 3;
/// Only this many lines of such a list are read, since each sampled state is sought in all of them.
const MAX_LIST_ROWS: usize = 2000;

/// One way to lay the states on one board.
pub(super) struct Choice {
    pub placement: Placement,
    /// The board's index among those that were offered.
    pub board: usize,
    /// How many rows a floor has. Without floors that is all of them.
    pub height: usize,
}

/// The best way to lay the states on one of `boards`. Of equals the first wins, which is on the largest board.
pub(super) fn best_placement(boards: &[Rectangle<'_>], usage: &Usage, events: &Events) -> Option<Choice> {
    let width = usage.used.len().min(MAX_WIDTH);
    let cell_places = (0..width).array_combinations().flat_map(|[a, b]| [[a, b], [b, a]]).collect_vec();
    let largest = boards.iter().enumerate().sorted_by_key(|(_, board)| Reverse(board.rows() * board.cols));

    let mut best = None;
    let mut best_score = i64::MIN;
    for (index, board) in largest.take(MAX_BOARDS) {
        let cells = board.cells().collect_vec();
        let own_fit = Samples::of(board, None).fit_in_program(events);
        let mut heights = vec![board.rows()];
        if usage.used.len() == WIDTH_WITH_FLOORS {
            heights.extend(&board.floor_heights);
        }

        for (height, &[row, col], offset) in itertools::iproduct!(heights, &cell_places, OFFSETS) {
            // The floor is at the one place of the three that is left.
            let floor = (height < board.rows()).then(|| 1 + 2 - row - col);
            let placement = Placement { floor, ..Placement::at([row, col], offset) };
            let trial = Trial { placement, board, cells: &cells, height, usage, own_fit: own_fit.as_ref() };
            if let Some(score) = trial.score()
                && score > best_score
            {
                best_score = score;
                best = Some(Choice { placement, board: index, height });
            }
        }
    }
    best.map(|best| Choice { placement: best.placement.with_second_piece(usage), ..best })
}

/// A placement on a board, with all that is needed to score it.
struct Trial<'a> {
    placement: Placement,
    board: &'a Rectangle<'a>,
    /// The board's cells, row by row.
    cells: &'a [&'a str],
    /// How many rows a floor has.
    height: usize,
    usage: &'a Usage,
    /// How the program's own array of the board lies on it, if it has one.
    own_fit: Option<&'a Fit>,
}

/// The rows or the columns of a board.
#[derive(Clone, Copy)]
struct Side {
    /// Which value of a state runs along it.
    place: usize,
    len: i64,
}

impl<'a> Trial<'a> {
    /// The sum of all points. `None` if the states do not lie on the board this way.
    fn score(&self) -> Option<i64> {
        if !self.states_fit() || self.is_visited_too_small() {
            return None;
        }
        let is_declared = self.is_declared_to_size();
        if !is_declared && (!self.board.is_announced || self.lists_states()) {
            return None;
        }

        let mut states_on = self.states_by_symbol();
        let off_board = states_on.remove(&None).unwrap_or(0);
        let samples = self.usage.samples.len().max(1) as i64;
        let is_mostly_off_board = 2 * off_board > samples;
        if is_mostly_off_board && !is_declared {
            return None;
        }

        let symbols = self.cells.iter().take(CELLS_FOR_SYMBOLS).unique().count();
        let on_commonest = states_on.values().copied().max().unwrap_or(0);
        let mut score = self.span_points() + self.order_points();
        if is_declared {
            score += DECLARED_SIZE_POINTS;
        }
        if self.own_fit.is_some_and(|fit| fit.offset == self.placement.offset) {
            score += SAME_OFFSET_POINTS;
        }
        if symbols <= MAX_SYMBOLS_FOR_FLOOR {
            score += SAME_SYMBOL_POINTS * on_commonest / samples;
        }
        if symbols <= MAX_SYMBOLS_FOR_START && self.starts_on_unique_symbol() {
            score += UNIQUE_START_POINTS;
        }
        if self.placement.floor.is_some() {
            score += FLOORS_POINTS;
        }
        score -= OFF_BOARD_PENALTY * off_board / samples;
        score -= OFFSET_PENALTY * self.placement.offset;
        Some(score)
    }

    fn sides(&self) -> [Side; 2] {
        let [row, col] = self.placement.cell;
        [Side { place: row, len: self.height as i64 }, Side { place: col, len: self.board.cols as i64 }]
    }

    /// Whether no state is past the board. A program that counts from 1 may search a border of its own around it.
    fn states_fit(&self) -> bool {
        let used = &self.usage.used;
        let floors = (self.board.rows() / self.height) as i64;
        self.sides().iter().all(|side| used[side.place] <= side.len + 2 * self.placement.offset)
            && self.placement.floor.is_none_or(|floor| used[floor] <= floors)
    }

    /// How many more rows and columns visited has than the board. `None` where its size is not known.
    fn spare(&self) -> [Option<i64>; 2] {
        self.sides().map(|side| self.usage.declared.get(side.place).map(|declared| declared - side.len))
    }

    fn is_visited_too_small(&self) -> bool {
        self.spare().into_iter().flatten().any(|spare| spare < self.placement.offset)
    }

    /// Whether visited has the board's size, but for a margin that is the same both ways and suits the offset.
    fn is_declared_to_size(&self) -> bool {
        let [Some(spare), Some(spare_cols)] = self.spare() else { return false };
        if spare != spare_cols {
            return false;
        }
        // A row or two to spare hint at counting from 1, but many programs have them only to be safe.
        let offset = self.placement.offset;
        if self.counts_from_zero() {
            offset == 0 && (0..=MAX_SPARE).contains(&spare)
        } else {
            spare == offset || spare == 2 * offset
        }
    }

    /// Whether the program is known to count from 0. Without its own array of the board, that shows where a state is in
    /// row or column 0, and yet none is on the far side of a border around the board.
    fn counts_from_zero(&self) -> bool {
        if let Some(fit) = self.own_fit {
            return fit.offset == 0;
        }
        self.usage.samples.iter().any(|sample| self.cell_of(&sample.state).contains(&0))
            && self.sides().iter().all(|side| self.usage.used[side.place] <= side.len)
    }

    /// Whether the rows of the board are rather the coordinates of the states, as where an input lists the filled
    /// cells.
    fn lists_states(&self) -> bool {
        if self.board.cols > MAX_LIST_COLS {
            return false;
        }
        let coordinates = |row: &[&str]| Some([row[0].parse::<i64>().ok()?, row[1].parse().ok()?]);
        let list = self.cells.chunks_exact(self.board.cols).take(MAX_LIST_ROWS).filter_map(coordinates).collect_vec();
        // A narrow board of 0 and 1 is no list.
        if list.iter().flatten().all(|&value| value <= 1) {
            return false;
        }
        let cells = self.usage.samples.iter().map(|sample| self.cell_of(&sample.state));
        let listed = cells.filter(|&cell| is_listed(cell, &list)).count();
        2 * listed > self.usage.samples.len()
    }

    /// The row and the column of a state, as the program counts them.
    fn cell_of(&self, state: &[i64]) -> [i64; 2] {
        self.placement.cell.map(|place| state[place])
    }

    /// `None` if the state is off the board.
    fn symbol_under(&self, state: &[i64]) -> Option<&'a str> {
        let height = self.height as i64;
        let cols = self.board.cols as i64;
        let [row, col] = self.cell_of(state).map(|value| value - self.placement.offset);
        if !(0..height).contains(&row) || !(0..cols).contains(&col) {
            return None;
        }
        let top = self.placement.floor.map_or(0, |floor| state[floor].max(0)) * height;
        self.cells.get(((top + row) * cols + col) as usize).copied()
    }

    /// How many sampled states are on each symbol. Those off the board count under `None`.
    fn states_by_symbol(&self) -> FxHashMap<Option<&'a str>, i64> {
        let mut counts = FxHashMap::default();
        for sample in &self.usage.samples {
            *counts.entry(self.symbol_under(&sample.state)).or_default() += 1;
        }
        counts
    }

    fn starts_on_unique_symbol(&self) -> bool {
        let start = self.usage.samples.first().and_then(|sample| self.symbol_under(&sample.state));
        start.is_some_and(|start| self.cells.iter().filter(|&&cell| cell == start).exactly_one().is_ok())
    }

    fn span_points(&self) -> i64 {
        let mut points = 0;
        for side in self.sides() {
            let spanned = (self.usage.used[side.place] - self.placement.offset).min(side.len);
            points += SPAN_POINTS * spanned / side.len;
        }
        points
    }

    fn order_points(&self) -> i64 {
        let is_transposed = self.own_fit.is_some_and(Fit::is_transposed);
        let [first, second] = if is_transposed { self.placement.swapped().cell } else { self.placement.cell };
        if first + 1 == second {
            USUAL_ORDER_POINTS + ADJACENT_POINTS
        } else if second + 1 == first {
            ADJACENT_POINTS
        } else {
            0
        }
    }
}

/// Whether `list` has the cell, in either order, and counted from 0 or from 1.
fn is_listed([row, col]: [i64; 2], list: &[[i64; 2]]) -> bool {
    [[row, col], [col, row], [row + 1, col + 1], [col + 1, row + 1]].iter().any(|spelling| list.contains(spelling))
}
