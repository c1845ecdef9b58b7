//! A rectangle of cells, and the places on it.

use std::fmt;
use std::sync::Arc;

use super::divisor::Divisor;
use crate::puzzle::moves::Move;

/// A place on the board, or just off it: a refused move still has somewhere to point.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Cell {
    pub row: i32,
    pub col: i32,
}

impl Cell {
    pub const fn new(row: i32, col: i32) -> Self {
        Self { row, col }
    }

    #[inline]
    pub fn offset(self, rows: i32, cols: i32) -> Self {
        Self::new(self.row + rows, self.col + cols)
    }

    #[inline]
    pub fn step(self, towards: Move) -> Self {
        self.offset(towards.rows.into(), towards.cols.into())
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.row, self.col)
    }
}

/// A rectangle of cells, each the byte that the judge's format uses for it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Grid {
    rows: u32,
    cols: Divisor,
    /// Shared until it is changed: undo, the search and the bookmarks each hold the board.
    bytes: Arc<[u8]>,
}

impl Grid {
    pub fn new(rows: u32, cols: u32, bytes: Vec<u8>) -> Self {
        assert_eq!(rows as usize * cols as usize, bytes.len());
        Self { rows, cols: Divisor::new(cols), bytes: bytes.into() }
    }

    pub fn from_fn(rows: u32, cols: u32, byte_at: impl FnMut(Cell) -> u8) -> Self {
        Self::new(rows, cols, cells_of(rows, cols).map(byte_at).collect())
    }

    #[inline]
    pub fn rows(&self) -> u32 {
        self.rows
    }

    #[inline]
    pub fn cols(&self) -> u32 {
        self.cols.get()
    }

    /// How many cells there are.
    #[inline]
    pub fn area(&self) -> u32 {
        self.rows * self.cols()
    }

    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        (cell.row as u32) < self.rows && (cell.col as u32) < self.cols()
    }

    /// `None` off the board.
    #[inline]
    pub fn get(&self, cell: Cell) -> Option<u8> {
        // A row off the board gives an index past the end, so it needs no test of its own.
        let index = u64::from(cell.row as u32) * u64::from(self.cols()) + u64::from(cell.col as u32);
        if (cell.col as u32) < self.cols() { self.bytes.get(usize::try_from(index).ok()?).copied() } else { None }
    }

    /// Does nothing off the board.
    pub fn set(&mut self, cell: Cell, byte: u8) {
        if self.contains(cell) {
            let index = self.index(cell) as usize;
            Arc::make_mut(&mut self.bytes)[index] = byte;
        }
    }

    /// The place of an on-board cell in reading order.
    #[inline]
    pub fn index(&self, cell: Cell) -> u32 {
        cell.row as u32 * self.cols() + cell.col as u32
    }

    #[inline]
    pub fn cell(&self, index: u32) -> Cell {
        let (row, col) = self.cols.div_rem(index);
        Cell::new(row as i32, col as i32)
    }

    /// The place of two on-board cells in an `[r1][c1][r2][c2]` array.
    #[inline]
    pub fn pair_index(&self, [first, second]: [Cell; 2]) -> u32 {
        self.index(first) * self.area() + self.index(second)
    }

    /// The two cells that have this [`Self::pair_index`].
    #[inline]
    pub fn pair(&self, index: u32) -> [Cell; 2] {
        [index / self.area(), index % self.area()].map(|half| self.cell(half))
    }

    pub fn bottom_right(&self) -> Cell {
        self.cell(self.area() - 1)
    }

    pub fn is_on_rim(&self, cell: Cell) -> bool {
        let last = self.bottom_right();
        cell.row == 0 || cell.col == 0 || cell.row == last.row || cell.col == last.col
    }

    /// Every cell, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        cells_of(self.rows, self.cols())
    }

    /// The cells that hold `byte`, in reading order.
    pub fn find(&self, byte: u8) -> impl Iterator<Item = Cell> {
        let numbered = (0..).zip(self.bytes.iter());
        numbered.filter(move |(_, held)| **held == byte).map(|(index, _)| self.cell(index))
    }

    pub fn count(&self, byte: u8) -> u32 {
        self.bytes.iter().filter(|held| **held == byte).count() as u32
    }

    /// The cells that hold `start` and `goal`. A goal that no cell holds is under the start.
    pub fn ends(&self, start: u8, goal: u8) -> [Cell; 2] {
        let start = self.find(start).next().unwrap_or_default();
        [start, self.find(goal).next().unwrap_or(start)]
    }

    /// The centre of three `byte` cells in a line, and whether the line is horizontal.
    pub fn bar(&self, byte: u8) -> Option<(Cell, bool)> {
        // A fourth cell is enough to tell that there are too many.
        let cells: Vec<Cell> = self.find(byte).take(4).collect();
        let &[first, centre, last] = cells.as_slice() else { return None };
        let is_horizontal = first == centre.offset(0, -1) && last == centre.offset(0, 1);
        let is_vertical = first == centre.offset(-1, 0) && last == centre.offset(1, 0);
        (is_horizontal || is_vertical).then_some((centre, is_horizontal))
    }

    /// The byte of every cell, in reading order.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    pub fn row_bytes(&self) -> impl Iterator<Item = &[u8]> {
        self.bytes.chunks(self.cols() as usize)
    }
}

fn cells_of(rows: u32, cols: u32) -> impl Iterator<Item = Cell> {
    (0..rows as i32).flat_map(move |row| (0..cols as i32).map(move |col| Cell::new(row, col)))
}
