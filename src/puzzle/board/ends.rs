//! Boards that are nothing but a start and a goal: a number line, or an empty square.

use super::Board;
use crate::puzzle::format::{Cell, Fault, Grid, Size};
use crate::puzzle::kinds::Kind;

impl Board {
    /// A number line is one row, which runs to just past the further end; it ignores `side`.
    pub fn of_ends(kind: Kind, side: u64, ends: [[u64; 2]; 2]) -> Result<Self, Fault> {
        let format = kind.format();
        let (rows, cols) =
            if format.is_line() { (1, ends[0][1].max(ends[1][1]).saturating_add(2)) } else { (side, side) };
        kind.schema_for(Size { rows, cols, ..Size::ONE_CELL })?;
        let mut grid = vec![format.floor(); (rows * cols) as usize];
        // The start is written last, so that it covers a goal on the same cell.
        for (&[row, col], symbol) in ends.iter().zip(format.things()).rev() {
            if row >= rows || col >= cols {
                return Err(Fault::OffBoard { row, col, side });
            }
            grid[(row * cols + col) as usize] = symbol.byte;
        }
        Ok(Self::new(kind, Grid::new(rows as u32, cols as u32, grid)))
    }

    /// The start and the goal. `None` for a board of any other sort.
    pub fn ends(&self) -> Option<[Cell; 2]> {
        let &[start, goal] = self.format().things() else { return None };
        self.format().has_ends().then(|| self.grid.ends(start.byte, goal.byte))
    }

    /// The same puzzle with other ends, on a board of this `side`.
    pub fn with_ends(&self, side: u32, ends: [Cell; 2]) -> Result<Self, Fault> {
        Self::of_ends(self.kind, side.into(), ends.map(|cell| [cell.row, cell.col].map(|at| at.max(0) as u64)))
    }
}
