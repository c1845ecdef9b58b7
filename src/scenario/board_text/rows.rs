//! A board from a scenario's rows, where nothing has to be guessed.

use super::cells::{Alphabet, scan};
use super::layout::BoardLayout;
use super::lines::{CellError, Lines};
use super::{board, numbers};
use crate::puzzle::{Board, Kind};
use crate::scenario::error::Cause;

/// It may still lack a piece. An error comes with its row and cell.
pub(crate) fn read_rows(rows: &[String], kind: Kind) -> Result<Board, (Cause, usize, usize)> {
    if kind.format().has_ends() {
        let numbers: Option<Vec<u64>> =
            rows.iter().flat_map(|row| row.split_whitespace()).map(|word| word.parse().ok()).collect();
        return numbers::board(kind, &numbers.unwrap_or_default()).map_err(|cause| (cause, 0, 0));
    }
    if !kind.format().has_floors() {
        return read_floor(rows, kind);
    }
    let floors: Vec<&[String]> = rows.split(|row| row.trim().is_empty()).collect();
    let height = floors[0].len();
    if let Some(odd) = floors.iter().position(|floor| floor.len() != height) {
        return Err((Cause::FloorHeight { expected: height, found: floors[odd].len() }, odd * (height + 1), 0));
    }
    let board =
        read_floor(&floors.concat(), kind).map_err(|(cause, row, cell)| (cause, row + row / height.max(1), cell))?;
    Ok(Board { floors: floors.len() as u32, ..board })
}

fn read_floor(rows: &[String], kind: Kind) -> Result<Board, (Cause, usize, usize)> {
    let (text, alphabet) = (rows.concat(), Alphabet::with([]));
    let lines = Lines::of_rows(&text, rows, &alphabet);
    let layout = BoardLayout { size: None, rows: 0..lines.len() };
    if lines.cells(&layout.rows).is_empty() {
        return Err((Cause::NoBoard, 0, 0));
    }
    board::build(&lines, &layout, kind, None).map_err(|CellError { cause, line, cell }| {
        let width = lines.at(line).width().max(1);
        (cause, lines.row_count(&(0..line)) + cell / width, cell % width)
    })
}

/// Where a cell of a row starts, in bytes.
pub(crate) fn cell_offset(row: &str, cell: usize) -> usize {
    scan(row).nth(cell).map_or(0, |found| found.offset)
}
