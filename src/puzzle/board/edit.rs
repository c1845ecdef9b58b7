//! Changes to a board, shared by the editor, random boards and shrinking.

use std::ops::Range;

use super::Board;
use crate::puzzle::format::{Border, Cell, Grid, Supply, Symbol};
use crate::puzzle::graph::GraphBoard;
use crate::puzzle::kinds::Kind;

impl Board {
    /// A board of nothing but floor, inside the border that the puzzle dictates. Pieces that cannot be taken off stay.
    pub fn blank(kind: Kind, rows: u32, cols: u32) -> Self {
        let format = kind.format();
        let mut board = if format.is_graph() {
            Self::of_graph(GraphBoard::numbered(cols, Vec::new()))
        } else if format.has_ends()
            && let Ok(board) = Self::of_ends(kind, rows.into(), [[0, 0]; 2])
        {
            board
        } else if let Some(side) = format.fixed_side() {
            Self::with_tiles_in_order(kind, side)
        } else {
            Self::new(kind, Grid::from_fn(rows, cols, |_| format.floor()))
        };
        board.restore_border();
        board
    }

    fn with_tiles_in_order(kind: Kind, side: u32) -> Self {
        let format = kind.format();
        let mut bytes: Vec<u8> = format.things().iter().map(|tile| tile.byte).collect();
        bytes.push(format.floor());
        Self::new(kind, Grid::new(side, side, bytes))
    }

    /// As [`Self::blank`], of the same size and with the same K.
    pub fn cleared(&self) -> Self {
        if let Some(board) = &self.graph {
            return Self::of_graph(board.rebuilt(board.graph.names().clone(), Vec::new()));
        }
        Self { floors: self.floors, k: self.k, ..Self::blank(self.kind, self.grid.rows(), self.grid.cols()) }
    }

    /// Gives each cell that the puzzle dictates its content.
    pub fn restore_border(&mut self) {
        for (cell, byte) in self.border_cells() {
            self.grid.set(cell, byte);
        }
    }

    /// The symbol at `cell`, unless that is floor or wall.
    pub fn thing_at(&self, cell: Cell) -> Option<Symbol> {
        self.symbol_at(cell).filter(|symbol| self.format().things().contains(symbol))
    }

    /// Puts `symbol` at `cell`. One that the board has enough of is moved there instead.
    /// Returns false, with nothing changed, where it does not fit or would erase a piece.
    pub fn stamp(&mut self, symbol: Symbol, cell: Cell) -> bool {
        if self.format().wall().is_none() {
            return false;
        }
        if symbol.supply == Supply::Bar {
            let horizontal = self.grid.bar(symbol.byte).is_some_and(|(_, horizontal)| horizontal);
            return self.lay_bar(symbol, cell, horizontal) || self.lay_bar(symbol, cell, !horizontal);
        }
        if self.grid.get(cell) == Some(symbol.byte) || !self.has_room(symbol, cell) {
            return false;
        }

        if let Supply::Exactly(count) = symbol.supply {
            let surplus: Vec<Cell> = self.grid.find(symbol.byte).skip(count - 1).collect();
            self.clear(surplus);
        }
        self.grid.set(cell, symbol.byte);
        true
    }

    /// Makes `cell` floor; a bar goes whole.
    pub fn erase(&mut self, cell: Cell) {
        // With no walls to paint, a board is changed only by carrying its pieces.
        if self.format().wall().is_none() {
            return;
        }
        let cells = match self.thing_at(cell) {
            Some(symbol) if symbol.supply == Supply::Bar => self.grid.find(symbol.byte).collect(),
            _ => vec![cell],
        };
        self.clear(cells);
    }

    /// Carries the thing at `from` so that the part that was grabbed lands on `to`. Returns whether it fits there.
    pub fn carry(&mut self, from: Cell, to: Cell) -> bool {
        let Some(symbol) = self.thing_at(from) else { return false };
        if symbol.supply == Supply::Bar {
            self.carry_bar(symbol, from, to)
        } else if let Some(ends) = self.ends() {
            self.carry_end(ends, from, to)
        } else {
            self.carry_single(symbol, from, to)
        }
    }

    fn carry_bar(&mut self, symbol: Symbol, from: Cell, to: Cell) -> bool {
        let Some((centre, horizontal)) = self.grid.bar(symbol.byte) else { return false };
        let centre = centre.offset(to.row - from.row, to.col - from.col);
        self.lay_bar(symbol, centre, horizontal)
    }

    fn carry_end(&mut self, [start, goal]: [Cell; 2], from: Cell, to: Cell) -> bool {
        // Of a start and a goal on one cell, the start is on top.
        let ends = if from == start { [to, goal] } else { [start, to] };
        let Ok(moved) = self.with_ends(self.rows(), ends) else { return false };
        *self = moved;
        true
    }

