//! Step 5: checks the rows against one puzzle's format and their size line, and makes the board.

use std::ops::Range;

use super::cells::EMPTY;
use super::layout::BoardLayout;
use super::lines::{CellError, Lines};
use crate::puzzle::{Board, Fault, Grid, Kind, Size, SizeLine};
use crate::scenario::error::{Cause, Hint, ReadError};

/// As [`build`], but the board must keep its puzzle's rules too. The error has its position, and a hint if one helps.
pub(super) fn build_valid(
    lines: &Lines<'_>,
    layout: &BoardLayout,
    kind: Kind,
    k: Option<u64>,
) -> Result<Board, ReadError> {
    let is_valid = |layout: &BoardLayout, kind| validated(lines, layout, kind, k).is_ok();
    validated(lines, layout, kind, k).map_err(|error| match layout.gap(lines) {
        // The rows above a blank line are a whole board, so those below it are another.
        Some(line) if is_valid(&BoardLayout { rows: layout.rows.start..line, ..*layout }, kind) => {
            lines.locate(CellError { cause: Cause::SecondBoard, line, cell: 0 })
        }
        _ => {
            let is_blocked = matches!(error.cause, Cause::Fault(_, Fault::BlockedCorner { .. }));
            let other = with_floor_and_wall_swapped(kind).filter(|&other| is_blocked && is_valid(layout, other));
            ReadError { hint: other.map(Hint::WithoutK), ..lines.locate(error) }
        }
    })
}

/// A puzzle that is this one when its K is 0, but for which of the two symbols is the wall.
fn with_floor_and_wall_swapped(kind: Kind) -> Option<Kind> {
    let wall = kind.format().wall()?.byte;
    Kind::ALL
        .iter()
        .copied()
        .find(|other| other.format().size_line == SizeLine::RowsColsK && other.format().floor() == wall)
}

fn validated(lines: &Lines<'_>, layout: &BoardLayout, kind: Kind, k: Option<u64>) -> Result<Board, CellError> {
    let board = build(lines, layout, kind, k)?;
    if let Err(fault) = board.validate() {
        let (line, cell) = find_cell(lines, layout, fault.cell().map_or(0, |cell| board.grid.index(cell) as usize));
        return Err(CellError { cause: Cause::Fault(kind, fault), line, cell });
    }
    Ok(board)
}

/// A rectangle of the puzzle's own symbols, within the size limit. `k` is used if the size line has no K.
pub(super) fn build(lines: &Lines<'_>, layout: &BoardLayout, kind: Kind, k: Option<u64>) -> Result<Board, CellError> {
    let format = kind.format();
    let at_top = |cause| CellError { cause, line: layout.first_line(), cell: 0 };

    let third = layout.size.and_then(|size| size.third);
    let (floors, k) = if format.has_floors() { (third.unwrap_or(1), k) } else { (1, third.or(k)) };
    if k.is_some() && !format.has_k() {
        return Err(at_top(Cause::StrayK(kind)));
    }
    let k = k.unwrap_or(1);

    let cells = lines.cells(&layout.rows);
    let symbol_of: [Option<u8>; 256] = std::array::from_fn(|cell| Some(format.symbol_in_either_case(cell as u8)?.byte));
    if let Some(index) = cells.iter().position(|&cell| symbol_of[usize::from(cell)].is_none()) {
        let (line, cell) = find_cell(lines, layout, index);
        let cause = match cells[index] {
            EMPTY => Cause::EmptyCell,
            _ => Cause::UnknownCell { cell: lines.spelling(line, cell), kind },
        };
        return Err(CellError { cause, line, cell });
    }

    // `rows` are those of all the floors together.
    let check_limit = |rows, cols| {
        kind.schema_for(Size { rows, cols, floors: 1, k }).map_err(|fault| at_top(Cause::Fault(kind, fault)))
    };
    let stated = layout.size.map(|size| match size.sides() {
        (cols, rows) if format.size_line.has_cols_first() => (rows.saturating_mul(floors), cols),
        sides => sides,
    });
    if let Some((rows, cols)) = stated {
        check_limit(rows, cols)?;
    }
    let (count, width) =
        (lines.row_count(&layout.rows), common_width(lines, &layout.rows, stated.map(|(_, cols)| cols))?);
    let (rows, cols) = match stated {
        // All the cells are on one line, with nothing to show where a row ends.
        Some((rows, cols)) if count == 1 && rows * cols == width as u64 => (rows, cols),
        Some((said, _)) if said != count as u64 => return Err(at_top(Cause::RowCount { said, found: count })),
        Some((_, said)) if said != width as u64 => return Err(at_top(Cause::ColCount { said, found: width })),
        _ => (count as u64, width as u64),
    };
    check_limit(rows, cols)?;

    let symbols = cells.iter().map(|&cell| symbol_of[usize::from(cell)].unwrap_or(cell)).collect();
    Ok(Board { kind, grid: Grid::new(rows as u32, cols as u32, symbols), floors: floors as u32, k: k as u32 })
}

/// The width of every row. If they differ, the error blames the first that is not as wide as `stated` or, where no row
/// is, as most rows.
pub(super) fn common_width(lines: &Lines<'_>, rows: &Range<usize>, stated: Option<u64>) -> Result<usize, CellError> {
    let widths = || rows.clone().map(|line| lines.at(line).width());
    // The Boyer–Moore majority vote.
    let (majority, _) = widths().fold((0, 0), |(leader, lead), width| match lead {
        0 => (width, 1),
        _ if width == leader => (leader, lead + 1),
        _ => (leader, lead - 1),
    });
    let expected = stated.and_then(|stated| widths().find(|&width| width as u64 == stated)).unwrap_or(majority);
    match rows.clone().zip(widths()).find(|&(_, width)| width != expected) {
        Some((line, found)) => {
            let cell = expected.min(found.saturating_sub(1));
            Err(CellError { cause: Cause::RowWidth { expected, found }, line, cell })
        }
        None => Ok(expected),
    }
}

/// The line of the board's `index`th cell, and its index in that line.
fn find_cell(lines: &Lines<'_>, layout: &BoardLayout, mut index: usize) -> (usize, usize) {
    let mut line = layout.rows.start;
    while let Some(further) = index.checked_sub(lines.cells(&(line..line + 1)).len()) {
        (line, index) = (line + 1, further);
    }
    (line, index)
}
