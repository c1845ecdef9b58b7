//! A board as the pictures need it: cells that have looks, and no rules.

use crate::puzzle::format::{Cell, Grid, Look, Symbol};

/// The cells of a puzzle's board, or of a board in a program's input.
#[derive(Clone, Debug)]
pub(crate) struct Map {
    /// Its floors are one below the other, floor 0 first.
    pub grid: Grid,
    pub floors: u32,
    /// What each byte of the grid stands for. The floor comes first.
    pub symbols: &'static [Symbol],
    /// Whether the floors are named even if there is only one.
    pub names_floors: bool,
    /// The start and the goal, if the map is a number line.
    pub line_ends: Option<[Cell; 2]>,
}

impl Map {
    /// How many rows each floor has.
    pub fn rows(&self) -> u32 {
        self.grid.rows() / self.floors
    }

    pub fn is_line(&self) -> bool {
        self.line_ends.is_some()
    }

    /// Where a cell of one floor is in the grid.
    pub fn in_grid(&self, floor: u32, cell: Cell) -> Cell {
        cell.offset((floor * self.rows()) as i32, 0)
    }

    pub fn look_at(&self, cell: Cell) -> &'static Look {
        let byte = self.grid.get(cell);
        let symbol = self.symbols.iter().find(|symbol| Some(symbol.byte) == byte);
        symbol.map_or(Look::FLOOR, |symbol| symbol.look)
    }
}
