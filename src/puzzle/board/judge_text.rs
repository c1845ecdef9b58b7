//! A board as the judge writes it.

use itertools::Either::{Left, Right};

use super::Board;
use crate::puzzle::format::{Size, SizeLine, Symbol};

impl Board {
    /// Each row of each floor. A board that is only a start and a goal has the lines of its numbers.
    pub fn row_texts(&self) -> impl Iterator<Item = String> {
        if let Some(graph) = &self.graph {
            return Left(graph.lines().into_iter());
        }
        match (self.format().size_line, self.ends()) {
            (SizeLine::LineEnds, Some([start, goal])) => Left(vec![format!("{} {}", start.col, goal.col)].into_iter()),
            (SizeLine::SquareEnds, Some([start, goal])) => {
                let start = format!("{} {}", start.row, start.col);
                let goal = format!("{} {}", goal.row, goal.col);
                Left(vec![self.rows().to_string(), start, goal].into_iter())
            }
            (size_line, _) => Right(self.grid.row_bytes().map(move |row| row_text(row, size_line.is_spaced()))),
        }
    }

    /// The judge's input. A K that may be left out is left out when it is 1, unless `always_k`.
    pub fn judge_text(&self, always_k: bool) -> String {
        let Size { rows, cols, floors, k } = self.size();
        let mut text = match self.format().size_line {
            SizeLine::Side if rows == cols => format!("{rows}\n"),
            SizeLine::RowsColsK if always_k || k != 1 => format!("{rows} {cols} {k}\n"),
            SizeLine::Side | SizeLine::RowsCols | SizeLine::RowsColsK => format!("{rows} {cols}\n"),
            SizeLine::ColsRows => format!("{cols} {rows}\n"),
            SizeLine::KColsRows => format!("{k}\n{cols} {rows}\n"),
            SizeLine::ColsRowsFloors => format!("{cols} {rows} {floors}\n"),
            SizeLine::SquareEnds => "1\n".to_owned(),
            SizeLine::Fixed(_) | SizeLine::LineEnds | SizeLine::Graph => String::new(),
        };
        text.extend(self.row_texts().map(|row| row + "\n"));
        text
    }
}

fn row_text(row: &[u8], is_spaced: bool) -> String {
    let mut text = String::with_capacity(row.len());
    for &byte in row {
        if is_spaced && !text.is_empty() {
            text.push(' ');
        }
        text.push(char::from(byte));
        if byte == Symbol::MINUS_ONE {
            text.push('1');
        }
    }
    text
}
