//! The grids of an input: lines that have the same number of items.

use itertools::Itertools as _;

use super::line::{Line, Separators};
use super::source::{Array, ArrayRow};
use super::values::{Input, verbatim_line};

#[derive(Clone, Debug)]
pub(crate) struct Grid<'a> {
    /// Never empty.
    pub rows: Vec<Line<'a>>,
    pub cols: usize,
}

impl<'a> Input<'a> {
    /// All the lines, in runs that are as long as they can be. The lines of a run are all spaced or all packed.
    pub fn grids(&self) -> Vec<Grid<'a>> {
        let shape = |line: &Line<'_>| (line.items().count(), line.text.contains(char::is_whitespace));
        let runs = self.lines.iter().copied().chunk_by(shape);
        runs.into_iter().map(|((cols, _), rows)| Grid { rows: rows.collect(), cols }).collect()
    }
}

impl<'a> Line<'a> {
    /// The grid that this line is, if it is a list of lists or of strings, all of one length.
    pub fn as_grid(self) -> Option<Grid<'a>> {
        if !self.is_list() {
            return None;
        }
        let array = Array::at(self.text, 0).filter(|array| array.end == self.text.len())?;
        let rows = array.rows.into_iter().map(|row| self.row_at(row)).collect_vec();
        let cols = rows.iter().map(|row| row.items().count()).all_equal_value().ok()?;
        Some(Grid { rows, cols })
    }

    fn row_at(self, row: ArrayRow) -> Self {
        let line = verbatim_line(&self.text[row.span.clone()], self.place + row.span.start);
        if row.is_string { line } else { Self { separators: Separators::Json, ..line } }
    }
}
