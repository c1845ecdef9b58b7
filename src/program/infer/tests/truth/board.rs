//! Compares the board that is drawn with the array in which the program keeps its own.

use std::ops::RangeInclusive;

use itertools::Itertools as _;
use rustc_hash::{FxHashMap, FxHashSet};

use super::dump::{Dump, cells};
use crate::program::infer::board::rectangles;
use crate::program::infer::values::{BoardArray, BoardView};
use crate::program::infer::watched::Watched;
use crate::puzzle::Cell;
use crate::search::Moment;

/// The text at each floor, row and column.
type Texts = Vec<([i64; 3], String)>;

/// Follows one run from pop to pop.
#[derive(Default)]
pub(super) struct BoardCheck {
    /// The names under which the search has read a board of the input.
    boards: FxHashSet<String>,
}

impl BoardCheck {
    /// `dump` is of an array that the search read in the turn of `moment`, or else of any at the end of that turn.
    /// Returns whether it is of the board.
    pub fn compare(&mut self, watched: &Watched, moment: &Moment<'_>, dump: &Dump) -> Result<bool, String> {
        // Sliding tiles are drawn from the popped item, which is compared as a part of the queue.
        if moment.recording.axes().pieces().is_empty() {
            return Ok(false);
        }
        let is_right = match watched.board_at(moment.cursor.pop) {
            Some(view) if is_source_of(&view, dump) => holds(dump, &drawn(Some(&view), moment), 0..=0),
            None if dump.kind == "read" => {
                let is_in_input = boards_in_input(watched).any(|board| holds(dump, &board, 0..=1));
                if is_in_input {
                    self.boards.insert(dump.name.clone());
                } else if !self.boards.contains(&dump.name) {
                    return Ok(false);
                }
                is_in_input && holds(dump, &drawn(None, moment), 0..=0)
            }
            _ => return Ok(false),
        };
        if is_right { Ok(true) } else { Err(format!("the board is not drawn as {} has it", dump.name)) }
    }
}

fn is_source_of(view: &BoardView<'_>, dump: &Dump) -> bool {
    match view.array {
        BoardArray::Written { view, .. } => dump.kind == "array" && view.object() == Some(dump.object),
        BoardArray::Read { .. } => dump.kind == "read" && view.name() == dump.name,
    }
}

/// Empty where a puzzle draws the board, or none is drawn.
fn drawn(view: Option<&BoardView<'_>>, moment: &Moment<'_>) -> Texts {
    let Some(input) = moment.recording.observed().unwrap().board_at(moment.cursor.pop) else { return Vec::new() };
    let board = &input.map;
    let places = itertools::iproduct!(0..board.floors, 0..board.rows() as i32, 0..board.grid.cols() as i32);
    let text_at = |(floor, row, col): (u32, i32, i32)| {
        let place = [floor.into(), row.into(), col.into()];
        let original = input.text_at(board.in_grid(floor, Cell::new(row, col))).filter(|text| !text.is_empty())?;
        Some((place, view.and_then(|view| view.text_at(place)).unwrap_or(original.to_owned())))
    };
    places.filter_map(text_at).collect()
}

fn boards_in_input(watched: &Watched) -> impl Iterator<Item = Texts> {
    rectangles::find(watched.run.input_in_use()).into_iter().map(|board| {
        let places = itertools::iproduct!(0..board.rows() as i64, 0..board.cols as i64);
        places.zip(board.cells()).map(|((row, col), text)| ([0, row, col], text.to_owned())).collect()
    })
}

/// Whether the array has all of `board`, with its subscripts in some order and its corner at one of `offsets`.
fn holds(dump: &Dump, board: &Texts, offsets: RangeInclusive<i64>) -> bool {
    let real: FxHashMap<Vec<i64>, String> = cells(dump).collect();
    let rank = dump.items[0].len().min(3);
    (3 - rank..3).permutations(rank).cartesian_product(offsets).any(|(sides, offset)| {
        board.iter().all(|(place, text)| {
            let subscript = |&side: &usize| if side == 0 { place[0] } else { place[side] + offset };
            real.get(&sides.iter().map(subscript).collect_vec()) == Some(text)
        })
    })
}
