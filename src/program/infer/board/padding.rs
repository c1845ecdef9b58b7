//! Makes the board that is drawn, padded to the cells that visited spans, so that a subscript means the same in both.

use indexmap::IndexSet;
use itertools::Itertools as _;
use rustc_hash::FxBuildHasher;

use super::rectangles::Rectangle;
use crate::puzzle::{Board, Cell, Grid, Map, Symbol};
use crate::search::InputBoard;

/// The most cells that the boards of all searches may have together. Each is kept in memory.
const MAX_CELLS: usize = 1 << 23;
/// More symbols than this are heights or counts, and then none is a wall. The padding counts as one.
const FEW_SYMBOLS: usize = 8;
/// The index of the empty text, which the cells of the padding have.
const PADDING: u32 = 0;

/// A number of floors, rows and columns.
pub(super) type Extent = [u32; 3];

/// The cells that visited spans.
#[derive(Clone, Copy)]
pub(crate) struct PaddedSize {
    pub extent: Extent,
    /// 1 if the program counts rows and columns from 1.
    pub offset: u32,
}

impl PaddedSize {
    /// Whether `count` boards of this size are small enough to keep.
    pub(super) fn has_room_for(self, count: usize) -> bool {
        self.extent.iter().fold(count, |cells, &side| cells.saturating_mul(side as usize)) <= MAX_CELLS
    }

    /// Every cell, or `None` for the padding. `inside` gives what a floor, row and column of the board has.
    fn cells<T>(self, inside: impl Fn(Extent) -> Option<T>) -> impl Iterator<Item = Option<T>> {
        let [floors, rows, cols] = self.extent;
        let cells = itertools::iproduct!(0..floors, 0..rows, 0..cols);
        cells
            .map(move |(floor, row, col)| inside([floor, row.checked_sub(self.offset)?, col.checked_sub(self.offset)?]))
    }

    /// A map of this size. `bytes` has all its cells.
    fn map(self, symbols: &'static [Symbol], bytes: Vec<u8>) -> Map {
        let [floors, rows, cols] = self.extent;
        Map { grid: Grid::new(floors * rows, cols, bytes), floors, symbols, names_floors: false, line_ends: None }
    }

    /// The board of a known puzzle, padded with walls if it has them.
    pub(super) fn padded(self, real: &Board) -> Map {
        let outside = real.format().wall().map_or(real.format().floor(), |wall| wall.byte);
        let bytes = self.cells(|place| byte_at(real, place)).map(|byte| byte.unwrap_or(outside)).collect();
        Map { names_floors: real.format().has_floors(), ..self.map(real.format().symbols, bytes) }
    }

    /// A board of the input, with floors of `height` rows. Only the program knows what a wall is, so a symbol is dark
    /// if none of the cells `entered` has it.
    pub(super) fn labelled(self, rectangle: &Rectangle<'_>, height: usize, entered: &[u32]) -> InputBoard {
        let mut texts = IndexSet::<&str, FxBuildHasher>::from_iter([""]);
        let words = rectangle.cells().map(|word| texts.insert_full(word).0 as u32).collect_vec();
        let cells = self.cells(|place| words.get(index_in(rectangle, height, place)?));
        let cells = cells.map(|word| word.copied().unwrap_or(PADDING)).collect_vec();

        let entered = entered.iter().map(|&cell| cells[cell as usize]).counts();
        let counts = cells.iter().counts();
        // A symbol that stands once is a goal or a start more often than a wall.
        let may_be_wall = |text: u32| text == PADDING || (texts.len() <= FEW_SYMBOLS && counts.get(&text) > Some(&1));
        let is_dark = |text: u32| !entered.contains_key(&text) && may_be_wall(text);
        let shade = |text| if is_dark(text) { InputBoard::DARK } else { InputBoard::LIGHT };
        let shades = (0..texts.len() as u32).map(shade).collect_vec();

        let map = self.map(InputBoard::SYMBOLS, cells.iter().map(|&text| shades[text as usize]).collect());
        let dark_texts = (0..).zip(&texts).filter(|&(index, _)| is_dark(index)).map(|(_, &text)| text.into()).collect();
        let usual =
            (PADDING + 1..texts.len() as u32).filter(|&text| !is_dark(text)).max_by_key(|text| counts.get(text));
        let usual_text = texts[usual.unwrap_or(PADDING) as usize].to_owned();
        InputBoard { map, texts: texts.iter().map(|&text| text.into()).collect(), dark_texts, usual_text, cells }
    }

    /// The rows and columns that one test case needs, where this is the size of the largest: its own, and any
    /// `entered`.
    pub(super) fn needed_by(self, case: &Rectangle<'_>, entered: &[u32]) -> (u32, u32) {
        let [_, all_rows, all_cols] = self.extent;
        let mut rows = case.rows() as u32 + self.offset;
        let mut cols = case.cols as u32 + self.offset;
        for cell in entered {
            rows = rows.max(cell / all_cols + 1);
            cols = cols.max(cell % all_cols + 1);
        }
        (rows.min(all_rows), cols.min(all_cols))
    }
}

fn byte_at(board: &Board, [floor, row, col]: Extent) -> Option<u8> {
    if row >= board.rows() {
        return None;
    }
    board.grid.get(board.in_grid(floor, Cell::new(row as i32, col as i32)))
}

/// The index of `place` among the cells of `rectangle`, whose floors have `height` rows.
fn index_in(rectangle: &Rectangle<'_>, height: usize, place: Extent) -> Option<usize> {
    let [floor, row, col] = place.map(|value| value as usize);
    (row < height && col < rectangle.cols).then(|| (floor * height + row) * rectangle.cols + col)
}
