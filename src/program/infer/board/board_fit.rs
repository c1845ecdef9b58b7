//! How one of a program's arrays lies on the board of its input, if it holds that board.

use itertools::Itertools as _;

use super::rectangles::Rectangle;
use crate::program::events::{Events, Key, Value};

/// How many cells of a large board are compared.
const MAX_SAMPLES: usize = 4000;

/// A floor, a row and a column.
pub(crate) type Place = [i64; 3];

/// Some cells of a board in the input.
pub(super) struct Samples<'a> {
    pub cells: Vec<(Place, &'a str)>,
    has_floors: bool,
    commonest: &'a str,
}

pub(crate) struct Fit {
    /// For each subscript: 0 if it is the floor, 1 for the row and 2 for the column.
    sides: Vec<usize>,
    /// 1 if the array counts rows and columns from 1.
    pub offset: i64,
}

impl Fit {
    /// Whether the column's subscript comes first.
    pub fn is_transposed(&self) -> bool {
        self.sides == [2, 1]
    }

    /// The subscripts of `place`, whose row and column count from `from`.
    pub fn key(&self, place: Place, from: i64) -> Option<Key> {
        let subscript = |&side: &usize| if side == 0 { place[0] } else { place[side] + self.offset - from };
        self.sides.iter().map(subscript).map(Value::of).collect()
    }
}

impl<'a> Samples<'a> {
    /// `floor_height` is how many rows a floor has, if there are floors.
    pub fn of(board: &Rectangle<'a>, floor_height: Option<usize>) -> Self {
        let cols = board.cols;
        let height = floor_height.unwrap_or(board.rows());
        let place = |index: usize| [index / cols / height, index / cols % height, index % cols].map(|side| side as i64);
        // An odd step does not keep to the same columns.
        let step = (board.rows() * cols / MAX_SAMPLES) | 1;
        let cells = board.cells().enumerate().step_by(step).map(|(index, text)| (place(index), text)).collect_vec();
        let counts = cells.iter().map(|&(_, text)| text).counts();
        let commonest = counts.into_iter().max_by_key(|&(text, count)| (count, text)).unwrap_or_default().0;
        Self { cells, has_floors: floor_height.is_some(), commonest }
    }

    /// The best way to lay an array with `rank` subscripts on the board, and how many samples it then has. `None` if
    /// it is too unlike the board. `text_at` gives what the array holds.
    pub fn best_fit(&self, rank: usize, text_at: impl Fn(&Key) -> Option<String>) -> Option<(Fit, usize)> {
        let sides = if self.has_floors { 0..3 } else { 1..3 };
        if sides.len() != rank {
            return None;
        }
        let ways = sides.permutations(rank).cartesian_product([0, 1]).collect_vec();
        // Of equals the last wins, and that should be the plainest.
        let fits = ways.into_iter().rev().map(|(sides, offset)| Fit { sides, offset });
        let scored = fits.filter_map(|fit| self.score(&fit, &text_at).map(|score| (fit, score)));
        scored.max_by_key(|&(_, score)| score)
    }

    /// Of an array that the program keeps this board in, if one was seen.
    pub fn fit_in_program(&self, events: &Events) -> Option<Fit> {
        /// The first arrays that were looked at are of the first board.
        const TRIED: usize = 4;
        if self.cells.iter().map(|&(_, text)| text).all_equal() {
            return None;
        }
        let read = events.readings.iter().map(|reading| &reading.cells).take(TRIED);
        let written = events.fills.iter().map(|fill| &fill.cells).take(TRIED);
        let fits = read
            .chain(written)
            .filter_map(|cells| self.best_fit(cells.extents.len(), |key| Some(events.spelled(cells.at(key)?))));
        fits.max_by_key(|&(_, score)| score).map(|(fit, _)| fit)
    }

    /// Enough are three in four of all samples, and half of those that are not the commonest symbol.
    fn score(&self, fit: &Fit, text_at: impl Fn(&Key) -> Option<String>) -> Option<usize> {
        let matching = self.matching(fit, text_at).collect_vec();
        let is_rare = |(_, text): &&(Place, &str)| *text != self.commonest;
        let rare = self.cells.iter().filter(is_rare).count();
        let rare_matching = matching.iter().filter(is_rare).count();
        (4 * matching.len() >= 3 * self.cells.len() && 2 * rare_matching >= rare).then_some(matching.len())
    }

    /// The samples that an array spells as the input does.
    pub fn matching(
        &self,
        fit: &Fit,
        text_at: impl Fn(&Key) -> Option<String>,
    ) -> impl Iterator<Item = (Place, &'a str)> {
        let cells = self.cells.iter().copied();
        cells.filter(move |&(place, text)| fit.key(place, 0).and_then(|key| text_at(&key)).as_deref() == Some(text))
    }
}
