//! Rows that have been found, checked against their size line and made into a board.

use std::ops::Range;

use super::super::Cause;
use super::extent::Size;
use super::lines::Lines;
use crate::puzzle::{Axes, Board, Grid, Kind, SizeLine};

/// An error at one cell of one of the [`Lines`].
pub(super) struct Flaw {
    pub cause: Cause,
    pub line: usize,
    pub cell: usize,
}

impl Flaw {
    pub fn on(line: usize, cause: Cause) -> Self {
        Self { cause, line, cell: 0 }
    }
}

pub(super) struct Table<'a> {
    pub lines: &'a Lines<'a>,
    pub rows: Range<usize>,
    pub size: Option<Size>,
    /// K, from somewhere other than the size line.
    pub stated_breaks: Option<u64>,
}

impl Table<'_> {
    pub fn up_to(&self, line: usize) -> Self {
        Self { rows: self.rows.start..line, ..*self }
    }

    pub fn valid_board(&self, kind: Kind) -> Result<Board, Flaw> {
        let board = self.board(kind)?;
        board.validate().map_err(|fault| {
            let index = fault.cell().map_or(0, |cell| board.grid.index(cell));
            self.flaw_at(index as usize, |_, _| Cause::Fault(kind, fault))
        })?;
        Ok(board)
    }

    /// A rectangle of the puzzle's own cells, within the limit.
    pub fn board(&self, kind: Kind) -> Result<Board, Flaw> {
        let spec = kind.spec();
        let first_line = self.size.map_or(self.rows.start, |size| size.line);
        let said = self.size.map(|size| match size.sides() {
            (cols, rows) if spec.size_line == SizeLine::ColsRows => (rows, cols),
            sides => sides,
        });
        let breaks = self.size.and_then(|size| size.breaks).or(self.stated_breaks);
        if breaks.is_some() && !spec.has_breaks() {
            return Err(Flaw::on(first_line, Cause::StrayBreaks(kind)));
        }

        let cells = self.lines.cells(&self.rows);
        let meaning: [Option<u8>; 256] = std::array::from_fn(|byte| Some(spec.symbol_in_either_case(byte as u8)?.byte));
        if let Some(index) = cells.iter().position(|&byte| meaning[usize::from(byte)].is_none()) {
            let unknown = |line, cell| match self.lines.spelling(line, cell) {
                ',' | ';' => Cause::EmptyCell,
                cell => Cause::UnknownCell { cell, kind },
            };
            return Err(self.flaw_at(index, unknown));
        }

        let check_limit = |rows, cols| {
            Axes::new(kind, rows, cols, breaks.unwrap_or(1))
                .map_err(|fault| Flaw::on(first_line, Cause::Fault(kind, fault)))
        };
        said.map(|(rows, cols)| check_limit(rows, cols)).transpose()?;
        let (rows, cols) = self.shape(said, first_line)?;
        check_limit(rows as u64, cols as u64)?;

        let bytes = cells.iter().map(|&byte| meaning[usize::from(byte)].unwrap_or(byte)).collect();
        let grid = Grid::new(rows as u32, cols as u32, bytes);
        Ok(Board { kind, grid, breaks: breaks.unwrap_or(1) as u32 })
    }

    fn shape(&self, said: Option<(u64, u64)>, size_line: usize) -> Result<(usize, usize), Flaw> {
        let (rows, cols) = (self.rows.len(), self.check_widths(said.map(|(_, cols)| cols))?);
        match said {
            // All the cells on one line, with nothing to show where a row ends.
            Some((down, across)) if rows == 1 && down * across == cols as u64 => Ok((down as usize, across as usize)),
            Some((said, _)) if said != rows as u64 => Err(Flaw::on(size_line, Cause::RowCount { said, found: rows })),
            Some((_, said)) if said != cols as u64 => Err(Flaw::on(size_line, Cause::ColCount { said, found: cols })),
            _ => Ok((rows, cols)),
        }
    }

    /// The width of every row. Where they differ, the size line or else the majority is believed.
    pub fn check_widths(&self, said: Option<u64>) -> Result<usize, Flaw> {
        let widths = || self.rows.clone().map(|line| self.lines.width(line));
        let majority = widths().fold((0, 0), |(leader, lead), width| match lead {
            0 => (width, 1),
            _ if width == leader => (leader, lead + 1),
            _ => (leader, lead - 1),
        });
        let expected = widths().find(|&width| Some(width as u64) == said).unwrap_or(majority.0);
        match self.rows.clone().zip(widths()).find(|&(_, width)| width != expected) {
            Some((line, found)) => {
                let cell = expected.min(found.saturating_sub(1));
                Err(Flaw { cause: Cause::RowWidth { expected, found }, line, cell })
            }
            None => Ok(expected),
        }
    }

    /// The flaw at the `index`th cell, counted across all the rows.
    fn flaw_at(&self, mut index: usize, cause: impl FnOnce(usize, usize) -> Cause) -> Flaw {
        let mut line = self.rows.start;
        while index >= self.lines.width(line) {
            index -= self.lines.width(line);
            line += 1;
        }
        Flaw { cause: cause(line, index), line, cell: index }
    }
}
