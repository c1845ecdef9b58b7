//! How one of a program's arrays lies on the board of its input, if it holds that board.

use itertools::Itertools as _;

use super::placement::OFFSETS;
use super::rectangles::Rectangle;
use crate::program::events::{Events, Key, Value};

/// About this many cells of a large board are compared. More would be slower, and hardly surer.
const MAX_SAMPLES: usize = 4000;
/// This many of the arrays that were read, and as many that were written, are tried. The first are of the first board.
const MAX_ARRAYS_TRIED: usize = 4;
/// An array holds the board if it has this share of the samples. It is not all, since a program may change some cells.
const MIN_MATCHING_PERCENT: usize = 75;
/// It must also have this share of those that are not the commonest symbol, or a blank array would fit a sparse board.
const MIN_RARE_MATCHING_PERCENT: usize = 50;

/// Indexes into a [`Place`].
const FLOOR: usize = 0;
const ROW: usize = 1;
const COL: usize = 2;

/// A floor, a row and a column.
pub(crate) type Place = [i64; 3];

/// Some cells of a board in the input.
pub(super) struct Samples<'a> {
    pub cells: Vec<(Place, &'a str)>,
    has_floors: bool,
    commonest: &'a str,
}

/// How the subscripts of an array follow from a place on the board.
pub(crate) struct Fit {
    /// For each subscript: [`FLOOR`], [`ROW`] or [`COL`].
    sides: Vec<usize>,
    /// 1 if the array counts rows and columns from 1.
    pub offset: i64,
}

impl Fit {
    /// Whether the column's subscript comes first.
    pub fn is_transposed(&self) -> bool {
        self.sides == [COL, ROW]
    }

    /// The subscripts of `place`, whose row and column count from `from`.
    pub fn key(&self, place: Place, from: i64) -> Option<Key> {
        let subscript = |&side: &usize| if side == FLOOR { place[FLOOR] } else { place[side] + self.offset - from };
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
        let (commonest, _) = counts.into_iter().max_by_key(|&(text, count)| (count, text)).unwrap_or_default();
        Self { cells, has_floors: floor_height.is_some(), commonest }
    }

    /// The best way to lay an array with `rank` subscripts on the board, and how many samples it then has. `None` if
    /// it is too unlike the board. `text_at` gives what the array holds.
    pub fn best_fit(&self, rank: usize, text_at: impl Fn(&Key) -> Option<String>) -> Option<(Fit, usize)> {
        let sides = if self.has_floors { [FLOOR, ROW, COL].as_slice() } else { &[ROW, COL] };
        if sides.len() != rank {
            return None;
        }
        let ways = sides.iter().copied().permutations(rank).cartesian_product(OFFSETS).collect_vec();
        // Of equals the last wins, and that should be the plainest.
        let fits = ways.into_iter().rev().map(|(sides, offset)| Fit { sides, offset });
        let scored = fits.filter_map(|fit| self.score(&fit, &text_at).map(|score| (fit, score)));
        scored.max_by_key(|&(_, score)| score)
    }

    /// The fit of an array that the program keeps this board in, if one was seen.
    pub fn fit_in_program(&self, events: &Events) -> Option<Fit> {
        // A board of one symbol fits every way.
        if self.cells.iter().map(|&(_, text)| text).all_equal() {
            return None;
        }
        let read = events.readings.iter().map(|reading| &reading.cells).take(MAX_ARRAYS_TRIED);
        let written = events.fills.iter().map(|fill| &fill.cells).take(MAX_ARRAYS_TRIED);
        let fits = read
            .chain(written)
            .filter_map(|cells| self.best_fit(cells.extents.len(), |key| Some(events.spelled(cells.at(key)?))));
        fits.max_by_key(|&(_, score)| score).map(|(fit, _)| fit)
    }

    /// How many samples the array has if it lies this way. `None` if that is too few.
    fn score(&self, fit: &Fit, text_at: impl Fn(&Key) -> Option<String>) -> Option<usize> {
        let matching = self.matching(fit, text_at).collect_vec();
        let is_rare = |(_, text): &&(Place, &str)| *text != self.commonest;
        let rare = self.cells.iter().filter(is_rare).count();
        let rare_matching = matching.iter().filter(is_rare).count();
        let is_enough = 100 * matching.len() >= MIN_MATCHING_PERCENT * self.cells.len()
            && 100 * rare_matching >= MIN_RARE_MATCHING_PERCENT * rare;
        is_enough.then_some(matching.len())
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
