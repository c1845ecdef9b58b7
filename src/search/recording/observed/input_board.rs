//! A board that a watched program has read.

use crate::puzzle::{Cell, Grid, Look, Map, Symbol};

/// A board from a program's input, with the text that each cell had there.
#[derive(Clone)]
pub(crate) struct InputBoard {
    pub map: Map,
    /// Per cell: what the input has there, as an index into `texts`. Empty for a puzzle that draws its own cells.
    pub cells: Vec<u32>,
    pub texts: Vec<String>,
    /// The texts that are drawn as walls.
    pub dark_texts: Vec<String>,
    /// The commonest of the other texts.
    pub usual_text: String,
}

impl InputBoard {
    pub const LIGHT: u8 = b'.';
    pub const DARK: u8 = b'#';
    /// Only the program knows what its cells mean, so they are just light or dark.
    pub const SYMBOLS: &[Symbol] = &[Symbol::any(Self::LIGHT, Look::FLOOR), Symbol::any(Self::DARK, Look::WALL)];

    pub fn unlabelled(map: Map) -> Self {
        Self { map, cells: Vec::new(), texts: Vec::new(), dark_texts: Vec::new(), usual_text: String::new() }
    }

    /// The top left corner of a board that has one floor.
    pub fn cropped(self, rows: u32, cols: u32) -> Self {
        let grid = &self.map.grid;
        let kept = itertools::iproduct!(0..rows as i32, 0..cols as i32).map(|(row, col)| Cell::new(row, col));
        let bytes = kept.clone().filter_map(|cell| grid.get(cell)).collect();
        let cells = kept.map(|cell| self.cells[grid.index(cell) as usize]).collect();
        let map = Map { grid: Grid::new(rows, cols, bytes), ..self.map };
        Self { map, cells, ..self }
    }

    /// The look of a cell to which the program has written `text`.
    pub fn look_of(&self, text: &str) -> &'static Look {
        if self.dark_texts.iter().any(|dark| dark == text) { Look::WALL } else { Look::FLOOR }
    }

    pub fn text_at(&self, cell: Cell) -> Option<&str> {
        let index = *self.cells.get(self.map.grid.index(cell) as usize)?;
        Some(&self.texts[index as usize])
    }
}
