//! Boards that are nothing but a start and a goal: a number line, or an empty square.

use super::Board;
use crate::puzzle::format::{Cell, Fault, Grid, Size};
use crate::puzzle::kinds::Kind;

impl Board {
    /// The board whose start and goal are `ends`, each as a row and a column. A number line ignores `side`: it is one
    /// row, which runs to just past the further end.
    pub fn of_ends(kind: Kind, side: u64, ends: [[u64; 2]; 2]) -> Result<Self, Fault> {
        let format = kind.format();
        let [[_, start_col], [_, goal_col]] = ends;
        let rows = if format.is_line() { 1 } else { side };
        let cols = if format.is_line() { start_col.max(goal_col).saturating_add(2) } else { side };
        // A size that is too large fails here, before the grid is allocated.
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
        let ends = ends.map(|cell| [cell.row.max(0) as u64, cell.col.max(0) as u64]);
        Self::of_ends(self.kind, side.into(), ends)
    }
}
