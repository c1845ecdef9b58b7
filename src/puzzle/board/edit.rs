//! Changes to a board, shared by the editor, random boards and shrinking.

use std::ops::Range;

use super::Board;
use crate::puzzle::format::{Border, Cell, Grid, Supply, Symbol};
use crate::puzzle::kinds::Kind;

impl Board {
    /// Nothing but floor, inside the border that the puzzle dictates. Pieces that cannot be taken off stay.
    pub fn blank(kind: Kind, rows: u32, cols: u32) -> Self {
        let format = kind.format();
        let ends = format.has_ends().then(|| Self::of_ends(kind, rows.into(), [[0, 0]; 2]).ok()).flatten();
        let in_order = |side| {
            Self::new(
                kind,
                Grid::new(side, side, format.things().iter().map(|tile| tile.byte).chain([format.floor()]).collect()),
            )
        };
        let mut board = ends
            .or_else(|| format.fixed_side().map(in_order))
            .unwrap_or_else(|| Self::new(kind, Grid::from_fn(rows, cols, |_| format.floor())));
        board.mend_border();
        board
    }

    /// As [`Self::blank`], of the same size and with the same K.
    pub fn cleared(&self) -> Self {
        Self { floors: self.floors, k: self.k, ..Self::blank(self.kind, self.grid.rows(), self.grid.cols()) }
    }

    pub fn mend_border(&mut self) {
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
        match symbol.supply {
            _ if self.format().wall().is_none() => false,
            Supply::Bar => {
                let horizontal = self.grid.bar(symbol.byte).is_some_and(|(_, horizontal)| horizontal);
                self.lay_bar(symbol, cell, horizontal) || self.lay_bar(symbol, cell, !horizontal)
            }
            _ if self.grid.get(cell) == Some(symbol.byte) => false,
            _ if !self.has_room(symbol, cell) => false,
            supply => {
                let placed: Vec<Cell> = match supply {
                    Supply::Exactly(count) => self.grid.find(symbol.byte).skip(count - 1).collect(),
                    _ => Vec::new(),
                };
                self.clear(placed);
                self.grid.set(cell, symbol.byte);
                true
            }
        }
    }

    /// Makes `cell` floor; a bar goes whole.
    pub fn erase(&mut self, cell: Cell) {
        let cells = match self.thing_at(cell) {
            // With no walls to paint, a board is changed only by carrying its pieces.
            _ if self.format().wall().is_none() => Vec::new(),
            Some(symbol) if symbol.supply == Supply::Bar => self.grid.find(symbol.byte).collect(),
            _ => vec![cell],
        };
        self.clear(cells);
    }

    /// Carries the thing at `from` so that the part that was grabbed lands on `to`.
    pub fn carry(&mut self, from: Cell, to: Cell) -> bool {
        let Some(symbol) = self.thing_at(from) else { return false };
        if symbol.supply == Supply::Bar {
            return self.grid.bar(symbol.byte).is_some_and(|(centre, horizontal)| {
                let centre = centre.offset(to.row - from.row, to.col - from.col);
                self.lay_bar(symbol, centre, horizontal)
            });
        }
        if let Some(mut ends) = self.ends() {
            // Of a start and a goal on one cell, the start is on top.
            ends[usize::from(ends[0] != from)] = to;
            return self.with_ends(self.rows(), ends).map(|moved| *self = moved).is_ok();
        }
        // Tiles fill their board, so two change places.
        let swapped = self.grid.get(to).filter(|_| self.format().fixed_side().is_some());
        let fits = self.grid.contains(to) && (self.thing_at(to).is_none() || swapped.is_some());
        if fits {
            self.grid.set(from, swapped.unwrap_or(self.format().floor()));
            self.grid.set(to, symbol.byte);
        }
        fits
    }

    /// Turns the bar that covers `cell` about its centre, nudged inwards if it lies on the rim.
    pub fn turn(&mut self, cell: Cell) -> bool {
        let Some(symbol) = self.thing_at(cell).filter(|thing| thing.supply == Supply::Bar) else {
            return false;
        };
        let Some((centre, horizontal)) = self.grid.bar(symbol.byte) else { return false };
        [0, 1, -1].into_iter().any(|nudge| {
            let centre = if horizontal { centre.offset(nudge, 0) } else { centre.offset(0, nudge) };
            self.lay_bar(symbol, centre, !horizontal)
        })
    }

    /// On a board of tiles, the one at `cell` changes places with the blank.
    pub fn slide(&mut self, cell: Cell) -> bool {
        let blank = self.format().fixed_side().and_then(|_| self.grid.find(self.format().floor()).next());
        blank.is_some_and(|blank| self.carry(cell, blank))
    }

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
        if let Some(ends) = self.ends().filter(|_| !format.is_line()) {
            let last = rows as i32 - 1;
            let ends = ends.map(|cell| Cell::new(cell.row.min(last), cell.col.min(last)));
            return self.with_ends(rows, ends).unwrap_or_else(|_| self.clone());
        }
        if format.wall().is_none() {
            return self.clone();
        }
        let grid = Grid::from_fn(floors * rows, cols, |cell| {
            let (floor, row) = (cell.row as u32 / rows, cell.row as u32 % rows);
            let old = self.in_grid(floor, Cell::new(row as i32, cell.col));
            match self.grid.get(old).filter(|_| row < self.rows()) {
                Some(_) if format.border == Border::Walled && self.grid.is_on_rim(old) => format.floor(),
                byte => byte.unwrap_or(format.floor()),
            }
        });
        let mut board = Self { grid, floors, ..*self };
        board.mend_border();
        board
    }

    /// With these floors, rows and columns taken out; `None` if nothing would be left.
    pub fn without(&self, floors: &Range<u32>, rows: &Range<u32>, cols: &Range<u32>) -> Option<Self> {
        let left = |had: u32, cut: &Range<u32>| had.checked_sub(cut.len() as u32).filter(|left| *left > 0);
        let (floors_left, rows_left) = (left(self.floors, floors)?, left(self.rows(), rows)?);
        let is_kept = |cell: &Cell| {
            let (floor, row) = (cell.row as u32 / self.rows(), cell.row as u32 % self.rows());
            !floors.contains(&floor) && !rows.contains(&row) && !cols.contains(&(cell.col as u32))
        };
        let bytes = self.grid.cells().filter(is_kept).filter_map(|cell| self.grid.get(cell));
        let grid = Grid::new(floors_left * rows_left, left(self.grid.cols(), cols)?, bytes.collect());
        Some(Self { grid, floors: floors_left, ..*self })
    }
}