    fn carry_single(&mut self, symbol: Symbol, from: Cell, to: Cell) -> bool {
        let Some(covered) = self.grid.get(to) else { return false };
        let left_behind = if self.format().fixed_side().is_some() {
            // Tiles fill their board, so two change places.
            covered
        } else if self.thing_at(to).is_none() {
            self.format().floor()
        } else {
            return false;
        };
        self.grid.set(from, left_behind);
        self.grid.set(to, symbol.byte);
        true
    }

    /// Turns the bar that covers `cell` about its centre, nudged inwards if it lies on the rim.
    pub fn turn(&mut self, cell: Cell) -> bool {
        let Some(symbol) = self.thing_at(cell).filter(|thing| thing.supply == Supply::Bar) else {
            return false;
        };
        let Some((centre, horizontal)) = self.grid.bar(symbol.byte) else { return false };
        for nudge in [0, 1, -1] {
            let centre = if horizontal { centre.offset(nudge, 0) } else { centre.offset(0, nudge) };
            if self.lay_bar(symbol, centre, !horizontal) {
                return true;
            }
        }
        false
    }

    /// On a board of tiles, the one at `cell` changes places with the blank.
    pub fn slide(&mut self, cell: Cell) -> bool {
        if self.format().fixed_side().is_none() {
            return false;
        }
        let Some(blank) = self.grid.find(self.format().floor()).next() else { return false };
        self.carry(cell, blank)
    }

    /// Moves the bar of `symbol` to `centre`. Returns false, with nothing changed, if it does not fit there.
    pub fn lay_bar(&mut self, symbol: Symbol, centre: Cell, horizontal: bool) -> bool {
        let cells = [-1, 0, 1].map(|by| if horizontal { centre.offset(0, by) } else { centre.offset(by, 0) });
        let fits = cells.iter().all(|&cell| self.has_room(symbol, cell));
        if fits {
            self.clear(self.grid.find(symbol.byte).collect::<Vec<_>>());
            for cell in cells {
                self.grid.set(cell, symbol.byte);
            }
        }
        fits
    }

    /// Whether `cell` is on the board, and holds no other piece that the board cannot do without.
    fn has_room(&self, symbol: Symbol, cell: Cell) -> bool {
        let is_scarce = |other: Symbol| matches!(other.supply, Supply::Exactly(_) | Supply::Bar);
        self.symbol_at(cell).is_some_and(|other| other == symbol || !is_scarce(other))
    }

    fn clear(&mut self, cells: impl IntoIterator<Item = Cell>) {
        let floor = self.format().floor();
        for cell in cells {
            self.grid.set(cell, floor);
        }
    }

    /// Cut or padded with floor at the bottom and the right, and above the top floor. A walled rim moves with the edge.
    pub fn resized(&self, floors: u32, rows: u32, cols: u32) -> Self {
        let format = self.format();
        if !format.is_line()
            && let Some(ends) = self.ends()
        {
            let last = rows as i32 - 1;
            let ends = ends.map(|cell| Cell::new(cell.row.min(last), cell.col.min(last)));
            return self.with_ends(rows, ends).unwrap_or_else(|_| self.clone());
        }
        if format.wall().is_none() {
            return self.clone();
        }
        let grid = Grid::from_fn(floors * rows, cols, |cell| {
            let floor = cell.row as u32 / rows;
            let row = cell.row as u32 % rows;
            self.byte_after_resize(floor, Cell::new(row as i32, cell.col))
        });
        let mut board = Self { grid, floors, ..self.clone() };
        board.restore_border();
        board
    }

    /// What a cell of one floor holds in a resized board: floor, if it is new or was part of a walled rim.
    fn byte_after_resize(&self, floor: u32, cell: Cell) -> u8 {
        let format = self.format();
        let old = self.in_grid(floor, cell);
        let Some(byte) = self.grid.get(old) else { return format.floor() };
        let is_new_row = cell.row as u32 >= self.rows();
        let was_rim = format.border == Border::Walled && self.grid.is_on_rim(old);
        if is_new_row || was_rim { format.floor() } else { byte }
    }

    /// The board with these floors, rows and columns taken out. `None` if nothing would be left.
    pub fn without(&self, floors: &Range<u32>, rows: &Range<u32>, cols: &Range<u32>) -> Option<Self> {
        let floors_left = count_left(self.floors, floors)?;
        let rows_left = count_left(self.rows(), rows)?;
        let cols_left = count_left(self.grid.cols(), cols)?;
        let is_kept = |cell: &Cell| {
            let floor = cell.row as u32 / self.rows();
            let row = cell.row as u32 % self.rows();
            !floors.contains(&floor) && !rows.contains(&row) && !cols.contains(&(cell.col as u32))
        };
        let bytes = self.grid.cells().filter(is_kept).filter_map(|cell| self.grid.get(cell));
        let grid = Grid::new(floors_left * rows_left, cols_left, bytes.collect());
        Some(Self { grid, floors: floors_left, ..self.clone() })
    }
}

/// How many of `count` are left once `cut` is taken out, unless that is none.
fn count_left(count: u32, cut: &Range<u32>) -> Option<u32> {
    count.checked_sub(cut.len() as u32).filter(|left| *left > 0)
}
