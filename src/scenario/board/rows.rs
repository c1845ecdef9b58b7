//! A board from a scenario's rows, where nothing has to be guessed.

use super::grid::{Layout, unchecked_board};
use super::line::Line;
use super::{ends, graph};
use crate::input;
use crate::puzzle::{Board, GraphBoard, Kind};
use crate::scenario::error::{Cause, GraphError};

/// The board may still lack a piece. An error comes with the index of its row and of its cell.
pub(in crate::scenario) fn read_rows(rows: &[String], kind: Kind) -> Result<Board, (Cause, usize, usize)> {
    if kind.format().has_ends() {
        let words = rows.iter().flat_map(|row| row.split_whitespace());
        let numbers: Option<Vec<u64>> = words.map(|word| word.parse().ok()).collect();
        return ends::board_of(kind, &numbers.unwrap_or_default()).map_err(|cause| (cause, 0, 0));
    }
    if !kind.format().has_floors() {
        return read_floor(rows, kind);
    }

    // An empty row stands between two floors.
    let floors: Vec<&[String]> = rows.split(|row| row.trim().is_empty()).collect();
    let height = floors[0].len();
    if let Some(odd) = floors.iter().position(|floor| floor.len() != height) {
        return Err((Cause::FloorHeight { expected: height, found: floors[odd].len() }, odd * (height + 1), 0));
    }
    match read_floor(&floors.concat(), kind) {
        Ok(board) => Ok(Board { floors: floors.len() as u32, ..board }),
        Err((cause, row, cell)) => Err((cause, row + row / height.max(1), cell)),
    }
}

fn read_floor(rows: &[String], kind: Kind) -> Result<Board, (Cause, usize, usize)> {
    // The rows get the places that they would have as the lines of a text.
    let mut lines = Vec::with_capacity(rows.len());
    let mut next_place = 0;
    for row in rows {
        lines.push(Line::new(input::Line::new(row, next_place)));
        next_place += row.len() + 1;
    }
    if lines.iter().all(|line| line.width() == 0) {
        return Err((Cause::NoBoard, 0, 0));
    }

    unchecked_board(&Layout::of_rows(&lines[..]), kind, None).map_err(|mismatch| {
        let place = mismatch.place.unwrap_or(0);
        let row = lines.partition_point(|line| line.source.end() < place);
        let cell = lines[row].source.cells().take_while(|cell| cell.place < place).count();
        (mismatch.cause, row, cell)
    })
}

/// Where a cell of a row starts, in bytes.
pub(in crate::scenario) fn cell_offset(row: &str, cell: usize) -> usize {
    input::Line::new(row, 0).place_of_cell(cell)
}

/// The graph in a scenario's rows. An error comes with the index of its row.
pub(in crate::scenario) fn read_graph_rows(rows: &[String]) -> Result<GraphBoard, (Cause, usize)> {
    let text = rows.join("\n");
    let row_at = |place: usize| text[..place].matches('\n').count();
    let found = graph::read(&text).map_err(|mismatch| (mismatch.cause, mismatch.place.map_or(0, row_at)))?;
    match found.skipped.first() {
        Some(&place) => Err((Cause::Graph(GraphError::NotAnEdge), row_at(place))),
        None => Ok(found.graph),
    }
}
